// error: expected `Solved<4>`, found `Solved<4, Latin>`
use const_sudoku::{Rules, Solved, Variant};

struct Latin;

impl Variant<4> for Latin {
    const RULES: Rules<4> = Rules::latin();
}

pub const CLASSIC: Solved<4> =
    Solved::<4, Latin>::prove([[1, 2, 3, 4], [2, 3, 4, 1], [3, 4, 1, 2], [4, 1, 2, 3]]);

fn main() {}

// With a namesake about, rustc prints the same path for `Solved` with and without `typelevel`.
#[allow(dead_code)]
mod namesake {
    struct Solved;
}
