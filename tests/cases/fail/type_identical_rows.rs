// error: not solved: column 1 is missing digit 1
use const_sudoku::{assert_type_solved, type_board};

type Board = type_board![
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
];
assert_type_solved!(Board);

fn main() {}
