//! Lesson 13: a set that is a type.

use static_assertions::assert_type_eq_all;
use typenum::{False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

pub type Empty = (); // TODO 1: Three trios of flags.

pub trait Replace<Index, New> {
    type Output;
}

/// A tuple of three, with `New` as its part `Index`.
pub type Put<Three, Index, New> = <Three as Replace<Index, New>>::Output;

// TODO 2: Implement `Replace` for `(A, B, C)`, at `U0`, `U1` and `U2`.

/// `Set`, with flag `J` of trio `I` made `True`.
// TODO 3: Use `At` once and `Put` twice.
pub type Flagged<Set, I, J> = (Set, I, J);

// TODO 4: Implement `AddTo` for `U0`.

assert_type_eq_all!(Put<(U2, U8, U7), U1, U5>, (U2, U5, U7));
assert_type_eq_all!(At<Flagged<Empty, U2, U0>, U2>, (True, False, False));
assert_type_eq_all!(
    With<With<Empty, U2>, U7>,
    ((False, True, False), (False, False, False), (True, False, False))
);

// ---- Given. Nothing below needs to change. ----

pub trait AddTo<Set> {
    type Output;
}

/// `Set`, with `Cells` added.
pub type With<Set, Cells> = <Cells as AddTo<Set>>::Output;

/// One impl for each digit, from the trio and the place of its flag.
macro_rules! add_to {
    ($($digit:ident at $i:ident $j:ident),+) => {$(
        impl<A, B, C, D, E, F, G, H, I>
            AddTo<((A, B, C), (D, E, F), (G, H, I))> for $digit
        {
            type Output =
                Flagged<((A, B, C), (D, E, F), (G, H, I)), $i, $j>;
        }
    )+};
}
add_to!(U1 at U0 U0, U2 at U0 U1, U3 at U0 U2);
add_to!(U4 at U1 U0, U5 at U1 U1, U6 at U1 U2);
add_to!(U7 at U2 U0, U8 at U2 U1, U9 at U2 U2);

pub trait Nth<Index> {
    type Output;
}

/// Part `Index` of a tuple of three.
pub type At<Three, Index> = <Three as Nth<Index>>::Output;

impl<A, B, C> Nth<U0> for (A, B, C) {
    type Output = A;
}

impl<A, B, C> Nth<U1> for (A, B, C) {
    type Output = B;
}

impl<A, B, C> Nth<U2> for (A, B, C) {
    type Output = C;
}
