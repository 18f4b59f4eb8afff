//! A game of Sudoku that is half played. Your editor is the board, and the compiler the referee.
//!
//! Add a move at the mark below and save, or run `cargo run --example play_in_types`. A legal move
//! compiles, and an illegal one is an error that says why. Like any referee, the compiler lets you
//! make a legal move that leads nowhere.

use const_sudoku::typelevel::game::*;
use const_sudoku::{as_grid, candidates, type_board};

type Puzzle = type_board![
    [2, _, _, 5, 6, _, 3, 1, 4],
    [_, 6, 5, 7, _, 3, 8, _, 2],
    [9, 4, _, 8, _, 1, 6, 5, _],
    [3, _, 4, _, 8, _, 9, 2, 6],
    [7, 9, 2, _, 5, _, 1, 4, 8],
    [6, 1, 8, _, 9, _, 7, _, 5],
    [_, 3, 6, 9, _, 5, _, 8, 1],
    [8, _, 1, 6, _, 4, 5, 7, _],
    [5, 7, 9, _, 1, 8, _, _, 3],
];

fn main() {
    let game = play::<Puzzle>()
        .place::<R1, C2, U8>()
        .place::<R1, C3, U7>()
        .place::<R1, C6, U9>()
        .place::<R2, C1, U1>()
        .place::<R2, C5, U4>()
        .place::<R2, C8, U9>()
        .place::<R3, C3, U3>()
        .place::<R3, C5, U2>()
        .place::<R3, C9, U7>()
        .place::<R4, C2, U5>()
        .place::<R4, C4, U1>()
        // Your move: row 4 has one blank left. Try `.place::<R4, C6, U5>()` first.
        // Once the board is full, `game.finish()` compiles.
        ;

    let board = game.board();
    println!("{}\n", as_grid(&board));
    for (row, cells) in (1..).zip(candidates(&board)) {
        for (column, digits) in (1..).zip(cells).filter(|(_, digits)| !digits.is_empty()) {
            println!("R{row}, C{column} can take {digits:?}");
        }
    }
}
