//! Lesson 12: traits as functions.

use static_assertions::assert_type_eq_all;
use typenum::{U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

pub trait Nth<Index> {
    type Output;
}

/// Part `Index` of a tuple of three.
pub type At<Three, Index> = <Three as Nth<Index>>::Output;

impl<A, B, C> Nth<U0> for (A, B, C) {
    type Output = A;
}

// The index is an argument like any other. `U3` has no arm, so an index
// out of range is a compile error with no effort from us.
impl<A, B, C> Nth<U1> for (A, B, C) {
    type Output = B;
}

impl<A, B, C> Nth<U2> for (A, B, C) {
    type Output = C;
}

pub trait ToBands {
    type Output;
}

/// The nine rows of a board, as three bands of three.
pub type Bands<Board> = <Board as ToBands>::Output;

// The pattern names nine parts and asks nothing of them, so they need no
// bounds.
impl<A, B, C, D, E, F, G, H, I> ToBands for (A, B, C, D, E, F, G, H, I) {
    type Output = ((A, B, C), (D, E, F), (G, H, I));
}

// The inner `At` chooses a tuple, and the outer one a part of it.
/// Part `Index` of each of three tuples.
pub type Pick<Three, Index> = (
    At<At<Three, U0>, Index>,
    At<At<Three, U1>, Index>,
    At<At<Three, U2>, Index>,
);

pub type TopBand = (
    ((U2, U8, U7), (U5, U6, U9), (U3, U1, U4)),
    ((U1, U6, U5), (U7, U4, U3), (U8, U9, U2)),
    ((U9, U4, U3), (U8, U2, U1), (U6, U5, U7)),
);

assert_type_eq_all!(At<(U2, U8, U7), U1>, U8);

// `Bands` does not look inside the rows, so numbers can stand in for
// them.
assert_type_eq_all!(
    At<Bands<(U1, U2, U3, U4, U5, U6, U7, U8, U9)>, U0>,
    (U1, U2, U3)
);

// Box 1: the first trio of each row of the band.
assert_type_eq_all!(
    Pick<TopBand, U0>,
    ((U2, U8, U7), (U1, U6, U5), (U9, U4, U3))
);
