//! Counts digits, as Rust has no union types to collect them in.
//!
//! A tally has a count for each digit. It serves either [`Goal`]: a region has every digit if no
//! count is [`Never`], and has no repeat if no count is [`Many`]. The counts stand in three trios,
//! as a row's cells do, since rustc works out each step of a small tuple only once.

use typenum::{U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

use super::fault::{Missing, Repeated};
use super::verdict::{Fail, Pass, Verdict, first};

/// A digit has not been seen.
#[derive(Debug)]
pub struct Never;

/// A digit has been seen once.
#[derive(Debug)]
pub struct Once;

/// A digit has been seen twice or more.
#[derive(Debug)]
pub struct Many;

/// How often a digit has been seen.
pub trait Count {
    /// The count after seeing it again.
    type Next: Count;
    /// The fault `F` if this is [`Never`].
    type IfNever<F>: Verdict;
    /// The fault `F` if this is [`Many`].
    type IfMany<F>: Verdict;
}

/// `Never + 1 = Once`
impl Count for Never {
    type Next = Once;
    type IfNever<F> = Fail<F>;
    type IfMany<F> = Pass;
}

/// `Once + 1 = Many`
impl Count for Once {
    type Next = Many;
    type IfNever<F> = Pass;
    type IfMany<F> = Pass;
}

/// `Many + 1 = Many`
impl Count for Many {
    type Next = Many;
    type IfNever<F> = Pass;
    type IfMany<F> = Fail<F>;
}

/// The counts of three digits, `X`, `Y` and `Z`.
pub trait Counts {
    /// The lowest of them that was never seen.
    type FirstMissing<const X: usize, const Y: usize, const Z: usize>: Verdict;
    /// The lowest of them that was seen more than once.
    type FirstRepeated<const X: usize, const Y: usize, const Z: usize>: Verdict;

    /// These counts with one more `X`.
    type WithX: Counts;
    /// These counts with one more `Y`.
    type WithY: Counts;
    /// These counts with one more `Z`.
    type WithZ: Counts;
}

/// `with_x(a, b, c) = (a + 1, b, c)`, and likewise for `y` and `z`
impl<A: Count, B: Count, C: Count> Counts for (A, B, C) {
    type FirstMissing<const X: usize, const Y: usize, const Z: usize> =
        first![A::IfNever<Missing<X>>, B::IfNever<Missing<Y>>, C::IfNever<Missing<Z>>];
    type FirstRepeated<const X: usize, const Y: usize, const Z: usize> =
        first![A::IfMany<Repeated<X>>, B::IfMany<Repeated<Y>>, C::IfMany<Repeated<Z>>];

    type WithX = (A::Next, B, C);
    type WithY = (A, B::Next, C);
    type WithZ = (A, B, C::Next);
}

/// A count for each digit.
pub trait Tally {
    /// The lowest digit that was never seen.
    type FirstMissing: Verdict;
    /// The lowest digit that was seen more than once.
    type FirstRepeated: Verdict;

    /// This tally with one more 1.
    type With1: Tally;
    /// This tally with one more 2.
    type With2: Tally;
    /// This tally with one more 3.
    type With3: Tally;
    /// This tally with one more 4.
    type With4: Tally;
    /// This tally with one more 5.
    type With5: Tally;
    /// This tally with one more 6.
    type With6: Tally;
    /// This tally with one more 7.
    type With7: Tally;
    /// This tally with one more 8.
    type With8: Tally;
    /// This tally with one more 9.
    type With9: Tally;
}

/// The tally of no cells.
pub(super) type Empty = ((Never, Never, Never), (Never, Never, Never), (Never, Never, Never));

/// `with(d)[k] = tally[k] + 1` if `k = d`, and `tally[k]` otherwise
impl<A: Counts, B: Counts, C: Counts> Tally for (A, B, C) {
    type FirstMissing =
        first![A::FirstMissing<1, 2, 3>, B::FirstMissing<4, 5, 6>, C::FirstMissing<7, 8, 9>];
    type FirstRepeated =
        first![A::FirstRepeated<1, 2, 3>, B::FirstRepeated<4, 5, 6>, C::FirstRepeated<7, 8, 9>];

    type With1 = (A::WithX, B, C);
    type With2 = (A::WithY, B, C);
    type With3 = (A::WithZ, B, C);
    type With4 = (A, B::WithX, C);
    type With5 = (A, B::WithY, C);
    type With6 = (A, B::WithZ, C);
    type With7 = (A, B, C::WithX);
    type With8 = (A, B, C::WithY);
    type With9 = (A, B, C::WithZ);
}

/// A digit or a blank.
pub trait Cell {
    /// What an array holds for this cell.
    const VALUE: u8;
    /// The tally `T` after seeing this cell.
    type AddTo<T: Tally>: Tally;
}

/// `tally + blank = tally`
impl Cell for U0 {
    const VALUE: u8 = 0;
    type AddTo<T: Tally> = T;
}

macro_rules! digits {
    ($($digit:ident => $with:ident),+ $(,)?) => {$(
        /// `tally + d = tally.with(d)`
        impl Cell for $digit {
            const VALUE: u8 = <$digit as typenum::Unsigned>::U8;
            type AddTo<T: Tally> = T::$with;
        }
    )+};
}

digits! {
    U1 => With1, U2 => With2, U3 => With3,
    U4 => With4, U5 => With5, U6 => With6,
    U7 => With7, U8 => With8, U9 => With9,
}

/// What is asked of each region.
pub trait Goal {
    /// What is wrong with a region that has the tally `T`.
    type Check<T: Tally>: Verdict;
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
