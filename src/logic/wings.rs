//! *Wings*: a *pivot* cell sees two *tips*, which have the marks `xz` and `yz`, and it has the marks
//! `xy`. Whichever it gets, a tip gets `z`. So a cell that sees every `z` of the three is not `z`.
//!
//! ```text
//! | 12  .  . | .  13  . |      the pivot 12 makes 13 or 23 a 3,
//! | .   .  . | .  .   . |      so no x is a 3
//! | .  23  . | x  x   x |
//! ```
//!
//! That is an XY-wing. In an XYZ-wing the pivot has `z` too.

use super::geometry::Geometry;
use super::position::Position;
use super::reason::{Deduction, Reason};
use crate::bits::{Bits, CellSet};
use crate::board::Cell;

pub(super) const fn wings<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
) -> Option<Deduction<N>> {
    // For each row, the columns of the cells with two marks.
    let mut with_two_marks: [Bits; N] = [0; N];
    counting!(for spot in 0..N * N {
        let (row, column) = (spot / N, spot % N);
        with_two_marks[row] |= ((position.marks[row][column].count_ones() == 2) as Bits) << column;
    });
    position.fuel -= (6 * N * N) as i64;
    counting!(for spot in 0..N * N {
        let pivot = Cell { row: spot / N, column: spot % N };
        if position.fuel < 0
            || !matches!(position.marks[pivot.row][pivot.column].count_ones(), 2 | 3)
        {
            continue;
        }
        let mut tips = tips(geometry, position, pivot, &with_two_marks);
        while let Some(one) = tips.pop() {
            let mut others = tips;
            position.fuel -= 2 * N as i64;
            while let Some(other) = others.pop() {
                found!(wing(geometry, position, pivot, [one, other]));
            }
        }
    });
    None
}

/// The cells with two marks that a pivot sees, and that have all of its marks but one.
const fn tips<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    pivot: Cell,
    with_two_marks: &[Bits; N],
) -> CellSet<N> {
    let (mut tips, of_pivot) = (CellSet::EMPTY, position.marks[pivot.row][pivot.column]);
    counting!(for row in 0..N {
        each!(for column in with_two_marks[row] {
            let lacking = of_pivot & !position.marks[row][column];
            if lacking.is_power_of_two() && geometry.see_each_other(pivot, Cell { row, column }) {
                tips.insert(Cell { row, column });
            }
            position.fuel -= 8;
        });
    });
    position.fuel -= 2 * N as i64 + 2;
    tips
}

const fn wing<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    pivot: Cell,
    [one, other]: [Cell; 2],
) -> Option<Deduction<N>> {
    position.fuel -= N as i64 + 8;
    let marks = &position.marks;
    let (xz, yz) = (marks[one.row][one.column], marks[other.row][other.column]);
    let (of_pivot, z) = (marks[pivot.row][pivot.column], xz & yz);
    if z.count_ones() != 1 || of_pivot | z != xz | yz || position.fuel < 0 {
        return None;
    }
    let (digit, pivot_has_z) = (z.trailing_zeros() as usize, of_pivot & z != 0);
    let (cells, mut has_struck) = (CellSet::EMPTY.with(pivot).with(one).with(other), false);
    counting!(for row in 0..N {
        each!(for column in position.places[row][digit] {
            let cell = Cell { row, column };
            position.fuel -= 7;
            has_struck |= !cells.contains(cell)
                && geometry.see_each_other(cell, one)
                && geometry.see_each_other(cell, other)
                && (!pivot_has_z || geometry.see_each_other(cell, pivot))
                && position.strike(geometry, cell, z);
        });
    });
    position.fuel -= N as i64 + 8;
    let reason = Reason::Wing { digit, pivot, pivot_has_z };
    if has_struck { Some(Deduction { reason, cells }) } else { None }
}
