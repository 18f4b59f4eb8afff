//! Lesson 6: any size, with const generics.

/// Plain `Board` means `Board<9>`.
pub type Board<const N: usize = 9> = [[u8; N]; N];

/// The set {1..size}.
pub const fn all_digits(size: usize) -> u32 {
    todo!() // TODO 1
}

/// The height of a box that is as near square as can be, and no taller than wide.
pub const fn box_height(size: usize) -> usize {
    todo!() // TODO 2
}

// TODO 3: This is right for 9x9 boards only. What should each 3 be?
pub const fn box_cells<const N: usize>(board: &Board<N>, index: usize) -> [u8; N] {
    let (top, left) = (index / 3 * 3, index % 3 * 3);
    let mut cells = [0; N];
    let mut k = 0;
    while k < N {
        cells[k] = board[top + k / 3][left + k % 3];
        k += 1;
    }
    cells
}

// TODO 4: Take a region of any length `N`.
pub const fn has_all_digits(region: &[u8; 9]) -> bool {
    let mut union = 0;
    let mut k = 0;
    while k < 9 {
        union |= bit(region[k]);
        k += 1;
    }
    union == all_digits(9)
}

pub const BOARD: Board<6> = [
    [1, 2, 3, 4, 5, 6],
    [4, 5, 6, 1, 2, 3],
    [2, 3, 1, 5, 6, 4],
    [5, 6, 4, 2, 3, 1],
    [3, 1, 2, 6, 4, 5],
    [6, 4, 5, 3, 1, 2],
];

const _: () = assert!(all_digits(4) == 0b1_1110, "the digits of a 4x4 board are bits 1 to 4");
const _: () = assert!(box_height(6) == 2, "the boxes of a 6x6 board are 2 high");
const _: () = assert!(
    matches!(box_cells(&BOARD, 0), [1, 2, 3, 4, 5, 6]),
    "the box at index 0 should be two rows of three cells"
);
const _: () = assert!(
    matches!(box_cells(&BOARD, 3), [5, 6, 4, 2, 3, 1]),
    "the box at index 3 should start at BOARD[2][3]"
);
const _: () = assert!(is_solved(&BOARD), "the board is not solved");

// ---- Given. Nothing below needs to change. ----

// The calls name no size: each infers `N` from its argument.
pub const fn is_solved<const N: usize>(board: &Board<N>) -> bool {
    let mut index = 0;
    while index < N {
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

// One `N` ties the argument to the result: a 6x6 board can only give a column of six.
pub const fn column<const N: usize>(board: &Board<N>, index: usize) -> [u8; N] {
    let mut cells = [0; N];
    let mut k = 0;
    while k < N {
        cells[k] = board[k][index];
        k += 1;
    }
    cells
}

/// The set that holds only `value`. Everything above 31 shares the top bit.
pub const fn bit(value: u8) -> u32 {
    if value < 31 { 1 << value } else { 1 << 31 }
}
