// error: no solution: no two givens clash, but the blanks cannot all be filled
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
