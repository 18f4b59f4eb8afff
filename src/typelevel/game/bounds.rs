//! Moves in signatures: the board after a move, and the bounds that allow a move or a finish.

use super::moves::Move;
use crate::typelevel::bounds::{IfBoard, Only, TypeBoard};
use crate::typelevel::definition::{CheckRegions, CheckRows};
use crate::typelevel::fault::Finishing;
use crate::typelevel::messages::FirstPasses;
use crate::typelevel::shape::{CheckShape, ReadBoard, Rows};
use crate::typelevel::tally::EveryDigit;
use crate::typelevel::verdict::{During, Then, first};

/// The board `B` with the digit `D` in row `R` and column `C`.
///
/// It is [`Game::place`](super::Game::place) as a board type, so it nests, and works in a generic
/// alias. As the type parameter of a function, `B` needs the bound [`CanPlace`].
///
/// ```
/// use const_sudoku::typelevel::prelude::*;
///
/// type Empty = lift!([[0; 9]; 9]);
/// type Corners<B, D> = Place<Place<B, R1, C1, D>, R9, C9, D>;
///
/// assert_type_valid!(Corners<Empty, U5>);
/// assert_eq!(Corners::<Empty, U5>::CELLS[8], [0, 0, 0, 0, 0, 0, 0, 0, 5]);
/// ```
///
/// # Compile errors
///
/// If the move is illegal, the result is no board. That is one error where it is used as a board,
/// and not where the alias is written. [`SudokuValid`](crate::typelevel::SudokuValid) of it is
/// `False`.
///
/// ```compile_fail,E0277
/// # use const_sudoku::typelevel::prelude::*;
/// # type Empty = lift!([[0; 9]; 9]);
/// type Clash = Place<Place<Empty, R4, C1, U5>, R4, C6, U5>;
/// assert_type_valid!(Clash); // illegal move: row 4 already has digit 5
/// ```
pub type Place<B, R, C, D> = <B as TryPlace<R, C, D>>::Board;

/// A board on which the digit `D` may go in row `R` and column `C`.
///
/// It lets generic code make that move. The board after it is a [`TypeBoard`], and takes the bound
/// for the next move. No other crate can implement this trait.
///
/// ```
/// use const_sudoku::typelevel::prelude::*;
///
/// type Opened<B> = Place<B, R1, C2, U8>;
///
/// const fn open<B>(game: Game<B>) -> Game<Place<Opened<B>, R1, C7, U3>>
/// where
///     B: CanPlace<R1, C2, U8>,
///     Opened<B>: CanPlace<R1, C7, U3>,
/// {
///     game.place::<R1, C2, U8>().place::<R1, C7, U3>()
/// }
///
/// type Empty = lift!([[0; 9]; 9]);
/// assert_eq!(open(play::<Empty>()).board()[0], [0, 8, 0, 0, 0, 0, 3, 0, 0]);
/// ```
///
/// # Compile errors
///
/// A board that forbids the move is one error at the call, with the message of the move itself.
#[diagnostic::on_unimplemented(
    message = "cannot tell whether this move is legal",
    label = "no bound allows it",
    note = "generic code needs a bound for each move, such as `B: CanPlace<R4, C6, U5>`",
    note = "the board after that move is `Place<B, R4, C6, U5>`"
)]
pub trait CanPlace<R, C, D>: TypeBoard + TryPlace<R, C, D, Board: TypeBoard> {}

/// A board on which a game is won.
///
/// It lets generic code call [`Game::finish`](super::Game::finish). No other crate can implement
/// this trait.
///
/// ```
/// use const_sudoku::{Solved, typelevel::prelude::*};
///
/// const fn win<B, R, C, D>(game: Game<B>) -> Solved
/// where
///     B: CanPlace<R, C, D>,
///     Place<B, R, C, D>: CanFinish,
/// {
///     game.place::<R, C, D>().finish()
/// }
/// ```
///
/// # Compile errors
///
/// A board with a blank is one error at the call, such as `cannot finish: row 1 has no 3 yet`.
#[diagnostic::on_unimplemented(
    message = "cannot tell whether this game is won",
    label = "no bound says so",
    note = "generic code needs the bound `CanFinish` on the last board"
)]
pub trait CanFinish: TypeBoard {}

/// A board on which a move can be tried, legal or not.
///
/// It is all that [`Place`] needs of a type parameter, and [`CanPlace`] implies it. No other crate
/// can implement it for a board.
///
/// ```
/// use const_sudoku::typelevel::prelude::*;
///
/// const fn centre_takes<B: TryPlace<R5, C5, D>, D>() -> bool {
///     SudokuValid::<Place<B, R5, C5, D>>::BOOL
/// }
///
/// type Start = Place<lift!([[0; 9]; 9]), R5, C1, U7>;
/// assert!(centre_takes::<Start, U6>() && !centre_takes::<Start, U7>());
/// ```
#[diagnostic::on_unimplemented(
    message = "cannot tell whether this move is legal",
    label = "not a move, or no bound allows it",
    note = "a move is a row, a column and a digit, in that order: `R4, C6, U5`",
    note = "generic code needs a bound for each move, such as `B: CanPlace<R4, C6, U5>`"
)]
pub trait TryPlace<R, C, D>: ReadBoard {
    /// The board after the move, or else the fault: see [`Place`].
    type Board: ReadBoard;
}

for_each_shape! {
    /// `try_place(b) = move(b)`, if `b` has the shape of a board
    #[diagnostic::do_not_recommend]
    impl<R, C, D> TryPlace<R, C, D>
    where
        Self: ReadBoard<WellFormedRows: Move<R, C, D>>,
        Moved<Self, R, C, D>: ReadBoard,
    {
        type Board = Moved<Self, R, C, D>;
    }
}

type Moved<B, R, C, D> = Then<CheckShape<B>, <Rows<B> as Move<R, C, D>>::Board>;

for_each_shape! {
    /// `can_place(b) = board(b) and board(try_place(b))`
    impl<R, C, D> CanPlace<R, C, D> where Self: TypeBoard + TryPlace<R, C, D, Board: TypeBoard> {}
}

for_each_shape! {
    /// `can_finish(b) = board(b) and passes(finished(b))`
    impl CanFinish where Self: TypeBoard, Only<IfBoard<Self, CheckFinished<Self>>>: FirstPasses {}
}

/// A game has no repeats, so its rows can only fail for a blank. Any other board may fail later.
type CheckFinished<B> =
    first![During<Finishing, CheckRows<B, EveryDigit>>, CheckRegions<B, EveryDigit>];
