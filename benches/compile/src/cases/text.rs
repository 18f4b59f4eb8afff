//! Reading one board from text.

use const_sudoku::{Board, as_grid, as_line};

use super::{Case, each, rust};

fn board_macro(name: &'static str, boards: &[Board], print: fn(&Board) -> String) -> Case {
    let item = |k, board: &_| format!("const B{k}: Board = board!({:?});", print(board));
    rust(name, "", boards.len(), each(boards, item))
}

/// Each row on a line, with this between its cells.
pub fn rows(board: &Board, between: &str) -> String {
    board.map(|row| row.map(|cell| cell.to_string()).join(between)).join("\n")
}

pub fn cases(boards: &[Board]) -> Vec<Case> {
    vec![
        board_macro("board!, one line", boards, |board| as_line(board).to_string()),
        board_macro("board!, plain grid", boards, |board| rows(board, "")),
        board_macro("board!, titled grid", boards, |board| {
            format!("Grid 01\n{}", rows(board, " "))
        }),
        board_macro("board!, framed grid", boards, |board| as_grid(board).to_string()),
        board_macro("board!, JSON array", boards, |board| format!("{board:?}")),
    ]
}
