//! Runs against the first release. Its arguments are a number of rounds, and then jigsaws as
//! `GIVENS:LABELS`. For each round, it prints the nanoseconds that one proof takes.

use std::hint::black_box;
use std::time::Instant;

use const_sudoku::{Board, Rules, Solutions, parse};

fn main() {
    let mut arguments = std::env::args().skip(1);
    let rounds: usize = arguments.next().unwrap().parse().unwrap();
    let read = |argument: String| {
        let (givens, labels) = argument.split_once(':').unwrap();
        (Rules::jigsaw_from_text(labels), parse(givens).unwrap())
    };
    let jigsaws: Vec<(Rules, Board)> = arguments.map(read).collect();
    for _ in 0..rounds {
        let start = Instant::now();
        for (rules, givens) in black_box(&jigsaws) {
            assert!(matches!(rules.solve_within(givens, u64::MAX), Solutions::One(_)));
        }
        println!("{}", start.elapsed().as_nanos() / jigsaws.len() as u128);
    }
}
