//! All the steps of a level, as text for the command.

use std::string::{String, ToString};
use std::vec::Vec;

use crate::board::Board;
use crate::logic::grade::Grade;
use crate::message::grid::{Grid, Mark};
use crate::rules::Rules;
use crate::text::{Text, room};

/// The steps of a level, between drawings of the board before and after.
#[derive(Debug)]
#[expect(missing_docs, reason = "the line above names the fields")]
pub struct Walkthrough {
    pub before: String,
    pub steps: Vec<(Grade, String)>,
    pub after: String,
}

impl Walkthrough {
    pub(super) fn new<const N: usize>(rules: &Rules<N>, givens: &Board<N>) -> Self {
        let (mut board, mut steps) = (*givens, Vec::new());
        for step in rules.steps(givens) {
            if let Some((cell, digit)) = step.placed() {
                board[cell.row][cell.column] = digit;
            }
            steps.push((step.grade(), step.to_string()));
        }
        let [before, after] = [givens, &board].map(|board| drawing(rules, board));
        Self { before, steps, after }
    }
}

/// A board as an error draws it, with numbers and cages.
fn drawing<const N: usize>(rules: &Rules<N>, board: &Board<N>) -> String {
    let mut room = room::<N>();
    let text = &mut Text::new(room.as_flattened_mut());
    Grid::new(rules, board, Some(&[[Mark::None; N]; N])).draw(text);
    text.as_str().into()
}
