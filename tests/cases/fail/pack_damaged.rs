// error: line 2, column 86: found 80 cells, expected 81
use const_sudoku::{Puzzle, puzzles};

pub static LEVELS: &[Puzzle] = puzzles!(
    "2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6.
     ..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6."
);

fn main() {}
