//! A position in the search: where each digit is, and where it could still go.

use super::lanes::Lanes;
use crate::board::{BLANK, Board};

/// What showed that a position has no solution.
#[derive(Clone, Copy)]
pub(super) enum DeadEnd {
    /// This cell has no digit left.
    Cell(usize),
    /// This digit has no cell left in this region.
    Region { region: usize, digit: usize },
    /// The sum with this index cannot be made.
    Sum(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Position<const N: usize, const WORDS: usize> {
    /// For each digit, the cells that could still get it. Some may have been filled since.
    pub(super) free: [[u128; WORDS]; N],
    /// For each digit, the cells that have it.
    pub(super) placed: [[u128; WORDS]; N],
    /// The cells that are not filled.
    pub(super) open: [u128; WORDS],
    pub(super) open_count: usize,
    /// A bit for each digit whose `free` cells have changed since its hidden singles were placed.
    pub(super) changed: u32,
    pub(super) board: Board<N>,
}

/// The body of [`Position::place`], for the loops that place singles, which save the call and keep
/// the digit's `$free` and `$placed` cells in hand. The caller counts `lanes.words` steps.
macro_rules! place {
    ($position:ident, $lanes:ident, $spot:ident, $digit:ident: $free:ident $placed:ident, $steps:ident) => {
        let row = $spot / N;
        let column = $spot % N;
        $position.board[row][column] = $digit as u8 + 1;
        $position.open_count -= 1;
        $position.changed |= 1 << $digit;
        let row = &$lanes.bits[row];
        let column = &$lanes.bits[N + column];
        let block = &$lanes.bits[$lanes.block[$spot] as usize];
        let mut word = $lanes.words;
        while let 1.. = word {
            word -= 1;
            let mut cell = row[word];
            let mut peers = block[word];
            let column = column[word];
            peers |= cell;
            peers |= column;
            cell &= column;
            $free[word] &= !peers;
            $placed[word] |= cell;
            $position.open[word] ^= cell;
        }
        let mut extras = $lanes.extras[$spot];
        while let 1.. = extras {
            let extra = &$lanes.bits[$lanes.first_extra + extras.trailing_zeros() as usize];
            let mut word = $lanes.words;
            *$steps += word as u64 + 3;
            while let 1.. = word {
                word -= 1;
                $free[word] &= !extra[word];
            }
            extras &= extras - 1;
        }
    };
}
pub(super) use place;

impl<const N: usize, const WORDS: usize> Position<N, WORDS> {
    pub(super) const UNSET: Self = Self {
        free: [[0; WORDS]; N],
        placed: [[0; WORDS]; N],
        open: [0; WORDS],
        open_count: 0,
        changed: 0,
        board: [[BLANK; N]; N],
    };

    /// Starts again from a valid board.
    pub(super) const fn reset(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        board: &Board<N>,
        steps: &mut u64,
    ) {
        // A lane with no region must not look as if it had no cell for a digit.
        let mut unused = [0; WORDS];
        unused[lanes.words - 1] = Lanes::<N, WORDS>::LOWEST & !lanes.used[lanes.words - 1];
        self.placed = [unused; N];
        self.free = [lanes.used; N];
        self.open = lanes.used;
        self.open_count = N * N;
        self.changed = (1 << N) - 1;

        counting!(for row in 0..N {
            let cells = board[row];
            counting!(for column in 0..N {
                if let digit @ 1.. = cells[column] {
                    self.place(lanes, row * N + column, digit as usize - 1, steps);
                }
            });
        });
        *steps += (N * N + N + 1) as u64;
    }

    /// Fills an open cell with a digit that it could get.
    pub(super) const fn place(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        spot: usize,
        digit: usize,
        steps: &mut u64,
    ) {
        *steps += lanes.words as u64 + 2;
        let free = &mut self.free[digit];
        let placed = &mut self.placed[digit];
        place!(self, lanes, spot, digit: free placed, steps);
    }

    /// Rules out some digits in a cell.
    pub(super) const fn rule_out(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        spot: usize,
        mut digits: u32,
        steps: &mut u64,
    ) {
        let row = &lanes.bits[spot / N];
        let column = &lanes.bits[N + spot % N];
        self.changed |= digits;
        while digits != 0 {
            let free = &mut self.free[digits.trailing_zeros() as usize];
            let mut word = 0;
            while word < lanes.words {
                free[word] &= !(row[word] & column[word]);
                word += 1;
            }
            digits &= digits - 1;
            *steps += word as u64 + 4;
        }
    }

    /// The cells of a region that could get a digit, as the bits of its lane.
    pub(super) const fn places(&self, digit: usize, region: usize) -> u32 {
        let per_word = Lanes::<N, WORDS>::PER_WORD;
        let lane = self.free[digit][region / per_word] >> (region % per_word * N);
        (lane & Lanes::<N, WORDS>::LANE) as u32
    }

    /// The digits that an open cell could get.
    pub(super) const fn digits(&self, spot: usize, steps: &mut u64) -> u32 {
        let word = spot / Lanes::<N, WORDS>::BITS_PER_WORD;
        let bit = 1 << (spot % Lanes::<N, WORDS>::BITS_PER_WORD);
        let mut digits = 0;
        counting!(for digit in 0..N {
            if self.free[digit][word] & bit != 0 {
                digits |= 1 << digit;
            }
        });
        *steps += N as u64 + 1;
        digits
    }
}
