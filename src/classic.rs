//! The free functions. Each is its namesake on [`Rules`] under the classic rules, but for
//! [`as_line`], which needs none.

use core::fmt::Display;

use crate::board::Board;
use crate::check::fast_9x9;
use crate::check::fault::Fault;
use crate::check::report::Report;
use crate::digit_set::DigitSet;
use crate::logic::grade::Grade;
use crate::logic::step::Step;
use crate::message::board::AsLine;
use crate::rules::Rules;
use crate::rules::error::{check_size, or_rules_error};
use crate::solve::solutions::Solutions;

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
/// [`Report`]. So is a size with no classic rules, such as 3 or 7.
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
/// If the board is not [valid](is_valid). In a `const` item that is a compile error.
#[track_caller]
pub const fn assert_valid<const N: usize>(board: &Board<N>) {
    if !fast_9x9::is_valid(board, fast_9x9::EVERY_BYTE) {
        classic().assert_valid(board);
    }
}

/// Stops the build unless `key`, a board offered as the solution of `puzzle`, is solved and keeps
/// every given.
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
pub const fn assert_solves<const N: usize>(key: &Board<N>, puzzle: &Board<N>) {
    classic().assert_solves(key, puzzle);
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
/// If the givens clash, if there is no solution or several, or if [`solve`] cannot
/// decide. In a `const` item that is a compile error.
#[track_caller]
pub const fn assert_unique<const N: usize>(board: &Board<N>) {
    classic().assert_unique(board);
}

/// Stops the build unless the techniques up to `max_grade` fill the blanks, which also proves that there
/// is only one way to.
///
/// ```
/// use const_sudoku::{Board, Grade, assert_solvable_by};
///
/// const PUZZLE: Board<4> = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
/// const _: () = assert_solvable_by(&PUZZLE, Grade::HiddenSingles);
/// ```
///
/// # Panics
///
/// As [`assert_unique`] does, and if the puzzle is too hard. That message draws the board where the
/// techniques stop, and gives the next step. In a `const` item it is a compile error.
#[track_caller]
pub const fn assert_solvable_by<const N: usize>(board: &Board<N>, max_grade: Grade) {
    classic().assert_solvable_by(board, max_grade);
}

/// Whether every row, column and box holds every digit.
///
/// ```
/// use const_sudoku::is_solved;
///
/// assert!(is_solved(&[[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]));
/// assert!(!is_solved(&[[1, 2, 3, 4]; 4]));
/// ```
#[inline]
#[must_use]
#[track_caller]
pub const fn is_solved<const N: usize>(board: &Board<N>) -> bool {
    if N == 9 {
        fast_9x9::is_solved(board, fast_9x9::DIGITS_ONLY)
    } else {
        classic().is_solved(board)
    }
}

/// Whether no row, column or box holds a digit twice, and no cell is above `N`. Blanks are allowed.
/// A valid board may still have no solution.
///
/// ```
/// use const_sudoku::is_valid;
///
/// assert!(is_valid(&[[1, 2, 0, 0], [0; 4], [0; 4], [0; 4]]));
/// assert!(!is_valid(&[[1, 0, 0, 1], [0; 4], [0; 4], [0; 4]]));
/// ```
#[inline]
#[must_use]
#[track_caller]
pub const fn is_valid<const N: usize>(board: &Board<N>) -> bool {
    if N == 9 {
        fast_9x9::is_valid(board, fast_9x9::DIGITS_ONLY)
    } else {
        classic().is_valid(board)
    }
}

/// Like [`is_solved`], but says what is wrong.
///
/// ```
/// let report = const_sudoku::check_solved(&[[1, 2, 3, 4]; 4]).unwrap_err();
/// assert_eq!(report.fault().to_string(), "1 at r2c1 clashes with r1c1 in column 1");
/// ```
#[track_caller]
pub const fn check_solved<const N: usize>(board: &Board<N>) -> Result<(), Report<N>> {
    classic().check_solved(board)
}

/// Like [`is_valid`], but says what is wrong.
///
/// ```
/// let report = const_sudoku::check_valid(&[[1, 0, 0, 1], [0; 4], [0; 4], [0; 4]]).unwrap_err();
/// assert!(report.to_string().starts_with("not valid: row 1 has 1 twice\n"));
/// ```
#[track_caller]
pub const fn check_valid<const N: usize>(board: &Board<N>) -> Result<(), Report<N>> {
    classic().check_valid(board)
}

/// Checks a key, which is a board offered as the solution of `puzzle`: it must be solved, and keep
/// every given.
///
/// ```
/// let puzzle = [[2, 0, 0, 0], [0; 4], [0; 4], [0; 4]];
/// let key = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
/// let report = const_sudoku::check_solves(&key, &puzzle).unwrap_err();
/// assert_eq!(report.fault().to_string(), "r1c1 is 1, but the puzzle gives 2");
/// ```
#[track_caller]
pub const fn check_solves<const N: usize>(
    key: &Board<N>,
    puzzle: &Board<N>,
) -> Result<(), Report<N>> {
    classic().check_solves(key, puzzle)
}

/// Checks whether `digit` may go at `row` and `column`, which count from 0.
///
/// - A clash names the other cell, looking along the row, then the column, then the box.
/// - The cell's own old value is no clash, and neither is a fault elsewhere on the board.
/// - 0 clears the cell, which is always allowed.
/// - A place off the board or a digit above `N` is an error, not a panic.
///
/// ```
/// use const_sudoku::check_move;
///
/// let board = [[1, 2, 0, 0], [0; 4], [0; 4], [0; 4]];
/// assert!(check_move(&board, 0, 2, 3).is_ok());
/// assert!(check_move(&board, 0, 0, 1).is_ok());
/// assert!(check_move(&board, 1, 1, 1).is_err());
/// assert!(check_move(&board, 4, 0, 3).is_err());
/// ```
#[track_caller]
pub const fn check_move<const N: usize>(
    board: &Board<N>,
    row: usize,
    column: usize,
    digit: u8,
) -> Result<(), Fault> {
    classic().check_move(board, row, column, digit)
}

/// The cells that a game would paint red: those that clash with another, and those above `N`.
/// None is marked exactly when the board is valid.
///
/// ```
/// let marks = const_sudoku::conflicts(&[[1, 2, 0, 1], [0; 4], [0; 4], [0; 4]]);
/// assert_eq!(marks[0], [true, false, false, true]);
/// ```
#[must_use]
#[track_caller]
pub const fn conflicts<const N: usize>(board: &Board<N>) -> [[bool; N]; N] {
    classic().conflicts(board)
}

/// The pencil marks: for each blank, the digits that [`check_move`] allows there. A filled cell has
/// none.
///
/// ```
/// let marks = const_sudoku::candidates(&[[1, 2, 0, 0], [0, 0, 0, 0], [0, 0, 4, 0], [0; 4]]);
/// assert_eq!(marks[0][2].iter().collect::<Vec<u8>>(), [3]);
/// assert!(marks[0][3].contains(4) && marks[0][0].is_empty());
/// ```
#[must_use]
#[track_caller]
pub const fn candidates<const N: usize>(board: &Board<N>) -> [[DigitSet; N]; N] {
    classic().candidates(board)
}

/// Counts a board's solutions as far as two, within [`DEFAULT_BUDGET`](crate::DEFAULT_BUDGET).
///
/// The answer is the same on every run, while compiling and at run time. Each solution in it has
/// passed [`check_solves`].
///
/// ```
/// use const_sudoku::{Solutions, solve};
///
/// const ANSWER: Solutions<4> = solve(&[[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]]);
/// assert_eq!(ANSWER, Solutions::One([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]));
/// ```
#[track_caller]
pub const fn solve<const N: usize>(board: &Board<N>) -> Solutions<N> {
    classic().solve(board)
}

/// [`solve`] with a budget of your own. A larger one never changes an answer other than
/// `Undecided`, and `u64::MAX` means no limit.
///
/// A budget above the default is for run time: in a `const`, rustc's step limit may come first.
///
/// ```
/// use const_sudoku::{Solutions, solve_within};
///
/// assert_eq!(solve_within(&[[0; 9]; 9], 1), Solutions::Undecided);
/// assert!(matches!(solve_within(&[[0; 9]; 9], u64::MAX), Solutions::Many(..)));
/// ```
#[track_caller]
pub const fn solve_within<const N: usize>(board: &Board<N>, budget: u64) -> Solutions<N> {
    classic().solve_within(board, budget)
}

/// The lowest [`Grade`] whose techniques, with those below it, fill the board. There is none for a board
/// with no solution or several, nor for the very hardest puzzles.
///
/// It has no budget, so in a `const` a large or very hard board may meet rustc's step limit.
/// [`assert_solvable_by`] never does.
///
/// ```
/// use const_sudoku::{Grade, grade};
///
/// const GRADE: Option<Grade> = grade(&[[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]]);
/// assert_eq!((GRADE, grade(&[[0; 9]; 9])), (Some(Grade::NakedSingles), None));
/// ```
#[must_use]
#[track_caller]
pub const fn grade<const N: usize>(board: &Board<N>) -> Option<Grade> {
    classic().grade(board)
}

/// The deductions that solve a board, one after another, each of the lowest grade that applies. The
/// first is a hint. They end when the board is full, when no technique helps, or when it turns out that
/// there is no solution.
///
/// ```
/// let mut board = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
/// for (cell, digit) in const_sudoku::steps(&board).filter_map(|step| step.placed()) {
///     board[cell.row][cell.column] = digit;
/// }
/// assert!(const_sudoku::is_solved(&board));
/// ```
#[track_caller]
pub fn steps<const N: usize>(board: &Board<N>) -> impl Iterator<Item = Step<N>> + Clone + use<N> {
    classic().steps(board)
}

/// Prints a board as a framed grid, which [`parse`](fn@crate::parse) reads back. A size with no boxes
/// gets only the outer frame.
///
/// ```
/// let board = [[1, 2, 3, 4], [3, 4, 0, 0], [0; 4], [0; 4]];
/// assert_eq!(const_sudoku::as_grid(&board).to_string(), "\
/// +------+------+
/// | 1  2 | 3  4 |
/// | 3  4 | .  . |
/// +------+------+
/// | .  . | .  . |
/// | .  . | .  . |
/// +------+------+");
/// ```
#[must_use]
pub const fn as_grid<const N: usize>(board: &Board<N>) -> impl Display + use<N> {
    let rules: Rules<N> = const {
        match Rules::try_classic() {
            Ok(classic) => classic,
            Err(_) => Rules::latin(),
        }
    };
    rules.as_grid(board)
}

/// Prints a board on one line, which [`parse`](fn@crate::parse) reads back. A blank is `.`, and above
/// 9x9 the cells are numbers with commas between them.
///
/// ```
/// let board = [[1, 2, 3, 4], [3, 4, 0, 0], [0; 4], [0; 4]];
/// assert_eq!(const_sudoku::as_line(&board).to_string(), "123434..........");
/// ```
#[must_use]
pub const fn as_line<const N: usize>(board: &Board<N>) -> impl Display + use<N> {
    const { or_rules_error(check_size(N)) };
    AsLine(*board)
}

/// The classic rules. A bad size never compiles; in a constant, this reports it at the caller's
/// line before [`built_once`] can report it at ours.
#[track_caller]
pub(crate) const fn classic<const N: usize>() -> &'static Rules<N> {
    if const { Rules::<N>::try_classic().is_err() } {
        let _ = Rules::<N>::classic();
    }
    built_once()
}

const fn built_once<const N: usize>() -> &'static Rules<N> {
    const { &Rules::classic() }
}
