//! A close look at one region or cage, for explaining why it fails.

use super::definition::can_add_up;
use super::fault::Fault;
use crate::board::{BLANK, Board, Cell, Spot};
use crate::digit_set::DigitSet;
use crate::rules::cage::Cage;
use crate::rules::region::Region;

/// What is asked of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Solved,
    Valid,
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
    pub(super) const fn of_region(
        board: &Board<N>,
        region: Region,
        spots: [Spot; N],
        goal: Goal,
    ) -> Self {
        Self { must_be_full: matches!(goal, Goal::Solved), ..Self::new(board, region, spots, N) }
    }

    pub(super) const fn of_cage(board: &Board<N>, cage: &Cage<N>) -> Self {
        let mut contents = Self::new(board, cage.name(), cage.spots, cage.len);
        if !can_add_up(board, cage) {
            let (mut total, mut k) = (0, 0);
            while k < cage.len {
                (total, k) = (total + contents.values[k] as usize, k + 1);
            }
            let (first, blanks) = (contents.cell(0), contents.count(BLANK, BLANK));
            contents.wrong_sum = Some(Fault::WrongSum { sum: cage.sum, first, total, blanks });
        }
        contents
    }

    const fn new(board: &Board<N>, region: Region, spots: [Spot; N], len: usize) -> Self {
        let cells = board.as_flattened();
        let mut values = [BLANK; N];
        let (mut present, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        let mut k = 0;
        while k < len {
            let value = cells[spots[k] as usize];
            if value != BLANK && value as usize <= N && present.contains(value) {
                repeated = repeated.with(value);
            }
            present = present.with(value);
            values[k] = value;
            k += 1;
        }
        let missing = DigitSet::up_to(N).without(present);
        Self { region, len, values, repeated, must_be_full: false, missing, wrong_sum: None, spots }
    }

    /// The `k`th cell.
    pub(crate) const fn cell(&self, k: usize) -> Cell {
        Cell::at::<N>(self.spots[k])
    }

    /// Whether the `k`th cell is above `N`, holds a repeated digit, or adds to a wrong sum.
    pub(crate) const fn is_conflict(&self, k: usize) -> bool {
        let value = self.values[k];
        value as usize > N
            || self.repeated.contains(value)
            || value != BLANK && self.wrong_sum.is_some()
    }

    /// The fault of putting `digit` in `cell`, if that is one of these cells and another has it.
    pub(super) const fn clash(&self, cell: Cell, digit: u8) -> Option<Fault> {
        let (mut is_inside, mut other) = (false, None);
        let mut k = 0;
        while k < self.len {
            if self.spots[k] as usize == cell.row * N + cell.column {
                is_inside = true;
            } else if self.values[k] == digit && other.is_none() {
                other = Some(self.cell(k));
            }
            k += 1;
        }
        match other {
            Some(other) if is_inside => {
                Some(Fault::Clash { region: self.region, digit, cell, other })
            }
            _ => None,
        }
    }

    /// The first `k` from `start` on whose value is in `low..=high`.
    pub(crate) const fn find(&self, low: u8, high: u8, start: usize) -> Option<usize> {
        let mut k = start;
        while k < self.len {
            if low <= self.values[k] && self.values[k] <= high {
                return Some(k);
            }
            k += 1;
        }
        None
    }

    /// How many values are in `low..=high`.
    pub(crate) const fn count(&self, low: u8, high: u8) -> usize {
        let (mut count, mut start) = (0, 0);
        while let Some(k) = self.find(low, high, start) {
            (count, start) = (count + 1, k + 1);
        }
        count
    }
}
