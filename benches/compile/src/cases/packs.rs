//! Many boards in one macro call.

use const_sudoku::{Board, as_line};

use super::{Case, each, rust};

fn pack(name: &'static str, item: &str, call: &str, boards: usize, text: &str) -> Case {
    rust(name, "", boards, format!("static PACK: &[{item}] = {call}!({text:?});"))
}

pub fn cases(solved: &[Board], diabolical: Option<&str>) -> Vec<Case> {
    let lines = |boards: &[Board]| each(boards, |_, board| as_line(board).to_string());
    let mut cases = vec![
        pack("solved_boards!", "Solved", "solved_boards", 1000, &lines(&solved[..1000])),
        pack("solved_boards!, 10,000", "Solved", "solved_boards", 10_000, &lines(solved)),
    ];
    if let Some(text) = diabolical {
        let first = |count| text.split_inclusive('\n').take(count).collect::<String>();
        cases.push(pack("puzzles!, diabolical", "Puzzle", "puzzles", 1000, &first(1000)));
        cases.push(pack("puzzles!, 10,000", "Puzzle", "puzzles", 10_000, &first(10_000)));
    }
    cases
}
