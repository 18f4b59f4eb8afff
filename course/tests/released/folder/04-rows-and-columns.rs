//! Lesson 4: rows and columns.

pub type Board = [[u8; 9]; 9];

/// The nine cells `first`, `first + step` and so on, where the cells are numbered from 0 to 80.
pub const fn line(board: &Board, first: usize, step: usize) -> [u8; 9] {
    todo!() // TODO 1
}

/// The cells of one column, from top to bottom. `index` is from 0 to 8.
pub const fn column(board: &Board, index: usize) -> [u8; 9] {
    todo!() // TODO 2
}

/// Whether the nine lines that start at 0, `spacing`, `2 * spacing` and so on have every digit.
pub const fn lines_valid(board: &Board, spacing: usize, step: usize) -> bool {
    todo!() // TODO 3
}

/// Whether every row has every digit.
pub const fn rows_valid(board: &Board) -> bool {
    todo!() // TODO 4
}

/// Whether every column has every digit.
pub const fn columns_valid(board: &Board) -> bool {
    todo!() // TODO 4
}

pub const BOARD: Board = [
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [1, 6, 5, 7, 4, 3, 8, 9, 2],
    [9, 4, 3, 8, 2, 1, 6, 5, 7],
    [3, 5, 4, 1, 8, 7, 9, 2, 6],
    [7, 9, 2, 3, 5, 6, 1, 4, 8],
    [6, 1, 8, 4, 9, 2, 7, 3, 5],
    [4, 3, 6, 9, 7, 5, 2, 8, 1],
    [8, 2, 1, 6, 3, 4, 5, 7, 9],
    [5, 7, 9, 2, 1, 8, 4, 6, 3],
];

// The rising diagonal, from the top right.
const _: () = assert!(matches!(line(&BOARD, 8, 8), [4, 9, 6, 7, 5, 4, 6, 2, 5]));
const _: () = assert!(matches!(column(&BOARD, 1), [8, 6, 4, 5, 9, 1, 3, 2, 7]));
const _: () = assert!(rows_valid(&BOARD), "a row lacks a digit");
const _: () = assert!(columns_valid(&BOARD), "a column lacks a digit");

// ---- From earlier lessons. Nothing below needs to change. ----

pub const ALL_DIGITS: u32 = 0b11_1111_1110;

/// The set that holds only `value`. Everything above 31 shares the top bit.
pub const fn bit(value: u8) -> u32 {
    if value < 31 { 1 << value } else { 1 << 31 }
}

pub const fn has_all_digits(region: &[u8; 9]) -> bool {
    let mut union = 0;
    let mut k = 0;
    while k < 9 {
        union |= bit(region[k]);
        k += 1;
    }
    union == ALL_DIGITS
}
