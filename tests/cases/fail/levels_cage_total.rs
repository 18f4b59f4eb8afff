// error: no solution: the cages add up to 406 and not 405
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level] = levels!("levels_cage_total.txt");

fn main() {}
