//! Many boards in one macro call.

use std::fs;

use const_sudoku::{Board, as_line};

use super::{Case, each, rust};
use crate::compilers::work_folder;

fn pack(name: &'static str, item: &str, call: &str, boards: usize, text: &str) -> Case {
    rust(name, "", boards, format!("static PACK: &[{item}] = {call}!({text:?});"))
}

/// A file with a level on each line.
fn levels(name: &'static str, text: &str) -> Case {
    let file = name.replace(|c: char| !c.is_alphanumeric(), "") + ".txt";
    fs::write(work_folder().join(&file), text).unwrap();
    rust(name, "", text.lines().count(), format!("static PACK: &[Level] = levels!({file:?});"))
}

pub fn cases(solved: &[Board], diabolical: Option<&str>, solo: Option<&str>) -> Vec<Case> {
    let lines = |boards: &[Board]| each(boards, |_, board| as_line(board).to_string());
    let mut cases = vec![
        pack("solved_boards!", "Solved", "solved_boards", 1000, &lines(&solved[..1000])),
        pack("solved_boards!, 10,000", "Solved", "solved_boards", 10_000, &lines(solved)),
    ];
    let (Some(diabolical), Some(solo)) = (diabolical, solo) else { return cases };
    let first = |count| diabolical.split_inclusive('\n').take(count).collect::<String>();
    let ids = |kind| -> String {
        let ids = solo.lines().filter(|row| row.starts_with(kind));
        ids.map(|row| row.split('\t').next().unwrap().to_owned() + "\n").collect()
    };
    cases.extend([
        pack("puzzles!, diabolical", "Puzzle", "puzzles", 1000, &first(1000)),
        levels("levels!, diabolical", &first(1000)),
        pack("puzzles!, 10,000", "Puzzle", "puzzles", 10_000, &first(10_000)),
        levels("levels!, 10,000", &first(10_000)),
        levels("levels!, Solo's jigsaws", &ids("9j:")),
        levels("levels!, Solo's killers", &ids("3x3k:")),
    ]);
    cases
}
