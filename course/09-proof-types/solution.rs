//! Lesson 9: a type that is a proof.

pub type Board = [[u8; 9]; 9];

// Three ways are closed. A `pub` field let anyone write
// `Solved { board }`. `Default` made a solved board of 81 blanks. And
// `board_mut` let a checked board be spoiled afterwards.
//
// `Clone` and `Copy` can stay: a copy of a solved board is solved.
/// A board that is solved.
#[derive(Clone, Copy, Debug)]
pub struct Solved {
    board: Board,
}

impl Solved {
    pub const fn try_new(board: Board) -> Option<Self> {
        // The only place that builds a `Solved`, and so the only one to
        // get right.
        if is_solved(&board) { Some(Self { board }) } else { None }
    }

    pub const fn new(board: Board) -> Self {
        Self::try_new(board).expect("not solved")
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }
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

pub const KEY: Solved = Solved::new(BOARD);

// ---- From earlier lessons. Nothing below needs to change. ----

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

pub const ALL_DIGITS: u32 = 0b11_1111_1110;

/// The set that holds only `value`. All values above 31 share bit 31.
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
