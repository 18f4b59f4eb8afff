// error: bad rules: boxes 2 high by 4 wide do not hold 6 cells
use const_sudoku::Rules;

pub const RULES: Rules<6> = Rules::boxes(2, 4);

fn main() {}
