//! Reading one board from text.

use const_sudoku::{Board, as_grid, as_line};

use super::{Case, each, rust};

fn board_macro(name: &'static str, boards: &[Board], print: fn(&Board) -> String) -> Case {
    let item = |k, board: &_| format!("const B{k}: Board = board!({:?});", print(board));
    rust(name, "", boards.len(), each(boards, item))
}

pub fn cases(boards: &[Board]) -> Vec<Case> {
    vec![
        board_macro("board!, one line", boards, |board| as_line(board).to_string()),
        board_macro("board!, framed grid", &boards[..50], |board| as_grid(board).to_string()),
    ]
}
