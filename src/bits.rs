//! Sets as bits. An integer is a set of small numbers: bit `k` is set when `k` is in it.
//!
//! | Set | Bits | Set | Bits |
//! |---|---|---|---|
//! | only `k` | `1 << k` | in either | `a \| b` |
//! | all below `k` | `(1 << k) - 1` | in both | `a & b` |
//! | how many | `a.count_ones()` | in `a` but not in `b` | `a & !b` |
//! | the smallest | `a.trailing_zeros()` | `a` without its smallest | `a & (a - 1)` |

use crate::board::{Board, Cell, Spot};

/// A set of numbers below `N`, such as digits or columns, counted from 0.
pub(crate) type Bits = u32;

/// A `for` loop over a set, smallest first: `each!(for digit in marks { .. })`.
macro_rules! each {
    (for $member:ident in $($rest:tt)+) => {
        each!($member, [] $($rest)+)
    };
    ($member:ident, [$($set:tt)+] $body:block) => {{
        let mut rest = $($set)+;
        while rest != 0 {
            let $member = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            $body
        }
    }};
    ($member:ident, [$($set:tt)*] $token:tt $($rest:tt)+) => {
        each!($member, [$($set)* $token] $($rest)+)
    };
}

/// A set of cells: for each row, a set of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellSet<const N: usize>([Bits; N]);

impl<const N: usize> CellSet<N> {
    pub(crate) const EMPTY: Self = Self([0; N]);
    pub(crate) const ALL: Self = Self([(1 << N) - 1; N]);

    pub(crate) const fn of(spots: &[Spot]) -> Self {
        let mut set = Self::EMPTY;
        counting!(for k in 0..spots.len() {
            set.insert(Cell::at::<N>(spots[k]));
        });
        set
    }

    /// The cells in which two boards differ.
    pub(crate) const fn differing(one: &Board<N>, other: &Board<N>) -> Self {
        let mut set = Self::EMPTY;
        counting!(for spot in 0..N * N {
            let (row, column) = (spot / N, spot % N);
            set.0[row] |= ((one[row][column] != other[row][column]) as Bits) << column;
        });
        set
    }

    pub(crate) const fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    pub(crate) const fn insert(&mut self, cell: Cell) {
        self.0[cell.row] |= 1 << cell.column;
    }

    pub(crate) const fn remove(&mut self, cell: Cell) {
        self.0[cell.row] &= !(1 << cell.column);
    }

    pub(crate) const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row] & 1 << cell.column != 0
    }

    pub(crate) const fn union(mut self, other: Self) -> Self {
        counting!(for row in 0..N {
            self.0[row] |= other.0[row];
        });
        self
    }

    pub(crate) const fn without(mut self, other: Self) -> Self {
        counting!(for row in 0..N {
            self.0[row] &= !other.0[row];
        });
        self
    }

    pub(crate) const fn len(&self) -> usize {
        let mut len = 0;
        counting!(for row in 0..N {
            len += self.0[row].count_ones() as usize;
        });
        len
    }

    /// Removes and returns the first cell in reading order.
    pub(crate) const fn pop(&mut self) -> Option<Cell> {
        counting!(for row in 0..N {
            if let columns @ 1.. = self.0[row] {
                self.0[row] = columns & (columns - 1);
                return Some(Cell { row, column: columns.trailing_zeros() as usize });
            }
        });
        None
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        core::iter::from_fn(move || self.pop())
    }
}
