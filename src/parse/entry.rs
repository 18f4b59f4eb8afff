//! What the reader gives for each board of a text.

use super::cursor::Position;
use crate::board::Board;

/// One board of a text, from [`entries`](crate::entries).
///
/// ```
/// let text = "# id, puzzle, solution\n7,1......2..4..3..,1234341221434321\n";
/// let entry = const_sudoku::entries::<4>(text).next().unwrap().unwrap();
/// assert_eq!(entry.line(), 2);
/// assert_eq!(entry.board()[0], [1, 0, 0, 0]);
/// assert_eq!(entry.solution().unwrap()[0], [1, 2, 3, 4]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry<const N: usize = 9> {
    pub(crate) board: Board<N>,
    pub(crate) solution: Option<Board<N>>,
    pub(crate) line: usize,
}

impl<const N: usize> Entry<N> {
    /// The board as it was written. It has not been checked.
    ///
    /// ```
    /// let entry = const_sudoku::entries::<4>("11..............").next().unwrap().unwrap();
    /// assert!(!const_sudoku::is_valid(&entry.board()));
    /// ```
    #[must_use]
    pub const fn board(&self) -> Board<N> {
        self.board
    }

    /// The full board that stood beside it on its line, if any. It has not been checked either.
    ///
    /// ```
    /// let entry = const_sudoku::entries::<4>("1......2..4..3..").next().unwrap().unwrap();
    /// assert_eq!(entry.solution(), None);
    /// ```
    #[must_use]
    pub const fn solution(&self) -> Option<Board<N>> {
        self.solution
    }

    /// The line of the board's first cell, from 1.
    ///
    /// ```
    /// let entry = const_sudoku::entries::<4>("Easy\n1......2..4..3..").next().unwrap().unwrap();
    /// assert_eq!(entry.line(), 2);
    /// ```
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }
}

/// A board, and the text that belongs to it.
#[derive(Clone, Copy)]
pub(crate) struct Located<const N: usize> {
    pub(crate) board: Board<N>,
    /// The line of its first cell.
    pub(crate) line: usize,
    pub(crate) start: Position,
    pub(crate) end: Position,
    /// How many brackets before it are still open, when it is an item in a list of boards.
    pub(crate) open_lists: usize,
}

pub(crate) const fn is_full<const N: usize>(board: &Board<N>) -> bool {
    let mut cells = board.as_flattened();
    while let [1..=u8::MAX, rest @ ..] = cells {
        cells = rest;
    }
    cells.is_empty()
}
