// error: not unique: the puzzle has more than one solution
use const_sudoku::Puzzle;

pub static LEVEL: Puzzle<4> = Puzzle::new([[0, 0, 3, 4], [3, 4, 1, 2], [0, 0, 4, 3], [4, 3, 2, 1]]);

fn main() {}
