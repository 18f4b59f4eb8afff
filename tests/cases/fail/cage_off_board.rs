// error: bad rules: in the 3 cage, (0, 4) is off the 4x4 board
use const_sudoku::Rules;

pub const RULES: Rules<4> = Rules::classic().with_cage(3, &[(0, 3), (0, 4)]);

fn main() {}
