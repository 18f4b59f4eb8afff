//! Holds the fast paths to the grammar, and the reader to linear time.

extern crate std;

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use super::alphabet::Alphabet;
use super::options::{Mode, Options};
use super::reader::Reader;
use super::{fast, record::Found};

const PUZZLE: &str =
    "2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6.";
const OTHER: &str =
    ".7...........1.3...29....8..1.........87.129.......67.......7.6.6.2...13...8.35..";
const KEY: &str =
    "287569314165743892943821657354187926792356148618492735436975281821634579579218463";

/// Every entry in words, and the steps that they took.
fn read(text: &str, options: Options) -> (Vec<String>, usize) {
    let mut reader = Reader::new(text, options, false, None);
    let board =
        |found: Option<Found>| found.map(|found| (found.at.line, found.cells[..81].to_vec()));
    let entries = core::iter::from_fn(|| reader.next()).map(|entry| match entry {
        Ok(record) => {
            let [name, note] =
                [record.name, record.note].map(|words| words.display(text).to_string());
            format!("{:?} {name:?} {note:?}", [record.puzzle, record.key, record.layout].map(board))
        }
        Err(mistake) => format!("{}: {:?}", mistake.at.line, mistake.cause),
    });
    (entries.collect(), reader.steps())
}

/// Texts that the fast paths are for.
fn plain_texts() -> Vec<String> {
    let rows: Vec<&str> = (0..9).map(|row| &PUZZLE[9 * row..][..9]).collect();
    let joined = |row: &str, joint| row.chars().map(String::from).collect::<Vec<_>>().join(joint);
    let grid = |row: &dyn Fn(&str) -> String, joint| {
        rows.iter().map(|r| row(r)).collect::<Vec<_>>().join(joint)
    };
    let framed = crate::as_grid(&crate::parse::<9>(PUZZLE).unwrap()).to_string();
    let other = (0..9).map(|row| &OTHER[9 * row..][..9]).collect::<Vec<_>>().join("\n");
    Vec::from([
        format!("{PUZZLE}\n"),
        format!("{KEY}\r\n{KEY}\r\n{KEY}\r\n"),
        format!("e7 {OTHER} 2\n4f1a09c2e7b3 {}  7.1\ne8 {OTHER} 3", PUZZLE.replace('.', "0")),
        format!("name,puzzle,solution,grade\nA,{OTHER},,\n\"Day 1\",{PUZZLE},{KEY},very hard\n"),
        format!("Easy\n{other}\n\nGrid 02\n{}\nGrid 03\n{other}", rows.join("\n")),
        format!("[\"{PUZZLE}\"]"),
        format!("Grid 01\n{}\n", rows.join("\n")),
        grid(&|row| joined(row, ","), "\r\n"),
        format!("{framed}\n"),
        format!("[{}]", grid(&|row| format!("[{}]", joined(&row.replace('.', "0"), ", ")), ",\n")),
    ])
}

#[test]
fn the_fast_paths_take_plain_text_in_far_fewer_steps() {
    let fast = Options::new(Mode::Puzzles, 9, Alphabet::Detect);
    for text in plain_texts() {
        let [(entries, quick), (_, slow)] =
            [fast, Options { has_fast_paths: false, ..fast }].map(|options| read(&text, options));
        assert!(
            entries.iter().all(|entry| entry.starts_with('[')) && 3 * quick < 2 * slow,
            "{quick} and {slow} steps for\n{text}"
        );
    }
}

#[test]
fn the_fast_paths_agree_with_the_grammar_after_any_change_of_one_byte() {
    let changes = [
        "", "0", "5", ".", " ", ",", ";", "\n", "\"", "-", "|", "#", ":", "E", "x", "]", "+", "\t",
    ];
    let mut only_boards = 0;
    for (text, mode) in
        plain_texts().iter().zip([Mode::Levels, Mode::Solved, Mode::Puzzles].iter().cycle())
    {
        let fast = Options::new(*mode, 9, Alphabet::Detect);
        let slow = Options { has_fast_paths: false, ..fast };
        // The middle of a board is more of the same.
        let is_dull = |index: usize| {
            text.as_bytes()[index.saturating_sub(3)..]
                .iter()
                .take(7)
                .all(|byte| b".0123456789".contains(byte))
        };
        for index in (0..text.len()).filter(|&index| !is_dull(index) || index % 11 == 0) {
            for change in changes {
                let text = format!("{}{change}{}", &text[..index], &text[index + 1..]);
                assert_eq!(read(&text, fast).0, read(&text, slow).0, "{mode:?}\n{text}");
                if let Some(board) = fast::only_board(text.as_bytes(), fast) {
                    let only =
                        Reader::new(&text, Options { mode: Mode::Boards, ..slow }, false, None)
                            .next();
                    assert_eq!(
                        only.unwrap().unwrap().board().unwrap().cells,
                        board.cells,
                        "\n{text}"
                    );
                    assert_eq!(
                        read(&text, Options { mode: Mode::Boards, ..slow }).0.len(),
                        1,
                        "\n{text}"
                    );
                    only_boards += 1;
                }
            }
        }
    }
    assert!(only_boards > 300, "only {only_boards} texts were taken whole");
}

#[test]
fn any_text_costs_in_proportion_to_its_length() {
    const ONE: &str = "1......2..4..3..";
    let starts = [
        "",
        ONE,
        "aabb\naabb\nccdd\nccdd\n",
        "[\"1......2..4..3..\",",
        "x = {",
        "[[",
        "<?xml?><a>",
        "id,puzzle\n",
    ];
    let units = [
        "a",
        "a ",
        "a\n",
        "\n",
        "#\n",
        "/*\n",
        "-\n",
        "|",
        "1 ",
        "1,",
        "1\n",
        "12 3,",
        "aabb\n",
        "1...\n",
        "- 1\n",
        "a = 1\n",
        "2x2:",
        "2x2:p\n",
        "[",
        "[\n",
        "(a\n",
        "[1]\n",
        "[1],",
        "{}",
        "\"",
        "\"\n",
        "'a ",
        "\"a\":1,",
        "<a>",
        "<a/>",
        "<!--",
        "1......2..4..3.. ",
        "aabbaabbccddccdd ",
        "{\"a\":\"1......2..4..3..\"},",
        "title\n----\n",
        "1,0,0,0,0,0,0,2,0,0,4,0,0,3,0,0,0\n",
    ];
    for (start, unit) in starts.into_iter().flat_map(|start| units.map(|unit| (start, unit))) {
        for mode in [Mode::Levels, Mode::Boards] {
            let [short, long] = [300, 1200].map(|times| {
                read(
                    &[start, &unit.repeat(times)].concat(),
                    Options::new(mode, 4, Alphabet::Detect),
                )
                .1
            });
            assert!(long < 6 * short, "{mode:?}, {start:?} and {unit:?}: {short}, then {long}");
        }
    }
}
