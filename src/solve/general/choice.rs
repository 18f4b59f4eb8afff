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
    /// A cell's weight is its blame. If it has two digits, that is multiplied by its peers with two
    /// or three, in which a guess is likely to have consequences.
    pub(super) const fn choose(
        &self,
        lanes: &Lanes<N, WORDS>,
        position: &Position<N, WORDS>,
        steps: &mut u64,
    ) -> usize {
        let (mut best, mut best_weight, mut best_count) = (0, 0, 1);
        let mut word = 0;
        while word < Lanes::<N, WORDS>::ROW_WORDS {
            let open = position.open[word] & Lanes::<N, WORDS>::ROWS[word];
            let [ones, twos, fours, eights, sixteens] = count_digits(position, word);
            let few = open & !(fours | eights | sixteens);
            let pairs = few & !ones;

            // The pairs, or else one cell with the fewest digits. Only blame can beat those.
            let mut cells = pairs;
            if pairs == 0 {
                cells =
                    avoid(avoid(avoid(avoid(avoid(open, sixteens), eights), fours), twos), ones);
                cells &= cells.wrapping_neg();
            }
            cells |= open & self.cells[word];
            let start = word * Lanes::<N, WORDS>::BITS_PER_WORD;
            while cells != 0 {
                let bit = cells.trailing_zeros();
                let spot = start + bit as usize;
                let mut weight = self.counts[spot] as u128 + 1;
                let mut count = 2;
                if pairs >> bit & 1 == 1 {
                    weight *= (lanes.peers(spot, word, steps) & few).count_ones() as u128;
                } else {
                    count = ones >> bit & 1 | (twos >> bit & 1) << 1 | (fours >> bit & 1) << 2;
                    count |= (eights >> bit & 1) << 3 | (sixteens >> bit & 1) << 4;
                }
                if weight * best_count > best_weight * count {
                    (best, best_weight, best_count) = (spot, weight, count);
                }
                cells &= cells - 1;
                *steps += 6;
            }
            word += 1;
        }
        *steps += (word * (N + 12)) as u64;
        best
    }
}

/// Counts the digits of all the cells in a word at once, in binary, with a `u128` for each place.
const fn count_digits<const N: usize, const WORDS: usize>(
    position: &Position<N, WORDS>,
    word: usize,
) -> [u128; 5] {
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
    [ones, twos, fours, eights, sixteens]
}

/// Those of `cells` that are not `unwanted`, or all of them if that would leave none.
const fn avoid(cells: u128, unwanted: u128) -> u128 {
    if cells & !unwanted != 0 { cells & !unwanted } else { cells }
}
