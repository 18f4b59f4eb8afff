//! Holds the checks, under each kind of rules, to the hash-set reference.

use std::collections::HashSet;
use std::panic::{UnwindSafe, catch_unwind};

use const_sudoku::{
    Board, Cell, Fault, Puzzle, Region, Report, Rules, Solved, assert_solved, assert_solves,
    assert_unique, assert_valid, candidates, check_move, check_solved, check_solves, check_valid,
    conflicts, from_trios, is_solved, is_valid,
};

use crate::common::boards::{Rng, classic_box, from_digits, from_fn, patterned, with_cages};
use crate::common::reference::Reference;
use crate::common::{corpus, headline};

/// Compares every check of `rules` on one board.
fn compare<const N: usize>(rules: &Rules<N>, reference: &Reference<N>, board: &Board<N>) {
    let (unsolved, invalid) = (reference.unsolved_regions(board), reference.invalid_regions(board));
    assert_eq!(rules.is_solved(board), unsolved.is_empty(), "{board:?}");
    assert_eq!(rules.is_valid(board), invalid.is_empty(), "{board:?}");

    for (result, failing, verdict) in [
        (rules.check_solved(board), &unsolved, "not solved"),
        (rules.check_valid(board), &invalid, "not valid"),
    ] {
        assert_eq!(result.is_ok(), failing.is_empty(), "{board:?}");
        if let Err(report) = result {
            let expected = format!("{verdict}: {} ", failing[0]);
            assert!(headline(report).starts_with(&expected), "{expected}\n{report}");
            assert_eq!(report.faults().next(), Some(report.fault()));
        }
    }
    if let Err(report) = rules.check_solved(board) {
        let is_cage = |region: &Region| matches!(region, Region::Cage { .. });
        let regions: Vec<Region> = unsolved.into_iter().filter(|region| !is_cage(region)).collect();
        assert_eq!(regions_with_a_missing_digit(&report), regions);
        assert_eq!(report.board(), board);
    }

    let marks = rules.conflicts(board);
    for (row, column) in (0..N * N).map(|spot| (spot / N, spot % N)) {
        let value = board[row][column];
        let is_wrong = || {
            reference.clash(board, (row, column), value).is_some()
                || reference.is_in_wrong_sum(board, (row, column))
        };
        assert_eq!(marks[row][column], usize::from(value) > N || value != 0 && is_wrong());
    }
}

fn regions_with_a_missing_digit<const N: usize>(report: &Report<N>) -> Vec<Region> {
    let mut regions = vec![];
    for fault in report.faults() {
        if let Fault::Missing { region, .. } = fault {
            regions.push(region);
        }
    }
    regions.dedup();
    regions
}

fn compare_near<const N: usize>(rules: &Rules<N>, reference: &Reference<N>, solved: &Board<N>) {
    let mut rng = Rng(N as u64);
    compare(rules, reference, solved);
    for _ in 0..(40_000 / N.pow(3)).max(if N == 9 { 400 } else { 5 }).min(400) {
        let board = rng.damaged(solved);
        compare(rules, reference, &board);

        let (row, column, digit) = (rng.below(N), rng.below(N), rng.below(N) as u8 + 1);
        let expected = reference.clash(&board, (row, column), digit).map(|(region, (r, c))| {
            let (cell, other) = (Cell { row, column }, Cell { row: r, column: c });
            Fault::Clash { region, digit, cell, other }
        });
        let mut after = board;
        after[row][column] = digit;
        let verdict = rules.check_move(&board, row, column, digit);
        if expected.is_none() && reference.is_in_wrong_sum(&after, (row, column)) {
            assert!(matches!(verdict, Err(Fault::WrongSum { .. })), "{verdict:?}");
        } else {
            assert_eq!(verdict.err(), expected);
        }
        let allowed = |&digit: &u8| rules.check_move(&board, row, column, digit).is_ok();
        let marks = (1..=N as u8).filter(|_| board[row][column] == 0).filter(allowed);
        assert!(rules.candidates(&board)[row][column].iter().eq(marks), "{board:?}");
    }
    let cells = |cells: &[Cell]| cells.iter().map(|cell| (cell.row, cell.column)).collect();
    let regions = rules.regions().map(|(name, all)| (name, cells(&all)));
    let cages = rules.cages().map(|cage| {
        let all: Vec<Cell> = cage.cells().collect();
        (Region::Cage { sum: cage.sum(), first: all[0] }, cells(&all))
    });
    assert_eq!(regions.chain(cages).collect::<Vec<_>>(), reference.0);
}

#[test]
fn classic_rules_agree_with_the_reference_at_every_size() {
    fn test<const N: usize>() {
        let mut rng = Rng(1);
        let solved = rng.solved::<N>();
        let rules = Rules::classic();
        assert!(is_solved(&solved));
        compare_near(&rules, &Reference::classic(), &solved);
        for _ in 0..20 {
            let board = rng.damaged(&solved);
            assert_eq!(is_solved(&board), rules.is_solved(&board));
            assert_eq!(is_valid(&board), rules.is_valid(&board));
            assert_eq!(check_solved(&board), rules.check_solved(&board));
            assert_eq!(check_valid(&board), rules.check_valid(&board));
            assert_eq!(conflicts(&board), rules.conflicts(&board));
            assert_eq!(candidates(&board), rules.candidates(&board));
            assert_eq!(Solved::try_new(board).is_ok(), is_solved(&board));
        }
    }
    at_classic_sizes!(test);
}

#[test]
fn the_fast_path_agrees_with_the_reference_on_many_boards() {
    let mut rng = Rng(2);
    let (classic, latin) = (Reference::<9>::classic(), Reference::<9>::latin());
    for _ in 0..4000 {
        let solved = rng.solved::<9>();
        let board = rng.damaged(&solved);
        assert_eq!(is_solved(&board), classic.unsolved_regions(&board).is_empty(), "{board:?}");
        assert_eq!(is_valid(&board), classic.invalid_regions(&board).is_empty(), "{board:?}");
        assert_eq!(Rules::latin().is_valid(&board), latin.invalid_regions(&board).is_empty());
    }
}

#[test]
fn two_equal_digits_clash_exactly_when_they_share_a_region() {
    let latin = Rules::<9>::latin();
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let digit = (a + b) as u8 % 9 + 1;
        let board: Board = from_fn(|r, c| if [a, b].contains(&(r * 9 + c)) { digit } else { 0 });
        let in_line = a / 9 == b / 9 || a % 9 == b % 9;
        let in_box = (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
        assert_eq!(is_valid(&board), !in_line && !in_box, "{a} {b}");
        assert_eq!(latin.is_valid(&board), !in_line, "{a} {b}");
    }
}

#[test]
fn two_clashes_do_not_cancel_out() {
    let mut rng = Rng(8);
    let (classic, latin) = (Reference::<9>::classic(), Reference::<9>::latin());
    for round in 0..6000 {
        // Three or four fives in one band, or in one stack.
        let (mut board, start) = ([[0; 9]; 9], 3 * rng.below(3));
        for _ in 0..3 + rng.below(2) {
            let (across, along) = (start + rng.below(3), rng.below(9));
            let (row, column) = if round % 2 == 0 { (across, along) } else { (along, across) };
            board[row][column] = 5;
        }
        assert_eq!(is_valid(&board), classic.invalid_regions(&board).is_empty(), "{board:?}");
        let is_latin = latin.invalid_regions(&board).is_empty();
        assert_eq!(Rules::latin().is_valid(&board), is_latin, "{board:?}");
    }
}

/// Such a swap can spoil two rows, or two columns, and nothing else.
#[test]
fn every_swap_of_two_different_digits_is_caught() {
    let solved = Rng(9).solved::<9>();
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut board = solved;
        board.as_flattened_mut().swap(a, b);
        assert_eq!(is_solved(&board), board == solved, "{a} {b}");
        assert_eq!(Rules::latin().is_solved(&board), board == solved, "{a} {b}");
    }
}

#[test]
fn turned_boxes_and_latin_squares_agree_with_the_reference() {
    fn test<const N: usize>() {
        let (width, height) = classic_box(N);
        let solved = patterned::<N>(height, width);
        assert!(Rules::boxes(height, width).is_solved(&solved));
        compare_near(&Rules::boxes(height, width), &Reference::boxes(height, width), &solved);
        compare_near(&Rules::latin(), &Reference::latin(), &patterned::<N>(1, N));
    }
    at_sizes!(test: 5 6 7 9 12 23);
}

#[test]
fn jigsaws_agree_with_the_reference() {
    fn test<const N: usize>() {
        // Deal each digit's cells out to the regions, so that the square is solved.
        let (mut rng, solved) = (Rng(3), patterned::<N>(1, N));
        let deals: Vec<Vec<usize>> = (0..N).map(|_| rng.order(N)).collect();
        let map = from_fn(|r, c| b'A' + deals[usize::from(solved[r][c]) - 1][r] as u8);
        assert!(Rules::jigsaw(&map).is_solved(&solved));
        compare_near(&Rules::jigsaw(&map), &Reference::jigsaw(&map), &solved);
    }
    at_sizes!(test: 4 5 7 9 16);
}

#[test]
fn extra_regions_agree_with_the_reference() {
    fn test<const N: usize>() {
        let solved = Rng(4).solved::<N>();
        let (classic, reference) = (Rules::<N>::classic(), Reference::<N>::classic());
        compare_near(&classic.with_diagonals(), &reference.clone().with_diagonals(), &solved);
        compare_near(&classic.with_windows(), &reference.clone().with_windows(), &solved);

        let zigzag: Vec<(usize, usize)> = (0..N).map(|row| (row, row % 2)).collect();
        compare_near(
            &Rules::latin().with_region("zigzag", &zigzag).with_windows().with_diagonals(),
            &Reference::latin()
                .with_diagonals()
                .with_windows()
                .with(Region::Named("zigzag"), |r, c| c == r % 2),
            &solved,
        );
    }
    at_sizes!(test: 4 9 16 25);
}

#[test]
fn cages_agree_with_the_reference() {
    fn test<const N: usize>() {
        let mut rng = Rng(11);
        let solved = rng.solved::<N>();
        for (largest, percent) in [(3, 0), (N.min(6), 30)] {
            let cages = rng.cages(&solved, largest, percent);
            let rules = with_cages(Rules::classic(), &cages);
            let reference = Reference::classic().with_cages(&cages);
            assert!(rules.is_solved(&solved));
            compare_near(&rules, &reference, &solved);
            // These fail in their cages alone.
            for percent in [0, 50, 90] {
                let other = rng.solved();
                compare(&rules, &reference, &rng.thinned(&other, percent));
            }
        }
    }
    at_sizes!(test: 4 6 9 16);
}

#[test]
fn the_order_of_cages_and_of_their_cells_leaves_no_trace() {
    let mut rng = Rng(12);
    let solved = rng.solved::<9>();
    let mut cages = rng.cages(&solved, 5, 10);
    let rules = with_cages(Rules::<9>::classic(), &cages);
    cages.reverse();
    cages.iter_mut().for_each(|(_, cells)| cells.reverse());
    assert_eq!(HashSet::from([rules, with_cages(Rules::classic(), &cages)]).len(), 1);
    assert_ne!(rules, with_cages(Rules::classic(), &cages[1..]));
}

#[test]
fn every_change_of_one_cell_is_caught_and_its_undoing_is_suggested() {
    let solved = Rng(5).solved::<9>();
    for (row, column) in (0..81).map(|spot| (spot / 9, spot % 9)) {
        let right = solved[row][column];
        for value in (0..=u8::MAX).filter(|&value| value != right) {
            let mut board = solved;
            board[row][column] = value;
            assert!(!is_solved(&board));
            assert_eq!(is_valid(&board), value == 0);
            if value <= 10 {
                let old = if value == 0 { "blank".to_owned() } else { value.to_string() };
                let fix = format!("changing {} from {old} to {right} ", Cell { row, column });
                assert!(check_solved(&board).unwrap_err().to_string().contains(&fix), "{fix}");
            }
        }
    }
}

#[test]
fn faults_are_listed_once_each_and_in_order() {
    let board = [[1, 1, 0, 9], [3, 4, 1, 2], [2, 3, 4, 1], [4, 2, 2, 3]];
    let puzzle = [[1, 2, 3, 0], [0; 4], [0; 4], [0; 4]];
    let report = check_solves(&board, &puzzle).unwrap_err();
    let faults: Vec<String> = report.faults().map(|fault| fault.to_string()).collect();
    assert_eq!(faults.iter().collect::<HashSet<_>>().len(), faults.len());
    assert_eq!(
        faults[..8],
        [
            "1 at r1c2 clashes with r1c1 in row 1",
            "r1c3 is blank",
            "9 at r1c4 is above 4",
            "row 1 has no 2",
            "row 1 has no 3",
            "row 1 has no 4",
            "2 at r4c3 clashes with r4c2 in row 4",
            "row 4 has no 1",
        ],
    );
    assert_eq!(faults[8..10], ["column 3 has no 3", "column 4 has no 4"]);
    assert_eq!(
        faults[faults.len() - 2..],
        ["r1c2 is 1, but the puzzle gives 2", "r1c3 is blank, but the puzzle gives 3"],
    );
}

#[test]
fn a_blank_is_listed_once_and_the_list_stays_ended() {
    let key = Rng(6).solved::<4>();
    let report = check_solves(&[[0; 4]; 4], &key).unwrap_err();
    let mut faults = report.faults();
    assert_eq!(faults.by_ref().filter(|fault| matches!(fault, Fault::Blank { .. })).count(), 16);
    assert_eq!(faults.next(), None);
}

#[test]
fn a_key_must_be_solved_and_keep_each_given() {
    let mut rng = Rng(6);
    let key = rng.solved::<9>();
    assert_eq!(check_solves(&key, &rng.thinned(&key, 60)), Ok(()));
    assert!(check_solves(&rng.thinned(&key, 10), &[[0; 9]; 9]).is_err());
    for (row, column) in (0..81).map(|spot| (spot / 9, spot % 9)) {
        let (value, mut puzzle) = (key[row][column], [[0; 9]; 9]);
        puzzle[row][column] = value + 1;
        let faults: Vec<Fault> = check_solves(&key, &puzzle).unwrap_err().faults().collect();
        let cell = Cell { row, column };
        assert_eq!(faults, [Fault::ChangedGiven { cell, given: value + 1, value }]);
    }
}

#[test]
fn an_assertion_panics_with_the_report_exactly_when_its_check_fails() {
    fn agree<T>(assertion: impl Fn() + UnwindSafe, check: Result<T, Report<4>>) {
        let panic = catch_unwind(assertion).map_err(|panic| *panic.downcast::<String>().unwrap());
        let expected = check.map(drop).map_err(headline);
        assert_eq!(panic.map_err(headline), expected);
    }
    let (key, rules) = (Rng(10).solved::<4>(), Rules::classic());
    for board in [key, [[0; 4]; 4], [[1; 4]; 4]] {
        agree(|| assert_solved(&board), check_solved(&board));
        agree(|| assert_valid(&board), check_valid(&board));
        agree(|| assert_solves(&key, &board), check_solves(&key, &board));
        agree(|| assert_unique(&board), Puzzle::try_new(board));
        agree(|| rules.assert_solved(&board), check_solved(&board));
        agree(|| rules.assert_valid(&board), check_valid(&board));
        agree(|| rules.assert_solves(&key, &board), check_solves(&key, &board));
        agree(|| rules.assert_unique(&board), Puzzle::try_new(board));
    }
}

#[test]
fn moves_may_clear_and_repeat_themselves_but_not_leave_the_board() {
    let board = Rng(7).solved::<9>();
    assert_eq!(check_move(&board, 8, 8, board[8][8]), Ok(()));
    assert_eq!(check_move(&[[0; 9]; 9], 8, 8, 0), Ok(()));
    assert_eq!(check_move(&[[0; 9]; 9], 8, 8, 9), Ok(()));
    assert_eq!(check_move(&board, 0, 0, 10).unwrap_err().to_string(), "10 at r1c1 is above 9");
    for (row, column) in [(9, 0), (0, 9), (usize::MAX, usize::MAX)] {
        assert_eq!(
            check_move(&board, row, column, 0).unwrap_err().to_string(),
            format!("({row}, {column}) is off the 9x9 board, whose indices run from 0 to 8"),
        );
    }
}

#[test]
fn trios_are_read_in_order() {
    use std::array::from_fn as array;
    let trios = array(|row| array(|trio| array(|k| (row * 9 + trio * 3 + k) as u8)));
    assert_eq!(from_trios(&trios), from_fn(|row, column| (row * 9 + column) as u8));
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_boards_from_type_challenges_get_their_verdicts() {
    let text = corpus("type-challenges.txt");
    assert!(text.lines().count() > 0);
    for line in text.lines() {
        let fields: Vec<&str> = line.split(' ').collect();
        let board: Board = from_digits(fields[0]);
        assert_eq!(is_solved(&board).to_string(), fields[1], "{line}");
        compare(&Rules::classic(), &Reference::classic(), &board);
    }
}
