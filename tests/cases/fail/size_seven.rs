// error: bad size: 7x7 cannot be divided into boxes
const _: () = const_sudoku::assert_solved(&[[1; 7]; 7]);

fn main() {}
