// error: bad size: the board is 26x26
const _: () = const_sudoku::assert_valid(&[[0; 26]; 26]);

fn main() {}
