//! Turns a const array into a board type.
//!
//! An array cannot be a const parameter on stable Rust, but a `u8` can. So each of the 81 cells
//! crosses by itself, as a const argument that selects an impl.

use typenum::{U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

use crate::board::{BLANK, Board};

/// The type of a const 9x9 [`Board`]. [`TypeBoard::CELLS`](crate::typelevel::TypeBoard::CELLS)
/// goes the other way.
///
/// The argument is a const expression that depends on no generic parameter. It is evaluated once
/// for each cell, so give a [`board!`](crate::board!) call a name first: it would be read 81 times,
/// and a mistake in it would be 81 errors.
///
/// ```
/// use const_sudoku::typelevel::TypeBoard;
/// use const_sudoku::{Board, assert_type_valid, lift};
///
/// const GAME: Board = {
///     let mut board = [[0; 9]; 9];
///     board[4][4] = 7;
///     board
/// };
///
/// type Game = lift!(GAME);
/// assert_type_valid!(Game);
/// assert_eq!(Game::CELLS, GAME);
/// ```
///
/// # Compile errors
///
/// A cell above 9 has no type. Using the result is one error, which names the first such cell.
/// A board of another size is one error too.
///
/// ```compile_fail,E0080
/// # use const_sudoku::{Board, assert_type_valid, lift};
/// const TENS: Board = [[10; 9]; 9];
/// assert_type_valid!(lift!(TENS)); // cannot lift: there is a number above 9 at r1c1
/// ```
#[macro_export]
macro_rules! lift {
    ($board:expr $(,)?) => {
        $crate::__lift_rows!($board, 0 1 2 3 4 5 6 7 8)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __lift_rows {
    ($board:expr, $($row:tt)+) => {
        ($((
            $crate::__lift_trio!($board, $row, 0 1 2),
            $crate::__lift_trio!($board, $row, 3 4 5),
            $crate::__lift_trio!($board, $row, 6 7 8),
        ),)+)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __lift_trio {
    ($board:expr, $row:tt, $($column:tt)+) => {
        ($($crate::typelevel::__private::CellOf<
            { $crate::typelevel::__private::value_at(&$board, $row, $column) },
        >,)+)
    };
}

/// The value of a cell, from 0 to 9.
///
/// # Panics
///
/// At the first cell that cannot be lifted. Later ones read as blanks, so that the 81 calls for a
/// board give one error between them.
#[must_use]
#[track_caller]
pub const fn value_at<const N: usize>(board: &Board<N>, row: usize, column: usize) -> u8 {
    if N != 9 {
        assert!(row != 0 || column != 0, "cannot lift: a board type is 9x9, and this board is not");
        return BLANK;
    }
    if board[row][column] <= 9 {
        return board[row][column];
    }
    let (earlier, _) = board.as_flattened().split_at(row * 9 + column);
    if any_above_nine(earlier) { BLANK } else { refuse(row, column) }
}

const fn any_above_nine(mut cells: &[u8]) -> bool {
    while let [0..=9, rest @ ..] = cells {
        cells = rest;
    }
    !cells.is_empty()
}

#[track_caller]
const fn refuse(row: usize, column: usize) -> ! {
    let mut message = *b"cannot lift: there is a number above 9 at r1c1";
    let [.., row_digit, _, column_digit] = &mut message;
    *row_digit += row as u8;
    *column_digit += column as u8;
    match str::from_utf8(&message) {
        Ok(message) => panic!("{}", message),
        Err(_) => unreachable!(), // the message is ASCII
    }
}

/// A value, as a type.
#[derive(Debug)]
pub struct Value<const VALUE: u8>;

/// A value from 0 to 9.
pub trait ToCell {
    /// The typenum number for it.
    type Cell;
}

/// The cell type for a value from 0 to 9.
pub type CellOf<const VALUE: u8> = <Value<VALUE> as ToCell>::Cell;

macro_rules! cells {
    ($($value:literal => $cell:ty),+ $(,)?) => {$(
        /// `cell(n) = Un`
        impl ToCell for Value<$value> {
            type Cell = $cell;
        }
    )+};
}

cells!(0 => U0, 1 => U1, 2 => U2, 3 => U3, 4 => U4, 5 => U5, 6 => U6, 7 => U7, 8 => U8, 9 => U9);
