//! What a check returns: an `Option` of a fault, in types.
//!
//! A failed bound stops the trait solver, and nothing can catch it. So no check here is a bound.
//! Each computes a type, [`Fine`] or [`Found`], which can become `True`, `False` or a message.

use core::marker::PhantomData;

use typenum::{Bit, False, True};

/// Nothing is wrong.
#[derive(Debug)]
pub struct Fine;

/// The fault `F` is the first thing wrong.
#[derive(Debug)]
pub struct Found<F>(PhantomData<F>);

/// [`Fine`] or [`Found`].
///
/// Each result has a bound of its own, so it can be fed to the next function with no `where`
/// clause. The whole engine is written that way.
pub trait Finding {
    /// Whether nothing is wrong.
    type IsFine: Bit;
    /// This finding if it is a fault, and otherwise `Next`.
    type Or<Next: Finding>: Finding;
    /// This finding, with the name of the `N`th region.
    type In<Name: Naming, const N: usize>: Finding;
}

/// `Fine or next = next`
impl Finding for Fine {
    type IsFine = True;
    type Or<Next: Finding> = Next;
    type In<Name: Naming, const N: usize> = Fine;
}

/// `Found(fault) or next = Found(fault)`
impl<F> Finding for Found<F> {
    type IsFine = False;
    type Or<Next: Finding> = Self;
    type In<Name: Naming, const N: usize> = Found<Name::Nth<N, F>>;
}

pub(super) type IsFine<F> = <F as Finding>::IsFine;
pub(super) type Or<A, B> = <A as Finding>::Or<B>;

/// The first fault among some findings: `first![A, B, C] = Or<A, Or<B, C>>`.
macro_rules! first {
    ($last:ty $(,)?) => { $last };
    ($head:ty, $($tail:ty),+ $(,)?) => {
        $crate::typelevel::finding::Or<$head, first![$($tail),+]>
    };
}
pub(super) use first;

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

// The faults. Their numbers count from 1 and are const parameters, which a message can print.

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
pub struct AboveNine<const ROW: usize, const COLUMN: usize>;

/// The trio that starts at this cell does not have three cells.
#[derive(Debug)]
pub struct TrioLength<const ROW: usize, const COLUMN: usize, const LENGTH: usize>;

/// A row does not have three trios.
#[derive(Debug)]
pub struct RowLength<const ROW: usize, const LENGTH: usize>;

/// A board does not have nine rows.
#[derive(Debug)]
pub struct BoardLength<const LENGTH: usize>;

/// A type is not made of tuples and numbers at all.
#[derive(Debug)]
pub struct Unreadable;
