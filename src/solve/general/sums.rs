//! The sums that a killer's solution must make: its cages, and more that follow by the *45 rule*.
//!
//! A 9x9 row adds up to 45. If the cages that lie inside it make 38, its other cells, the *innies*,
//! make 7. If the cages that touch it cover it and make 50, the cells by which they stick out, the
//! *outies*, make 5. The same holds for any *area* of whole regions that do not overlap.

use super::lanes::Lanes;
use crate::board::Spot;
use crate::rules::Rules;

/// A derived sum of more cells says too little to repay its upkeep.
const MAX_DERIVED_CELLS: usize = 5;

/// Cells whose digits, counted from 0, add up to `total`.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    /// Where its cells start in the list of all the sums' cells.
    pub(super) start: u16,
    pub(super) len: u8,
    pub(super) total: i16,
    /// Whether the digits must differ.
    pub(super) is_distinct: bool,
}

/// The cages, and then as many derived sums as there is room for.
pub(super) struct Sums<const N: usize> {
    pub(super) count: usize,
    pub(super) list: [[[Sum; N]; N]; 2],
    pub(super) spots: [[[Spot; N]; N]; 5],
    spot_count: usize,
    /// For each cell, bit `index % 128` for each sum that it is in.
    pub(super) of_cell: [[u128; N]; N],
}

/// A cage or a cell in no cage, as seen from the rows, the columns or the blocks.
#[derive(Clone, Copy)]
struct Piece {
    /// A bit for each of those regions that it touches.
    regions: u32,
    len: u8,
}

impl<const N: usize> Sums<N> {
    pub(super) const NONE: Self = Self {
        count: 0,
        list: [[[Sum { start: 0, len: 0, total: 0, is_distinct: false }; N]; N]; 2],
        spots: [[[0; N]; N]; 5],
        spot_count: 0,
        of_cell: [[0; N]; N],
    };

    const fn get(&self, index: usize) -> Sum {
        self.list[index / (N * N)][index / N % N][index % N]
    }

    pub(super) const fn spots(&self, index: usize) -> &[Spot] {
        let Sum { start, len, .. } = self.get(index);
        self.spots.as_flattened().as_flattened().split_at(start as usize).1.split_at(len as usize).0
    }

    const fn push(&mut self, mut spots: &[Spot], total: i16, is_distinct: bool, steps: &mut u64) {
        let (index, start, len) = (self.count, self.spot_count, spots.len());
        *steps += len as u64 + 20;
        let all_spots = self.spots.as_flattened_mut().as_flattened_mut();
        if len > N || index == 2 * N * N || start + len > all_spots.len() {
            return;
        }
        self.list[index / (N * N)][index / N % N][index % N] =
            Sum { start: start as u16, len: len as u8, total, is_distinct };
        while let &[spot, ref later @ ..] = spots {
            all_spots[self.spot_count] = spot;
            self.of_cell[spot as usize / N][spot as usize % N] |= 1 << (index % 128);
            self.spot_count += 1;
            spots = later;
        }
        self.count += 1;
    }

    pub(super) const fn set_up<const WORDS: usize>(
        &mut self,
        rules: &Rules<N>,
        lanes: &Lanes<N, WORDS>,
        steps: &mut u64,
    ) {
        let mut next = rules.cages.next(0);
        while let Some(cage) = &next {
            self.push(cage.spots(), (cage.sum - cage.len) as i16, true, steps);
            *steps += cage.len as u64 + 20;
            next = rules.cages.after(cage);
        }
        let cages = self.count;
        let mut first = 0;
        while cages > 0 && first < lanes.first_extra {
            self.derive(rules, lanes, cages, first, steps);
            first += N;
        }
    }

    /// Applies the 45 rule to the rows, the columns or the blocks: the `N` regions from `first` on.
    const fn derive<const WORDS: usize>(
        &mut self,
        rules: &Rules<N>,
        lanes: &Lanes<N, WORDS>,
        cages: usize,
        first: usize,
        steps: &mut u64,
    ) {
        let mut region_of = [[0; N]; N];
        let region_of = region_of.as_flattened_mut();
        let mut k = 0;
        while k < N * N {
            region_of[lanes.spots[first + k / N][k % N] as usize] = 1u32 << (k / N);
            k += 1;
        }
        let mut pieces = [[Piece { regions: 0, len: 0 }; N]; N];
        let pieces = pieces.as_flattened_mut().split_at_mut(cages).0;
        let mut index = 0;
        while index < cages {
            let mut spots = self.spots(index);
            pieces[index].len = spots.len() as u8;
            while let [spot, later @ ..] = spots {
                pieces[index].regions |= region_of[*spot as usize];
                spots = later;
            }
            index += 1;
        }
        *steps += (3 * N * N + 20 * cages + 20) as u64;

        let mut from = 0;
        while from < N {
            let mut to = from;
            while to < N {
                let area =
                    if first < 2 * N { (2 << to) - (1 << from) } else { 1 << to | 1 << from };
                self.derive_from_area(rules, lanes, first, area, pieces, region_of, steps);
                to += 1;
            }
            from += 1;
        }
    }

    const fn derive_from_area<const WORDS: usize>(
        &mut self,
        rules: &Rules<N>,
        lanes: &Lanes<N, WORDS>,
        first: usize,
        area: u32,
        pieces: &[Piece],
        region_of: &[u32],
        steps: &mut u64,
    ) {
        let (mut inside, mut crossing, mut rest) = (0, 0, pieces);
        while let [piece, later @ ..] = rest {
            if piece.regions & area == piece.regions {
                inside += piece.len as usize;
            } else if piece.regions & area != 0 {
                crossing += piece.len as usize;
            }
            rest = later;
        }
        *steps += pieces.len() as u64 + 8;
        let regions = area.count_ones() as usize;
        let innies = regions * N - inside;
        if innies == 0 || innies > MAX_DERIVED_CELLS && crossing > innies + MAX_DERIVED_CELLS {
            return;
        }

        let mut total = (regions * N * (N - 1) / 2) as i16;
        let mut crossing_total = 0;
        let mut lists = [[0; MAX_DERIVED_CELLS]; 2];
        let mut lens = [0; 2];
        let mut index = 0;
        while index < pieces.len() {
            let touched = pieces[index].regions;
            if touched & area == touched {
                total -= self.get(index).total;
            } else if touched & area != 0 {
                crossing_total += self.get(index).total;
                let mut spots = self.spots(index);
                *steps += spots.len() as u64 + 20;
                while let [spot, later @ ..] = spots {
                    let side = (region_of[*spot as usize] & area == 0) as usize;
                    if lens[side] < MAX_DERIVED_CELLS {
                        lists[side][lens[side]] = *spot;
                    }
                    lens[side] += 1;
                    spots = later;
                }
            }
            index += 1;
        }
        *steps += 3 * index as u64 + 20;
        let is_covered = lens[0] == innies;
        if is_covered && lens[1] <= MAX_DERIVED_CELLS {
            self.push_derived(lanes, lists[1].split_at(lens[1]).0, crossing_total - total, steps);
        }
        if innies <= MAX_DERIVED_CELLS {
            let mut k = 0;
            while lens[0] < innies {
                let spot = lanes.spots[first + k / N][k % N];
                if area >> (k / N) & 1 == 1 && !rules.cages.has(spot) {
                    lists[0][lens[0]] = spot;
                    lens[0] += 1;
                }
                k += 1;
            }
            *steps += k as u64 * 3;
            self.push_derived(lanes, lists[0].split_at(innies).0, total, steps);
        }
    }

    const fn push_derived<const WORDS: usize>(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        spots: &[Spot],
        total: i16,
        steps: &mut u64,
    ) {
        let (mut regions, mut sums, mut rest) = (u128::MAX, u128::MAX, spots);
        while let [spot, later @ ..] = rest {
            let spot = *spot as usize;
            regions &= 1 << (spot / N) | 1 << (N + spot % N) | 1 << lanes.block[spot];
            sums &= self.of_cell[spot / N][spot % N];
            rest = later;
        }
        *steps += spots.len() as u64 + 10;
        while sums != 0 {
            let other = self.get(sums.trailing_zeros() as usize);
            if self.count <= 128 && other.len as usize == spots.len() && other.total == total {
                return;
            }
            sums &= sums - 1;
            *steps += 5;
        }
        self.push(spots, total, regions != 0, steps);
    }
}
