// error: help: the board passes with boxes 3 high by 2 wide; for those, use `Rules::boxes(3, 2)`
use const_sudoku::{Board, assert_solved};

const BOARD: Board<6> = [
    [1, 2, 3, 4, 5, 6],
    [3, 4, 5, 6, 1, 2],
    [5, 6, 1, 2, 3, 4],
    [2, 3, 4, 5, 6, 1],
    [4, 5, 6, 1, 2, 3],
    [6, 1, 2, 3, 4, 5],
];
const _: () = assert_solved(&BOARD);

fn main() {}
