//! The conversions to and from `Solved` and `Puzzle`.

use const_sudoku::{Board, FromStrError, Puzzle, Rules, Solved, Variant, as_grid};

use crate::common::headline;

const GIVENS: Board<4> = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
const KEY: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];

struct SudokuX;

impl Variant<4> for SudokuX {
    const RULES: Rules<4> = Rules::classic().with_diagonals();
}

#[test]
fn a_proof_converts_to_its_board_and_its_text_and_back() {
    let (solved, puzzle) = (Solved::new(KEY), Puzzle::new(GIVENS));
    assert_eq!((solved.as_ref(), puzzle.as_ref()), (&KEY, &GIVENS));
    assert_eq!((KEY.try_into(), GIVENS.try_into()), (Ok(solved), Ok(puzzle)));
    assert_eq!(format!("{solved} {puzzle}"), "1234341221434321 1......2..4..3..");
    assert_eq!(format!("{puzzle:#}"), as_grid(&GIVENS).to_string());
    assert_eq!(solved.to_string().parse(), Ok(solved));
    assert_eq!(format!("{puzzle:#}").parse(), Ok(puzzle));
}

#[test]
fn no_conversion_skips_the_check_or_the_variant() {
    let report = Solved::<4, SudokuX>::try_from(KEY).unwrap_err();
    assert!(headline(report).starts_with("not solved: main diagonal"));
    assert_eq!("1234341221434321".parse::<Solved<4, SudokuX>>(), Err(FromStrError::Check(report)));

    let ambiguous = "1...............".parse::<Puzzle<4>>().unwrap_err();
    assert!(headline(ambiguous).starts_with("not unique"));
    let short = "1......2..4..3.".parse::<Puzzle<4>>().unwrap_err();
    assert_eq!(headline(short), "line 1, column 16: found 15 cells, expected 16");
}
