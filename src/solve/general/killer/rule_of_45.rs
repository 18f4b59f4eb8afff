//! The *45 rule*, which derives more sums from the cages.
//!
//! A 9x9 row adds up to 45. If the cages that lie inside it make 38, its other cells, the *innies*,
//! make 7. If the cages that touch it cover it and make 50, the cells by which they stick out, the
//! *outies*, make 5. The same holds for any *area* of whole regions that do not overlap. This tries
//! every run of rows, every run of columns, and every one or two blocks.

use super::sums::{SET_BITS, SumSet, Sums};
use crate::board::{MAX_CELLS, Spot};
use crate::solve::general::lanes::Lanes;

/// Some regions taken together. A cage after the first [`SET_BITS`] counts as no cage here.
#[derive(Clone, Copy)]
struct Area {
    /// A bit for each of its regions.
    regions: u32,
    /// The cages that touch it.
    cages: SumSet,
    /// What its digits add up to, less the cages whose first cell is in it.
    surplus: i16,
    /// How many of its cells are in no cage.
    uncaged: usize,
}

/// One way to divide the board into `N` regions.
#[derive(Clone, Copy)]
enum Division {
    Rows,
    Columns,
    Blocks,
}

/// The rule at work on one division.
struct RuleOf45<'a, const N: usize, const WORDS: usize> {
    lanes: &'a Lanes<N, WORDS>,
    division: Division,
    max_cells: usize,
    /// For each cell in a cage, the bit of its region. For the others, 0.
    region_bit: [u32; MAX_CELLS],
}

/// Adds the innies and outies that have at most `max_cells` cells.
pub(crate) const fn add_sums<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    sums: &mut Sums,
    max_cells: usize,
    steps: &mut u64,
) {
    let max_cells = if max_cells < N { max_cells } else { N };
    let mut k = 0;
    while sums.cages > 0 && k * N < lanes.first_extra {
        let division = [Division::Rows, Division::Columns, Division::Blocks][k];
        RuleOf45 { lanes, division, max_cells, region_bit: [0; MAX_CELLS] }.try_areas(sums, steps);
        k += 1;
    }
}

impl<const N: usize, const WORDS: usize> RuleOf45<'_, N, WORDS> {
    const fn region_of(&self, spot: usize) -> usize {
        match self.division {
            Division::Rows => spot / N,
            Division::Columns => spot % N,
            Division::Blocks => self.lanes.block[spot] as usize - 2 * N,
        }
    }

    /// Each region as an area of its own. This also fills in `region_bit`.
    const fn regions(&mut self, sums: &Sums) -> [Area; N] {
        let all_digits = (N * (N - 1) / 2) as i16;
        let mut areas = [Area { regions: 0, cages: 0, surplus: all_digits, uncaged: N }; N];
        let mut index = 0;
        while index < sums.cages && index < SET_BITS {
            let cage = &sums.list[index];
            let (bit, start) = (1 << index, cage.start as usize);
            let mut k = cage.end as usize;
            let mut region = 0;
            while k > start {
                k -= 1;
                let spot = sums.spots[k] as usize;
                region = self.region_of(spot);
                self.region_bit[spot] = 1 << region;
                let area = &mut areas[region];
                area.cages |= bit;
                area.uncaged -= 1;
            }
            areas[region].surplus -= cage.total;
            index += 1;
        }
        areas
    }

    const fn try_areas(&mut self, sums: &mut Sums, steps: &mut u64) {
        let mut regions = self.regions(sums);
        // For each region, the cages that touch a later one.
        let (mut after, mut cages, mut k) = ([0; N], 0, N);
        while k > 0 {
            k -= 1;
            after[k] = cages;
            cages |= regions[k].cages;
            regions[k].regions = 1 << k;
        }
        let is_run = !matches!(self.division, Division::Blocks);
        let mut before = 0;
        counting!(for first in 0..N {
            // Each area is `start` and one last region. `skipped` has the cages that touch an
            // earlier region outside it.
            let mut start = Area { regions: 0, cages: 0, surplus: 0, uncaged: 0 };
            let mut skipped = before;
            counting!(for last in first..N {
                let region = &regions[last];
                let area = Area {
                    regions: start.regions | region.regions,
                    cages: start.cages | region.cages,
                    surplus: start.surplus + region.surplus,
                    uncaged: start.uncaged + region.uncaged,
                };
                // A cage that crosses the border gives at least one innie and one outie.
                let crossing = area.cages & (skipped | after[last]);
                if crossing.count_ones() as usize + area.uncaged <= self.max_cells {
                    self.add_border(&area, crossing, sums, steps);
                }
                if is_run || last == first {
                    start = area;
                } else {
                    skipped |= region.cages;
                }
            });
            before |= regions[first].cages;
        });
        *steps += (9 * N * N / 2 + 4 * N) as u64;
    }

    /// Adds the innies and the outies of an area, given the cages that cross its border.
    const fn add_border(
        &self,
        area: &Area,
        mut crossing: SumSet,
        sums: &mut Sums,
        steps: &mut u64,
    ) {
        let mut innies = Side { spots: [0; N], len: 0, total: area.surplus };
        let mut outies = Side { spots: [0; N], len: 0, total: 0 };
        while crossing != 0 {
            let cage = &sums.list[crossing.trailing_zeros() as usize];
            crossing &= crossing - 1;
            outies.total += cage.total;
            let mut k = cage.start as usize;
            if self.region_bit[sums.spots[k] as usize] & area.regions != 0 {
                innies.total += cage.total;
            }
            while k < cage.end as usize {
                let spot = sums.spots[k];
                let is_inside = self.region_bit[spot as usize] & area.regions != 0;
                let side = if is_inside { &mut innies } else { &mut outies };
                if side.len < N {
                    side.spots[side.len] = spot;
                }
                side.len += 1;
                k += 1;
            }
            *steps += (cage.end - cage.start) as u64 + 3;
        }
        if area.uncaged == 0 {
            outies.total -= innies.total;
            self.add_side(&outies, sums, steps);
        }
        let len = innies.len + area.uncaged;
        if len <= self.max_cells {
            let mut spot = 0;
            while innies.len < len {
                if self.region_bit[spot] == 0 && area.regions >> self.region_of(spot) & 1 == 1 {
                    innies.spots[innies.len] = spot as Spot;
                    innies.len += 1;
                }
                spot += 1;
            }
            *steps += 2 * spot as u64;
            self.add_side(&innies, sums, steps);
        }
        *steps += 3;
    }

    const fn add_side(&self, side: &Side<N>, sums: &mut Sums, steps: &mut u64) {
        if side.len == 0 || side.len > self.max_cells {
            return;
        }
        let (mut shared_regions, mut k) = (u128::MAX, 0);
        while k < side.len && side.len > 1 {
            shared_regions &= self.lanes.regions_of(side.spots[k] as usize);
            k += 1;
        }
        *steps += 2 * k as u64;
        sums.add_derived(&side.spots, side.len, side.total, shared_regions != 0, steps);
    }
}

/// The innies or the outies of an area. `len` goes on counting when `spots` is full.
struct Side<const N: usize> {
    spots: [Spot; N],
    len: usize,
    total: i16,
}
