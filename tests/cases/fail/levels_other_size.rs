// error: levels_other_size.txt:2: found a 6x6 level, expected 9x9
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level] = levels!("levels_other_size.txt");

fn main() {}
