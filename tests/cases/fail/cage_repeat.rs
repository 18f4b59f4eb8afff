// error: not solved: the 6 cage at r2c2 has 1 twice
use const_sudoku::{Board, Rules};

const RULES: Rules<4> = Rules::classic().with_cage(6, &[(1, 1), (1, 2), (2, 1)]);
const BOARD: Board<4> = [
    [1, 2, 3, 4],
    [3, 4, 1, 2],
    [2, 1, 4, 3],
    [4, 3, 2, 1],
];
const _: () = RULES.assert_solved(&BOARD);

fn main() {}
