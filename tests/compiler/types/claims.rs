//! Compiles many claims about board types at once, and tells which of them fail.

use std::collections::BTreeMap;

use crate::compiler::scratch::{Build, Scratch};

/// One line that brings the type-level engine into scope.
pub(crate) const PRELUDE: &str = "\
    #![allow(unused)] use const_sudoku::{Board, typelevel::{*, game::*}}; \
    use const_sudoku::{assert_type_solved, assert_type_valid, lift, type_board}; \
    use static_assertions::assert_type_eq_all; \
    const fn solved<B: Solved>() {} const fn valid<B: Valid>() {}\n";

pub(crate) struct Claim {
    /// Items, on one line.
    pub(crate) code: String,
    /// The headline of their one error, if they are to fail.
    pub(crate) error: Option<String>,
}

#[track_caller]
pub(crate) fn assert_claims(scratch: &Scratch, claims: &[Claim]) {
    let items: String = claims.iter().map(|claim| claim.code.clone() + "\n").collect();
    let source = format!("{PRELUDE}{items}fn main() {{}}");
    let outcome = scratch.rustc(&source, &["--emit=metadata", "--error-format=short"]);
    assert_eq!(outcome.passed, claims.iter().all(|c| c.error.is_none()), "{}", outcome.stderr);

    let mut errors: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    for error in outcome.stderr.lines().filter_map(|line| line.strip_prefix("src/main.rs:")) {
        let (number, _) = error.split_once(':').unwrap();
        errors.entry(number.parse().unwrap()).or_default().push(error);
    }
    for (number, Claim { code, error }) in (2..).zip(claims) {
        match (errors.remove(&number).unwrap_or_default().as_slice(), error) {
            ([], None) => {}
            ([found], Some(headline)) if found.contains(headline) => {}
            // The next solver reports a failed alias more than once.
            ([first, ..], Some(headline))
                if scratch.build == Build::NextSolver && first.contains(headline) => {}
            (found, _) => panic!("{code}\nexpected: {error:?}\nfound: {found:?}"),
        }
    }
    assert!(errors.is_empty(), "{errors:?}");
}
