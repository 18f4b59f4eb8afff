//! A board, and the two ways to point at one of its cells.

use static_assertions::const_assert;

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
