//! What the solver answers, and how much it may spend on the answer.

use crate::board::Board;

/// How many ways there are to fill a board's blanks.
///
/// ```
/// use const_sudoku::{Solutions, solve};
///
/// match solve(&[[1, 0, 0, 0], [0; 4], [0; 4], [0; 4]]) {
///     Solutions::Many(one, another) => assert_ne!(one, another),
///     other => panic!("one given cannot settle a board: {other:?}"),
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Solutions<const N: usize = 9> {
    /// There is no solution, perhaps because the givens are not valid.
    None,
    /// There is exactly this solution.
    One(Board<N>),
    /// There are these two different solutions, and perhaps more.
    Many(Board<N>, Board<N>),
    /// The budget ran out. Nothing is known.
    Undecided,
}

impl<const N: usize> Solutions<N> {
    /// The answer after one more solution has turned up.
    pub(super) const fn and(self, solution: Board<N>) -> Self {
        match self {
            Self::One(first) => Self::Many(first, solution),
            _ => Self::One(solution),
        }
    }
}

/// The budget of [`solve`](crate::solve()): as much work as rustc allows one constant, less enough to
/// draw an error. One unit is about a hundred loop turns or calls.
///
/// ```
/// use const_sudoku::{DEFAULT_BUDGET, solve, solve_within};
///
/// let board = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
/// assert_eq!(solve(&board), solve_within(&board, DEFAULT_BUDGET));
/// ```
pub const DEFAULT_BUDGET: u64 = 18_000;

/// Work is counted in rustc's steps, of which a constant gets two million: a step is a call or a
/// turn of a loop. Counting in the solver itself keeps the answer the same at run time.
pub(super) const STEPS_PER_UNIT: u64 = 100;
