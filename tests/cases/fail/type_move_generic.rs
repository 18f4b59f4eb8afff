// error: illegal move: row 4 already has digit 9
use const_sudoku::typelevel::prelude::*;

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

const fn open<B: CanPlace<R4, C6, U9>>(game: Game<B>) -> Game<Place<B, R4, C6, U9>> {
    game.place::<R4, C6, U9>()
}

fn main() {
    let _ = open(play::<Puzzle>()).place::<R1, C3, U7>().board();
}
