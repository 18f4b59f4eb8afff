// error: line 1: too easy: NakedSingles solves it, and the least allowed is Pairs
use const_sudoku::{Grade, Puzzle, puzzles};

pub static HARD: &[Puzzle<4>] = puzzles!("1......2..4..3..", size = 4, min_grade = Grade::Pairs);

fn main() {}
