//! Lesson 21: proof by logic.

pub type Board = [[u8; 9]; 9];

/// The digits that may go in a cell. Rows and columns count from 0.
pub const fn candidates(board: &Board, row: usize, column: usize) -> u32 {
    // A blank is bit 0, which `ALL_DIGITS` leaves out.
    match board[row][column] {
        0 => ALL_DIGITS & !seen_from(board, row, column),
        _ => 0,
    }
}

const _: () = assert!(candidates(&[[0; 9]; 9], 0, 0) == ALL_DIGITS);
const _: () = assert!(candidates(&[[5; 9]; 9], 0, 0) == 0);

/// The digit of a set that has exactly one.
pub const fn only_digit(set: u32) -> Option<u8> {
    // The empty set needs the count too: it has 32 trailing zeros.
    match set.count_ones() {
        1 => Some(set.trailing_zeros() as u8),
        _ => None,
    }
}

const _: () = assert!(matches!(only_digit(0b1000), Some(3)));

/// The digits that are in exactly one of the nine sets.
pub const fn in_one_place(sets: &[u32; 9]) -> u32 {
    // Two bits count each digit to "none, one or more", and one `u32`
    // holds that bit for all nine. `^` would only count odd and even.
    let (mut seen, mut again, mut k) = (0, 0, 0);
    while k < 9 {
        again |= seen & sets[k];
        seen |= sets[k];
        k += 1;
    }
    seen & !again
}

const _: () = assert!(in_one_place(&[6, 2, 2, 0, 0, 0, 0, 0, 0]) == 4);

/// Panics unless singles alone solve the puzzle.
pub const fn assert_singles(puzzle: &Board) {
    // Each sweep but the last fills a blank, so the loop ends.
    let mut board = *puzzle;
    while sweep(&mut board) {}
    // The last check trusts none of the steps, so a fault in them could
    // never end in a wrong solution.
    assert!(is_solved(&board), "singles do not solve this puzzle");
}

pub const BOARD: Board = [
    [3, 0, 0, 0, 1, 7, 5, 0, 0],
    [0, 6, 0, 0, 0, 0, 0, 0, 1],
    [0, 0, 0, 3, 6, 4, 0, 7, 0],
    [0, 0, 7, 4, 0, 0, 0, 0, 0],
    [0, 9, 0, 0, 2, 1, 0, 0, 0],
    [4, 0, 8, 0, 0, 0, 0, 0, 0],
    [0, 7, 0, 0, 0, 0, 6, 1, 2],
    [0, 0, 0, 2, 0, 0, 0, 0, 0],
    [0, 0, 9, 0, 5, 0, 3, 0, 0],
];

const _: () = assert_singles(&BOARD);

// ---- Given. Nothing below needs to change. ----

/// Writes the singles of each region, and says whether there were any.
pub const fn sweep(board: &mut Board) -> bool {
    let mut has_written = false;
    let mut region = 0;
    while region < 27 {
        let (mut sets, mut k) = ([0; 9], 0);
        while k < 9 {
            let (row, column) = cell(region, k);
            sets[k] = candidates(board, row, column);
            k += 1;
        }
        let hidden = in_one_place(&sets);
        while k > 0 {
            k -= 1;
            let set = match sets[k] & hidden {
                0 => sets[k],
                forced => forced,
            };
            let (row, column) = cell(region, k);
            if board[row][column] == 0
                && let Some(digit @ 1..) = only_digit(set)
            {
                board[row][column] = digit;
                has_written = true;
            }
        }
        region += 1;
    }
    has_written
}

/// The set of the values in a cell's row, column and box.
pub const fn seen_from(board: &Board, row: usize, column: usize) -> u32 {
    values(board, row)
        | values(board, 9 + column)
        | values(board, 18 + row / 3 * 3 + column / 3)
}

pub const fn is_solved(board: &Board) -> bool {
    let mut region = 0;
    while region < 27 && values(board, region) == ALL_DIGITS {
        region += 1;
    }
    region == 27
}

pub const ALL_DIGITS: u32 = 0b11_1111_1110;

/// The set of the values in a region. All above 31 share bit 31.
const fn values(board: &Board, region: usize) -> u32 {
    let (mut set, mut k) = (0, 0);
    while k < 9 {
        let (row, column) = cell(region, k);
        let value = board[row][column];
        set |= if value < 31 { 1 << value } else { 1 << 31 };
        k += 1;
    }
    set
}

/// The row and column of a region's `k`th cell. The rows are regions 0
/// to 8, and the columns and then the boxes follow.
const fn cell(region: usize, k: usize) -> (usize, usize) {
    let index = region % 9;
    match region / 9 {
        0 => (index, k),
        1 => (k, index),
        _ => (index / 3 * 3 + k / 3, index % 3 * 3 + k % 3),
    }
}
