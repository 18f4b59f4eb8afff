//! The solver: it counts a board's solutions as far as two.
//!
//! [`general`] handles any size and rules. [`fast_9x9`] goes first on classic 9x9, and hands over
//! the few boards that it is bad at. The two share one budget, and the verifier checks what they find.

#[macro_use]
mod bands;
pub(crate) mod budget;
mod fast_9x9;
mod general;
pub(crate) mod solutions;
#[cfg(test)]
mod tests;

use self::budget::BAND_STEPS;
use self::solutions::Solutions;
use crate::board::Board;
use crate::check::report::{Reason, Report};
use crate::check::{is_valid, solves};
use crate::rules::Rules;

/// Searches on this much [fuel](budget::fuel_of), and leaves what it has not used.
pub(crate) const fn search<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    fuel: &mut i64,
) -> Solutions<N> {
    let mut solutions = Solutions::Undecided;
    if rules.is_classic_9x9() {
        let (mut steps, share) = (0, if *fuel < BAND_STEPS { *fuel } else { BAND_STEPS });
        solutions = verified(rules, fast_9x9::search(givens, &mut steps, share), givens);
        *fuel -= steps;
    }
    // Givens that have a solution are valid, so most puzzles need not be asked.
    match solutions {
        Solutions::Undecided if !is_valid(rules, givens) => Solutions::None,
        Solutions::Undecided if *fuel > 0 => {
            verified(rules, general::search(rules, givens, fuel), givens)
        }
        _ => solutions,
    }
}

/// The puzzle's only solution, or why it has none or several.
pub(crate) const fn unique_solution<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    fuel: &mut i64,
) -> Result<Board<N>, Report<N>> {
    Err(match search(rules, givens, fuel) {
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
