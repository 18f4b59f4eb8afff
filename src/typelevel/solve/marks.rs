//! From digits to pencil marks, and back once each cell has one mark left.

use typenum::{U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

use super::tree::Tree;
use crate::typelevel::tally::{Never, Once};

/// A cell, or threes within threes of cells.
pub trait ToMarks {
    /// The same, with nine marks in place of each cell.
    type Marks: Tree;
}

/// The marks of one digit, or threes within threes of those. A sweep that leaves a cell any mark
/// writes out all nine, so no lone `Never` stands for three.
pub trait ToDigits {
    /// The same, with a digit in place of its marks.
    type Digits;
}

/// `marks(a, b, c) = (marks(a), marks(b), marks(c))`
impl<A: ToMarks, B: ToMarks, C: ToMarks> ToMarks for (A, B, C) {
    type Marks = (A::Marks, B::Marks, C::Marks);
}

/// `digits(a, b, c) = (digits(a), digits(b), digits(c))`
impl<A: ToDigits, B: ToDigits, C: ToDigits> ToDigits for (A, B, C) {
    type Digits = (A::Digits, B::Digits, C::Digits);
}

type All = (Once, Once, Once);
type Left = (Once, Never, Never);
type Mid = (Never, Once, Never);
type Right = (Never, Never, Once);
type Clear = (Never, Never, Never);

/// `marks(blank) = every mark`
impl ToMarks for U0 {
    type Marks = (All, All, All);
}

macro_rules! digits {
    ($($digit:ty => $marks:ty,)+) => {$(
        /// `marks(d) = the mark of d alone`
        impl ToMarks for $digit {
            type Marks = $marks;
        }

        /// `digits(marks(d)) = d`
        impl ToDigits for $marks {
            type Digits = $digit;
        }
    )+};
}

digits! {
    U1 => (Left, Clear, Clear), U2 => (Mid, Clear, Clear), U3 => (Right, Clear, Clear),
    U4 => (Clear, Left, Clear), U5 => (Clear, Mid, Clear), U6 => (Clear, Right, Clear),
    U7 => (Clear, Clear, Left), U8 => (Clear, Clear, Mid), U9 => (Clear, Clear, Right),
}
