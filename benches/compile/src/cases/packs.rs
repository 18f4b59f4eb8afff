//! Many boards in one macro call.

use std::fs;

use const_sudoku::{Board, Grade, Rules, Solutions, as_line, grade, solve};

use super::text::rows;
use super::{Case, each, rust};
use crate::boards::Rng;
use crate::compilers::work_folder;

fn pack(name: &'static str, item: &str, call: &str, boards: usize, text: &str) -> Case {
    rust(name, "", boards, format!("static PACK: &[{item}] = {call}!({text:?});"))
}

/// A file with a level on each line.
fn levels(name: &'static str, text: &str) -> Case {
    levels_in(name, text.lines().count(), text)
}

fn levels_in(name: &'static str, count: usize, text: &str) -> Case {
    levels_with(name, count, text, "")
}

fn levels_with(name: &'static str, count: usize, text: &str, arguments: &str) -> Case {
    let file = name.replace(|c: char| !c.is_alphanumeric(), "") + ".txt";
    fs::write(work_folder().join(&file), text).unwrap();
    rust(name, "", count, format!("static PACK: &[Level] = levels!({file:?}, {arguments});"))
}

/// The same easy puzzles in each common form. Their proofs are cheap, so the reading shows.
fn forms(solved: &[Board]) -> [Case; 6] {
    let mut rng = Rng(2);
    let thinned = solved.iter().map(|key| rng.thinned(key, 35));
    let puzzles: Vec<Board> =
        thinned.filter(|puzzle| matches!(solve(puzzle), Solutions::One(_))).take(400).collect();
    let file = |name, [before, joint, after]: [&str; 3], record: fn(usize, &Board) -> String| {
        let records: Vec<String> =
            puzzles.iter().enumerate().map(|(k, puzzle)| record(k, puzzle)).collect();
        levels_in(name, records.len(), &format!("{before}{}{after}", records.join(joint)))
    };
    let (lines, list) = (["", "\n", "\n"], ["[\n", ",\n", "\n]\n"]);
    [
        file("easy levels, bare lines", lines, |_, puzzle| as_line(puzzle).to_string()),
        file("easy levels, lines with ids", lines, |k, puzzle| {
            format!("a{k:011x} {}  7.1", as_line(puzzle))
        }),
        file("easy levels, CSV", ["id,puzzle,grade\n", "\n", "\n"], |k, puzzle| {
            format!("{k},{},easy", as_line(puzzle))
        }),
        file("easy levels, titled grids", lines, |k, puzzle| {
            format!("Grid {k}\n{}", rows(puzzle, ""))
        }),
        file("easy levels, JSON objects", list, |k, puzzle| {
            format!(r#"{{"id": {k}, "puzzle": "{}"}}"#, as_line(puzzle))
        }),
        file("easy levels, JSON arrays", list, |_, puzzle| format!("{puzzle:?}")),
    ]
}

/// Puzzles with no given to spare, proven by search and by logic.
fn graded(solved: &[Board]) -> [Case; 4] {
    let mut rng = Rng(3);
    let puzzles = solved[..1500].iter().map(|key| rng.puzzle(&Rules::classic(), key));
    let puzzles: Vec<Board> = puzzles.collect();
    let case = |name, wanted, count, arguments| {
        let of_grade = puzzles.iter().filter(|puzzle| grade(puzzle) == Some(wanted));
        let lines: Vec<String> = of_grade.take(count).map(|p| as_line(p).to_string()).collect();
        let call = |arguments| levels_with(name, lines.len(), &lines.join("\n"), arguments);
        Case { older_body: Some(call("").body), ..call(arguments) }
    };
    [
        case("hidden singles, no grades", Grade::HiddenSingles, 400, ""),
        case(
            "hidden singles, graded",
            Grade::HiddenSingles,
            400,
            "max_grade = Grade::HiddenSingles",
        ),
        case("pairs, graded", Grade::Pairs, 20, "max_grade = Grade::Pairs"),
        case("trial, graded", Grade::Trial, 10, "max_grade = Grade::Trial"),
    ]
}

pub fn cases(solved: &[Board], diabolical: Option<&str>, solo: Option<&str>) -> Vec<Case> {
    let lines = |boards: &[Board]| each(boards, |_, board| as_line(board).to_string());
    let mut cases = vec![
        pack("solved_boards!", "Solved", "solved_boards", 1000, &lines(&solved[..1000])),
        pack("solved_boards!, 10,000", "Solved", "solved_boards", 10_000, &lines(solved)),
    ];
    cases.extend(forms(solved));
    cases.extend(graded(solved));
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
