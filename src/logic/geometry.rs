//! The rules as tables: the cells of each region, and the regions and the cage of each cell.

use crate::bits::{Bits, CellSet};
use crate::board::{Cell, Spot};
use crate::rules::cage::Cage;
use crate::rules::region::Region;
use crate::rules::{MAX_REGIONS, Rules};

/// A set of regions, by their indices in the rules: the rows, the columns, and then the rest.
pub(super) type RegionSet = u128;

/// Where a cell sits in a region. Its *rank* is how many of the region's cells come before it, so in a
/// row that is its column, and in a column its row.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) region: u8,
    pub(super) rank: u8,
}

#[derive(Clone)]
pub(crate) struct Geometry<const N: usize> {
    pub(super) rules: Rules<N>,
    pub(super) region_count: usize,
    /// The row and column at each seat.
    cells: [[(u8, u8); N]; MAX_REGIONS],
    pub(super) regions_of: [[RegionSet; N]; N],
    /// A cell's seats are a linked list, since most cells have three and some may have twenty.
    pub(super) first_seat: [[Option<Seat>; N]; N],
    pub(super) next_seat: [[Option<Seat>; N]; MAX_REGIONS],
    /// The first spot of each cell's cage.
    pub(super) cage_of: [[Option<Spot>; N]; N],
}

impl<const N: usize> Geometry<N> {
    pub(crate) const fn new(rules: &Rules<N>) -> Self {
        let mut geometry = Self {
            rules: *rules,
            region_count: rules.region_count(),
            cells: [[(0, 0); N]; MAX_REGIONS],
            regions_of: [[0; N]; N],
            first_seat: [[None; N]; N],
            next_seat: [[None; N]; MAX_REGIONS],
            cage_of: rules.cages.first_spots(),
        };
        counting!(for region in 0..geometry.region_count {
            let (_name, spots) = rules.region(region);
            counting!(for rank in 0..N {
                let (row, column) = (spots[rank] as usize / N, spots[rank] as usize % N);
                let first = &mut geometry.first_seat[row][column];
                geometry.next_seat[region][rank] = *first;
                *first = Some(Seat { region: region as u8, rank: rank as u8 });
                geometry.cells[region][rank] = (row as u8, column as u8);
                geometry.regions_of[row][column] |= 1 << region;
            });
        });
        geometry
    }

    pub(super) const fn name(&self, region: usize) -> Region {
        self.rules.region(region).0
    }

    pub(super) const fn cell(&self, region: usize, rank: usize) -> Cell {
        let (row, column) = self.cells[region][rank];
        Cell { row: row as usize, column: column as usize }
    }

    /// The cells of a region that have these ranks.
    pub(super) const fn cells(&self, region: usize, ranks: Bits) -> CellSet<N> {
        let mut cells = CellSet::EMPTY;
        each!(for rank in ranks & ((1 << N) - 1) {
            cells.insert(self.cell(region, rank));
        });
        cells
    }

    pub(super) const fn cage(&self, cell: Cell) -> Option<Cage<N>> {
        match self.cage_of[cell.row][cell.column] {
            Some(first) => Some(self.rules.cages.starting_at(first as usize)),
            None => None,
        }
    }

    /// Whether two cells share a region or a cage.
    pub(super) const fn see_each_other(&self, a: Cell, b: Cell) -> bool {
        let cages = (self.cage_of[a.row][a.column], self.cage_of[b.row][b.column]);
        self.regions_of[a.row][a.column] & self.regions_of[b.row][b.column] != 0
            || matches!(cages, (Some(one), Some(other)) if one == other)
    }

    /// Those of some cells that a cell sees, which leaves out the cell itself.
    pub(crate) const fn seen_from(&self, cell: Cell, mut cells: CellSet<N>) -> CellSet<N> {
        let mut seen = CellSet::EMPTY;
        cells.remove(cell);
        while let Some(other) = cells.pop() {
            if self.see_each_other(cell, other) {
                seen.insert(other);
            }
        }
        seen
    }
}
