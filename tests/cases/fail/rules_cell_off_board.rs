// error: bad rules: in top, (0, 4) is off the 4x4 board
use const_sudoku::Rules;

pub const RULES: Rules<4> = Rules::latin().with_region("top", &[(0, 1), (0, 2), (0, 3), (0, 4)]);

fn main() {}
