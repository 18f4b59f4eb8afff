// error: levels_duplicate.txt:4: duplicate: line 4 has the same givens and rules as line 1
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level] = levels!("levels_duplicate.txt");

fn main() {}
