// error: line 1, column 81: found 80 cells, expected 81
use const_sudoku::{Board, board};

pub static LEVELS: Board = board!(
    "..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6."
);

fn main() {}
