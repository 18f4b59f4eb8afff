//! The solver: it counts a board's solutions as far as two.
//!
//! [`general`] handles any size and rules. [`fast_9x9`] goes first on classic 9x9, and hands over
//! the few boards that it is bad at. The two share one budget, and the verifier checks what they find.

pub(crate) mod budget;
mod fast_9x9;
mod general;
pub(crate) mod solutions;
#[cfg(test)]
mod tests;

use self::budget::{BAND_STEPS, STEPS_PER_UNIT};
use self::solutions::Solutions;
use crate::board::Board;
use crate::check::report::{Reason, Report};
use crate::check::{is_valid, solves};
use crate::rules::Rules;

pub(crate) const fn solve_within<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    budget: u64,
) -> Solutions<N> {
    let limit = budget.saturating_mul(STEPS_PER_UNIT);
    let (mut solutions, mut steps) = (Solutions::Undecided, 0);
    if rules.is_classic_9x9() {
        let share = if limit < BAND_STEPS { limit } else { BAND_STEPS };
        solutions = verified(rules, fast_9x9::search(givens, &mut steps, share), givens);
    }
    // Givens that have a solution are valid, so most puzzles need not be asked.
    match solutions {
        Solutions::Undecided if !is_valid(rules, givens) => Solutions::None,
        Solutions::Undecided if steps < limit => {
            verified(rules, general::search(rules, givens, limit - steps), givens)
        }
        _ => solutions,
    }
}

/// The puzzle's only solution, or why it has none or several.
pub(crate) const fn unique_solution<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    budget: u64,
) -> Result<Board<N>, Report<N>> {
    Err(match solve_within(rules, givens, budget) {
        Solutions::One(solution) => return Ok(solution),
        Solutions::None if is_valid(rules, givens) => {
            Report::new(rules, givens, Reason::NoSolution)
        }
        Solutions::None => Report::new(rules, givens, Reason::NotValid),
        Solutions::Many(one, another) => Report::new(rules, &one, Reason::Several(another)),
        Solutions::Undecided => Report::new(rules, givens, Reason::Undecided),
    })
}

/// Checks each solution that a search found, so that a bug there cannot pass a wrong board off as
/// one. That there are no more solutions rests on the search alone.
const fn verified<const N: usize>(
    rules: &Rules<N>,
    solutions: Solutions<N>,
    givens: &Board<N>,
) -> Solutions<N> {
    let holds = match &solutions {
        Solutions::One(only) => solves(rules, only, givens),
        Solutions::Many(one, another) => {
            let differ = !solves(rules, one, another);
            differ && solves(rules, one, givens) && solves(rules, another, givens)
        }
        Solutions::None | Solutions::Undecided => true,
    };
    if holds { solutions } else { Solutions::Undecided }
}
