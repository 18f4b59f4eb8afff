//! Lesson 1: fail the build.

pub type Board = [[u8; 4]; 4];

// Row 1 had a second 2 where its 3 belongs.
#[rustfmt::skip]
pub const BOARD: Board = [
    [1, 2, 3, 4],
    [3, 4, 1, 2],
    [2, 1, 4, 3],
    [4, 3, 2, 1],
];

const _: () = assert!(
    BOARD[0][0] + BOARD[0][1] + BOARD[0][2] + BOARD[0][3] == 10,
    "row 1 does not add up to 10"
);

// Down a column, the first index moves and the second stays.
//
// A sum is a weak check: 1, 1, 4, 4 adds up to 10 too. The next lesson
// does better.
const _: () = assert!(
    BOARD[0][0] + BOARD[1][0] + BOARD[2][0] + BOARD[3][0] == 10,
    "column 1 does not add up to 10"
);
