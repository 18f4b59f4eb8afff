//! How much work the solver may do.
//!
//! Work is counted in rustc's *steps*, which are calls and turns of a loop. The searches count their
//! own, so that they stop before rustc would stop them, and give the same answer at run time. After
//! an edit, a function must still add to `steps` at least the calls and turns that it makes.

/// The budget of [`solve`](crate::solve()): as much work as rustc allows one constant, less enough to
/// draw an error. [The guide](crate::guide::solver#the-budget) says what fits in it.
///
/// ```
/// use const_sudoku::{DEFAULT_BUDGET, solve, solve_within};
///
/// let board = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
/// assert_eq!(solve(&board), solve_within(&board, DEFAULT_BUDGET));
/// ```
pub const DEFAULT_BUDGET: u64 = 18_000;

/// A budget in steps. Work takes from this *fuel*, and stops soon after it has run out.
pub(crate) const fn fuel_of(budget: u64) -> i64 {
    0_i64.saturating_add_unsigned(budget.saturating_mul(100))
}

/// The steps after which the search for classic 9x9 hands over. The hardest known puzzles take it
/// under half of this; a sparse board with no solution can take it for ever.
pub(super) const BAND_STEPS: i64 = 400_000;
