//! Counts digits, as Rust has no union types to collect them in.
//!
//! A tally is a tuple of nine counts, one for each digit. It serves either [`Goal`]: a region has
//! every digit if no count is [`Never`], and has no repeat if no count is [`Many`].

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
pub(super) type Empty = (Never, Never, Never, Never, Never, Never, Never, Never, Never);

/// `with(d)[k] = tally[k] + 1` if `k = d`, and `tally[k]` otherwise
impl<A: Count, B: Count, C: Count, D: Count, E: Count, F: Count, G: Count, H: Count, I: Count> Tally
    for (A, B, C, D, E, F, G, H, I)
{
    type FirstMissing = first![
        A::IfNever<Missing<1>>,
        B::IfNever<Missing<2>>,
        C::IfNever<Missing<3>>,
        D::IfNever<Missing<4>>,
        E::IfNever<Missing<5>>,
        F::IfNever<Missing<6>>,
        G::IfNever<Missing<7>>,
        H::IfNever<Missing<8>>,
        I::IfNever<Missing<9>>,
    ];
    type FirstRepeated = first![
        A::IfMany<Repeated<1>>,
        B::IfMany<Repeated<2>>,
        C::IfMany<Repeated<3>>,
        D::IfMany<Repeated<4>>,
        E::IfMany<Repeated<5>>,
        F::IfMany<Repeated<6>>,
        G::IfMany<Repeated<7>>,
        H::IfMany<Repeated<8>>,
        I::IfMany<Repeated<9>>,
    ];

    type With1 = (A::Next, B, C, D, E, F, G, H, I);
    type With2 = (A, B::Next, C, D, E, F, G, H, I);
    type With3 = (A, B, C::Next, D, E, F, G, H, I);
    type With4 = (A, B, C, D::Next, E, F, G, H, I);
    type With5 = (A, B, C, D, E::Next, F, G, H, I);
    type With6 = (A, B, C, D, E, F::Next, G, H, I);
    type With7 = (A, B, C, D, E, F, G::Next, H, I);
    type With8 = (A, B, C, D, E, F, G, H::Next, I);
    type With9 = (A, B, C, D, E, F, G, H, I::Next);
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
