// error: bad size: the board is 3x3
use const_sudoku::{Board, board};

pub static LEVELS: Board<3> = board!(
    "123 231 312",
    size = 3
);

fn main() {}
