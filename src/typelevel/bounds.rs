//! The three bounds, each stronger than the last: [`TypeBoard`], [`Valid`] and [`Solved`].
//!
//! A board must get one error, however many of the three it fails. So only `TypeBoard` reports a
//! wrong shape. The other two each ask for one thing more, a bound on the board's [`Verdicts`], and
//! those bounds imply one another as these do.

use core::marker::PhantomData;

use super::definition::CheckRegions;
use super::messages::{BothPass, FirstPasses, Raise};
use super::regions::Grid;
use super::shape::{CheckShape, ReadBoard, Rows};
use super::suggestions::RaiseBriefly;
use super::tally::{EveryDigit, NoRepeat};
use super::verdict::{Fail, Pass, Verdict};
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
    /// If rustc finds no `CELLS` in a tuple, write `<B as TypeBoard>::CELLS` to see the fault.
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

for_each_shape! {
    /// `board(b) = passes(shape(b))`
    impl<V> TypeBoard where Self: ReadBoard<ShapeVerdict = V>, Only<V>: FirstPasses {
        const CELLS: Board = Rows::<Self>::VALUES;
    }
}

for_each_shape! {
    /// `valid(b) = board(b) and first_passes(verdicts(b))`
    impl Valid where Self: TypeBoard, VerdictsOn<Self>: FirstPasses {}
}

for_each_shape! {
    /// `solved(b) = board(b) and both_pass(verdicts(b))`
    impl Solved where Self: TypeBoard, VerdictsOn<Self>: BothPass {}
}

/// Two verdicts.
#[derive(Debug)]
pub struct Verdicts<X, Y>(PhantomData<(X, Y)>);

pub(super) type Only<V> = Verdicts<V, Pass>;

/// Why a board is not valid, and why it is not solved.
type VerdictsOn<B> =
    Verdicts<IfBoard<B, CheckRegions<B, NoRepeat>>, IfBoard<B, CheckRegions<B, EveryDigit>>>;

/// The verdict `V`, unless `TypeBoard` has something to say.
pub(super) type IfBoard<B, V> = <CheckShape<B> as Verdict>::IfPass<V, Pass>;

/// `first_passes(Pass, _)`
impl<Y> FirstPasses for Verdicts<Pass, Y> {}

/// `both_pass(Pass, Pass)`
impl BothPass for Verdicts<Pass, Pass> {}

// These two never apply, as `Raise` never holds. They lead rustc to the message for the fault.

/// `first_passes(Fail(fault), _) = raise(Fail(fault))`
impl<F, Y> FirstPasses for Verdicts<Fail<F>, Y> where Self: RaiseBriefly<Fail<F>> {}

/// `both_pass(_, Fail(fault)) = raise(Fail(fault))`
impl<X, F> BothPass for Verdicts<X, Fail<F>> where Self: RaiseBriefly<Fail<F>> {}

/// Gives `Illegal::CELLS` the move's message. rustc takes that from an unmet bound if its search
/// meets only one. It meets this one, and passes over that of `TypeBoard` while `V` is unknown.
#[doc(hidden)]
impl<F> Fail<F>
where
    Self: Raise<Self>,
{
    pub const CELLS: Board = unreachable!();
}
