//! Lesson 14: recursion in place of a loop.

use std::ops::BitAnd;

use static_assertions::assert_type_eq_all;
use typenum::{And, False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

// TODO 1: `Output` makes two calls. Add a `where` clause with a bound for each.
impl<Set, A, B> AddTo<Set> for (A, B) {
    type Output = With<With<Set, A>, B>;
}

// TODO 2: Implement `AddTo<Set>` for `(A, B, C)`.

/// `True` if the region holds every digit.
pub type HasAllDigits<Region> = With<Empty, Region>; // TODO 3: This is a set. Is it full?

assert_type_eq_all!(HasAllDigits<((U2, U8, U7), (U5, U6, U9), (U3, U1, U4))>, True);

// ---- Given. Nothing below needs to change. ----

/// `True` if all three are.
pub type All<A, B, C> = And<And<A, B>, C>;

/// `True` if the set holds every digit.
pub type IsFull<Set> = <Set as AllTrue>::Output;

pub trait AllTrue {
    type Output;
}
impl AllTrue for True {
    type Output = True;
}
impl AllTrue for False {
    type Output = False;
}
impl<A: AllTrue, B: AllTrue, C: AllTrue> AllTrue for (A, B, C)
where
    A::Output: BitAnd<B::Output>,
    And<A::Output, B::Output>: BitAnd<C::Output>,
{
    type Output = All<A::Output, B::Output, C::Output>;
}

pub type Empty = ((False, False, False), (False, False, False), (False, False, False));

pub trait AddTo<Set> {
    type Output;
}

/// `Set`, with `Cells` added.
pub type With<Set, Cells> = <Cells as AddTo<Set>>::Output;

impl<Set> AddTo<Set> for U0 {
    type Output = Set;
}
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
impl<Low, Mid, A, B, C> AddTo<(Low, Mid, (A, B, C))> for U7 {
    type Output = (Low, Mid, (True, B, C));
}
impl<Low, Mid, A, B, C> AddTo<(Low, Mid, (A, B, C))> for U8 {
    type Output = (Low, Mid, (A, True, C));
}
impl<Low, Mid, A, B, C> AddTo<(Low, Mid, (A, B, C))> for U9 {
    type Output = (Low, Mid, (A, B, True));
}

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
