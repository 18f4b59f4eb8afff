// error: not solved: row 4 has 2 twice and no 1
use const_sudoku::Solved;

const KEY: Solved<4> = Solved::new([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 2]]);

fn main() {
    let _ = KEY;
}
