//! Lesson 13: a set that is a type.

use static_assertions::assert_type_eq_all;
use typenum::{False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

pub type Empty = (); // TODO 1: Three trios of flags.

pub trait AddTo<Set> {
    type Output;
}

/// `Set`, with `Cells` added.
pub type With<Set, Cells> = <Cells as AddTo<Set>>::Output;

impl<A, B, C, Mid, High> AddTo<((A, B, C), Mid, High)> for U1 {
    type Output = ((True, B, C), Mid, High);
}
impl<A, B, C, Mid, High> AddTo<((A, B, C), Mid, High)> for U2 {
    type Output = ((A, True, C), Mid, High);
}
impl<A, B, C, Mid, High> AddTo<((A, B, C), Mid, High)> for U3 {
    type Output = ((A, B, True), Mid, High);
}
impl<Low, A, B, C, High> AddTo<(Low, (A, B, C), High)> for U4 {
    type Output = (Low, (True, B, C), High);
}
impl<Low, A, B, C, High> AddTo<(Low, (A, B, C), High)> for U5 {
    type Output = (Low, (A, True, C), High);
}
impl<Low, A, B, C, High> AddTo<(Low, (A, B, C), High)> for U6 {
    type Output = (Low, (A, B, True), High);
}

// TODO 2: Add the impls for `U7`, `U8` and `U9`.

// TODO 3: Add the impl for `U0`.

assert_type_eq_all!(
    With<With<Empty, U2>, U7>,
    ((False, True, False), (False, False, False), (True, False, False))
);
