// error: levels_count.txt
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level<4>] = levels!("levels_count.txt", count = 3, size = 4);

fn main() {}
