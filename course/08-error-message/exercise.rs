//! Lesson 8: an error message without `format!`.

pub type Board = [[u8; 9]; 9];

/// A string of up to 64 bytes.
pub struct Text {
    bytes: [u8; 64],
    len: usize,
}

impl Text {
    pub const fn new() -> Self {
        Self { bytes: [0; 64], len: 0 }
    }

    pub const fn push_byte(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    pub const fn push_str(&mut self, piece: &str) {
        todo!() // TODO 1
    }

    /// Appends a number in decimal.
    pub const fn push_number(&mut self, number: usize) {
        todo!() // TODO 2
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => panic!("the text is not UTF-8"),
        }
    }
}

/// A region that lacks a digit.
pub struct Fault {
    /// "row", "column" or "box".
    pub kind: &'static str,
    /// Which one, from 0.
    pub index: usize,
    /// The smallest digit that it lacks.
    pub missing: usize,
}

#[track_caller]
pub const fn assert_solved(board: &Board) {
    if let Some(fault) = first_fault(board) {
        // TODO 3: Build a `Text` such as "not solved: row 8 has no 5",
        // and panic with that.
        panic!("not solved");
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

const _: () = assert_solved(&BOARD);

// ---- Given. Nothing below needs to change. ----

/// Tries the rows, then the columns, then the boxes.
pub const fn first_fault(board: &Board) -> Option<Fault> {
    let mut region = 0;
    while region < 27 {
        let index = region % 9;
        let (kind, cells) = match region / 9 {
            0 => ("row", board[index]),
            1 => ("column", column(board, index)),
            _ => ("box", box_cells(board, index)),
        };
        let lacking = ALL_DIGITS & !union_of(&cells);
        if lacking != 0 {
            return Some(Fault {
                kind,
                index,
                missing: lacking.trailing_zeros() as usize,
            });
        }
        region += 1;
    }
    None
}

const fn union_of(region: &[u8; 9]) -> u32 {
    let mut union = 0;
    let mut k = 0;
    while k < 9 {
        union |= bit(region[k]);
        k += 1;
    }
    union
}

pub const ALL_DIGITS: u32 = 0b11_1111_1110;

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
