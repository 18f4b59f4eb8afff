//! The fast path: the walk's answer as a bound, which holds or fails and cannot say why.
//!
//! rustc works out an associated type afresh in each item and each pass, but remembers for the
//! whole crate whether a bound holds. So this compares the cells of a region in pairs. A region
//! has 36 pairs, but only 100 different pairs exist, and after the first few regions each is a
//! look-up. Nine digits that differ in pairs are all the digits.

use typenum::{False, IsEqual, U0, UInt};

use super::regions::Grid;
use super::walk::{EveryDigit, NoRepeat};

/// A board whose 27 regions meet the goal.
pub trait Passes<Aim> {}

/// `solved(b) = valid(b) and full(b)`
impl<B: Passes<NoRepeat> + Full> Passes<EveryDigit> for B {}

/// `valid(b) = distinct(rows) and distinct(columns) and distinct(boxes)`
impl<B: Grid<Columns: Distinct, Boxes: Distinct> + Distinct> Passes<NoRepeat> for B {}

/// A region with no digit twice, or nine such regions.
pub trait Distinct {}

/// `distinct(a, b, .., i) = distinct(a) and distinct(b) and .. and distinct(i)`
#[rustfmt::skip]
impl<A, B, C, D, E, F, G, H, I> Distinct for (A, B, C, D, E, F, G, H, I)
where
    A: Distinct, B: Distinct, C: Distinct,
    D: Distinct, E: Distinct, F: Distinct,
    G: Distinct, H: Distinct, I: Distinct,
{
}

/// `distinct(region) = each cell fits with each later cell`
impl<A, B, C, D, E, F, G, H, I> Distinct for ((A, B, C), (D, E, F), (G, H, I))
where
    A: Fits<B> + Fits<C> + Fits<D> + Fits<E> + Fits<F> + Fits<G> + Fits<H> + Fits<I>,
    B: Fits<C> + Fits<D> + Fits<E> + Fits<F> + Fits<G> + Fits<H> + Fits<I>,
    C: Fits<D> + Fits<E> + Fits<F> + Fits<G> + Fits<H> + Fits<I>,
    D: Fits<E> + Fits<F> + Fits<G> + Fits<H> + Fits<I>,
    E: Fits<F> + Fits<G> + Fits<H> + Fits<I>,
    F: Fits<G> + Fits<H> + Fits<I>,
    G: Fits<H> + Fits<I>,
    H: Fits<I>,
{
}

/// A cell that may share a region with the cell `Other`.
pub trait Fits<Other> {}

/// `fits(blank, other)`, always
impl<Other> Fits<Other> for U0 {}

/// `fits(digit, other) = digit != other`
impl<N, Bit, Other> Fits<Other> for UInt<N, Bit> where Self: IsEqual<Other, Output = False> {}

/// A cell, trio, row or board with no blank.
pub trait Full {}

/// `full(cell) = cell != 0`
impl<N, Bit> Full for UInt<N, Bit> {}

/// `full(a, b, c) = full(a) and full(b) and full(c)`
impl<A: Full, B: Full, C: Full> Full for (A, B, C) {}

/// `full(a, b, .., i) = full(a) and full(b) and .. and full(i)`
impl<A: Full, B: Full, C: Full, D: Full, E: Full, F: Full, G: Full, H: Full, I: Full> Full
    for (A, B, C, D, E, F, G, H, I)
{
}
