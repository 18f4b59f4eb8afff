// error: bad rules: line 1, column 8 of the jigsaw map is not a label
use const_sudoku::Rules;

pub const RULES: Rules<4> = Rules::jigsaw_from_text("AAAB CA?B CCDB CDDD");

fn main() {}
