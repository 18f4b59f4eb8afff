//! What a game pays for one hint, by the grade of that hint.

use std::collections::BTreeMap;

use const_sudoku::{Board, DigitSet, Grade, Rules, candidates};

use crate::boards::Rng;
use crate::{ROUNDS, median, time};

/// A board and its pencil marks.
type Position = (Board, [[DigitSet; 9]; 9]);

/// Each position of 300 puzzles is asked for its next step from scratch, with its pencil marks.
pub fn measure() {
    let (mut rng, rules) = (Rng(4), Rules::classic());
    let mut positions: BTreeMap<Grade, Vec<Position>> = BTreeMap::new();
    for _ in 0..300 {
        let solved = rng.solved();
        let mut board = rng.puzzle(&rules, &solved);
        let mut marks = candidates(&board);
        for step in rules.steps(&board) {
            positions.entry(step.grade()).or_default().push((board, marks));
            step.struck().for_each(|(cell, digit)| _ = marks[cell.row][cell.column].remove(digit));
            if let Some((cell, digit)) = step.placed() {
                board[cell.row][cell.column] = digit;
            }
        }
    }
    println!("\n| A hint of grade | µs |\n|---|--:|");
    for (grade, positions) in positions {
        let hint = |(board, marks): &_| rules.steps_with_marks(board, marks).next().is_some();
        let rounds = (0..ROUNDS).map(|_| time(&positions, hint));
        println!("| `{grade}` | {:.0} |", median(rounds.collect()) / 1000.0);
    }
}
