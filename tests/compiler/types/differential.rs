//! Compiles a few hundred seeded boards as types, and holds the outcome to the const engine.

use std::collections::HashSet;

use const_sudoku::{Board, Fault, Region, check_solved, check_valid, is_solved, is_valid};

use super::claims::{Claim, PRELUDE, assert_claims};
use crate::common::boards::Rng;
use crate::common::reference::Reference;
use crate::compiler::scratch::Scratch;

with_each_solver! {
    both_engines_give_the_same_verdicts,
    the_assertion_macros_name_the_same_first_region,
    the_bounds_name_the_same_first_region,
}

/// Solved boards, partly filled ones, and for each region some that are broken there.
fn boards() -> Vec<Board> {
    let mut rng = Rng(3);
    let reference = Reference::<9>::classic();
    let mut boards = Vec::new();
    for percent in [0, 0, 0, 2, 30, 60, 90].repeat(8) {
        let solved = rng.solved();
        boards.push(rng.thinned(&solved, percent));
    }
    for (region, cells) in &reference.0 {
        for percent in [0, 0, 80, 80] {
            boards.push(loop {
                let solved = rng.solved();
                let mut board: Board = rng.thinned(&solved, percent);
                let ((r, c), (from_r, from_c)) = (rng.pick(cells), rng.pick(cells));
                board[r][c] = board[from_r][from_c];
                // A full board breaks in a row too. A sparse one can break in this region alone.
                let broken = reference.invalid_regions(&board);
                if broken == [*region] || percent == 0 && broken.contains(region) {
                    break board;
                }
            });
        }
    }
    // Swaps keep the rows whole, so that a full board fails first in a column or a box.
    for first in 0..9 {
        for second in first + 1..9 {
            let mut boards_with = |swap: &dyn Fn(&mut Board)| {
                let mut board = rng.solved();
                swap(&mut board);
                boards.push(board);
            };
            boards_with(&|board| board[(first + second) % 9].swap(first, second));
            boards_with(&|board| board.swap(first, second));
            boards_with(&|board| board.iter_mut().for_each(|row| row.swap(first, second)));
        }
    }
    boards
}

/// The headline that the type-level engine owes a board that the const engine finds unsolved.
fn why_unsolved(board: &Board) -> Option<String> {
    let report = check_solved(board).err()?;
    let (region, digit) = report.faults().find_map(|fault| match fault {
        Fault::Missing { region, digit } => Some((region, digit)),
        _ => None,
    })?;
    assert!(report.to_string().starts_with(&format!("not solved: {region} ")));
    Some(format!("not solved: {region} is missing digit {digit}"))
}

/// The same for an invalid board.
fn why_invalid(board: &Board) -> Option<String> {
    let report = check_valid(board).err()?;
    let Fault::Clash { region: first, .. } = report.fault() else { panic!("{report}") };
    let repeats = report.faults().filter_map(|fault| match fault {
        Fault::Clash { region, digit, .. } if region == first => Some(digit),
        _ => None,
    });
    assert!(report.to_string().starts_with(&format!("not valid: {first} ")));
    Some(format!("not valid: {first} repeats digit {}", repeats.min().unwrap()))
}

#[test]
fn the_boards_fail_first_in_every_region() {
    let (reference, boards) = (Reference::<9>::classic(), boards());
    let firsts = |failing: fn(&Reference<9>, &Board) -> Vec<Region>| -> HashSet<Region> {
        boards.iter().filter_map(|board| failing(&reference, board).first().copied()).collect()
    };
    assert!(boards.len() > 250);
    assert_eq!(firsts(Reference::invalid_regions).len(), 27);
    // With whole rows and eight whole columns, the ninth is whole too. Boxes are alike.
    let unsolved = firsts(Reference::unsolved_regions);
    let rows_and_columns = (0..9).map(Region::Row).chain((0..8).map(Region::Column));
    assert!(rows_and_columns.chain([0, 1, 3].map(Region::Box)).all(|r| unsolved.contains(&r)));
}

fn both_engines_give_the_same_verdicts(scratch: &Scratch) {
    let bit = |holds| if holds { "True" } else { "False" };
    let (mut items, mut body) = (String::new(), String::new());
    for (k, board) in boards().iter().enumerate() {
        let (solved, valid) = (bit(is_solved(board)), bit(is_valid(board)));
        items += &format!(
            "type B{k} = type_board!{board:?};\n\
             const _: fn(SudokuSolved<B{k}>, SudokuValid<B{k}>) = |_: {solved}, _: {valid}| {{}};\n"
        );
        if k % 16 == 0 {
            items += &format!("assert_type_eq_all!(B{k}, lift!({board:?}));\n");
            body += &format!("assert_eq!(B{k}::CELLS, {board:?});\n");
        }
    }
    scratch.run(&format!("{PRELUDE}{items}fn main() {{\n{body}}}")).assert_clean();
}

fn the_assertion_macros_name_the_same_first_region(scratch: &Scratch) {
    assert_same_headlines(scratch, 1, |goal, board| {
        format!("assert_type_{goal}!(type_board!{board:?});")
    });
}

/// The bounds share the definition with the test above, so a sample will do.
fn the_bounds_name_the_same_first_region(scratch: &Scratch) {
    assert_same_headlines(scratch, 5, |goal, board| {
        format!("const _: () = {goal}::<type_board!{board:?}>();")
    });
}

/// A claim about every `step`th board must have an error exactly if the const engine has one.
fn assert_same_headlines(scratch: &Scratch, step: usize, claim: fn(&str, &Board) -> String) {
    let mut claims = Vec::new();
    for board in boards().into_iter().step_by(step) {
        claims.push(Claim { code: claim("solved", &board), error: why_unsolved(&board) });
        claims.push(Claim { code: claim("valid", &board), error: why_invalid(&board) });
    }
    assert_claims(scratch, &claims);
}
