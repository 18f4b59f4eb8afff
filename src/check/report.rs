//! A failed check: the board, its rules, and what was asked of it.

use static_assertions::assert_impl_all;

use super::contents::Goal;
use crate::board::Board;
use crate::rules::Rules;

/// Why a board was turned down.
///
/// `Display` draws what the compiler would show: a headline that stands alone, the grid with the
/// offending cells marked, and the failing regions. A report keeps a copy of the board and the
/// rules, and works out the details only when asked.
///
/// ```
/// let board = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 2]];
/// let report = const_sudoku::check_solved(&board).unwrap_err();
/// assert!(report.to_string().starts_with("not solved: row 4 has 2 twice and no 1\n"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report<const N: usize = 9> {
    pub(crate) rules: Rules<N>,
    pub(crate) board: Board<N>,
    pub(crate) reason: Reason<N>,
}

assert_impl_all!(Report: Copy, Send, Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason<const N: usize> {
    NotSolved,
    NotValid,
    /// The board is not solved, or does not keep these givens.
    WrongKey(Board<N>),
    NoSolution,
    /// The board is one solution, and this is another.
    Several(Board<N>),
    Undecided,
}

impl<const N: usize> Report<N> {
    /// The board that the report draws: the one that was checked, or for a puzzle with several
    /// solutions, one of those.
    ///
    /// ```
    /// let board = [[1, 1, 0, 0], [0; 4], [0; 4], [0; 4]];
    /// assert_eq!(const_sudoku::check_valid(&board).unwrap_err().board(), &board);
    /// ```
    #[must_use]
    pub const fn board(&self) -> &Board<N> {
        &self.board
    }

    pub(crate) const fn goal(&self) -> Goal {
        match self.reason {
            Reason::NotSolved | Reason::WrongKey(_) => Goal::Solved,
            _ => Goal::Valid,
        }
    }
}
