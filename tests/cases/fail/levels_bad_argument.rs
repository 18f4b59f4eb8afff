// error: `levels!` takes `size = ..`
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level] = levels!("levels.txt", total = 3);

fn main() {}
