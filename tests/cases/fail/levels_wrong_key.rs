// error: levels_wrong_key.txt:4: wrong key for the puzzle on line 3
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level] = levels!("levels_wrong_key.txt");

fn main() {}
