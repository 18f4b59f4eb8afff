// error: line 3, column 11: found `l`, expected a digit from 1 to 9 or a blank
use const_sudoku::{Board, board};

pub static LEVELS: Board = board!(
    "2..5...14
     .657.....
     94...l6..
     ....8.92.
     ..2......
     ...4..7..
     ......281
     .....4...
     .792...6."
);

fn main() {}
