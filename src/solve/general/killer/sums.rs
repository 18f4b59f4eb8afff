//! The sums that a killer's solution must make: its cages, and those that [follow](super::rule_of_45).

use crate::board::{MAX_CELLS, Spot};
use crate::rules::cage::Cages;

/// A set of sums: bit `index % 128` for each. On a large board, one bit may stand for several.
pub(crate) type SumSet = u128;
pub(crate) const SET_BITS: usize = SumSet::BITS as usize;

/// Enough for any cages. They seldom take half of it, and derived sums get the rest.
const MAX_SUMS: usize = MAX_CELLS;
const MAX_SPOTS: usize = 2 * MAX_CELLS;

/// Cells whose digits, counted from 0, add up to `total`.
#[derive(Clone, Copy)]
pub(crate) struct Sum {
    /// Where its cells are in [`Sums::spots`].
    pub(crate) start: u16,
    pub(crate) end: u16,
    pub(crate) total: i16,
    /// Whether the digits must differ.
    pub(crate) is_distinct: bool,
}

pub(crate) struct Sums {
    /// The first `cages` are the cages, and the rest of `count` are derived.
    pub(crate) list: [Sum; MAX_SUMS],
    pub(crate) cages: usize,
    pub(crate) count: usize,
    pub(crate) spots: [Spot; MAX_SPOTS],
    spot_count: usize,
    /// For each cell, the sums that it is in.
    pub(crate) of_cell: [SumSet; MAX_CELLS],
}

impl Sums {
    pub(crate) const NONE: Self = Self {
        list: [Sum { start: 0, end: 0, total: 0, is_distinct: false }; MAX_SUMS],
        cages: 0,
        count: 0,
        spots: [0; MAX_SPOTS],
        spot_count: 0,
        of_cell: [0; MAX_CELLS],
    };

    pub(crate) const fn add_cages<const N: usize>(&mut self, cages: &Cages<N>, steps: &mut u64) {
        let mut spot = 0;
        while let Some(cage) = &cages.next(&mut spot) {
            self.push(&cage.spots, cage.len, (cage.sum - cage.len) as i16, true);
            *steps += 3 * cage.len as u64 + 5;
        }
        self.cages = self.count;
    }

    /// Adds a sum of the first `len` of `spots`, unless it is known already or there is no room.
    pub(crate) const fn add_derived(
        &mut self,
        spots: &[Spot],
        len: usize,
        total: i16,
        is_distinct: bool,
        steps: &mut u64,
    ) {
        let mut around = SumSet::MAX;
        counting!(for k in 0..len {
            around &= self.of_cell[spots[k] as usize];
        });
        *steps += 2 * len as u64 + 2;
        // Where a bit stands for several sums, this may take a new one for known. That is no harm.
        while around != 0 {
            let known = &self.list[around.trailing_zeros() as usize];
            if known.total == total && (known.end - known.start) as usize == len {
                return;
            }
            around &= around - 1;
            *steps += 3;
        }
        if self.count < MAX_SUMS && self.spot_count + len <= MAX_SPOTS {
            self.push(spots, len, total, is_distinct);
        }
    }

    const fn push(&mut self, spots: &[Spot], len: usize, total: i16, is_distinct: bool) {
        let start = self.spot_count;
        let bit = 1 << (self.count % SET_BITS);
        counting!(for k in 0..len {
            let spot = spots[k];
            self.spots[start + k] = spot;
            self.of_cell[spot as usize] |= bit;
        });
        self.spot_count += len;
        self.list[self.count] =
            Sum { start: start as u16, end: self.spot_count as u16, total, is_distinct };
        self.count += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::{MAX_SPOTS, MAX_SUMS, Sums};

    #[test]
    fn derived_sums_are_kept_once_each_while_there_is_room() {
        for (len, room) in [(1, MAX_SUMS), (5, MAX_SPOTS / 5)] {
            let mut sums = Sums::NONE;
            for total in [0, 0].into_iter().chain(1..1000) {
                sums.add_derived(&[0, 1, 2, 3, 4], len, total, false, &mut 0);
            }
            assert_eq!((sums.count, sums.list[1].total), (room, 1));
        }
    }
}
