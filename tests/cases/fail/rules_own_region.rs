// error: not solved: corners has 1 twice and no 2 or 3
use const_sudoku::{Board, Rules};

const RULES: Rules<4> = Rules::classic().with_region("corners", &[(0, 0), (0, 3), (3, 0), (3, 3)]);
const BOARD: Board<4> = [
    [1, 2, 3, 4],
    [3, 4, 1, 2],
    [2, 1, 4, 3],
    [4, 3, 2, 1],
];
const _: () = RULES.assert_solved(&BOARD);

fn main() {}
