//! The type-level engine.

use const_sudoku::Board;

use super::{Case, each, rust};

fn type_item(k: usize, board: &Board) -> String {
    let rows = board.map(|row| format!("{row:?}"));
    format!("type B{k} = type_board![{}]; assert_type_solved!(B{k});", rows.join(", "))
}

pub fn cases(solved: &[Board]) -> Vec<Case> {
    vec![rust("assert_type_solved!", "", 200, each(&solved[..200], type_item))]
}
