// error: no solution: 
use const_sudoku::Rules;

const RULES: Rules<4> =
    Rules::classic().with_cage(3, &[(0, 0), (0, 1)]).with_cage(6, &[(0, 2), (0, 3)]);
const _: () = RULES.assert_unique(&[[0; 4]; 4]);

fn main() {}
