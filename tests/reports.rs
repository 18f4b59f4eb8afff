//! The wording and the layout of reports and of errors in rules.

use const_sudoku::{
    Board, Rules, RulesError, as_grid, as_line, assert_solved, check_solved, check_solves,
    check_valid,
};

use crate::common::boards::{Rng, from_fn, patterned};
use crate::common::headline;

const SOLVED: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];

#[test]
fn a_report_names_repeats_blanks_and_large_values() {
    let mut board = SOLVED;
    board[0] = [1, 1, 0, 200];
    assert_eq!(
        check_solved(&board).unwrap_err().to_string(),
        "\
not solved: row 1 has 1 twice, a blank at r1c3, 200 at r1c4 (above 4) and no 2, 3 or 4

       1    2     3    4
   +----------+----------+
 1 |[  1][  1]|[  .][200]|
 2 |   3    4 |   1    2 |
   +----------+----------+
 3 |   2 [  1]|   4    3 |
 4 |   4    3 |   2    1 |
   +----------+----------+

 row 1     1 at r1c1 and r1c2, blank at r1c3, above 4 at r1c4, no 2, 3 or 4
 column 2  1 at r1c2 and r3c2, no 2
 column 3  blank at r1c3, no 3
 column 4  above 4 at r1c4, no 4
 box 1     1 at r1c1 and r1c2, no 2
 box 2     blank at r1c3, above 4 at r1c4, no 3 or 4",
    );
    assert_eq!(
        headline(check_valid(&board).unwrap_err()),
        "not valid: row 1 has 1 twice and 200 at r1c4 (above 4)",
    );
    assert_eq!(
        headline(check_solved(&[[0; 4]; 4]).unwrap_err()),
        "not solved: row 1 has four blanks and no 1, 2, 3 or 4",
    );
}

#[test]
fn an_assertion_at_run_time_panics_with_the_report() {
    let board = [[5; 9]; 9];
    let payload = std::panic::catch_unwind(|| assert_solved(&board)).unwrap_err();
    assert_eq!(payload.downcast_ref(), Some(&check_solved(&board).unwrap_err().to_string()));
}

#[test]
fn no_remedy_is_offered_that_would_not_work() {
    let (mut two_wrong, mut one_wrong) = (SOLVED, SOLVED);
    (two_wrong[0][0], two_wrong[3][3], one_wrong[0][0]) = (2, 2, 2);
    assert!(!check_solved(&two_wrong).unwrap_err().to_string().contains("help"));
    // The fix would overwrite a given.
    assert!(!check_solves(&one_wrong, &one_wrong).unwrap_err().to_string().contains("help"));
    assert!(!check_solved(&patterned::<6>(1, 6)).unwrap_err().to_string().contains("help"));
}

#[test]
fn the_other_box_orientation_is_suggested_both_ways() {
    let report = Rules::boxes(4, 3).check_valid(&patterned::<12>(3, 4)).unwrap_err();
    assert!(report.to_string().ends_with("use `Rules::boxes(3, 4)`"));
    let report = check_solved(&patterned::<12>(4, 3)).unwrap_err();
    assert!(report.to_string().ends_with("use `Rules::boxes(4, 3)`"));
}

#[test]
fn the_longest_messages_fit_and_stay_aligned() {
    fn test<const N: usize>() {
        // Three-digit labels and values, with every kind of clause in each row.
        let map = from_fn::<N>(|row, column| 200 + ((row + column) % N) as u8);
        let board = from_fn::<N>(|row, column| match (row + column) % N {
            k if k < N / 6 + 1 => 255,
            k if k < N / 3 + 1 => 0,
            k => (N - k % (N / 6 + 1)) as u8,
        });
        let top: Vec<(usize, usize)> = (0..N).map(|column| (0, column)).collect();
        let name = "a name of all of thirty-two bytes".split_at(32).0;
        let rules = (0..16).fold(Rules::jigsaw(&map), |rules, _| rules.with_region(name, &top));

        let report = rules.check_solves(&board, &[[254; N]; N]).unwrap_err().to_string();
        assert!(report.ends_with(&format!("... and {} more cells", N * N - 6)), "{report}");
        let grid = report.lines().skip(3).take(2 * N + 1);
        let right_edges: Vec<usize> = grid.map(|line| line.rfind(['|', '+']).unwrap()).collect();
        assert_eq!(right_edges, vec![3 + 6 * N; 2 * N + 1], "{report}");
        assert!(report.len() < 680 * N, "too near the end of the buffer: {}", report.len());
    }
    at_sizes!(test: 4 5 9 16 25);
}

#[test]
fn any_9x9_report_is_short() {
    let mut rng = Rng(1);
    for _ in 0..50 {
        let (board, puzzle) = (from_fn::<9>(|_, _| rng.below(11) as u8), rng.solved());
        assert!(check_solves(&board, &puzzle).unwrap_err().to_string().lines().count() < 45);
    }
}

#[test]
fn many_repeats_in_one_region_are_all_named() {
    let board = from_fn::<12>(|row, column| if row == 0 { column as u8 / 2 + 1 } else { 0 });
    let report = check_valid(&board).unwrap_err().to_string();
    assert!(report.contains("3 at r1c5 and r1c6, more than one 4, 5 and 6\n"), "{report}");
}

#[test]
fn names_in_other_scripts_keep_the_list_aligned() {
    let rules = Rules::latin().with_region("côté", &[(0, 0), (0, 1), (1, 0), (1, 1)]);
    let report = rules.check_valid(&[[1, 1, 0, 0], [0; 4], [0; 4], [0; 4]]).unwrap_err();
    assert!(report.to_string().ends_with(" row 1  1 at r1c1 and r1c2\n côté   1 at r1c1 and r1c2"));
}

#[test]
fn numbers_label_a_jigsaw_too() {
    let map = [[0, 0, 0, 10], [2, 0, 10, 10], [2, 2, 3, 10], [2, 3, 3, 3]];
    let report = Rules::jigsaw(&map).check_valid(&[[0, 0, 0, 1], [0, 0, 1, 0], [0; 4], [0; 4]]);
    let report = report.unwrap_err().to_string();
    assert_eq!(headline(&report), "not valid: region 10 has 1 twice");
    assert!(report.contains("|   2  0  10 10\n"), "{report}");
}

#[test]
fn boards_print_at_any_size_and_with_any_values() {
    assert_eq!(
        as_grid(&[[1, 2, 3, 4, 5]; 5]).to_string().lines().nth(1),
        Some("| 1  2  3  4  5 |")
    );
    assert!(as_line(&patterned::<10>(2, 5)).to_string().starts_with("1,2,3,4,5,6,7,8,9,10,6,"));
    assert!(as_line(&[[0, 12, 3, 4]; 4]).to_string().starts_with(".,12,3,4,.,"));
}

#[test]
fn bad_rules_name_their_cause() {
    let text = |map| Rules::<4>::try_jigsaw_from_text(map).unwrap_err().to_string();
    assert_eq!(text("AAAB\nCABB\nCCDB"), "bad rules: the jigsaw map has 3 rows, expected 4");
    assert_eq!(text("AAAB CABB CCDB CDDD\nAAAA"), text("AAAB\nCABB\nCCDB\nCDDD\nAAAA"));
    assert_eq!(
        text("AAAB\nCABBC\nCDB\nCDDD"),
        "bad rules: line 2 of the jigsaw map has 5 labels, expected a row of 4 or the whole map",
    );
    assert!(matches!(
        Rules::<4>::try_jigsaw_from_text("AAAB\nCA.B"),
        Err(RulesError::MapSymbol { line: 2, column: 3, .. }),
    ));
    assert_eq!(
        Rules::<4>::try_jigsaw_from_text("\u{FEFF}A,A,A,B\r\nC;A;B;B\r\n\r\nC|C|D|B\nC\tD D D\n"),
        Rules::try_jigsaw(&[*b"AAAB", *b"CABB", *b"CCDB", *b"CDDD"]),
    );
    assert!(Rules::<6>::try_boxes(usize::MAX, 2).is_err());
    assert!(matches!(Rules::<2>::try_boxes(1, 2), Err(RulesError::Size { size: 2, .. })));

    let top = [(0, 0), (0, 1), (0, 2), (0, 3)];
    for name in ["", "two\nlines", "a name of all of thirty-three bytes".split_at(33).0] {
        let rules = Rules::<4>::latin().try_with_region(name, &top);
        assert!(matches!(rules, Err(RulesError::RegionName { name: found, .. }) if found == name));
    }
}

#[test]
fn a_report_shows_each_cage_that_fails() {
    let rules = Rules::<4>::classic()
        .with_cage(7, &[(0, 1), (0, 2), (1, 1)])
        .with_cage(6, &[(2, 0), (3, 0), (3, 1)])
        .with_cage(4, &[(2, 3), (3, 3)]);
    let board = [[0, 0, 1, 0], [0, 1, 0, 0], [4, 0, 0, 0], [0, 0, 0, 2]];
    let report = rules.check_valid(&board).unwrap_err();
    assert_eq!(
        report.to_string(),
        "\
not valid: the 7 cage at r1c2 has 1 twice

     1   2   3   4
   +---+7--+---+---+
 1 | . |(.):[1]| . |
   +   +   +---+   +
 2 | . |[1]| .   . |
   +6--+---+...+4--+
 3 |[4]| . : . |(.)|
   +   +---+   +   +
 4 |(.) (.)| . |[2]|
   +---+---+---+---+

 the 7 cage at r1c2  1 at r1c3 and r2c2, . + 1 + 1 cannot make 7
 the 6 cage at r3c1  4 + . + . cannot make 6
 the 4 cage at r3c4  . + 2 cannot make 4",
    );
    assert_eq!(report.faults().count(), 4);
    assert_eq!(report.fault().to_string(), "1 at r2c2 clashes with r1c3 in the 7 cage at r1c2");
    assert_eq!(
        headline(rules.check_solved(&SOLVED).unwrap_err()),
        "not solved: the 7 cage at r1c2 adds up to 9"
    );
    assert_eq!(
        rules.check_move(&[[0; 4]; 4], 3, 3, 4).unwrap_err().to_string(),
        "the 4 cage at r3c4 adds up to 4 already, with 1 blank left"
    );
    assert_eq!(
        rules.check_move(&[[0; 4]; 4], 3, 3, 2).unwrap_err().to_string(),
        "the 4 cage at r3c4 adds up to 2 so far, and 1 blank cannot add 2 with the digits left"
    );
}

#[test]
fn bad_cages_name_their_cause() {
    let rules = Rules::<4>::classic().with_cage(6, &[(0, 1), (1, 1), (3, 0)]);
    let row = [(2, 3), (2, 2), (2, 1), (2, 0), (3, 3)];
    for (sum, cells, message) in [
        (3, &[][..], "the 3 cage has no cells"),
        (3, &[(0, 4)], "in the 3 cage, (0, 4) is off the 4x4 board, whose indices run from 0 to 3"),
        (6, &[(2, 2), (0, 0), (2, 2)], "the 6 cage lists r3c3 twice"),
        (3, &[(0, 0), (3, 0)], "the 3 cage lists r4c1, which is already in the 6 cage at r1c2"),
        (10, &row, "the 10 cage at r3c1 has 5 cells, but there are only 4 digits"),
        (0, &row[..1], "the 0 cage at r3c4 cannot be filled: one digit is between 1 and 4"),
        (
            8,
            &row[..2],
            "the 8 cage at r3c3 cannot be filled: 2 different digits add up to between 3 and 7",
        ),
        (9, &row[..4], "the 9 cage at r3c1 cannot be filled: 4 different digits add up to 10"),
    ] {
        let error = rules.try_with_cage(sum, cells).unwrap_err();
        assert_eq!(error.to_string(), format!("bad rules: {message}"));
    }
    assert!(rules.try_with_cage(usize::MAX, &row[..2]).is_err());
}

#[test]
fn a_prime_size_has_no_classic_rules() {
    assert!(std::panic::catch_unwind(Rules::<7>::classic).is_err());
}

#[test]
fn rules_debug_only_the_regions_that_they_have() {
    let rules = Rules::<4>::latin().with_region("top", &[(0, 0), (0, 1), (0, 2), (0, 3)]);
    let debug = format!("{:?}", rules.with_cage(7, &[(3, 2), (3, 3)]));
    assert!(debug.contains("top") && debug.contains("7 in [(3, 2), (3, 3)]"), "{debug}");
    assert!(debug.len() < 100, "{debug}");
}
