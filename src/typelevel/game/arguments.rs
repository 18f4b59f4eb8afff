//! The arguments of a move: a row, a column and a digit.
//!
//! With a trait for each of the three, `place::<C6, R4, U5>` would fail two bounds and get two
//! errors. So they share one trait, in which each has a verdict on itself in each position.

use typenum::{U0, UInt};

use super::lens::{Left, Mid, Right};
use crate::typelevel::fault::{Blank, Naming, NotAColumn, NotADigit, NotARow};
use crate::typelevel::shape::ReadCell;
use crate::typelevel::tally::Cell;
use crate::typelevel::verdict::{Fail, In, Pass, Verdict};

/// A row, a column or a number.
#[diagnostic::on_unimplemented(
    message = "not a move: `{Self}` is not a row, a column or a digit",
    label = "not part of a move",
    note = "a move is a row, a column and a digit, in that order: `R4, C6, U5`"
)]
pub trait Argument {
    /// What is wrong with this as a row.
    type AsRow: Verdict;
    /// What is wrong with this as a column.
    type AsColumn: Verdict;
    /// What is wrong with this as a digit.
    type AsDigit: Verdict;

    /// The step to a row's band or to a column's trio, and then `Rest`.
    type Outer<Rest>;
    /// The step from there to the row or the column, and then `Rest`.
    type Inner<Rest>;
    /// The verdict `V`, in the region that has the number of this row or column.
    type Label<Name: Naming, V: Verdict>: Verdict;
    /// What a digit writes in a cell.
    type Cell: Cell;
}

macro_rules! line {
    ($line:ident $number:literal $outer:ident $inner:ident: $as_row:ty, $as_column:ty) => {
        /// `path(n) = (n - 1) / 3, then (n - 1) % 3`
        #[diagnostic::do_not_recommend]
        impl Argument for $line {
            type AsRow = $as_row;
            type AsColumn = $as_column;
            type AsDigit = Fail<NotADigit>;

            type Outer<Rest> = $outer<Rest>;
            type Inner<Rest> = $inner<Rest>;
            type Label<Name: Naming, V: Verdict> = In<Name, $number, V>;
            type Cell = U0;
        }
    };
}

macro_rules! rows_and_columns {
    ($($number:literal: $row:ident $column:ident at $outer:ident $inner:ident;)+) => {$(
        #[doc = concat!("Row ", $number, ", from the top.")]
        #[derive(Debug)]
        pub struct $row;
        line!($row $number $outer $inner: Pass, Fail<NotAColumn>);

        #[doc = concat!("Column ", $number, ", from the left.")]
        #[derive(Debug)]
        pub struct $column;
        line!($column $number $outer $inner: Fail<NotARow>, Pass);
    )+};
}

rows_and_columns! {
    1: R1 C1 at Left Left;   2: R2 C2 at Left Mid;   3: R3 C3 at Left Right;
    4: R4 C4 at Mid Left;    5: R5 C5 at Mid Mid;    6: R6 C6 at Mid Right;
    7: R7 C7 at Right Left;  8: R8 C8 at Right Mid;  9: R9 C9 at Right Right;
}

macro_rules! numbers {
    ($(<$($any:ident),*> $number:ty: $as_digit:ty;)+) => {$(
        /// `path(number) = any path`, as a move that follows it has failed already
        #[diagnostic::do_not_recommend]
        impl<$($any),*> Argument for $number where Self: ReadCell {
            type AsRow = Fail<NotARow>;
            type AsColumn = Fail<NotAColumn>;
            type AsDigit = $as_digit;

            type Outer<Rest> = Left<Rest>;
            type Inner<Rest> = Left<Rest>;
            type Label<Name: Naming, V: Verdict> = V;
            type Cell = <Self as ReadCell>::Cell;
        }
    )+};
}

numbers! {
    <> U0: Fail<Blank>;
    <N, Bit> UInt<N, Bit>: <Self as ReadCell>::Verdict;
}
