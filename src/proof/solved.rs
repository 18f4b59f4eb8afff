//! A value that is its own proof of being solved.

use core::marker::PhantomData;

use static_assertions::{assert_eq_size, assert_impl_all, assert_not_impl_any};

use super::variant::{Classic, Variant, rules};
use crate::board::Board;
use crate::check::report::Report;
use crate::classic::{assert_solved, check_solved};
use crate::message::report::or_report;

/// A board that is solved under the rules of the [`Variant`] `V`.
///
/// Every way to make one runs the check, and it cannot be changed afterwards, so a function that
/// takes a `Solved` has nothing left to verify. It is the size of the array.
///
/// ```
/// use const_sudoku::Solved;
///
/// fn top_left(grid: &Solved<4>) -> u8 {
///     grid.board()[0][0] // from 1 to 4, for certain
/// }
///
/// const GRID: Solved<4> = Solved::new([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]);
/// assert_eq!(top_left(&GRID), 1);
/// assert_eq!(GRID.to_string().parse(), Ok(GRID));
/// ```
pub struct Solved<const N: usize = 9, V = Classic> {
    pub(crate) board: Board<N>,
    variant: PhantomData<fn(V) -> V>,
}

assert_eq_size!(Solved, Board);
assert_impl_all!(Solved<9, *const ()>: Copy, Eq, Send, Sync);
assert_not_impl_any!(Solved: Default, From<Board>, AsMut<Board>, core::ops::DerefMut);

// `new` is for the classic rules alone, so that `Solved::new(board)` needs no annotation.
impl<const N: usize> Solved<N> {
    /// Proves a board solved under the classic rules.
    ///
    /// # Panics
    ///
    /// As [`assert_solved`] does. In a `const` item that is a compile error.
    #[must_use]
    #[track_caller]
    pub const fn new(board: Board<N>) -> Self {
        assert_solved(&board);
        Self::proven(board)
    }

    /// Like [`new`](Self::new), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Solved;
    /// assert!(Solved::try_new([[1, 2, 3, 4]; 4]).is_err());
    /// ```
    #[track_caller]
    pub const fn try_new(board: Board<N>) -> Result<Self, Report<N>> {
        attempt!(check_solved(&board));
        Ok(Self::proven(board))
    }
}

impl<const N: usize, V: Variant<N>> Solved<N, V> {
    /// Proves a board solved under the rules of `V`, as [`Variant`] shows.
    ///
    /// # Panics
    ///
    /// If the board is not solved. In a `const` item that is a compile error.
    #[must_use]
    #[track_caller]
    pub const fn prove(board: Board<N>) -> Self {
        or_report(Self::try_prove(board))
    }

    /// Like [`prove`](Self::prove), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::{Classic, Solved};
    /// assert!(Solved::<4, Classic>::try_prove([[0; 4]; 4]).is_err());
    /// ```
    pub const fn try_prove(board: Board<N>) -> Result<Self, Report<N>> {
        attempt!(rules::<N, V>().check_solved(&board));
        Ok(Self::proven(board))
    }
}

impl<const N: usize, V> Solved<N, V> {
    /// The caller has checked the board.
    pub(crate) const fn proven(board: Board<N>) -> Self {
        Self { board, variant: PhantomData }
    }

    /// The board.
    #[must_use]
    pub const fn board(&self) -> &Board<N> {
        &self.board
    }
}
