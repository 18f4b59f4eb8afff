//! Draws a board with a wall wherever two neighbours belong to different boxes or jigsaw regions.

use crate::board::{Board, Cell, MAX_SIZE, Value};
use crate::rules::region::Label;
use crate::rules::{Blocks, Rules};
use crate::text::{Repeat, Text, decimal_width};

pub(super) struct Grid<'a, const N: usize> {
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
pub(super) enum Mark {
    None,
    /// `[4]`
    Wrong,
    /// `(4)`: not itself wrong, but in a cage that fails.
    InCage,
}

/// The room for a row's number.
const MARGIN: usize = decimal_width(MAX_SIZE);

impl<'a, const N: usize> Grid<'a, N> {
    pub(super) const fn new(
        rules: &'a Rules<N>,
        board: &'a Board<N>,
        marks: Option<&'a [[Mark; N]; N]>,
    ) -> Self {
        let mut block_of = [[0; N]; N];
        counting!(for index in 2 * N..rules.first_extra() {
            let (_, spots) = rules.region(index);
            counting!(for k in 0..N {
                let Cell { row, column } = Cell::at::<N>(spots[k]);
                block_of[row][column] = (index - 2 * N) as u8;
            });
        });
        let mut largest = N as u8;
        counting!(for spot in 0..N * N {
            if board[spot / N][spot % N] > largest {
                largest = board[spot / N][spot % N];
            }
        });
        let width = decimal_width(largest as usize);
        Self { board, blocks: &rules.blocks, marks, block_of, width }
    }

    /// Draws the grid, with no line break after its last line.
    pub(super) const fn draw(&self, text: &mut Text<'_>) {
        if self.marks.is_some() {
            self.column_numbers(text);
            text.newline();
        }
        counting!(for row in 0..N {
            if self.has_line_above(row) {
                self.line_above(row, text);
                text.newline();
            }
            self.cells(row, text);
            text.newline();
        });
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
        append!(text, Repeat(b' ', MARGIN + 1));
        counting!(for column in 0..N {
            let width = self.has_line_left_of(column) as usize + 1 + self.width;
            append!(text, padding(column + 1, width), column + 1, " ");
        });
    }

    const fn line_above(&self, row: usize, text: &mut Text<'_>) {
        if self.marks.is_some() {
            append!(text, Repeat(b' ', MARGIN + 1));
        }
        counting!(for column in 0..N {
            let corner = if self.has_line_left_of(column) { "+" } else { "" };
            let wall = if self.has_wall_above(row, column) { b'-' } else { b' ' };
            append!(text, corner, Repeat(wall, self.width + 2));
        });
        append!(text, "+");
    }

    const fn cells(&self, row: usize, text: &mut Text<'_>) {
        if self.marks.is_some() {
            append!(text, padding(row + 1, MARGIN), row + 1, " ");
        }
        counting!(for column in 0..N {
            if self.has_line_left_of(column) {
                append!(text, if self.has_wall_left_of(row, column) { "|" } else { " " });
            }
            let mark = if let Some(marks) = self.marks { marks[row][column] } else { Mark::None };
            let (before, after) = match mark {
                Mark::None => (" ", " "),
                Mark::Wrong => ("[", "]"),
                Mark::InCage => ("(", ")"),
            };
            let value = self.board[row][column];
            append!(text, before, padding(value as usize, self.width), Value(value, "."), after);
        });
        append!(text, "|");
        if self.marks.is_some() {
            self.jigsaw_labels(row, text);
        }
    }

    /// Repeats a jigsaw's map beside its grid, so that "region C" can be found.
    const fn jigsaw_labels(&self, row: usize, text: &mut Text<'_>) {
        let Blocks::Jigsaw(jigsaw) = self.blocks else { return };
        let mut width = 1;
        counting!(for k in 0..N {
            if !jigsaw.labels[k].is_ascii_alphanumeric() {
                // Labels are in order, so the last number is the widest.
                width = decimal_width(jigsaw.labels[k] as usize);
            }
        });
        append!(text, "   ");
        counting!(for column in 0..N {
            let end = text.len() + width + 1;
            append!(text, Label(jigsaw.labels[self.block_of[row][column] as usize]));
            append!(text, Repeat(b' ', end.saturating_sub(text.len())));
        });
    }
}

/// The spaces that push a number to the right of so many columns.
const fn padding(number: usize, width: usize) -> Repeat {
    Repeat(b' ', width - decimal_width(number))
}
