//! The type-level engine.

use const_sudoku::Board;

use super::{Case, each, rust};
use crate::boards::{Rng, from_digits};

/// A type `B0`, `B1` and so on for each board, with the item that `claim` makes of that name.
fn types(name: &'static str, preamble: &str, boards: &[Board], claim: fn(&str) -> String) -> Case {
    let item =
        |k, board: &_| format!("type B{k} = type_board!{board:?}; {}", claim(&format!("B{k}")));
    rust(name, preamble, boards.len(), each(boards, item))
}

/// A constant that blanks 55 cells of a solved board, and plays them back.
fn game(k: usize, key: &Board) -> String {
    let (mut puzzle, mut moves) = (*key, String::new());
    for spot in &Rng(k as u64).order(81)[..55] {
        let (row, column) = (spot / 9, spot % 9);
        let digit = std::mem::take(&mut puzzle[row][column]);
        moves += &format!(".place::<R{}, C{}, U{digit}>()", row + 1, column + 1);
    }
    format!("const _: Solved = play::<type_board!{puzzle:?}>(){moves}.finish();")
}

pub fn cases(solved: &[Board], diabolical: Option<&str>) -> Vec<Case> {
    let bound = "const fn publish<B: typelevel::Solved>() {}";
    let mut cases = vec![
        types("assert_type_solved!", "", &solved[..200], |b| format!("assert_type_solved!({b});")),
        types("the Solved bound", bound, &solved[..50], |b| {
            format!("const _: () = publish::<{b}>();")
        }),
        types("SudokuSolved", "use typelevel::*;", &solved[..50], |b| {
            format!("const _: SudokuSolved<{b}> = True {{}};")
        }),
        rust("a game of 55 moves", "use typelevel::game::*;", 1, each(&solved[..1], game)),
    ];
    cases.extend(diabolical.map(|list| {
        let lines = list.lines().take(5);
        let puzzles: Vec<Board> =
            lines.map(|line| from_digits(line.split(' ').nth(1).unwrap())).collect();
        types("Solution, diabolical", "", &puzzles, |b| {
            format!("assert_type_solved!(typelevel::Solution<{b}>);")
        })
    }));
    cases
}
