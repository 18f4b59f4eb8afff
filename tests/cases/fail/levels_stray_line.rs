// error: levels_stray_line.txt:2: found a line that is not part of a level
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level] = levels!("levels_stray_line.txt");

fn main() {}
