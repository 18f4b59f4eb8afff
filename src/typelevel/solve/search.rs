//! The search: sweep while that helps, then guess, and go back from a dead end.
//!
//! Both branches of a type-level `if` are worked out before it picks one. So a step never does the
//! work that follows. It names that work, as the next state, and a state that is not picked costs
//! nothing. Each state holds the one to go back to, `Else`, so together they are the stack.

use core::marker::PhantomData;

use super::singles::{CountPlaces, Sweep};
use super::steps::Search;
use super::tree::{
    Apply, EachCell, First, Function, IfAny, IfOnce, Match, Nine, Total, Tree, Unless, functions,
};
use crate::typelevel::tally::{Never, Once};

/// The board `B` is to be swept.
#[derive(Debug)]
pub struct Deduce<B, Else>(PhantomData<(B, Else)>);

/// A sweep erases nothing from the board `B`.
#[derive(Debug)]
pub struct Guess<B, Else>(PhantomData<(B, Else)>);

/// The board `B` is solved.
#[derive(Debug)]
pub struct Done<B>(PhantomData<B>);

/// `next(Deduce(b)) = else` if sweeping empties a cell, `Deduce(swept)` if it erases a mark, and
/// otherwise `Guess(b)`
impl<B: Tree, Else: Search> Search for Deduce<B, Else> {
    type Next = AfterSweep<B, B::Apply<Sweep>, Else>;
}

type AfterSweep<B, Swept, Else> = IfAny<
    Apply<Swept, EachCell<IsEmpty>>,
    Else,
    IfAny<Unless<Swept, B>, Deduce<Swept, Else>, Guess<Swept, Else>>,
>;

/// `next(Guess(b)) = Deduce(b with a mark taken), or else Deduce(b with it erased)`, and `Done(b)`
/// if there is nothing left to guess
impl<B: Tree, Else: Search> Search for Guess<B, Else> {
    type Next = Branch<B, Choice<B::Apply<EachCell<Pair>>, B::Apply<EachCell<Open>>>, Else>;
}

/// The mark to guess. A cell with two marks has the best odds, and a mark that it shares with
/// another such cell in its row settles both.
type Choice<Pairs, Others> = First<OrElse<Apply<Pairs, Nine<Shared>>, OrElse<Pairs, Others>>>;

/// `Mark` is a board with one mark on it, or none.
type Branch<B, Mark, Else> = IfAny<
    Mark,
    Deduce<Match<Apply<Mark, EachCell<Size>>, B, Mark, Mark>, Deduce<Unless<Mark, B>, Else>>,
    Done<B>,
>;

/// The tree `T`, or `Other` if it is empty.
type OrElse<T, Other> = Match<Total<T>, Other, T, T>;

/// `next(Done(b)) = Done(b)`
impl<B> Search for Done<B> {
    type Next = Self;
}

functions! {
    /// `size(cell) = how many marks it has`
    Size(Cell) = Cell::Total;
    /// `is_empty(cell) = Once` if it has no mark, and otherwise `Never`
    IsEmpty(Cell) = Unless<Cell::Total, Once>;
    /// `open(cell) = cell` if it has several marks, and otherwise nothing
    Open(Cell) = Match<Cell::Total, Never, Never, Cell>;
    /// `pair(cell) = cell` if it has one mark besides its first, and otherwise nothing
    Pair(Cell) = IfOnce<Total<Unless<Cell::First, Cell>>, Cell>;

    /// `shared(row) = each cell, with only the marks that another cell has too`
    Shared(Row) = Row::Apply<Nine<Repeats<Row::Apply<CountPlaces>>>>;
    /// `repeats(cell) = its marks that have many places`
    Repeats<Places>(Cell) = Match<Places, Never, Never, Cell>;
}
