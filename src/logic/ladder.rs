//! Tries the techniques from the easiest up, and after each success starts again at the bottom.
//!
//! Striking a mark never spoils a pattern, except by turning it into an easier one. So the order within
//! a rung does not matter, and the highest rung that this needs is the puzzle's grade.

use super::cage_sums::cage_sums;
use super::geometry::{Geometry, RegionSet};
use super::grade::Grade;
use super::locked::locked_candidates;
use super::position::Position;
use super::reason::Deduction;
use super::rule_of_45::rule_of_45;
use super::step::Step;
use super::trial::trial;
use super::wings::wings;
use super::{singles, subsets};
use crate::bits::CellSet;
use crate::board::Board;
use crate::check::is_valid;
use crate::digit_set::DigitSet;
use crate::rules::Rules;

/// More fuel than any board can use.
pub(super) const UNLIMITED: i64 = i64::MAX;

#[derive(Clone)]
pub(super) struct Ladder<const N: usize> {
    geometry: Geometry<N>,
    pub(super) position: Position<N>,
    /// The highest rung that has been needed.
    pub(super) grade: Grade,
    /// For each rung that looks at one region at a time, those that have changed since it did.
    unsearched: [RegionSet; Grade::ALL.len()],
}

impl<const N: usize> Ladder<N> {
    /// Starts from a valid board.
    pub(super) const fn new(rules: &Rules<N>, board: &Board<N>, fuel: i64) -> Self {
        let geometry = Geometry::new(rules);
        let position = Position::new(&geometry, board, fuel);
        Self { geometry, position, grade: Grade::NakedSingles, unsearched: [0; Grade::ALL.len()] }
    }

    /// Reasons with the rungs up to `top` for as long as they help.
    pub(super) const fn climb(&mut self, top: Grade) {
        loop {
            // These never raise the grade, and their reasons are the dearest part of them.
            while self.position.is_open()
                && singles::naked(&self.geometry, &mut self.position).is_some()
            {}
            // Once the grade is the highest, the order matters no more, and trials are the quicker way.
            let has_moved = matches!(self.grade, Grade::Trial)
                && self.position.is_open()
                && (self.deduce(Grade::CageSums).is_some() || self.apply(Grade::Trial).is_some());
            if !has_moved && self.deduce(top).is_none() {
                return;
            }
        }
    }

    /// Takes one step, of the lowest grade that applies.
    pub(super) const fn step(&mut self) -> Option<Step<N>> {
        let mut lost = self.position.marks;
        let Some((grade, deduction)) = self.deduce(Grade::Trial) else { return None };
        counting!(for spot in 0..N * N {
            lost[spot / N][spot % N] ^= self.position.marks[spot / N][spot % N];
        });
        Some(Step { grade, deduction, lost })
    }

    const fn deduce(&mut self, top: Grade) -> Option<(Grade, Deduction<N>)> {
        counting!(for rung in 0..top as usize + 1 {
            let grade = Grade::ALL[rung];
            self.position.fuel -= 24;
            if self.position.is_open()
                && let Some(deduction) = self.apply(grade)
            {
                if self.grade.is_below(grade) {
                    self.grade = grade;
                }
                // This pays for the names and the cells in the reason.
                self.position.fuel -= 10 * N as i64;
                return Some((grade, deduction));
            }
        });
        None
    }

    const fn apply(&mut self, grade: Grade) -> Option<Deduction<N>> {
        let Self { geometry, position, .. } = self;
        match grade {
            Grade::NakedSingles => {
                let single = singles::naked(geometry, position);
                singles::explain(geometry, position, single)
            }
            Grade::HiddenSingles => {
                let single = singles::hidden(geometry, position);
                singles::explain(geometry, position, single)
            }
            Grade::CageSums => cage_sums(geometry, position),
            Grade::LockedCandidates | Grade::Pairs | Grade::Subsets => self.in_each_region(grade),
            Grade::RuleOf45 => rule_of_45(geometry, position),
            Grade::Fish => subsets::fish(geometry, position),
            Grade::Wings => wings(geometry, position),
            Grade::Trial => trial(geometry, position),
        }
    }

    const fn in_each_region(&mut self, grade: Grade) -> Option<Deduction<N>> {
        let Self { geometry, position, unsearched, .. } = self;
        counting!(for rung in 0..unsearched.len() {
            unsearched[rung] |= position.news.regions;
        });
        position.news.regions = 0;
        each!(for region in unsearched[grade as usize] {
            position.fuel -= 6;
            let found = match grade {
                Grade::LockedCandidates => locked_candidates(geometry, position, region),
                Grade::Pairs => subsets::in_region(geometry, position, region, 2..3),
                _ => subsets::in_region(geometry, position, region, 3..5),
            };
            if found.is_some() || position.fuel < 0 {
                return found;
            }
            unsearched[grade as usize] ^= 1 << region;
        });
        None
    }
}

/// The steps from a board. A blank that has marks is held to those.
pub(crate) fn steps<const N: usize>(
    rules: &Rules<N>,
    board: &Board<N>,
    marks: &[[DigitSet; N]; N],
) -> impl Iterator<Item = Step<N>> + Clone + use<N> {
    let mut ladder = is_valid(rules, board).then(|| Ladder::new(rules, board, UNLIMITED));
    if let Some(Ladder { geometry, position, .. }) = &mut ladder {
        for cell in CellSet::<N>::ALL.iter() {
            if let marks @ 1.. = marks[cell.row][cell.column].bits() {
                position.strike(geometry, cell, !(marks >> 1));
            }
        }
    }
    core::iter::from_fn(move || ladder.as_mut()?.step())
}
