//! The chosen boards and the `trybuild` cases, under rustc's next trait solver. The seeded tests
//! run under it from their own files.
#![cfg(feature = "typelevel")]

mod common;

use std::fs;

use common::files;
use common::scratch::{ROOT, Scratch};

/// The source of each case for the type-level engine in a folder.
fn cases(folder: &str) -> Vec<String> {
    let cases: Vec<String> = files(format!("trybuild-cases/{folder}"))
        .iter()
        .filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with("type_"))
        .filter(|path| path.extension().unwrap() == "rs")
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
#[ignore = "needs an unstable flag"]
fn the_chosen_boards_get_the_same_verdicts() {
    let scratch = Scratch::with_next_solver("chosen");
    let manifest = format!(
        "[package]\nname = 'next-chosen'\nedition = '2024'\n[workspace]\n\
         [lib]\npath = {:?}\ndoctest = false\n[features]\ndefault = ['typelevel']\ntypelevel = []\n\
         [dependencies]\nconst-sudoku.path = {ROOT:?}\nstatic_assertions = '1'\ntypenum = '1'\n\
         [profile.dev]\ndebug = false\nincremental = false\n",
        format!("{ROOT}/tests/typelevel.rs"),
    );
    let outcome = scratch.write("Cargo.toml", &manifest).cargo(&["test"]);
    assert!(!outcome.assert_clean().contains("running 0 tests"));
}

#[test]
#[ignore = "needs an unstable flag"]
fn good_cases_run_and_bad_cases_lead_with_our_message() {
    let scratch = Scratch::with_next_solver("cases");
    for source in cases("pass") {
        scratch.run(&source).assert_clean();
    }
    for source in cases("fail") {
        let message = source.lines().next().unwrap().strip_prefix("// error: ").unwrap();
        let stderr = scratch.check(&source).stderr;
        let first = stderr.lines().find(|line| line.starts_with("error")).unwrap_or_default();
        assert!(first.contains(message), "expected: {message}\n\n{stderr}");
    }
}
