//! `board!`, `puzzles!` and `solved_boards!` in a user's crate: hygiene, limits and whole packs.

use std::fmt::Write;

use const_sudoku::{Board, as_grid, as_line};

use crate::common::boards::{INKALA, Rng, from_digits};
use crate::common::corpus;
use crate::common::forms::Writer;
use crate::compiler::scratch::{ROOT, Scratch};

const EASY: &str =
    "2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6.";

/// A program that builds a pack from `text.txt`, and compares it with the reader at run time.
fn pack_program(call: &str, getter: &str, size: usize) -> String {
    format!(
        r#"#![deny(warnings)]
        const TEXT: &str = include_str!("text.txt");
        fn main() {{
            let pack = const_sudoku::{call}!(TEXT, size = {size});
            let read = const_sudoku::entries::<{size}>(TEXT).map(|entry| entry.unwrap().board());
            assert!(pack.iter().map(|proof| *proof.{getter}()).eq(read));
            print!("{{}}", pack.len());
        }}"#
    )
}

#[test]
fn the_macros_are_hygienic() {
    let source = r#"
        #![no_implicit_prelude]
        #![deny(warnings)]
        #![forbid(unsafe_code, dead_code)]
        #![allow(non_camel_case_types)]
        struct str; struct usize; struct Board; struct Puzzle; struct Source; struct Classic;
        const TEXT: &::core::primitive::str = "1......2..4..3..";
        const BOARD: &::core::primitive::str = "1234341221434321";
        const SIZE: ::core::primitive::usize = 4;
        const ALPHABET: ::const_sudoku::Alphabet = ::const_sudoku::Alphabet::FromOne;
        const COUNT: ::core::primitive::usize = ::const_sudoku::puzzles!(TEXT, size = SIZE).len();
        const PACK: &[::const_sudoku::Solved<4>] = ::const_sudoku::solved_boards!(BOARD, size = 2 * 2,);
        const fn generic<T, const N: ::core::primitive::usize>() -> u8 {
            ::const_sudoku::board!(TEXT, size = SIZE, alphabet = ALPHABET)[0][0]
                + ::const_sudoku::puzzles!(TEXT, size = SIZE, alphabet = ALPHABET)[0].solution()[0][1]
        }
        fn main() {
            let _ = (str, usize, Board, Puzzle, Source, Classic);
            ::std::print!("{} {} {}", COUNT, PACK[0].board()[3][0], generic::<(), 1>());
        }"#;
    assert_eq!(Scratch::new("hygiene").run(source).assert_clean(), "1 4 3");
}

#[test]
fn cargo_check_evaluates_a_macro_wherever_it_stands() {
    let scratch = Scratch::new("wherever");
    for call in ["board", "puzzles", "solved_boards"] {
        let source = format!(
            "pub fn unused<T>() {{ if false {{ _ = const_sudoku::{call}!(\"1234\"); }} }} fn main() {{}}"
        );
        scratch.check(&source).assert_one_error("line 1, column 5: found 4 cells, expected 9");
    }
}

#[test]
fn a_missing_file_or_constant_is_one_error() {
    let scratch = Scratch::new("missing");
    for call in ["board", "puzzles", "solved_boards"] {
        for text in ["include_str!(\"absent.txt\")", "absent"] {
            let source = format!("fn main() {{ _ = const_sudoku::{call}!({text}); }}");
            scratch.check(&source).assert_one_error("absent");
        }
    }
}

#[test]
fn a_bad_size_in_a_constant_is_one_error_at_the_users_line() {
    let scratch = Scratch::new("bad-size-in-a-constant");
    let calls = [
        "is_solved(&B)",
        "is_valid(&B)",
        "check_solved(&B)",
        "check_valid(&B)",
        "check_solves(&B, &B)",
        "check_move(&B, 0, 0, 1)",
        "conflicts(&B)",
        "solve(&B)",
        "solve_within(&B, 1)",
        "Solved::try_new(B)",
        "Puzzle::try_new(B)",
        "parse::<3>(\"\")",
        "entries::<3>(\"\")",
    ];
    let items = calls.map(|call| format!("const _: () = _ = {call};")).join("\n");
    let source =
        format!("use const_sudoku::*; const B: Board<7> = [[0; 7]; 7]; {items} fn main() {{}}");
    let stderr = scratch.check(&source).stderr;
    assert_eq!(stderr.matches("bad size: ").count(), calls.len(), "{stderr}");
    assert_eq!(
        stderr.matches("--> ").count(),
        stderr.matches("--> src/main.rs").count(),
        "{stderr}"
    );
}

#[test]
fn every_sample_is_read_while_compiling() {
    let mut source = String::from("use const_sudoku::*; fn main() {");
    for file in std::fs::read_dir(format!("{ROOT}/tests/formats/read")).unwrap() {
        let text = format!("include_str!({:?})", file.unwrap().path());
        let read = format!("entries({text}).map(|entry| entry.unwrap().board())");
        writeln!(source, "assert!(puzzles!({text}).iter().map(|p| *p.givens()).eq({read}));")
            .unwrap();
    }
    Scratch::new("samples").run(&(source + "}")).assert_clean();
}

#[test]
fn a_pack_may_span_many_pages_in_any_form() {
    let scratch = Scratch::new("pages");
    let mut rng = Rng(1);
    let boards: Vec<Board<4>> = (0..70).map(|_| rng.solved()).collect();
    let large: Vec<Board<25>> = (0..3).map(|_| rng.solved()).collect();
    let padded = |board| format!("#{}\n{}\n", "-".repeat(60_000), as_line(board));
    for (text, size, count) in [
        (format!("{boards:?}"), 4, 70),
        (boards[..64].iter().map(|board| format!("{}\n", as_grid(board))).collect(), 4, 64),
        (boards[..6].iter().map(padded).collect(), 4, 6),
        (format!("{large:#?}"), 25, 3),
    ] {
        let outcome =
            scratch.write("src/text.txt", &text).run(&pack_program("solved_boards", "board", size));
        assert_eq!(outcome.assert_clean(), count.to_string());
    }
}

#[test]
fn a_pack_mixes_easy_and_hard_puzzles_and_blames_the_right_line() {
    let scratch = Scratch::new("mixed");
    let mut rng = Rng(2);
    let mut lines: Vec<String> = (0..70)
        .map(|k| {
            as_line(&rng.disguise(&from_digits::<9>(if k % 30 == 5 { INKALA } else { EASY })))
                .to_string()
        })
        .collect();
    let program = pack_program("puzzles", "givens", 9);
    assert_eq!(scratch.write("src/text.txt", &lines.join("\n")).run(&program).assert_clean(), "70");
    lines[66] = INKALA.replacen('8', ".", 1);
    lines[68] = lines[66].clone();
    let outcome = scratch.write("src/text.txt", &lines.join("\n")).check(&program);
    outcome.assert_one_error("line 67: not unique");
}

#[test]
#[ignore = "slow: spends all of the reader's steps several times"]
fn a_long_text_gets_our_message_and_never_the_step_lint() {
    let scratch = Scratch::new("long-text");
    let program = "const _: const_sudoku::Board = const_sudoku::board!(include_str!(\"text.txt\")); fn main() {}";
    let filled =
        |filler: &str, bytes: usize| filler.repeat((bytes - 82) / filler.len()) + "\n" + EASY;
    scratch.write("src/text.txt", &filled("Level 1, by a long way the best\n", 65_536));
    scratch.check(program).assert_clean();
    // Over the limit, and then under it with the text that costs the most steps.
    let costly = ["\n", "[\n", "é,", "🙂", "a,", "a,\n", "---------\nz\n", "[[[[[[[1", "#\r"]
        .map(|unit| filled(unit, 65_536));
    for text in [filled("#", 65_537)].into_iter().chain(costly) {
        let outcome = scratch.write("src/text.txt", &text).check(program);
        assert!(!outcome.stderr.contains("long time"), "{}", outcome.stderr);
        if !outcome.passed || text.len() > 65_536 {
            outcome.assert_one_error(
                "found too much text to read while compiling, expected at most 64 KiB",
            );
        }
    }
    let bars = format!("{EASY}\n{}\n{}\n", "|".repeat(10_000), "| ".repeat(5_000)).repeat(12);
    let pack = scratch.write("src/text.txt", &bars).run(&pack_program("puzzles", "givens", 9));
    assert_eq!(pack.assert_clean(), "12");
    scratch.write("src/text.txt", &format!("{EASY}\n{}", filled("#", 1_000_000)));
    scratch
        .check(&pack_program("puzzles", "givens", 9))
        .assert_one_error("line 2, column 1: found too much text");
}

#[test]
#[ignore = "slow: spends the whole budget at several sizes"]
fn the_default_budget_ends_before_the_step_lint() {
    /// A board that spends the budget: half of a solved one, which these sizes cannot settle.
    fn undecided<const N: usize>(rules: &const_sudoku::Rules<N>, percent: usize) -> Board<N> {
        let mut boards = (0..).map(|seed| Rng(seed).thinned(&Rng(seed).solved(), percent));
        boards.find(|board| rules.solve(board) == const_sudoku::Solutions::Undecided).unwrap()
    }
    let scratch = Scratch::new("budget");
    let cages = Rng(1).cages(&Rng(1).solved::<16>(), 8, 10);
    let cages: String =
        cages.iter().map(|(sum, cells)| format!(".with_cage({sum}, &{cells:?})")).collect();
    let large = Writer::numbers(&undecided::<25>(&const_sudoku::Rules::classic(), 58), ".");
    for item in [
        format!(
            "const _: () = assert_unique(&{:?});",
            undecided::<18>(&const_sudoku::Rules::classic(), 62)
        ),
        format!("const _: &[Puzzle<25>] = puzzles!({:?}, size = 25);", large.bare(" ")),
        format!("const _: () = Rules::<16>::classic(){cages}.assert_unique(&[[0; 16]; 16]);"),
        // No Latin square of even order has this cyclic pattern of regions, and it is hard to tell.
        "const _: () = Rules::jigsaw(&{ let mut map = [[0; 10]; 10]; let mut k = 0;
             while k < 100 { map[k / 10][k % 10] = ((k / 10 + k % 10) % 10) as u8; k += 1; } map
         }).assert_unique(&[[0; 10]; 10]);"
            .to_owned(),
    ] {
        let outcome = scratch.check(&format!("use const_sudoku::*; {item} fn main() {{}}"));
        outcome.assert_one_error("undecided: the solver spent its budget");
        assert!(outcome.stderr.contains("`solve_within` with a larger budget"));
    }
}

#[test]
#[ignore = "slow: reads 20,000 boards while compiling"]
fn a_pack_past_the_limit_is_refused_before_any_proof() {
    let scratch = Scratch::new("too-many");
    scratch.write("src/text.txt", &format!("{}\n", ".".repeat(81)).repeat(20_001));
    let outcome = scratch.check(&pack_program("puzzles", "givens", 9));
    outcome.assert_one_error("line 20001: a pack holds at most 20000 boards\n");
    outcome.assert_one_error("const_sudoku::build::levels(\"levels.txt\");");
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_builds_in_one_call_a_file() {
    let scratch = Scratch::new("corpus-packs");
    for (file, count) in [("exchange-diabolical.txt", "10000"), ("hardest.txt", "100")] {
        scratch.write("src/text.txt", &corpus(file));
        assert_eq!(scratch.run(&pack_program("puzzles", "givens", 9)).assert_clean(), count);
    }
}

#[test]
#[ignore = "reads the corpus"]
fn every_variant_in_the_corpus_is_proven_while_compiling() {
    let mut source = String::from("use const_sudoku::*; fn main() {");
    for line in corpus("variants.tsv").lines().skip(1) {
        let [size, regions, extra, puzzle, solution] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}");
        };
        let rules = match regions.split_once(':').unwrap() {
            ("boxes", shape) => format!("boxes({})", shape.replace('x', ", ")),
            (_, map) => format!("jigsaw_from_text({map:?})"),
        };
        let extra = if extra == "diagonals" { ".with_diagonals()" } else { "" };
        writeln!(
            source,
            "{{ struct V; impl Variant<{size}> for V {{ const RULES: Rules<{size}> = Rules::{rules}{extra}; }}
             let pack = puzzles!(\"{puzzle}\\t{solution}\", size = {size}, variant = V);
             assert_eq!(pack[0].solution().as_flattened(), [{solution}]); }}"
        )
        .unwrap();
    }
    Scratch::new("corpus-variants").run(&(source + "}")).assert_clean();
}
