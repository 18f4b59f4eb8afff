//! Where to guess: in a cell with few digits, which has been to blame for many dead ends.
//!
//! A search that looks only at the number of digits can meet the same contradiction, in one corner
//! of a sparse board, under millions of guesses that have nothing to do with it.

use super::lanes::{Lanes, MAX_ROW_WORDS};
use super::position::{DeadEnd, Position};
use super::sums::Sums;
use crate::board::MAX_CELLS;

/// How often each cell has been to blame.
pub(super) struct Blame<const N: usize, const WORDS: usize> {
    counts: [u32; MAX_CELLS],
    /// The cells whose count is not 0, in the lanes of their rows.
    cells: [u128; MAX_ROW_WORDS],
}

impl<const N: usize, const WORDS: usize> Blame<N, WORDS> {
    pub(super) const NONE: Self = Self { counts: [0; MAX_CELLS], cells: [0; MAX_ROW_WORDS] };

    /// Blames the cells that, in an `earlier` position, could still have averted a dead end.
    pub(super) const fn add(
        &mut self,
        dead_end: DeadEnd,
        lanes: &Lanes<N, WORDS>,
        sums: &Sums,
        earlier: &Position<N, WORDS>,
        steps: &mut u64,
    ) {
        match dead_end {
            DeadEnd::Cell(spot) => self.add_cell(spot, steps),
            DeadEnd::Region { region, digit } => {
                let word = region / Lanes::<N, WORDS>::PER_WORD;
                let lane = Lanes::<N, WORDS>::LANE << (region % Lanes::<N, WORDS>::PER_WORD * N);
                let mut cells = earlier.free[digit][word] & lane;
                while cells != 0 {
                    self.add_cell(lanes.spot(word, cells), steps);
                    cells &= cells - 1;
                }
            }
            DeadEnd::Sum(index) => {
                let mut k = sums.list[index].start;
                while k < sums.list[index].end {
                    self.add_cell(sums.spots[k as usize] as usize, steps);
                    k += 1;
                }
            }
        }
    }

    const fn add_cell(&mut self, spot: usize, steps: &mut u64) {
        let bits = Lanes::<N, WORDS>::BITS_PER_WORD;
        self.counts[spot] += (self.counts[spot] < u32::MAX) as u32;
        self.cells[spot / bits] |= 1 << (spot % bits);
        *steps += 5;
    }

    /// The open cell with the most weight for each digit that it has, in a position with no singles.
    ///
    /// A cell's weight is its blame. For a *pair*, a cell with two digits, that is multiplied by its
    /// peers with two digits or three, where a guess has consequences, and twice by those with two.
    pub(super) const fn choose(
        &self,
        lanes: &Lanes<N, WORDS>,
        position: &Position<N, WORDS>,
        steps: &mut u64,
    ) -> usize {
        let row_words = Lanes::<N, WORDS>::ROW_WORDS;
        let mut census = [Census::of(position, 0); MAX_ROW_WORDS];
        let mut word = 1;
        while word < row_words {
            census[word] = Census::of(position, word);
            word += 1;
        }
        let mut best = 0;
        let mut best_weight = 0;
        let mut best_count = 1;
        let mut word = 0;
        while word < row_words {
            // The pairs, or else one cell with the fewest digits. Only blame can beat those.
            let pairs = census[word].pairs;
            let mut cells = if pairs != 0 { pairs } else { census[word].one_with_fewest() };
            cells |= census[word].open & self.cells[word];
            let start = word * Lanes::<N, WORDS>::BITS_PER_WORD;
            while cells != 0 {
                let bit = cells.trailing_zeros();
                let spot = start + bit as usize;
                let mut weight = self.counts[spot] as u64 + 1;
                let mut count = 2;
                if pairs >> bit & 1 == 1 {
                    let mut pair_peers = 0;
                    let mut few_peers = 0;
                    let mut word = 0;
                    while word < row_words {
                        let peers = lanes.peers(spot, word, steps);
                        pair_peers += (peers & census[word].pairs).count_ones();
                        few_peers += (peers & census[word].few).count_ones();
                        word += 1;
                    }
                    weight *= (pair_peers * pair_peers * few_peers) as u64;
                    *steps += 6 * row_words as u64;
                } else {
                    count = census[word].count(bit);
                }
                if weight * best_count > best_weight * count {
                    best = spot;
                    best_weight = weight;
                    best_count = count;
                }
                cells ^= 1 << bit;
                *steps += 4;
            }
            word += 1;
        }
        *steps += (row_words * (N + 12)) as u64;
        best
    }
}

/// How many digits each open cell of one word has, counted for all of them at once.
#[derive(Clone, Copy)]
struct Census {
    open: u128,
    /// The counts in binary, with a `u128` for each place: ones, twos, fours, eights and sixteens.
    places: [u128; 5],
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
        let mut digit = 0;
        while digit < N {
            let mut carry = position.free[digit][word];
            ones ^= carry;
            carry &= !ones;
            twos ^= carry;
            carry &= !twos;
            fours ^= carry;
            carry &= !fours;
            eights ^= carry;
            sixteens |= carry & !eights;
            digit += 1;
        }
        let open = position.open[word] & Lanes::<N, WORDS>::ROWS[word];
        let few = open & !(fours | eights | sixteens);
        Self { open, places: [ones, twos, fours, eights, sixteens], pairs: few & !ones, few }
    }

    const fn count(&self, bit: u32) -> u64 {
        let [ones, twos, fours, eights, sixteens] = self.places;
        let low = ones >> bit & 1 | (twos >> bit & 1) << 1 | (fours >> bit & 1) << 2;
        (low | (eights >> bit & 1) << 3 | (sixteens >> bit & 1) << 4) as u64
    }

    const fn one_with_fewest(&self) -> u128 {
        // From the highest place down, keep the cells that have a 0 there, if there are any.
        let (mut cells, mut place) = (self.open, self.places.len());
        while place > 0 {
            place -= 1;
            if cells & !self.places[place] != 0 {
                cells &= !self.places[place];
            }
        }
        cells & cells.wrapping_neg()
    }
}
