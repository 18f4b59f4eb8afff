//! Columns and members by their names, and the rules that they give.

use const_sudoku::__private::judge::Mode;
use const_sudoku::Rules;

use super::levels::{JIGSAW, LAYOUT, ONE, ONE_KEY, TWO, assert_reads, only};
use crate::common::built;

#[test]
fn a_header_gives_the_columns_their_meaning() {
    for (text, expected) in [
        (format!("Puzzle;ID;NAME;clues;Grade\n{ONE};7;Day 1;4;easy"), "2 Day 1|easy"),
        (format!("id,name,puzzle\n7,,{ONE}"), "2 7|"),
        (
            format!("note\trating\tpuzzle\tx\tsolution\nnew\t7.1\t{ONE}\t?\t{ONE_KEY}"),
            "2 new\t7.1|7.1",
        ),
        (format!("label,puzzle,stars,by\nA,{ONE},3,me"), "2 A|3,me"),
        (format!("name,puzzle\n\"a, \"\"b\"\"\n# c\",{ONE}"), "3 a, \"b\"\n# c|"),
        (format!("name,puzzle\n5\" (wide,{ONE}"), "2 5\" (wide|"),
        (format!("name,puzzle,grade\nDay 1, part 2,{ONE},easy"), "2 Day 1, part 2|easy"),
        (format!("sep=;\nSpring pack 2;;\n;;\n1\ntitle;board;\nA;{ONE};"), "6 A|"),
        (format!("| grade | name | puzzle |\n|--|--|--|\n| easy | A | {ONE} |"), "3 A|easy"),
        (format!("\"The \"\"Beast\"\"\",{ONE},\"Kids'\""), "1 The \"Beast\"|Kids'"),
    ] {
        assert_reads::<4>(&text, &[expected]);
    }
    assert_reads::<4>(&format!("name,puzzle\nA,{ONE}\npuzzle,name\n{TWO},B"), &["2 A|", "4 B|"]);
    assert_reads::<4>(&format!("puzzle,solution\n{ONE},123"), &["2: found what is left of a key"]);
    assert_reads::<4>(&format!("name,puzzle,rules\nA, B,{ONE},"), &["2: found 4 fields, expected"]);
}

#[test]
fn a_level_has_the_rules_that_its_columns_or_members_give() {
    let (classic, jigsaw) = (Rules::<4>::classic(), Rules::jigsaw_from_text(LAYOUT));
    let (both, caged) =
        (classic.with_diagonals().with_windows(), classic.with_cage(3, &[(0, 0), (0, 1)]));
    let numbered = Rules::jigsaw_from_text("0001201122312333");
    for (members, rules) in [
        (r#""rules": "classic", "diagonals": false, "cages": [], "layout": null"#, classic),
        (r#""layout": "portrait", "author": {"name": "A"}, "antiKnight": false"#, classic),
        (r#""rules": ["diagonals", "Windows"]"#, both),
        (r#""rules": "diagonals, windows""#, both),
        (r#""variant": {"diagonals": true, "windows": true}"#, both),
        (r#""layout": "AAAB CABB CCDB CDDD""#, jigsaw),
        (r#""regions": ["AAAB", "CABB", "CCDB", "CDDD"]"#, jigsaw),
        (r#""regions": [[0,0,0,1],[2,0,1,1],[2,2,3,1],[2,3,3,3]]"#, numbered),
        (r#""r\u0065gions": [0,0,0,1,2,0,1,1,2,2,3,1,2,3,3,3]"#, numbered),
        (r#""cages": [{"sum": 3, "cells": [[0, 0], [0, 1]]}]"#, caged),
        (r#""cages": [{"cells": [1, 0], "colour": "red", "sum": 3}]"#, caged),
    ] {
        for text in [
            format!(r#"[{{{members}, "puzzle": "{ONE}"}}]"#),
            format!(r#"{{"puzzle": "{ONE}", {members}}}"#),
        ] {
            assert_eq!(only::<4>(&text).rules(), rules, "{text}");
        }
    }
    for (text, rules) in [
        (format!("puzzle,rules\n{ONE},diagonals windows"), both),
        (format!("windows;puzzle;rules\nTRUE;{ONE};\"diagonals\""), both),
        (format!("regions,puzzle\n{LAYOUT},{JIGSAW}"), jigsaw),
        (format!("<level rules='windows'><p>{ONE}</p><diagonals>true</diagonals></level>"), both),
    ] {
        assert_eq!(only::<4>(&text).rules(), rules, "{text}");
    }
}

#[test]
fn a_rule_is_never_ignored() {
    let cages = |cages: &str| format!(r#""cages": [{cages}]"#);
    for (members, expected) in [
        (
            r#""rules": ["classic", "anti-knight"]"#.to_owned(),
            "found a rule that cannot be checked",
        ),
        (r#""rules": {"diagonals": true}"#.to_owned(), "found a rule that cannot be checked"),
        (r#""thermometers": [[0, 1]]"#.to_owned(), "found a rule that cannot be checked"),
        (r#""diagonals": "main""#.to_owned(), "expected `true` or `false`"),
        (r#""layout": "AAABCABB""#.to_owned(), "expected a label for each cell"),
        (r#""layout": "AABBAABBCDDCCDDC""#.to_owned(), "found a layout in which the cells"),
        (cages(r#"{"cells": [0]}"#), "expected a cage such as"),
        (cages(r#"{"sum": 9, "cells": [0, 1]}"#), "bad rules: the 9 cage at r1c1 cannot"),
        (cages(r#"{"sum": 3, "cells": [[0, 4]]}"#), "bad rules: in the 3 cage, (0, 4) is off"),
        (cages(r#"{"sum": 3, "cells": [0, 0]}"#), "expected each cell in one cage at most"),
        (cages(r#"{"sum": 3, "cells": ["r1c1"]}"#), "expected a cell as"),
        (cages(r#"{"sum": 7, "cells": [0, 1]}"#), "no"),
    ] {
        assert_reads::<4>(
            &format!(r#"[{{"puzzle": "{ONE}", {members}}}]"#),
            &[&format!("1: {expected}")],
        );
    }
    assert_reads::<4>(&format!("puzzle,rules\n{ONE},killer"), &["2: found a rule that cannot"]);
    for members in [r#""diagonals": true"#, r#""rules": ["thermo"]"#] {
        let text = format!("{{{members},\n\"levels\": [\"{ONE}\"]}}");
        assert_reads::<4>(&text, &["1: found rules that belong to no one level", "2 |"]);
    }
    let error = built::<4>(&format!(r#"{{"puzzle": "{ONE}", "diagonals": true}}"#), Mode::Puzzles);
    assert!(error.unwrap_err().ends_with("read this file with `levels!`"));
}

#[test]
fn an_object_is_one_level_or_holds_several() {
    for (text, expected) in [
        (format!(r#"{{"easy": "{ONE}", "hard": "{TWO}"}}"#), &["1 |", "1 |"][..]),
        (
            format!(r#"{{"a": {{"grid": "{ONE}"}}, "b": {{"id": 2, "grid": "{TWO}"}}}}"#),
            &["1 |", "1 2|"],
        ),
        (format!(r#"[{{"meta": {{"name": "A", "grade": 3}}, "grid": "{ONE}"}}]"#), &["1 A|3"]),
        (format!(r#"[["A", "{ONE}", 3], ["B", "{TWO}", 4]]"#), &["1 |", "1 |"]),
        (format!(r#"[{{"a": "{ONE}", "b": "{TWO}"}}]"#), &["1: found a second puzzle"; 2]),
        (format!(r#"{{"level1": "", "level2": "{TWO}"}}"#), &["1: found 0 cells"]),
    ] {
        assert_reads::<4>(&text, expected);
    }
}

#[test]
fn a_hash_hides_no_key_and_no_rule() {
    let wrong_key = "1234341243212143";
    for (text, fault) in [
        (format!("puzzle,name,solution\n{ONE},Day # 1,{wrong_key}"), "wrong key"),
        (format!("puzzle,url,rules\n{ONE},see //x,knights"), "a rule that cannot be checked"),
        (format!("#,puzzle,rules\n1,{ONE},knights"), "a rule that cannot be checked"),
        (format!("# name,puzzle,rules\nA,{ONE},knights"), "a rule that cannot be checked"),
        (
            format!("| # | puzzle | rules |\n| 1 | {ONE} | knights |"),
            "a rule that cannot be checked",
        ),
        (
            "rules,puzzle\nwindows,1,0,0,0,0,0,0,2,0,0,4,0,0,3,0,0".to_owned(),
            "does not fit the header",
        ),
        (format!("puzzle,solution\n{ONE},\n#REF!,{ONE_KEY}"), "a spreadsheet's error"),
    ] {
        let error = built::<4>(&text, Mode::Levels).unwrap_err();
        assert!(error.contains(fault), "{error}\n{text}");
    }
}

#[test]
fn a_count_may_look_like_a_row_of_a_small_board() {
    for count in ["100", "1000", "3,,,"] {
        let error = built::<4>(&format!("{count}\n{ONE}\n{TWO}"), Mode::Levels).unwrap_err();
        assert!(error.contains("found 2 levels, but the header says"), "{error}");
    }
}

#[test]
fn an_id_before_a_column_for_each_cell_is_the_name() {
    for (name, first, joint, blank, quote) in [
        ("", 1, ",", "0", ""),
        ("", 11, ",", "", ""),
        ("", 1, "\t", "0", ""),
        ("", 1, ",", "0", "\""),
        ("Day ", 1, ",", "0", ""),
    ] {
        let row = |id: usize, puzzle: &str| {
            let cells = puzzle.chars().map(|cell| cell.to_string().replace('.', blank));
            let fields = [format!("{name}{id}")].into_iter().chain(cells);
            fields.map(|field| format!("{quote}{field}{quote}")).collect::<Vec<_>>().join(joint)
        };
        let text = format!("{}\n{}\n", row(first, ONE), row(first + 1, TWO));
        assert_reads::<4>(
            &text,
            &[&format!("1 {name}{first}|"), &format!("2 {name}{}|", first + 1)],
        );
    }
}
