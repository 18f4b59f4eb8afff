//! Measures run-time speed beside the `sudoku` crate, and prints the tables of `docs/performance.md`.

#[allow(dead_code)]
#[path = "../../../tests/common/boards.rs"]
mod boards;
mod hints;
mod variants;

use std::hint::black_box;
use std::time::Instant;

use const_sudoku::{Board, Solutions, entries, is_solved, solve};
use sudoku::Sudoku;

const ROUNDS: usize = 31;

/// The nanoseconds that one item takes. Every answer must be `true`.
fn time<T>(items: &[T], passes: impl Fn(&T) -> bool) -> f64 {
    let start = Instant::now();
    let passed = items.iter().filter(|item| passes(black_box(item))).count();
    let elapsed = start.elapsed();
    assert_eq!(passed, items.len());
    elapsed.as_secs_f64() * 1e9 / items.len() as f64
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn compare(
    name: &str,
    boards: &[Board],
    ours: impl Fn(&Board) -> bool,
    theirs: impl Fn(&Sudoku) -> bool,
) {
    let convert = |board: &Board| Sudoku::from_bytes_slice(board.as_flattened()).unwrap();
    let sudokus: Vec<Sudoku> = boards.iter().map(convert).collect();
    let rounds = (0..ROUNDS).map(|_| (time(boards, &ours), time(&sudokus, &theirs)));
    let (ours, theirs): (Vec<f64>, Vec<f64>) = rounds.unzip();
    let (ours, theirs) = (median(ours), median(theirs));
    println!("| {name} | {ours:.0} | {theirs:.0} | {:.2} |", theirs / ours);
}

fn main() {
    println!("| Case | Ours, ns | `sudoku`, ns | Times as fast |\n|---|--:|--:|--:|");
    let mut rng = boards::Rng(1);
    let solved: Vec<Board> = (0..10_000).map(|_| rng.solved()).collect();
    compare("`is_solved`", &solved, is_solved, Sudoku::is_solved);

    match std::env::var("SUDOKU_CORPUS") {
        Ok(corpus) => uniqueness(&corpus),
        Err(_) => println!("\nThe uniqueness proofs are left out: SUDOKU_CORPUS is not set"),
    }
    hints::measure();
}

fn uniqueness(corpus: &str) {
    for list in ["17-clue", "top95", "hardest"] {
        let text = std::fs::read_to_string(format!("{corpus}/{list}.txt")).expect("the corpus");
        let puzzles: Vec<Board> = entries(&text).map(|entry| entry.unwrap().board()).collect();
        let is_unique = |board: &Board| matches!(solve(board), Solutions::One(_));
        compare(&format!("uniqueness, {list}"), &puzzles, is_unique, |s| s.is_uniquely_solvable());
    }
    variants::measure_all(corpus);
}
