// error: cannot lift: there is a number above 9 at r5c6
use const_sudoku::{Board, assert_type_valid, lift};

const BOARD: Board = {
    let mut board = [[0; 9]; 9];
    board[4][5] = 21;
    board[8][8] = 10;
    board
};
assert_type_valid!(lift!(BOARD));

fn main() {}
