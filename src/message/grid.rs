//! Draws a board with a wall wherever two neighbours belong to different boxes or jigsaw regions.
//!
//! In a killer's error the solid walls are the cages', each with its sum, and the others are dotted.

use crate::bits::CellSet;
use crate::board::{Board, Cell, MAX_SIZE, Spot, Value};
use crate::rules::cage::Cages;
use crate::rules::region::Label;
use crate::rules::{Blocks, Rules};
use crate::text::{Repeat, Text, decimal_width};

pub(crate) struct Grid<'a, const N: usize> {
    board: &'a Board<N>,
    blocks: &'a Blocks<N>,
    /// A grid with marks also numbers its rows and columns, and shows its cages.
    marks: Option<&'a [[Mark; N]; N]>,
    cages: &'a Cages<N>,
    block_of: [[u8; N]; N],
    cage_of: [[Option<Spot>; N]; N],
    /// The number of characters in the widest cell.
    width: usize,
}

/// What stands round a cell.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    None,
    /// `[4]`
    Wrong,
    /// `(4)`: not itself wrong, but a part of the reason.
    Involved,
}

pub(crate) const fn marked<const N: usize>(
    involved: CellSet<N>,
    wrong: CellSet<N>,
) -> [[Mark; N]; N] {
    let mut marks = [[Mark::None; N]; N];
    counting!(for spot in 0..N * N {
        let cell = Cell::at::<N>(spot as Spot);
        if wrong.contains(cell) {
            marks[cell.row][cell.column] = Mark::Wrong;
        } else if involved.contains(cell) {
            marks[cell.row][cell.column] = Mark::Involved;
        }
    });
    marks
}

/// What stands between two cells.
#[derive(Clone, Copy)]
enum Wall {
    None,
    Dotted,
    Solid,
}

/// The room for a row's number.
const MARGIN: usize = decimal_width(MAX_SIZE);

impl<'a, const N: usize> Grid<'a, N> {
    pub(crate) const fn new(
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
        let cages = if marks.is_some() { &rules.cages } else { &Cages::NONE };
        let cage_of = cages.first_spots();
        Self { board, blocks: &rules.blocks, marks, cages, block_of, cage_of, width }
    }

    /// Draws the grid, with no line break after its last line.
    pub(crate) const fn draw(&self, text: &mut Text<'_>) {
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

    /// Whether a line of the drawing is set aside for walls.
    const fn has_line_above(&self, row: usize) -> bool {
        self.may_have_walls_anywhere() || matches!(self.wall_above(row, 0), Wall::Solid)
    }

    const fn has_line_left_of(&self, column: usize) -> bool {
        self.may_have_walls_anywhere() || matches!(self.wall_left_of(0, column), Wall::Solid)
    }

    const fn may_have_walls_anywhere(&self) -> bool {
        matches!(self.blocks, Blocks::Jigsaw(_)) || self.cages.count > 0
    }

    const fn wall_above(&self, row: usize, column: usize) -> Wall {
        if row.is_multiple_of(N) { Wall::Solid } else { self.wall([row - 1, row], [column; 2]) }
    }

    const fn wall_left_of(&self, row: usize, column: usize) -> Wall {
        if column.is_multiple_of(N) {
            Wall::Solid
        } else {
            self.wall([row; 2], [column - 1, column])
        }
    }

    /// The wall between two neighbours, given their rows and their columns.
    const fn wall(&self, [r1, r2]: [usize; 2], [c1, c2]: [usize; 2]) -> Wall {
        match (self.cage_of[r1][c1], self.cage_of[r2][c2]) {
            (Some(one), Some(other)) if one != other => Wall::Solid,
            (Some(_), None) | (None, Some(_)) => Wall::Solid,
            _ if self.block_of[r1][c1] == self.block_of[r2][c2] => Wall::None,
            _ if self.cages.count > 0 => Wall::Dotted,
            _ => Wall::Solid,
        }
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
            append!(text, corner);
            let (end, spot) = (text.len() + self.width + 2, row * N + column);
            if row < N && matches!(self.cage_of[row][column], Some(first) if first as usize == spot)
            {
                append!(text, self.cages.starting_at(spot).sum);
            }
            let wall = b" .-"[self.wall_above(row, column) as usize];
            append!(text, Repeat(wall, end.saturating_sub(text.len())));
        });
        append!(text, "+");
    }

    const fn cells(&self, row: usize, text: &mut Text<'_>) {
        if self.marks.is_some() {
            append!(text, padding(row + 1, MARGIN), row + 1, " ");
        }
        counting!(for column in 0..N {
            if self.has_line_left_of(column) {
                append!(text, [" ", ":", "|"][self.wall_left_of(row, column) as usize]);
            }
            let mark = if let Some(marks) = self.marks { marks[row][column] } else { Mark::None };
            let (before, after) = match mark {
                Mark::None => (" ", " "),
                Mark::Wrong => ("[", "]"),
                Mark::Involved => ("(", ")"),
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
