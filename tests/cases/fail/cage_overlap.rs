// error: bad rules: the 5 cage lists r1c2, which is already in the 3 cage at r1c1
use const_sudoku::Rules;

pub const RULES: Rules<4> =
    Rules::classic().with_cage(3, &[(0, 0), (0, 1)]).with_cage(5, &[(0, 1), (0, 2)]);

fn main() {}
