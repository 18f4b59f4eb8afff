//! Where to guess: in a cell with few digits, which has been to blame for many dead ends.
//!
//! A search that looks only at the number of digits can meet the same contradiction, in one corner
//! of a sparse board, under millions of guesses that have nothing to do with it.

use super::lanes::{Lanes, MAX_CELLS};
use super::position::{DeadEnd, MAX_ROW_WORDS, Position};
use super::sums::Sums;

/// How often each cell has been to blame.
pub(super) struct Blame<const N: usize, const WORDS: usize> {
    counts: [u32; MAX_CELLS],
    /// The cells whose count is not 0, in the lanes of their rows.
    cells: [u128; MAX_ROW_WORDS],
}

impl<const N: usize, const WORDS: usize> Blame<N, WORDS> {
    pub(super) const NONE: Self = Self { counts: [0; MAX_CELLS], cells: [0; MAX_ROW_WORDS] };

    /// Blames the cells that could have averted a dead end in an `earlier` position.
    pub(super) const fn add(
        &mut self,
        dead_end: DeadEnd,
        lanes: &Lanes<N, WORDS>,
        sums: &Sums<N>,
        earlier: &Position<N, WORDS>,
        steps: &mut u64,
    ) {
        match dead_end {
            DeadEnd::Cell(spot) => self.add_cell(spot, steps),
            DeadEnd::Region { region, digit } => {
                let per_word = Lanes::<N, WORDS>::PER_WORD;
                let (word, shift) = (region / per_word, region % per_word * N);
                let mut cells = earlier.digits[digit][word].free & Lanes::<N, WORDS>::LANE << shift;
                while cells != 0 {
                    self.add_cell(lanes.spot(word, cells), steps);
                    cells &= cells - 1;
                }
            }
            DeadEnd::Sum(index) => {
                let mut spots = sums.spots(index);
                while let [spot, later @ ..] = spots {
                    self.add_cell(*spot as usize, steps);
                    spots = later;
                }
            }
        }
        *steps += 12;
    }

    const fn add_cell(&mut self, spot: usize, steps: &mut u64) {
        let bits = Lanes::<N, WORDS>::BITS_PER_WORD;
        self.counts[spot] += (self.counts[spot] < u32::MAX) as u32;
        self.cells[spot / bits] |= 1 << (spot % bits);
        *steps += 5;
    }

    /// An open cell of a position that has no singles, and its digits.
    pub(super) const fn choose(
        &self,
        lanes: &Lanes<N, WORDS>,
        position: &Position<N, WORDS>,
        steps: &mut u64,
    ) -> (usize, u32) {
        let (mut best, mut best_weight, mut best_count) = (0, 0, 1);
        let mut word = 0;
        while word < Lanes::<N, WORDS>::ROW_WORDS {
            let open = position.open[word] & Lanes::<N, WORDS>::first(N, word);
            // Count the digits of all the cells at once, in binary, with a word for each place.
            let (mut ones, mut twos, mut fours, mut eights, mut more) = (0, 0, 0, 0, 0);
            let mut digit = 0;
            while digit < N {
                let free = position.digits[digit][word].free;
                let carry = ones & free;
                ones ^= free;
                twos ^= carry;
                let carry = carry & !twos;
                fours ^= carry;
                let carry = carry & !fours;
                more |= eights & carry;
                eights ^= carry;
                digit += 1;
            }
            let fewest = prefer(prefer(open, !more), !eights);
            let fewest = prefer(prefer(prefer(fewest, !fours), !twos), !ones);
            let pairs = fewest & !(more | eights | fours | ones);

            let mut cells = pairs | fewest & fewest.wrapping_neg() | open & self.cells[word];
            let start = word * Lanes::<N, WORDS>::BITS_PER_WORD;
            while cells != 0 {
                let bit = cells.trailing_zeros();
                let spot = start + bit as usize;
                let mut weight = self.counts[spot] as u64 + 1;
                let count = if pairs >> bit & 1 == 1 {
                    let peers = lanes.bits[spot / N][word]
                        | lanes.bits[N + spot % N][word]
                        | lanes.bits[lanes.block[spot] as usize][word];
                    weight *= (peers & pairs).count_ones() as u64;
                    2
                } else {
                    (ones >> bit & 1 | (twos >> bit & 1) << 1 | (fours >> bit & 1) << 2) as u64
                        | ((eights >> bit & 1) << 3 | (more >> bit & 1) << 4) as u64
                };
                if weight * best_count > best_weight * count {
                    (best, best_weight, best_count) = (spot, weight, count);
                }
                cells &= cells - 1;
                *steps += 5;
            }
            word += 1;
        }
        *steps += (word * (N + 14) + N + 1) as u64;

        let bits = Lanes::<N, WORDS>::BITS_PER_WORD;
        let (word, bit) = (best / bits, 1 << (best % bits));
        let (mut marks, mut digit) = (0, 0);
        while digit < N {
            if position.digits[digit][word].free & bit != 0 {
                marks |= 1 << digit;
            }
            digit += 1;
        }
        (best, marks)
    }
}

/// Those of `cells` that are `wanted`, or all of them if none is.
const fn prefer(cells: u128, wanted: u128) -> u128 {
    if cells & wanted != 0 { cells & wanted } else { cells }
}
