//! The grammar of level files, through the reader that `levels!` uses.

use std::fs;

use const_sudoku::{Alphabet, DEFAULT_BUDGET, LevelEntries, LevelEntry, Rules, as_grid, as_line};

use crate::common::boards::{Rng, classic_box, from_fn};
use crate::common::headline;

pub(super) const ONE: &str = "1......2..4..3..";
pub(super) const ONE_KEY: &str = "1234341221434321";
pub(super) const TWO: &str = "..4.1.......42..";
pub(super) const JIGSAW: &str = ".3...1.4.4......";
pub(super) const LAYOUT: &str = "AAABCABBCCDBCDDD";
const CAGES: &str = "aab.\nc.b.\nc.dd\ne...\n";
const SUMS: &str = "a = 3  b = 4  c = 5  d = 7  e = 4\n";

pub(super) fn grid(line: &str) -> String {
    let size = line.len().isqrt();
    (0..size).map(|row| format!("{}\n", &line[row * size..][..size])).collect()
}

/// Each entry as `line name|note`, or if it is bad as `line: headline`.
fn read<const N: usize>(text: &str) -> Vec<String> {
    let describe = |entry: LevelEntry<'_, N>| {
        entry.prove(DEFAULT_BUDGET)?;
        Ok(format!("{} {}|{}", entry.line(), entry.name(), entry.note()))
    };
    let entries = LevelEntries::<N>::new(text).map(|entry| entry.and_then(describe));
    entries
        .map(|entry| entry.unwrap_or_else(|e| format!("{}: {}", e.line(), headline(e))))
        .collect()
}

/// Asserts that each entry starts as expected.
#[track_caller]
pub(super) fn assert_reads<const N: usize>(text: &str, expected: &[&str]) {
    let found = read::<N>(text);
    let is_right = |(found, expected): (&String, &&str)| {
        if expected.contains(": ") { found.starts_with(expected) } else { found == expected }
    };
    let are_right = found.len() == expected.len() && found.iter().zip(expected).all(is_right);
    assert!(are_right, "{text}\n\nexpected {expected:#?}\nfound {found:#?}");
}

pub(super) fn only<const N: usize>(text: &str) -> LevelEntry<'_, N> {
    let entries: Vec<_> = LevelEntries::new(text).collect();
    assert_eq!(entries.len(), 1, "{text}\n{:?}", read::<N>(text));
    entries[0].unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn the_good_samples_give_their_answers_however_they_are_saved() {
    let answers = fs::read_to_string("tests/levels/good.tsv").unwrap();
    for path in crate::common::files("tests/levels/good") {
        let file = path.file_name().unwrap().to_str().unwrap();
        let expected: Vec<&str> = answers.lines().filter(|row| row.starts_with(file)).collect();
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n").replace('\u{FEFF}', "");
        for saved in [
            text.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \t\n"),
            text.lines().map(|line| format!("  {line}\n")).collect(),
            format!("\u{FEFF}{}", text.trim_end()),
            format!("# levels\n\n{text}\n\n// the end"),
        ] {
            let rows = LevelEntries::<9>::new(&saved).map(|entry| {
                let entry = entry.unwrap_or_else(|error| panic!("{saved}\n{error}"));
                let [givens, solution] = [entry.givens(), entry.prove(DEFAULT_BUDGET).unwrap()]
                    .map(|board| as_line(&board).to_string().replace('.', "0"));
                format!("{file}\t{}\t{}\t{givens}\t{solution}", entry.name(), entry.note())
            });
            assert_eq!(rows.collect::<Vec<_>>(), expected, "{saved}");
        }
    }
}

#[test]
fn the_bad_samples_are_refused_at_each_bad_line() {
    let errors = |file: &str| -> Vec<String> {
        let text = fs::read_to_string(format!("tests/levels/bad/{file}")).unwrap();
        read::<9>(&text).into_iter().filter(|entry| entry.contains(": ")).collect()
    };
    for (file, expected) in [
        ("conflict-markers.txt", &["2: found a merge conflict", "6: found a merge conflict"][..]),
        ("record-cut.txt", &["2: found "]),
        ("record-without-board.txt", &["2: found a line that is not part of a level"]),
        ("three-bad.txt", &["2: not unique", "4: not unique", "5: not valid: row 1 has 1 twice"]),
        ("wrong-key-below.txt", &["4: wrong key for the puzzle on line 3: "]),
        ("wrong-key.json", &["4: wrong key for the puzzle on line 3: "]),
    ] {
        let found = errors(file);
        assert_eq!(found.len(), expected.len(), "{file}: {found:?}");
        assert!(found.iter().zip(expected).all(|(e, start)| e.starts_with(start)), "{found:?}");
    }
}

#[test]
fn a_name_and_a_note_are_the_text_around_the_boards() {
    for (text, expected) in [
        (ONE.to_owned(), "1 |"),
        (format!("\"Day 1\";{ONE};{ONE_KEY};\"very hard\""), "1 Day 1|very hard"),
        (format!("| Café №5 | {ONE} | 7.1, or so |"), "1 Café №5|7.1, or so"),
        (format!("Level #2: {ONE} easy # for now"), "1 Level #2|easy"),
        (format!("{ONE} // 2x2:p and {LAYOUT}"), "1 |"),
        (format!("4x4:{ONE}"), "1 4x4|"),
        (format!("“Quoted”\t{ONE}\t★★"), "1 Quoted|★★"),
        ("Easy [[1,0,0,0],[0,0,0,2],[0,0,4,0],[0,3,0,0]], 3".to_owned(), "1 Easy|3"),
        (format!("Seven: 2x2:1f2b4b3b {ONE_KEY} easy"), "1 Seven|easy"),
        (format!("Maze,{JIGSAW},{LAYOUT},hard"), "1 Maze|hard"),
    ] {
        assert_reads::<4>(&text, &[expected]);
    }
    assert_reads::<4>(&format!("{ONE} 7 {ONE_KEY}"), &["1: found text between two boards"]);
    let puzzle = fs::read_to_string("tests/levels/good/count-first.txt").unwrap()[2..83].to_owned();
    assert_reads::<9>(
        &format!("{puzzle},9.36218E+80"),
        &["1: found a board that a spreadsheet has"],
    );
    assert_reads::<4>("2x2:1f2b4b3b 2x2:p", &["1: found a second puzzle"]);
    for (spoiled, part) in [("12343", "what is left of a key"), ("AAABCABBCCDBCDD", "15 cells")] {
        assert_reads::<4>(&format!("{ONE},{spoiled},easy"), &[&format!("1: found {part}")]);
    }
    assert_reads::<4>(&format!("{ONE} {TWO}"), &["1: found a second "]);
}

#[test]
fn a_title_stands_above_a_grid_or_an_array() {
    let (one, two) = (grid(ONE), grid(TWO));
    let array = "[[0,0,4,0],[1,0,0,0],[0,0,0,0],[4,2,0,0]]";
    let stray = "found a line that is not part of a level; give it its puzzle";
    assert_reads::<4>(&format!("[Easy]\n{one}No. 2:\n{array}"), &["2 [Easy]|", "7 No. 2|"]);
    assert_reads::<4>(&format!("A\n\n{one}\nB\n\n{two}"), &["3 A|", "10 B|"]);
    assert_reads::<4>(&format!("{one}\nB\n{two}"), &["1 |", "7 B|"]);
    assert_reads::<4>(&format!("{one}\noops\n\n{two}"), &["1 |", &format!("6: {stray}"), "8 |"]);
    assert_reads::<4>(&format!("{ONE}\nB\n{TWO}"), &["1 |", &format!("2: {stray}"), "3 |"]);
    assert_reads::<4>(&format!("{one}B\nC\n{two}"), &["1 |", &format!("5: {stray}"), "7 C|"]);
    assert_reads::<4>(&format!("{one}B\n"), &["1 |", &format!("5: {stray}")]);
    assert_reads::<4>(&format!("{one}<<<<<<< HEAD\n{two}"), &["1 |", "5: found a merge", "6 |"]);
    assert_reads::<4>(
        &format!("A\n{one}B\n{}", &two[..15]),
        &["2 A|", "9: found a grid that ends"],
    );
}

#[test]
fn a_header_is_words_or_the_right_count() {
    let (one, two) = (grid(ONE), grid(TWO));
    assert_reads::<4>(&format!("# a\nid;Rätsel;\"time (ms)\"\n{ONE}"), &["3 |"]);
    assert_reads::<4>(&format!("| name | puzzle |\n|---|---|\n| A | {ONE} |"), &["3 A|"]);
    assert_reads::<4>(&format!("2\n{ONE}\n{ONE_KEY}\n{TWO}"), &["2 |", "4 |"]);
    assert_reads::<4>(
        &format!("3\n{ONE}\n{TWO}"),
        &["2 |", "3 |", "1: found 2 levels, but the header says 3"],
    );
    assert_reads::<4>(&format!("2 levels\n{ONE}"), &["1: found a line that", "2 |"]);
    assert_reads::<4>(&format!("id\npuzzle\n{ONE}"), &["2: found a line that", "3 |"]);
    assert_reads::<4>(&format!("2\n{one}\n{two}"), &["2 |", "7 |"]);
    assert_reads::<4>(&format!("2\nA\n{one}B\n{two}"), &["3 A|", "8 B|"]);
    assert_reads::<4>(&format!("3\n{one}oops\n{two}"), &["2 |", "7 oops|", "1: found 2 levels"]);
    assert_reads::<4>(&format!("7\n{one}8\n{two}"), &["2 7|", "7 8|"]);
    assert_reads::<4>(&format!("Easy\n{one}\n{two}"), &["2 Easy|", "7 |"]);
    assert_reads::<4>(&format!("My levels\n\n{one}\n{two}"), &["3 |", "8 |"]);
    assert_reads::<4>(&format!("My levels\n\nA\n{one}"), &["4 A|"]);
    for nothing in ["", "# to do\n", "name,puzzle\n"] {
        assert_reads::<4>(nothing, &["1: empty pack: found no board"]);
    }
}

#[test]
fn a_full_board_is_the_key_of_the_puzzle_before_it() {
    let orphan = "1: found a key with no puzzle right before it; a full board is never a level";
    assert_reads::<4>(&format!("{ONE}\n\nAnswer\n{}{TWO}", grid(ONE_KEY)), &["1 |", "8 |"]);
    assert_reads::<4>(&format!("{ONE_KEY}\n{ONE}"), &[orphan, "2 |"]);
    assert_reads::<4>(&format!("{ONE_KEY},{ONE}"), &["1 |"]);
    assert_reads::<4>(&format!("{ONE},{ONE_KEY}\n{ONE_KEY}"), &["1 |", "2: found a second key"]);
    assert_reads::<4>(&format!("{TWO} {ONE_KEY}"), &["1: wrong key: "]);
    assert_reads::<4>(&format!("{}\n{ONE_KEY}\n{TWO}", &ONE[1..]), &["1: found 15 cells", "3 |"]);
}

#[test]
fn a_layout_replaces_the_boxes_and_keeps_the_extras() {
    let jigsaw = Rules::jigsaw_from_text(LAYOUT);
    let spaced: String = grid(LAYOUT).chars().flat_map(|label| [label, ' ']).collect();
    for text in [
        format!("{JIGSAW} {LAYOUT}"),
        format!("{LAYOUT} {JIGSAW}"),
        format!("{JIGSAW}\n{LAYOUT}"),
        format!("{}\n{}", grid(JIGSAW), grid(LAYOUT)),
        format!("{}# the regions\n{spaced}", grid(JIGSAW)),
        format!(r#"{{"regions": "{LAYOUT}", "puzzle": "{JIGSAW}"}}"#),
    ] {
        assert_eq!(only::<4>(&text).rules(), jigsaw, "{text}");
    }
    for digits in ["1112312233423444", "0001201122312333"] {
        for text in [format!("{JIGSAW},{digits}"), grid(JIGSAW) + &grid(digits)] {
            assert_eq!(only::<4>(&text).rules(), Rules::jigsaw_from_text(digits), "{text}");
        }
    }
    let text = format!("{JIGSAW} {LAYOUT}");
    let mut entries =
        LevelEntries::with(&text, Alphabet::Detect, Rules::<4>::classic().with_diagonals());
    assert_eq!(entries.next().unwrap().unwrap().rules(), jigsaw.with_diagonals());
}

#[test]
fn a_bad_layout_is_one_error() {
    let board = grid(JIGSAW);
    for (text, expected) in [
        (format!("{JIGSAW} AAABAABBCCDBCDDD"), "1: bad rules: region A has 5 cells, expected 4"),
        (
            format!("{JIGSAW} AABBAABBCDDCCDDC"),
            "1: found a layout in which the cells of region C are not",
        ),
        (format!("{board}\nAAAB\nCABB\nCCD\nCDDD"), "8: found 3 labels in a row of a layout"),
        (
            format!("{board}\nAAAB\nCABB\nCCDB\n"),
            "8: found a layout or cage map that ends after 3 rows",
        ),
        (format!("{JIGSAW} AAABCABBCCDBCDD."), "1: found `.` in a jigsaw layout"),
        (format!("{board}\nRegions\n{}", grid(LAYOUT)), "7: found a jigsaw layout with no puzzle"),
        (format!("# no board\n{LAYOUT}"), "2: found a jigsaw layout with no puzzle"),
    ] {
        assert_reads::<4>(&text, &[expected]);
    }
    let twice = format!("{JIGSAW} {LAYOUT}\n{LAYOUT}");
    assert_reads::<4>(&twice, &["1 |", "2: found a second jigsaw layout"]);
    assert_reads::<5>(&".".repeat(25), &["1: bad size: 5x5 cannot be divided into boxes"]);
}

#[test]
fn a_cage_map_has_one_sum_for_each_label() {
    let killer = only::<4>(&format!("{CAGES}{SUMS}")).rules();
    let sums: Vec<usize> = killer.cages().map(|cage| cage.sum()).collect();
    assert_eq!((sums, killer.cages().next().unwrap().cells().len()), (vec![3, 4, 5, 7, 4], 2));
    for text in [
        format!("{CAGES}\n# sums\na=3, b=4;\n\nc=5\td=7 # two\ne=4"),
        "1 1 2 .\n3 . 2 .\n3 . 4 4\n0 . . .\n1 = 3 2 = 4 3 = 5 4 = 7 0 = 4".to_owned(),
        "aa|A.\nc.|A.\n--+--\nc.|dd\ne.|..\n--+--\na = 3  A = 4  c = 5  d = 7  e = 4".to_owned(),
        format!("Sums\n{}\n{CAGES}{SUMS}", grid(ONE)),
    ] {
        assert_eq!(only::<4>(&text).rules(), killer, "{text}");
    }
    assert_reads::<4>(&format!("{}\nSums\n{CAGES}{SUMS}{ONE_KEY}", grid(TWO)), &["1 |", "7 Sums|"]);
    for (sums, expected) in [
        ("a = 3  b = 4  c = 5  d = 7", "2: found no sum for cage e"),
        ("a = 3  b = 4\na = 3", "7: found a second sum for cage a"),
        ("a = 3  z = 4\nb = 4", "6: found a sum for z, which is not in the cage map"),
        ("a = 3  b =", "6: found a bad sum"),
        ("a = 3  oops", "6: found a bad sum"),
        ("a = 3  b = 4\nc = 9  d = 7  e = 4", "7: bad rules: the 9 cage at r2c1 cannot be filled"),
    ] {
        assert_reads::<4>(&format!("Sums\n{CAGES}{sums}"), &[expected]);
    }
}

#[test]
fn a_title_with_as_many_characters_as_a_row_is_no_row() {
    let text = fs::read_to_string("tests/levels/good/killer-maps.txt").unwrap();
    let text = text.replace("Killer ", "Killer 10");
    assert_reads::<9>(&text, &["2 Killer 101|", "21 Killer 102|", "40 Killer 103|"]);
}

#[test]
fn an_id_brings_its_own_rules() {
    let classic = Rules::<4>::classic();
    let caged = classic.with_cage(3, &[(0, 0), (0, 1)]);
    let no_cage = "1:2:3:4:5:6:7:8:9:10:11:12:13:14:";
    for (text, rules) in [
        ("2x2:1f2b4b3b".to_owned(), classic),
        ("2x2x:1f2b4b3b".to_owned(), classic.with_diagonals()),
        ("2:1f2b4b3b".to_owned(), classic),
        ("2x2xr4du:1f2b4b3b".to_owned(), classic.with_diagonals()),
        ("4x1:p,b__b__bc___c_".to_owned(), Rules::jigsaw_from_text("AAAB CABB CCDB CDDD")),
        ("4j:p,b__b__bc___c_".to_owned(), Rules::jigsaw_from_text("AAAB CABB CCDB CDDD")),
        (format!("2x2::k:768:768:{no_cage}"), caged),
        (format!("2x2:d:k:768:768:{no_cage}"), caged.with_diagonals()),
    ] {
        assert_eq!(only::<4>(&text).rules(), rules, "{text}");
    }
    assert_eq!(only::<6>("3x2:zj").rules(), Rules::boxes(3, 2));
}

#[test]
fn a_killer_with_no_givens_is_not_joined_to_the_level_beside_it() {
    let cages = r#""cages": [{"sum": 3, "cells": [0, 1]}]"#;
    let string = "2x2::k:768:768:1:2:3:4:5:6:7:8:9:10:11:12:13:14:";
    let [classic, killer] = [format!(r#"{{"puzzle": "{ONE}"}}"#), format!("{{{cages}}}")];
    for (members, cage_counts) in [
        (format!(r#""a": {classic}, "b": {killer}"#), &[0, 1][..]),
        (format!(r#""a": {killer}, "b": {classic}"#), &[1, 0]),
        (format!(r#""levels": {{"a": {classic}, "b": {killer}}}"#), &[0, 1]),
        (format!(r#""a": "{ONE}", "b": "{string}""#), &[0, 1]),
        (format!(r#""data": {classic}, "killer": {killer}"#), &[1]),
        (format!(r#""start": "{ONE}", "killer": {killer}"#), &[1]),
        (format!(r#""start": {classic}, {cages}"#), &[1]),
    ] {
        let text = format!("{{{members}}}");
        let levels = LevelEntries::<4>::new(&text).map(|level| level.unwrap().rules());
        let found: Vec<usize> = levels.map(|rules| rules.cages().count()).collect();
        assert_eq!(found, cage_counts, "{text}");
    }
}

#[test]
fn a_bad_id_is_refused_with_its_cause() {
    let walls = "_".repeat(25);
    for (text, expected) in [
        ("2x2:1f2b4b3a".to_owned(), "1: found 15 cells in a Solo id, expected 16"),
        ("2x2:1f2b5b3b".to_owned(), "1: expected a digit of the board"),
        ("2x2:1f2b0b3b".to_owned(), "1: expected a digit of the board"),
        ("4j:p".to_owned(), "1: expected a comma and the rest of the Solo id"),
        ("4j:p,b_aa".to_owned(), "1: found 8 edges in a Solo id, expected 25"),
        ("4j:p,y".to_owned(), "1: found 26 edges in a Solo id, expected 25"),
        ("4j:p,z".to_owned(), "1: found `z` among the edges of a Solo id"),
        (format!("4j:p,{walls}"), "1: bad rules: region A has 1 cell, expected 4"),
        (format!("2x2k:p,{walls},1o"), "1: found 0 sums in one cage of a Solo id, expected 1"),
        ("2x2k:p,x,1_2n".to_owned(), "1: found 2 sums in one cage"),
        ("2x2k:p,x,10o".to_owned(), "1: bad rules: the 10 cage at r1c1 has 16 cells"),
        ("2x2::k:768:768:1:".to_owned(), "1: found 3 numbers and colons in a killer string"),
        (format!("2x2::k:{}", "0:".repeat(17)), "1: found 17 numbers"),
        (format!("2x2::k:{}", "256:0:".repeat(8)), "1: bad rules: the 1 cage at r1c1 has 8 cells"),
    ] {
        assert_reads::<4>(&text, &[expected]);
    }
}

#[test]
fn a_level_of_another_size_says_so() {
    let sixteen = "1.3.5.7.9.B.D.F.".repeat(16);
    let numbers = "1 . 3 . 5 . 7 . 9 . 11 . 13 . 15 .\n".repeat(16);
    for (text, line, size) in [
        (format!("Day 1,{ONE},easy"), 1, 4),
        (format!("Small\n{}", grid(ONE)), 2, 4),
        ("+---+---+\n|1 .|. .|\n|. .|. 2|\n+---+---+\n|. .|4 .|\n|. 3|. .|".to_owned(), 2, 4),
        ("[[1,0,0,0],[0,0,0,2],[0,0,4,0],[0,3,0,0]]".to_owned(), 1, 4),
        (format!("[\n{{\"puzzle\": \"{ONE}\"}}]"), 2, 4),
        ("1.....".repeat(6), 1, 6),
        ("2x3:zj".to_owned(), 1, 6),
        ("7j:zw,x".to_owned(), 1, 7),
        (grid(&sixteen), 1, 16),
        (sixteen, 1, 16),
        (numbers, 1, 16),
    ] {
        assert_reads::<9>(&text, &[&format!("{line}: found a {size}x{size} level, expected 9x9")]);
    }
    assert_reads::<4>(
        &format!("3x3::k:{}", "0:".repeat(81)),
        &["1: found a 9x9 level, expected 4x4"],
    );
}

#[test]
fn json_holds_levels_at_any_depth() {
    let rows = "[[0,0,4,0],[1,0,0,0],[0,0,0,0],[4,2,0,0]]";
    let object =
        format!(r#"{{"id": 7, "level": 2, "Title": "T", "grid": "{ONE}", "rating": 7.5}}"#);
    for (text, expected) in [
        (format!(r#"["{ONE}", {rows}]"#), &["1 |", "1 |"][..]),
        (format!("[{rows},\n [1,0,0,0,0,0,0,2,0,0,4,0,0,3,0,0]]"), &["1 |", "2 |"]),
        (format!(r#"[["{ONE}", "{ONE_KEY}"], ["{TWO}"]]"#), &["1 |", "1 |"]),
        (format!("{object}\n{{\"board\": {rows}, \"name\": null}}\n"), &["1 T|7.5", "2 |"]),
        (
            format!(r#"{{"v": [1, 2], "packs": [{{"name": "P", "all": [{object}]}}], "z": {{}}}}"#),
            &["1 T|7.5"],
        ),
        (
            format!(
                r#"{{"solution": "{ONE_KEY}", "puzzle": 12, "board": "{ONE}", "tags": ["a"]}}"#
            ),
            &["1 |"],
        ),
        (r#"{"puzzle": ["1...", "...2", "..4.", ".3.."], "solution": null}"#.to_owned(), &["1 |"]),
        ("// ours\n[{name: 'A', puzzle: '2x2:1f2b4b3b',}]".to_owned(), &["2 A|"]),
        (
            format!(r#"{{"name": " \"\u00e9\ud83d\ude00\\\/é\ud83d", "puzzle": "{ONE}"}}"#),
            &["1  \"é😀\\/é\u{FFFD}|"],
        ),
    ] {
        assert_reads::<4>(&text, expected);
    }
}

#[test]
fn in_a_list_of_levels_every_item_is_one() {
    let good = format!(r#"{{"puzzle": "{ONE}"}}"#);
    for (item, expected) in [
        (r#""oops""#.to_owned(), "found a value that is not a level"),
        ("null".to_owned(), "found a value that is not a level"),
        ("[]".to_owned(), "found a value that is not a level"),
        (r#"{"id": 2}"#.to_owned(), "found a value that is not a level"),
        (r#"{"puzzle": ""}"#.to_owned(), "found 0 cells"),
        (format!(r#"{{"puzzle": "{TWO}", "solution": "12"}}"#), "found what is left of a key"),
        (format!(r#"{{"puzzle": "{}"}}"#, &TWO[1..]), "found 15 cells"),
    ] {
        assert_reads::<4>(&format!("[{item},\n{good}]"), &[&format!("1: {expected}"), "2 |"]);
        assert_reads::<4>(&format!("[{good},\n{item}]"), &["1 |", &format!("2: {expected}")]);
    }
    for (rest, expected) in [
        (",]", "2: expected another item after the comma"),
        (",,]", "2: found a value that is not a level"),
        ("", "1: found a bracket that does not close"),
        ("}", "1: found a bracket that does not close"),
        (r#",{"puzzle": "1.."#, "2: found a string that does not close"),
        (r#",{"name": "\q"}]"#, "2: expected one of JSON's escapes"),
        (r#",{"name" 1}]"#, "2: expected `\"name\": value`"),
        (",\n<<<<<<< HEAD", "3: found a merge conflict marker"),
        (&format!(",{}", "[".repeat(99)), "2: expected at most 32 lists"),
    ] {
        assert_reads::<4>(&format!("[{good}\n{rest}"), &["1 |", expected]);
    }
}

#[test]
fn a_fingerprint_is_of_the_givens_and_what_the_rules_ask() {
    let kinds: [&[String]; 6] = [
        &[ONE.to_owned(), grid(ONE), "2x2:1f2b4b3b".to_owned(), format!("{ONE} AABBAABBCCDDCCDD")],
        &[TWO.to_owned()],
        &["2x2x:1f2b4b3b".to_owned()],
        &[format!("{ONE} {LAYOUT}"), format!("{ONE} 4443243322132111")],
        &[format!("{CAGES}{SUMS}"), format!("{CAGES}{SUMS}").replace('a', "Z")],
        &[format!("{CAGES}{}", SUMS.replace("e = 4", "e = 3"))],
    ];
    let all =
        || (0..).zip(kinds).flat_map(|(kind, texts)| texts.iter().map(move |text| (kind, text)));
    for ((kind, one), (other_kind, other)) in all().flat_map(|a| all().map(move |b| (a, b))) {
        let is_same = only::<4>(one).fingerprint() == only::<4>(other).fingerprint();
        assert_eq!(is_same, kind == other_kind, "{one}\n{other}");
    }
}

#[test]
fn a_board_is_spelled_in_any_way_that_entries_reads() {
    let rows = ["1,0,0,0", "0,0,0,2", "0,0,4,0", "0,3,0,0"];
    let (cells, lists) = (rows.join(","), rows.map(|row| format!("[{row}]")));
    let columns: Vec<String> = (0..16).map(|k| format!("r{}c{}", k / 4 + 1, k % 4 + 1)).collect();
    let labelled: String = (0..4).map(|k| format!("{k},{}\n", rows[k])).collect();
    let floats = format!("[{}]", lists.join(",")).replace('0', "NaN").replace('1', "1.0");
    for (text, expected) in [
        (format!("id,{},rating\n7,{cells},3", columns.join(",")), "2 7|3"),
        (format!("Easy\n,0,1,2,3\n{labelled}"), "3 Easy|"),
        (format!("Easy\n{}  hard", rows.join("\n")), "2 Easy|hard"),
        (format!("Easy\n- {}", lists.join("\n- ")), "2 Easy|"),
        (format!("Easy\nvec![{}]", lists.join(",")), "2 Easy|"),
        (format!("A {}", ONE.replace('.', "?")), "1 A|"),
        (format!(r#"{{"id": "A", "grid": "{}"}}"#, rows.join("\\n")), "1 A|"),
        (format!(r#"[{{"grid": {floats}}}]"#), "1 |"),
        (format!("[{floats}]"), "1 |"),
    ] {
        assert_reads::<4>(&text, &[expected]);
        assert_eq!(as_line(&only::<4>(&text).givens()).to_string(), ONE);
    }
}

#[test]
fn json_beside_the_levels_may_hold_anything_but_a_bad_board() {
    let file = |member: &str| format!(r#"{{"levels": ["{ONE}"],{}"more": {member}}}"#, "\n");
    for harmless in [
        r#"{"id": "2024-03-01T10:00", "at": "2024-03-01 10:00:33"}"#,
        r#"[[1, 2], [3, 4]]"#,
        r#"{"grid": 4}"#,
    ] {
        assert_reads::<4>(&file(harmless), &["1 |"]);
    }
    for (member, expected) in [
        (r#"[{"board": "1..."}]"#.to_owned(), "2: found 4 cells"),
        (format!(r#"["{}"]"#, &TWO[1..]), "2: found 15 cells"),
        (format!(r#"["{}"]"#, "1.....".repeat(6)), "2: found a 6x6 level"),
    ] {
        assert_reads::<4>(&file(&member), &["1 |", expected]);
    }
    let nine = fs::read_to_string("tests/levels/good/pretty.json").unwrap();
    for kids in [format!(r#"["{ONE}"]"#), "[[[1,0,0,0],[0,0,0,2],[0,0,4,0],[0,3,0,0]]]".to_owned()]
    {
        let found = read::<9>(&format!(r#"{{"kids": {kids}, "all": {nine}}}"#));
        assert!(found.len() == 4 && found[0].starts_with("1: found a 4x4 level"), "{found:?}");
    }
}

#[test]
fn maps_are_read_at_every_size_with_any_labels() {
    fn test<const N: usize>() {
        let mut rng = Rng(N as u64);
        let (solved, (height, width)) = (rng.solved::<N>(), classic_box(N));
        let givens = rng.thinned(&solved, 40);
        let board = as_grid(&givens);
        for labels in
            ["ABCDEFGHIJKLMNOPQRSTUVWXY", "123456789ABCDEFGHIJKLMNOP", "0123456789abcdefghijklmno"]
        {
            let label = |k: usize| labels.as_bytes()[k];
            let layout: [[u8; N]; N] =
                from_fn(|row, column| label(row / height * height + column / width));
            let line = str::from_utf8(layout.as_flattened()).unwrap();
            let spaced: String = grid(line).chars().flat_map(|label| [label, ' ']).collect();
            for text in [
                format!("A {} {line} b", as_line(&givens)),
                format!("{board}\n\n{}", grid(line)),
                format!("{board}\n{spaced}"),
            ] {
                let level = only::<N>(&text);
                assert_eq!(
                    (level.givens(), level.rules()),
                    (givens, Rules::jigsaw(&layout)),
                    "{text}"
                );
            }

            // A cage of two cells at the start of each row.
            let map: [[u8; N]; N] =
                from_fn(|row, column| if column < 2 { label(row) } else { b'.' });
            let sum = |row: usize| usize::from(solved[row][0] + solved[row][1]);
            let sums: String =
                (0..N).map(|row| format!("{} = {} ", label(row) as char, sum(row))).collect();
            let rules = (0..N).fold(Rules::classic(), |rules, row| {
                rules.with_cage(sum(row), &[(row, 0), (row, 1)])
            });
            let map = grid(str::from_utf8(map.as_flattened()).unwrap());
            assert_eq!(only::<N>(&format!("{map}{sums}")).rules(), rules, "{map}");
            let text = format!("Title\n{board}\n\n{map}\n{sums}");
            assert_eq!(
                (only::<N>(&text).givens(), only::<N>(&text).rules()),
                (givens, rules),
                "{text}"
            );
        }
    }
    at_sizes!(test: 4 6 9 10 12 16 25);
}
