//! Makes one small slip in a good file, in many forms of file. It should then be refused, or still
//! give the same levels. The slips that no reader can see must be rare.

use std::collections::HashSet;
use std::fs;

use const_sudoku::__private::judge::Mode;
use const_sudoku::{Board, Solutions, as_grid, as_line, entries, solve};

use crate::common::boards::Rng;
use crate::common::built;

/// Each form is what stands before the records, a record, what joins two, and what stands after them.
///
/// In a record `N` is its number, `W` a word, `I` a hash and `R` a rating. `P` is the puzzle and `K`
/// its key. After either, `g` makes it a grid, `f` a framed grid, `a` an array and `c` cells and commas.
const FORMS: &[[&str; 4]] = &[
    ["", "<P>", "\n", "\n"],
    ["# Easy levels\n", "<P>", "\n", "\n"],
    ["", "<I> <P>  <R>", "\n", "\n"],
    ["", "<W> <P> easy", "\n", "\n"],
    ["", "Day <N>: <P>", "\n", "\n"],
    ["", "<P> easy", "\n", "\n"],
    ["", "<P>,<K>", "\n", "\n"],
    ["", "<P>\n<K>", "\n", "\n"],
    ["", "<W>\n<P>", "\n", "\n"],
    ["", "# Day <N>\n<P>", "\n", "\n"],
    ["", "<N>,<P>,<R>", "\n", "\n"],
    ["", "<W>\t<P>\t<K>", "\n", "\n"],
    ["", "<Pc>", "\n", "\n"],
    ["quizzes,solutions\n", "<P>,<K>", "\n", "\n"],
    ["name,puzzle,solution,grade\n", "<W>,<P>,<K>,easy", "\n", "\n"],
    ["Spring pack;;\nid;difficulty;puzzle\n", "<N>;hard;<P>", "\n", "\n"],
    ["\"title\",\"puzzle\"\r\n", "\"<W> <N>\",\"<P>\"", "\r\n", "\r\n"],
    ["| name | puzzle |\n|---|---|\n", "| <W> | <P> |", "\n", "\n"],
    ["", "<Pg>", "\n\n", "\n"],
    ["", "Grid 0<N>\n<Pg>", "\n", "\n"],
    ["", "<W>\n<Pf>", "\n\n", "\n"],
    ["", "<W>\n<Pg>\n\nSolution\n<Kg>", "\n\n", "\n"],
    ["", "<Pa>", "\n", "\n"],
    ["[\n", "  \"<P>\"", ",\n", "\n]\n"],
    ["[\n", "  <Pa>", ",\n", "\n]\n"],
    ["", "{\"id\": <N>, \"puzzle\": \"<P>\"}", "\n", "\n"],
    ["[\n", "  {\n    \"name\": \"<W>\",\n    \"grid\": \"<P>\"\n  }", ",\n", "\n]\n"],
    [
        "{\"v\": 2, \"levels\": [\n",
        " {\"id\": <N>, \"q\": \"<P>\", \"a\": \"<K>\"}",
        ",\n",
        "\n]}\n",
    ],
    ["{\n", "  \"level<N>\": \"<P>\"", ",\n", "\n}\n"],
    ["// Levels\nexport const EASY = [\n", "  '<P>',", "\n", "\n];\n"],
    ["import random\n\nLEVELS = [\n", "    (\"<W>\", \"<P>\"),", "\n", "\n]\n"],
    ["pub const ALL: &[Level] = &[\n", "    Level { id: <N>, givens: \"<P>\" },", "\n", "\n];\n"],
    ["", "const p<N> = \"<P>\";", "\n", "\n"],
    ["<?xml version=\"1.0\"?>\n<pack>\n", "  <game data=\"<P>\"/>", "\n", "\n</pack>\n"],
    ["<levels>\n", "  <level><name><W></name><puzzle><P></puzzle></level>", "\n", "\n</levels>\n"],
];

const WORDS: [&str; 7] = ["Garden", "Meadow", "Summit", "Harbour", "Orchard", "Canyon", "Lagoon"];

/// A file in this form, and the places of its boards with whether each is a key.
fn file(form: &[&str; 4], puzzles: &[Board], rng: &mut Rng) -> (String, Vec<(usize, usize, bool)>) {
    let [before, record, joint, after] = *form;
    let (mut text, mut boards, blank) = (before.to_owned(), vec![], rng.pick(&[".", "0"]));
    for (k, puzzle) in puzzles.iter().enumerate() {
        let Solutions::One(key) = solve(puzzle) else { unreachable!() };
        let mut rest = record;
        while let Some(character) = rest.chars().next() {
            let field = rest.strip_prefix('<').and_then(|inside| inside.split_once('>'));
            let Some((name, tail)) = field.filter(|(name, _)| name.starts_with(char::is_uppercase))
            else {
                text.push(character);
                rest = &rest[1..];
                continue;
            };
            let board = if name.starts_with('K') { &key } else { puzzle };
            let (line, start) = (as_line(board).to_string().replace('.', blank), text.len());
            text += &match &name[1..] {
                _ if name == "N" => (k + 1).to_string(),
                _ if name == "W" => WORDS[k].to_owned(),
                _ if name == "I" => format!("{:012x}", rng.next() >> 16),
                _ if name == "R" => format!("{}.{}", 1 + rng.below(9), rng.below(10)),
                "g" => (0..9).map(|row| &line[9 * row..][..9]).collect::<Vec<_>>().join("\n"),
                "f" => as_grid(board).to_string(),
                "a" => format!("{board:?}"),
                "c" => line.chars().map(String::from).collect::<Vec<_>>().join(","),
                _ => line,
            };
            if name.starts_with(['P', 'K']) {
                boards.push((start, text.len(), name.starts_with('K')));
            }
            rest = tail;
        }
        text += if k + 1 < puzzles.len() { joint } else { after };
    }
    (text, boards)
}

/// The text after one slip, if this kind can happen in it.
fn slip(text: &str, boards: &[(usize, usize, bool)], rng: &mut Rng) -> Option<String> {
    let (at, (start, end, is_key)) = (rng.below(text.len()), rng.pick(boards));
    let line_end = at + text[at..].find('\n')?;
    let (range, new) = match rng.below(7) {
        0 => (at..at + 1, String::new()),
        1 => (at..at, rng.pick(&["0", "5", ".", " ", ",", "\"", "x", "l", "-", "\n"]).to_owned()),
        // A line that is cut to nothing but its margin is a line that was deleted.
        2 if text[..at].rsplit('\n').next()?.contains(|c: char| !" \t|".contains(c)) => {
            (at..line_end, String::new())
        }
        3 => (line_end..line_end + 1, rng.pick(&["", " "]).to_owned()),
        // So is one that had nothing but the field.
        4 if !(text[..start].ends_with('\n') || start == 0) || !text[end..].starts_with('\n') => {
            (start..end, String::new())
        }
        5 if end - start == 81 => {
            (start..end, format!("{}.{}E+80", 1 + rng.below(9), 10_000 + rng.below(89_999)))
        }
        6 if is_key => {
            let cell = start + rng.below(end - start);
            (cell..cell + 1, rng.pick(&[".", "0"]).to_owned())
        }
        _ => return None,
    };
    let mut text = text.to_owned();
    text.replace_range(range, &new);
    Some(text)
}

/// Of so many slips in each form, the lines that pass with other levels.
fn silent_slips(mode: Mode, each: usize) -> Vec<String> {
    let mut rng = Rng(20);
    let sample = fs::read_to_string("tests/formats/boards.txt").unwrap();
    let seeds: Vec<Board> = entries(&sample).map(|entry| entry.unwrap().board()).collect();
    let mut silent = vec![];
    for form in FORMS {
        let mut tried = HashSet::new();
        while tried.len() < each {
            let puzzles: Vec<Board> =
                (0..3 + rng.below(4)).map(|k| rng.disguise(&seeds[k % 3])).collect();
            let (text, boards) = file(form, &puzzles, &mut rng);
            let good: Vec<String> =
                puzzles.iter().map(|puzzle| as_line(puzzle).to_string()).collect();
            assert_eq!(built::<9>(&text, mode).as_ref(), Ok(&good), "\n{text}");
            for bad in std::iter::repeat_with(|| slip(&text, &boards, &mut rng)).flatten().take(20)
            {
                if built::<9>(&bad, mode).is_ok_and(|found| found != good) {
                    let changed = bad.lines().zip(text.lines()).find(|(bad, good)| bad != good);
                    silent.push(format!("{:?} in {form:?}", changed.map(|(line, _)| line)));
                }
                tried.insert(bad);
            }
        }
    }
    silent
}

fn assert_rare(mode: Mode, each: usize, per_thousand: usize) {
    let (silent, all) = (silent_slips(mode, each), each * FORMS.len());
    println!(
        "{} of {all} slips pass {mode:?} with other levels\n\n{}",
        silent.len(),
        silent.join("\n")
    );
    assert!(1000 * silent.len() <= per_thousand * all);
}

#[test]
fn at_most_one_slip_in_a_thousand_changes_the_levels() {
    assert_rare(Mode::Levels, 100, 1);
}

#[test]
fn at_most_two_slips_in_a_thousand_change_the_puzzles() {
    assert_rare(Mode::Puzzles, 100, 2);
}

#[test]
#[ignore = "slow: makes ten times as many slips"]
fn the_same_holds_for_many_more_slips() {
    assert_rare(Mode::Levels, 1000, 1);
    assert_rare(Mode::Puzzles, 1000, 2);
}
