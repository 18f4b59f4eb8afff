//! What can be wrong, as types. Numbers count from 1 and are const parameters, which a message can
//! print: `Row<7, Missing<2>>` becomes "row 7 is missing digit 2".

use core::marker::PhantomData;

/// Row `N` has the fault `F`.
#[derive(Debug)]
pub struct Row<const N: usize, F>(PhantomData<F>);

/// Column `N` has the fault `F`.
#[derive(Debug)]
pub struct Column<const N: usize, F>(PhantomData<F>);

/// Box `N` has the fault `F`.
#[derive(Debug)]
pub struct Box<const N: usize, F>(PhantomData<F>);

/// No cell of a region holds the digit.
#[derive(Debug)]
pub struct Missing<const DIGIT: usize>;

/// Several cells of a region hold the digit.
#[derive(Debug)]
pub struct Repeated<const DIGIT: usize>;

/// A cell is a number, but no digit.
#[derive(Debug)]
pub struct AboveNine;

/// The trio that starts at a cell does not have three cells.
#[derive(Debug)]
pub struct TrioLength<const LENGTH: usize>;

/// A row does not have three trios.
#[derive(Debug)]
pub struct RowLength<const LENGTH: usize>;

/// A board does not have nine rows.
#[derive(Debug)]
pub struct BoardLength<const LENGTH: usize>;

/// A type is not made of tuples and numbers at all.
#[derive(Debug)]
pub struct Unreadable;

/// The first argument of a move is not a row.
#[derive(Debug)]
pub struct NotARow;

/// The second is not a column.
#[derive(Debug)]
pub struct NotAColumn;

/// The third is a row or a column.
#[derive(Debug)]
pub struct NotADigit;

/// The third is `U0`.
#[derive(Debug)]
pub struct Blank;

/// No solved board keeps a puzzle's givens.
#[derive(Debug)]
pub struct NoSolution;

/// A search reached its limit.
#[derive(Debug)]
pub struct OutOfSteps;

/// The fault `F` came up during an action, which gives it a message of its own.
#[derive(Debug)]
pub struct While<Action, F>(PhantomData<(Action, F)>);

/// The action of making a move.
#[derive(Debug)]
pub struct Placing;

/// The action of finishing a game.
#[derive(Debug)]
pub struct Finishing;

/// A way to name regions. It stands in for `Row` and its kin, as a type with its parameters
/// left open cannot be an argument.
pub trait Naming {
    /// The fault `F`, in the `N`th region.
    type Nth<const N: usize, F>;
}

/// Names regions as rows.
#[derive(Debug)]
pub struct AsRows;

/// Names regions as columns.
#[derive(Debug)]
pub struct AsColumns;

/// Names regions as boxes.
#[derive(Debug)]
pub struct AsBoxes;

/// `name(n, fault) = Row(n, fault)`
impl Naming for AsRows {
    type Nth<const N: usize, F> = Row<N, F>;
}

/// `name(n, fault) = Column(n, fault)`
impl Naming for AsColumns {
    type Nth<const N: usize, F> = Column<N, F>;
}

/// `name(n, fault) = Box(n, fault)`
impl Naming for AsBoxes {
    type Nth<const N: usize, F> = Box<N, F>;
}
