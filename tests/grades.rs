//! Grades, and the steps that earn them.

use std::collections::BTreeSet;

use const_sudoku::{
    Board, DigitSet, Grade, LevelEntries, Rules, Solutions, Step, grade, solve, steps,
};

use crate::common::boards::{INKALA, Rng, from_digits, from_fn, with_cages};
use crate::common::corpus;

/// The grade by the steps alone, which take no fast path. Each must keep to the solution.
fn walk<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    solution: &Board<N>,
    seen: &mut BTreeSet<Grade>,
) -> Option<Grade> {
    let (mut board, mut highest) = (*givens, Grade::NakedSingles);
    for step in rules.steps(givens) {
        let is_true =
            |(cell, digit): (const_sudoku::Cell, u8)| solution[cell.row][cell.column] == digit;
        assert!(step.placed().is_none_or(is_true), "{step} in {givens:?} under {rules:?}");
        assert!(!step.struck().any(is_true), "{step} in {givens:?} under {rules:?}");
        assert!(step.placed().is_some() || step.struck().count() > 0, "{step} does nothing");
        if let Some((cell, digit)) = step.placed() {
            board[cell.row][cell.column] = digit;
        }
        highest = highest.max(step.grade());
        seen.insert(step.grade());
    }
    (board == *solution).then_some(highest)
}

/// Walks random puzzles under these rules, and gives the grades of their steps.
fn walk_puzzles<const N: usize>(base: Rules<N>, rounds: usize, cage: usize) -> BTreeSet<Grade> {
    let (mut rng, mut seen) = (Rng(N as u64), BTreeSet::new());
    let Solutions::Many(mut solved, _) = base.solve(&[[0; N]; N]) else { panic!("{base:?}") };
    for _ in 0..rounds {
        if let Solutions::Many(_, another) = base.solve(&rng.thinned(&solved, 80)) {
            solved = another;
        }
        let uncaged = if cage == 0 { 100 } else { rng.pick(&[0, 0, 20]) };
        let rules = with_cages(base, &rng.cages(&solved, cage.max(1), uncaged));
        let givens = rng.puzzle(&rules, &solved);
        assert_eq!(rules.grade(&givens), walk(&rules, &givens, &solved, &mut seen), "{givens:?}");
    }
    seen
}

#[test]
fn no_step_strikes_a_true_digit_and_the_hardest_one_is_the_grade() {
    let map = [*b"AAAAB", *b"CCCAB", *b"CCDDB", *b"EEEDB", *b"EEDDB"];
    let corners = [(0, 0), (0, 1), (0, 5), (5, 0), (5, 4), (5, 5)];
    let seen = [
        walk_puzzles::<4>(Rules::classic(), 30, 3),
        walk_puzzles::<5>(Rules::jigsaw(&map), 30, 0),
        walk_puzzles::<6>(Rules::classic(), 30, 4),
        walk_puzzles::<6>(Rules::latin().with_region("corners", &corners), 30, 0),
        walk_puzzles::<7>(Rules::latin(), 20, 0),
        walk_puzzles::<9>(Rules::classic(), 60, 0),
        walk_puzzles::<9>(Rules::classic().with_diagonals(), 3, 0),
        walk_puzzles::<9>(Rules::classic().with_windows(), 3, 0),
    ];
    let seen: BTreeSet<Grade> = seen.into_iter().flatten().collect();
    assert_eq!(Vec::from_iter(seen), Grade::ALL);
}

/// A board is graded only if the solver finds it unique, and no step goes against any of its solutions.
#[test]
fn a_board_with_no_solution_or_several_has_no_grade() {
    fn test<const N: usize>(rounds: usize, percents: &[usize], cage: usize) {
        let (mut rng, mut outcomes) = (Rng(N as u64), [0; 3]);
        for _ in 0..rounds {
            let (solved, percent) = (rng.solved::<N>(), rng.pick(percents));
            let uncaged = if cage == 1 { 100 } else { 40 };
            let rules = with_cages(Rules::classic(), &rng.cages(&solved, cage, uncaged));
            let mut board = rng.thinned(&solved, percent);
            if rng.below(2) == 0 {
                board[rng.below(N)][rng.below(N)] = rng.below(N + 2) as u8;
            }
            match rules.solve(&board) {
                Solutions::One(_) => outcomes[1] += usize::from(rules.grade(&board).is_some()),
                Solutions::Many(one, _) => {
                    assert_eq!(rules.grade(&board), None, "{board:?}");
                    assert_eq!(walk(&rules, &board, &one, &mut BTreeSet::new()), None);
                    outcomes[2] += 1;
                }
                _ => {
                    assert_eq!(rules.grade(&board), None, "{board:?}");
                    outcomes[0] += 1;
                }
            }
        }
        assert!(!outcomes.contains(&0), "some outcome never came up at {N}: {outcomes:?}");
    }
    test::<4>(300, &[0, 50, 70], 1);
    test::<6>(150, &[60, 90], 4);
    test::<9>(150, &[0, 40, 55], 1);
    test::<16>(12, &[20, 45], 1);
    test::<25>(8, &[10, 42], 1);
}

#[test]
fn a_grade_is_the_same_in_any_disguise() {
    let (mut rng, mut seen) = (Rng(5), BTreeSet::new());
    for _ in 0..60 {
        let solved = rng.solved::<9>();
        let puzzle = rng.puzzle(&Rules::classic(), &solved);
        let turned = from_fn(|row, column| puzzle[8 - column][row]);
        let mirrored = from_fn(|row, column| puzzle[row][8 - column]);
        let expected = grade(&puzzle);
        for disguise in [turned, mirrored, rng.disguise(&puzzle)] {
            assert_eq!(grade::<9>(&disguise), expected, "{puzzle:?}");
        }
        seen.insert(expected);
    }
    assert!(seen.len() >= 5, "{seen:?}");
}

/// A jigsaw of the classic boxes has the same regions, and no fast path.
#[test]
fn the_fast_singles_agree_with_the_definition_on_good_and_bad_boards() {
    let boxes = Rules::jigsaw(&from_fn::<9>(|row, column| (row / 3 * 3 + column / 3) as u8));
    let (mut rng, mut seen) = (Rng(9), BTreeSet::new());
    for round in 0..400 {
        let solved = rng.solved();
        let board = if round % 2 == 0 { rng.damaged(&solved) } else { rng.thinned(&solved, 52) };
        if matches!(solve(&board), Solutions::Many(..)) && round % 16 > 1 {
            continue;
        }
        assert_eq!(grade(&board), boxes.grade(&board), "{board:?}");
        seen.insert(grade(&board));
    }
    assert!(
        seen.is_superset(&[None, Some(Grade::NakedSingles), Some(Grade::HiddenSingles)].into())
    );
}

#[test]
fn the_steps_end_whatever_mistakes_a_player_has_made() {
    let mut rng = Rng(7);
    let mut taken = 0;
    for round in 0..150 {
        let solved = rng.solved::<6>();
        let rules = with_cages(Rules::classic(), &rng.cages(&solved, 4, 50 * (round % 3)));
        let board = rng.damaged(&solved).map(|row| row.map(|cell| cell * rng.below(2) as u8));
        let mut any_marks = || {
            let allowed = if rng.below(6) == 0 { rng.pick(&[0x7E, 0x3FF_FFFE]) } else { 0 };
            DigitSet::from_bits(rng.next() as u32 & allowed)
        };
        let marks = [[(); 6]; 6].map(|row| row.map(|()| any_marks().unwrap()));
        let words: Vec<String> =
            rules.steps_with_marks(&board, &marks).take(1000).map(|s| s.to_string()).collect();
        // Each step takes at least one of the candidates.
        assert!(words.len() <= 6 * 6 * 6, "{board:?} {marks:?}");
        taken += words.len();
    }
    assert!(taken > 150, "{taken}");
}

#[test]
fn a_step_is_not_repeated_once_the_player_has_struck_its_marks() {
    let rules = Rules::<9>::classic().with_cage(17, &[(0, 0), (0, 1)]);
    let (board, mut marks) = ([[0; 9]; 9], [[DigitSet::from_iter(1..=9); 9]; 9]);
    let first = rules.steps_with_marks(&board, &marks).next().unwrap();
    assert_eq!(Some(first), rules.steps(&board).next());
    first.struck().for_each(|(cell, digit)| _ = marks[cell.row][cell.column].remove(digit));
    assert_eq!(rules.steps_with_marks(&board, &marks).next(), rules.steps(&board).nth(1));
}

#[test]
fn each_technique_has_its_words_and_its_cells() {
    let (mut rng, mut first) = (Rng(1), std::collections::BTreeMap::new());
    for _ in 0..300 {
        let solved = rng.solved::<9>();
        let cages =
            rng.cages(&solved, 5, if first.contains_key(&Grade::RuleOf45) { 100 } else { 0 });
        let rules = with_cages(Rules::classic(), &cages);
        let shown = |step: Step| {
            let cells: Vec<String> = step.cells().map(|cell| cell.to_string()).collect();
            format!("{}: {step}\n    [{}]\n", step.grade(), cells.join(" "))
        };
        for step in rules.steps(&rng.puzzle(&rules, &solved)) {
            first.entry(step.grade()).or_insert_with(|| shown(step));
        }
        if first.len() == Grade::ALL.len() {
            break;
        }
    }
    expect_test::expect![[r#"
        NakedSingles: r1c2 is 8: it is the only digit left for that cell
            []
        HiddenSingles: r3c3 is 2: it is the only place for 2 in box 1
            [r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3]
        CageSums: r1c1, r1c3, r1c9, r6c8 and r9c7 cannot be 1 or 2: the 33 cage at r1c1 could not add up
            [r1c1 r1c3 r1c9 r6c8 r9c7]
        LockedCandidates: r4c4, r4c5 and r4c6 cannot be 4: the places for 4 in row 6 are all in box 5
            [r6c4 r6c5]
        Pairs: r2c9 cannot be 6: in row 2, r2c2 and r2c8 use up 6 and 7 (a naked pair)
            [r2c2 r2c8]
        RuleOf45: r1c2 and r1c9 cannot be 4: the cages inside row 1 leave 9 for r1c2 and r1c9
            [r1c2 r1c9]
        Subsets: r7c7 cannot be 2 or 6; r8c7 and r9c7 cannot be 2, 4 or 6: in column 7, 1, 8 and 9 have no places but r7c7, r8c7 and r9c7 (a hidden triple)
            [r7c7 r8c7 r9c7]
        Fish: r3c6, r3c9 and r7c6 cannot be 1: rows 2 and 8 use up the 1s of columns 6 and 9 (an X-wing)
            [r2c6 r2c9 r8c6 r8c9]
        Wings: r4c8 cannot be 1: whichever digit r4c7 gets, r4c3, r4c7 or r6c7 is 1 (an XYZ-wing)
            [r4c3 r4c7 r6c7]
        Trial: r2c4 cannot be 2: singles would then leave no place for 2 in box 5
            [r1c9 r2c4 r4c4 r4c5 r4c6 r5c4 r5c5 r5c6 r6c4 r6c5 r6c6]
    "#]].assert_eq(&first.into_values().collect::<String>());
}

#[test]
fn the_hardest_puzzles_have_no_grade() {
    let board = from_digits::<9>(INKALA);
    assert_eq!((grade(&board), steps(&board).find_map(|step| step.placed())), (None, None));
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_gets_its_grades() {
    fn at<const N: usize>(text: &str) -> Option<String> {
        let level = LevelEntries::<N>::new(text).next()?.ok()?;
        let (rules, givens) = (level.rules(), level.givens());
        let walked = walk(&rules, &givens, &level.prove(u64::MAX).unwrap(), &mut BTreeSet::new());
        assert_eq!(rules.grade(&givens), walked, "{text}");
        Some(walked.map_or("none".into(), |grade| grade.to_string()))
    }
    let (grades, hardest) = (corpus("grades.tsv"), corpus("hardest.txt"));
    let rows: Vec<_> = grades.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 226);
    let hardest = hardest.lines().filter(|line| !line.starts_with('#')).take(40);
    for (text, expected) in rows.into_iter().chain(hardest.map(|line| (line, "none"))) {
        let sizes = [at::<9>, at::<4>, at::<6>, at::<7>, at::<8>, at::<12>, at::<16>];
        let found = sizes.into_iter().find_map(|at| at(text));
        assert_eq!(found.unwrap().to_lowercase(), expected.to_lowercase(), "{text}");
    }
}
