//! One deduction, as a game shows it.

use core::fmt;

use super::grade::Grade;
use super::reason::{Cells, Deduction, Numbers, Reason};
use crate::bits::{Bits, CellSet};
use crate::board::Cell;
use crate::text::{Piece, Text, display, room};

/// One deduction, from [`steps`](crate::steps). It places a digit, or only strikes candidates. `Display`
/// says which and why, in a player's words.
///
/// ```
/// use const_sudoku::{Cell, Grade, steps};
///
/// let board = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
/// let step = steps(&board).next().unwrap();
/// assert_eq!(step.to_string(), "r1c3 is 3: it is the only digit left for that cell");
/// assert_eq!(step.grade(), Grade::NakedSingles);
/// assert_eq!(step.placed(), Some((Cell { row: 0, column: 2 }, 3)));
/// assert_eq!(step.cells().map(|cell| cell.to_string()).collect::<Vec<_>>(), ["r1c1", "r2c4", "r3c3"]);
/// assert!(step.struck().any(|mark| mark == (Cell { row: 0, column: 3 }, 3)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step<const N: usize = 9> {
    pub(super) grade: Grade,
    pub(super) deduction: Deduction<N>,
    /// The marks that each cell lost.
    pub(super) lost: [[Bits; N]; N],
}

impl<const N: usize> Step<N> {
    /// The rung of its technique.
    #[must_use]
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// The cell that it fills and the digit, if it is a single.
    #[must_use]
    pub const fn placed(&self) -> Option<(Cell, u8)> {
        match self.deduction.reason {
            Reason::OnlyDigit { cell, digit } | Reason::OnlyPlace { cell, digit, .. } => {
                Some((cell, digit as u8 + 1))
            }
            _ => None,
        }
    }

    /// The candidates that it rules out, in reading order. For a single, those are the cell's other
    /// candidates, and the digit in the cells that see it.
    pub fn struck(&self) -> impl Iterator<Item = (Cell, u8)> + Clone + use<N> {
        let (lost, placed) = (self.lost, self.placed());
        let marks = CellSet::<N>::ALL.iter().flat_map(|cell| (1..=N as u8).map(move |d| (cell, d)));
        marks.filter(move |&(cell, digit)| {
            lost[cell.row][cell.column] & 1 << (digit - 1) != 0 && placed != Some((cell, digit))
        })
    }

    /// The cells that it rests on, for a game to highlight: the digits that a naked single sees, the
    /// region of a hidden single, the cells of a pattern or a sum, or the way of a trial to its dead end.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<N> {
        self.deduction.cells.iter()
    }

    /// The cells that it is about: the one that it fills, or else those that lose a mark.
    pub(super) const fn targets(&self) -> CellSet<N> {
        match self.placed() {
            Some((cell, _)) => CellSet::EMPTY.with(cell),
            None => self.losing(None),
        }
    }

    /// The cells that lose just these marks, or any.
    const fn losing(&self, marks: Option<Bits>) -> CellSet<N> {
        let mut cells = CellSet::EMPTY;
        counting!(for spot in 0..N * N {
            match (self.lost[spot / N][spot % N], marks) {
                (0, _) => {}
                (lost, Some(marks)) if lost != marks => {}
                _ => cells.insert(Cell { row: spot / N, column: spot % N }),
            }
        });
        cells
    }
}

impl<const N: usize> Piece<&Step<N>> {
    pub(super) const fn write(self, text: &mut Text<'_>) {
        let step = self.0;
        if let Some((cell, digit)) = step.placed() {
            return append!(text, cell, " is ", digit, ": ", &step.deduction);
        }
        // Cells that lose the same marks are named together.
        let (mut unnamed, mut joint) = (step.targets(), "");
        while let Some(cell) = unnamed.pop() {
            let marks = step.lost[cell.row][cell.column];
            let alike = step.losing(Some(marks));
            append!(text, joint, Cells(alike, " and "), " cannot be ", Numbers(marks, " or "));
            (unnamed, joint) = (unnamed.without(alike), "; ");
        }
        append!(text, ": ", &step.deduction);
    }
}

impl<const N: usize> fmt::Display for Step<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, room::<N>().as_flattened_mut(), |text| append!(text, self))
    }
}

impl<const N: usize> fmt::Debug for Step<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Step").field(&self.grade).field(&format_args!("{self}")).finish()
    }
}
