//! A board, and the two ways to point at one of its cells.

use static_assertions::const_assert;

use crate::text::{Ordinal, Piece, Text};

/// `N` rows of `N` cells, top row first. A cell is a digit from 1 to `N`, or 0 for a blank.
///
/// `N` runs from 4 to 25. A board is a plain array, so it may be wrong: the checks take any bytes.
///
/// ```
/// use const_sudoku::Board;
///
/// const EMPTY: Board = [[0; 9]; 9];
/// const SMALL: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
/// assert_eq!(SMALL[1][0], 3); // second row, first column
/// ```
pub type Board<const N: usize = 9> = [[u8; N]; N];

pub(crate) const BLANK: u8 = 0;
pub(crate) const MIN_SIZE: usize = 4;
pub(crate) const MAX_SIZE: usize = 25;
pub(crate) const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// A place on a board. The fields count from 0; `Display` counts from 1, as players do.
///
/// ```
/// use const_sudoku::Cell;
///
/// assert_eq!(Cell { row: 6, column: 8 }.to_string(), "r7c9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub column: usize,
}

/// A cell's index in reading order, which is its index in `board.as_flattened()`.
///
/// Tables hold spots because rustc validates an array of integers in one go, and an array of
/// structs field by field.
pub(crate) type Spot = u16;

const_assert!(MAX_CELLS <= Spot::MAX as usize);

impl Cell {
    pub(crate) const fn at<const N: usize>(spot: Spot) -> Self {
        Self { row: spot as usize / N, column: spot as usize % N }
    }

    /// The spot of this cell, or `None` if it is off the board.
    pub(crate) const fn spot<const N: usize>(self) -> Option<Spot> {
        if self.row < N && self.column < N {
            Some((self.row * N + self.column) as Spot)
        } else {
            None
        }
    }
}

impl Piece<Cell> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        append!(text, "r", Ordinal(self.0.row), "c", Ordinal(self.0.column));
    }
}

display_as_piece!(Cell);

/// "9x9".
pub(crate) struct Size(pub(crate) usize);

impl Piece<Size> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let Size(size) = self.0;
        append!(text, size, "x", size);
    }
}

/// A place that a board of this size does not have, with the indices as the caller passed them.
pub(crate) struct OffBoard(pub(crate) Cell, pub(crate) usize);

impl Piece<OffBoard> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let OffBoard(Cell { row, column }, size) = self.0;
        append!(text, "(", row, ", ", column, ") is off the ", Size(size), " board, ");
        append!(text, "whose indices run from 0 to ", size.saturating_sub(1));
    }
}

/// What a cell holds: a number, or this word for a blank.
pub(crate) struct Value(pub(crate) u8, pub(crate) &'static str);

impl Piece<Value> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        match self.0 {
            Value(BLANK, word) => append!(text, word),
            Value(number, _) => append!(text, number),
        }
    }
}

/// Builds a board from the shape that the TypeScript puzzle uses: nine rows of three trios.
///
/// ```
/// use const_sudoku::{Board, assert_solved, from_trios};
///
/// const BOARD: Board = from_trios(&[
///     [[1, 2, 3], [4, 5, 6], [7, 8, 9]],
///     [[4, 5, 6], [7, 8, 9], [1, 2, 3]],
///     [[7, 8, 9], [1, 2, 3], [4, 5, 6]],
///     [[2, 3, 1], [5, 6, 4], [8, 9, 7]],
///     [[5, 6, 4], [8, 9, 7], [2, 3, 1]],
///     [[8, 9, 7], [2, 3, 1], [5, 6, 4]],
///     [[3, 1, 2], [6, 4, 5], [9, 7, 8]],
///     [[6, 4, 5], [9, 7, 8], [3, 1, 2]],
///     [[9, 7, 8], [3, 1, 2], [6, 4, 5]],
/// ]);
/// const _: () = assert_solved(&BOARD);
/// ```
#[must_use]
pub const fn from_trios(rows: &[[[u8; 3]; 3]; 9]) -> Board {
    let mut board = [[BLANK; 9]; 9];
    board.as_flattened_mut().copy_from_slice(rows.as_flattened().as_flattened());
    board
}
