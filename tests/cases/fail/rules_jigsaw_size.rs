// error: bad rules: region A has 5 cells, expected 4
use const_sudoku::Rules;

pub const RULES: Rules<4> = Rules::jigsaw(&[*b"AAAB", *b"AABB", *b"CCDB", *b"CCDD"]);

fn main() {}
