//! What the solver answers.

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
