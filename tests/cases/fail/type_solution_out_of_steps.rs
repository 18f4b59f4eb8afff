// error: gave up: this puzzle takes the type-level solver more than 256 steps
use const_sudoku::typelevel::Solution;
use const_sudoku::{assert_type_solved, type_board};

/// Arto Inkala's puzzle of 2012.
type Puzzle = type_board![
    [8, _, _, _, _, _, _, _, _],
    [_, _, 3, 6, _, _, _, _, _],
    [_, 7, _, _, 9, _, 2, _, _],
    [_, 5, _, _, _, 7, _, _, _],
    [_, _, _, _, 4, 5, 7, _, _],
    [_, _, _, 1, _, _, _, 3, _],
    [_, _, 1, _, _, _, _, 6, 8],
    [_, _, 8, 5, _, _, _, 1, _],
    [_, 9, _, _, _, _, 4, _, _],
];

assert_type_solved!(Solution<Puzzle>);

fn main() {}
