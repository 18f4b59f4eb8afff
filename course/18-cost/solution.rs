//! Lesson 18: what it costs.

pub type Board = [[u8; 9]; 9];

/// The set of values in each of the 27 regions.
pub struct Unions {
    pub rows: [u32; 9],
    pub columns: [u32; 9],
    pub boxes: [u32; 9],
}

pub const fn unions(board: &Board) -> Unions {
    let (mut rows, mut columns, mut boxes) = ([0; 9], [0; 9], [0; 9]);
    let mut row = 0;
    while row < 9 {
        // No optimiser will move these out of the inner loop, so we do.
        let (cells, first_box) = (&board[row], row / 3 * 3);
        let mut in_row = 0;
        let mut column = 0;
        while column < 9 {
            // One read and one call serve three regions. Lesson 5 made
            // three of each.
            let cell = bit(cells[column]);
            in_row |= cell;
            columns[column] |= cell;
            boxes[first_box + column / 3] |= cell;
            column += 1;
        }
        rows[row] = in_row;
        row += 1;
    }
    Unions { rows, columns, boxes }
}

pub const fn is_solved(board: &Board) -> bool {
    let Unions { rows, columns, boxes } = unions(board);
    let mut in_every_region = ALL_DIGITS;
    let mut index = 0;
    while index < 9 {
        in_every_region &= rows[index] & columns[index] & boxes[index];
        index += 1;
    }
    in_every_region == ALL_DIGITS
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

const _: () = assert!(is_solved(&BOARD), "the board is not solved");

// ---- From earlier lessons. Nothing below needs to change. ----

pub const ALL_DIGITS: u32 = 0b11_1111_1110;

/// The set that holds only `value`. All values above 31 share bit 31.
pub const fn bit(value: u8) -> u32 {
    if value < 31 { 1 << value } else { 1 << 31 }
}
