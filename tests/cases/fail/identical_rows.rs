// error: not solved: column 1 has 2 nine times and no 1, 3, 4, 5, 6, 7, 8 or 9
use const_sudoku::{Board, assert_solved};

const BOARD: Board = [
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
];
const _: () = assert_solved(&BOARD);

fn main() {}
