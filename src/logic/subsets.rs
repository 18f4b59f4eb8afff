//! Naked subsets, hidden subsets and fish, which are one idea seen from three sides.
//!
//! Say that each of some things must pick an option, and no two may pick the same. If `k` of them have
//! only `k` options between them, they use those up, and the other things lose them.
//!
//! | Technique | The things | Their options |
//! |---|---|---|
//! | naked subset | the cells of a region | their marks |
//! | hidden subset | the digits | their places in a region |
//! | fish | the rows | the columns in which they could have one digit |

use core::ops::Range;

use super::geometry::Geometry;
use super::position::Position;
use super::reason::{Deduction, Reason};
use crate::bits::{Bits, CellSet};

/// A subset of one of these sizes in a region, the smallest first.
pub(super) const fn in_region<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    region: usize,
    sizes: Range<u32>,
) -> Option<Deduction<N>> {
    counting!(for size in sizes {
        found!(naked(geometry, position, region, size));
        found!(hidden(geometry, position, region, size));
    });
    None
}

/// A fish of any digit, the smallest first.
pub(super) const fn fish<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
) -> Option<Deduction<N>> {
    counting!(for size in 2..5 {
        counting!(for digit in 0..N {
            found!(fish_of(geometry, position, digit, true, size));
            found!(fish_of(geometry, position, digit, false, size));
        });
    });
    None
}

/// ```text
/// | [47] [47]  479 | ..      two cells use up 4 and 7, so the third is 9
/// ```
const fn naked<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    region: usize,
    size: u32,
) -> Option<Deduction<N>> {
    let mut marks = [0; N];
    counting!(for rank in 0..N {
        let cell = geometry.cell(region, rank);
        marks[rank] = position.marks[cell.row][cell.column];
    });
    let Some(Subset { things: ranks, options: digits, losers }) =
        find_subset(&marks, size, &mut position.fuel)
    else {
        return None;
    };
    each!(for rank in losers {
        position.strike(geometry, geometry.cell(region, rank), digits);
    });
    let reason = Reason::NakedSubset { region: geometry.name(region), digits };
    Some(Deduction { reason, cells: geometry.cells(region, ranks) })
}

/// ```text
/// | 1[47]  [47]9  19 | 129  29 ..      4 and 7 use up two cells, so those are not 1 or 9
/// ```
const fn hidden<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    region: usize,
    size: u32,
) -> Option<Deduction<N>> {
    let Some(Subset { things: digits, options: ranks, losers }) =
        find_subset(&position.places[region], size, &mut position.fuel)
    else {
        return None;
    };
    each!(for rank in ranks {
        position.strike(geometry, geometry.cell(region, rank), losers);
    });
    let reason = Reason::HiddenSubset { region: geometry.name(region), digits };
    Some(Deduction { reason, cells: geometry.cells(region, ranks) })
}

/// ```text
/// | .  7  . | .  .  . | .  7  . |      these two rows use up the 7s of columns 2 and 8,
/// | .  x  . | .  .  . | .  x  . |      so no x is a 7
/// | .  7  . | .  .  . | .  7  . |
/// ```
///
/// The same holds with the columns as the things, and the rows as their options.
const fn fish_of<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    digit: usize,
    of_rows: bool,
    size: u32,
) -> Option<Deduction<N>> {
    let first_line = if of_rows { 0 } else { N };
    let mut places = [0; N];
    counting!(for line in 0..N {
        places[line] = position.places[first_line + line][digit];
    });
    let Some(Subset { things: lines, options: crossing, losers }) =
        find_subset(&places, size, &mut position.fuel)
    else {
        return None;
    };
    let mut cells = CellSet::EMPTY;
    each!(for line in lines | losers {
        each!(for rank in places[line] & crossing {
            let cell = geometry.cell(first_line + line, rank);
            if lines & 1 << line != 0 {
                cells.insert(cell);
            } else {
                position.strike(geometry, cell, 1 << digit);
            }
        });
    });
    Some(Deduction { reason: Reason::Fish { digit, of_rows, lines, crossing }, cells })
}

/// Some things, the options that they use up, and the other things that have one of those.
#[derive(Clone, Copy)]
struct Subset {
    things: Bits,
    options: Bits,
    losers: Bits,
}

/// A subset of `size` things that has losers. A thing with no options has picked already.
const fn find_subset<const N: usize>(
    options: &[Bits; N],
    size: u32,
    fuel: &mut i64,
) -> Option<Subset> {
    let (mut open, mut small) = (0, 0);
    counting!(for thing in 0..N {
        if options[thing] != 0 {
            open += 1;
            small |= ((options[thing].count_ones() <= size) as Bits) << thing;
        }
    });
    *fuel -= 5 * N as i64 + 8;
    // The other things and options are a subset too, seen from the other side, and it strikes the same
    // marks. So only the smaller of the two need be looked for.
    if open < 2 * size {
        return None;
    }
    grow(options, Subset { things: 0, options: 0, losers: 0 }, small, size, fuel)
}

/// Adds each of the `untried` things to a subset in turn, as long as its options stay within `size`.
const fn grow<const N: usize>(
    options: &[Bits; N],
    mut subset: Subset,
    mut untried: Bits,
    size: u32,
    fuel: &mut i64,
) -> Option<Subset> {
    if subset.things.count_ones() == size {
        counting!(for thing in 0..N {
            subset.losers |= ((options[thing] & subset.options != 0) as Bits) << thing;
        });
        subset.losers &= !subset.things;
        *fuel -= N as i64;
        let is_found = subset.losers != 0 && subset.options.count_ones() == size;
        return if is_found { Some(subset) } else { None };
    }
    each!(for thing in untried {
        untried ^= 1 << thing;
        *fuel -= 8;
        let things = subset.things | 1 << thing;
        let grown = Subset { things, options: subset.options | options[thing], losers: 0 };
        if grown.options.count_ones() <= size && *fuel >= 0 {
            found!(grow(options, grown, untried, size, fuel));
        }
    });
    None
}
