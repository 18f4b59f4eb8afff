//! Runs the searches in turn, shares out the budget, and has the verifier check what they find.

use super::solutions::{DEFAULT_BUDGET, Effort, STEPS_PER_UNIT, Solutions};
use super::{band_search, fallback, general};
use crate::board::Board;
use crate::check::report::{Reason, Report};
use crate::rules::Rules;

/// The steps after which the band search gives up. The hardest known puzzles take it under half of
/// this; a sparse board with no solution can take it for ever.
const BAND_STEPS: u64 = 400_000;

/// The steps that the general search may take before the fallback, which needs all of the budget:
/// what rustc's limit leaves beside the default budget and an error message.
const GENERAL_STEPS: u64 = 250_000;

const fn min(a: u64, b: u64) -> u64 {
    if a < b { a } else { b }
}

/// # Solving
impl<const N: usize> Rules<N> {
    /// [`solve`](crate::solve()) under these rules.
    ///
    /// ```
    /// # use const_sudoku::{Rules, Solutions};
    /// let board = [[1, 2, 3, 0], [0; 4], [4, 0, 0, 0], [0; 4]];
    /// assert!(matches!(Rules::classic().solve(&board), Solutions::Many(..)));
    /// assert!(matches!(Rules::classic().with_diagonals().solve(&board), Solutions::One(_)));
    /// ```
    pub const fn solve(&self, board: &Board<N>) -> Solutions<N> {
        self.solve_within(board, DEFAULT_BUDGET)
    }

    /// [`solve_within`](crate::solve_within) under these rules.
    ///
    /// ```
    /// # use const_sudoku::{Rules, Solutions};
    /// assert_eq!(Rules::<7>::latin().solve_within(&[[0; 7]; 7], 0), Solutions::Undecided);
    /// ```
    pub const fn solve_within(&self, board: &Board<N>, budget: u64) -> Solutions<N> {
        self.search(board, Effort::Full(budget))
    }

    const fn search(&self, board: &Board<N>, effort: Effort) -> Solutions<N> {
        if !self.is_valid(board) {
            return Solutions::None;
        }
        let (budget, with_fallback) = match effort {
            Effort::FirstTry(budget) => (budget, false),
            Effort::Full(budget) => (budget, self.cages.count == 0),
        };
        let mut limit = budget.saturating_mul(STEPS_PER_UNIT);
        let mut solutions = Solutions::Undecided;
        if self.is_classic_9x9() {
            let mut steps = 0;
            solutions = band_search::search(board, &mut steps, min(limit, BAND_STEPS));
            limit = limit.saturating_sub(steps);
        }
        if matches!(solutions, Solutions::Undecided) && limit > 0 {
            let beyond_default = limit.saturating_sub(DEFAULT_BUDGET * STEPS_PER_UNIT);
            let share = min(limit, GENERAL_STEPS + beyond_default);
            solutions = general::search(self, board, if with_fallback { share } else { limit });
            if matches!(solutions, Solutions::Undecided) && with_fallback {
                solutions = fallback::search(self, board, limit);
            }
        }
        self.verified(solutions, board)
    }

    /// A bug in a search then costs an answer, and cannot pass a wrong one off as a solution.
    const fn verified(&self, solutions: Solutions<N>, board: &Board<N>) -> Solutions<N> {
        let holds = match &solutions {
            Solutions::One(only) => self.solves(only, board),
            Solutions::Many(one, another) => {
                self.solves(one, board) && self.solves(another, board) && !self.solves(one, another)
            }
            Solutions::None | Solutions::Undecided => true,
        };
        if holds { solutions } else { Solutions::Undecided }
    }

    /// The puzzle's only solution, or why it has none or several.
    pub(crate) const fn unique_solution(
        &self,
        puzzle: &Board<N>,
        effort: Effort,
    ) -> Result<Board<N>, Report<N>> {
        Err(match self.search(puzzle, effort) {
            Solutions::One(solution) => return Ok(solution),
            Solutions::None if self.is_valid(puzzle) => self.report(puzzle, Reason::NoSolution),
            Solutions::None => self.report(puzzle, Reason::NotValid),
            Solutions::Many(one, another) => self.report(&one, Reason::Several(another)),
            Solutions::Undecided => self.report(puzzle, Reason::Undecided),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Solutions;
    use crate::rules::Rules;

    #[test]
    fn a_wrong_answer_from_a_search_is_not_passed_on() {
        let rules = Rules::<4>::try_classic().unwrap();
        let puzzle = [[1, 0, 0, 0], [0; 4], [0; 4], [0; 4]];
        let good = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
        let drops_the_given = [good[1], good[0], good[2], good[3]];
        for wrong in [
            Solutions::One(puzzle),
            Solutions::One(drops_the_given),
            Solutions::Many(good, good),
            Solutions::Many(good, drops_the_given),
            Solutions::Many(drops_the_given, good),
        ] {
            assert_eq!(rules.verified(wrong, &puzzle), Solutions::Undecided, "{wrong:?}");
        }
    }
}
