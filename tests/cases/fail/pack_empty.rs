// error: empty pack: found no board
use const_sudoku::{Puzzle, puzzles};

pub static LEVELS: &[Puzzle] = puzzles!(
    "# to do"
);

fn main() {}
