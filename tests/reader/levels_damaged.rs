//! Damages one record of a good level file, in every form and every way. The file is then refused,
//! or has the same levels: never fewer.

use std::collections::HashSet;
use std::fs;

use const_sudoku::{Board, DEFAULT_BUDGET, LevelEntries, as_grid, as_line};

use crate::common::any_text;
use crate::common::boards::Rng;

/// A level that comes before the records, so that no damage can be taken for a header.
const FIRST: &str =
    "2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6.";

/// The solutions of a file that `levels!` would build.
fn solutions(text: &str) -> Option<Vec<Board>> {
    let entries: Vec<_> = LevelEntries::<9>::new(text).collect::<Result<_, _>>().ok()?;
    let fingerprints: HashSet<u128> = entries.iter().map(|entry| entry.fingerprint()).collect();
    let solutions = entries.iter().map(|entry| entry.prove(DEFAULT_BUDGET).ok());
    solutions.collect::<Option<_>>().filter(|_| fingerprints.len() == entries.len())
}

/// A file as its records, and what stands before, between and after them.
struct File {
    around: [&'static str; 3],
    records: Vec<String>,
}

impl File {
    fn with(&self, index: usize, record: &str) -> String {
        let mut records: Vec<&str> = self.records.iter().map(String::as_str).collect();
        records[index] = record;
        let [before, between, after] = self.around;
        format!("{}{}{after}", before.replace("FIRST", FIRST), records.join(between))
    }
}

/// Three records in each form.
fn files() -> Vec<File> {
    let sample = |name: &str| fs::read_to_string(format!("tests/levels/good/{name}")).unwrap();
    let lines = |name: &str| sample(name).lines().map(str::to_owned).collect::<Vec<_>>();
    let titled = |name: &str, title: &str| -> Vec<String> {
        let text = sample(name);
        text.split(title).skip(1).map(|rest| format!("{title}{}", rest.trim_end())).collect()
    };
    let untitled = |records: Vec<String>| -> Vec<String> {
        records.iter().map(|record| record.split_once('\n').unwrap().1.to_owned()).collect()
    };
    let text = sample("count-first.txt");
    let boards: Vec<(Board, Board)> = LevelEntries::new(&text)
        .map(|entry| (entry.unwrap().givens(), entry.unwrap().prove(DEFAULT_BUDGET).unwrap()))
        .collect();
    let each = |write: &dyn Fn(usize, &Board, &Board) -> String| -> Vec<String> {
        (1..).zip(&boards).map(|(number, (givens, key))| write(number, givens, key)).collect()
    };

    let on_lines = [
        each(&|_, givens, _| as_line(givens).to_string()),
        each(&|_, givens, key| format!("{}\n{}", as_line(givens), as_line(key))),
        each(&|n, givens, _| {
            format!("{n},{:?}", givens.as_flattened()).replace(['[', ']', ' '], "")
        }),
        each(&|n, givens, _| format!("Day {n}\n{givens:?}")),
        lines("ids-and-ratings.txt"),
        lines("pairs.csv")[1..].to_vec(),
        lines("jigsaw-lines.txt"),
        lines("killer-strings.txt"),
        lines("solo-ids.txt").into_iter().step_by(4).collect(),
    ];
    let as_grids = [
        each(&|n, givens, _| format!("Day {n}\n{}", as_grid(givens))),
        each(&|_, givens, _| as_grid(givens).to_string()),
        titled("titled-grids.txt", "Garden"),
        titled("jigsaw-grids.txt", "Maze"),
        titled("killer-maps.txt", "Killer"),
        untitled(titled("jigsaw-grids.txt", "Maze")),
        untitled(titled("killer-maps.txt", "Killer")),
    ];
    let in_json = [
        each(&|_, givens, _| format!("\"{}\"", as_line(givens))),
        each(&|_, givens, _| format!("{givens:?}")),
        each(&|n, givens, _| format!(r#"{{"id":{n},"grid":{givens:?}}}"#)),
        each(&|n, givens, key| {
            let (givens, key) = (as_line(givens), as_line(key));
            format!(
                "{{\n \"name\": \"L{n}\",\n \"puzzle\": \"{givens}\",\n \"solution\": \"{key}\"\n}}"
            )
        }),
    ];
    let file = |around| move |records| File { around, records };
    let files = on_lines.map(file(["FIRST\n", "\n", "\n"])).into_iter();
    let files = files.chain(as_grids.map(file(["FIRST\n\n", "\n\n", "\n"])));
    files.chain(in_json.map(file(["{\"levels\": [\"FIRST\",\n", ",\n", "\n]}"]))).collect()
}

/// The record cut at each end, replaced by a word, and with each field or line lost or replaced.
fn damaged(record: &str) -> Vec<String> {
    let mut damaged = ["", "oops", "\"oops\"", "7", "null", "{}"].map(str::to_owned).to_vec();
    for cut in (1..record.len()).filter(|cut| cut % 3 == 1 || *cut < 24) {
        damaged.extend([record[..cut].to_owned(), record[cut..].to_owned()]);
    }
    for separators in [&[' ', ',', ':', '"', '\n'][..], &['\n']] {
        for field in record.split(separators).filter(|field| !field.is_empty()) {
            let start = field.as_ptr().addr() - record.as_ptr().addr();
            let (before, after) = (&record[..start], &record[start + field.len()..]);
            damaged.extend([format!("{before}{after}"), format!("{before}oops{after}")]);
        }
    }
    damaged
}

#[test]
fn a_damaged_record_is_an_error_or_changes_no_level() {
    let (mut refused, mut harmless) = (0, 0);
    for (form, file) in files().iter().enumerate() {
        let whole = file.with(0, &file.records[0]);
        let good = solutions(&whole).unwrap_or_else(|| panic!("{whole}"));
        assert_eq!(good.len(), 4, "{whole}");
        for index in 0..3 {
            // Each place gets every kind of damage, and a third of the cuts and fields.
            let all = damaged(&file.records[index]).into_iter().enumerate();
            for (_, record) in all.filter(|(k, _)| *k < 6 || (k / 2 + form) % 3 == index) {
                // As docs/levels.md says, a record of which nothing is left cannot be missed.
                let is_gone = !record.contains(|c: char| c.is_alphanumeric() || c == '.');
                if is_gone && !file.around[0].starts_with('{') {
                    continue;
                }
                let text = file.with(index, &record);
                match solutions(&text) {
                    None => refused += 1,
                    Some(found) => {
                        assert_eq!(found.len(), good.len(), "a level is lost:\n{text}");
                        harmless += 1;
                    }
                }
            }
        }
    }
    assert!(refused > 3000 && harmless > 100, "{refused} refused, {harmless} harmless");
}

#[test]
fn a_count_in_the_header_notices_even_a_record_that_is_gone() {
    for mut file in files().into_iter().filter(|file| file.around[0].starts_with("FIRST")) {
        file.around[0] = "4\nFIRST\n\n";
        assert!(solutions(&file.with(0, &file.records[0])).is_some());
        for index in 0..3 {
            assert_eq!(solutions(&file.with(index, "")), None, "{}", file.with(index, ""));
        }
    }
}

#[test]
fn any_text_is_read_to_its_end_with_no_panic() {
    let mut rng = Rng(14);
    let texts: Vec<String> = files().iter().map(|file| file.with(0, &file.records[0])).collect();
    let pieces = [
        "\n",
        "\r",
        "\0",
        " ",
        "é",
        "│",
        "\u{FEFF}",
        "#",
        "//",
        "\"",
        "\\",
        "\\u",
        "[",
        "]",
        "{",
        "}",
        ",",
        ":",
        "=",
        "A = ",
        "2x2:",
        "9j:",
        "3x3k:",
        "0x0:a",
        "99999999999999999999999",
        "<<<<<<<",
        "z",
        "_",
    ];
    for _ in 0..3000 {
        let mut text = texts[rng.below(texts.len())].clone();
        for _ in 0..=rng.below(4) {
            let start = rng.below(text.len());
            let end = (start + rng.pick(&[0, 0, 1, 9, 200])).min(text.len());
            if text.is_char_boundary(start) && text.is_char_boundary(end) {
                text.replace_range(start..end, rng.pick(&pieces));
            }
        }
        any_text::levels_hold_for(&text);
    }
}
