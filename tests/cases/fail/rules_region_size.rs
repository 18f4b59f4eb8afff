// error: bad rules: corners has 2 cells, expected 4
use const_sudoku::Rules;

pub const RULES: Rules<4> = Rules::classic().with_region("corners", &[(0, 0), (0, 3)]);

fn main() {}
