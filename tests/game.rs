//! What a game needs around its levels: pencil marks, peers and ids.

use const_sudoku::{Cell, DigitSet, Grade, Level, LevelEntries, Puzzle, Rules, Solved, levels};

use crate::common::boards::{Rng, from_digits, with_cages};

#[test]
fn pencil_marks_behave_as_a_set_and_survive_as_bits() {
    let (mut rng, mut marks, mut model) =
        (Rng(1), DigitSet::EMPTY, std::collections::BTreeSet::new());
    for _ in 0..500 {
        let digit = 1 + rng.below(25) as u8;
        match rng.below(3) {
            0 => assert_eq!(marks.insert(digit), model.insert(digit)),
            1 => assert_eq!(marks.remove(digit), model.remove(&digit)),
            _ => {
                marks.toggle(digit);
                _ = model.remove(&digit) || model.insert(digit);
            }
        }
        assert!(marks.into_iter().eq(model.iter().copied()) && marks.iter().len() == model.len());
        assert_eq!(DigitSet::from_bits(marks.bits()), Some(model.iter().copied().collect()));
    }
    let (low, odd) = (DigitSet::from([1, 2, 3]), DigitSet::from([1, 3, 5]));
    assert_eq!(
        [low | odd, low & odd, low - odd].map(Vec::from_iter),
        [vec![1, 2, 3, 5], vec![1, 3], vec![2]]
    );
    assert_eq!([1, 1 << 26].map(DigitSet::from_bits), [None; 2]);
    assert!([0, 26, 255].into_iter().all(|value| !marks.remove(value)));
}

#[test]
#[should_panic = "holds the digits from 1 to 25"]
fn a_blank_is_no_pencil_mark() {
    _ = DigitSet::from([0]);
}

#[test]
fn a_cells_peers_are_those_that_share_a_region_or_a_cage() {
    let mut rng = Rng(2);
    let solved = rng.solved::<9>();
    let rules = with_cages(Rules::<9>::classic().with_windows(), &rng.cages(&solved, 5, 20));
    let regions = rules.regions().map(|(_, cells)| cells.to_vec());
    let groups: Vec<Vec<Cell>> =
        regions.chain(rules.cages().map(|cage| cage.cells().collect())).collect();
    let cells = (0..81).map(|spot| Cell { row: spot / 9, column: spot % 9 });
    for cell in cells.clone() {
        let sees = |other: &Cell| groups.iter().any(|g| g.contains(&cell) && g.contains(other));
        let expected = cells.clone().filter(|other| *other != cell).filter(sees);
        assert!(rules.peers(cell.row, cell.column).eq(expected), "{cell}");
    }
}

#[test]
#[should_panic = "(9, 0) is off the 9x9 board"]
fn a_cell_off_the_board_has_no_peers() {
    _ = Rules::<9>::classic().peers(9, 0);
}

/// Saved games hold these numbers, so they may never change.
#[test]
fn a_level_keeps_its_id_and_knows_its_grade() {
    static LEVELS: &[Level] = levels!("../examples/levels.txt");
    const FIRST: (u64, Option<Grade>) = (LEVELS[0].id(), LEVELS[0].grade());
    assert_eq!(FIRST, (LEVELS[0].id(), Some(Grade::NakedSingles)));
    let line = |level: &Level| format!("{:016x} {:?}\n", level.id(), level.grade());
    expect_test::expect![[r#"
        cf1c8b942e03d24b Some(NakedSingles)
        ccac6b60f67439ef Some(HiddenSingles)
        0bd8528c5b6aaf2e Some(LockedCandidates)
        3bf55a3eb7177252 Some(Wings)
        b6a127399caff46d Some(LockedCandidates)
        d7e1392013be3dbd Some(RuleOf45)
    "#]]
    .assert_eq(&LEVELS.iter().map(line).collect::<String>());

    let respelled = format!("# moved\n{:?}", LEVELS[0].givens());
    let entry = LevelEntries::<9>::new(&respelled).next().unwrap().unwrap();
    assert_eq!(entry.fingerprint() as u64, FIRST.0);
}

#[test]
fn a_puzzle_gives_its_solution_as_a_proof() {
    let puzzle = Puzzle::new(from_digits::<4>("1......2..4..3.."));
    assert_eq!([puzzle.solved(), puzzle.into()], [Solved::new(*puzzle.solution()); 2]);
}
