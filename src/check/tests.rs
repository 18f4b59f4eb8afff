//! Holds each fast path to its definition, under every kind of rule, on good boards and bad.

extern crate std;

use std::vec::Vec;

use super::report::next_changed;
use super::{definition, fast_9x9, fast_any};
use crate::board::{BLANK, Board};
use crate::rules::Rules;
use crate::solve::solutions::Solutions;

/// Rules of every kind, each with a board that is solved under them.
fn every_kind<const N: usize>() -> Vec<(Rules<N>, Board<N>)> {
    let solve = |rules: Rules<N>| match rules.solve(&[[BLANK; N]; N]) {
        Solutions::One(solved) | Solutions::Many(solved, _) => (rules, solved),
        other => panic!("{other:?} under {rules:?}"),
    };
    let (classic, solved) = solve(Rules::classic());
    // A cell that has the first cell's digit can trade regions with it.
    let twin = (1, solved[1].iter().position(|&digit| digit == solved[0][0]).unwrap());
    let mut map = [[0; N]; N];
    for (label, (_, cells)) in (0..).zip(classic.regions().skip(2 * N)) {
        cells.iter().for_each(|cell| map[cell.row][cell.column] = label);
    }
    (map[0][0], map[twin.0][twin.1]) = (map[twin.0][twin.1], map[0][0]);
    let own: Vec<_> = (1..N).map(|column| (0, column)).chain([twin]).collect();
    let other = (1..N).find(|&column| solved[N - 1][column] != solved[0][0]).unwrap();
    let sum = usize::from(solved[0][0] + solved[N - 1][other]);

    let kinds = [
        Ok(classic),
        Rules::try_latin(),
        Rules::try_boxes(N / N.isqrt(), N.isqrt()),
        Rules::try_jigsaw(&map),
        Ok(classic.with_diagonals()),
        classic.try_with_windows(),
        classic.try_with_region("own", &own),
        classic.try_with_cage(sum, &[(0, 0), (N - 1, other)]),
    ];
    kinds.into_iter().flatten().map(solve).collect()
}

/// A solved board, and those near it: with a cell changed or swapped, with two lines swapped,
/// with its digits renamed, and with only two cells filled.
fn near<const N: usize>(solved: Board<N>) -> Vec<Board<N>> {
    let mut boards = std::vec![solved];
    let mut add = |mut board: Board<N>, change: &dyn Fn(&mut [u8])| {
        change(board.as_flattened_mut());
        boards.push(board);
    };
    for a in 0..N * N {
        for value in [BLANK, 1, N as u8, N as u8 + 1, 33, u8::MAX] {
            add(solved, &|cells| cells[a] = value);
            add([[BLANK; N]; N], &|cells| cells[a] = value);
        }
        for b in 0..a {
            let digit = ((a + b) % N + 1) as u8;
            add(solved, &|cells| cells.swap(a, b));
            add([[BLANK; N]; N], &|cells| (cells[a], cells[b]) = (digit, digit));
        }
    }
    for (a, b) in (0..N).flat_map(|a| (0..a).map(move |b| (a, b))) {
        add(solved, &|cells| (0..N).for_each(|k| cells.swap(a * N + k, b * N + k)));
        add(solved, &|cells| (0..N).for_each(|k| cells.swap(k * N + a, k * N + b)));
    }
    add(solved, &|cells| cells.iter_mut().for_each(|digit| *digit = *digit % N as u8 + 1));
    boards
}

fn assert_fast_paths_agree<const N: usize>() {
    let kinds = every_kind::<N>();
    for (rules, solved) in &kinds {
        // How many boards are invalid, valid but not solved, and solved.
        let mut seen = [0; 3];
        for board in &[near(*solved), kinds.iter().map(|(_, other)| *other).collect()].concat() {
            let defined = (definition::is_solved(rules, board), definition::is_valid(rules, board));
            seen[usize::from(defined.0) + usize::from(defined.1)] += 1;

            let chosen = (super::is_solved(rules, board), super::is_valid(rules, board));
            assert_eq!(chosen, defined, "{rules:?} {board:?}");
            assert_eq!(super::keeps(solved, board), next_changed(solved, board, 0).is_none());
            if rules.is_classic_9x9() {
                let words = fast_9x9::DIGITS_ONLY;
                let small = (fast_9x9::is_solved(board, words), fast_9x9::is_valid(board, words));
                let any = (fast_any::is_solved(rules, board), fast_any::is_valid(rules, board));
                assert_eq!([small, any], [defined; 2], "{board:?}");
            }
        }
        assert!(definition::is_solved(rules, solved) && !seen.contains(&0), "{rules:?} {seen:?}");
    }
}

#[test]
fn the_fast_paths_give_the_definitions_verdicts() {
    assert_fast_paths_agree::<4>();
    assert_fast_paths_agree::<6>();
    assert_fast_paths_agree::<9>();
}

#[test]
fn the_fast_path_for_9x9_accepts_no_other_size() {
    assert!(!fast_9x9::is_valid(&[[BLANK; 4]; 4], fast_9x9::EVERY_BYTE));
    assert!(!fast_9x9::is_valid(&[[BLANK; 2]; 2], fast_9x9::EVERY_BYTE));
}
