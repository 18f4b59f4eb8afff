//! Proves a puzzle by logic. Every step is forced, so a board that logic fills has no other solution, and
//! no search is needed. The verifier checks that board.

use super::fast_9x9;
use super::grade::{Grade, Grades};
use super::ladder::{Ladder, UNLIMITED};
use super::refusal::{Misfit, Refusal, with_dead_end};
use crate::board::Board;
use crate::check::report::{Reason, Report};
use crate::check::{is_valid, solves};
use crate::rules::Rules;
use crate::solve::budget::fuel_of;
use crate::solve::unique_solution;

/// The grade of a puzzle, however much work that takes.
pub(crate) const fn grade<const N: usize>(rules: &Rules<N>, givens: &Board<N>) -> Option<Grade> {
    match climb(rules, givens, Grade::Trial, &mut { UNLIMITED }) {
        Some((grade, _solution)) => Some(grade),
        None => None,
    }
}

/// The only solution of a puzzle whose grade is within the limits. A refusal says no more than it must,
/// until it is [explained](Refusal::explained).
pub(crate) const fn prove<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    grades: Grades,
    fuel: &mut i64,
) -> Result<Board<N>, Refusal<N>> {
    // With no upper limit, it is enough to know that the rungs below the lower one fail.
    let top = match grades {
        Grades { max: Some(max), .. } => Some(max),
        Grades { min: None | Some(Grade::NakedSingles), .. } => None,
        Grades { min: Some(min), .. } => Some(Grade::ALL[min as usize - 1]),
    };
    let climbed = if let Some(top) = top { climb(rules, givens, top, fuel) } else { None };
    let misfit = match (climbed, grades) {
        (Some((grade, _)), Grades { min: Some(min), .. }) if grade.is_below(min) => {
            Misfit::TooEasy { grade, min }
        }
        (Some((_, solution)), _) => return Ok(solution),
        (None, _) if *fuel < 0 => {
            return Err(Refusal::Board(Report::new(rules, givens, Reason::Undecided)));
        }
        (None, Grades { max: Some(max), .. }) => Misfit::TooHard { max, stall: None },
        (None, Grades { max: None, .. }) => match unique_solution(rules, givens, fuel) {
            Ok(solution) => return Ok(solution),
            Err(report) => return Err(Refusal::Board(report)),
        },
    };
    Err(Refusal::Grade { rules: *rules, board: *givens, misfit })
}

/// The only solution of a puzzle of any grade, or a report that says where logic runs out.
pub(crate) const fn prove_unique<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    budget: u64,
) -> Result<Board<N>, Report<N>> {
    let mut fuel = fuel_of(budget);
    match unique_solution(rules, givens, &mut fuel) {
        Ok(solution) => Ok(solution),
        Err(report) => Err(with_dead_end(&report, fuel)),
    }
}

/// The grade and the solution, if the rungs up to `top` fill the board before the fuel runs out.
const fn climb<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    top: Grade,
    fuel: &mut i64,
) -> Option<(Grade, Board<N>)> {
    let mut board = *givens;
    if rules.is_classic_9x9() {
        *fuel -= fast_9x9::COST;
        let grade = fast_9x9::place_singles(&mut board, top);
        if solves(rules, &board, givens) {
            return Some((grade, board));
        } else if let Grade::NakedSingles | Grade::HiddenSingles = top {
            return None;
        }
    }
    if !is_valid(rules, &board) {
        return None;
    }
    let mut ladder = Ladder::new(rules, &board, *fuel);
    ladder.climb(top);
    let position = &ladder.position;
    *fuel = position.fuel;
    if solves(rules, &position.board, givens) { Some((ladder.grade, position.board)) } else { None }
}
