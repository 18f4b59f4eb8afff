// error: bad rules: 6x6 has no windows
use const_sudoku::Rules;

pub const RULES: Rules<6> = Rules::classic().with_windows();

fn main() {}
