// error: illegal move: box 5 already has digit 4
use const_sudoku::type_board;
use const_sudoku::typelevel::game::*;

type Puzzle = type_board![
    [2, _, _, 5, _, _, _, 1, 4],
    [_, 6, 5, 7, _, _, _, _, _],
    [9, 4, _, _, _, 1, 6, _, _],
    [_, _, _, _, 8, _, 9, 2, _],
    [_, _, 2, _, _, _, _, _, _],
    [_, _, _, 4, _, _, 7, _, _],
    [_, _, _, _, _, _, 2, 8, 1],
    [_, _, _, _, _, 4, _, _, _],
    [_, 7, 9, 2, _, _, _, 6, _],
];

fn main() {
    let _ = play::<Puzzle>()
        .place::<R1, C2, U8>()
        .place::<R5, C5, U4>()
        .place::<R1, C3, U7>()
        .place::<R1, C3, U7>()
        .finish();
}
