// error: line 1, column 1: found no board, expected one of 9x9
use const_sudoku::{Board, board};

pub static LEVELS: Board = board!(
    "# to do"
);

fn main() {}
