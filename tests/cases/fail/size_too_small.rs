// error: bad size: the board is 3x3, but sizes run from 4x4 to 25x25
const _: () = const_sudoku::assert_solved(&[[1, 2, 3], [2, 3, 1], [3, 1, 2]]);

fn main() {}
