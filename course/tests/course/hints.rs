//! Hints start at the first step that fails, whether or not the file compiles.

use std::collections::BTreeSet;
use std::fs;

use crate::learner::{Learner, edited, lesson_file, lessons, solution};

/// The number that follows `start` on each line that has one.
fn numbers_after(start: &str, text: &str) -> Vec<usize> {
    let number = |line: &str| line.strip_prefix(start)?.split('.').next()?.parse().ok();
    text.lines().filter_map(number).collect()
}

#[test]
fn every_step_that_can_fail_is_in_the_task_and_has_a_hint() {
    for lesson in lessons() {
        let text = lesson_file(&lesson, "README.md");
        let task = numbers_after("", text.split_once("## Task").expect(&lesson).1);
        let checked = numbers_after("// Step ", &lesson_file(&lesson, "checks.rs"));
        let hinted = numbers_after("## Step ", &lesson_file(&lesson, "hints.md"));
        assert!(checked.is_sorted() && hinted.is_sorted(), "{lesson}");
        assert!(checked.iter().all(|step| task.contains(step)), "{lesson}");
        assert_eq!(BTreeSet::from_iter(checked), BTreeSet::from_iter(hinted), "{lesson}");
    }
}

#[test]
fn a_starters_first_hint_is_on_step_1_and_every_hint_fits_80_columns() {
    let learner = Learner::new("first-hints");
    for lesson in lessons() {
        learner.run(&["hint", &lesson]).assert_status(0).assert_says("step 1: hint 1 of");
        fs::write(learner.folder.join(format!(".progress/{lesson}.hints")), "99").unwrap();
        let all = learner.run(&["hint", &lesson]).stdout;
        assert!(all.lines().all(|line| line.chars().count() <= 80), "{all}");
    }
}

/// A lesson, a piece of its solution, a wrong replacement, and the step that is then at fault.
#[rustfmt::skip]
const FAULTS: &[(&str, &str, &str, usize)] = &[
    ("01-const-items", "BOARD[3][0]", "BOARD[3][1]", 2),
    ("02-const-fn", "pub const fn has_all_digits", "pub fn has_all_digits", 2),
    ("02-const-fn", "while digit <= 9", "for digit in 1..=9", 2),
    ("03-digit-set", "1 << value", "2 << value", 2),
    ("03-digit-set", "union |= bit", "union &= bit", 3),
    ("03-digit-set", "let mut union = 0;", "let mut union = 0", 3),
    ("03-digit-set", "bit(region[k]);", "bit(region[k];", 3),
    ("04-rows-and-columns", "first + k * step", "first + k", 1),
    ("04-rows-and-columns", "line(board, index, 9)", "todo!()", 2),
    ("04-rows-and-columns", "while index < 9", "while index < 8", 3),
    ("04-rows-and-columns", "while index < 9", "while index < 10", 3),
    ("04-rows-and-columns", "lines_valid(board, 1, 9)", "lines_valid(board, 9, 1)", 4),
    ("05-boxes", "!has_all_digits(&box_cells(board, index))", "true", 2),
    ("06-const-generics", "size.isqrt()", "size / 2", 2),
    ("06-const-generics", "k / width", "k / 3", 3),
    ("06-const-generics", "region: &[u8; N]", "region: &[u8; 9]", 4),
    ("08-error-message", "(number % 10) as u8", "number % 10", 2),
    ("08-error-message", "fault.index + 1", "fault.index", 3),
    ("09-proof-types", "Self::try_new(board).expect(\"not solved\")", "Self { board }", 2),
    ("09-proof-types", "Debug)]", "Debug, Default)]", 3),
    ("10-silent-checks", "[3, 4, 1, 2],\n    [1,", "[3, 4, 2, 2],\n    [1,", 2),
    ("11-digits-as-types", "Sum<Sum<A, B>, C>", "Sum<A, B, C>", 2),
    ("11-digits-as-types", "Z>, U45>", "Z>, U17>", 3),
    ("12-traits-as-functions", "(G, H, I));", "(G, I, H));", 2),
    ("12-traits-as-functions", "At<Three, U2>", "At<Three, U1>", 3),
    ("13-type-level-set", "(A, B, New)", "(A, New, B)", 2),
    ("13-type-level-set", "J, True>", "J, False>", 3),
    ("13-type-level-set", "type Output = Set;", "type Output = Empty;", 4),
    ("14-has-all-digits", "C: AddTo<With<With<Set, A>, B>>", "C: AddTo<Set>", 2),
    ("14-has-all-digits", "IsFull<With<Empty, Region>>", "With<Empty, Region>", 3),
    ("15-sudoku-solved", "BoxAt<B, U1, I>", "BoxAt<B, I, U1>", 2),
    ("15-sudoku-solved", "All<RowsValid<B>,", "All<True,", 3),
    ("16-readable-errors", "Verdict: FullColumn<N>", "Verdict: FullColum<N>", 2),
    ("16-readable-errors", "Verdict: FullBox<N>", "Verdict", 3),
    ("17-bridges", "<Value<VALUE> as ToType>::Output", "Value<VALUE>", 2),
    ("17-bridges", "= True {};", "= True;", 3),
    ("19-typestate", "B::Square: Lacks<D>,", "", 2),
    ("19-typestate", "Z: Full>", "Z>", 3),
    ("19-typestate", "<R2, C1, D3>", "<R2, C1, D1>", 4),
    ("20-inference", "impl ExactlyOne for (No, No, Yes, No) {}", "", 1),
    ("20-inference", "(W4, X4, Y4, Z4): ExactlyOne,", "(W4, X4, Y4): ExactlyOne,", 2),
    ("20-inference", "(A, E, I, M): Region, (B, F, J, N): Region,", "", 3),
    ("21-logic", "_ => 0,", "_ => ALL_DIGITS,", 1),
    ("21-logic", "again |= seen & sets[k];", "again ^= seen & sets[k];", 3),
    ("21-logic", "while sweep(&mut board) {}", "sweep(&mut board);", 4),
    ("22-generic-moves", "Place<B, R1, C2, D>: CanPlace", "B: CanPlace", 3),
    ("22-generic-moves", "game.place::<R, C, D>().finish()", "todo!()", 4),
];

#[test]
fn a_fault_gets_the_hint_of_its_own_step() {
    for (lesson, old, new, step) in FAULTS {
        println!("{lesson}: {new}");
        let learner = Learner::new("faults");
        let run =
            learner.write(lesson, &edited(&solution(lesson), old, new)).run(&["hint", lesson]);
        run.assert_status(0).assert_says(&format!("step {step}: hint 1 of"));
    }
}

#[test]
fn hints_come_one_at_a_time_and_leave_a_finished_step_behind() {
    let (learner, lesson) = (Learner::new("hints"), "01-const-items");
    let run = learner.run(&["hint"]);
    run.assert_says("Lesson 1, step 1: hint 1 of 1").assert_says("the first hint on step 2");
    learner.run(&["hint", "2"]).assert_says("Lesson 2, step 1: hint 1").assert_omits("hint 2");

    let mended = edited(&lesson_file(lesson, "exercise.rs"), "[1, 2, 2, 4]", "[1, 2, 3, 4]");
    learner.submit(lesson, &mended).assert_says("in step 2 this check is not met");
    let run = learner.run(&["hint"]);
    run.assert_says("step 2: hint 1 of 2").assert_says("another hint on step 2");
    run.assert_omits("step 1").assert_omits("hint 2");
    for _ in 0..2 {
        learner.run(&["hint"]).assert_status(0).assert_says("hint 2 of 2").assert_says("last hint");
    }
}

#[test]
fn a_spoiled_board_is_blamed_on_no_step() {
    let (learner, lesson) = (Learner::new("spoiled-board"), "21-logic");
    learner.write(lesson, &edited(&solution(lesson), "    [3, ", "    [0, "));
    learner.run(&["hint", lesson]).assert_says("checks of every step").assert_omits("hint 1");
}

#[test]
fn the_newest_hint_comes_last_whatever_its_step() {
    let (learner, lesson) = (Learner::new("newest-hint"), "21-logic");
    learner.write(lesson, &edited(&solution(lesson), "while sweep(&mut board) {}", ""));
    learner.run(&["hint", lesson]).assert_says("step 4: hint 1");
    let all = learner.write(lesson, &lesson_file(lesson, "exercise.rs")).run(&["hint", lesson]);
    let (_, after) = all.stdout.split_once("step 4: hint 1").unwrap();
    assert!(after.contains("step 1: hint 1"), "{}", all.stdout);
}
