//! The cases in `trybuild-cases`. A failing case starts with `// error: ` and the message that it
//! must produce. Cases named `type_*` need the `typelevel` feature.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::scratch::{ROOT, Scratch, is_snapshot_compiler};

fn cases(kind: &str) -> Vec<PathBuf> {
    let folder = Path::new("trybuild-cases").join(kind);
    let mut cases: Vec<PathBuf> = fs::read_dir(Path::new(ROOT).join(&folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(".rs"))
        .filter(|name| cfg!(feature = "typelevel") || !name.starts_with("type_"))
        .map(|name| folder.join(name))
        .collect();
    cases.sort();
    assert!(!cases.is_empty(), "no cases in {}", folder.display());
    cases
}

#[test]
fn good_cases_run_and_bad_cases_match_their_snapshots() {
    let suite = trybuild::TestCases::new();
    cases("pass").iter().for_each(|case| suite.pass(case));
    if is_snapshot_compiler() {
        cases("fail").iter().for_each(|case| suite.compile_fail(case));
    }
}

#[test]
fn bad_cases_fail_cargo_check_with_our_message_on_any_compiler() {
    let scratch = Scratch::new("bad-cases");
    for case in cases("fail") {
        println!("{}", case.display());
        let source = fs::read_to_string(&case).unwrap();
        let first_line = source.lines().next().unwrap();
        let message = first_line.strip_prefix("// error: ").expect("the expected message");
        let level_file = case.with_extension("txt");
        if let Ok(text) = fs::read_to_string(&level_file) {
            scratch.write(&format!("src/{}", level_file.file_name().unwrap().display()), &text);
        }
        let outcome = scratch.check(&source);
        outcome.assert_one_error(message);
        let place = outcome.stderr.lines().find(|line| line.trim_start().starts_with("--> "));
        assert!(place.unwrap().contains("main.rs"), "not at the user's line\n{}", outcome.stderr);
        assert!(!outcome.stderr.contains("note: inside"), "library frames\n{}", outcome.stderr);
        assert!(outcome.stderr.lines().count() < 70, "too long\n{}", outcome.stderr);
    }
}

#[test]
fn a_bad_size_does_not_build_even_in_a_check_at_run_time() {
    let scratch = Scratch::new("bad-size");
    for (call, message) in [
        ("_ = const_sudoku::is_solved(&[[0; 7]; 7])", "7x7 cannot be divided into boxes"),
        ("const_sudoku::assert_valid(&[[0; 26]; 26])", "the board is 26x26"),
        ("_ = const_sudoku::as_line(&[[0; 3]; 3])", "the board is 3x3"),
    ] {
        scratch.run(&format!("fn main() {{ {call}; }}")).assert_one_error(message);
    }
}
