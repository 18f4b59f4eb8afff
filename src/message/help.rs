//! The `help:` lines of a report: a small change that would make the board pass, or what to do.

use crate::board::{BLANK, Cell, Value};
use crate::check::contents::{Failing, Goal};
use crate::check::report::{Reason, Report};
use crate::check::{is_solved, is_valid, solves};
use crate::rules::region::{Region, Shape};
use crate::rules::{Blocks, Rules};
use crate::text::Text;

pub(crate) const HELP: &str = "\n\n help: ";

pub(super) const fn help<const N: usize>(text: &mut Text<'_>, report: &Report<N>) {
    if let Some((cell, digit)) = one_cell_fix(report) {
        let old = Value(report.board[cell.row][cell.column], "blank");
        append!(text, HELP, "changing ", cell, " from ", old, " to ", digit);
        append!(text, " would solve the board");
    }
    if let Some(shape) = turned_boxes(report) {
        append!(text, HELP, "the board passes with ", shape, "; for those, use ");
        append!(text, "`Rules::boxes(", shape.height, ", ", shape.width, ")`");
    }
    let advice = match report.reason {
        Reason::WrongTotal(_) => "at least one sum is wrong; compare them with their source",
        Reason::NoSolution | Reason::DeadEnd(..) => match report.rules.cages.count {
            0 => "at least one given is wrong; compare them with their source",
            _ => "at least one cage or given is wrong; compare them with their source",
        },
        Reason::Several(_) => {
            "this is one solution, marked where another differs; add a given at a mark"
        }
        Reason::Undecided => {
            "add givens, or call `solve_within` with a larger budget in a test or in build.rs"
        }
        _ => return,
    };
    append!(text, HELP, advice);
}

/// The cell and the digit, if changing one cell would solve the board.
const fn one_cell_fix<const N: usize>(report: &Report<N>) -> Option<(Cell, u8)> {
    // Such a cell spoils its row, and the row then says which digit belongs there.
    let Some(mut contents) = Failing::new(report.goal()).next(&report.rules, &report.board) else {
        return None;
    };
    let (Region::Row(row), Some(digit), None) =
        (contents.region, contents.missing.pop(), contents.missing.pop())
    else {
        return None;
    };
    let givens = match report.reason {
        Reason::WrongKey(givens) => givens,
        _ => [[BLANK; N]; N],
    };
    counting!(for column in 0..N {
        let mut changed = report.board;
        changed[row][column] = digit;
        if solves(&report.rules, &changed, &givens) {
            return Some((Cell { row, column }, digit));
        }
    });
    None
}

/// The shape of the boxes on their side, if no region would fail with those.
const fn turned_boxes<const N: usize>(report: &Report<N>) -> Option<Shape> {
    let Blocks::Boxes(Shape { height, width }) = report.rules.blocks else { return None };
    let shape = Shape { height: width, width: height };
    let mut turned = report.rules;
    turned.blocks = Blocks::Boxes(shape);
    if !passes(&report.rules, report) && passes(&turned, report) { Some(shape) } else { None }
}

const fn passes<const N: usize>(rules: &Rules<N>, report: &Report<N>) -> bool {
    match report.goal() {
        Goal::Solved => is_solved(rules, &report.board),
        Goal::Valid => is_valid(rules, &report.board),
    }
}
