// error: not solved: the 7 cage at r1c3 adds up to 8
use const_sudoku::{Board, Rules};

const RULES: Rules<4> = Rules::classic().with_cage(7, &[(0, 2), (0, 3), (1, 2)]);
const BOARD: Board<4> = [
    [1, 2, 3, 4],
    [3, 4, 1, 2],
    [2, 1, 4, 3],
    [4, 3, 2, 1],
];
const _: () = RULES.assert_solved(&BOARD);

fn main() {}
