//! The digits that a cell can take: try all nine moves, and keep the legal ones.

use typenum::{U1, U2, U3, U4, U5, U6, U7, U8, U9};

use super::arguments::Argument;
use super::moves::Move;
use crate::digit_set::DigitSet;
use crate::typelevel::assert::Require;
use crate::typelevel::definition::CheckBoard;
use crate::typelevel::shape::{ReadBoard, Rows};
use crate::typelevel::tally::{Cell, NoRepeat};
use crate::typelevel::verdict::{Verdict, first};

/// The digits that may go in row `R` and column `C` of the board `B`, as a tuple in rising order.
///
/// A filled cell has none, `()`. [`Digits::SET`] reads the tuple as a constant.
///
/// ```
/// use const_sudoku::typelevel::game::*;
/// use static_assertions::assert_type_eq_all;
///
/// type Puzzle = const_sudoku::type_board![
///     [2, _, _, 5, _, _, _, 1, 4],
///     [_, 6, 5, 7, _, _, _, _, _],
///     [9, 4, _, _, _, 1, 6, _, _],
///     [_, _, _, _, 8, _, 9, 2, _],
///     [_, _, 2, _, _, _, _, _, _],
///     [_, _, _, 4, _, _, 7, _, _],
///     [_, _, _, _, _, _, 2, 8, 1],
///     [_, _, _, _, _, 4, _, _, _],
///     [_, 7, 9, 2, _, _, _, 6, _],
/// ];
/// assert_type_eq_all!(Candidates<Puzzle, R1, C2>, (U3, U8));
/// assert_type_eq_all!(Candidates<Place<Puzzle, R1, C7, U3>, R1, C2>, (U8,));
/// const _: () = assert!(Candidates::<Puzzle, R1, C2>::SET.contains(8));
/// ```
///
/// # Compile errors
///
/// `B` must be valid, `R` a row and `C` a column.
pub type Candidates<B, R, C> =
    <<B as Question<R, C>>::Verdict as Require>::Then<<B as Question<R, C>>::Answer>;

/// A board, asked about one cell.
#[diagnostic::on_unimplemented(
    message = "`Candidates` needs a known board, and `{Self}` is not one",
    note = "in generic code, pass `B::CELLS` to `const_sudoku::candidates`"
)]
pub trait Question<R, C> {
    /// What is wrong with the question.
    type Verdict;
    /// The cell's candidates.
    type Answer;
}

for_each_shape! {
    /// `candidates(b) = legal(1 to 9)`
    impl<R, C> Question<R, C>
    where
        Self: ReadBoard,
        R: Argument,
        C: Argument,
        OneToNine: Filter<Rows<Self>, R, C>,
    {
        type Verdict = first![CheckBoard<Self, NoRepeat>, R::AsRow, C::AsColumn];
        type Answer = <OneToNine as Filter<Rows<Self>, R, C>>::Legal;
    }
}

type OneToNine = (U1, (U2, (U3, (U4, (U5, (U6, (U7, (U8, (U9, ())))))))));

/// A list of digits to try: `()`, or a digit and the rest.
pub trait Filter<B, R, C> {
    /// Those that are legal moves, as a flat tuple.
    type Legal;
}

/// `legal([]) = ()`
impl<B, R, C> Filter<B, R, C> for () {
    type Legal = ();
}

/// `legal(d : rest) = d, if that move passes, and then legal(rest)`
impl<B: Move<R, C, D>, R, C, D, Rest: Filter<B, R, C, Legal: Digits>> Filter<B, R, C>
    for (D, Rest)
{
    type Legal = <Rest::Legal as Digits>::After<D, B::Verdict>;
}

/// A tuple of up to nine digits, as [`Candidates`] gives.
pub trait Digits {
    /// The digits, as the const engine's [`candidates`](crate::candidates) has them.
    const SET: DigitSet;
    /// These digits, with `D` in front if `V` passes.
    #[doc(hidden)]
    type After<D, V: Verdict>;
}

macro_rules! tuples {
    ($(($($digit:ident)*))+) => {$(
        /// `after(d, Pass, (a, b)) = (d, a, b)` and `after(d, Fail(_), (a, b)) = (a, b)`
        impl<$($digit: Cell),*> Digits for ($($digit,)*) {
            const SET: DigitSet = DigitSet::EMPTY$(.with($digit::VALUE))*;
            type After<First, V: Verdict> = V::IfPass<(First, $($digit,)*), Self>;
        }
    )+};
}

tuples! {
    () (A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E F) (A B C D E F G) (A B C D E F G H)
    (A B C D E F G H I)
}
