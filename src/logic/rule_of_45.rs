//! The *rule of 45*, which finds sums that no cage states.
//!
//! ```text
//! | a  a  b  b  b  c  c  d  d |      a row adds up to 45, and a + b + c = 38,
//! |                         d |      so the two d in the row, its innies, make 7;
//!                                    d = 12, so the d below it, its outie, is 5
//! ```
//!
//! The same holds for any *area* of regions that do not overlap. Innies or outies are then filled as a
//! cage is, but two that do not see each other may get the same digit.

use super::geometry::Geometry;
use super::position::Position;
use super::reason::{Deduction, Reason};
use crate::bits::{Bits, CellSet};
use crate::board::{BLANK, Cell};

/// A player adds up no more blanks than this.
const MAX_BLANKS: usize = 4;

/// Tries each region, and then each run of rows or of columns.
pub(super) const fn rule_of_45<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
) -> Option<Deduction<N>> {
    if geometry.rules.cages.count == 0 {
        return None;
    }
    let empty = Area::empty(geometry, position);
    counting!(for region in 0..geometry.region_count {
        let mut area = empty;
        area.add(geometry, position, region);
        found!(area.apply(geometry, position, [region, region]));
    });
    counting!(for first in 0..2 * N {
        let mut area = empty;
        area.add(geometry, position, first);
        counting!(for last in first + 1..(first / N + 1) * N {
            area.add(geometry, position, last);
            found!(area.apply(geometry, position, [first, last]));
        });
    });
    None
}

/// So many blanks, and what they must add up to.
#[derive(Clone, Copy)]
struct Sum {
    blanks: isize,
    total: isize,
}

/// A cage, and how many of its cells are in and out of an area.
#[derive(Clone, Copy)]
struct Tally {
    blanks: u8,
    total: i16,
    inside: u8,
    outside: u8,
}

#[derive(Clone, Copy)]
struct Area<const N: usize> {
    cells: CellSet<N>,
    /// Each cage's tally is at its first cell.
    cages: [[Tally; N]; N],
    /// The area itself, the cages that are all inside it, and those that touch it.
    own: Sum,
    within: Sum,
    touching: Sum,
    is_covered: bool,
}

impl<const N: usize> Area<N> {
    const fn empty(geometry: &Geometry<N>, position: &mut Position<N>) -> Self {
        let mut cages = [[Tally { blanks: 0, total: 0, inside: 0, outside: 0 }; N]; N];
        let mut spot = 0;
        while let Some(cage) = &geometry.rules.cages.next(&mut spot) {
            let tally = &mut cages[cage.spots[0] as usize / N][cage.spots[0] as usize % N];
            (tally.total, tally.outside) = (cage.sum as i16, cage.len as u8);
            counting!(for k in 0..cage.len {
                let value = position.board[cage.spots[k] as usize / N][cage.spots[k] as usize % N];
                tally.blanks += (value == BLANK) as u8;
                tally.total -= value as i16;
            });
        }
        position.fuel -= (6 * N * N) as i64;
        let (cells, zero) = (CellSet::EMPTY, Sum { blanks: 0, total: 0 });
        Self { cells, cages, own: zero, within: zero, touching: zero, is_covered: true }
    }

    const fn add(&mut self, geometry: &Geometry<N>, position: &mut Position<N>, region: usize) {
        position.fuel -= 5 * N as i64 + 8;
        counting!(for rank in 0..N {
            let cell = geometry.cell(region, rank);
            let value = position.board[cell.row][cell.column];
            self.cells.insert(cell);
            self.own.blanks += (value == BLANK) as isize;
            self.own.total += (rank + 1) as isize - value as isize;
            let Some(first) = geometry.cage_of[cell.row][cell.column] else {
                self.is_covered = false;
                continue;
            };
            let cage = &mut self.cages[first as usize / N][first as usize % N];
            (cage.inside, cage.outside) = (cage.inside + 1, cage.outside - 1);
            if cage.inside == 1 {
                self.touching.add(cage);
            }
            if cage.outside == 0 {
                self.within.add(cage);
            }
        });
    }

    /// Strikes what no filling of the innies uses, or else of the outies.
    const fn apply(
        &self,
        geometry: &Geometry<N>,
        position: &mut Position<N>,
        [first, last]: [usize; 2],
    ) -> Option<Deduction<N>> {
        counting!(for side in 0..1 + self.is_covered as usize {
            let are_innies = side == 0;
            let (more, less) =
                if are_innies { (self.own, self.within) } else { (self.touching, self.own) };
            let (blanks, total) = ((more.blanks - less.blanks) as usize, more.total - less.total);
            if !matches!(blanks, 1..=MAX_BLANKS) || !position.is_open() {
                continue;
            }
            let cells = self.blanks(geometry, position, are_innies);
            if strike_unused(geometry, position, cells, total) {
                let area = [geometry.name(first), geometry.name(last)];
                return Some(Deduction { reason: Reason::Sum { area, are_innies, total }, cells });
            }
        });
        None
    }

    /// The blanks among the innies, or among the outies.
    const fn blanks(
        &self,
        geometry: &Geometry<N>,
        position: &mut Position<N>,
        are_innies: bool,
    ) -> CellSet<N> {
        let mut blanks = CellSet::EMPTY;
        counting!(for spot in 0..N * N {
            let cell = Cell { row: spot / N, column: spot % N };
            if position.board[cell.row][cell.column] != BLANK {
                continue;
            }
            let is_on_the_border = match geometry.cage_of[cell.row][cell.column] {
                Some(first) => {
                    let cage = &self.cages[first as usize / N][first as usize % N];
                    cage.inside > 0 && cage.outside > 0
                }
                None => are_innies,
            };
            if is_on_the_border && self.cells.contains(cell) == are_innies {
                blanks.insert(cell);
            }
        });
        position.fuel -= (2 * N * N) as i64;
        blanks
    }
}

impl Sum {
    const fn add(&mut self, cage: &Tally) {
        self.blanks += cage.blanks as isize;
        self.total += cage.total as isize;
    }
}

/// Strikes the marks of a few blanks that no way to make `total` uses. Says whether there were any.
const fn strike_unused<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    mut blanks: CellSet<N>,
    total: isize,
) -> bool {
    let unused = Addend { cell: Cell { row: 0, column: 0 }, marks: 0, sees: 0, used: 0 };
    let (mut addends, mut len) = ([unused; MAX_BLANKS], 0);
    while let Some(cell) = blanks.pop() {
        addends[len] = Addend { cell, marks: position.marks[cell.row][cell.column], ..unused };
        counting!(for earlier in 0..len {
            addends[earlier].sees |=
                (geometry.see_each_other(addends[earlier].cell, cell) as Bits) << len;
        });
        len += 1;
    }
    position.fuel -= 5 * N as i64 + 40;
    fill(&mut addends, len, 0, [0; MAX_BLANKS], total, &mut position.fuel);
    let mut has_struck = false;
    counting!(for k in 0..len {
        has_struck |=
            position.fuel >= 0 && position.strike(geometry, addends[k].cell, !addends[k].used);
    });
    has_struck
}

/// An innie or an outie, the later ones that it sees, and the marks that some filling uses.
#[derive(Clone, Copy)]
struct Addend {
    cell: Cell,
    marks: Bits,
    sees: Bits,
    used: Bits,
}

/// Tries each way to fill the addends from `k` to `len`, none with a digit that is `barred` to it.
/// Says whether any makes `total`.
const fn fill(
    addends: &mut [Addend; MAX_BLANKS],
    len: usize,
    k: usize,
    barred: [Bits; MAX_BLANKS],
    total: isize,
    fuel: &mut i64,
) -> bool {
    let digits = addends[k].marks & !barred[k];
    if k + 1 == len {
        let last = if let 1..32 = total { digits & 1 << (total - 1) } else { 0 };
        addends[k].used |= last;
        return last != 0;
    }
    let mut can_be_made = false;
    each!(for digit in digits {
        let (mut barred, rest) = (barred, total - (digit as isize + 1));
        if rest <= 0 || *fuel < 0 {
            break;
        }
        counting!(for later in k + 1..len {
            barred[later] |= (addends[k].sees >> later & 1) << digit;
        });
        *fuel -= (4 + len - k) as i64;
        if fill(addends, len, k + 1, barred, rest, fuel) {
            addends[k].used |= 1 << digit;
            can_be_made = true;
        }
    });
    can_be_made
}
