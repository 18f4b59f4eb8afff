//! What follows from a killer's cages: each [sum](sums) narrows the pencil marks of its cells.
//!
//! The lanes know each digit's cells, but a sum needs each cell's digits, so [`Marks`] keeps both.

mod addends;
pub(super) mod rule_of_45;
pub(super) mod sums;

use self::addends::Addends;
use self::sums::{SET_BITS, SumSet, Sums};
use super::lanes::{Lanes, MAX_ROW_WORDS};
use super::position::{DeadEnd, Position};
use crate::board::MAX_CELLS;

pub(super) struct Marks<const N: usize, const WORDS: usize> {
    /// For each cell, a bit for each digit that it has or could get.
    of_cell: [u32; MAX_CELLS],
    /// The same for each digit, as bits in the lanes of the rows.
    of_digit: [[u128; MAX_ROW_WORDS]; N],
    /// The sums in which a cell's marks have changed since they were applied.
    pub(super) pending: SumSet,
}

impl<const N: usize, const WORDS: usize> Marks<N, WORDS> {
    pub(super) const UNSET: Self =
        Self { of_cell: [0; MAX_CELLS], of_digit: [[0; MAX_ROW_WORDS]; N], pending: 0 };

    /// Gives every cell every mark.
    pub(super) const fn set_up(&mut self) {
        self.of_cell = [(1 << N) - 1; MAX_CELLS];
        self.of_digit = [Lanes::<N, WORDS>::ROWS; N];
        self.pending = SumSet::MAX;
    }

    /// Applies each sum whose cells have changed to a position with no singles. If that changes more
    /// cells, or the steps reach `limit`, some sums are left `pending`. If the puzzle `is_hard`, a sum
    /// also claims the digits that it needs.
    pub(super) const fn apply_sums(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        sums: &Sums,
        position: &mut Position<N, WORDS>,
        is_hard: bool,
        steps: &mut u64,
        limit: u64,
    ) -> Result<(), DeadEnd> {
        self.catch_up(position, sums, steps);
        let mut addends = Addends::<N>::NONE;
        let mut spots = [0; N];
        let mut round = self.pending;
        while round != 0 && *steps < limit {
            let mut index = round.trailing_zeros() as usize;
            let bit = 1 << index;
            round ^= bit;
            let mut is_settled = true;
            *steps += 3;
            while index < sums.count {
                let sum = &sums.list[index];
                // Take the cells that have one mark out of the sum.
                let mut total = sum.total as i32;
                let mut used = 0;
                let mut len = 0;
                let mut k = sum.start as usize;
                let end = sum.end as usize;
                *steps += 3 * (end - k) as u64 + 8;
                while k < end {
                    let spot = sums.spots[k] as usize;
                    let marks = self.of_cell[spot];
                    if marks & (marks - 1) != 0 {
                        spots[len] = spot;
                        addends.marks[len] = marks;
                        len += 1;
                    } else if used & marks != 0 {
                        return Err(DeadEnd::Sum(index));
                    } else {
                        total -= marks.trailing_zeros() as i32;
                        used |= if sum.is_distinct { marks } else { 0 };
                    }
                    k += 1;
                }
                if !addends.narrow(len, total, used, sum.is_distinct, steps) {
                    return Err(DeadEnd::Sum(index));
                }
                if is_hard {
                    claim_needed(lanes, position, &addends, &spots, len, steps);
                }
                // One or two cells are narrowed exactly, so their sum need not come round again.
                let is_exact = len <= 2 && sums.count <= SET_BITS;
                while len > 0 {
                    len -= 1;
                    let spot = spots[len];
                    if let lost @ 1.. = self.of_cell[spot] ^ addends.marks[len] {
                        position.rule_out(lanes, spot, lost, steps);
                        self.erase(spot, lost, steps);
                        self.pending |= sums.of_cell[spot];
                        is_settled = is_exact;
                    }
                }
                index += SET_BITS;
            }
            // Not sooner: a sum that fails stays pending, as the next guess may lead to the same marks.
            if is_settled {
                self.pending ^= bit;
            }
        }
        Ok(())
    }

    /// Makes the marks those of the position, whether the search has gone forward or back.
    const fn catch_up(&mut self, position: &Position<N, WORDS>, sums: &Sums, steps: &mut u64) {
        let mut word = 0;
        while word < Lanes::<N, WORDS>::ROW_WORDS {
            let (open, rows) = (position.open[word], Lanes::<N, WORDS>::ROWS[word]);
            let start = word * Lanes::<N, WORDS>::BITS_PER_WORD;
            let mut digit = 0;
            while digit < N {
                let now = (position.free[digit][word] & open | position.placed[digit][word]) & rows;
                let mut changes = self.of_digit[digit][word] ^ now;
                self.of_digit[digit][word] = now;
                let mark = 1 << digit;
                while changes != 0 {
                    let spot = start + changes.trailing_zeros() as usize;
                    self.of_cell[spot] ^= mark;
                    self.pending |= sums.of_cell[spot];
                    changes &= changes - 1;
                    *steps += 3;
                }
                digit += 1;
            }
            word += 1;
        }
        *steps += (word * (N + 1) + 2) as u64;
    }

    const fn erase(&mut self, spot: usize, mut digits: u32, steps: &mut u64) {
        self.of_cell[spot] ^= digits;
        let word = spot / Lanes::<N, WORDS>::BITS_PER_WORD;
        let bit = 1 << (spot % Lanes::<N, WORDS>::BITS_PER_WORD);
        while digits != 0 {
            self.of_digit[digits.trailing_zeros() as usize][word] ^= bit;
            digits &= digits - 1;
            *steps += 4;
        }
    }
}

/// If a cage needs a 9, no cell that sees all the places for it in the cage can be 9.
const fn claim_needed<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    position: &mut Position<N, WORDS>,
    addends: &Addends<N>,
    spots: &[usize; N],
    len: usize,
    steps: &mut u64,
) {
    let mut needed = addends.needed;
    while needed != 0 {
        let digit = needed.trailing_zeros() as usize;
        needed &= needed - 1;
        let mut word = 0;
        while word < lanes.words {
            let (mut lost, mut k) = (position.free[digit][word], 0);
            while k < len && lost != 0 {
                if addends.marks[k] >> digit & 1 == 1 {
                    lost &= lanes.peers(spots[k], word, steps);
                }
                k += 1;
            }
            if lost != 0 {
                position.free[digit][word] ^= lost;
                position.changed |= 1 << digit;
            }
            *steps += 2 * k as u64 + 2;
            word += 1;
        }
    }
}
