// error: bad rules: top lists r1c2 twice
use const_sudoku::Rules;

pub const RULES: Rules<4> = Rules::latin().with_region("top", &[(0, 0), (0, 1), (0, 1), (0, 3)]);

fn main() {}
