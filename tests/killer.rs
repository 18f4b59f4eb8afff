//! The solver under cages. `checks.rs` and `reports.rs` have the checks and their wording.

use const_sudoku::{Board, Puzzle, Rules, Solutions, Solved, Variant, puzzles};

use crate::common::boards::{Rng, from_fn, with_cages};
use crate::common::reference::Reference;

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

/// Boards too hard or too large for plain backtracking. Their cages come from a solved board, so it
/// must be found; and two solutions must both outlive givens on which they agree.
fn plant<const N: usize>(rounds: usize, largest: usize, blank: usize) {
    let (mut rng, mut seen) = (Rng(N as u64), [0; 3]);
    for _ in 0..rounds {
        let (solved, uncaged) = (rng.solved::<N>(), rng.pick(&[0, 0, 10]));
        let cages = rng.cages(&solved, largest, uncaged);
        let (rules, givens) = (with_cages(Rules::classic(), &cages), rng.thinned(&solved, blank));
        let answer = rules.solve(&givens);
        let count = Reference::classic().with_cages(&cages).count_answer(answer, &givens);
        if let Solutions::Many(one, another) = answer {
            let shared =
                from_fn::<N>(|r, c| if one[r][c] == another[r][c] { one[r][c] } else { 0 });
            let hints = rng.thinned(&shared, 90);
            let givens = from_fn(|r, c| givens[r][c].max(hints[r][c]));
            assert!(matches!(rules.solve(&givens), Solutions::Many(..)), "{rules:?} {givens:?}");
        } else {
            assert_eq!(answer, Solutions::One(solved), "{rules:?} {givens:?}");
        }
        seen[count] += 1;
    }
    assert!(seen[1] > 0, "no puzzle was unique: {seen:?}");
}

#[test]
fn hard_and_large_killers_lose_no_solution() {
    plant::<6>(600, 5, 100);
    plant::<9>(40, 6, 100);
    plant::<9>(10, 9, 88);
    plant::<12>(10, 4, 90);
    plant::<16>(6, 8, 62);
    plant::<25>(4, 2, 75);
    plant::<25>(3, 25, 45);
}

#[test]
fn every_cell_may_be_a_cage() {
    let solved = Rng(1).solved::<25>();
    let cell = |spot: usize| (solved[spot / 25][spot % 25].into(), vec![(spot / 25, spot % 25)]);
    let mut cages: Vec<_> = (0..625).map(cell).collect();
    let solve = |cages: &[_]| with_cages(Rules::classic(), cages).solve(&[[0; 25]; 25]);
    assert_eq!(solve(&cages), Solutions::One(solved));
    cages[624].0 = cages[623].0;
    assert_eq!(solve(&cages), Solutions::None);
}

#[test]
fn below_the_edge_of_the_budget_nothing_is_claimed() {
    let mut rng = Rng(1);
    for _ in 0..20 {
        let solved = rng.solved::<6>();
        let rules = with_cages(Rules::classic(), &rng.cages(&solved, 4, 0));
        let mut answers = (0..).map(|budget| rules.solve_within(&[[0; 6]; 6], budget));
        let first = answers.find(|answer| *answer != Solutions::Undecided);
        assert_eq!(first, Some(rules.solve(&[[0; 6]; 6])));
    }
}

struct Killer;

impl Variant<4> for Killer {
    const RULES: Rules<4> = Rules::classic()
        .with_cage(3, &[(0, 0), (0, 1)])
        .with_cage(7, &[(0, 2), (0, 3)])
        .with_cage(4, &[(1, 1)])
        .with_cage(3, &[(1, 2), (1, 3)]);
}

#[test]
fn proof_types_and_packs_heed_the_cages() {
    const SOLUTION: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
    static PACK: &[Puzzle<4, Killer>] = puzzles!("1... .... 2.4. .3.1", size = 4, variant = Killer);
    assert_eq!(PACK[0].solution(), &SOLUTION);
    assert!(Puzzle::try_new(*PACK[0].givens()).is_err());
    let other = [SOLUTION[1], SOLUTION[0], SOLUTION[2], SOLUTION[3]];
    assert!(Solved::try_new(other).is_ok() && Solved::<4, Killer>::try_prove(other).is_err());
    assert!(Killer::RULES.check_solves(&other, &[[0; 4]; 4]).is_err());
}

#[test]
fn a_cage_that_failed_is_checked_again_when_the_next_guess_gives_it_the_same_digits() {
    fn test<const N: usize>(seed: u64) {
        let mut rng = Rng(seed);
        let solved = rng.solved::<N>();
        let (cages, blank) = (rng.cages(&solved, 4, 40), [[0; N]; N]);
        let answer = with_cages(Rules::classic(), &cages).solve(&blank);
        let reference = Reference::classic().with_cages(&cages);
        assert_eq!(reference.count_answer(answer, &blank), reference.count_solutions(&blank));
    }
    test::<4>(1750);
    test::<6>(79);
}
