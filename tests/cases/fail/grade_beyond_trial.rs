// error: too hard: not even Trial solves it, and the most allowed is HiddenSingles
use const_sudoku::{Board, Grade, assert_solvable_by, board};

const INKALA: Board =
    board!("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
const _: () = assert_solvable_by(&INKALA, Grade::HiddenSingles);

fn main() {}
