//! The chosen boards and those of `tests/cases`, under rustc's next trait solver. The seeded tests
//! run under it from their own files.

use std::process::Command;

use crate::compiler::errors::Case;
use crate::compiler::scratch::{Outcome, Scratch};

#[test]
#[ignore = "needs an unstable flag"]
fn the_chosen_boards_get_the_same_verdicts() {
    let scratch = Scratch::with_next_solver("chosen");
    let outcome = scratch.rustc(include_str!("chosen_boards.rs"), &["--test"]);
    outcome.assert_clean();
    let outcome = Outcome::of(&mut Command::new(scratch.program()));
    assert!(!outcome.assert_clean().contains("running 0 tests"));
}

#[test]
#[ignore = "needs an unstable flag"]
fn good_cases_run_and_bad_cases_lead_with_our_message() {
    let scratch = Scratch::with_next_solver("cases");
    let cases = |folder| Case::all(folder).into_iter().filter(Case::is_type_level);
    for case in cases("pass") {
        scratch.run(&case.source).assert_clean();
    }
    for case in cases("fail") {
        let (message, stderr) = (case.message(), scratch.check(&case.source).stderr);
        let first = stderr.lines().find(|line| line.starts_with("error")).unwrap_or_default();
        assert!(first.contains(message), "expected: {message}\n\n{stderr}");
    }
}
