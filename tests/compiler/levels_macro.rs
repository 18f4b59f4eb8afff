//! `levels!` in a user's crate: its values, its one error, its limits and the binary.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;

use const_sudoku::{Alphabet, Board, Level, Rules, Solutions, as_line, levels, solve};

use crate::common::boards::Rng;
use crate::common::corpus;
use crate::compiler::scratch::{Build, ROOT, Scratch};

/// A statement that builds the levels of a file, compares them with the reader at run time, and
/// prints their number.
fn compared(path: &str, size: usize) -> String {
    format!(
        r#"{{ let levels = const_sudoku::levels!({path:?}, size = {size});
        let entries: Vec<_> = const_sudoku::LevelEntries::<{size}>::new(include_str!({path:?})).collect();
        assert_eq!(levels.len(), entries.len());
        for (level, entry) in levels.iter().zip(entries) {{
            let entry = entry.unwrap();
            assert_eq!((level.givens(), level.rules(), level.line()), (entry.givens(), entry.rules(), entry.line()));
            assert_eq!([level.name(), level.note()], [entry.name().to_string(), entry.note().to_string()]);
            level.rules().check_solves(&level.solution(), &level.givens()).unwrap();
        }}
        print!("{{}} ", levels.len()); }}"#
    )
}

fn program(size: usize) -> String {
    format!("#![deny(warnings)] fn main() {{ {} }}", compared("../levels.txt", size))
}

/// Different puzzles, each on a line.
pub(super) fn puzzles(count: usize) -> Vec<String> {
    let mut rng = Rng(3);
    let boards = std::iter::repeat_with(|| {
        let solved: Board<4> = rng.solved();
        rng.thinned(&solved, 55)
    });
    let is_a_puzzle =
        |board: &Board<4>| matches!(solve(board), Solutions::One(key) if key != *board);
    let mut seen = HashSet::new();
    let boards = boards.filter(is_a_puzzle).filter(|board| seen.insert(*board));
    boards.take(count).map(|board| as_line(&board).to_string()).collect()
}

#[test]
fn a_level_answers_in_a_constant() {
    const X: Rules<4> = Rules::classic().with_diagonals();
    const LEVELS: &[Level<4>] =
        levels!("../levels/letters-x.txt", size = 4, alphabet = Alphabet::Letters, rules = X,);
    const FIRST: (Board<4>, Board<4>, Rules<4>, &str, &str, usize) = {
        let level = LEVELS[0];
        (level.givens(), level.solution(), level.rules(), level.name(), level.note(), level.line())
    };
    let givens = [[1, 2, 3, 0], [0; 4], [4, 0, 0, 0], [0; 4]];
    let solution = [[1, 2, 3, 4], [3, 4, 1, 2], [4, 3, 2, 1], [2, 1, 4, 3]];
    assert_eq!(FIRST, (givens, solution, X, "Cross", "easy", 2));
    assert_eq!(LEVELS[1].rules(), X.with_cage(3, &[(0, 0), (0, 1)]));
    assert!(LEVELS[0] != LEVELS[1] && format!("{:?}", LEVELS[0]).contains("Cross"));
}

#[test]
fn every_good_sample_builds() {
    let files = crate::common::files(format!("{ROOT}/tests/levels/good"));
    let calls: String = files.iter().map(|path| compared(path.to_str().unwrap(), 9)).collect();
    let outcome = Scratch::new("level-samples").run(&format!("fn main() {{ {calls} }}"));
    assert_eq!(outcome.assert_clean(), "3 3 3 3 3 3 3 3 12 3 ");
}

#[test]
fn only_a_level_with_rules_of_its_own_adds_them_to_the_binary() {
    let scratch = Scratch::of(Build::Release, "level-sizes");
    let size = |count: usize| {
        let id = |puzzle: &String| {
            let cells: Vec<String> = puzzle
                .chars()
                .map(|cell| if cell == '.' { "a".into() } else { format!("{cell}_") })
                .collect();
            format!("2x2:{}\n", cells.concat())
        };
        scratch.write("levels.txt", &puzzles(count).iter().map(id).collect::<String>());
        let source = r#"fn main() { std::hint::black_box(const_sudoku::levels!("../levels.txt", size = 4)); }"#;
        scratch.binary(source).len()
    };
    let each = (size(330) - size(10)) / 320;
    assert!(each < size_of::<Rules<4>>() / 2, "{each} bytes a level");
}

#[test]
fn the_macro_is_hygienic_and_a_missing_file_is_one_error() {
    let scratch = Scratch::new("level-hygiene");
    let source = r#"
        #![no_implicit_prelude]
        #![deny(warnings)]
        #![forbid(unsafe_code, dead_code)]
        #[allow(unused_macros)] macro_rules! include_str { () => {} }
        const RULES: ::const_sudoku::Rules<5> = ::const_sudoku::Rules::latin();
        fn generic<T>() -> usize {
            ::const_sudoku::levels!(::core::concat!("five", ".txt"), size = 2 + 3, rules = RULES)[0].line()
        }
        fn main() { ::std::print!("{}", generic::<()>()); }"#;
    scratch.write("src/five.txt", "\n.234523451345124512351234");
    assert_eq!(scratch.run(source).assert_clean(), "2");
    let call = |arguments| {
        format!("pub fn unused<T>() {{ _ = const_sudoku::levels!({arguments}); }} fn main() {{}}")
    };
    scratch.check(&call("\"absent.txt\"")).assert_one_error("absent.txt");
    scratch.check(&call("\"five.txt\", size = 3")).assert_one_error("bad size: the board is 3x3");
    scratch
        .check(&call("\"five.txt\", size = 5"))
        .assert_one_error("src/five.txt:2: bad size: 5x5");
}

#[test]
fn levels_may_span_many_pages_with_any_names_and_rules() {
    let scratch = Scratch::new("level-pages");
    let mut lines = String::from("100\n");
    for (k, puzzle) in puzzles(100).iter().enumerate() {
        let name = "Très long ".repeat(if k % 40 == 7 { 600 } else { k % 3 });
        let layout = if k % 7 < 3 { " AABBAABBCCDDCCDD" } else { "" };
        let Solutions::One(key) = solve::<4>(&const_sudoku::parse(puzzle).unwrap()) else {
            panic!()
        };
        writeln!(lines, "{name} {puzzle}{layout} note {k}\n{}", as_line(&key)).unwrap();
    }
    let object = |(k, puzzle)| format!(r#"{{"name":"\u00e9\n{k}","grid":"{puzzle}"}}"#);
    let objects: Vec<String> = puzzles(70).iter().enumerate().map(object).collect();
    let json = format!(r#"{{"levels":[{}]}}"#, objects.join(","));
    for (text, count) in [(lines, "100 "), (json, "70 ")] {
        assert_eq!(scratch.write("levels.txt", &text).run(&program(4)).assert_clean(), count);
    }
}

#[test]
fn one_error_lists_twenty_bad_entries_and_counts_the_rest() {
    let scratch = Scratch::new("level-errors");
    let mut lines = puzzles(80);
    lines[2] = "1...............".to_owned();
    lines[40] = lines[0].replace('.', "0");
    (45..70).for_each(|k| lines[k] = format!("{k} easy"));
    let outcome = scratch.write("levels.txt", &lines.join("\n")).check(&program(4));
    outcome.assert_one_error("panicked: levels.txt:3: not unique");
    let listed =
        outcome.stderr.lines().map(str::trim).filter(|line| line.starts_with("levels.txt:"));
    let listed: Vec<&str> = listed.collect();
    assert_eq!(
        listed[0],
        "levels.txt:41: duplicate: line 41 has the same givens and rules as line 1"
    );
    assert!(listed[18].starts_with("levels.txt:63: found a line that is not part of a level"));
    assert_eq!((listed.len(), outcome.stderr.matches("help: this is").count()), (19, 1));
    outcome.assert_one_error("... and 7 more");
}

#[test]
fn the_other_packs_list_their_bad_entries_in_order_too() {
    let scratch = Scratch::new("pack-errors");
    let text =
        "11..............\n1234341221434321\n1234341221434322\n1......2..4..3.\n12343412214343211";
    for (call, verdict, third) in [
        ("puzzles", "not valid", "line 3, column 1: found a second key"),
        ("solved_boards", "not solved", "line 3: not solved"),
    ] {
        let outcome = scratch
            .check(&format!("fn main() {{ _ = const_sudoku::{call}!({text:?}, size = 4); }}"));
        let listed = [
            format!("panicked: line 1: {verdict}"),
            third.to_owned(),
            "line 4, column 16: found 15 cells, expected 16".to_owned(),
            "line 5, column".to_owned(),
        ];
        listed.iter().for_each(|fault| outcome.assert_one_error(fault));
        assert!(listed.iter().is_sorted_by_key(|fault| outcome.stderr.find(fault)));
    }
}

#[test]
fn a_release_binary_holds_the_names_but_not_the_file_or_a_reader() {
    let scratch = Scratch::of(Build::Release, "level-binary");
    let text = fs::read_to_string("examples/levels.txt").unwrap();
    let traces = |main: &str| {
        let source = format!(
            r#"static LEVELS: &[const_sudoku::Level] = const_sudoku::levels!("../levels.txt");
            fn main() {{ let level = std::hint::black_box(LEVELS)[0]; print!("{{:?}}", (level.name(), level.note(), level.givens(), level.solution())); {main} }}"#
        );
        let binary = scratch.write("levels.txt", &text).binary(&source);
        let needles =
            ["Little sums", "generated with qqwing", "..29...45", "AABBCDEFG", "const_sudoku"];
        needles.map(|needle| binary.windows(needle.len()).any(|window| window == needle.as_bytes()))
    };
    assert_eq!(traces(""), [true, false, false, false, false]);
    // The search must be able to find them.
    let at_run_time = r#"let text = std::hint::black_box(include_str!("../levels.txt"));
        print!("{}", const_sudoku::entries::<9>(text).count());"#;
    assert_eq!(traces(at_run_time), [true; 5]);
}

#[test]
#[ignore = "slow: reads 20,000 levels while compiling"]
fn a_file_past_a_limit_gets_our_message_and_never_the_step_lint() {
    let scratch = Scratch::new("level-limits");
    let [first, second] = &puzzles(2)[..] else { panic!() };
    let outcome =
        scratch.write("levels.txt", &format!("{first}\n").repeat(20_001)).check(&program(4));
    outcome.assert_one_error("levels.txt:20001: a pack holds at most 20000 boards");
    for unit in ["\n", "|", "a ", "é", "?", "[1,"] {
        for bytes in [60_000, 3_000_000] {
            let text = format!("{first}\n{}\n{second}\n", unit.repeat(bytes / unit.len()));
            let outcome = scratch.write("levels.txt", &text).check(&program(4));
            if !outcome.passed || bytes > 65_536 {
                outcome.assert_one_error("panicked: levels.txt:");
            }
        }
    }
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_of_diabolical_puzzles_builds_unedited() {
    let scratch = Scratch::new("level-corpus");
    scratch.write("levels.txt", &corpus("exchange-diabolical.txt"));
    assert_eq!(scratch.run(&program(9)).assert_clean(), "10000 ");
}
