//! A value that is its own proof of having one solution.

use core::marker::PhantomData;

use static_assertions::{assert_eq_size, assert_impl_all, assert_not_impl_any};

use super::solved::Solved;
use super::variant::{Classic, Variant, rules};
use crate::board::Board;
use crate::check::report::Report;
use crate::classic::classic;
use crate::logic::verdict::prove_unique;
use crate::message::report::or_report;
use crate::solve::budget::DEFAULT_BUDGET;

/// Givens that have exactly one solution under the rules of the [`Variant`] `V`, and that solution.
///
/// In a `const` or a `static` the solver runs while compiling, and only the two boards reach the
/// binary. [`puzzles!`](crate::puzzles) makes a whole pack.
///
/// ```
/// use const_sudoku::{Puzzle, board};
///
/// const LEVEL: Puzzle<4> = Puzzle::new(board!("1... ...2 ..4. .3..", size = 4));
/// assert_eq!((LEVEL.givens()[0], LEVEL.solution()[0]), ([1, 0, 0, 0], [1, 2, 3, 4]));
/// ```
pub struct Puzzle<const N: usize = 9, V = Classic> {
    givens: Board<N>,
    solution: Board<N>,
    variant: PhantomData<fn(V) -> V>,
}

assert_eq_size!(Puzzle, [Board; 2]);
assert_impl_all!(Puzzle<9, *const ()>: Copy, Eq, Send, Sync);
assert_not_impl_any!(Puzzle: Default, From<Board>);

impl<const N: usize> Puzzle<N> {
    /// Proves the givens unique under the classic rules.
    ///
    /// # Panics
    ///
    /// As [`assert_unique`](crate::assert_unique) does. In a `const` item that is a compile error.
    #[must_use]
    #[track_caller]
    pub const fn new(givens: Board<N>) -> Self {
        or_report(Self::try_new(givens))
    }

    /// Like [`new`](Self::new), but returns the error.
    ///
    /// ```
    /// use const_sudoku::{Fault, Puzzle};
    ///
    /// let report = Puzzle::try_new([[0; 4]; 4]).unwrap_err();
    /// assert!(matches!(report.fault(), Fault::Ambiguous { .. }));
    /// ```
    #[track_caller]
    pub const fn try_new(givens: Board<N>) -> Result<Self, Report<N>> {
        let solution = attempt!(prove_unique(classic(), &givens, DEFAULT_BUDGET));
        Ok(Self::proven(givens, solution))
    }
}

impl<const N: usize, V: Variant<N>> Puzzle<N, V> {
    /// Proves the givens unique under the rules of `V`.
    ///
    /// ```
    /// # use const_sudoku::{Puzzle, Rules, Variant};
    /// struct SudokuX;
    /// impl Variant<4> for SudokuX {
    ///     const RULES: Rules<4> = Rules::classic().with_diagonals();
    /// }
    /// const LEVEL: Puzzle<4, SudokuX> = Puzzle::prove([[1, 2, 3, 0], [0; 4], [4, 0, 0, 0], [0; 4]]);
    /// ```
    ///
    /// # Panics
    ///
    /// If they are not proven unique. In a `const` item that is a compile error.
    #[must_use]
    #[track_caller]
    pub const fn prove(givens: Board<N>) -> Self {
        or_report(Self::try_prove(givens))
    }

    /// Like [`prove`](Self::prove), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::{Classic, Puzzle};
    /// assert!(Puzzle::<4, Classic>::try_prove([[1; 4]; 4]).is_err());
    /// ```
    pub const fn try_prove(givens: Board<N>) -> Result<Self, Report<N>> {
        Self::try_prove_within(givens, DEFAULT_BUDGET)
    }

    /// Like [`try_prove`](Self::try_prove), with the budget of [`solve_within`](crate::solve_within).
    ///
    /// ```
    /// # use const_sudoku::{Fault, Puzzle};
    /// let givens = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
    /// assert_eq!(Puzzle::<4>::try_prove_within(givens, 0).unwrap_err().fault(), Fault::Undecided);
    /// assert!(Puzzle::<4>::try_prove_within(givens, u64::MAX).is_ok());
    /// ```
    pub const fn try_prove_within(givens: Board<N>, budget: u64) -> Result<Self, Report<N>> {
        let solution = attempt!(prove_unique(rules::<N, V>(), &givens, budget));
        Ok(Self::proven(givens, solution))
    }
}

impl<const N: usize, V> Puzzle<N, V> {
    /// The caller has proven `solution` the only one.
    pub(crate) const fn proven(givens: Board<N>, solution: Board<N>) -> Self {
        Self { givens, solution, variant: PhantomData }
    }

    /// The board that the player starts from.
    #[must_use]
    pub const fn givens(&self) -> &Board<N> {
        &self.givens
    }

    /// The only solution.
    #[must_use]
    pub const fn solution(&self) -> &Board<N> {
        &self.solution
    }

    /// The solution as a [`Solved`], which takes no second check.
    ///
    /// ```
    /// use const_sudoku::{Puzzle, Solved, board};
    ///
    /// const LEVEL: Puzzle<4> = Puzzle::new(board!("1... ...2 ..4. .3..", size = 4));
    /// const KEY: Solved<4> = LEVEL.solved();
    /// assert_eq!((KEY.board(), KEY), (LEVEL.solution(), Solved::from(LEVEL)));
    /// ```
    #[must_use]
    pub const fn solved(&self) -> Solved<N, V> {
        Solved::proven(self.solution)
    }
}
