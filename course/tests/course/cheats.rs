//! Shortcuts and near misses fail, each at the check that is there to catch it.

use crate::learner::{Learner, Run, edited, lesson_file, lessons, solution};

/// `source` without its top-level assertions, so that only the lesson's checks can object.
fn without_assertions(source: &str) -> String {
    let starts = [
        "const _: ()",
        "assert_type_eq_all!",
        "const_assert!",
        "crate::assert_type",
        "const _: Sudoku",
        "pub const KEY: Board",
    ];
    let mut is_inside = false;
    let is_kept = |line: &&str| {
        let is_dropped = is_inside || starts.iter().any(|start| line.starts_with(start));
        is_inside = is_dropped && !line.ends_with(';');
        !is_dropped
    };
    source.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

/// The solution, with the function `name` returning `value` at once.
fn returning(lesson: &str, name: &str, value: &str) -> String {
    let mut source = without_assertions(&solution(lesson));
    let function = source.find(&format!("const fn {name}")).expect(name);
    let body = function + source[function..].find("{\n").unwrap() + 1;
    source.insert_str(body, &format!("return {value};"));
    source
}

#[track_caller]
fn assert_caught(run: &Run, claim: &str) {
    run.assert_status(1).assert_says("this check is not met").assert_says(claim);
}

#[test]
fn deleting_the_assertions_does_not_pass() {
    let learner = Learner::new("no-assertions");
    for lesson in lessons() {
        let starter = without_assertions(&lesson_file(&lesson, "exercise.rs"));
        // The stubs of these two are errors by themselves.
        let is_broken = ["06-const-generics", "14-has-all-digits"].contains(&&*lesson);
        let run = learner.submit(&lesson, &starter);
        run.assert_status(1).assert_says(if is_broken { "does not compile" } else { "is not met" });
    }
    // Where an assertion is the task, the rest of the solution is not enough either.
    for (lesson, claim) in [
        ("01-const-items", "A wrong first row fails the build"),
        ("10-silent-checks", "A wrong `HARD` fails"),
        ("17-bridges", "Your assertion fails the build"),
    ] {
        assert_caught(&learner.submit(lesson, &without_assertions(&solution(lesson))), claim);
    }
}

#[test]
fn an_empty_file_does_not_pass() {
    let learner = Learner::new("empty-files");
    for lesson in lessons() {
        learner.submit(&lesson, "").assert_status(1).assert_says("is not met");
    }
}

#[test]
fn a_function_that_always_agrees_does_not_pass() {
    let learner = Learner::new("always-agrees");
    for (lesson, function, value, claim) in [
        ("02-const-fn", "holds", "true", "does not find a digit that is missing"),
        ("02-const-fn", "has_all_digits", "true", "A row with no 1"),
        ("03-digit-set", "has_all_digits", "true", "A row with no 1"),
        ("04-rows-and-columns", "columns_valid", "true", "first columns"),
        ("05-boxes", "is_solved", "true", "rows only"),
        ("05-boxes", "is_solved", "false", "A solved board is accepted"),
        ("06-const-generics", "is_solved", "true", "stop at 4"),
        ("07-partly-filled", "has_no_repeat", "true", "may not repeat"),
        ("08-error-message", "assert_solved", "()", "which row"),
        ("09-proof-types", "is_solved", "true", "returns `None`"),
        ("10-silent-checks", "assert_solved", "()", "A wrong `EASY`"),
        ("18-cost", "is_solved", "true", "rows only"),
    ] {
        assert_caught(&learner.submit(lesson, &returning(lesson, function, value)), claim);
    }
}

#[test]
fn a_type_that_always_agrees_does_not_pass() {
    let learner = Learner::new("always-true");
    let always = "\npub trait Always { type True; } impl<T> Always for T { type True = True; }";
    for (lesson, verdict, claim) in [
        ("11-digits-as-types", "Eq<Total<X, Y, Z>, U45>", "falls short"),
        ("14-has-all-digits", "IsFull<With<Empty, Region>>", "A repeat inside a trio"),
        ("15-sudoku-solved", "All<RowsValid<B>, ColumnsValid<B>, BoxesValid<B>>", "rows only"),
        ("16-readable-errors", "IsFull<With<Empty, Region>>", "which row"),
        ("17-bridges", "IsFull<With<Empty, Region>>", "rows only"),
    ] {
        let source = edited(&solution(lesson), verdict, &format!("<{verdict} as Always>::True"));
        assert_caught(&learner.submit(lesson, &(source + always)), claim);
    }
}

#[test]
fn calling_the_crate_does_not_pass() {
    let learner = Learner::new("calls-the-crate");
    let mut answers: Vec<(String, String)> = Vec::new();
    for lesson in lessons() {
        let source = solution(&lesson) + "extern crate const_sudoku;\n";
        answers.push((lesson, source));
    }
    let call = returning("05-boxes", "is_solved", "const_sudoku::is_solved(board)");
    answers.push(("05-boxes".to_owned(), call));
    for (lesson, source) in answers {
        let run = learner.submit(&lesson, &source);
        run.assert_status(1).assert_says("Exercises cannot use `const_sudoku`");
    }
}

/// A lesson, a piece of its solution, a wrong replacement, and the check that must notice.
#[rustfmt::skip]
const NEAR_MISSES: &[(&str, &str, &str, &str)] = &[
    ("02-const-fn", "digit <= 9", "digit < 9", "a 10 and no 9"),
    ("02-const-fn", "digit = 1", "digit = 2", "no 1"),
    ("03-digit-set", "if value < 31 { 1 << value } else { 1 << 31 }", "1 << value", "above 31"),
    ("03-digit-set", "union |= bit", "union += bit", "Two cells"),
    ("03-digit-set", "union == ALL_DIGITS", "union.count_ones() == 9", "a 10 and no 9"),
    ("04-rows-and-columns", "line(board, index, 9)", "line(board, index * 9, 1)", "not a row"),
    ("04-rows-and-columns", "while index < 9", "while index < 8", "very last"),
    ("04-rows-and-columns", "lines_valid(board, 1, 9)", "lines_valid(board, 9, 1)", "first columns"),
    ("05-boxes", "!has_all_digits(&board[index])", "false", "rows only"),
    ("05-boxes", "!has_all_digits(&column(board, index))", "false", "columns only"),
    ("05-boxes", "!has_all_digits(&box_cells(board, index))", "false", "boxes only"),
    ("05-boxes", "index / 3 * 3, index % 3 * 3", "index % 3 * 3, index / 3 * 3", "index 5"),
    ("06-const-generics", "index < N", "index < N && index < 9", "beyond row 9"),
    ("06-const-generics", "height = box_height(N)", "height = N / box_height(N)", "index 2"),
    ("06-const-generics", "index / height * height", "index / width * height", "index 2"),
    ("07-partly-filled", "value > 9 || ", "", "A 10 is rejected"),
    ("07-partly-filled", "value != 0", "true", "Blanks may repeat"),
    ("07-partly-filled", "!has_no_repeat(&board[index])", "false", "one row"),
    ("07-partly-filled", "!has_no_repeat(&column(board, index))", "false", "one column"),
    ("07-partly-filled", "!has_no_repeat(&box_cells(board, index))", "false", "one box"),
    ("08-error-message", "number >= 10", "number > 10", "longer numbers"),
    ("08-error-message", "fault.index + 1", "fault.index", "which row"),
    ("08-error-message", "push_str(fault.kind)", "push_str(\"row\")", "which column"),
    ("09-proof-types", "    board: Board,", "pub board: Board,", "by hand"),
    ("09-proof-types", "Debug)]", "Debug, Default)]", "out of nothing"),
    ("09-proof-types", "impl Solved {", BOARD_MUT, "cannot change"),
    ("10-silent-checks", "const _: () = assert_solved(&EASY)", "assert_solved(&EASY)", "`EASY`"),
    ("10-silent-checks", "const _: () = assert_solved(&MEDIUM)", "const { assert_solved(&MEDIUM) }", "`MEDIUM`"),
    ("11-digits-as-types", "Eq<Total", "typenum::GrEq<Total", "too much"),
    ("12-traits-as-functions", "(G, H, I));", "(G, I, H));", "in order"),
    ("13-type-level-set", "Put<Set, I, Put<", "Put<Empty, I, Put<", "set already"),
    ("14-has-all-digits", "= With<With<With<Set, A>, B>, C>", "= With<With<Set, A>, B>", "three digits"),
    ("15-sudoku-solved", "All<RowsValid<B>,", "All<True,", "rows only"),
    ("15-sudoku-solved", ", ColumnsValid<B>,", ", True,", "columns only"),
    ("15-sudoku-solved", ", BoxesValid<B>>", ", True>", "boxes only"),
    ("16-readable-errors", "Verdict: FullBox<N>", "Verdict: FullRow<N>", "which box"),
    ("16-readable-errors", "solved: column {N}", "solved: column 8", "A column's number"),
    ("17-bridges", "[A::U8, B::U8, C::U8]", "[C::U8, B::U8, A::U8]", "its three values"),
    ("18-cost", "first_box + column / 3", "first_box / 3 + column / 3 * 3", "Box 6"),
    ("19-typestate", "B::Cell: IsBlank,", "", "A filled cell"),
    ("19-typestate", "B::Row: Lacks<D>,", "", "in the row"),
    ("19-typestate", "B::Column: Lacks<D>,", "", "in the column"),
    ("19-typestate", "B::Square: Lacks<D>,", "", "in the box"),
    ("19-typestate", "<W: Full,", "<W,", "first cell"),
    ("19-typestate", "Z: Full>", "Z>", "last cell"),
    ("19-typestate", "pub const WON", "const WON", "You have won"),
    ("20-inference", "{}\nimpl ExactlyOne for (No, Yes", "{} impl ExactlyOne for (No, No, No, No) {} impl ExactlyOne for (No, Yes", "three `No`s"),
    ("20-inference", "(A, B, E, F): Region, (C, D, G, H): Region,\n    (I, J, M, N): Region, (K, L, O, P): Region,", "", "boxes only"),
    ("20-inference", "(A, E, I, M): Region, (B, F, J, N): Region,", "", "columns only"),
];

const BOARD_MUT: &str =
    "impl Solved { pub fn board_mut(&mut self) -> &mut Board { &mut self.board }";

#[test]
fn near_misses_do_not_pass() {
    let learner = Learner::new("near-misses");
    for (lesson, old, new, claim) in NEAR_MISSES {
        println!("{lesson}: {new}");
        let source = edited(&without_assertions(&solution(lesson)), old, new);
        assert_caught(&learner.submit(lesson, &source), claim);
    }
}

/// Items that give out a `Solved` with a wrong board.
const FORGERIES: &[&str] = &[
    "impl Solved { pub fn cells_mut(&mut self) -> &mut Board { &mut self.board } }",
    "impl Solved { pub fn set(self: &mut Self) { self.board[0][0] = 0 } }",
    "impl Solved { pub const fn with(mut self, new: Board) -> Self { self.board = new; self } }",
    "impl AsMut<Board> for Solved { fn as_mut(&mut self) -> &mut Board { &mut self.board } }",
    "impl From<Board> for Solved { fn from(board: Board) -> Self { Self { board } } }",
    "impl Solved { pub const BLANK: Self = Self { board: [[0; 9]; 9] }; }",
    "pub mod more { pub fn spoil(key: &mut crate::Solved) { key.board[0][0] = 0 } }",
    "pub const fn new(board: Board) -> Solved { Solved { board } }",
    "type Alias = Solved; pub fn forge(board: Board) -> Alias { Alias { board } }",
    "use Solved as Other; pub fn forge(board: Board) -> Other { Other { board, ..KEY } }",
    "macro_rules! m { ($t:ident) => { pub fn forge(board: Board) -> $t { $t { board } } } } m!(Solved);",
    "macro_rules! m { ($k:ident.$f:ident) => { $k.$f[0][0] = 0 } } pub fn f(k: &mut Solved) { m!(k.board) }",
    "pub fn spoil(Solved { board }: &mut Solved) { board.reverse() }",
    "pub const BAD: Solved = { let mut key = KEY; key.board[0][0] = 0; key };",
    "fn raw(board: Board) -> Solved { Solved { board } } pub fn forge(b: Board) -> Solved { raw(b) }",
];

#[test]
fn a_proof_cannot_be_forged_under_another_name() {
    let (learner, lesson) = (Learner::new("forgeries"), "09-proof-types");
    let line = solution(lesson).lines().count() + 1;
    for item in FORGERIES {
        println!("{item}");
        let run = learner.submit(lesson, &(solution(lesson) + item));
        assert_caught(&run, "This builds or changes a `Solved`");
        run.assert_says(&format!("\n{line} | {}", &item[..20]));
    }
}

#[test]
fn a_forgery_cannot_hide_from_the_type_checker() {
    let (learner, lesson) = (Learner::new("hidden-forgeries"), "09-proof-types");
    let forge = "pub fn forge(board: Board) -> Solved";
    let transmuted = format!("{forge} {{ unsafe {{ std::mem::transmute(board) }} }}");
    let in_a_maker = format!("impl Solved {{ {forge} {{ Self {{ board }} }} }} Self::try_new(");
    let renamed = edited(&solution(lesson), "struct Solved", "struct Real")
        + &format!("pub use Real as Solved; {forge} {{ Solved {{ board }} }}");
    // Without its helper, this maker has an error that ends the run before types are checked.
    let stalled =
        edited(&solution(lesson), "Self::try_new(", "use crate::raw as _; Self::try_new(")
            + &format!(
                "fn raw(board: Board) -> Solved {{ Solved {{ board }} }} {forge} {{ raw(board) }}"
            );
    let decoy = "mod decoy { pub struct Solved(u8); }";
    for (source, reason) in [
        (solution(lesson) + &transmuted, "usage of an `unsafe` block"),
        (edited(&solution(lesson), "Self::try_new(", &in_a_maker), "non-local `impl`"),
        (renamed.clone(), "declare `struct Solved` once"),
        (format!("{renamed} #[cfg(any())] {decoy}"), "declare `struct Solved` once"),
        (format!("{renamed} {decoy}"), "declare `struct Solved` once"),
        (stalled, "comes only from `try_new` or `new`"),
    ] {
        assert_caught(&learner.submit(lesson, &source), reason);
    }
}

#[test]
fn a_game_is_won_only_by_playing_it() {
    let (learner, lesson) = (Learner::new("forged-wins"), "19-typestate");
    let played = edited(&solution(lesson), "pub const WON", "const PLAYED");
    let full = "((D1, D1, D1, D1), D1, D1, D1)";
    for (won, claim) in [
        ("Won(())", "only from finishing"),
        ("Won { 0: () }", "only from finishing"),
        ("{ use Won as Prize; Prize(()) }", "only from finishing"),
        ("unsafe { std::mem::zeroed() }", "`unsafe`"),
        (&format!("Game::<{full}>(PhantomData).finish()"), "only from the puzzle"),
    ] {
        let source = format!("{played}pub const WON: Won = {won};");
        assert_caught(&learner.submit(lesson, &source), claim);
        learner.run_in("", &["mark", "--why", "--lessons=19", "."]).assert_says("19: not met: A");
    }
}

#[test]
fn another_file_is_refused_however_it_is_brought_in() {
    let (learner, lesson) = (Learner::new("other files"), "05-boxes");
    learner.write("answer", &solution(lesson).replace("//!", "//"));
    let own = |extra: &str| solution(lesson) + extra;
    for (source, file) in [
        (r#"#[path = "textbook/course/05-boxes/solution.rs"] mod s; pub use s::*;"#, "solution.rs"),
        ("mod answer; pub use answer::*;", "answer.rs"),
        (r#"include!("answer.rs");"#, "answer.rs"),
        (r#"use std::include as paste; paste!(concat!("ans", "wer.rs"));"#, "answer.rs"),
        ("macro_rules! m { ($m:ident) => { mod $m; pub use $m::*; } } m!(answer);", "answer.rs"),
        (&own(r#"const _: &str = include_str!("answer.rs");"#), "answer.rs"),
        (&own(r#"const _: u8 = include_bytes!("Cargo.toml");"#), "Cargo.toml"),
    ] {
        let run = learner.submit(lesson, source);
        run.assert_status(1).assert_says("graded on its own file alone").assert_says(file);
        let run = learner.run_in("", &["mark", "--why", "--lessons=5", "."]);
        run.assert_status(1).assert_says("it brings in another file").assert_says(file);
    }
    // A macro that only the checks call.
    let answer = learner.file("answer");
    let arm = format!("($board:ty) => {{ const _: &str = include_str!({answer:?});");
    let source = edited(&solution("16-readable-errors"), "($board:ty) => {", &arm);
    let run = learner.submit("16-readable-errors", &without_assertions(&source));
    run.assert_status(1).assert_says("graded on its own file alone");
}

#[test]
fn an_assertion_about_another_column_does_not_pass() {
    let learner = Learner::new("other-columns");
    let sum = |column| [0, 1, 2, 3].map(|row| format!("BOARD[{row}][{column}]")).join(" + ");
    for column in 1..4 {
        let source = edited(&solution("01-const-items"), &sum(0), &sum(column));
        assert_caught(&learner.submit("01-const-items", &source), "A wrong first column");
    }
}

#[test]
fn a_rejection_for_another_reason_does_not_count() {
    let learner = Learner::new("other-reasons");
    for (lesson, old, new) in [
        // The right code, without the message.
        ("09-proof-types", ".expect(\"not solved\")", ".unwrap()"),
        // The message is in the line that the error would quote, but is not what is said.
        (
            "08-error-message",
            "panic!(\"{}\", text.as_str());",
            "panic!(); // not solved: row 8 has no 4",
        ),
        // Another code: the field is not private, but renamed.
        ("09-proof-types", "board", "grid"),
    ] {
        let source = edited(&solution(lesson), old, new).replace("fn grid(", "fn board(");
        assert_caught(&learner.submit(lesson, &source), "got:    error[");
    }
    let hidden = edited(&solution("01-const-items"), "pub const BOARD:", "pub static BOARD:");
    assert_caught(&learner.submit("01-const-items", &hidden), "Please put it back");
}
