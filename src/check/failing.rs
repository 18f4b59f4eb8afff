//! Finds which regions and cages fail, once a check has said that some do.

use super::contents::{Contents, Goal};
use super::definition::{can_add_up, has_all_digits, has_no_repeat};
use crate::board::Board;
use crate::rules::Rules;

/// An iterator over the regions that miss a goal, and then the cages.
#[derive(Clone, Copy)]
pub(crate) struct Failing {
    goal: Goal,
    /// The index of the next region to look at, and the spot from which to look for a cage.
    region: usize,
    spot: usize,
}

impl Failing {
    pub(crate) const fn new(goal: Goal) -> Self {
        Self { goal, region: 0, spot: 0 }
    }

    pub(crate) const fn next<const N: usize>(
        &mut self,
        rules: &Rules<N>,
        board: &Board<N>,
    ) -> Option<Contents<N>> {
        while self.region < rules.region_count() {
            let (name, spots) = rules.region(self.region);
            self.region += 1;
            let passes = match self.goal {
                Goal::Solved => has_all_digits(board, &spots),
                Goal::Valid => has_no_repeat(board, &spots, N),
            };
            if !passes {
                return Some(Contents::of_region(board, name, spots, self.goal));
            }
        }
        while let Some(cage) = rules.cages.next(self.spot) {
            self.spot = cage.spots[0] as usize + 1;
            if !has_no_repeat(board, &cage.spots, cage.len) || !can_add_up(board, &cage) {
                return Some(Contents::of_cage(board, &cage));
            }
        }
        None
    }
}
