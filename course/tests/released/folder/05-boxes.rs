//! Lesson 5: boxes, and all 27 regions.

pub type Board = [[u8; 9]; 9];

/// The cells of one box, in reading order. `index` is from 0 to 8.
pub const fn box_cells(board: &Board, index: usize) -> [u8; 9] {
    todo!() // TODO 1
}

/// Whether every row, column and box has every digit.
pub const fn is_solved(board: &Board) -> bool {
    todo!() // TODO 2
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

const _: () = assert!(
    matches!(box_cells(&BOARD, 0), [2, 8, 7, 1, 6, 5, 9, 4, 3]),
    "the box at index 0 should be the top left one, in reading order"
);
const _: () = assert!(
    matches!(box_cells(&BOARD, 1), [5, 6, 9, 7, 4, 3, 8, 2, 1]),
    "the box at index 1 should start at BOARD[0][3]: a stack is three columns wide"
);
const _: () = assert!(
    matches!(box_cells(&BOARD, 3), [3, 5, 4, 7, 9, 2, 6, 1, 8]),
    "the box at index 3 should start at BOARD[3][0]: a band is three rows high"
);
const _: () = assert!(is_solved(&BOARD), "the board is not solved");

// ---- From earlier lessons. Nothing below needs to change. ----

pub const fn rows_valid(board: &Board) -> bool {
    let mut index = 0;
    while index < 9 {
        if !has_all_digits(&board[index]) {
            return false;
        }
        index += 1;
    }
    true
}

pub const fn columns_valid(board: &Board) -> bool {
    let mut index = 0;
    while index < 9 {
        if !has_all_digits(&column(board, index)) {
            return false;
        }
        index += 1;
    }
    true
}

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

pub const fn column(board: &Board, index: usize) -> [u8; 9] {
    let mut cells = [0; 9];
    let mut k = 0;
    while k < 9 {
        cells[k] = board[k][index];
        k += 1;
    }
    cells
}
