// error: `min_grade` is above `max_grade`, so no level can pass
use const_sudoku::{Grade, Puzzle, puzzles};

pub static PACK: &[Puzzle<4>] =
    puzzles!("1......2..4..3..", size = 4, min_grade = Grade::Fish, max_grade = Grade::Pairs);

fn main() {}
