// error: line 1: wrong key: r1c1 is 4, but the puzzle gives 1
use const_sudoku::{Puzzle, puzzles};

pub static LEVELS: &[Puzzle<4>] = puzzles!(
    "1......2..4..3.., 4321214334121234",
    size = 4
);

fn main() {}
