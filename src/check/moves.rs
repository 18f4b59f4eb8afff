//! The checks that a game runs between moves.

use super::contents::{Contents, Failing, Goal};
use super::definition::can_add_up;
use super::fault::Fault;
use crate::board::{BLANK, Board, Cell};
use crate::digit_set::DigitSet;
use crate::rules::Rules;

/// Makes the move on a copy, and looks for a failing region or cage that it has a part in.
pub(crate) const fn check_move<const N: usize>(
    rules: &Rules<N>,
    board: &Board<N>,
    cell: Cell,
    digit: u8,
) -> Result<(), Fault> {
    let Some(spot) = cell.spot::<N>() else {
        return Err(Fault::OffBoard { cell, size: N });
    };
    if digit as usize > N {
        return Err(Fault::TooLarge { cell, value: digit, size: N });
    }
    if digit == BLANK {
        return Ok(());
    }
    let mut after = *board;
    after[cell.row][cell.column] = digit;
    let mut failing = Failing::new(Goal::Valid);
    while let Some(contents) = failing.next(rules, &after) {
        if let Some(fault) = contents.fault_of_move(spot, digit) {
            return Err(fault);
        }
    }
    Ok(())
}

pub(crate) const fn conflicts<const N: usize>(
    rules: &Rules<N>,
    board: &Board<N>,
) -> [[bool; N]; N] {
    let mut marks = [[false; N]; N];
    let mut failing = Failing::new(Goal::Valid);
    while let Some(contents) = failing.next(rules, board) {
        counting!(for k in 0..contents.len {
            let Cell { row, column } = contents.cell(k);
            marks[row][column] |= contents.is_conflict(k);
        });
    }
    marks
}

pub(crate) const fn candidates<const N: usize>(
    rules: &Rules<N>,
    board: &Board<N>,
) -> [[DigitSet; N]; N] {
    let mut marks = [[DigitSet::up_to(N); N]; N];
    counting!(for index in 0..rules.region_count() {
        let (name, spots) = rules.region(index);
        let contents = Contents::new(board, name, spots, N);
        narrow(&mut marks, &contents, contents.missing);
    });
    let mut spot = 0;
    while let Some(cage) = &rules.cages.next(&mut spot) {
        let contents = Contents::of_cage(board, cage);
        // A digit that suits one blank of a cage suits them all.
        let Some(blank) = contents.find(BLANK, BLANK, 0) else { continue };
        let Cell { row, column } = contents.cell(blank);
        let (mut after, mut untried, mut allowed) = (*board, contents.missing, DigitSet::EMPTY);
        while let Some(digit) = untried.pop() {
            after[row][column] = digit;
            if can_add_up(&after, cage) {
                allowed = allowed.with(digit);
            }
        }
        narrow(&mut marks, &contents, allowed);
    }
    marks
}

/// Leaves the blanks of a region or cage only `allowed` digits, and its filled cells none.
const fn narrow<const N: usize>(
    marks: &mut [[DigitSet; N]; N],
    contents: &Contents<N>,
    allowed: DigitSet,
) {
    counting!(for k in 0..contents.len {
        let Cell { row, column } = contents.cell(k);
        let allowed = if contents.values[k] == BLANK { allowed } else { DigitSet::EMPTY };
        marks[row][column] = marks[row][column].within(allowed);
    });
}
