//! The cases in `tests/cases`. A failing case starts with `// error: ` and the message that it
//! must produce. Cases named `type_*` need the `typelevel` feature.

use std::fs;
use std::path::{Path, PathBuf};

use expect_test::expect_file;

use crate::common::files;
use crate::compiler::scratch::{ROOT, Scratch, is_snapshot_compiler};

pub(crate) struct Case {
    path: PathBuf,
    pub(crate) source: String,
}

impl Case {
    pub(crate) fn all(folder: &str) -> Vec<Self> {
        let paths = files(Path::new(ROOT).join("tests/cases").join(folder)).into_iter();
        let read = |path| Self { source: fs::read_to_string(&path).unwrap(), path };
        let cases: Vec<Self> = paths.filter(|p| p.extension().unwrap() == "rs").map(read).collect();
        assert!(!cases.is_empty(), "no cases in {folder}");
        cases
    }

    fn name(&self) -> &str {
        self.path.file_stem().unwrap().to_str().unwrap()
    }

    pub(crate) fn is_type_level(&self) -> bool {
        self.name().starts_with("type_")
    }

    pub(crate) fn message(&self) -> &str {
        self.source.lines().next().unwrap().strip_prefix("// error: ").expect("the message")
    }

    /// A crate for this case, with its level file if it has one.
    fn scratch(&self) -> Scratch {
        let new = if self.is_type_level() { Scratch::with_types } else { Scratch::new };
        let scratch = new(&format!("case-{}", self.name()));
        if let Ok(levels) = fs::read_to_string(self.path.with_extension("txt")) {
            scratch.write(&format!("src/{}.txt", self.name()), &levels);
        }
        scratch
    }

    /// Asserts that what the compiler said is one short error, in our words and at the user's line.
    fn assert_readable(&self, said: &str) {
        let context = format!("{}\n{said}", self.path.display());
        let is_error = |line: &&str| line.starts_with("error") && !line.contains("aborting due to");
        assert_eq!(said.lines().filter(is_error).count(), 1, "not one error: {context}");
        assert!(said.contains(self.message()), "not our message: {context}");
        let place = said.lines().find(|line| line.trim_start().starts_with("--> ")).unwrap();
        let is_the_users = place.contains("src/main.rs");
        assert!(is_the_users && !said.contains("note: inside"), "not at their line: {context}");
        assert!(said.lines().count() < 70, "too long: {context}");

        // These two lack an impl, so rustc lists the types that have one.
        let lists_impls = ["type_forged", "type_foreign_cell_bound"].contains(&self.name());
        if self.is_type_level() && !lists_impls {
            assert!(said.lines().count() <= 25, "too long: {context}");
            // rustc quotes the line that asks for a bound, or the type that has no `CELLS`.
            let quoted = if said.contains("E0599") { "verdict" } else { "suggestions" };
            let ours = said.replacen(&format!("src/typelevel/{quoted}.rs"), "", 1);
            assert!(!ours.contains("src/typelevel"), "shows our source: {context}");
            let hides_typenum = ["assert_type_", ".place::", "Solution"];
            let hides_typenum = hides_typenum.iter().any(|call| self.source.contains(call));
            assert!(!(hides_typenum && said.contains("UInt")), "shows typenum: {context}");
        }
    }
}

#[test]
fn good_cases_run() {
    for case in Case::all("pass") {
        // Rust 1.88 does not count a use in a `const _`.
        case.scratch().run(&format!("#![allow(dead_code)]\n{}", case.source)).assert_clean();
    }
}

#[test]
fn bad_cases_fail_cargo_check_with_one_readable_error() {
    let has_snapshots = is_snapshot_compiler();
    for case in Case::all("fail") {
        let said = case.scratch().check(&case.source).stderr.replace(ROOT, "const-sudoku");
        case.assert_readable(&said);
        if has_snapshots {
            // The name of this file changes with every build of the library.
            let lines = said.lines().filter(|line| !line.contains(".long-type-"));
            let stable: String = lines.map(|line| format!("{}\n", line.trim_end())).collect();
            expect_file![case.path.with_extension("stderr")].assert_eq(&stable);
        }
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
