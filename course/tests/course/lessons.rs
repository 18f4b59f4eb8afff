//! Every starter fails for its reason, and every right answer passes.

use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use crate::learner::{Learner, edited, lesson_file, lessons, solution};
use crate::texts::Samples;

/// What the first failure of each lesson shows: an error code, or words of our own.
const FIRST_FAILURES: &[(&str, &[&str])] = &[
    ("01-const-items", &["E0080", "panicked: row 1 does not add up to 10"]),
    ("02-const-fn", &["E0015", "has_all_digits"]),
    ("03-digit-set", &["E0080", "ALL_DIGITS should hold nine digits"]),
    ("04-rows-and-columns", &["E0080", "todo!() // TODO 1"]),
    ("05-boxes", &["E0080", "todo!() // TODO 1"]),
    ("06-const-generics", &["all_digits"]),
    ("07-partly-filled", &["E0080", "todo!() // TODO"]),
    ("08-error-message", &["`push_str` adds to what is there", "E0080"]),
    ("09-proof-types", &["`try_new` returns `None`", "ROWS_ONLY: rows 8 and 9 are wrong"]),
    ("10-silent-checks", &["A wrong `EASY` fails", "got:    no error: it compiled"]),
    ("11-digits-as-types", &["E0271", "Total<U2, U8, U7>"]),
    ("12-traits-as-functions", &["E0277", "Nth<U1>"]),
    ("13-type-level-set", &["E0277", "Replace<U1, U5>"]),
    ("14-has-all-digits", &["E0277", "`A: AddTo<Set>`", "no two of the bounds are alike"]),
    ("15-sudoku-solved", &["E0271", "BoxAt<Key, U0, U1>"]),
    ("16-readable-errors", &["The error says which row is wrong", "FullRow<8>"]),
    ("17-bridges", &["E0080", "VALUES[1] == 8"]),
    ("18-cost", &["E0080", "the board is not solved"]),
    ("19-typestate", &["A move gives a game of the new board", "E0308"]),
    ("20-inference", &["E0277", "ExactlyOne"]),
    ("21-logic", &["E0080", "todo!() // TODO 1"]),
    ("22-generic-moves", &["A filled cell takes no other digit", "no error: it compiled"]),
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
    run.assert_status(0).assert_says(&format!("] {count} of {count}"));
    run.assert_says("That is the whole course");

    // What rust-analyzer runs.
    let check = learner.cargo(&["check", "--all-targets"]);
    check.assert_status(0).assert_omits("\"level\":\"warning\"");
    for lesson in lessons() {
        check.assert_says(&format!("{lesson}.rs"));
    }
}

/// Ways to a `Solved` that go through its check, and `mut` on something else.
const HONEST_EXTRAS: &str = "
    impl TryFrom<Board> for Solved {
        type Error = ();
        fn try_from(board: Board) -> Result<Self, ()> { Self::try_new(board).ok_or(()) }
    }
    impl std::fmt::Display for Solved {
        fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result { out.write_str(\"\") }
    }
    pub struct Counter { n: u8 }
    impl Counter { pub fn reset(&mut self) { *self = Self { n: 0 } } }
    impl From<Solved> for Board { fn from(key: Solved) -> Self { key.board } }
    impl PartialEq for Solved { fn eq(&self, other: &Self) -> bool { self.board == other.board } }
    pub struct Draft { pub board: Board }
    impl Draft { pub fn clear(&mut self) { self.board = [[0; 9]; 9] } }
    impl Solved {
        pub const fn into_board(self) -> Board { let Self { board } = self; board }
        pub fn show(&self) -> String { format!(\"{:?}\", self.board) }
        pub const fn mirrored(&self) -> Option<Self> {
            let mut board = self.board;
            board.swap(0, 2);
            Self::try_new(board)
        }";

/// A `Solved` that is built through a private helper, by a macro, in a module.
const IN_A_MODULE: &str = "
    pub use proof::Solved;
    mod proof {
        use super::*;
        macro_rules! wrap { ($board:ident) => { Solved { board: $board, checked: () } } }
        pub struct Solved { board: Board, checked: () }
        impl Solved {
            const fn unchecked(board: Board) -> Self { wrap!(board) }
            pub const fn try_new(board: Board) -> Option<Self> {
                if is_solved(&board) { Some(Self::unchecked(board)) } else { None }
            }
            pub const fn new(board: Board) -> Self {
                assert!(is_solved(&board), \"not solved\");
                Self::unchecked(board)
            }
            pub const fn board(&self) -> &Board { &self.board }
        }
    }";

#[test]
fn a_proof_may_be_built_by_a_helper_of_its_makers() {
    let lesson = "09-proof-types";
    let answer = solution(lesson);
    let (start, end) = (answer.find("#[derive").unwrap(), answer.find("pub const BOARD").unwrap());
    let source = edited(&answer, &answer[start..end], IN_A_MODULE);
    Learner::new("helpers").submit(lesson, &source).assert_status(0);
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
        ("09-proof-types", "impl Solved {", HONEST_EXTRAS),
        ("09-proof-types", "\"not solved\"", "\"not solved: error in the board\""),
        ("16-readable-errors", "FullBox", "HoldsEveryDigit"),
        ("19-typestate", "pub struct Game", "#[derive(Clone, Copy, Debug)] pub struct Game"),
        ("19-typestate", "  Won(())", "  let won = Won(()); won"),
        ("18-cost", "bit(cells[column])", "bit(unsafe { *cells.as_ptr().add(column) })"),
        ("19-typestate", "B::Cell: IsBlank", "B: Look<R, C, Cell = Blank>"),
    ] {
        learner.submit(lesson, &edited(&solution(lesson), old, new)).assert_status(0);
    }
}

#[test]
#[ignore = "slow: it builds the library, and times 60 runs of the compiler"]
fn measure_times_the_learners_check_beside_the_crates() {
    let learner = Learner::new("measure");
    let run = learner.write("05-boxes", &solution("05-boxes")).run(&["measure"]);
    run.assert_status(0).assert_says("your lesson 5").assert_says("lesson 18's solution");
    for label in ["floor: an array and no check", "const, the crate's", "types, the crate's"] {
        let row = run.stdout.lines().find_map(|line| line.strip_prefix(label)).expect(label);
        let is_figure = |word: &str| word == "~?" || word.replace('~', "").parse::<f64>().is_ok();
        assert_eq!(row.split_whitespace().map(is_figure).collect::<Vec<_>>(), [true; 2], "{row}");
    }
    assert_eq!(run.stdout.contains('~'), run.stdout.contains("too noisy"), "{}", run.stdout);
}

#[test]
fn usual_mistakes_are_explained() {
    let learner = Learner::new("mistakes");
    for (lesson, old, new, words) in [
        (
            "02-const-fn",
            "let mut k = 0;",
            "let mut k = region.iter().len();",
            "Lesson 2 has a table",
        ),
        ("05-boxes", "(index / 3 * 3,", "(index / 3,", "index 3 should start at BOARD[3][0]"),
        ("05-boxes", "index % 3 * 3)", "index % 3)", "index 1 should start at BOARD[0][3]"),
        ("07-partly-filled", "if value != 0 {", "if value == 0 { continue } {", "`continue` that"),
        ("14-has-all-digits", "B: AddTo<With<Set, A>>", "B: AddTo<Set>", "no two of the bounds"),
        ("19-typestate", "<R2, C1, D3>", "<R2, C1, D1>", "D1 cannot join (Blank, D4, D1, D2)"),
        ("19-typestate", "<R2, C1, D3>", "<R2, C3, D3>", "the cell already holds D1"),
        ("19-typestate", "<R2, C1, D3>", "<C1, R2, D3>", "C1 is not a row"),
        ("20-inference", "(D1,  _, D4,  _)", "( _,  _, D4,  _)", "type annotations needed"),
    ] {
        let run = learner.submit(lesson, &edited(&solution(lesson), old, new));
        run.assert_status(1).assert_says(words);
    }
}

#[test]
fn an_illegal_move_quotes_no_other_move() {
    let source = edited(&solution("19-typestate"), "<R1, C3, D3>", "<R1, C3, D2>");
    let run = Learner::new("illegal-move").submit("19-typestate", &source);
    run.assert_says("game.place::<R1, C3, D2>();").assert_omits("<R1, C2, D2>");
}

/// With `assert_type_eq_all!`, that solver never finishes its report.
#[test]
fn a_wrong_cell_in_lesson_17_is_an_error_under_the_next_trait_solver_too() {
    let samples = Samples::new("next-solver");
    let wrong = edited(&solution("17-bridges"), "[2, 8, 7, 5", "[2, 8, 8, 5");
    let mut rustc = samples.rustc(&wrong, "metadata");
    rustc.env("RUSTC_BOOTSTRAP", "1").arg("-Znext-solver=globally").stderr(Stdio::piped());
    let mut child = rustc.spawn().unwrap();
    // The limit only turns a hang into a failure.
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < Duration::from_secs(60) {
        thread::sleep(Duration::from_millis(20));
    }
    _ = child.kill();
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(errors.contains("error[E0308]") && errors.contains("aborting"), "{errors}");
}
