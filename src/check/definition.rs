//! The definition: walk the board region by region.
//!
//! `N` cells hold `N` different digits exactly when their union is {1..N}. So a 9x9 board is
//! solved when one set comparison holds 27 times. This is the TypeScript solution, part for part:
//!
//! | TypeScript        | Here                                                          |
//! |-------------------|---------------------------------------------------------------|
//! | `HasAllDigits<U>` | [`has_all_digits`]                                            |
//! | `RowsValid<B>`    | [`Check::rows_valid`]                                          |
//! | `ColumnsValid<B>` | [`Check::columns_valid`]                                       |
//! | `Bands<B>`        | [`box_in_band`](crate::rules::region::box_in_band)       |
//! | `BoxesValid<B>`   | [`Check::boxes_valid`]                                         |
//! | `SudokuSolved<B>` | [`Check::passes`]                                              |

use super::fast_9x9;
use crate::board::{BLANK, Spot};
use crate::digit_set::DigitSet;
use crate::rules::Rules;

/// What is asked of each region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// It holds every digit.
    Solved,
    /// It holds only digits and blanks, and no digit twice.
    Valid,
}

/// Whether the union of the region's cells is exactly the digits.
const fn has_all_digits<const N: usize>(cells: &[u8], region: &[Spot; N]) -> bool {
    let mut union = DigitSet::EMPTY;
    let mut k = 0;
    while k < N {
        union = union.with(cells[region[k] as usize]);
        k += 1;
    }
    union.equals(DigitSet::up_to(N))
}

/// Whether each filled cell of the region is a digit that adds to the union.
const fn has_no_repeat<const N: usize>(cells: &[u8], region: &[Spot; N]) -> bool {
    let mut union = DigitSet::EMPTY;
    let mut k = 0;
    while k < N {
        let value = cells[region[k] as usize];
        if value != BLANK {
            let larger = union.with(value);
            if value as usize > N || larger.equals(union) {
                return false;
            }
            union = larger;
        }
        k += 1;
    }
    true
}

/// A board, its rules, and the question to ask of each region.
#[derive(Clone, Copy)]
pub(crate) struct Check<'a, const N: usize> {
    pub(crate) rules: &'a Rules<N>,
    pub(crate) board: &'a [[u8; N]; N],
    pub(crate) goal: Goal,
}

impl<const N: usize> Check<'_, N> {
    pub(crate) const fn passes(&self) -> bool {
        self.rows_valid() && self.columns_valid() && self.boxes_valid() && self.extras_valid()
    }

    const fn rows_valid(&self) -> bool {
        self.regions_valid(0, N)
    }

    const fn columns_valid(&self) -> bool {
        self.regions_valid(N, 2 * N)
    }

    /// A jigsaw's regions take the place of the boxes. A Latin square has neither.
    const fn boxes_valid(&self) -> bool {
        self.regions_valid(2 * N, self.rules.first_extra())
    }

    /// Diagonals, windows and the user's own regions.
    const fn extras_valid(&self) -> bool {
        self.regions_valid(self.rules.first_extra(), self.rules.region_count())
    }

    const fn regions_valid(&self, start: usize, end: usize) -> bool {
        self.next_failing(start, end).is_none()
    }

    /// The index of the first region in `start..end` that misses the goal.
    pub(crate) const fn next_failing(&self, start: usize, end: usize) -> Option<usize> {
        let cells = self.board.as_flattened();
        let mut index = start;
        while index < end {
            let (_, region) = self.rules.region(index);
            let passes = match self.goal {
                Goal::Solved => has_all_digits(cells, &region),
                Goal::Valid => has_no_repeat(cells, &region),
            };
            if !passes {
                return Some(index);
            }
            index += 1;
        }
        None
    }

    /// The same answer as [`passes`](Self::passes), with as much as possible left to [`fast_9x9`].
    pub(crate) const fn passes_quickly(&self) -> bool {
        if N != 9 {
            return self.passes();
        }
        let with_boxes = self.rules.has_3x3_boxes();
        let tuned_part = match self.goal {
            Goal::Solved => fast_9x9::is_solved(self.board, with_boxes),
            Goal::Valid => fast_9x9::is_valid(self.board, with_boxes),
        };
        tuned_part && (with_boxes || self.boxes_valid()) && self.extras_valid()
    }
}

#[cfg(test)]
mod tests {
    use super::{Check, Goal};
    use crate::board::Board;
    use crate::rules::Rules;

    /// `tests/checks.rs` holds both paths to a hash-set reference; this holds one to the other.
    #[test]
    fn the_tuned_path_agrees_with_the_walk_on_every_change_of_one_cell() {
        let solved: Board = core::array::from_fn(|row| {
            core::array::from_fn(|column| ((row * 3 + row / 3 + column) % 9 + 1) as u8)
        });
        for rules in [Rules::try_classic().unwrap(), Rules::try_latin().unwrap()] {
            for spot in 0..81 {
                for value in (0..=10).chain([17, 33, 65, 129, 255]) {
                    let mut board = solved;
                    board[spot / 9][spot % 9] = value;
                    for goal in [Goal::Solved, Goal::Valid] {
                        let check = Check { rules: &rules, board: &board, goal };
                        assert_eq!(check.passes_quickly(), check.passes(), "{goal:?} {board:?}");
                    }
                }
            }
        }
    }
}
