// error: bad rules: the 6 cage lists r1c2 twice
use const_sudoku::Rules;

pub const RULES: Rules<4> = Rules::classic().with_cage(6, &[(0, 0), (0, 1), (0, 1)]);

fn main() {}
