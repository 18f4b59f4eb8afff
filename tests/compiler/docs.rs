//! What the README and the docs claim, beyond the samples that run as doctests.

use std::fs;

use crate::common::files;
use crate::compiler::scratch::{Build, Outcome, Scratch, is_snapshot_compiler};

/// The first code block of a page with this info string.
pub(super) fn block(page: &str, language: &str) -> String {
    let text = fs::read_to_string(page).unwrap();
    let (_, rest) = text.split_once(&format!("```{language}\n")).expect(language);
    rest.split_once("```").unwrap().0.to_owned()
}

#[test]
fn the_readme_shows_the_real_error() {
    let scratch = Scratch::new("readme");
    let (source, error) = (block("README.md", "rust") + "fn main() {}", block("README.md", "text"));
    assert!(scratch.check(&source).passed);
    let outcome = scratch.check(&source.replace("2, 1]];", "2, 2]];"));
    let trimmed = |text: &str| text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    if is_snapshot_compiler() {
        assert!(trimmed(&outcome.stderr).starts_with(&trimmed(&error)), "{}", outcome.stderr);
    }
    let (_, message) = error.split_once("panicked: ").unwrap();
    for line in message.lines().take_while(|line| !line.contains("-->")) {
        outcome.assert_one_error(line.trim());
    }
}

#[test]
fn the_readme_shows_the_real_error_in_types() {
    let readme = fs::read_to_string("README.md").unwrap();
    let blocks: Vec<&str> =
        readme.split_once("## The same in types").unwrap().1.split("```").collect();
    let [source, error] = [blocks[1], blocks[3]].map(|block| block.split_once('\n').unwrap().1);
    let outcome = Scratch::with_types("readme-types")
        .check(&(source.replace("4, 5],\n];", "4, 4],\n];") + "fn main() {}"));
    outcome.assert_one_error(error.lines().next().unwrap());
    assert!(!is_snapshot_compiler() || outcome.stderr.starts_with(error), "{}", outcome.stderr);
}

#[test]
fn the_readme_shows_the_real_error_of_a_graded_pack() {
    let readme = fs::read_to_string("README.md").unwrap();
    let blocks: Vec<&str> = readme.split_once("## As easy as").unwrap().1.split("```").collect();
    let [source, error] = [blocks[1], blocks[3]].map(|block| block.split_once('\n').unwrap().1);
    let scratch = Scratch::new("readme-grades");
    scratch.write("src/examples/levels.txt", &fs::read_to_string("examples/levels.txt").unwrap());
    let outcome = scratch.check(&format!("{source} fn main() {{}}"));
    for line in error.replace("error[E0080]: evaluation panicked: ", "panicked: src/").lines() {
        outcome.assert_one_error(line.trim());
    }
}

/// Each row of the table "Where a check runs", with programs that show it.
const WHERE_CHECKS_RUN: [(&str, &[&str]); 5] = [
    (
        "in `cargo check`",
        &[
            "const _: () = assert_solved(&B);",
            "pub static S: Solved<4> = Solved::new(B);",
            "pub fn f<T>() { _ = solved_boards!(\"1111111111111111\", size = 4); }",
        ],
    ),
    (
        "in `cargo check`",
        &[
            "const _: () = T::C;",
            "pub const fn f() { T::C }",
            "const _: () = const { assert_solved(&B) };",
            "pub const fn f() { const { assert_solved(&B) } }",
        ],
    ),
    (
        "in `cargo build`",
        &[
            "fn main() { T::C }",
            "fn main() { const { assert_solved(&B) } }",
            "const fn f<U>() { const { assert_solved(&B) } } fn main() { f::<u8>() }",
        ],
    ),
    ("**never**", &["", "pub type Verdict = typelevel::SudokuSolved<lift!([[1; 9]; 9])>;"]),
    ("**at run time**", &["fn main() { assert_solved(&B) }", "fn main() { _ = Solved::new(B) }"]),
];

#[test]
fn checks_run_where_the_table_says() {
    let readme = fs::read_to_string("README.md").unwrap();
    let table = readme.lines().skip_while(|line| !line.starts_with("| The check stands in"));
    let rows: Vec<&str> = table.take_while(|line| line.starts_with('|')).skip(2).collect();
    assert_eq!(rows.len(), WHERE_CHECKS_RUN.len());

    let scratch = Scratch::with_types("where");
    for (row, (claim, programs)) in rows.iter().zip(WHERE_CHECKS_RUN) {
        assert!(row.split(" | ").nth(1).unwrap().starts_with(claim), "{row}");
        for code in programs {
            let main = if code.contains("fn main") { "" } else { "fn main() {}" };
            let source = format!(
                "use const_sudoku::*; const B: Board<4> = [[1; 4]; 4];
                 pub struct T; impl T {{ pub const C: () = assert_solved(&B); }} {code} {main}"
            );
            let stages: [(&dyn Fn() -> Outcome, &str); 3] = [
                (&|| scratch.check(&source), "in `cargo check`"),
                (&|| scratch.rustc(&source, &[]), "in `cargo build`"),
                (&|| scratch.run(&source), "**at run time**"),
            ];
            let failure = stages.into_iter().find(|(stage, _)| {
                let outcome = stage();
                assert!(outcome.passed || outcome.stderr.contains("not solved"), "{code}");
                !outcome.passed
            });
            assert_eq!(failure.map_or("**never**", |(_, stage)| stage), claim, "{code}");
        }
    }
}

#[test]
fn a_release_binary_holds_no_checker_reader_solver_or_message() {
    let scratch = Scratch::of(Build::Release, "zero-cost");
    // Our symbols, a word of the messages, an entry of the solver's table, and the source text.
    let table = [0o700_070_007_u32.to_ne_bytes(); 2].concat();
    let traces = |main: &str| {
        let source = format!(
            r#"use const_sudoku::*;
            const TEXT: &str = "{}";
            static LEVELS: &[Puzzle] = puzzles!(TEXT);
            const _: () = assert_solved(LEVELS[0].solution());
            fn main() {{ let level = std::hint::black_box(LEVELS)[0]; {main} }}"#,
            fs::read_to_string("tests/formats/boards.txt").unwrap().lines().next().unwrap(),
        );
        let binary = scratch.binary(&source);
        let holds = |needle: &[u8]| binary.windows(needle.len()).any(|window| window == needle);
        assert!(holds(&[2, 8, 7, 5, 6, 9, 3, 1, 4]), "the solution is missing");
        [holds(b"const_sudoku"), holds(b"seventeen"), holds(&table), holds(b"2..5...14")]
    };
    assert_eq!(traces("println!(\"{:?}\", level.solution());"), [false; 4]);
    // The search must be able to find them.
    let at_run_time = "assert_unique(level.givens()); _ = parse::<9>(std::hint::black_box(TEXT));";
    assert_eq!(traces(at_run_time), [true; 4]);
}

#[test]
fn links_between_pages_lead_somewhere() {
    let root = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(Into::into).to_vec();
    let in_rustdoc = fs::read_to_string("src/links.md").unwrap();
    for page in [root, files("docs")].concat() {
        let outside_code = |text: String| text.split("```").step_by(2).collect::<String>();
        let text = outside_code(fs::read_to_string(&page).unwrap());
        // Only a defined link can be given another target in the rustdoc.
        assert!(text.split("](").skip(1).all(|target| target.starts_with('#')), "{page:?}");
        for anchor in text.split("](#").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let heading = format!("# {}\n", anchor.replace('-', " "));
            assert!(text.to_lowercase().contains(&heading), "{page:?}: {anchor}");
        }
        let defined = text.lines().filter_map(|line| line.strip_prefix('[')?.split_once("]: "));
        for (label, file) in defined {
            assert!(page.with_file_name(file).is_file(), "{page:?}: {file}");
            assert!(in_rustdoc.contains(&format!("\n[{label}]: ")), "{page:?}: {label}");
        }
    }
}

/// The KiB of stack that a page states for 9x9 and for 25x25.
pub(super) fn stated_stacks(page: &str) -> [String; 2] {
    let text = fs::read_to_string(page).unwrap();
    ["| 9x9 | ", "| 25x25 | "]
        .map(|row| text.split_once(row).unwrap().1.split_once(" KiB").unwrap().0.to_owned())
}

/// The figures in `docs/solver.md`, in a debug build. A thread that overflows ends the program.
#[test]
fn the_solver_fits_in_the_stack_that_the_docs_state() {
    let [small, large] = stated_stacks("docs/solver.md");
    let source = format!(
        r#"use const_sudoku::*;
        fn on_a_stack_of(kibibytes: usize, test: fn()) {{
            std::thread::Builder::new().stack_size(kibibytes * 1024).spawn(test).unwrap().join().unwrap();
        }}
        const HARD: Board =
            board!("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
        const KILLER: &Rules = &Rules::classic()
            .with_cage(37, &[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6), (0, 7)]);
        fn main() {{
            on_a_stack_of({small}, || {{
                assert!(matches!(solve(&HARD), Solutions::One(_)));
                assert!(matches!(solve(&[[0; 9]; 9]), Solutions::Many(..)));
                assert!(matches!(KILLER.solve(&[[0; 9]; 9]), Solutions::Many(..)));
            }});
            on_a_stack_of({large}, || {{
                assert!(matches!(solve_within(&[[0; 25]; 25], u64::MAX), Solutions::Many(..)));
            }});
        }}"#
    );
    Scratch::new("stack").run(&source).assert_clean();
}
