// error: `solved_boards!` and `--solved`
use const_sudoku::{Level, levels};

pub static LEVELS: &[Level<4>] = levels!("levels_of_keys.txt", size = 4);

fn main() {}
