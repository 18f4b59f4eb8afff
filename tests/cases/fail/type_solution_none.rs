// error: no solution: no solved board keeps these givens
use const_sudoku::typelevel::{Solution, TypeBoard};
use const_sudoku::{Board, type_board};

type Puzzle = type_board![
    [2, 3, _, 5, _, _, _, 1, 4],
    [_, 6, 5, 7, _, _, _, _, _],
    [9, 4, _, _, _, 1, 6, _, _],
    [_, _, _, _, 8, _, 9, 2, _],
    [_, _, 2, _, _, _, _, _, _],
    [_, _, _, 4, _, _, 7, _, _],
    [_, _, _, _, _, _, 2, 8, 1],
    [_, _, _, _, _, 4, _, _, _],
    [_, 7, 9, 2, _, _, _, 6, _],
];

pub const KEY: Board = Solution::<Puzzle>::CELLS;

fn main() {}
