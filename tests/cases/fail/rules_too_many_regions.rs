// error: bad rules: top is one region too many; the limit is 16 of your own
use const_sudoku::Rules;

pub const RULES: Rules<4> = {
    let mut rules = Rules::latin();
    let mut added = 0;
    while added < 17 {
        rules = rules.with_region("top", &[(0, 0), (0, 1), (0, 2), (0, 3)]);
        added += 1;
    }
    rules
};

fn main() {}
