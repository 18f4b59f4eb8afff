//! The two techniques that place a digit. All the others only strike marks, until these apply.

use super::geometry::Geometry;
use super::position::Position;
use super::reason::{Deduction, Reason};
use crate::bits::{Bits, CellSet};
use crate::board::{BLANK, Cell};

/// A digit that was placed. A hidden single has the region in which it had one place.
#[derive(Clone, Copy)]
pub(super) struct Single {
    pub(super) cell: Cell,
    pub(super) digit: usize,
    region: Option<usize>,
}

/// A *naked single*: a cell with one mark gets that digit.
///
/// ```text
/// | 47  479 [9] |
/// ```
pub(super) const fn naked<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
) -> Option<Single> {
    loop {
        position.fuel -= N as i64 + 8;
        let Some(cell) = position.news.one_mark.pop() else { return None };
        if let mark @ 1.. = position.marks[cell.row][cell.column] {
            let digit = mark.trailing_zeros() as usize;
            position.place(geometry, cell, digit);
            return Some(Single { cell, digit, region: None });
        }
    }
}

/// A *hidden single*: a digit with one place in a region goes there, whatever other marks hide it.
///
/// ```text
/// | 47  479  . | .  4[5]9  . | .  79  . |
/// ```
pub(super) const fn hidden<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
) -> Option<Single> {
    // Players look in the boxes first, and those come after the rows and the columns.
    each!(for turned in position.news.one_place.rotate_right(2 * N as u32) {
        let region = (turned + 2 * N) % 128;
        each!(for digit in position.missing[region] {
            position.fuel -= 3;
            let places = position.places[region][digit];
            if places == 0 {
                position.meet_no_place(geometry, region, digit);
                return None;
            } else if places & (places - 1) == 0 {
                let cell = geometry.cell(region, places.trailing_zeros() as usize);
                position.place(geometry, cell, digit);
                return Some(Single { cell, digit, region: Some(region) });
            }
        });
        position.news.one_place ^= 1 << region;
        position.fuel -= 3;
    });
    None
}

/// Why a single was placed. A hidden one rests on its region, and a naked one on the digits that it sees.
pub(super) const fn explain<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    single: Option<Single>,
) -> Option<Deduction<N>> {
    let Some(Single { cell, digit, region }) = single else { return None };
    if let Some(region) = region {
        position.fuel -= 7 * N as i64;
        let reason = Reason::OnlyPlace { cell, digit, region: geometry.name(region) };
        return Some(Deduction { reason, cells: geometry.cells(region, Bits::MAX) });
    }
    let filled = CellSet::differing(&position.board, &[[BLANK; N]; N]);
    position.fuel -= (N * N * (N + 8)) as i64;
    let reason = Reason::OnlyDigit { cell, digit };
    Some(Deduction { reason, cells: geometry.seen_from(cell, filled) })
}
