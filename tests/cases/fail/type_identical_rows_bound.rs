// error: not solved: column 1 is missing digit 1
use const_sudoku::type_board;
use const_sudoku::typelevel::Solved;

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

fn publish<B: Solved>() {}

fn main() {
    publish::<Board>();
}
