// error: levels_wrong_key.txt:4: the stored solution of the puzzle on line 3 is wrong
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level] = levels!("levels_wrong_key.txt");

fn main() {}
