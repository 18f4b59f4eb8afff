//! Lesson 6: any size, with const generics.

/// Plain `Board` means `Board<9>`.
pub type Board<const N: usize = 9> = [[u8; N]; N];

// TODO 1: Take a region of any length `N`.
pub const fn has_all_digits(region: &[u8; 9]) -> bool {
    let mut union = 0;
    let mut k = 0;
    while k < 9 {
        union |= bit(region[k]);
        k += 1;
    }
    union == all_digits(9)
}

// TODO 2: Take a `Board<N>`.
pub const fn column(board: &Board, index: usize) -> [u8; 9] {
    let mut cells = [0; 9];
    let mut k = 0;
    while k < 9 {
        cells[k] = board[k][index];
        k += 1;
    }
    cells
}

// TODO 3: Take a `Board<N>`, and replace each 3 with `height` or `width`.
pub const fn box_cells(board: &Board, index: usize) -> [u8; 9] {
    let (top, left) = (index / 3 * 3, index % 3 * 3);
    let mut cells = [0; 9];
    let mut k = 0;
    while k < 9 {
        cells[k] = board[top + k / 3][left + k % 3];
        k += 1;
    }
    cells
}

// TODO 4: Take a `Board<N>`.
pub const fn is_solved(board: &Board) -> bool {
    let mut index = 0;
    while index < 9 {
        if !has_all_digits(&board[index])
            || !has_all_digits(&column(board, index))
            || !has_all_digits(&box_cells(board, index))
        {
            return false;
        }
        index += 1;
    }
    true
}

pub const BOARD: Board<6> = [
    [1, 2, 3, 4, 5, 6],
    [4, 5, 6, 1, 2, 3],
    [2, 3, 1, 5, 6, 4],
    [5, 6, 4, 2, 3, 1],
    [3, 1, 2, 6, 4, 5],
    [6, 4, 5, 3, 1, 2],
];

const _: () = assert!(is_solved(&BOARD), "the board is not solved");

// ---- Given. Nothing below needs to change. ----

/// The height of a box that is as near square as can be, and no taller than wide.
pub const fn box_height(size: usize) -> usize {
    let mut height = size.isqrt();
    while !size.is_multiple_of(height) {
        height -= 1;
    }
    height
}

/// The set {1..size}.
pub const fn all_digits(size: usize) -> u32 {
    (2 << size) - 2
}

/// The set that holds only `value`. Everything above 31 shares the top bit.
pub const fn bit(value: u8) -> u32 {
    if value < 31 { 1 << value } else { 1 << 31 }
}
