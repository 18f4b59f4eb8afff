//! Every starter fails for its reason, and every right answer passes.

use std::process::Command;

use crate::learner::{Learner, Run, edited, lesson_file, lessons, solution};

/// What the first failure of each lesson shows: an error code, or words of our own.
const FIRST_FAILURES: &[(&str, &[&str])] = &[
    ("01-const-items", &["E0080", "panicked: row 1 does not add up to 10"]),
    ("02-const-fn", &["E0015", "has_all_digits"]),
    ("03-digit-set", &["E0080", "ALL_DIGITS should hold nine digits"]),
    ("04-rows-and-columns", &["E0080", "todo!() // TODO 1"]),
    ("05-boxes", &["E0080", "todo!() // TODO 1"]),
    ("06-const-generics", &["E0308", "is_solved(&BOARD)"]),
    ("07-partly-filled", &["E0080", "todo!() // TODO"]),
    ("08-error-message", &["`push_str` adds to what is there", "E0080"]),
    ("09-proof-types", &["`try_new` returns `None`", "ROWS_ONLY: rows 8 and 9 are wrong"]),
    ("10-silent-checks", &["A wrong `EASY` fails", "but it compiled"]),
    ("11-digits-as-types", &["E0271", "Total<U2, U8, U7>"]),
    ("12-traits-as-functions", &["E0277", "Nth<U1>"]),
    ("13-type-level-set", &["E0277", "AddTo<()>"]),
    ("14-has-all-digits", &["E0277", "AddTo<((False, False, False), "]),
    ("15-sudoku-solved", &["E0271", "BoxAt<Key, U0, U1>"]),
    ("16-readable-errors", &["The error says which row is wrong", "FullRow<8>"]),
    ("17-bridges", &["E0080", "VALUES[1] == 8"]),
    ("18-cost", &["E0080", "the board is not solved"]),
];

#[test]
fn every_starter_fails_for_its_reason() {
    assert!(FIRST_FAILURES.iter().map(|(lesson, _)| lesson).eq(&lessons()));
    let learner = Learner::new("starters");
    for (lesson, reasons) in FIRST_FAILURES {
        let run = learner.run(&["check", lesson]);
        run.assert_status(1).assert_says("This first failure is expected").assert_omits("UTerm");
        for reason in *reasons {
            run.assert_says(reason);
        }
        assert!(lesson_file(lesson, "exercise.rs").contains("// TODO"), "{lesson}");
    }
}

#[test]
fn the_solutions_finish_the_course_and_their_folder_is_a_cargo_project() {
    let learner = Learner::new("solutions");
    for lesson in lessons() {
        assert!(!solution(&lesson).contains("TODO"), "{lesson}");
        learner.write(&lesson, &solution(&lesson));
    }
    let count = lessons().len();
    let run = learner.run(&[]);
    run.assert_status(0).assert_says(&format!("{count} of {count} done"));
    run.assert_says("That is the whole course");

    // What rust-analyzer runs.
    let check = Run::of(
        Command::new(env!("CARGO"))
            .args(["check", "--all-targets", "--offline", "--message-format=json"])
            .args(["--target-dir", "target"])
            .current_dir(&learner.folder),
    );
    check.assert_status(0).assert_omits("\"level\":\"warning\"");
    for lesson in lessons() {
        check.assert_says(&format!("{lesson}.rs"));
    }
}

#[test]
fn answers_unlike_the_solutions_pass_too() {
    let learner = Learner::new("other-answers");
    let private_board_mut = "fn board_mut(&mut self) -> &mut Board { &mut self.board }\n\
                             pub const fn board(";
    for (lesson, old, new) in [
        ("03-digit-set", "union == ALL_DIGITS", "ALL_DIGITS & !union == 0"),
        ("09-proof-types", "pub const fn board(", private_board_mut),
        ("10-silent-checks", "= HardLevel::CHECK", "= assert_solved(&HARD)"),
        ("10-silent-checks", "\n", "\r\n"),
        ("16-readable-errors", "FullBox", "HoldsEveryDigit"),
    ] {
        learner.submit(lesson, &edited(&solution(lesson), old, new)).assert_status(0);
    }
}

#[test]
fn measure_times_the_learners_check_beside_the_crates() {
    let learner = Learner::new("measure");
    let run = learner.write("05-boxes", &solution("05-boxes")).run(&["measure"]);
    run.assert_status(0).assert_says("your lesson 5").assert_says("until you pass lesson 18");
    for label in ["floor: an array and no check", "const, the crate's", "types, the crate's"] {
        let row = run.stdout.lines().find_map(|line| line.strip_prefix(label)).expect(label);
        let figures = row.split_whitespace().map(|figure| figure.parse::<f64>().unwrap());
        assert_eq!(figures.count(), 2, "{row}");
    }
}
