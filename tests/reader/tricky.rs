//! Small files in which a reader could lose or misread a level, each with its expected outcome.

use std::fs;

use const_sudoku::__private::judge::Mode;
use serde_json::Value;

use super::levels::{ONE, ONE_KEY, TWO, assert_reads, grid};
use crate::common::{built, verdicts};

#[test]
fn each_sample_is_read_or_refused_as_it_must_be() {
    let sample = |name: &str| fs::read_to_string(format!("tests/levels/tricky/{name}")).unwrap();
    for line in sample("expected.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = sample(case["file"].as_str().unwrap());
        let found = match case["flags"][0].as_str() {
            None => verdicts::<9>(&text, Mode::Levels),
            Some("--loose") => verdicts::<9>(&text, Mode::Puzzles),
            Some("--solved") => verdicts::<9>(&text, Mode::Solved),
            Some(_) => verdicts::<16>(&text, Mode::Levels),
        };
        if found.iter().any(|verdict| verdict.error.is_some()) {
            assert_ne!(case["outcome"], "read", "{found:#?}\n{text}");
            continue;
        }
        let expected = case["levels"].as_array().unwrap_or_else(|| panic!("this builds:\n{text}"));
        assert_eq!(found.len(), expected.len(), "\n{text}");
        for (level, expected) in found.iter().zip(expected) {
            for (member, value) in
                [("name", &level.name), ("note", &level.note), ("givens", &level.givens)]
            {
                assert!(
                    expected[member].is_null() || expected[member].as_str() == value.as_deref(),
                    "{member} is {value:?} in\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_comment_holds_a_puzzle_only_as_a_record_that_is_switched_off() {
    for off in [
        format!("#{TWO}"),
        format!("# {TWO}"),
        format!("// {TWO} easy"),
        format!("# key: {ONE_KEY}"),
    ] {
        assert_reads::<4>(&format!("{ONE}\n{off}"), &["1 |"]);
    }
    assert_reads::<4>(&format!("A,{ONE}\n# B,{TWO}"), &["1 A|"]);
    for lost in ["#2,", "#REF!,", "#B ", "# Day 2 ", "# Day 2: ", "# Easy", "# Day 2"] {
        assert_reads::<4>(
            &format!("{ONE}\n{lost}{TWO}"),
            &["1 |", "2: found a puzzle in a comment"],
        );
        assert_reads::<4>(
            &format!("{lost}{TWO}\n{ONE}"),
            &["1: found a puzzle in a comment", "2 |"],
        );
    }
    assert_reads::<4>(&format!("{ONE}\n/*\n{TWO}\n*/"), &["1 |", "2: found a board between `/*`"]);
    assert_reads::<4>(&format!("/* Our\n   levels */\n{ONE}"), &["3 |"]);
}

#[test]
fn a_key_is_checked_wherever_it_stands_and_is_never_a_puzzle() {
    let array = |line: &str| format!("{:?}", const_sudoku::parse::<4>(line).unwrap());
    type Form<'a> = &'a dyn Fn(&str, &str) -> String;
    let forms: [Form<'_>; 7] = [
        &|puzzle, key| format!("{puzzle}\n{key}\n"),
        &|puzzle, key| format!("{key},{puzzle}\n"),
        &|puzzle, key| format!("{}\nSolution\n{}", grid(puzzle), grid(key)),
        &|puzzle, key| format!("p = {}\ns = {}\n", array(puzzle), array(key)),
        &|puzzle, key| format!("[\n\"{puzzle}\",\n\"{key}\"\n]"),
        &|puzzle, key| format!("{{\n\"s\": \"{key}\",\n\"p\": \"{puzzle}\"\n}}"),
        &|puzzle, key| format!("<game>\n<end>{key}</end>\n<start>{puzzle}</start>\n</game>"),
    ];
    for (form, mode) in forms.iter().flat_map(|form| [(form, Mode::Levels), (form, Mode::Puzzles)])
    {
        assert_eq!(built::<4>(&form(ONE, ONE_KEY), mode), Ok(vec![ONE.to_owned()]));
        assert!(built::<4>(&form(TWO, ONE_KEY), mode).unwrap_err().contains("wrong key"));
        let spoiled = form(ONE, &ONE_KEY.replacen('3', ".", 1));
        assert!(built::<4>(&spoiled, mode).is_err(), "{spoiled}");
    }
    let lone_key = built::<4>(&format!("{ONE_KEY}\n{TWO}"), Mode::Puzzles).unwrap_err();
    assert!(lone_key.starts_with("1: found a key with no puzzle"), "{lone_key}");
    assert_eq!(built::<4>(ONE_KEY, Mode::Puzzles), Ok(vec![ONE_KEY.to_owned()]));
}

#[test]
fn a_line_above_a_one_line_board_is_its_title_if_the_next_has_one_too() {
    assert_reads::<4>(&format!("A\n{ONE}\n{ONE_KEY}\n\nB\n{TWO}"), &["2 A|", "6 B|"]);
    assert_reads::<4>(&format!("7\n{ONE}\n8\n{TWO}"), &["2 7|", "4 8|"]);
    assert_reads::<4>(&format!("My levels\n{ONE}\n{TWO}"), &["2 |", "3 |"]);
    let third = "2x2x:1f2b4b3b";
    let found = built::<4>(&format!("My levels\n{ONE}\noops\n{TWO}\n{third}"), Mode::Levels);
    assert!(found.unwrap_err().starts_with("3: found a line that is not part of a level"));
}
