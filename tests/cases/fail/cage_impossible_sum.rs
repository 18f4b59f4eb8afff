// error: bad rules: the 8 cage at r1c1 cannot be filled: 2 different digits add up to between 3 and 7
use const_sudoku::Rules;

pub const RULES: Rules<4> = Rules::classic().with_cage(8, &[(0, 0), (0, 1)]);

fn main() {}
