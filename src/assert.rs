//! The assertions. In a `const` item, their panic is a compile error.

use crate::board::Board;
use crate::check::fast_9x9;
use crate::panic::or_report;
use crate::proof::variant::classic;
use crate::rules::Rules;
use crate::solve::solutions::{DEFAULT_BUDGET, Effort};

/// Stops the build unless every row, column and box holds every digit.
///
/// ```
/// use const_sudoku::{Board, assert_solved};
///
/// const BOARD: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
/// const _: () = assert_solved(&BOARD);
/// ```
///
/// # Compile errors
///
/// In a `const` item, a board that is not solved is one error, which draws the
/// [`Report`](crate::Report). So is a size with no classic rules, such as 3 or 7.
///
/// ```compile_fail
/// # use const_sudoku::{Board, assert_solved};
/// const BOARD: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 2]];
/// const _: () = assert_solved(&BOARD); // not solved: row 4 has 2 twice and no 1
/// ```
///
/// # Panics
///
/// Called as a plain statement in a function, it runs at run time and panics with the same text.
#[track_caller]
pub const fn assert_solved<const N: usize>(board: &Board<N>) {
    if !fast_9x9::is_solved(board, fast_9x9::EVERY_BYTE) {
        classic().assert_solved(board);
    }
}

/// Stops the build if a row, column or box holds a digit twice, or a cell is above `N`.
///
/// ```
/// use const_sudoku::{Board, assert_valid};
///
/// const SAVED_GAME: Board<4> = [[1, 2, 0, 0], [0, 0, 1, 0], [0; 4], [0; 4]];
/// const _: () = assert_valid(&SAVED_GAME);
/// ```
///
/// # Panics
///
/// If the board is not [valid](crate::is_valid). In a `const` item that is a compile error.
#[track_caller]
pub const fn assert_valid<const N: usize>(board: &Board<N>) {
    if !fast_9x9::is_valid(board, fast_9x9::EVERY_BYTE) {
        classic().assert_valid(board);
    }
}

/// Stops the build unless `solution` is solved and keeps every given of `puzzle`.
///
/// ```
/// use const_sudoku::{Board, assert_solves};
///
/// const PUZZLE: Board<4> = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
/// const KEY: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
/// const _: () = assert_solves(&KEY, &PUZZLE);
/// ```
///
/// # Panics
///
/// If the key is wrong. In a `const` item that is a compile error.
#[track_caller]
pub const fn assert_solves<const N: usize>(solution: &Board<N>, puzzle: &Board<N>) {
    classic().assert_solves(solution, puzzle);
}

/// Stops the build unless there is exactly one way to fill the blanks.
///
/// ```
/// use const_sudoku::{Board, assert_unique};
///
/// const PUZZLE: Board<4> = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
/// const _: () = assert_unique(&PUZZLE);
/// ```
///
/// # Panics
///
/// If the givens clash, if there is no solution or several, or if [`solve`](crate::solve()) cannot
/// decide. In a `const` item that is a compile error.
#[track_caller]
pub const fn assert_unique<const N: usize>(board: &Board<N>) {
    classic().assert_unique(board);
}

/// # Assertions
impl<const N: usize> Rules<N> {
    /// [`assert_solved`] under these rules.
    ///
    /// ```
    /// # use const_sudoku::{Board, Rules};
    /// const SQUARE: Board<4> = [[1, 2, 3, 4], [2, 3, 4, 1], [3, 4, 1, 2], [4, 1, 2, 3]];
    /// const _: () = Rules::latin().assert_solved(&SQUARE);
    /// ```
    #[track_caller]
    pub const fn assert_solved(&self, board: &Board<N>) {
        or_report(self.check_solved(board));
    }

    /// [`assert_valid`] under these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const _: () = Rules::latin().assert_valid(&[[1, 0, 0, 0], [0, 1, 0, 0], [0; 4], [0; 4]]);
    /// ```
    #[track_caller]
    pub const fn assert_valid(&self, board: &Board<N>) {
        or_report(self.check_valid(board));
    }

    /// [`assert_solves`] under these rules.
    ///
    /// ```
    /// # use const_sudoku::{Board, Rules};
    /// const PUZZLE: Board<4> = [[1, 0, 0, 0], [0, 3, 0, 0], [0; 4], [0; 4]];
    /// const KEY: Board<4> = [[1, 2, 3, 4], [2, 3, 4, 1], [3, 4, 1, 2], [4, 1, 2, 3]];
    /// const _: () = Rules::latin().assert_solves(&KEY, &PUZZLE);
    /// ```
    #[track_caller]
    pub const fn assert_solves(&self, solution: &Board<N>, puzzle: &Board<N>) {
        or_report(self.check_solves(solution, puzzle));
    }

    /// [`assert_unique`] under these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const X: Rules<4> = Rules::classic().with_diagonals();
    /// const _: () = X.assert_unique(&[[1, 2, 3, 0], [0; 4], [4, 0, 0, 0], [0; 4]]);
    /// ```
    #[track_caller]
    pub const fn assert_unique(&self, board: &Board<N>) {
        or_report(self.unique_solution(board, Effort::Full(DEFAULT_BUDGET)));
    }
}
