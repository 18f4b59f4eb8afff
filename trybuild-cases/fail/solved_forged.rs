// error: field `board` of struct `Solved` is private
use const_sudoku::Solved;

fn spoil(key: &mut Solved) {
    key.board[0][0] = 0;
}

fn main() {
    let _ = spoil;
}
