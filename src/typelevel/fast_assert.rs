//! The fast path: the definition's answer as a bound, which holds or fails and cannot say why.
//!
//! rustc works out an associated type afresh in each item and each pass, but remembers for the
//! whole crate whether a bound holds. So this compares the cells of a region in pairs. A region
//! has 36 pairs, but only 100 different pairs exist, and after the first few regions each is a
//! look-up. Nine digits that differ in pairs are all the digits.
//!
//! For the same reason it finds columns and boxes by pattern, with no associated type. A type of
//! the wrong shape matches no pattern, and fails.

use typenum::{False, IsEqual, U0, UInt};

use super::tally::{Cell, EveryDigit, NoRepeat};

/// A board whose 27 regions meet the goal.
pub trait Meets<G> {}

/// `solved(b) = valid(b) and full(b)`
impl<B: Meets<NoRepeat> + Full> Meets<EveryDigit> for B {}

/// `valid(b) = each row, box and stack is distinct`, where `A1` is the first trio of row `A`
#[rustfmt::skip]
impl<
    A1, A2, A3, B1, B2, B3, C1, C2, C3,
    D1, D2, D3, E1, E2, E3, F1, F2, F3,
    G1, G2, G3, H1, H2, H3, I1, I2, I3,
> Meets<NoRepeat> for (
    (A1, A2, A3), (B1, B2, B3), (C1, C2, C3),
    (D1, D2, D3), (E1, E2, E3), (F1, F2, F3),
    (G1, G2, G3), (H1, H2, H3), (I1, I2, I3),
)
where
    // Rows.
    (A1, A2, A3): Distinct, (B1, B2, B3): Distinct, (C1, C2, C3): Distinct,
    (D1, D2, D3): Distinct, (E1, E2, E3): Distinct, (F1, F2, F3): Distinct,
    (G1, G2, G3): Distinct, (H1, H2, H3): Distinct, (I1, I2, I3): Distinct,
    // Boxes.
    (A1, B1, C1): Distinct, (A2, B2, C2): Distinct, (A3, B3, C3): Distinct,
    (D1, E1, F1): Distinct, (D2, E2, F2): Distinct, (D3, E3, F3): Distinct,
    (G1, H1, I1): Distinct, (G2, H2, I2): Distinct, (G3, H3, I3): Distinct,
    // Stacks.
    (A1, B1, C1, D1, E1, F1, G1, H1, I1): DistinctColumns,
    (A2, B2, C2, D2, E2, F2, G2, H2, I2): DistinctColumns,
    (A3, B3, C3, D3, E3, F3, G3, H3, I3): DistinctColumns,
{
}

/// A stack of nine trios with no digit twice in any of its three columns.
pub trait DistinctColumns {}

/// `distinct(stack) = each column is distinct`, where `A1` is the first cell of trio `A`
#[rustfmt::skip]
impl<
    A1, A2, A3, B1, B2, B3, C1, C2, C3,
    D1, D2, D3, E1, E2, E3, F1, F2, F3,
    G1, G2, G3, H1, H2, H3, I1, I2, I3,
> DistinctColumns for (
    (A1, A2, A3), (B1, B2, B3), (C1, C2, C3),
    (D1, D2, D3), (E1, E2, E3), (F1, F2, F3),
    (G1, G2, G3), (H1, H2, H3), (I1, I2, I3),
)
where
    ((A1, B1, C1), (D1, E1, F1), (G1, H1, I1)): Distinct,
    ((A2, B2, C2), (D2, E2, F2), (G2, H2, I2)): Distinct,
    ((A3, B3, C3), (D3, E3, F3), (G3, H3, I3)): Distinct,
{
}

/// A region with no digit twice.
pub trait Distinct {}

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
impl<Other: Cell> Fits<Other> for U0 {}

/// `fits(digit, other) = digit != other`
impl<N, Bit, Other: Cell> Fits<Other> for UInt<N, Bit> where
    Self: Cell + IsEqual<Other, Output = False>
{
}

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

#[cfg(test)]
mod tests {
    use static_assertions::{assert_impl_all, assert_not_impl_any, assert_type_eq_all};
    use typenum::{False, True};

    use super::{EveryDigit, Meets, NoRepeat};
    use crate::typelevel::definition::{SudokuSolved, SudokuValid};

    /// An assertion falls back on the definition, so only a direct question shows that this says yes.
    #[test]
    fn the_fast_path_accepts_what_the_definition_does() {
        const KEY: crate::Board = crate::board!(
            "287569314165743892943821657354187926792356148618492735436975281821634579579218463"
        );
        const PUZZLE: crate::Board = crate::board!(
            "2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6."
        );
        type Key = crate::lift!(KEY);
        type Puzzle = crate::lift!(PUZZLE);
        type Fives = crate::lift!([[5; 9]; 9]);

        assert_type_eq_all!(True, SudokuSolved<Key>, SudokuValid<Key>, SudokuValid<Puzzle>);
        assert_impl_all!(Key: Meets<EveryDigit>, Meets<NoRepeat>);
        assert_impl_all!(Puzzle: Meets<NoRepeat>);

        assert_type_eq_all!(False, SudokuSolved<Puzzle>, SudokuSolved<Fives>, SudokuValid<Fives>);
        assert_not_impl_any!(Puzzle: Meets<EveryDigit>);
        assert_not_impl_any!(Fives: Meets<EveryDigit>, Meets<NoRepeat>);
    }
}
