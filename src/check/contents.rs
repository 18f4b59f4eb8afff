//! Finds the regions and cages that fail, and takes a close look at what each holds.

use super::definition::{can_add_up, has_all_digits, has_no_repeat};
use super::fault::Fault;
use crate::bits::CellSet;
use crate::board::{BLANK, Board, Cell, Spot};
use crate::digit_set::DigitSet;
use crate::rules::Rules;
use crate::rules::cage::Cage;
use crate::rules::region::Region;

/// What is asked of a board.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Solved,
    Valid,
}

/// An iterator over the regions that miss a goal, and then the cages.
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
            let (passes, must_be_full) = match self.goal {
                Goal::Solved => (has_all_digits(board, &spots), true),
                Goal::Valid => (has_no_repeat(board, &spots, N), false),
            };
            if !passes {
                return Some(Contents { must_be_full, ..Contents::new(board, name, spots, N) });
            }
        }
        while let Some(cage) = &rules.cages.next(&mut self.spot) {
            if !has_no_repeat(board, &cage.spots, cage.len) || !can_add_up(board, cage) {
                return Some(Contents::of_cage(board, cage));
            }
        }
        None
    }
}

/// What one region or cage of one board holds.
#[derive(Clone, Copy)]
pub(crate) struct Contents<const N: usize> {
    pub(crate) region: Region,
    /// The number of cells, which for a cage may be below `N`.
    pub(crate) len: usize,
    pub(crate) values: [u8; N],
    pub(crate) repeated: DigitSet,
    /// Whether a blank and a missing digit are faults.
    pub(crate) must_be_full: bool,
    pub(crate) missing: DigitSet,
    /// A [`Fault::WrongSum`], if this is a cage that cannot add up.
    pub(crate) wrong_sum: Option<Fault>,
    spots: [Spot; N],
}

impl<const N: usize> Contents<N> {
    pub(super) const fn new(
        board: &Board<N>,
        region: Region,
        spots: [Spot; N],
        len: usize,
    ) -> Self {
        let cells = board.as_flattened();
        let mut values = [BLANK; N];
        let (mut present, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        counting!(for k in 0..len {
            let value = cells[spots[k] as usize];
            if value != BLANK && value as usize <= N && present.contains(value) {
                repeated = repeated.with(value);
            }
            present = present.with(value);
            values[k] = value;
        });
        let missing = DigitSet::up_to(N).without(present);
        Self { region, len, values, repeated, must_be_full: false, missing, wrong_sum: None, spots }
    }

    pub(super) const fn of_cage(board: &Board<N>, cage: &Cage<N>) -> Self {
        let mut contents = Self::new(board, cage.name(), cage.spots, cage.len);
        if !can_add_up(board, cage) {
            let mut total = 0;
            counting!(for k in 0..cage.len {
                total += contents.values[k] as usize;
            });
            let (first, blanks) = (contents.cell(0), contents.count(BLANK, BLANK));
            contents.wrong_sum = Some(Fault::WrongSum { sum: cage.sum, first, total, blanks });
        }
        contents
    }

    /// The `k`th cell.
    pub(crate) const fn cell(&self, k: usize) -> Cell {
        Cell::at::<N>(self.spots[k])
    }

    pub(crate) const fn cells(&self) -> CellSet<N> {
        CellSet::of(self.spots.split_at(self.len).0)
    }

    /// Whether the `k`th cell is above `N`, holds a repeated digit, or adds to a wrong sum.
    pub(crate) const fn is_conflict(&self, k: usize) -> bool {
        let value = self.values[k];
        value as usize > N
            || self.repeated.contains(value)
            || value != BLANK && self.wrong_sum.is_some()
    }

    /// What the digit at `spot` does wrong here, if that is one of these cells.
    pub(super) const fn fault_of_move(&self, spot: Spot, digit: u8) -> Option<Fault> {
        let (mut is_inside, mut clash) = (false, None);
        counting!(for k in 0..self.len {
            if self.spots[k] == spot {
                is_inside = true;
            } else if self.values[k] == digit && clash.is_none() {
                let (cell, other) = (Cell::at::<N>(spot), self.cell(k));
                clash = Some(Fault::Clash { region: self.region, digit, cell, other });
            }
        });
        match (is_inside, clash) {
            (false, _) => None,
            (true, Some(_)) => clash,
            (true, None) => self.wrong_sum,
        }
    }

    /// The first `k` from `start` on whose value is in `low..=high`.
    pub(crate) const fn find(&self, low: u8, high: u8, start: usize) -> Option<usize> {
        counting!(for k in start..self.len {
            if low <= self.values[k] && self.values[k] <= high {
                return Some(k);
            }
        });
        None
    }

    /// How many values are in `low..=high`.
    pub(crate) const fn count(&self, low: u8, high: u8) -> usize {
        let mut count = 0;
        counting!(for k in 0..self.len {
            count += (low <= self.values[k] && self.values[k] <= high) as usize;
        });
        count
    }
}
