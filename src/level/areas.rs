//! Which cells are connected: a union-find over the board.

use crate::board::Spot;

/// Cells in areas. Each cell leads to an earlier one of its area, or if it is the first to itself.
pub(super) struct Areas<const N: usize> {
    earlier: [[Spot; N]; N],
}

impl<const N: usize> Areas<N> {
    /// What it costs to join all neighbours and list the result, in steps.
    pub(super) const STEPS: u64 = (N * N * (12 + N)) as u64;

    /// Every cell on its own.
    pub(super) const APART: Self = {
        let mut earlier = [[0; N]; N];
        let mut spot = 0;
        while spot < N * N {
            earlier[spot / N][spot % N] = spot as Spot;
            spot += 1;
        }
        Self { earlier }
    };

    pub(super) const fn connect(&mut self, mut one: usize, mut other: usize) {
        // Follow the later of the two back, until they meet or it is the first of its area.
        while one != other {
            if one < other {
                (one, other) = (other, one);
            }
            let earlier = &mut self.earlier[one / N][one % N];
            let next = *earlier as usize;
            if next == one || other < next {
                *earlier = other as Spot;
            }
            one = if next == one { other } else { next };
        }
    }

    /// For each cell, the first cell of its area.
    pub(super) const fn first_cells(mut self) -> [[Spot; N]; N] {
        let (earlier, mut spot) = (self.earlier.as_flattened_mut(), 0);
        while spot < N * N {
            earlier[spot] = earlier[earlier[spot] as usize];
            spot += 1;
        }
        self.earlier
    }
}
