//! Lesson 11: digits as types.

use static_assertions::assert_type_eq_all;
use typenum::{Eq, False, Sum, True, U1, U2, U3, U4, U5, U6, U7, U8, U9, U17, U45};

/// The row 2 8 7 | 5 6 9 | 3 1 4.
pub type TopRow = ((U2, U8, U7), (), ()); // TODO 1: Fill in the other two trios.

/// `A + B + C`
pub type Total<A, B, C> = (A, B, C); // TODO 2: Add them up. `Sum` takes two at a time.

/// `X + Y + Z == 45`
pub type AddsUp<X, Y, Z> = Total<X, Y, Z>; // TODO 3: Compare this with 45.

assert_type_eq_all!(Total<U2, U8, U7>, U17);
assert_type_eq_all!(AddsUp<Total<U2, U8, U7>, Total<U5, U6, U9>, Total<U3, U1, U4>>, True);
