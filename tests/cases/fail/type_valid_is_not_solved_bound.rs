// error: this board is not known to be solved
use const_sudoku::typelevel::{Solved, Valid};

fn publish<B: Solved>() {}

pub fn finish<B: Valid>() {
    publish::<B>();
}

fn main() {}
