// error: not a region: expected three trios
use const_sudoku::typelevel::*;

fn main() {
    let _: HasAllDigits<(U1, U2, U3, U4, U5, U6, U7, U8, U9)>;
}
