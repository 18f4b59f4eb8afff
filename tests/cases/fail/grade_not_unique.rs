// error: not unique: the puzzle has more than one solution
use const_sudoku::{Board, Grade, assert_solvable_by};

const GIVENS: Board<4> = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0; 4]];
const _: () = assert_solvable_by(&GIVENS, Grade::Wings);

fn main() {}
