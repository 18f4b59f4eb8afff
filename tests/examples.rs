//! The examples, run as a user runs them.

mod common;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use common::scratch::{Outcome, ROOT};

fn file(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    path
}

fn example(name: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(["run", "--quiet", "--offline", "--example", name, "--"]).current_dir(ROOT);
    command
}

fn check(name: &str, contents: impl AsRef<[u8]>, options: &[&str]) -> Outcome {
    Outcome::of(example("check").args(options).arg(file(name, contents)))
}

#[test]
fn verify_prints_its_board() {
    assert!(Outcome::of(&mut example("verify")).assert_clean().contains("| 2  8  7 | 5  6  9 |"));
}

#[test]
fn check_reports_on_every_board_and_fails_if_any_is_bad() {
    let good = "1234341221434321\n1......2..4..3..\n";
    assert_eq!(
        check("good.txt", good, &["--size", "4"]).assert_clean(),
        "line 1: solved\nline 2: valid, unique\n2 good, 0 bad\n",
    );
    let bad = "11..............\n1...............\n123....4........\n1......2..4..3.\n\
               1......2..4..3.. 4321214334121234\n";
    let outcome = check("bad.txt", bad.to_owned() + good, &["--size", "4"]);
    let verdicts: Vec<&str> =
        outcome.stdout.lines().filter(|line| line.starts_with("line")).collect();
    let expected = [
        "line 1: not valid: row 1 has 1 twice",
        "line 2: valid, but not unique",
        "line 3: valid, but no solution",
        "line 4, column 16: found 15 cells, expected 16",
        "line 5: the stored solution is wrong",
        "line 6: solved",
        "line 7: valid, unique",
    ];
    assert_eq!(verdicts.len(), expected.len());
    assert!(
        verdicts.iter().zip(expected).all(|(found, start)| found.starts_with(start)),
        "{verdicts:?}"
    );
    assert!(!outcome.passed && outcome.stdout.ends_with("2 good, 5 bad\n"));
}

#[test]
fn check_shows_progress_on_a_long_file() {
    let outcome = check(
        "long.txt",
        "ABCDCDABBADCDCBA\n".repeat(5001),
        &["--size", "4", "--alphabet", "letters"],
    );
    assert!(
        outcome.passed && outcome.stderr.contains("progress: 5000 boards, at line 5000 of 5001")
    );
}

#[test]
fn check_names_the_cause_when_it_cannot_start() {
    let utf16: Vec<u8> = "\u{FEFF}123".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (outcome, cause) in [
        (check("utf16.txt", &utf16, &[]), "the file is UTF-16"),
        (check("utf16-no-mark.txt", &utf16[2..], &[]), "the file is UTF-16"),
        (check("latin1.txt", b"one\ncaf\xE9", &[]), "line 2 is not UTF-8"),
        (check("empty.txt", "", &[]), "no 9x9 board found"),
        (check("seven.txt", "", &["--size", "7"]), "no classic boxes at size 7"),
        (Outcome::of(example("check").arg("no-such-file")), "no-such-file: "),
        (Outcome::of(&mut example("check")), "no file given"),
    ] {
        assert!(!outcome.passed && outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn play_warns_of_bad_moves_and_can_be_won() {
    let levels = fs::read_to_string("examples/levels.txt").unwrap();
    let board = const_sudoku::LevelEntries::<9>::new(&levels).nth(3).unwrap().unwrap().givens();
    let row = board.iter().position(|row| row.iter().any(|&cell| cell != 0)).unwrap();
    let [blank, given] =
        [true, false].map(|b| board[row].iter().position(|&c| (c == 0) == b).unwrap());
    let (r, digit) = (row + 1, board[row][given]);
    let moves = format!("{r} {} {digit}\n{r} {} 0\nundo\n0 1 2\n", blank + 1, given + 1);

    let input = File::open(file("moves.txt", moves + &"hint\n".repeat(81))).unwrap();
    let outcome = Outcome::of(example("play").arg("4").stdin(input));
    let clash = format!("{digit} at r{r}c{} clashes with r{r}c{} in row {r}", blank + 1, given + 1);
    for expected in [&clash, "is a given", "nothing to undo", "run from 1 to 9", "Solved!"] {
        assert!(outcome.assert_clean().contains(expected), "{expected}\n{}", outcome.stdout);
    }
    assert!(Outcome::of(example("play").arg("7")).stderr.contains("no level `7`"));
}

#[test]
fn play_draws_and_obeys_each_levels_own_rules() {
    let play = |level: &str, moves: &str| {
        let input = File::open(file(level, moves)).unwrap();
        Outcome::of(example("play").arg(level).stdin(input)).assert_clean().to_owned()
    };
    let jigsaw = play("crooked paths", "3 2 4\n");
    assert!(jigsaw.contains("1 |         4   5 |   | 6           9 |"), "{jigsaw}");
    assert!(jigsaw.contains("in region A"), "{jigsaw}");
    let killer = play("Little sums", &("1 1 1\n".to_owned() + &"hint\n".repeat(81)));
    for expected in
        ["+16-+---+7--+---+5--+", "1 |       :   |   :", "the 16 cage at r1c1", "Solved!"]
    {
        assert!(killer.contains(expected), "{expected}\n{killer}");
    }
}
