//! The definition: ask one question of each row, then each column, then each box.
//!
//! This is the const engine's walk, with a [`Goal`] that is a type instead of an enum.

use super::finding::{AsBoxes, AsColumns, AsRows, Finding, Naming, first};
use super::regions::{Grid, Region};
use super::shape::{Flaw, Rows};
use super::tally::Tally;

/// What is asked of each region.
pub trait Goal {
    /// What is wrong with a region that has the tally `T`.
    type Check<T: Tally>: Finding;
}

/// The goal of a solved board.
#[derive(Debug)]
pub struct EveryDigit;

/// The goal of a valid board.
#[derive(Debug)]
pub struct NoRepeat;

/// `check(tally) = first missing digit`
impl Goal for EveryDigit {
    type Check<T: Tally> = T::FirstMissing;
}

/// `check(tally) = first repeated digit`
impl Goal for NoRepeat {
    type Check<T: Tally> = T::FirstRepeated;
}

/// What is wrong with the region `R`.
pub(super) type Check<R, Aim> = <Aim as Goal>::Check<<R as Region>::Tally>;

/// The same, with the region's name.
type CheckNth<R, Aim, Name, const N: usize> = <Check<R, Aim> as Finding>::In<Name, N>;

/// Nine regions of one kind.
pub trait Regions {
    /// What is wrong with the first of them that misses the goal.
    type Check<Aim: Goal, Name: Naming>: Finding;
}

/// `check(a, b, .., i) = check(a) or check(b) or .. or check(i)`
#[rustfmt::skip]
impl<A, B, C, D, E, F, G, H, I> Regions for (A, B, C, D, E, F, G, H, I)
where
    A: Region, B: Region, C: Region,
    D: Region, E: Region, F: Region,
    G: Region, H: Region, I: Region,
{
    type Check<Aim: Goal, Name: Naming> = first![
        CheckNth<A, Aim, Name, 1>, CheckNth<B, Aim, Name, 2>, CheckNth<C, Aim, Name, 3>,
        CheckNth<D, Aim, Name, 4>, CheckNth<E, Aim, Name, 5>, CheckNth<F, Aim, Name, 6>,
        CheckNth<G, Aim, Name, 7>, CheckNth<H, Aim, Name, 8>, CheckNth<I, Aim, Name, 9>,
    ];
}

pub(super) type CheckRows<B, Aim> = <Rows<B> as Regions>::Check<Aim, AsRows>;
pub(super) type CheckColumns<B, Aim> =
    <<Rows<B> as Grid>::Columns as Regions>::Check<Aim, AsColumns>;
pub(super) type CheckBoxes<B, Aim> = <<Rows<B> as Grid>::Boxes as Regions>::Check<Aim, AsBoxes>;

/// The first thing wrong with the board `B`: its shape, or else one of its 27 regions.
pub(super) type CheckBoard<B, Aim> =
    first![Flaw<B>, CheckRows<B, Aim>, CheckColumns<B, Aim>, CheckBoxes<B, Aim>];
