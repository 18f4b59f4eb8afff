//! What the README and the docs claim, beyond the samples that run as doctests.

mod common;

use std::fs;

use common::files;
use common::scratch::{Scratch, is_snapshot_compiler};

/// The first code block of a page with this info string.
fn block(page: &str, language: &str) -> String {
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
#[cfg(feature = "typelevel")]
fn the_readme_shows_the_real_error_in_types() {
    let readme = fs::read_to_string("README.md").unwrap();
    let blocks: Vec<&str> =
        readme.split_once("## The same in types").unwrap().1.split("```").collect();
    let [source, error] = [blocks[1], blocks[3]].map(|block| block.split_once('\n').unwrap().1);
    let outcome = Scratch::new("readme-types")
        .check(&(source.replace("4, 5],\n];", "4, 4],\n];") + "fn main() {}"));
    outcome.assert_one_error(error.lines().next().unwrap());
    assert!(!is_snapshot_compiler() || outcome.stderr.starts_with(error), "{}", outcome.stderr);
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
    (
        "**never**",
        &[
            "",
            #[cfg(feature = "typelevel")]
            "pub type Verdict = typelevel::SudokuSolved<lift!([[1; 9]; 9])>;",
        ],
    ),
    ("**at run time**", &["fn main() { assert_solved(&B) }", "fn main() { _ = Solved::new(B) }"]),
];

#[test]
fn checks_run_where_the_table_says() {
    let table = |path: &str| -> Vec<String> {
        let text = fs::read_to_string(path).unwrap().replace("//! ", "");
        let rows = text.lines().skip_while(|line| !line.starts_with("| The check stands in"));
        rows.take_while(|line| line.starts_with('|')).skip(2).map(str::to_owned).collect()
    };
    let rows = table("README.md");
    assert_eq!((rows.len(), &rows), (WHERE_CHECKS_RUN.len(), &table("src/lib.rs")));

    let scratch = Scratch::new("where");
    for (row, (claim, programs)) in rows.iter().zip(WHERE_CHECKS_RUN) {
        assert!(row.split(" | ").nth(1).unwrap().starts_with(claim), "{row}");
        for code in programs {
            let main = if code.contains("fn main") { "" } else { "fn main() {}" };
            let source = format!(
                "use const_sudoku::*; const B: Board<4> = [[1; 4]; 4];
                 pub struct T; impl T {{ pub const C: () = assert_solved(&B); }} {code} {main}"
            );
            scratch.write("src/main.rs", &source);
            let stages = [
                ("check", "in `cargo check`"),
                ("build", "in `cargo build`"),
                ("run", "**at run time**"),
            ];
            let failure = stages.into_iter().find(|(command, _)| {
                let outcome = scratch.cargo(&[command]);
                assert!(outcome.passed || outcome.stderr.contains("not solved"), "{code}");
                !outcome.passed
            });
            assert_eq!(failure.map_or("**never**", |(_, stage)| stage), claim, "{code}");
        }
    }
}

#[test]
fn the_build_script_recipe_proves_a_file_and_fails_the_build() {
    let scratch = Scratch::new("recipe");
    let levels = fs::read_to_string("tests/formats/read/pairs.csv").unwrap();
    let program = block("docs/packs.md", "rust,ignore");
    scratch.write("build.rs", &block("docs/packs.md", "rust,no_run")).write("levels.txt", &levels);
    assert_eq!(
        scratch.run(&program).assert_clean(),
        "3 levels; [2, 0, 0, 5, 0, 0, 0, 1, 4] becomes [2, 8, 7, 5, 6, 9, 3, 1, 4]\n",
    );
    for (text, message) in [
        (levels.replacen("2,070", "2,000", 1), "levels.txt:3: not unique"),
        (levels.replacen(",2875", ",8275", 1), "levels.txt:2: the stored solution is wrong"),
        (levels.clone() + levels.lines().last().unwrap(), "levels.txt:5: duplicate"),
        (levels.replacen("2,070", "2,70", 1), "found 80 cells"),
        (String::new(), "levels.txt:1: empty pack"),
    ] {
        let outcome = scratch.write("levels.txt", &text).check(&program);
        assert!(!outcome.passed && outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn a_release_binary_holds_no_checker_reader_solver_or_message() {
    let scratch = Scratch::new("zero-cost");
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
        scratch.write("src/main.rs", &source).cargo(&["build", "--release"]).assert_clean();
        let name = format!("release/zero-cost{}", std::env::consts::EXE_SUFFIX);
        let binary = fs::read(scratch.target().join(name)).unwrap();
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
    for page in [vec!["README.md".into(), "CONTRIBUTING.md".into()], files("docs")].concat() {
        let text = fs::read_to_string(&page).unwrap();
        let inline = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        let defined =
            text.lines().filter_map(|line| Some(line.strip_prefix('[')?.split_once("]: ")?.1));
        // In the rustdoc only a defined link can be replaced, which src/guide.rs does.
        let leaves_the_page = |target: &str| !target.starts_with('#');
        assert!(!page.starts_with("docs") || !inline.clone().any(leaves_the_page), "{page:?}");
        for target in inline.chain(defined) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let linked = fs::read_to_string(&path).unwrap_or_else(|_| panic!("{page:?}: {target}"));
            let heading = format!("# {}\n", anchor.replace('-', " "));
            assert!(anchor.is_empty() || linked.to_lowercase().contains(&heading), "{target}");
        }
    }
}
