//! The three bounds, each stronger than the last: [`TypeBoard`], [`Valid`] and [`Solved`].
//!
//! `impl<B: Valid> Solved for B where ..` would be shorter than what follows, but a board with a
//! repeat would fail both halves and get two errors. So each bound asks for one thing, a bound on
//! the board's [`Verdicts`], and those bounds imply one another as these do.

use core::marker::PhantomData;

use super::definition::CheckBoard;
use super::messages::{IsBoard, IsSolved, IsValid, Raise};
use super::regions::Grid;
use super::shape::{CheckShape, ReadBoard, Rows};
use super::tally::{EveryDigit, NoRepeat};
use super::verdict::{Fail, Pass};
use crate::board::Board;

/// A type with the shape of a board: nine rows of three trios of `U0` to `U9`.
///
/// It may break the rules. No other crate can implement this trait.
///
/// ```
/// use const_sudoku::typelevel::*;
///
/// type R = ((U1, U2, U3), (U4, U5, U6), (U7, U8, U0));
/// type Repeats = (R, R, R, R, R, R, R, R, R);
/// assert_eq!(Repeats::CELLS, [[1, 2, 3, 4, 5, 6, 7, 8, 0]; 9]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a board",
    label = "not a board",
    note = "a board is a tuple of nine rows, as `type_board!` writes it",
    note = "a type parameter needs the bound `TypeBoard`"
)]
pub trait TypeBoard: ReadBoard {
    /// The board as an array, for the const engine or for run time. [`lift!`](crate::lift) goes
    /// the other way.
    ///
    /// If rustc finds no `B::CELLS`, write `<B as TypeBoard>::CELLS` to see the fault in `B`.
    ///
    /// ```
    /// use const_sudoku::typelevel::{TypeBoard, U0};
    ///
    /// type O = ((U0, U0, U0), (U0, U0, U0), (U0, U0, U0));
    /// const _: () = const_sudoku::assert_valid(&<(O, O, O, O, O, O, O, O, O)>::CELLS);
    /// ```
    const CELLS: Board;
}

/// A board in which no row, column or box holds a digit twice. Blanks are allowed.
///
/// No other crate can implement this trait.
///
/// ```
/// use const_sudoku::typelevel::*;
///
/// fn count_givens<B: Valid>() -> usize {
///     B::CELLS.as_flattened().iter().filter(|&&cell| cell != 0).count()
/// }
///
/// type R = ((U1, U0, U0), (U0, U5, U0), (U0, U0, U9));
/// type O = ((U0, U0, U0), (U0, U0, U0), (U0, U0, U0));
/// assert_eq!(count_givens::<(R, O, O, O, O, O, O, O, O)>(), 3);
/// ```
///
/// # Compile errors
///
/// Any other board is one error at the call, such as `not valid: column 1 repeats digit 1`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a valid board",
    label = "not a valid board",
    note = "a board is a tuple of nine rows, as `type_board!` writes it",
    note = "a type parameter needs the bound `Valid`"
)]
pub trait Valid: TypeBoard {}

/// A board in which every row, column and box holds every digit.
///
/// A solved board is also [`Valid`]. No other crate can implement this trait.
///
/// ```
/// use const_sudoku::typelevel::*;
///
/// fn save<B: Valid>() -> String {
///     const_sudoku::as_line(&B::CELLS).to_string()
/// }
///
/// fn publish<B: Solved>() -> String {
///     save::<B>()
/// }
///
/// type Full = const_sudoku::type_board![
///     [1, 2, 3, 4, 5, 6, 7, 8, 9],
///     [4, 5, 6, 7, 8, 9, 1, 2, 3],
///     [7, 8, 9, 1, 2, 3, 4, 5, 6],
///     [2, 3, 1, 5, 6, 4, 8, 9, 7],
///     [5, 6, 4, 8, 9, 7, 2, 3, 1],
///     [8, 9, 7, 2, 3, 1, 5, 6, 4],
///     [3, 1, 2, 6, 4, 5, 9, 7, 8],
///     [6, 4, 5, 9, 7, 8, 3, 1, 2],
///     [9, 7, 8, 3, 1, 2, 6, 4, 5],
/// ];
/// assert!(publish::<Full>().starts_with("123456789456"));
/// ```
///
/// # Compile errors
///
/// Any other board is one error at the call.
///
/// ```compile_fail,E0277
/// # use const_sudoku::typelevel::*;
/// fn publish<B: Solved>() {}
///
/// type R = ((U2, U8, U7), (U5, U6, U9), (U3, U1, U4));
/// publish::<(R, R, R, R, R, R, R, R, R)>(); // not solved: column 1 is missing digit 1
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a solved board",
    label = "not a solved board",
    note = "a board is a tuple of nine rows, as `type_board!` writes it",
    note = "a type parameter needs the bound `Solved`"
)]
pub trait Solved: Valid {}

/// `board(b) = is_board(verdicts(b))`
impl<B: ReadBoard> TypeBoard for B
where
    VerdictsOn<B>: IsBoard,
{
    const CELLS: Board = Rows::<B>::VALUES;
}

/// `valid(b) = is_valid(verdicts(b))`
impl<B: ReadBoard> Valid for B where VerdictsOn<B>: IsValid {}

/// `solved(b) = is_solved(verdicts(b))`
impl<B: ReadBoard> Solved for B where VerdictsOn<B>: IsSolved {}

/// Three verdicts: why a type is not a board, why it is not valid, and why it is not solved.
#[derive(Debug)]
pub struct Verdicts<X, Y, Z>(PhantomData<(X, Y, Z)>);

type VerdictsOn<B> = Verdicts<CheckShape<B>, CheckBoard<B, NoRepeat>, CheckBoard<B, EveryDigit>>;

/// `is_board(Pass, _, _)`
impl<Y, Z> IsBoard for Verdicts<Pass, Y, Z> {}

/// `is_valid(Pass, Pass, _)`
impl<Z> IsValid for Verdicts<Pass, Pass, Z> {}

/// `is_solved(Pass, Pass, Pass)`
impl IsSolved for Verdicts<Pass, Pass, Pass> {}

// These three never apply, as `Raise` never holds. They lead rustc to the message for the fault.

/// `is_board(Fail(fault), _, _) = raise(fault)`
impl<F, Y, Z> IsBoard for Verdicts<Fail<F>, Y, Z> where Self: Raise<F> {}

/// `is_valid(_, Fail(fault), _) = raise(fault)`
impl<X, F, Z> IsValid for Verdicts<X, Fail<F>, Z> where Self: Raise<F> {}

/// `is_solved(_, _, Fail(fault)) = raise(fault)`
impl<X, Y, F> IsSolved for Verdicts<X, Y, Fail<F>> where Self: Raise<F> {}

// These two never even match, as a board of the wrong shape fails every verdict. With a second impl
// that might explain it, the next trait solver does not follow the first for a type parameter, and
// so it keeps the message of `IsValid` or `IsSolved`.

/// `is_valid(Fail(fault), Pass, _) = raise(fault)`
impl<F, Z> IsValid for Verdicts<Fail<F>, Pass, Z> where Self: Raise<F> {}

/// `is_solved(Fail(fault), _, Pass) = raise(fault)`
impl<F, Y> IsSolved for Verdicts<Fail<F>, Y, Pass> where Self: Raise<F> {}
