// error: levels_grades.txt:1: too hard: it takes Wings, and the most allowed is Pairs
use const_sudoku::{Grade, Level, levels};

pub static LEVELS: &[Level] =
    levels!("levels_grades.txt", min_grade = Grade::HiddenSingles, max_grade = Grade::Pairs);

fn main() {}
