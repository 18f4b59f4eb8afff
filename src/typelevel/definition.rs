//! The definition: ask one question of each row, then each column, then each box.
//!
//! This is the const engine's walk, with a [`Goal`] that is a type instead of an
//! enum. Below it are the TypeScript solution's types, under their own names.

use super::fault::{AsBoxes, AsColumns, AsRows};
use super::regions::{Check, Grid, Regions};
use super::shape::{CheckShape, ReadBoard, Rows};
use super::tally::{EveryDigit, Goal, NoRepeat};
use super::verdict::{Passed, Verdict, first};

pub(super) type CheckRows<B, G> = <Rows<B> as Regions>::Check<G, AsRows>;
pub(super) type CheckColumns<B, G> = <<Rows<B> as Grid>::Columns as Regions>::Check<G, AsColumns>;
pub(super) type CheckBoxes<B, G> = <<Rows<B> as Grid>::Boxes as Regions>::Check<G, AsBoxes>;

/// The first of the 27 regions of `B` that misses the goal.
pub(super) type CheckRegions<B, G> = first![CheckRows<B, G>, CheckColumns<B, G>, CheckBoxes<B, G>];

/// The first thing wrong with the board `B`: its shape, or else a region.
pub(super) type CheckBoard<B, G> = <B as Judge<G>>::Verdict;

/// A board, held to a goal. An alias would mention it four times, and rustc would check each.
pub trait Judge<G> {
    /// The first thing wrong.
    type Verdict: Verdict;
}

/// `check(b) = shape(b) or regions(b)`
impl<B: ReadBoard, G: Goal> Judge<G> for B {
    type Verdict = first![CheckShape<B>, CheckRegions<B, G>];
}

/// `True` if the three trios `R` hold every digit, and otherwise `False`.
///
/// `R` has the shape of a row. Any other type is a compile error.
///
/// ```
/// use const_sudoku::typelevel::*;
/// use static_assertions::assert_type_eq_all;
///
/// assert_type_eq_all!(HasAllDigits<((U1, U2, U3), (U4, U5, U6), (U7, U9, U8))>, True);
/// assert_type_eq_all!(HasAllDigits<((U1, U2, U3), (U4, U5, U6), (U8, U9, U4))>, False);
/// ```
pub type HasAllDigits<R> = Passed<Check<R, EveryDigit>>;

/// `True` if each row of `B` holds every digit, and otherwise `False`.
///
/// ```
/// use const_sudoku::typelevel::*;
/// use static_assertions::assert_type_eq_all;
///
/// type R = ((U1, U2, U3), (U4, U5, U6), (U7, U8, U9));
/// assert_type_eq_all!(RowsValid<(R, R, R, R, R, R, R, R, R)>, True);
/// ```
pub type RowsValid<B> = Passed<CheckRows<B, EveryDigit>>;

/// `True` if each column of `B` holds every digit, and otherwise `False`.
///
/// ```
/// use const_sudoku::typelevel::*;
/// use static_assertions::assert_type_eq_all;
///
/// type All<D> = ((D, D, D), (D, D, D), (D, D, D));
/// type B = (All<U1>, All<U2>, All<U3>, All<U4>, All<U5>, All<U6>, All<U7>, All<U8>, All<U9>);
/// assert_type_eq_all!(ColumnsValid<B>, True);
/// assert_type_eq_all!(RowsValid<B>, False);
/// ```
pub type ColumnsValid<B> = Passed<CheckColumns<B, EveryDigit>>;

/// The rows of `B` in three groups of three. Each group, a *band*, holds three boxes.
///
/// Any part of `B` that has the wrong shape, or is above `U9`, comes out as blanks.
///
/// ```
/// use const_sudoku::typelevel::*;
/// use static_assertions::assert_type_eq_all;
///
/// type A = ((U1, U2, U3), (U4, U5, U6), (U7, U8, U9));
/// type B = ((U4, U5, U6), (U7, U8, U9), (U1, U2, U3));
/// assert_type_eq_all!(Bands<(A, A, A, A, B, B, B, B, A)>, ((A, A, A), (A, B, B), (B, B, A)));
/// ```
pub type Bands<B> = <Rows<B> as Grid>::Bands;

/// `True` if each box of `B` holds every digit, and otherwise `False`.
///
/// ```
/// use const_sudoku::typelevel::*;
/// use static_assertions::assert_type_eq_all;
///
/// type Thrice<T> = (T, T, T);
/// type A = Thrice<(U1, U2, U3)>;
/// type B = Thrice<(U4, U5, U6)>;
/// type C = Thrice<(U7, U8, U9)>;
/// assert_type_eq_all!(BoxesValid<(A, B, C, A, B, C, A, B, C)>, True);
/// assert_type_eq_all!(BoxesValid<(A, A, A, B, B, B, C, C, C)>, False);
/// ```
pub type BoxesValid<B> = Passed<CheckBoxes<B, EveryDigit>>;

/// `True` if every row, column and box of `B` holds every digit, and otherwise `False`.
///
/// A tuple of the wrong length or a cell above `U9` also gives `False`. To learn what is wrong,
/// use [`assert_type_solved!`](crate::assert_type_solved).
///
/// ```
/// use const_sudoku::type_board;
/// use const_sudoku::typelevel::*;
/// use static_assertions::assert_type_eq_all;
///
/// type Shifted = type_board![
///     [1, 2, 3, 4, 5, 6, 7, 8, 9],
///     [2, 3, 4, 5, 6, 7, 8, 9, 1],
///     [3, 4, 5, 6, 7, 8, 9, 1, 2],
///     [4, 5, 6, 7, 8, 9, 1, 2, 3],
///     [5, 6, 7, 8, 9, 1, 2, 3, 4],
///     [6, 7, 8, 9, 1, 2, 3, 4, 5],
///     [7, 8, 9, 1, 2, 3, 4, 5, 6],
///     [8, 9, 1, 2, 3, 4, 5, 6, 7],
///     [9, 1, 2, 3, 4, 5, 6, 7, 8],
/// ];
/// assert_type_eq_all!(True, RowsValid<Shifted>, ColumnsValid<Shifted>);
/// assert_type_eq_all!(False, BoxesValid<Shifted>, SudokuSolved<Shifted>);
/// ```
pub type SudokuSolved<B> = Passed<CheckBoard<B, EveryDigit>>;

/// `True` if no row, column or box of `B` holds a digit twice, and otherwise `False`.
///
/// A tuple of the wrong length or a cell above `U9` also gives `False`. To learn what is wrong,
/// use [`assert_type_valid!`](crate::assert_type_valid).
///
/// ```
/// use const_sudoku::typelevel::*;
/// use static_assertions::assert_type_eq_all;
///
/// type R = ((U1, U0, U0), (U0, U5, U0), (U0, U0, U9));
/// type O = ((U0, U0, U0), (U0, U0, U0), (U0, U0, U0));
/// assert_type_eq_all!(SudokuValid<(R, O, O, O, O, O, O, O, O)>, True);
/// assert_type_eq_all!(SudokuValid<(R, O, O, O, O, O, O, O, R)>, False);
/// ```
pub type SudokuValid<B> = Passed<CheckBoard<B, NoRepeat>>;
