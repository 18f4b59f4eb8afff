//! The examples, run as a user runs them.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::compiler::scratch::{Outcome, Scratch};

fn example(name: &str) -> String {
    fs::read_to_string(format!("examples/{name}")).unwrap()
}

/// Runs `play` on a level, with these lines as its input.
fn play(level: &str, moves: &str) -> Outcome {
    static GAME: LazyLock<PathBuf> = LazyLock::new(|| {
        let scratch = Scratch::new("play");
        scratch.write("src/levels.txt", &example("levels.txt"));
        scratch.rustc(&example("play.rs"), &[]).assert_clean();
        scratch.program()
    });
    let input = GAME.with_file_name(level);
    fs::write(&input, moves).unwrap();
    Outcome::of(Command::new(&*GAME).arg(level).stdin(File::open(input).unwrap()))
}

#[test]
fn verify_prints_its_board() {
    let outcome = Scratch::new("verify").run(&example("verify.rs"));
    assert!(outcome.assert_clean().contains("| 2  8  7 | 5  6  9 |"));
}

#[test]
fn play_warns_of_bad_moves_and_can_be_won() {
    let levels = example("levels.txt");
    let board = const_sudoku::LevelEntries::<9>::new(&levels).nth(3).unwrap().unwrap().givens();
    let row = board.iter().position(|row| row.iter().any(|&cell| cell != 0)).unwrap();
    let [blank, given] =
        [true, false].map(|b| board[row].iter().position(|&c| (c == 0) == b).unwrap());
    let (r, digit) = (row + 1, board[row][given]);
    let moves = format!("{r} {} {digit}\n{r} {} 0\nundo\n0 1 2\n", blank + 1, given + 1);

    let outcome = play("4", &(moves + &"hint\n".repeat(81)));
    let clash = format!("{digit} at r{r}c{} clashes with r{r}c{} in row {r}", blank + 1, given + 1);
    for expected in [&clash, "is a given", "nothing to undo", "run from 1 to 9", "Solved!"] {
        assert!(outcome.assert_clean().contains(expected), "{expected}\n{}", outcome.stdout);
    }
    assert!(play("7", "").stderr.contains("no level `7`"));
}

#[test]
fn a_hint_in_play_finds_a_mistake_first_and_then_gives_a_reason() {
    let levels = example("levels.txt");
    let level = const_sudoku::LevelEntries::<9>::new(&levels).next().unwrap().unwrap();
    let (marks, solution) = (level.rules().candidates(&level.givens()), level.prove(100).unwrap());
    let moves = (0..81).flat_map(|k| marks[k / 9][k % 9].iter().map(move |d| (k / 9, k % 9, d)));
    let mut wrong = moves.filter(|&(r, c, d)| level.givens()[r][c] == 0 && solution[r][c] != d);
    let (row, column, digit) = wrong.next().map(|(r, c, d)| (r + 1, c + 1, d)).unwrap();

    let outcome = play("1", &format!("{row} {column} {digit}\nh\nh\n"));
    let hints: Vec<&str> =
        outcome.assert_clean().lines().filter(|l| l.starts_with("> r")).collect();
    let step = level.rules().steps(&level.givens()).next().unwrap();
    assert_eq!(hints, [format!("> r{row}c{column} is not {digit}"), format!("> {step}")]);
}

#[test]
fn play_draws_and_obeys_each_levels_own_rules() {
    let play = |level, moves: &str| play(level, moves).assert_clean().to_owned();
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
