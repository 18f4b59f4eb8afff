//! A *trial* assumes one candidate, and places the singles that follow. If they come to a dead end, the
//! candidate is struck. Nothing else is kept, so it is no guess.
//!
//! ```text
//! | [1]2  .  . | 13 |      a 1 here makes the next cell 3, the one below that 4,
//! |  14   .  . | 34 |      and leaves the fourth cell nothing
//! ```

use super::geometry::Geometry;
use super::position::Position;
use super::reason::{Deduction, Reason};
use super::singles::{self, Single};
use crate::bits::{Bits, CellSet};
use crate::board::Cell;
use crate::check::dead_end::DeadEnd;

pub(super) const fn trial<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
) -> Option<Deduction<N>> {
    // What a trial places on its way to no dead end leads to none itself, so it need not be tried.
    let mut harmless: [[Bits; N]; N] = [[0; N]; N];
    position.fuel -= (N * N) as i64;
    counting!(for spot in 0..N * N {
        let (row, column) = (spot / N, spot % N);
        each!(for digit in position.marks[row][column] & !harmless[row][column] {
            if position.fuel < 0 {
                return None;
            }
            let mut after = *position;
            after.place(geometry, Cell { row, column }, digit);
            while let Some(Single { cell, digit, .. }) = place_single(geometry, &mut after) {
                harmless[cell.row][cell.column] |= 1 << digit;
            }
            position.fuel = after.fuel;
            if let Some(DeadEnd { lack, cells }) = after.dead_end {
                position.strike(geometry, Cell { row, column }, 1 << digit);
                position.fuel -= (N * N) as i64;
                let cells = cells.union(CellSet::differing(&position.board, &after.board));
                return Some(Deduction { reason: Reason::Trial(lack), cells });
            }
        });
    });
    None
}

const fn place_single<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
) -> Option<Single> {
    position.fuel -= 10;
    if !position.is_open() {
        return None;
    }
    found!(singles::naked(geometry, position));
    singles::hidden(geometry, position)
}
