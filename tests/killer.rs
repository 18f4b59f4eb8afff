//! The solver under cages. `checks.rs` and `reports.rs` have the checks and their wording.

mod common;

use common::boards::{Rng, with_cages};
use common::reference::Reference;
use const_sudoku::{Board, Rules, Solutions};

/// Compares with plain backtracking on random cages, some with a changed sum. A wrong deduction
/// loses solutions, which the verifier cannot notice, but this count does.
fn compare<const N: usize>(base: Rules<N>, reference: &Reference<N>, rounds: usize, blank: usize) {
    let (mut rng, mut seen) = (Rng(N as u64), [0; 3]);
    let Solutions::Many(mut solved, _) = base.solve(&[[0; N]; N]) else { panic!("{base:?}") };
    for _ in 0..rounds {
        if let Solutions::Many(_, another) = base.solve(&rng.thinned(&solved, 80)) {
            solved = another;
        }
        let (largest, uncaged) = (2 + rng.below(N - 1), rng.pick(&[0, 0, 10, 40]));
        let mut cages = rng.cages(&solved, largest, uncaged);
        if cages.len() > 1 && rng.below(3) == 0 {
            // The sums still make the board's total, so it takes more than that to refute them.
            let mut changed = cages.clone();
            (changed[0].0, changed[1].0) = (cages[0].0 + 1, cages[1].0 - 1);
            if changed[..2].iter().all(|(sum, cells)| base.try_with_cage(*sum, cells).is_ok()) {
                cages = changed;
            }
        }
        let givens: Board<N> = rng.thinned(&solved, blank);
        let (rules, reference) = (with_cages(base, &cages), reference.clone().with_cages(&cages));
        let count = reference.count_answer(rules.solve(&givens), &givens);
        assert_eq!(count, reference.count_solutions(&givens), "{rules:?} {givens:?}");
        seen[count] += 1;
    }
    assert!(!seen.contains(&0), "some outcome never came up: {seen:?}");
}

#[test]
fn small_killers_get_the_answer_of_plain_backtracking() {
    compare::<4>(Rules::classic(), &Reference::classic(), 600, 100);
    compare::<4>(Rules::latin(), &Reference::latin(), 300, 95);
    compare::<4>(
        Rules::classic().with_diagonals(),
        &Reference::classic().with_diagonals(),
        200,
        100,
    );
    let map = [*b"AAAAB", *b"CCCAB", *b"CCDDB", *b"EEEDB", *b"EEDDB"];
    compare::<5>(Rules::jigsaw(&map), &Reference::jigsaw(&map), 100, 90);
    compare::<6>(Rules::classic(), &Reference::classic(), 100, 85);
}

#[test]
fn the_search_for_classic_9x9_does_not_skip_a_cage() {
    compare::<9>(Rules::classic(), &Reference::classic(), 60, 55);
}
