//! What to guess. Every cell needs a digit, and every digit needs a place in each region. The guess
//! meets the need that has few ways left and has been to blame for many dead ends.
//!
//! A search that looks only at the number of ways can meet the same contradiction, in one corner of
//! a sparse board, under millions of guesses that have nothing to do with it.

use super::killer::sums::Sums;
use super::lanes::{Lanes, MAX_ROW_WORDS};
use super::position::{DeadEnd, Position};
use crate::board::Spot;
use crate::rules::MAX_REGIONS;

#[derive(Clone, Copy)]
enum Need {
    Cell(Spot),
    Place { region: u8, digit: u8 },
}

/// A need, and a bit for each of its ways: a cell's digits, or the cells of a region's lane.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    need: Need,
    pub(super) ways: u32,
}

impl Choice {
    pub(super) const NONE: Self = Self { need: Need::Cell(0), ways: 0 };

    /// Takes out one way, as a cell and a digit. With care, a cell gets its likeliest digit.
    pub(super) const fn take<const N: usize, const WORDS: usize>(
        &mut self,
        with_care: bool,
        lanes: &Lanes<N, WORDS>,
        position: &Position<N, WORDS>,
        steps: &mut u64,
    ) -> (usize, usize) {
        let way = match self.need {
            Need::Cell(spot) if with_care => {
                likeliest(self.ways, spot as usize, lanes, position, steps)
            }
            _ => self.ways.trailing_zeros() as usize,
        };
        self.ways ^= 1 << way;
        match self.need {
            Need::Cell(spot) => (spot as usize, way),
            Need::Place { region, digit } => (lanes.nth_of(region as usize, way), digit as usize),
        }
    }
}

/// How often each need has been to blame.
pub(super) struct Blame<const N: usize, const WORDS: usize> {
    of_cell: [[u32; N]; N],
    /// The cells whose count is not 0, in the lanes of their rows.
    cells: [u128; MAX_ROW_WORDS],
    of_digit_in_region: [[u32; MAX_REGIONS]; N],
    /// For each digit, a bit for each region where its count is not 0.
    regions: [u128; N],
}

/// The best cell so far: that with the most `weight` for each of its `ways`.
struct BestCell {
    spot: usize,
    weight: u64,
    ways: u64,
}

impl<const N: usize, const WORDS: usize> Blame<N, WORDS> {
    pub(super) const NONE: Self = Self {
        of_cell: [[0; N]; N],
        cells: [0; MAX_ROW_WORDS],
        of_digit_in_region: [[0; MAX_REGIONS]; N],
        regions: [0; N],
    };

    pub(super) const fn add(&mut self, dead_end: DeadEnd, sums: &Sums, steps: &mut u64) {
        match dead_end {
            DeadEnd::Cell(spot) => self.add_cell(spot, steps),
            DeadEnd::Region { region, digit } => {
                let count = &mut self.of_digit_in_region[digit][region];
                *count = count.saturating_add(1);
                self.regions[digit] |= 1 << region;
            }
            DeadEnd::Sum(index) => {
                counting!(for k in sums.list[index].start..sums.list[index].end {
                    self.add_cell(sums.spots[k as usize] as usize, steps);
                });
            }
        }
    }

    const fn add_cell(&mut self, spot: usize, steps: &mut u64) {
        let bits = Lanes::<N, WORDS>::BITS_PER_WORD;
        let count = &mut self.of_cell[spot / N][spot % N];
        *count = count.saturating_add(1);
        self.cells[spot / bits] |= 1 << (spot % bits);
        *steps += 5;
    }

    /// The choice to make in a position with no singles. Unless the puzzle `is_hard`, it is a cell's.
    pub(super) const fn choose(
        &self,
        lanes: &Lanes<N, WORDS>,
        position: &Position<N, WORDS>,
        is_hard: bool,
        steps: &mut u64,
    ) -> Choice {
        let cell = self.best_cell(lanes, position, is_hard, steps);
        if is_hard && let Some(choice) = self.better_place(&cell, position, steps) {
            return choice;
        }
        Choice { need: Need::Cell(cell.spot as Spot), ways: position.digits(cell.spot, steps) }
    }

    /// A cell's weight is one more than its blame. Unless the puzzle `is_hard`, a *pair*, a cell with
    /// two digits, weighs more the more a guess there would set off: by the square of the pairs among
    /// its peers, and by the peers with two digits or three. Both counts include the cell.
    const fn best_cell(
        &self,
        lanes: &Lanes<N, WORDS>,
        position: &Position<N, WORDS>,
        is_hard: bool,
        steps: &mut u64,
    ) -> BestCell {
        let row_words = Lanes::<N, WORDS>::ROW_WORDS;
        let mut census = [Census::of(position, 0); MAX_ROW_WORDS];
        counting!(for word in 1..row_words {
            census[word] = Census::of(position, word);
        });
        let mut best = BestCell { spot: 0, weight: 0, ways: 1 };
        counting!(for word in 0..row_words {
            // The pairs, or else one cell with the fewest digits. Only blame can beat those.
            let pairs = census[word].pairs;
            let mut cells = if pairs != 0 { pairs } else { census[word].one_with_fewest() };
            cells |= census[word].open & self.cells[word];
            let start = word * Lanes::<N, WORDS>::BITS_PER_WORD;
            while cells != 0 {
                let bit = cells.trailing_zeros();
                let spot = start + bit as usize;
                let mut weight = self.of_cell[spot / N][spot % N] as u64 + 1;
                let mut ways = 2;
                if pairs >> bit & 1 == 0 {
                    ways = census[word].count(bit);
                } else if !is_hard {
                    let (mut pair_peers, mut few_peers) = (1, 1);
                    counting!(for word in 0..row_words {
                        let peers = lanes.peers(spot, word, steps);
                        pair_peers += (peers & census[word].pairs).count_ones();
                        few_peers += (peers & census[word].few).count_ones();
                    });
                    weight *= (pair_peers * pair_peers * few_peers) as u64;
                    *steps += 6 * row_words as u64;
                }
                if weight * best.ways > best.weight * ways {
                    best = BestCell { spot, weight, ways };
                }
                cells ^= 1 << bit;
                *steps += 4;
            }
        });
        *steps += (row_words * (N + 12)) as u64;
        best
    }

    /// A digit's places in a region, if one such need beats that of the `cell`.
    const fn better_place(
        &self,
        cell: &BestCell,
        position: &Position<N, WORDS>,
        steps: &mut u64,
    ) -> Option<Choice> {
        let (mut best_weight, mut best_ways, mut choice) = (cell.weight, cell.ways, None);
        counting!(for digit in 0..N {
            let mut regions = self.regions[digit];
            while regions != 0 {
                let region = regions.trailing_zeros() as usize;
                let places = position.places(digit, region);
                let weight = self.of_digit_in_region[digit][region] as u64 + 1;
                let ways = places.count_ones() as u64;
                if ways > 0 && weight * best_ways > best_weight * ways {
                    let need = Need::Place { region: region as u8, digit: digit as u8 };
                    choice = Some(Choice { need, ways: places });
                    (best_weight, best_ways) = (weight, ways);
                }
                regions &= regions - 1;
                *steps += 6;
            }
        });
        *steps += N as u64;
        choice
    }
}

/// Of a cell's `digits`, the one with the fewest ways to take a place in each of the cell's regions.
const fn likeliest<const N: usize, const WORDS: usize>(
    mut digits: u32,
    spot: usize,
    lanes: &Lanes<N, WORDS>,
    position: &Position<N, WORDS>,
    steps: &mut u64,
) -> usize {
    let (mut best, mut fewest) = (0, u128::MAX);
    while digits != 0 {
        let digit = digits.trailing_zeros() as usize;
        let (mut regions, mut ways) = (lanes.regions_of(spot), 1);
        while regions != 0 {
            let region = regions.trailing_zeros() as usize;
            ways *= position.places(digit, region).count_ones() as u128;
            regions &= regions - 1;
            *steps += 6;
        }
        if ways < fewest {
            (best, fewest) = (digit, ways);
        }
        digits &= digits - 1;
        *steps += 4;
    }
    best
}

/// How many digits each open cell of one word has, counted for all of them at once.
#[derive(Clone, Copy)]
struct Census {
    open: u128,
    /// The counts in binary, with a `u128` for each bit: ones, twos, fours, eights and sixteens.
    binary: [u128; 5],
    /// The cells with two digits, and those with two or three.
    pairs: u128,
    few: u128,
}

impl Census {
    const fn of<const N: usize, const WORDS: usize>(
        position: &Position<N, WORDS>,
        word: usize,
    ) -> Self {
        let [mut ones, mut twos, mut fours, mut eights, mut sixteens] = [0; 5];
        counting!(for digit in 0..N {
            let mut carry = position.free[digit][word];
            ones ^= carry;
            carry &= !ones;
            twos ^= carry;
            carry &= !twos;
            fours ^= carry;
            carry &= !fours;
            eights ^= carry;
            sixteens |= carry & !eights;
        });
        let open = position.open[word] & Lanes::<N, WORDS>::ROWS[word];
        let few = open & !(fours | eights | sixteens);
        Self { open, binary: [ones, twos, fours, eights, sixteens], pairs: few & !ones, few }
    }

    const fn count(&self, bit: u32) -> u64 {
        let [ones, twos, fours, eights, sixteens] = self.binary;
        let low = ones >> bit & 1 | (twos >> bit & 1) << 1 | (fours >> bit & 1) << 2;
        (low | (eights >> bit & 1) << 3 | (sixteens >> bit & 1) << 4) as u64
    }

    const fn one_with_fewest(&self) -> u128 {
        // From the highest bit down, keep the cells that have a 0 there, if there are any.
        let (mut cells, mut bit) = (self.open, self.binary.len());
        while bit > 0 {
            bit -= 1;
            if cells & !self.binary[bit] != 0 {
                cells &= !self.binary[bit];
            }
        }
        cells & cells.wrapping_neg()
    }
}
