//! Draws a board with a wall wherever two neighbours belong to different blocks.

use super::text::{Text, decimal_width};
use crate::board::{BLANK, Board, Cell, MAX_SIZE};
use crate::rules::{Blocks, Rules};

pub(crate) struct Grid<'a, const N: usize> {
    board: &'a Board<N>,
    blocks: &'a Blocks<N>,
    /// A grid with marks also numbers its rows and columns.
    marks: Option<&'a [[Mark; N]; N]>,
    block_of: [[u8; N]; N],
    /// The number of characters in the widest cell.
    width: usize,
}

/// What stands round a cell.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    None,
    /// `[4]`
    Wrong,
    /// `(4)`: not itself wrong, but in a cage that fails.
    InCage,
}

/// The space left of a numbered grid.
const MARGIN: usize = decimal_width(MAX_SIZE) + 1;

impl<'a, const N: usize> Grid<'a, N> {
    pub(crate) const fn new(
        rules: &'a Rules<N>,
        board: &'a Board<N>,
        marks: Option<&'a [[Mark; N]; N]>,
    ) -> Self {
        let mut block_of = [[0; N]; N];
        let mut largest = N;
        let mut block = 0;
        while block < N {
            // With no blocks, rows serve to visit each cell, and all cells are in block 0.
            let has_blocks = rules.first_extra() > 2 * N;
            let (_, spots) = rules.region(if has_blocks { 2 * N + block } else { block });
            let mut k = 0;
            while k < N {
                let Cell { row, column } = Cell::at::<N>(spots[k]);
                block_of[row][column] = if has_blocks { block as u8 } else { 0 };
                if board[row][column] as usize > largest {
                    largest = board[row][column] as usize;
                }
                k += 1;
            }
            block += 1;
        }
        Self { board, blocks: &rules.blocks, marks, block_of, width: decimal_width(largest) }
    }

    /// Draws the grid, with no line break after its last line.
    pub(crate) const fn draw(&self, text: &mut Text<'_>) {
        if self.marks.is_some() {
            self.column_numbers(text);
        }
        let mut row = 0;
        while row < N {
            if self.has_line_above(row) {
                self.line_above(row, text);
                text.newline();
            }
            self.cells(row, text);
            text.newline();
            row += 1;
        }
        self.line_above(N, text);
    }

    /// Whether a line of the drawing is set aside for walls. Any part of a jigsaw may need one.
    const fn has_line_above(&self, row: usize) -> bool {
        matches!(self.blocks, Blocks::Jigsaw(_)) || self.has_wall_above(row, 0)
    }

    const fn has_line_left_of(&self, column: usize) -> bool {
        matches!(self.blocks, Blocks::Jigsaw(_)) || self.has_wall_left_of(0, column)
    }

    const fn has_wall_above(&self, row: usize, column: usize) -> bool {
        row.is_multiple_of(N) || self.block_of[row - 1][column] != self.block_of[row][column]
    }

    const fn has_wall_left_of(&self, row: usize, column: usize) -> bool {
        column.is_multiple_of(N) || self.block_of[row][column - 1] != self.block_of[row][column]
    }

    const fn column_numbers(&self, text: &mut Text<'_>) {
        text.repeat(b' ', MARGIN);
        let mut column = 0;
        while column < N {
            text.repeat(b' ', self.has_line_left_of(column) as usize);
            text.right_aligned(column + 1, self.width + 1).str(" ");
            column += 1;
        }
        text.newline();
    }

    const fn line_above(&self, row: usize, text: &mut Text<'_>) {
        text.repeat(b' ', if self.marks.is_some() { MARGIN } else { 0 });
        let mut column = 0;
        while column < N {
            text.repeat(b'+', self.has_line_left_of(column) as usize);
            text.repeat(if self.has_wall_above(row, column) { b'-' } else { b' ' }, self.width + 2);
            column += 1;
        }
        text.str("+");
    }

    const fn cells(&self, row: usize, text: &mut Text<'_>) {
        if self.marks.is_some() {
            text.right_aligned(row + 1, MARGIN - 1).str(" ");
        }
        let mut column = 0;
        while column < N {
            if self.has_line_left_of(column) {
                text.str(if self.has_wall_left_of(row, column) { "|" } else { " " });
            }
            let mark = if let Some(marks) = self.marks { marks[row][column] } else { Mark::None };
            let [before, after] = *match mark {
                Mark::None => b"  ",
                Mark::Wrong => b"[]",
                Mark::InCage => b"()",
            };
            text.byte(before);
            match self.board[row][column] {
                BLANK => text.repeat(b' ', self.width - 1).str("."),
                value => text.right_aligned(value as usize, self.width),
            };
            text.byte(after);
            column += 1;
        }
        text.str("|");
        if self.marks.is_some() {
            self.jigsaw_labels(row, text);
        }
    }

    /// Repeats a jigsaw's map beside its grid, so that "region C" can be found.
    const fn jigsaw_labels(&self, row: usize, text: &mut Text<'_>) {
        let Blocks::Jigsaw(jigsaw) = self.blocks else { return };
        let mut width = 1;
        let mut k = 0;
        while k < N {
            if !jigsaw.labels[k].is_ascii_alphanumeric() {
                // Labels are in order, so the last number is the widest.
                width = decimal_width(jigsaw.labels[k] as usize);
            }
            k += 1;
        }
        text.str("   ");
        let mut column = 0;
        while column < N {
            let end = text.len() + width + 1;
            text.label(jigsaw.labels[self.block_of[row][column] as usize]);
            text.repeat(b' ', end.saturating_sub(text.len()));
            column += 1;
        }
    }
}
