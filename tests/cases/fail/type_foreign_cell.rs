// error: not a board: expected nine rows of three trios of `U0` to `U9`
use const_sudoku::assert_type_solved;
use const_sudoku::typelevel::*;

type Board = (
    ((U2, U8, U7), (U5, U6, U9), (U3, U1, U4)),
    ((U1, U6, U5), (U7, U4, U3), (u8, U9, U2)),
    ((U9, U4, U3), (U8, U2, U1), (U6, U5, U7)),
    ((U3, U5, U4), (U1, U8, U7), (U9, U2, U6)),
    ((U7, U9, U2), (U3, U5, U6), (U1, U4, U8)),
    ((U6, U1, U8), (U4, U9, U2), (U7, U3, U5)),
    ((U4, U3, U6), (U9, U7, U5), (U2, U8, U1)),
    ((U8, U2, U1), (U6, U3, U4), (U5, U7, U9)),
    ((U5, U7, U9), (U2, U1, U8), (U4, U6, U3)),
);
assert_type_solved!(Board);

fn main() {}
