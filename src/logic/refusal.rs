//! Why a puzzle is turned down. Finding out that it must be is quick, and saying why may take a hundred
//! times as long, so that is done only for the errors that are shown.

use super::grade::Grade;
use super::ladder::Ladder;
use super::step::Step;
use crate::board::Board;
use crate::check::contents::{Failing, Goal};
use crate::check::dead_end::{DeadEnd, Lack};
use crate::check::report::{Reason, Report};
use crate::check::solves;
use crate::rules::Rules;
use crate::solve::unique_solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal<const N: usize> {
    /// It is not proven unique.
    Board(Report<N>),
    /// The board is the givens, until the misfit has a [`Stall`]. Then it is where that happens.
    Grade { rules: Rules<N>, board: Board<N>, misfit: Misfit<N> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit<const N: usize> {
    TooEasy { grade: Grade, min: Grade },
    TooHard { max: Grade, stall: Option<Stall<N>> },
}

/// What lies beyond the point at which the allowed techniques stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stall<const N: usize> {
    pub(super) next: Option<Step<N>>,
    pub(super) grade: Option<Grade>,
    /// Whether the fuel ran out, so that there may be a step or a grade though none is here.
    pub(super) is_cut_short: bool,
}

impl<const N: usize> Refusal<N> {
    /// Says as much about it as the fuel allows. What seemed too hard may turn out not to be unique.
    pub(crate) const fn explained(&self, fuel: i64) -> Self {
        match self {
            Self::Board(report) => Self::Board(with_dead_end(report, fuel)),
            Self::Grade { rules, board, misfit: Misfit::TooHard { max, stall: None } } => {
                let mut half = fuel / 2;
                match &unique_solution(rules, board, &mut half) {
                    Ok(_) | Err(Report { reason: Reason::Undecided, .. }) => {
                        with_stall(rules, board, *max, fuel / 2 + half)
                    }
                    Err(report) => Self::Board(with_dead_end(report, fuel / 2 + half)),
                }
            }
            Self::Grade { .. } => *self,
        }
    }

    pub(crate) const fn is_undecided(&self) -> bool {
        matches!(self, Self::Board(Report { reason: Reason::Undecided, .. }))
    }
}

/// Adds to a report of no solution where logic runs out, if it does.
pub(super) const fn with_dead_end<const N: usize>(report: &Report<N>, fuel: i64) -> Report<N> {
    let Report { rules, board, reason } = report;
    let reason = match (reason, rules.cages.wrong_total()) {
        (Reason::NoSolution | Reason::Undecided, Some(total)) => Reason::WrongTotal(total),
        (Reason::NoSolution, None) if fuel > 0 => {
            let mut ladder = Ladder::new(rules, board, fuel);
            ladder.climb(Grade::Trial);
            match dead_end(rules, &ladder) {
                Some(dead_end) => Reason::DeadEnd(dead_end, ladder.position.board),
                None => *reason,
            }
        }
        _ => *reason,
    };
    Report::new(rules, board, reason)
}

const fn with_stall<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    max: Grade,
    fuel: i64,
) -> Refusal<N> {
    let mut ladder = Ladder::new(rules, givens, fuel);
    ladder.climb(max);
    let (board, has_stalled) = (ladder.position.board, ladder.position.is_open());
    let next = ladder.step();
    ladder.climb(Grade::Trial);
    if let Some(dead_end) = dead_end(rules, &ladder) {
        let reason = Reason::DeadEnd(dead_end, ladder.position.board);
        return Refusal::Board(Report::new(rules, givens, reason));
    } else if !has_stalled {
        let misfit = Misfit::TooHard { max, stall: None };
        return Refusal::Grade { rules: *rules, board: *givens, misfit };
    }
    let grade =
        if solves(rules, &ladder.position.board, givens) { Some(ladder.grade) } else { None };
    let stall = Stall { next, grade, is_cut_short: ladder.position.fuel < 0 };
    Refusal::Grade { rules: *rules, board, misfit: Misfit::TooHard { max, stall: Some(stall) } }
}

/// Singles take no notice of sums, so they may have filled a cage that does not add up.
const fn dead_end<const N: usize>(rules: &Rules<N>, ladder: &Ladder<N>) -> Option<DeadEnd<N>> {
    match &Failing::new(Goal::Valid).next(rules, &ladder.position.board) {
        Some(cage) => Some(DeadEnd { lack: Lack::Filling(cage.region), cells: cage.cells() }),
        None => ladder.position.dead_end,
    }
}
