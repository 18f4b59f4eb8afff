//! Solo's jigsaws and killers and the corpus's 25x25 puzzles, which the `sudoku` crate cannot solve.

use std::fs;

use const_sudoku::{LevelEntries, LevelEntry};

use crate::{ROUNDS, median, time};

fn measure<const N: usize>(case: &str, lines: &[&str]) {
    let read = |line| LevelEntries::<N>::new(line).next().unwrap().unwrap();
    let levels: Vec<LevelEntry<N>> = lines.iter().copied().map(read).collect();
    let rounds = (0..ROUNDS).map(|_| time(&levels, |level| level.prove(u64::MAX).is_ok()));
    println!("| uniqueness, {case} | {:.0} |", median(rounds.collect()) / 1000.0);
}

pub fn measure_all(corpus: &str) {
    let read = |file| fs::read_to_string(format!("{corpus}/{file}")).expect("the corpus");
    let (solo, large) = (read("solo-ids.tsv"), read("large.txt"));
    let ids = |parameters| -> Vec<&str> {
        let ids = solo.lines().filter_map(|line| line.split('\t').next());
        ids.filter(|id| id.starts_with(parameters)).collect()
    };
    println!("\n| Case | Ours, µs |\n|---|--:|");
    measure::<9>("Solo's jigsaws", &ids("9j:"));
    measure::<9>("Solo's killers", &ids("3x3k:"));
    for (number, line) in (1..).zip(large.lines().filter(|line| !line.starts_with('#'))) {
        measure::<25>(&format!("published 25x25 number {number}"), &[line]);
    }
}
