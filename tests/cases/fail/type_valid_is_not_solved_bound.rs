// error: `B` is not a solved board
use const_sudoku::typelevel::{Solved, Valid};

fn publish<B: Solved>() {}

pub fn finish<B: Valid>() {
    publish::<B>();
}

fn main() {}
