//! A close look at one region, for explaining a failure once the walk has found it.

use crate::board::{BLANK, Board, Cell, Spot};
use crate::digit_set::DigitSet;
use crate::rules::Rules;
use crate::rules::region::Region;

/// What one region of one board holds.
pub(crate) struct RegionContents<const N: usize> {
    pub(crate) region: Region,
    pub(crate) values: [u8; N],
    pub(crate) repeated: DigitSet,
    pub(crate) missing: DigitSet,
    spots: [Spot; N],
}

impl<const N: usize> RegionContents<N> {
    pub(crate) const fn new(rules: &Rules<N>, board: &Board<N>, index: usize) -> Self {
        let (region, spots) = rules.region(index);
        let cells = board.as_flattened();
        let mut values = [BLANK; N];
        let (mut present, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        let mut k = 0;
        while k < N {
            let value = cells[spots[k] as usize];
            if value != BLANK && value as usize <= N && present.contains(value) {
                repeated = repeated.with(value);
            }
            present = present.with(value);
            values[k] = value;
            k += 1;
        }
        Self { region, values, repeated, missing: DigitSet::up_to(N).without(present), spots }
    }

    /// The region's `k`th cell.
    pub(crate) const fn cell(&self, k: usize) -> Cell {
        Cell::at::<N>(self.spots[k])
    }

    /// Whether the `k`th cell is above `N`, or holds a digit that the region repeats.
    pub(crate) const fn is_conflict(&self, k: usize) -> bool {
        self.values[k] as usize > N || self.repeated.contains(self.values[k])
    }

    pub(crate) const fn covers(&self, spot: Spot) -> bool {
        let mut k = 0;
        while k < N && self.spots[k] != spot {
            k += 1;
        }
        k < N
    }

    /// The first `k` from `start` on whose value is in `low..=high`.
    pub(crate) const fn find(&self, low: u8, high: u8, start: usize) -> Option<usize> {
        let mut k = start;
        while k < N {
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
