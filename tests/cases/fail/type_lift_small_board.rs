// error: cannot lift: a board type is 9x9, and this board is not
use const_sudoku::{Board, assert_type_valid, lift};

const BOARD: Board<4> = [[0; 4]; 4];
assert_type_valid!(lift!(BOARD));

fn main() {}
