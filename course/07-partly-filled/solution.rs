//! Lesson 7: partly filled boards.

pub type Board = [[u8; 9]; 9];

/// Whether each cell is a blank, or a digit from 1 to 9 that no other
/// cell holds.
pub const fn has_no_repeat(region: &[u8; 9]) -> bool {
    let mut seen = 0;
    let mut k = 0;
    while k < 9 {
        let value = region[k];
        // An `if` rather than `continue`, which would skip `k += 1` and
        // loop for ever.
        if value != 0 {
            // `has_all_digits` caught a 10 through the digit that it
            // pushed out. Here digits may be missing, so the range needs
            // a test of its own.
            if value > 9 || seen & bit(value) != 0 {
                return false;
            }
            seen |= bit(value);
        }
        k += 1;
    }
    true
}

pub const fn is_valid(board: &Board) -> bool {
    let mut index = 0;
    while index < 9 {
        if !has_no_repeat(&board[index])
            || !has_no_repeat(&column(board, index))
            || !has_no_repeat(&box_cells(board, index))
        {
            return false;
        }
        index += 1;
    }
    true
}

pub const BOARD: Board = [
    [2, 0, 0, 5, 0, 0, 0, 1, 4],
    [0, 6, 5, 7, 0, 0, 0, 0, 0],
    [9, 4, 0, 0, 0, 1, 6, 0, 0],
    [0, 0, 0, 0, 8, 0, 9, 2, 0],
    [0, 0, 2, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 4, 0, 0, 7, 0, 0],
    [0, 0, 0, 0, 0, 0, 2, 8, 1],
    [0, 0, 0, 0, 0, 4, 0, 0, 0],
    [0, 7, 9, 2, 0, 0, 0, 6, 0],
];

const _: () = assert!(is_valid(&BOARD), "the board is not valid");

// ---- From earlier lessons. Nothing below needs to change. ----

/// The set that holds only `value`. All values above 31 share bit 31.
pub const fn bit(value: u8) -> u32 {
    if value < 31 { 1 << value } else { 1 << 31 }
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
