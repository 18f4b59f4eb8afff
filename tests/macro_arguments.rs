//! The arguments of the macros that read text.

use const_sudoku::{
    Alphabet, Board, Classic, Grade, Level, Puzzle, Rules, Solved, Variant, board, levels, parse,
    puzzles, solved_boards,
};

const TEXT: &str = "1......2..4..3..";
const GIVENS: Board<4> = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];

struct Boxed;

impl Variant<4> for Boxed {
    const RULES: Rules<4> = Rules::boxes(2, 2);
}

#[test]
fn each_argument_may_be_left_out() {
    const NINE: &str =
        "287569314165743892943821657354187926792356148618492735436975281821634579579218463";
    const ONE: Alphabet = Alphabet::FromOne;
    const NINES: [Board; 3] = [board!(NINE), board!(NINE,), board!(NINE, alphabet = ONE)];
    const FOURS: [Board<4>; 2] = [board!(TEXT, size = 4), board!(TEXT, size = 4, alphabet = ONE,)];
    assert_eq!((NINES, FOURS), ([parse(NINE).unwrap(); 3], [GIVENS; 2]));

    macro_rules! packs {
        ($pack:ident, $proof:ident, $text:expr) => {{
            const NINES: [&[$proof]; 3] =
                [$pack!(NINE), $pack!(NINE, alphabet = ONE,), $pack!(NINE, variant = Classic)];
            static FOURS: [&[$proof<4>]; 2] =
                [$pack!($text, size = 4), $pack!($text, size = 4, alphabet = ONE)];
            let boxed: [&'static [$proof<4, Boxed>]; 2] = [
                $pack!($text, size = 4, variant = Boxed),
                $pack!($text, size = 4, alphabet = ONE, variant = Boxed,),
            ];
            assert_eq!(NINES, [[$proof::new(parse(NINE).unwrap())]; 3]);
            assert_eq!(FOURS, [[$proof::new(parse($text).unwrap())]; 2]);
            assert_eq!(boxed, [[$proof::prove(parse($text).unwrap())]; 2]);
        }};
    }
    packs!(puzzles, Puzzle, TEXT);
    packs!(solved_boards, Solved, "1234341221434321");
}

#[test]
fn the_arguments_come_in_any_order() {
    const LETTERS: Alphabet = Alphabet::Letters;
    const X: Rules<4> = Rules::classic().with_diagonals();
    assert_eq!(board!("A......B..D..C..", alphabet = LETTERS, size = 4), GIVENS);
    let pack: &[Puzzle<4, Boxed>] =
        puzzles!("A......B..D..C..", variant = Boxed, count = 1, alphabet = LETTERS, size = 4);
    assert_eq!(*pack[0].givens(), GIVENS);
    assert_eq!(solved_boards!("1234341221434321", count = 1, size = 2 * 2,).len(), 1);
    const ONE: &[Level<4>] =
        levels!("levels/letters-x.txt", rules = X, count = 2, alphabet = LETTERS, size = 4);
    const OTHER: &[Level<4>] =
        levels!("levels/letters-x.txt", size = 4, alphabet = LETTERS, rules = X);
    assert_eq!(ONE, OTHER);
}

#[test]
fn grades_change_nothing_in_a_pack_that_keeps_to_them() {
    const PLAIN: &[Level] = levels!("../examples/levels.txt");
    const GRADED: &[Level] = levels!(
        "../examples/levels.txt",
        max_grade = Grade::Wings,
        min_grade = Grade::NakedSingles
    );
    assert_eq!(PLAIN, GRADED);
    // A puzzle with no grade is above any.
    let hardest = puzzles!(crate::common::boards::INKALA, min_grade = Grade::Trial);
    assert_eq!(const_sudoku::grade(hardest[0].givens()), None);
}
