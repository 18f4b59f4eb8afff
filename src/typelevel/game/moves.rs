//! One move: why it is illegal, or the board after it.
//!
//! A move can only break the three regions through its cell, so it tallies those and not all 27.

use super::arguments::{Argument, R1, R2, R3, R4, R5, R6, R7, R8, R9};
use super::lens::{Each, Get, Here, Lens, Set};
use crate::typelevel::fault::{AsBoxes, AsColumns, AsRows, Placing};
use crate::typelevel::regions::{Check, Grid, Join, Joined, Region};
use crate::typelevel::tally::{Cell, Empty, NoRepeat, Tally};
use crate::typelevel::verdict::{During, Then, Verdict, first};

/// A move on the nine rows of a board.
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
        Illegal<R, AsRows, Label<C, AsColumns, CheckBlank<Get<B::Bands, ToCell<R, C>>>>>,
        CheckFits<D::Cell, Get<B::Bands, ToRow<R>>, R, AsRows>,
        CheckFits<D::Cell, Get<B::Bands, ToColumn<C>>, C, AsColumns>,
        CheckFits<D::Cell, Get<B::Bands, ToBox<R, C>>, BoxNumber<R, C>, AsBoxes>,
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
/// A digit fits a region if it makes no repeat there. One that was there before is not the move's.
type CheckFits<D, Cells, Number, Name> = first![
    Label<Number, Name, Check<Cells, NoRepeat>>,
    Illegal<Number, Name, RepeatWith<D, <Cells as Region>::Tally>>,
];
/// A blank is the only cell that makes no repeat with itself.
type CheckBlank<X> = RepeatWith<X, <X as Cell>::AddTo<Empty>>;

/// The verdict `V`, in the region with this number and name.
type Label<Number, Name, V> = <Number as Argument>::Label<Name, V>;
/// The same, as the verdict on a move.
type Illegal<Number, Name, V> = During<Placing, Label<Number, Name, V>>;
