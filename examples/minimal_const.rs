//! The whole idea in const evaluation, without the crate. `minimal_traits.rs` has it in types.
//!
//! Nine cells hold nine different digits exactly when their union is {1..9}. A board is solved when
//! that holds for nine rows, nine columns and nine boxes. Change a digit, and the build fails.
#![allow(dead_code)] // Rust 1.88 does not count a use in a `const _`

type Board = [[u8; 9]; 9];

/// A set has a bit for each member. This one is {1..9}.
const DIGITS: u16 = 0b11_1111_1110;

/// Whether the union of nine cells is every digit. They fill a rectangle, `width` cells wide.
const fn has_all_digits(board: &Board, top: usize, left: usize, width: usize) -> bool {
    let (mut union, mut k) = (0, 0);
    while k < 9 {
        union |= 1 << board[top + k / width][left + k % width];
        k += 1;
    }
    union == DIGITS
}

/// Whether that holds for all nine rectangles of one shape. They lie side by side, in bands.
const fn all(board: &Board, height: usize, width: usize) -> bool {
    let (mut valid, mut k) = (true, 0);
    while k < 9 {
        let (band, place) = (k / height, k % height);
        valid &= has_all_digits(board, band * height, place * width, width);
        k += 1;
    }
    valid
}

const fn rows_valid(board: &Board) -> bool {
    all(board, 1, 9)
}

const fn columns_valid(board: &Board) -> bool {
    all(board, 9, 1)
}

const fn boxes_valid(board: &Board) -> bool {
    all(board, 3, 3)
}

const fn sudoku_solved(board: &Board) -> bool {
    rows_valid(board) && columns_valid(board) && boxes_valid(board)
}

const R1: [u8; 9] = [2, 8, 7, 5, 6, 9, 3, 1, 4];
const R2: [u8; 9] = [1, 6, 5, 7, 4, 3, 8, 9, 2];
const R3: [u8; 9] = [9, 4, 3, 8, 2, 1, 6, 5, 7];
const R4: [u8; 9] = [3, 5, 4, 1, 8, 7, 9, 2, 6];
const R5: [u8; 9] = [7, 9, 2, 3, 5, 6, 1, 4, 8];
const R6: [u8; 9] = [6, 1, 8, 4, 9, 2, 7, 3, 5];
const R7: [u8; 9] = [4, 3, 6, 9, 7, 5, 2, 8, 1];
const R8: [u8; 9] = [8, 2, 1, 6, 3, 4, 5, 7, 9];
const R9: [u8; 9] = [5, 7, 9, 2, 1, 8, 4, 6, 3];

// rustc runs a `const` item while it compiles, so a failed `assert!` there is a compile error.
const _: () = assert!(sudoku_solved(&[R1, R2, R3, R4, R5, R6, R7, R8, R9]));

// One wrong digit spoils a row, a column and a box.
const TYPO: Board = [[8, 8, 7, 5, 6, 9, 3, 1, 4], R2, R3, R4, R5, R6, R7, R8, R9];
const _: () = assert!(!rows_valid(&TYPO) && !columns_valid(&TYPO) && !boxes_valid(&TYPO));

// Good rows are not enough.
const COPIED: Board = [R1; 9];
const _: () = assert!(rows_valid(&COPIED) && !sudoku_solved(&COPIED));

// Nor are good rows and columns: rows 3 and 4 have changed bands.
const SWAPPED: Board = [R1, R2, R4, R3, R5, R6, R7, R8, R9];
const _: () = assert!(rows_valid(&SWAPPED) && columns_valid(&SWAPPED) && !sudoku_solved(&SWAPPED));

fn main() {
    println!("It compiled, so the board is solved.");
}
