//! Verdicts on whole boards: a `bool`, or a [`Report`] that can list every fault.
//!
//! The fast paths answer first. A report lists what the definition finds wrong, so the definition
//! has the last word before one is made.

use super::report::{Reason, Report};
use super::{definition, fast_9x9, fast_any};
use crate::board::{BLANK, Board};
use crate::rules::Rules;

/// # Checks
impl<const N: usize> Rules<N> {
    /// [`is_solved`](crate::is_solved) under these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// assert!(Rules::latin().is_solved(&[[1, 2, 3, 4], [2, 3, 4, 1], [3, 4, 1, 2], [4, 1, 2, 3]]));
    /// ```
    #[must_use]
    pub const fn is_solved(&self, board: &Board<N>) -> bool {
        if self.is_classic_9x9() {
            return fast_9x9::is_solved(board, fast_9x9::EVERY_BYTE);
        }
        fast_any::is_solved(self, board) && definition::cages_are_valid(self, board)
    }

    /// [`is_valid`](crate::is_valid) under these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// assert!(Rules::latin().is_valid(&[[1, 0, 0, 0], [0, 1, 0, 0], [0; 4], [0; 4]]));
    /// ```
    #[must_use]
    pub const fn is_valid(&self, board: &Board<N>) -> bool {
        if self.is_classic_9x9() {
            return fast_9x9::is_valid(board, fast_9x9::EVERY_BYTE);
        }
        fast_any::is_valid(self, board) && definition::cages_are_valid(self, board)
    }

    /// [`check_solved`](crate::check_solved) under these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let report = Rules::<5>::latin().check_solved(&[[1, 2, 3, 4, 5]; 5]).unwrap_err();
    /// assert!(report.to_string().starts_with("not solved: column 1 has 1 five times"));
    /// ```
    pub const fn check_solved(&self, board: &Board<N>) -> Result<(), Report<N>> {
        if self.is_solved(board) || definition::is_solved(self, board) {
            Ok(())
        } else {
            Err(self.report(board, Reason::NotSolved))
        }
    }

    /// [`check_valid`](crate::check_valid) under these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let board = [[1, 0, 0, 0], [0; 4], [0; 4], [0, 0, 0, 1]];
    /// let report = Rules::classic().with_diagonals().check_valid(&board).unwrap_err();
    /// assert!(report.to_string().starts_with("not valid: main diagonal has 1 twice"));
    /// ```
    pub const fn check_valid(&self, board: &Board<N>) -> Result<(), Report<N>> {
        if self.is_valid(board) || definition::is_valid(self, board) {
            Ok(())
        } else {
            Err(self.report(board, Reason::NotValid))
        }
    }

    /// [`check_solves`](crate::check_solves) under these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let puzzle = [[1, 0, 0, 0], [0, 3, 0, 0], [0; 4], [0; 4]];
    /// let key = [[1, 2, 3, 4], [2, 3, 4, 1], [3, 4, 1, 2], [4, 1, 2, 3]];
    /// assert!(Rules::latin().check_solves(&key, &puzzle).is_ok());
    /// ```
    pub const fn check_solves(
        &self,
        solution: &Board<N>,
        puzzle: &Board<N>,
    ) -> Result<(), Report<N>> {
        if self.solves(solution, puzzle) {
            Ok(())
        } else {
            Err(self.report(solution, Reason::WrongKey(*puzzle)))
        }
    }

    pub(crate) const fn solves(&self, solution: &Board<N>, puzzle: &Board<N>) -> bool {
        self.is_solved(solution) && next_changed(solution, puzzle, 0).is_none()
    }

    pub(crate) const fn report(&self, board: &Board<N>, reason: Reason<N>) -> Report<N> {
        Report { rules: *self, board: *board, reason }
    }
}

/// The first cell from spot `start` on that is filled in `givens` and different in `board`.
pub(super) const fn next_changed<const N: usize>(
    board: &Board<N>,
    givens: &Board<N>,
    start: usize,
) -> Option<usize> {
    let (mut row, mut column) = (start / N, start % N);
    while row < N {
        let (cells, givens) = (board[row], givens[row]);
        while column < N {
            let given = givens[column];
            if given != BLANK && given != cells[column] {
                return Some(row * N + column);
            }
            column += 1;
        }
        (row, column) = (row + 1, 0);
    }
    None
}
