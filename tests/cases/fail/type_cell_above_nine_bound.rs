// error: not a board: row 5 has a number above 9 at r5c5
use const_sudoku::typelevel::*;

type U10 = <U9 as std::ops::Add<U1>>::Output;

type Board = (
    ((U2, U8, U7), (U5, U6, U9), (U3, U1, U4)),
    ((U1, U6, U5), (U7, U4, U3), (U8, U9, U2)),
    ((U9, U4, U3), (U8, U2, U1), (U6, U5, U7)),
    ((U3, U5, U4), (U1, U8, U7), (U9, U2, U6)),
    ((U7, U9, U2), (U3, U10, U6), (U1, U4, U8)),
    ((U6, U1, U8), (U4, U9, U2), (U7, U3, U5)),
    ((U4, U3, U6), (U9, U7, U5), (U2, U8, U1)),
    ((U8, U2, U1), (U6, U3, U4), (U5, U7, U9)),
    ((U5, U7, U9), (U2, U1, U8), (U4, U6, U3)),
);

fn publish<B: Solved>() {}

fn main() {
    publish::<Board>();
}
