// error: Solved` is private
use const_sudoku::Solved;

fn spoil(key: &mut Solved) {
    key.board[0][0] = 0;
}

fn main() {
    let _ = spoil;
}

// With a namesake about, rustc prints the same path for `Solved` with and without `typelevel`.
#[allow(dead_code)]
mod namesake {
    struct Solved;
}
