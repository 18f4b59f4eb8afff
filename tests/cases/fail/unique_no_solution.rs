// error: no solution: nothing clashes yet, but logic leaves no place for 1 in box 6
use const_sudoku::{Board, assert_unique};

const BOARD: Board = [
    [2, 3, 0, 5, 0, 0, 0, 1, 4],
    [0, 6, 5, 7, 0, 0, 0, 0, 0],
    [9, 4, 0, 0, 0, 1, 6, 0, 0],
    [0, 0, 0, 0, 8, 0, 9, 2, 0],
    [0, 0, 2, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 4, 0, 0, 7, 0, 0],
    [0, 0, 0, 0, 0, 0, 2, 8, 1],
    [0, 0, 0, 0, 0, 4, 0, 0, 0],
    [0, 7, 9, 2, 0, 0, 0, 6, 0],
];
const _: () = assert_unique(&BOARD);

fn main() {}
