//! The type-level engine.

use const_sudoku::Board;

use super::{Case, each, rust};

/// A type `B0`, `B1` and so on for each board, with the item that `claim` makes of that name.
fn types(name: &'static str, preamble: &str, boards: &[Board], claim: fn(&str) -> String) -> Case {
    let item =
        |k, board: &_| format!("type B{k} = type_board!{board:?}; {}", claim(&format!("B{k}")));
    rust(name, preamble, boards.len(), each(boards, item))
}

pub fn cases(solved: &[Board]) -> Vec<Case> {
    let bound = "const fn publish<B: typelevel::Solved>() {}";
    vec![
        types("assert_type_solved!", "", &solved[..200], |b| format!("assert_type_solved!({b});")),
        types("the Solved bound", bound, &solved[..50], |b| {
            format!("const _: () = publish::<{b}>();")
        }),
        types("SudokuSolved", "use typelevel::*;", &solved[..50], |b| {
            format!("const _: SudokuSolved<{b}> = True {{}};")
        }),
    ]
}
