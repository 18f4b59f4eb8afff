// error: levels_three_bad.txt:2: not unique
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level] = levels!("levels_three_bad.txt");

fn main() {}
