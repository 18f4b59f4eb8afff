//! Reads what the user wrote, which may not have the shape of a board.
//!
//! With no impl for a short trio, rustc would report the missing impl and print all 81 cells. So
//! the likely mistakes have impls too. Reading a part gives two things: a verdict, which says what
//! is wrong and where, and a well-formed part, with blanks in place of whatever was wrong.

use typenum::{B1, U0, U1, U2, UInt};

use super::fault::{AboveNine, AsColumns, AsRows, BoardLength, RowLength, TrioLength};
use super::regions::{Grid, Region, Trio};
use super::tally::Cell;
use super::verdict::{Fail, In, Pass, Verdict, first};

/// A typenum number.
#[diagnostic::on_unimplemented(
    message = "not a board: `{Self}` is not a cell",
    label = "a cell of this board has the wrong type",
    note = "a cell is one of `U1` to `U9`, or `U0` for a blank"
)]
pub trait ReadCell {
    /// The cell, or a blank.
    type Cell: Cell;
    /// What is wrong with it.
    type Verdict: Verdict;
}

/// A tuple that stands where a trio should.
#[diagnostic::on_unimplemented(
    message = "not a board: `{Self}` is not a trio",
    label = "a trio of this board has the wrong type",
    note = "a trio is a tuple of three cells, such as `(U1, U2, U3)`"
)]
pub trait ReadTrio {
    /// The trio, with blanks for what is wrong.
    type Trio: Trio;
    /// What is wrong with it, given its three columns.
    type Check<const X: usize, const Y: usize, const Z: usize>: Verdict;
}

/// A tuple that stands where a row should.
#[diagnostic::on_unimplemented(
    message = "not a board: `{Self}` is not a row",
    label = "a row of this board has the wrong type",
    note = "a row is a tuple of three trios, such as `((U1, U2, U3), (U4, U5, U6), (U7, U8, U9))`"
)]
pub trait ReadRow {
    /// The row, with blanks for what is wrong.
    type Row: Region;
    /// What is wrong with it.
    type Verdict: Verdict;
}

/// A type that can be asked whether it is a board: a tuple, right or wrong, or an illegal move.
///
/// It is all that [`SudokuSolved`](super::SudokuSolved) and its kin need of a type parameter. The
/// other bounds imply it. No other crate can implement it.
///
/// ```
/// use const_sudoku::typelevel::*;
///
/// const fn is_valid<B: ReadBoard>() -> bool {
///     SudokuValid::<B>::BOOL
/// }
///
/// type R = ((U1, U2, U3), (U4, U5, U6), (U7, U8, U9));
/// assert!(!is_valid::<(R, R)>());
/// ```
#[diagnostic::on_unimplemented(
    message = "not a board: `{Self}` is not a tuple of nine rows",
    label = "not a board",
    note = "`type_board!` writes a board from digits, and `lift!` from a const array"
)]
pub trait ReadBoard {
    #[doc(hidden)]
    const SEAL: Seal;
    /// The nine rows, with blanks for what is wrong.
    #[doc(hidden)]
    type WellFormedRows: Grid;
    /// The first thing wrong with the shape.
    #[doc(hidden)]
    type ShapeVerdict: Verdict;
}

/// A type that other crates cannot name, so they cannot implement a trait that mentions it.
#[derive(Debug)]
pub struct Seal;

pub(super) type Rows<B> = <B as ReadBoard>::WellFormedRows;
pub(super) type CheckShape<B> = <B as ReadBoard>::ShapeVerdict;

/// `read(cell) = cell`, from `U0` to `U9`
#[diagnostic::do_not_recommend]
impl<C: Cell> ReadCell for C {
    type Cell = C;
    type Verdict = Pass;
}

/// `read(a, b, c) = (read(a), read(b), read(c))`
impl<A: ReadCell, B: ReadCell, C: ReadCell> ReadTrio for (A, B, C) {
    type Trio = (A::Cell, B::Cell, C::Cell);
    type Check<const X: usize, const Y: usize, const Z: usize> = first![
        In<AsColumns, X, A::Verdict>,
        In<AsColumns, Y, B::Verdict>,
        In<AsColumns, Z, C::Verdict>,
    ];
}

/// `read(a, b, c) = (read(a), read(b), read(c))`
impl<A: ReadTrio, B: ReadTrio, C: ReadTrio> ReadRow for (A, B, C) {
    type Row = (A::Trio, B::Trio, C::Trio);
    type Verdict = first![A::Check<1, 2, 3>, B::Check<4, 5, 6>, C::Check<7, 8, 9>];
}

/// `read(a, b, .., i) = (read(a), read(b), .., read(i))`
#[rustfmt::skip]
impl<A, B, C, D, E, F, G, H, I> ReadBoard for (A, B, C, D, E, F, G, H, I)
where
    A: ReadRow, B: ReadRow, C: ReadRow,
    D: ReadRow, E: ReadRow, F: ReadRow,
    G: ReadRow, H: ReadRow, I: ReadRow,
{
    const SEAL: Seal = Seal;
    type WellFormedRows = (A::Row, B::Row, C::Row, D::Row, E::Row, F::Row, G::Row, H::Row, I::Row);
    type ShapeVerdict = first![
        In<AsRows, 1, A::Verdict>, In<AsRows, 2, B::Verdict>, In<AsRows, 3, C::Verdict>,
        In<AsRows, 4, D::Verdict>, In<AsRows, 5, E::Verdict>, In<AsRows, 6, F::Verdict>,
        In<AsRows, 7, G::Verdict>, In<AsRows, 8, H::Verdict>, In<AsRows, 9, I::Verdict>,
    ];
}

// The mistakes.

type BlankTrio = (U0, U0, U0);
type BlankRow = (BlankTrio, BlankTrio, BlankTrio);
type Nine<R> = (R, R, R, R, R, R, R, R, R);

macro_rules! above_nine {
    ($(<$($any:ident),+> $number:ty;)+) => {$(
        /// `read(n) = blank`, with a fault, for `n > 9`
        #[diagnostic::do_not_recommend]
        impl<$($any),+> ReadCell for $number {
            type Cell = U0;
            type Verdict = Fail<AboveNine>;
        }
    )+};
}

// typenum counts in binary: `UInt<N, Bit>` is `2 * N + Bit`. Three patterns cover 10 and up.
above_nine! {
    <A> UInt<UInt<U2, B1>, A>; // 101a
    <A, B> UInt<UInt<UInt<U1, B1>, A>, B>; // 11ab
    <N, A, B, C, D, E> UInt<UInt<UInt<UInt<UInt<N, A>, B>, C>, D>, E>; // five bits or more
}

macro_rules! not_three {
    ($($length:literal: ($($part:ident)*))+) => {$(
        /// `read(tuple) = blanks`, with a fault, unless it has three cells
        #[diagnostic::do_not_recommend]
        impl<$($part),*> ReadTrio for ($($part,)*) {
            type Trio = BlankTrio;
            type Check<const X: usize, const Y: usize, const Z: usize> =
                In<AsColumns, X, Fail<TrioLength<$length>>>;
        }

        /// `read(tuple) = blanks`, with a fault, unless it has three trios
        #[diagnostic::do_not_recommend]
        impl<$($part),*> ReadRow for ($($part,)*) {
            type Row = BlankRow;
            type Verdict = Fail<RowLength<$length>>;
        }
    )+};
}

not_three! {
    0: () 1: (A) 2: (A B) 4: (A B C D) 5: (A B C D E) 6: (A B C D E F)
    7: (A B C D E F G) 8: (A B C D E F G H) 9: (A B C D E F G H I)
}

macro_rules! not_nine {
    ($($length:literal: ($($part:ident)*))+) => {$(
        /// `read(tuple) = blanks`, with a fault, unless it has nine rows
        #[diagnostic::do_not_recommend]
        impl<$($part),*> ReadBoard for ($($part,)*) {
            const SEAL: Seal = Seal;
            type WellFormedRows = Nine<BlankRow>;
            type ShapeVerdict = Fail<BoardLength<$length>>;
        }
    )+};
}

not_nine! {
    0: () 1: (A) 2: (A B) 3: (A B C) 4: (A B C D) 5: (A B C D E) 6: (A B C D E F)
    7: (A B C D E F G) 8: (A B C D E F G H) 10: (A B C D E F G H I J)
    11: (A B C D E F G H I J K) 12: (A B C D E F G H I J K L)
}

/// `read(Fail(fault)) = blanks`, with that fault: an illegal move leaves no board
#[diagnostic::do_not_recommend]
impl<F> ReadBoard for Fail<F> {
    const SEAL: Seal = Seal;
    type WellFormedRows = Nine<BlankRow>;
    type ShapeVerdict = Self;
}
