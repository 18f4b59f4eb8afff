// error: bad size: 5x5 cannot be divided into boxes
use const_sudoku::{Solved, solved_boards};

pub static KEYS: &[Solved<5>] = solved_boards!("12345 23451 34512 45123 51234", size = 5);

fn main() {}
