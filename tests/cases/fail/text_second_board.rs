// error: line 2, column 6: found a second board, expected only one
use const_sudoku::{Board, board};

pub static LEVELS: Board = board!(
    "2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6.
     2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6."
);

fn main() {}
