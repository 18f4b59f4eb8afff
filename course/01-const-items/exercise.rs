//! Lesson 1: fail the build.

pub type Board = [[u8; 4]; 4];

// TODO 1: One cell has a typo. Mend it.
#[rustfmt::skip]
pub const BOARD: Board = [
    [1, 2, 2, 4],
    [3, 4, 1, 2],
    [2, 1, 4, 3],
    [4, 3, 2, 1],
];

const _: () = assert!(
    BOARD[0][0] + BOARD[0][1] + BOARD[0][2] + BOARD[0][3] == 10,
    "row 1 does not add up to 10"
);

// TODO 2: Assert that column 1 adds up to 10, with the message
// "column 1 does not add up to 10".
