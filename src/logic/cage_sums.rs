//! *Cage sums*: a cell loses each mark that no way to fill its cage uses.
//!
//! ```text
//! a 10 cage:  | 1234  789 |      1 + 9, 2 + 8 or 3 + 7, so the first cell is not 4
//! ```
//!
//! Nine cells can be filled in 362,880 ways, so those are not listed. The sets of digits that make the
//! sum are few, and whether a set can be dealt out to the cells is quick to find.

use super::geometry::Geometry;
use super::position::Position;
use super::reason::{Deduction, Reason};
use crate::bits::{Bits, CellSet};
use crate::board::{BLANK, Cell};
use crate::check::dead_end::Lack;
use crate::rules::cage::Cage;

pub(super) const fn cage_sums<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
) -> Option<Deduction<N>> {
    while geometry.rules.cages.count > 0
        && position.is_open()
        && let Some(cell) = position.news.cells.pop()
    {
        position.fuel -= N as i64 + 8;
        if let Some(cage) = &geometry.cage(cell) {
            found!(cage_sum(geometry, position, cage));
        }
    }
    None
}

const fn cage_sum<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    cage: &Cage<N>,
) -> Option<Deduction<N>> {
    let fuel = position.fuel - 14 * cage.len as i64;
    let mut blanks = Blanks { marks: [0; N], used: [0; N], len: 0, fuel };
    let (mut cells, mut digits, mut total) =
        ([Cell { row: 0, column: 0 }; N], 0, cage.sum as isize);
    counting!(for k in 0..cage.len {
        let cell = Cell::at::<N>(cage.spots[k]);
        total -= position.board[cell.row][cell.column] as isize;
        if position.board[cell.row][cell.column] == BLANK {
            let marks = position.marks[cell.row][cell.column];
            (cells[blanks.len], blanks.marks[blanks.len]) = (cell, marks);
            digits |= marks;
            blanks.len += 1;
        }
    });
    let can_be_filled = blanks.try_sets(0, digits, blanks.len as isize, total);
    position.fuel = blanks.fuel;
    if position.fuel < 0 {
        return None;
    } else if !can_be_filled {
        position.meet(Lack::Filling(cage.name()), CellSet::of(cage.spots()));
        return None;
    }
    let mut has_struck = false;
    counting!(for k in 0..blanks.len {
        has_struck |= position.strike(geometry, cells[k], !blanks.used[k]);
    });
    // Every mark that is left has a filling, so these cells are no news to their own cage.
    counting!(for k in 0..cage.len {
        position.news.cells.remove(Cell::at::<N>(cage.spots[k]));
    });
    if !has_struck {
        return None;
    }
    Some(Deduction { reason: Reason::CageSum(cage.name()), cells: CellSet::of(cage.spots()) })
}

/// The first `len` are the blanks of a cage: their marks, and which of those some filling uses.
struct Blanks<const N: usize> {
    marks: [Bits; N],
    used: [Bits; N],
    len: usize,
    fuel: i64,
}

/// For each digit, the blank that has it.
type Deal<const N: usize> = [Option<usize>; N];

impl<const N: usize> Blanks<N> {
    /// Tries each way to add `count` of the `larger` digits to a `set`, so that they add up to `total`.
    /// Says whether any fills the cage.
    const fn try_sets(&mut self, set: Bits, mut larger: Bits, count: isize, total: isize) -> bool {
        if count == 0 {
            return total == 0 && self.try_set(set);
        }
        let mut can_be_filled = false;
        each!(for digit in larger {
            self.fuel -= 4;
            larger ^= 1 << digit;
            // The other digits are at least the next ones up, and at most the largest ones of all.
            let (value, others) = (digit as isize + 1, count - 1);
            let least = value * count + others * count / 2;
            let most = value + others * N as isize - others * (others - 1) / 2;
            if total < least || self.fuel < 0 {
                break;
            } else if total <= most {
                can_be_filled |= self.try_sets(set | 1 << digit, larger, others, total - value);
            }
        });
        can_be_filled
    }

    /// Notes which marks a set of digits can use. Says whether it fills the cage at all.
    const fn try_set(&mut self, set: Bits) -> bool {
        let mut deal: Deal<N> = [None; N];
        self.fuel -= 2 * self.len as i64 + 2;
        counting!(for blank in 0..self.len {
            let mut unasked = set;
            if !self.give(blank, &mut unasked, &mut deal) {
                return false;
            }
        });
        each!(for digit in set {
            // A blank can take another digit if whoever has that one can then find a new one.
            let Some(blank) = deal[digit] else { unreachable!() };
            self.used[blank] |= 1 << digit;
            self.fuel -= 3;
            each!(for wanted in self.marks[blank] & set & !self.used[blank] {
                let (mut other_deal, mut unasked) = (deal, set ^ 1 << wanted);
                other_deal[digit] = None;
                if let Some(holder) = deal[wanted]
                    && self.give(holder, &mut unasked, &mut other_deal)
                {
                    self.used[blank] |= 1 << wanted;
                }
            });
        });
        true
    }

    /// Gives a blank one of its marks that is still `unasked` for. If another blank has it, that one must
    /// find a new digit in turn. This is Kuhn's algorithm for matchings.
    const fn give(&mut self, blank: usize, unasked: &mut Bits, deal: &mut Deal<N>) -> bool {
        self.fuel -= 4;
        while let digits @ 1.. = self.marks[blank] & *unasked {
            self.fuel -= 3;
            let digit = digits.trailing_zeros() as usize;
            *unasked ^= 1 << digit;
            let is_free = match deal[digit] {
                Some(holder) => self.give(holder, unasked, deal),
                None => true,
            };
            if is_free {
                deal[digit] = Some(blank);
                return true;
            }
        }
        false
    }
}
