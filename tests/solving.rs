//! The solver, at run time. `macros.rs` runs it while compiling.

use const_sudoku::{
    Cell, DEFAULT_BUDGET, Fault, Puzzle, Rules, Solutions, check_move, check_valid, entries, parse,
    solve, solve_within,
};

use crate::common::boards::{INKALA, Rng, TRAP, from_digits, from_fn};
use crate::common::reference::Reference;
use crate::common::{budget_needed, corpus, headline};

/// Compares with plain backtracking on thinned boards, some with a changed given.
fn compare<const N: usize>(rules: &Rules<N>, reference: &Reference<N>, rounds: usize) {
    let (mut rng, mut seen) = (Rng(N as u64), [0; 3]);
    let Solutions::Many(solved, _) = rules.solve(&[[0; N]; N]) else { panic!("{rules:?}") };
    for _ in 0..rounds {
        let percent = 35 + rng.below(if N < 9 { 60 } else { 40 });
        let mut board = rng.thinned(&solved, percent);
        for _ in 0..rng.below(4) {
            let (row, column, digit) = (rng.below(N), rng.below(N), rng.below(N) as u8 + 1);
            if rules.check_move(&board, row, column, digit).is_ok() || rng.below(20) == 0 {
                board[row][column] = digit;
            }
        }
        let expected = reference.count_solutions(&board);
        assert_eq!(reference.count_answer(rules.solve(&board), &board), expected, "{board:?}");
        seen[expected] += 1;
    }
    assert!(!seen.contains(&0), "some outcome never came up: {seen:?}");
}

#[test]
fn classic_boards_get_the_answer_of_plain_backtracking() {
    compare::<4>(&Rules::classic(), &Reference::classic(), 1000);
    compare::<6>(&Rules::classic(), &Reference::classic(), 200);
    compare::<9>(&Rules::classic(), &Reference::classic(), 300);
}

#[test]
fn other_rules_get_the_answer_of_plain_backtracking() {
    let map = [*b"AAAAB", *b"CCCAB", *b"CCDDB", *b"EEEDB", *b"EEDDB"];
    compare::<5>(&Rules::jigsaw(&map), &Reference::jigsaw(&map), 200);
    compare::<5>(&Rules::latin(), &Reference::latin(), 200);
    compare::<6>(&Rules::boxes(3, 2), &Reference::boxes(3, 2), 200);
    compare::<9>(&Rules::classic().with_diagonals(), &Reference::classic().with_diagonals(), 60);
    compare::<9>(&Rules::classic().with_windows(), &Reference::classic().with_windows(), 60);
    let corners =
        Reference::latin().with(const_sudoku::Region::Named("corners"), |r, c| r % 3 + c % 3 == 0);
    let rules = Rules::latin().with_region("corners", &[(0, 0), (0, 3), (3, 0), (3, 3)]);
    compare::<4>(&rules, &corners, 200);
}

#[test]
fn the_band_search_agrees_with_the_general_one() {
    // The same regions as the classic rules, which the solver does not recognise as such.
    let general = Rules::jigsaw(&from_fn::<9>(|row, column| (row / 3 * 3 + column / 3) as u8));
    let (mut rng, reference) = (Rng(1), Reference::classic());
    for _ in 0..300 {
        let mut board = rng.disguise(&from_digits::<9>(INKALA));
        for _ in 0..2 {
            let (row, column, digit) = (rng.below(9), rng.below(9), rng.below(10) as u8);
            if check_move(&board, row, column, digit).is_ok() {
                board[row][column] = digit;
            }
        }
        let (bands, general) = (solve(&board), general.solve_within(&board, u64::MAX));
        assert_eq!(reference.count_answer(bands, &board), reference.count_answer(general, &board));
    }
}

#[test]
fn two_bands_may_have_their_blanks_in_the_same_places() {
    let (mut rng, reference) = (Rng(6), Reference::<9>::classic());
    for round in 0..90 {
        let solved = rng.solved::<9>();
        let pattern = rng.thinned(&solved, 70);
        let is_given =
            |row: usize, column: usize| row / 3 == round % 3 || pattern[row % 3][column] != 0;
        let board =
            from_fn(|row, column| if is_given(row, column) { solved[row][column] } else { 0 });
        assert_eq!(
            reference.count_answer(solve(&board), &board),
            reference.count_solutions(&board)
        );
    }
}

#[test]
fn a_disguised_puzzle_has_the_disguised_solution() {
    let puzzle = Puzzle::new(from_digits::<9>(INKALA));
    assert_eq!(puzzle.solution()[0], [8, 1, 2, 7, 5, 3, 6, 4, 9]);
    for seed in 0..30 {
        let expected = Rng(seed).disguise(puzzle.solution());
        assert_eq!(solve(&Rng(seed).disguise(puzzle.givens())), Solutions::One(expected));
    }
}

#[test]
fn a_sparse_board_with_no_solution_is_decided_in_any_disguise() {
    let (mut rng, trap) = (Rng(2), from_digits::<9>(TRAP));
    assert_eq!(solve(&trap), Solutions::None);
    for _ in 0..60 {
        assert_eq!(solve(&rng.disguise(&trap)), Solutions::None);
    }
}

#[test]
fn every_size_is_solved() {
    fn test<const N: usize>() {
        let (mut rng, reference) = (Rng(3), Reference::<N>::classic());
        let solved = rng.solved::<N>();
        let (mut one_blank, thinned) = (solved, rng.thinned(&solved, 40));
        one_blank[N - 1][N - 1] = 0;
        assert_eq!(solve(&solved), Solutions::One(solved));
        assert_eq!(solve(&one_blank), Solutions::One(solved));
        assert_ne!(reference.count_answer(solve(&thinned), &thinned), 0);
        one_blank[0][0] = N as u8 + 1;
        assert_eq!(solve(&one_blank), Solutions::None);
    }
    at_classic_sizes!(test);
    assert_eq!(Reference::classic().count_answer(solve(&[[0; 16]; 16]), &[[0; 16]; 16]), 2);
}

#[test]
fn the_most_regions_that_rules_can_have_fit_in_the_solver() {
    // The centre cell is on both diagonals, and in each of these regions.
    let middle: Vec<(usize, usize)> = (0..25).map(|column| (12, column)).collect();
    let mut rules = Rules::<25>::classic().with_diagonals().with_windows();
    while let Ok(more) = rules.try_with_region("middle", &middle) {
        rules = more;
    }
    // The first row leaves its last cell only 25, which is below it.
    let mut board = [[0; 25]; 25];
    board[0] = std::array::from_fn(|column| (column as u8 + 1) % 25);
    (board[12][12], board[12][24]) = (2, 25);
    assert!(rules.is_valid(&board));
    assert_eq!(rules.solve(&board), Solutions::None);
}

#[test]
fn below_the_edge_of_the_budget_nothing_is_claimed_and_above_it_nothing_changes() {
    let inkala = from_digits::<9>(INKALA);
    for (rules, board) in [
        (Rules::classic(), inkala),
        (Rules::classic(), from_digits(TRAP)),
        (Rules::classic(), [[0; 9]; 9]),
        (Rules::classic().with_diagonals(), [[0; 9]; 9]),
    ] {
        let edge = budget_needed(&rules, &board);
        for budget in [0, edge / 2, edge - 1] {
            assert_eq!(rules.solve_within(&board, budget), Solutions::Undecided);
        }
        for budget in [edge, edge + 1, 2 * edge, u64::MAX] {
            assert_eq!(rules.solve_within(&board, budget), rules.solve(&board));
        }
    }
    let report =
        Puzzle::<9>::try_prove_within(inkala, budget_needed(&Rules::classic(), &inkala) - 1)
            .unwrap_err();
    assert_eq!(report.faults().collect::<Vec<_>>(), [Fault::Undecided]);
    assert_eq!(solve_within(&[[1; 9]; 9], 0), Solutions::None);
}

#[test]
fn each_way_of_not_being_unique_is_told_apart() {
    let says = |text| headline(Puzzle::<4>::try_new(parse(text).unwrap()).unwrap_err());
    assert_eq!(says("11.. .... .... ...."), "not valid: row 1 has 1 twice");
    assert_eq!(
        says("123. ...4 .... ...."),
        "no solution: nothing clashes yet, but logic leaves no digit for r1c4",
    );
    let clash = parse::<4>("11.. .... .... ....").unwrap();
    assert_eq!(Puzzle::try_new(clash).err(), check_valid(&clash).err());
    let report = Puzzle::<4>::try_new(parse("123. ...4 .... ....").unwrap()).unwrap_err();
    assert_eq!(report.faults().take(2).collect::<Vec<_>>(), [Fault::NoSolution]);
    let report = Puzzle::<4>::try_new(parse("..34 3412 ..43 4321").unwrap()).unwrap_err();
    let differ = report.faults().map(|fault| match fault {
        Fault::Ambiguous { cell: Cell { row, column }, one, another } => {
            (row, column, one + another)
        }
        other => panic!("{other}"),
    });
    assert_eq!(differ.collect::<Vec<_>>(), [(0, 0, 3), (0, 1, 3), (2, 0, 3), (2, 1, 3)]);
}

#[test]
fn proofs_compare_hash_and_print_as_their_boards() {
    let [first, second] = [1, 2].map(|seed| Puzzle::new(Rng(seed).solved::<4>()));
    assert_eq!(std::collections::HashSet::from([first, second, first]).len(), 2);
    assert_ne!(first, second);
    assert_eq!(
        format!("{first:?}"),
        format!("Puzzle {{ givens: {0:?}, solution: {0:?} }}", first.givens())
    );
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_gets_its_solution_counts_in_any_disguise() {
    let (mut rng, reference) = (Rng(4), Reference::classic());
    for line in corpus("solution-counts.txt").lines() {
        let fields: Vec<&str> = line.split(':').collect();
        let (board, expected) = (from_digits::<9>(fields[0]), fields[1].parse::<usize>().unwrap());
        if expected == 1 {
            assert_eq!(solve(&board), Solutions::One(from_digits(fields[2])));
        }
        for board in [board, rng.disguise(&board), rng.disguise(&board), rng.disguise(&board)] {
            assert_eq!(reference.count_answer(solve(&board), &board), expected.min(2), "{line}");
        }
    }
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_puzzles_are_unique_in_any_disguise_on_a_quarter_of_the_budget() {
    let mut rng = Rng(5);
    for (file, disguises) in
        [("exchange-diabolical.txt", 1), ("17-clue.txt", 5), ("top95.txt", 5), ("hardest.txt", 10)]
    {
        for entry in entries::<9>(&corpus(file)) {
            let mut board = entry.unwrap().board();
            for _ in 0..=disguises {
                let answer = solve_within(&board, DEFAULT_BUDGET / 4);
                assert!(matches!(answer, Solutions::One(_)), "{file}: {board:?}");
                board = rng.disguise(&board);
            }
        }
    }
}
