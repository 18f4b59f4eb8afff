// error: line 2: not unique: the puzzle has more than one solution
use const_sudoku::{Puzzle, puzzles};

pub static LEVELS: &[Puzzle] = puzzles!(
    "2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6.
     2......14.657.....94...16......8.92...2.........4..7........281.....4....792...6."
);

fn main() {}
