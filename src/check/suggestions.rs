//! Looks for a small change that would make a rejected board pass.

use super::contents::Goal;
use super::failing::Failing;
use super::report::{Reason, Report};
use crate::board::{BLANK, Cell};
use crate::rules::Blocks;
use crate::rules::region::{Region, Shape};

impl<const N: usize> Report<N> {
    /// The cell and the digit, if changing one cell would solve the board.
    pub(crate) const fn one_cell_fix(&self) -> Option<(Cell, u8)> {
        // Such a cell spoils its row, and the row then says which digit belongs there.
        let Some(mut contents) = Failing::new(self.goal()).next(&self.rules, &self.board) else {
            return None;
        };
        let Region::Row(row) = contents.region else { return None };
        let (Some(digit), None) = (contents.missing.pop(), contents.missing.pop()) else {
            return None;
        };
        let givens = match self.reason {
            Reason::WrongKey(givens) => givens,
            _ => [[BLANK; N]; N],
        };
        let mut column = 0;
        while column < N {
            let mut changed = self.board;
            changed[row][column] = digit;
            if self.rules.solves(&changed, &givens) {
                return Some((Cell { row, column }, digit));
            }
            column += 1;
        }
        None
    }

    /// The shape of the boxes on their side, if no region would fail with those.
    pub(crate) const fn turned_boxes(&self) -> Option<Shape> {
        let Blocks::Boxes(Shape { height, width }) = self.rules.blocks else { return None };
        let turned = Shape { height: width, width: height };
        let mut rules = self.rules;
        rules.blocks = Blocks::Boxes(turned);
        let passes = match self.goal() {
            Goal::Solved => !self.rules.is_solved(&self.board) && rules.is_solved(&self.board),
            Goal::Valid => !self.rules.is_valid(&self.board) && rules.is_valid(&self.board),
        };
        if passes { Some(turned) } else { None }
    }
}
