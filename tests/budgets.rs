//! A board that the release decided within a budget is decided within that budget, the same way.
//!
//! Each line of `released_budgets.txt` is a size, and then a word for each seed from 0 on: how many
//! solutions the release found (2 for many), `@`, and the smallest budget that it needed. A `-` is a
//! board that it left undecided on the default budget.

#[macro_use]
mod common;

use common::generated::generated;
use const_sudoku::Solutions;

fn replay<const N: usize>(seeds: usize) {
    let mut lines = include_str!("released_budgets.txt").lines();
    let line = lines.find_map(|line| line.strip_prefix(&format!("{N}: "))).unwrap();
    for (seed, word) in (0..).zip(line.split(' ')).take(seeds).filter(|(_, word)| *word != "-") {
        let (count, budget) = word.split_once('@').unwrap();
        let (rules, board) = generated::<N>(seed);
        let found = match rules.solve_within(&board, budget.parse().unwrap()) {
            Solutions::None => "0",
            Solutions::One(_) => "1",
            Solutions::Many(..) => "2",
            Solutions::Undecided => "undecided",
        };
        assert_eq!(found, count, "size {N}, seed {seed}");
    }
}

macro_rules! at_every_size {
    ($test:ident) => { at_sizes!($test: 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25) };
}

#[test]
fn the_first_boards_of_every_size_keep_their_budgets() {
    fn test<const N: usize>() {
        replay::<N>(if N <= 12 { 70 } else { 14 });
    }
    at_every_size!(test);
}

#[test]
#[ignore = "slow: solves thousands of boards"]
fn all_the_boards_keep_their_budgets() {
    fn test<const N: usize>() {
        replay::<N>(usize::MAX);
    }
    at_every_size!(test);
}
