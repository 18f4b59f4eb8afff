//! One move: why it is illegal, or the board after it.
//!
//! A move can only break the three regions through its cell, so it tallies those and not all 27.

use super::arguments::{Argument, R1, R2, R3, R4, R5, R6, R7, R8, R9};
use super::lens::{Each, Get, Here, Lens, Set};
use crate::typelevel::definition::CheckBoard;
use crate::typelevel::fault::{AsBoxes, AsColumns, AsRows, Placing};
use crate::typelevel::regions::{Grid, Join, Joined, Region};
use crate::typelevel::shape::{ReadBoard, Rows};
use crate::typelevel::tally::{Cell, Empty, NoRepeat, Tally};
use crate::typelevel::verdict::{During, Then, Verdict, first};

/// The board `B` with the digit `D` in row `R` and column `C`.
///
/// It is [`Game::place`](super::Game::place) as a board type, so it nests, and works in a generic
/// alias. `B` must be known where the alias is used, and cannot be the type parameter of a function.
///
/// ```
/// use const_sudoku::typelevel::{TypeBoard, game::*};
///
/// type Empty = const_sudoku::lift!([[0; 9]; 9]);
/// type Corners<B, D> = Place<Place<B, R1, C1, D>, R9, C9, D>;
///
/// const_sudoku::assert_type_valid!(Corners<Empty, U5>);
/// assert_eq!(Corners::<Empty, U5>::CELLS[8], [0, 0, 0, 0, 0, 0, 0, 0, 5]);
/// ```
///
/// # Compile errors
///
/// If the move is illegal or `B` is not valid, the result is no board. That is one error where it
/// is used as a board, and not where the alias is written.
/// [`SudokuValid`](crate::typelevel::SudokuValid) of it is `False`.
///
/// ```compile_fail,E0277
/// # use const_sudoku::typelevel::game::*;
/// # type Empty = const_sudoku::lift!([[0; 9]; 9]);
/// type Clash = Place<Place<Empty, R4, C1, U5>, R4, C6, U5>;
/// const_sudoku::assert_type_valid!(Clash); // illegal move: row 4 already has a 5
/// ```
pub type Place<B, R, C, D> = <B as CheckedMove<R, C, D>>::Board;

/// A move on the nine rows of a valid board.
pub trait Move<R, C, D> {
    /// Why it is illegal.
    type Verdict: Verdict;
    /// The board after it, or else the verdict.
    type Board;
}

/// `move(b) = b with the digit`, unless an argument, the cell, or a region through it forbids that
impl<B: Grid, R: Argument, C: Argument, D: Argument> Move<R, C, D> for B
where
    B::Bands: Lens<ToCell<R, C>, Get: Cell, Set<D::Cell>: Join>,
    B::Bands: Lens<ToRow<R>, Get: Region>,
    B::Bands: Lens<ToColumn<C>, Get: Region>,
    B::Bands: Lens<ToBox<R, C>, Get: Region>,
    Numbers: Lens<ToNumber<R, C>, Get: Argument>,
{
    type Verdict = first![
        R::AsRow,
        C::AsColumn,
        D::AsDigit,
        Illegal<R, AsRows, C::Label<AsColumns, CheckBlank<Get<B::Bands, ToCell<R, C>>>>>,
        Illegal<R, AsRows, CheckFits<D::Cell, Get<B::Bands, ToRow<R>>>>,
        Illegal<C, AsColumns, CheckFits<D::Cell, Get<B::Bands, ToColumn<C>>>>,
        Illegal<BoxNumber<R, C>, AsBoxes, CheckFits<D::Cell, Get<B::Bands, ToBox<R, C>>>>,
    ];
    type Board = Then<Self::Verdict, Joined<Set<B::Bands, ToCell<R, C>, D::Cell>>>;
}

// Paths through the bands. Their four steps choose a band, a row, a trio and a cell.

type Outer<Line, Rest = Here> = <Line as Argument>::Outer<Rest>;
type Both<Line, Rest = Here> = Outer<Line, <Line as Argument>::Inner<Rest>>;

type ToCell<R, C> = Both<R, Both<C>>;
type ToRow<R> = Both<R>;
type ToColumn<C> = Each<Each<Both<C>>>;
type ToBox<R, C> = Outer<R, Each<Outer<C>>>;

/// One to nine, laid out as the boxes are. Rows know their numbers, and lend them.
type Numbers = ((R1, R2, R3), (R4, R5, R6), (R7, R8, R9));
type ToNumber<R, C> = Outer<R, Outer<C>>;
type BoxNumber<R, C> = Get<Numbers, ToNumber<R, C>>;

/// The repeat, if any, once the tally `T` has seen the cell `X`.
type RepeatWith<X, T> = <<X as Cell>::AddTo<T> as Tally>::FirstRepeated;
/// A digit fits a region if it makes no repeat there.
type CheckFits<D, Cells> = RepeatWith<D, <Cells as Region>::Tally>;
/// A blank is the only cell that makes no repeat with itself.
type CheckBlank<X> = RepeatWith<X, <X as Cell>::AddTo<Empty>>;

/// The verdict `V`, as that of a move in the region with this number and name.
type Illegal<Number, Name, V> = During<Placing, <Number as Argument>::Label<Name, V>>;

/// A move on whatever the user wrote.
///
/// An alias could say the same, but would mention `B` twice, and double in size with each move.
pub trait CheckedMove<R, C, D> {
    /// The board after it, or else the first fault.
    type Board;
}

/// `checked_move(b) = move(b)`, if `b` is valid
impl<B: ReadBoard<WellFormedRows: Move<R, C, D>>, R, C, D> CheckedMove<R, C, D> for B {
    type Board = Then<CheckBoard<B, NoRepeat>, <Rows<B> as Move<R, C, D>>::Board>;
}
