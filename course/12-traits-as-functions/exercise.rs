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

// TODO 1: Add the impls for `U1` and `U2`.

pub trait ToBands {
    type Output;
}

/// The nine rows of a board, as three bands of three.
pub type Bands<Board> = <Board as ToBands>::Output;

// TODO 2: Implement `ToBands` for a tuple of nine.

/// Part `Index` of each of three tuples.
// TODO 3: Make this a tuple of three parts.
pub type Pick<Three, Index> = At<Three, Index>;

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
