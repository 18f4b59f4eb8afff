//! Plays seeded games in types, and holds each move to the const engine's `check_move`.

use std::collections::HashSet;
use std::{fmt, fs};

use const_sudoku::{Board, Fault, candidates, check_move};

use super::claims::{Claim, PRELUDE, assert_claims};
use crate::common::boards::Rng;
use crate::compiler::scratch::{Build, Scratch};

with_each_solver! {
    a_game_stops_at_its_first_illegal_move,
    a_place_alias_stops_at_its_first_illegal_move,
    generic_code_stops_at_its_first_illegal_move,
    generic_code_finishes_only_a_solved_board,
    every_cell_can_be_filled_and_the_game_finished,
    candidates_are_those_of_the_const_engine,
    the_example_invites_a_move_and_judges_it,
}

#[derive(Clone, Copy)]
struct Move {
    row: usize,
    column: usize,
    digit: u8,
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "R{}, C{}, U{}", self.row + 1, self.column + 1, self.digit)
    }
}

/// The board after some moves, or the headline that the first illegal one is owed.
fn replay(mut board: Board, moves: &[Move]) -> Result<Board, String> {
    for &Move { row, column, digit } in moves {
        match (board[row][column], check_move(&board, row, column, digit)) {
            (0, Ok(())) => board[row][column] = digit,
            (0, Err(Fault::Clash { region, .. })) => {
                return Err(format!("illegal move: {region} already has digit {digit}"));
            }
            (0, Err(fault)) => panic!("{fault}"),
            (old, _) => {
                return Err(format!(
                    "illegal move: r{}c{} already has digit {old}",
                    row + 1,
                    column + 1
                ));
            }
        }
    }
    Ok(board)
}

/// Games of three moves: for each region and for a filled cell, one that fails there, and some
/// that are legal throughout.
fn games() -> Vec<(Board, [Move; 3])> {
    let (mut rng, mut games, mut places) = (Rng(15), Vec::new(), HashSet::new());
    while places.len() < 27 + 9 + 12 {
        let solved = rng.solved();
        let board = rng.thinned(&solved, 75);
        let moves = [(); 3].map(|()| Move {
            row: rng.below(9),
            column: rng.below(9),
            digit: rng.below(9) as u8 + 1,
        });
        let place = match replay(board, &moves) {
            Ok(_) => format!("legal {}", rng.below(12)),
            // "row 4" and its kin, or "r4" for a filled cell.
            Err(why) if why.contains(": r") && !why.contains(": row") => why[..16].to_owned(),
            Err(why) => why.split_once(" already").unwrap().0.to_owned(),
        };
        if places.insert(place) {
            games.push((board, moves));
        }
    }
    games
}

fn as_calls(board: &Board, moves: &[Move]) -> String {
    let calls: String = moves.iter().map(|next| format!(".place::<{next}>()")).collect();
    format!("play::<type_board!{board:?}>(){calls}")
}

fn as_type(board: &Board, moves: &[Move]) -> String {
    let start = format!("type_board!{board:?}");
    moves.iter().fold(start, |before, next| format!("Place<{before}, {next}>"))
}

fn a_game_stops_at_its_first_illegal_move(scratch: &Scratch) {
    let claims = games().into_iter().map(|(board, moves)| {
        let (game, outcome) = (as_calls(&board, &moves), replay(board, &moves));
        let code = match outcome {
            Ok(after) => format!("const _: Game<type_board!{after:?}> = {game};"),
            Err(_) => format!("const _: const_sudoku::Solved = {game}.finish();"),
        };
        Claim { code, error: outcome.err() }
    });
    assert_claims(scratch, &claims.collect::<Vec<_>>());
}

fn a_place_alias_stops_at_its_first_illegal_move(scratch: &Scratch) {
    let mut claims = Vec::new();
    for (board, moves) in games() {
        let (alias, outcome) = (as_type(&board, &moves), replay(board, &moves));
        let code = match outcome {
            Ok(after) => format!("assert_type_eq_all!({alias}, type_board!{after:?});"),
            Err(_) => format!("assert_type_eq_all!(SudokuValid<{alias}>, False);"),
        };
        claims.push(Claim { code, error: None });
        claims.push(Claim { code: format!("assert_type_valid!({alias});"), error: outcome.err() });
    }
    // A fault that is on the board already is not the move's, in its own row or elsewhere.
    let mut clashing = [[0; 9]; 9];
    clashing[8][7..].fill(4);
    claims.extend(["R9", "R1"].map(|row| Claim {
        code: format!("assert_type_valid!(Place<type_board!{clashing:?}, {row}, C1, U1>);"),
        error: Some("not valid: row 9 repeats digit 4".to_owned()),
    }));
    assert_claims(scratch, &claims);
}

fn generic_code_stops_at_its_first_illegal_move(scratch: &Scratch) {
    let claims = games().into_iter().map(|(board, moves)| {
        let ([a, b, c], outcome) = (moves, replay(board, &moves));
        let function = format!(
            "const fn go<B>(game: Game<B>) -> Game<Place<Place<Place<B, {a}>, {b}>, {c}>> \
            where B: CanPlace<{a}>, Place<B, {a}>: CanPlace<{b}>, \
            Place<Place<B, {a}>, {b}>: CanPlace<{c}> \
            {{ game.place::<{a}>().place::<{b}>().place::<{c}>() }}"
        );
        let after =
            outcome.as_ref().map_or("_".to_owned(), |after| format!("type_board!{after:?}"));
        let call = format!("let _: Game<{after}> = go({});", as_calls(&board, &[]));
        Claim { code: format!("const _: () = {{ {function} {call} }};"), error: outcome.err() }
    });
    assert_claims(scratch, &claims.collect::<Vec<_>>());
}

fn generic_code_finishes_only_a_solved_board(scratch: &Scratch) {
    let key: Board = Rng(18).solved();
    let mut gap = key;
    gap[4][4] = 0;
    let claims = [
        (key, None),
        (gap, Some(format!("cannot finish: row 5 has no {} yet", key[4][4]))),
        ([[1, 2, 3, 4, 5, 6, 7, 8, 9]; 9], Some("column 1 is missing digit 2".to_owned())),
    ];
    let function = "fn win<B: CanFinish>(game: Game<B>) -> const_sudoku::Solved { game.finish() }";
    let claims = claims.map(|(board, error)| Claim {
        code: format!("const _: () = {{ {function} _ = win::<type_board!{board:?}>; }};"),
        error,
    });
    assert_claims(scratch, &claims);
}

fn every_cell_can_be_filled_and_the_game_finished(scratch: &Scratch) {
    let mut rng = Rng(16);
    let key: Board = rng.solved();
    let moves: Vec<Move> = (rng.order(81).into_iter())
        .map(|k| Move { row: k / 9, column: k % 9, digit: key[k / 9][k % 9] })
        .collect();
    // No proper puzzle has fewer than 17 givens, so none takes more moves than this.
    let (givens, rest) = moves.split_at(17);
    let puzzle = replay([[0; 9]; 9], givens).unwrap();
    let source = format!(
        "{PRELUDE}const KEY: const_sudoku::Solved = {}.finish();
        fn main() {{ print!(\"{{:?}}\", [*KEY.board(), <{}>::CELLS, {}.board()]); }}",
        as_calls(&[[0; 9]; 9], &moves),
        as_type(&puzzle, rest),
        as_calls(&[[0; 9]; 9], givens),
    );
    assert_eq!(scratch.run(&source).assert_clean(), format!("{:?}", [key, key, puzzle]));
}

fn candidates_are_those_of_the_const_engine(scratch: &Scratch) {
    let mut rng = Rng(17);
    let (mut body, mut lengths) = (String::new(), HashSet::new());
    for (row, column) in (0..81).map(|k| (k / 9, k % 9)) {
        let (solved, percent) = (rng.solved(), rng.pick(&[40, 60, 75, 85, 95]));
        let board: Board = rng.thinned(&solved, percent);
        let digits = candidates(&board)[row][column];
        let tuple: String = digits.iter().map(|digit| format!("U{digit},")).collect();
        lengths.insert(digits.len());
        body += &format!(
            "{{ type B = type_board!{board:?}; type Found = Candidates<B, R{}, C{}>;
            let _: Option<Found> = None::<({tuple})>;
            assert_eq!(<({tuple})>::SET, const_sudoku::candidates(&{board:?})[{row}][{column}]); }}\n",
            row + 1,
            column + 1,
        );
    }
    assert_eq!(lengths.len(), 10, "tuples of some length are not tried");
    scratch.run(&format!("{PRELUDE}fn main() {{\n{body}}}")).assert_clean();
}

fn the_example_invites_a_move_and_judges_it(scratch: &Scratch) {
    let example = fs::read_to_string("examples/play_in_types.rs").unwrap();
    let after = |next: &str| example.replace("// Your move", &format!("{next} // Your move"));
    let (hint, suggestion) = ("R4, C6 can take {7}", ".place::<R4, C6, U5>()");
    assert!(scratch.run(&example).assert_clean().contains(hint));
    assert!(!scratch.run(&after(".place::<R4, C6, U7>()")).assert_clean().contains(hint));
    assert!(example.contains(suggestion));
    let refusal = scratch.check(&after(suggestion));
    let headline = "error[E0277]: illegal move: row 4 already has digit 5";
    assert!(refusal.stderr.starts_with(headline), "{}", refusal.stderr);
    // The next solver follows it with more.
    if scratch.build != Build::NextSolver {
        refusal.assert_one_error(headline);
    }
}
