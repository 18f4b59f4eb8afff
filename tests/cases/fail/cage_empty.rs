// error: bad rules: the 3 cage has no cells
use const_sudoku::Rules;

pub const RULES: Rules<4> = Rules::classic().with_cage(3, &[]);

fn main() {}
