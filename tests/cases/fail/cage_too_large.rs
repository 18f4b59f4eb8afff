// error: bad rules: the 11 cage at r1c1 has 5 cells, but there are only 4 digits
use const_sudoku::Rules;

pub const RULES: Rules<4> =
    Rules::classic().with_cage(11, &[(0, 0), (0, 1), (0, 2), (0, 3), (1, 3)]);

fn main() {}
