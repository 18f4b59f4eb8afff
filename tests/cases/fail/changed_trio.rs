// error: not solved: row 7 has 4 twice and no 2
use const_sudoku::{Board, assert_solved};

const BOARD: Board = [
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [1, 6, 5, 7, 4, 3, 8, 9, 2],
    [9, 4, 3, 8, 2, 1, 6, 5, 7],
    [3, 5, 4, 1, 8, 7, 9, 2, 6],
    [7, 9, 2, 3, 5, 6, 1, 4, 8],
    [6, 1, 8, 4, 9, 2, 7, 3, 5],
    [4, 3, 6, 9, 7, 5, 8, 1, 4],
    [8, 2, 1, 6, 3, 4, 5, 7, 9],
    [5, 7, 9, 2, 1, 8, 4, 6, 3],
];
const _: () = assert_solved(&BOARD);

fn main() {}
