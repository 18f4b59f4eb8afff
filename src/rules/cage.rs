//! Killer Sudoku's cages: what one is, and how a set of rules stores them all.

use core::fmt;

use super::error::{RulesError, sum_range};
use super::region::Region;
use crate::board::{Cell, MAX_CELLS, Spot};

/// Cells that hold different digits, which add up to a sum. [`Rules::cages`](crate::Rules::cages)
/// lists them.
///
/// ```
/// use const_sudoku::{Cell, Rules};
///
/// let rules = Rules::<9>::classic().with_cage(15, &[(0, 4), (0, 3), (0, 2)]);
/// let cage = rules.cages().next().unwrap();
/// assert_eq!(cage.to_string(), "the 15 cage at r1c3");
/// assert_eq!((cage.sum(), cage.cells().next()), (15, Some(Cell { row: 0, column: 2 })));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cage<const N: usize = 9> {
    pub(crate) sum: usize,
    pub(crate) len: usize,
    /// The first `len` are its cells, in reading order.
    pub(crate) spots: [Spot; N],
}

impl<const N: usize> Cage<N> {
    /// What its digits add up to.
    #[must_use]
    pub const fn sum(&self) -> usize {
        self.sum
    }

    /// Its cells in reading order. A game prints the sum in the first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<N> {
        self.spots.into_iter().take(self.len).map(Cell::at::<N>)
    }

    pub(crate) const fn spots(&self) -> &[Spot] {
        self.spots.split_at(self.len).0
    }

    pub(crate) const fn name(&self) -> Region {
        Region::Cage { sum: self.sum, first: Cell::at::<N>(self.spots[0]) }
    }
}

impl<const N: usize> fmt::Display for Cage<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(formatter)
    }
}

impl<const N: usize> fmt::Debug for Cage<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} in ", self.sum)?;
        formatter.debug_list().entries(self.cells().map(|cell| (cell.row, cell.column))).finish()
    }
}

/// All the cages of a board, in two bytes a cell.
///
/// Each cage is a chain through its cells in reading order: a cell links to the next one's spot,
/// and the last holds the sum. So the order in which the cages were added leaves no trace. A 15
/// cage on spots 2, 3 and 11 is stored as:
///
/// ```text
/// links[2] = FIRST | 3      links[3] = 11      links[11] = LAST | 15
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cages<const N: usize> {
    pub(crate) count: u16,
    pub(super) links: [[u16; N]; N],
}

const NO_CAGE: u16 = 0;
const FIRST: u16 = 1 << 15;
const LAST: u16 = 1 << 14;
const SPOT_OR_SUM: u16 = LAST - 1;

impl<const N: usize> Cages<N> {
    pub(crate) const NONE: Self = Self { count: 0, links: [[NO_CAGE; N]; N] };
    /// What a solved board adds up to.
    pub(crate) const TOTAL: usize = N * (N * (N + 1) / 2);

    /// Adds a cage of cells in any order.
    pub(crate) const fn add(
        &mut self,
        sum: usize,
        cells: &[(usize, usize)],
    ) -> Result<(), RulesError> {
        let mut spots = [[0; N]; N];
        let spots = spots.as_flattened_mut();
        // An insertion sort.
        counting!(for len in 0..cells.len() {
            let (row, column) = cells[len];
            let cell = Cell { row, column };
            let Some(spot) = cell.spot::<N>() else {
                return Err(RulesError::CageOffBoard { sum, cell, size: N });
            };
            let mut place = 0;
            while place < len && spots[place] < spot {
                place += 1;
            }
            if place < len && spots[place] == spot {
                return Err(RulesError::CageCellTwice { sum, cell });
            }
            let mut carried = spot;
            counting!(for k in place..len + 1 {
                (spots[k], carried) = (carried, spots[k]);
            });
        });
        self.add_sorted(sum, spots.split_at(cells.len()).0)
    }

    /// Adds a cage for each label that occurs. A label is an index into `sums`, and one past its
    /// end stands for no cage.
    pub(crate) const fn add_labelled(
        &mut self,
        labels: &[u16],
        sums: &[u16],
    ) -> Result<(), RulesError> {
        const END: Spot = Spot::MAX;
        // Chain each label's cells together, from the back.
        let (mut first, mut next) = ([END; MAX_CELLS], [END; MAX_CELLS]);
        let mut spot = labels.len();
        while spot > 0 {
            spot -= 1;
            let label = labels[spot] as usize;
            if label < sums.len() {
                (next[spot], first[label]) = (first[label], spot as Spot);
            }
        }
        let mut spots = [0; MAX_CELLS];
        counting!(for label in 0..sums.len() {
            let (mut spot, mut len) = (first[label], 0);
            while spot != END {
                spots[len] = spot;
                (spot, len) = (next[spot as usize], len + 1);
            }
            if len > 0 {
                attempt!(self.add_sorted(sums[label] as usize, spots.split_at(len).0));
            }
        });
        Ok(())
    }

    /// Adds every cage of another set.
    pub(crate) const fn add_all(&mut self, others: &Self) -> Result<(), RulesError> {
        if self.count == 0 {
            *self = *others;
            return Ok(());
        }
        let mut spot = 0;
        while let Some(cage) = others.next(&mut spot) {
            attempt!(self.add_sorted(cage.sum, cage.spots()));
        }
        Ok(())
    }

    /// Adds a cage of different spots in reading order.
    const fn add_sorted(&mut self, sum: usize, mut spots: &[Spot]) -> Result<(), RulesError> {
        let (first, cells) = (if let [first, ..] = *spots { first } else { 0 }, spots.len());
        attempt!(check_cage(sum, Cell::at::<N>(first), cells, N));
        counting!(for k in 0..cells {
            if let Some(other) = self.holding(spots[k]) {
                let (cell, other) = (Cell::at::<N>(spots[k]), other.name());
                return Err(RulesError::CagesOverlap { sum, cell, other });
            }
        });
        let mut flag = FIRST;
        while let &[spot, ref later @ ..] = spots {
            let link = &mut self.links[spot as usize / N][spot as usize % N];
            *link = flag | if let [next, ..] = later { *next } else { LAST | sum as u16 };
            (flag, spots) = (0, later);
        }
        self.count += 1;
        Ok(())
    }

    /// Iterates over the cages. `spot` starts at 0, and keeps the place.
    pub(crate) const fn next(&self, spot: &mut usize) -> Option<Cage<N>> {
        if self.count == 0 {
            return None;
        }
        counting!(for first in *spot..N * N {
            if self.links[first / N][first % N] >= FIRST {
                *spot = first + 1;
                return Some(self.starting_at(first));
            }
        });
        None
    }

    /// For each cell, the first spot of its cage.
    pub(crate) const fn first_spots(&self) -> [[Option<Spot>; N]; N] {
        let (mut firsts, mut spot) = ([[None; N]; N], 0);
        while let Some(cage) = &self.next(&mut spot) {
            counting!(for k in 0..cage.len {
                firsts[cage.spots[k] as usize / N][cage.spots[k] as usize % N] =
                    Some(cage.spots[0]);
            });
        }
        firsts
    }

    /// What the cages add up to, if they cover the board and a solved one adds up to something else.
    pub(crate) const fn wrong_total(&self) -> Option<usize> {
        let (mut total, mut cells, mut spot) = (0, 0, 0);
        while let Some(cage) = &self.next(&mut spot) {
            total += cage.sum;
            cells += cage.len;
        }
        if cells == N * N && total != Self::TOTAL { Some(total) } else { None }
    }

    /// The cage that holds `spot`.
    const fn holding(&self, spot: Spot) -> Option<Cage<N>> {
        let links = self.links.as_flattened();
        if links[spot as usize] == NO_CAGE {
            return None;
        }
        let (mut first, mut earlier) = (spot, spot);
        while links[first as usize] & FIRST == 0 {
            earlier -= 1;
            if links[earlier as usize] & !FIRST == first {
                first = earlier;
            }
        }
        Some(self.starting_at(first as usize))
    }

    pub(crate) const fn starting_at(&self, mut spot: usize) -> Cage<N> {
        let mut cage = Cage { sum: 0, len: 0, spots: [0; N] };
        loop {
            cage.spots[cage.len] = spot as Spot;
            cage.len += 1;
            let link = self.links[spot / N][spot % N];
            if link & LAST != 0 {
                cage.sum = (link & SPOT_OR_SUM) as usize;
                return cage;
            }
            spot = (link & SPOT_OR_SUM) as usize;
        }
    }
}

/// Whether so many cells, of which this is the first, can be a cage with this sum.
pub(crate) const fn check_cage(
    sum: usize,
    first: Cell,
    cells: usize,
    size: usize,
) -> Result<(), RulesError> {
    if cells == 0 {
        return Err(RulesError::EmptyCage { sum });
    } else if cells > size {
        return Err(RulesError::CageSize { sum, first, cells, size });
    }
    let (smallest, largest) = sum_range(cells, size);
    if sum < smallest || sum > largest {
        return Err(RulesError::CageSum { sum, first, cells, size });
    }
    Ok(())
}
