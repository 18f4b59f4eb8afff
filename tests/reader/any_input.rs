//! Only the assertions and the panicking constructors may panic. These tests run with overflow
//! checks, so an overflow would.

use std::fmt::Display;

use const_sudoku::{
    Board, Cell, Fault, Puzzle, Region, Rules, Solutions, Solved, as_grid, as_line, check_move,
    check_solved, check_solves, check_valid, conflicts, is_solved, is_valid, solve_within,
};

use crate::common::any_text::holds_for;
use crate::common::boards::{Rng, from_fn, patterned};
use crate::common::forms::Writer;

fn any_index(rng: &mut Rng, size: usize) -> usize {
    let near = rng.below(size);
    rng.pick(&[near, near, near, near, size, 1 << 16, usize::MAX / 2 + 1, usize::MAX])
}

/// Every error has something to say. `reports.rs` shows that the longest messages are not cut off.
fn is_ok<T>(result: Result<T, impl Display>) -> bool {
    result.map_err(|error| assert!(!error.to_string().trim().is_empty())).is_ok()
}

fn any_rules<const N: usize>(rng: &mut Rng) -> Rules<N> {
    let (height, width) = (any_index(rng, N + 1), any_index(rng, N + 1));
    let mut map = patterned::<N>(1, N);
    map[rng.below(N)][rng.below(N)] = rng.below(N + 2) as u8;
    let attempts = [Rules::try_boxes(height, width), Rules::try_jigsaw(&map), Ok(Rules::latin())];
    let mut rules = attempts.into_iter().find(|&rules| is_ok(rules)).unwrap().unwrap();
    if rng.below(2) == 0 {
        rules = rules.with_diagonals();
    }
    for _ in 0..rng.pick(&[0, 1, 40]) {
        let mut cells: Vec<_> = (0..N).map(|row| (row, rng.below(2))).collect();
        cells[rng.below(N)] = (any_index(rng, N), any_index(rng, N));
        cells.truncate(rng.pick(&[0, N, N, N, N]));
        let more =
            rules.try_with_region(rng.pick(&["own", "一二三四五六七八九十", "", "\0"]), &cells);
        rules = if is_ok(more) { more.unwrap() } else { rules };
    }
    rules
}

fn any_board<const N: usize>(rng: &mut Rng) -> Board<N> {
    match rng.below(3) {
        0 => from_fn(|_, _| rng.next() as u8),
        1 => rng.thinned(&patterned(1, N), 97),
        _ => rng.damaged(&patterned(1, N)),
    }
}

#[test]
fn methods_take_any_rules_and_any_board() {
    fn test<const N: usize>() {
        let mut rng = Rng(N as u64);
        for _ in 0..1500 / (N * N) + 4 {
            let (rules, board) = (any_rules::<N>(&mut rng), any_board(&mut rng));
            let is_valid = is_ok(rules.check_valid(&board));
            assert_eq!(is_valid, rules.conflicts(&board) == [[false; N]; N]);
            assert_eq!(is_ok(rules.check_solved(&board)), rules.is_solved(&board));
            if let Err(report) = rules.check_solves(&board, &any_board(&mut rng)) {
                assert!(
                    !is_ok(Err::<(), _>(report))
                        && report.faults().all(|f| !is_ok(Err::<(), _>(f)))
                );
            }
            let (row, column) = (any_index(&mut rng, N), any_index(&mut rng, N));
            let is_allowed = is_ok(rules.check_move(&board, row, column, rng.below(N + 3) as u8));
            assert!(!is_allowed || row < N && column < N);
            assert!(
                rules.solve_within(&board, rng.below(500) as u64) == Solutions::None || is_valid
            );
            assert!(rules.as_grid(&board).to_string().ends_with("-+"));
            assert!(as_grid(&board).to_string().ends_with("-+"));
            assert!(as_line(&board).to_string().len() >= N * N);
        }
    }
    at_sizes!(test: 4 5 6 7 9 12 16 23 25);
}

#[test]
fn free_functions_and_proofs_take_any_board() {
    fn test<const N: usize>() {
        let mut rng = Rng(N as u64);
        for _ in 0..1500 / (N * N) + 2 {
            let solved = rng.solved::<N>();
            let board = if rng.below(2) == 0 { rng.damaged(&solved) } else { any_board(&mut rng) };
            assert_eq!(is_ok(check_solved(&board)), is_solved(&board));
            assert_eq!(is_ok(Solved::try_new(board)), is_solved(&board));
            assert_eq!(is_ok(check_solves(&board, &board)), is_solved(&board));
            assert_eq!(is_ok(check_valid(&board)), is_valid(&board));
            assert_eq!(conflicts(&board) == [[false; N]; N], is_valid(&board));
            assert!(!is_ok(check_move(&board, any_index(&mut rng, N), 0, u8::MAX)));
            let is_unique = matches!(solve_within(&board, 300), Solutions::One(_));
            assert_eq!(is_ok(Puzzle::<N>::try_prove_within(board, 300)), is_unique);
            assert!(N > 9 || is_ok(Puzzle::try_new(board)) || !is_unique);
        }
    }
    at_sizes!(test: 4 6 9 16 25);
}

#[test]
fn values_that_users_build_themselves_can_be_printed() {
    let cell = Cell { row: usize::MAX, column: usize::MAX };
    assert_eq!(cell.to_string(), format!("r{0}c{0}", usize::MAX as u128 + 1));
    assert!(Fault::OffBoard { cell, size: 0 }.to_string().contains("0x0"));
    let name: &'static str = "é".repeat(5000).leak();
    assert!(Region::Named(name).to_string().starts_with("éé"));
    assert!(Rules::<4>::latin().try_with_region(name, &[]).unwrap_err().to_string().ends_with('é'));
    assert_eq!(format!("{:>6}|", Region::Row(0)), " row 1|");
}

#[test]
fn the_reader_takes_any_change_to_good_text() {
    const PIECES: &[&str] = &[
        "\n", "\r", "\r\n", " ", "\t", ",", ";", "\"", "'", "[", "]", "(", ")", "#", "//", "|",
        "+", "-", "----", "*", ".", "0", "7", "12", "A", "x", "é", "│", "🙂", "\u{FEFF}", "\0",
        "null", "u8", "?", "NaN", "-1", ".0", "E+76", "\\n", "<a>", "&#10;", "{", "}", "- ",
        "3x3:",
    ];
    let mut rng = Rng(1);
    let mut seeds = vec![];
    for writer in [
        Writer::numbers(&rng.thinned(&patterned::<4>(2, 2), 50), "-"),
        Writer::numbers(&rng.thinned(&patterned::<9>(3, 3), 50), "0"),
        Writer::numbers(&rng.thinned(&patterned::<10>(2, 5), 50), ""),
    ] {
        seeds.extend(
            [writer.separated_forms(), writer.compact_forms(), writer.array_forms()].concat(),
        );
    }
    for _ in 0..1500 {
        let mut text: Vec<char> = seeds[rng.below(seeds.len())].chars().collect();
        for _ in 0..rng.pick(&[1, 1, 2, 3, 30]) {
            let start = rng.below(text.len() + 1);
            let end = (start + rng.pick(&[0, 0, 1, 1, 9, 500])).min(text.len());
            text.splice(start..end, rng.pick(PIECES).chars().take(rng.pick(&[0, 9, 9])));
        }
        holds_for(&text.into_iter().collect::<String>());
    }
}
