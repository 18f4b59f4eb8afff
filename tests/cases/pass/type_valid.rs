use const_sudoku::assert_type_valid;
use const_sudoku::typelevel::*;

type Game = (
    ((U2, U0, U0), (U5, U0, U0), (U0, U1, U4)),
    ((U0, U6, U5), (U7, U0, U0), (U0, U0, U0)),
    ((U9, U4, U0), (U0, U0, U1), (U6, U0, U0)),
    ((U0, U0, U0), (U0, U8, U0), (U9, U2, U0)),
    ((U0, U0, U2), (U0, U0, U0), (U0, U0, U0)),
    ((U0, U0, U0), (U4, U0, U0), (U7, U0, U0)),
    ((U0, U0, U0), (U0, U0, U0), (U2, U8, U1)),
    ((U0, U0, U0), (U0, U0, U4), (U0, U0, U0)),
    ((U0, U7, U9), (U2, U0, U0), (U0, U6, U0)),
);
assert_type_valid!(Game);

fn main() {
    assert_eq!(Game::CELLS[0], [2, 0, 0, 5, 0, 0, 0, 1, 4]);
}
