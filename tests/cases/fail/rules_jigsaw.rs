// error: not solved: region A has 2 twice
use const_sudoku::{Board, Rules};

const RULES: Rules<5> = Rules::jigsaw_from_text("AAAAB CCCAB CCDDB EEEDB EEDDB");
const BOARD: Board<5> = [
    [2, 3, 4, 5, 1],
    [4, 5, 1, 2, 3],
    [1, 2, 3, 4, 5],
    [3, 4, 5, 1, 2],
    [5, 1, 2, 3, 4],
];
const _: () = RULES.assert_solved(&BOARD);

fn main() {}
