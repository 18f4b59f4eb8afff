//! Which cells are connected: a union-find over the board.

use crate::board::{MAX_CELLS, Spot};

/// Cells in areas. Each cell leads to an earlier one of its area, or if it is the first to itself.
pub(super) struct Areas {
    earlier: [Spot; MAX_CELLS],
}

impl Areas {
    /// Every cell on its own.
    pub(super) const APART: Self = {
        let mut earlier = [0; MAX_CELLS];
        counting!(for spot in 0..MAX_CELLS {
            earlier[spot] = spot as Spot;
        });
        Self { earlier }
    };

    /// The most steps that it takes to join neighbours and list the result.
    pub(super) const fn steps(size: usize) -> usize {
        size * size * (12 + size)
    }

    pub(super) const fn connect(&mut self, mut one: usize, mut other: usize) {
        // Follow the later of the two back, until they meet or it is the first of its area.
        while one != other {
            if one < other {
                (one, other) = (other, one);
            }
            let next = self.earlier[one] as usize;
            if next == one || other < next {
                self.earlier[one] = other as Spot;
            }
            one = if next == one { other } else { next };
        }
    }

    /// For each of so many cells, the first cell of its area.
    pub(super) const fn first_cells(mut self, cells: usize) -> [Spot; MAX_CELLS] {
        counting!(for spot in 0..cells {
            self.earlier[spot] = self.earlier[self.earlier[spot] as usize];
        });
        self.earlier
    }
}
