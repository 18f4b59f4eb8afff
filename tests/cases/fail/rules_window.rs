// error: not solved: window 1 has 4 twice
use const_sudoku::{Board, Rules};

const RULES: Rules<9> = Rules::classic().with_windows();
const BOARD: Board<9> = [
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [1, 6, 5, 7, 4, 3, 8, 9, 2],
    [9, 4, 3, 8, 2, 1, 6, 5, 7],
    [3, 5, 4, 1, 8, 7, 9, 2, 6],
    [7, 9, 2, 3, 5, 6, 1, 4, 8],
    [6, 1, 8, 4, 9, 2, 7, 3, 5],
    [4, 3, 6, 9, 7, 5, 2, 8, 1],
    [8, 2, 1, 6, 3, 4, 5, 7, 9],
    [5, 7, 9, 2, 1, 8, 4, 6, 3],
];
const _: () = RULES.assert_solved(&BOARD);

fn main() {}
