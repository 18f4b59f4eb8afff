//! Text on either side of each line that the reader draws.

use const_sudoku::{Board, ParseErrorKind as Kind, entries, parse};

use crate::common::boards::{Rng, from_digits};
use crate::common::forms::{LINE, Writer};
use crate::common::headline;

const SMALL: Board<4> = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
const ROWS: &str = "[1,0,0,0], [0,0,0,2], [0,0,4,0], [0,3,0,0]";

/// For each entry its line, and for each error its kind.
fn outcomes<const N: usize>(text: &str) -> Vec<Result<usize, Kind>> {
    entries::<N>(text).map(|entry| entry.map(|e| e.line()).map_err(|e| e.kind())).collect()
}

#[track_caller]
fn assert_small_says(text: &str, ending: &str) {
    let message = headline(parse::<4>(text).expect_err(text));
    assert!(message.ends_with(ending), "{message}\n{text}");
}

/// Checks that `wrap` makes a text of one board from `skipped`, and an error from `damage`.
#[track_caller]
fn assert_between<const N: usize>(wrap: impl Fn(&str) -> String, skipped: &str, damage: &str) {
    assert!(parse::<N>(&wrap(skipped)).is_ok(), "{skipped:?} is refused");
    assert!(outcomes::<N>(&wrap(damage)).iter().any(Result::is_err), "{damage:?} is skipped");
}

fn grid() -> String {
    Writer::numbers(&from_digits::<9>(LINE), ".").bare("")
}

#[test]
fn arrays_may_be_spelled_as_their_language_has_it() {
    let characters = Writer::new(&SMALL, |value| format!("b'{value}'")).line(", ");
    for text in [
        format!("vec![{}]", ROWS.replace('[', "vec![")),
        format!("&[{}]", ROWS.replace('[', "&[")),
        format!("[{characters}]"),
        format!("[{}]", ROWS.replace('2', "2u8")),
        format!("[{}]", ROWS.replace("], ", "], // a row\n")),
        r#"["1...", "...2", "..4.", ".3.."]"#.to_owned(),
        r#"["1...", [0,0,0,2], "..4.", [0,3,0,0]]"#.to_owned(),
        format!("{}{ROWS}{}", "[".repeat(7), "]".repeat(7)),
        ROWS.to_owned(),
    ] {
        assert_eq!(parse(&text), Ok(SMALL), "{text}");
    }
    let pages = format!("[[[{ROWS}], [{ROWS}]],\n[[{ROWS}]]]\n1234341221434321");
    assert_eq!(outcomes::<4>(&pages), [Ok(1), Ok(1), Ok(2), Ok(3)]);
}

#[test]
fn an_array_that_is_slightly_off_is_told_how() {
    let says = |from: &str, to: &str, ending: &str| {
        assert_small_says(&format!("[{ROWS}]").replacen(from, to, 1), ending);
    };
    for (cell, stray) in [("2u16", 'u'), ("u8", 'u'), ("b2", 'b'), ("|2", '|')] {
        says("2", cell, &format!("found `{stray}`, expected a digit from 1 to 4 or a blank"));
    }
    says(", [0,3,0,0]", "", "found a grid that ends after 3 rows, expected 4");
    says(", [0,0,4,0], [0,3,0,0]", "", "found a grid that ends after 2 rows, expected 4");
    says("1,0,0,0", "1,0,0", "column 8: found 3 cells, expected 4");
    assert_small_says(&ROWS[..31], "found a grid that ends after 3 rows, expected 4");
    assert_small_says("[1,0,0,0, 0,0,0,2, 0,0,4,0, 0,3,0]", "found 15 cells, expected 16");

    let mixed = format!("{}\n1234341221434321", r#"["1...", 0,0,0,2, "..4.", ".3.."]"#);
    assert_eq!(outcomes::<4>(&mixed), [Err(Kind::Brackets), Ok(2)]);
}

#[test]
fn two_characters_make_one_cell_only_as_a_number_or_on_a_large_board() {
    let board: Board<10> = Rng(1).thinned(&Rng(1).solved(), 50);
    let padded = |value| if value == 0 { "--".to_owned() } else { format!("{value:02}") };
    let text = Writer::new(&board, padded).bare(" ");
    assert_eq!(parse(&text), Ok(board));
    assert_eq!(parse::<10>(&text.replacen("--", "-.", 1)).unwrap_err().kind(), Kind::PencilMarks);
    assert_eq!(parse(&format!("{0}\n{text}\n{0}", ["---"; 10].join(" "))), Ok(board));
    let mut top_blank = board;
    top_blank[0] = [0; 10];
    assert_eq!(parse(&Writer::new(&top_blank, padded).bare(" ")), Ok(top_blank));

    let spaced = Writer::numbers(&from_digits::<9>(LINE), ".").bare(" ");
    let with = |cell| parse::<9>(&spaced.replacen('5', cell, 1)).map_err(headline);
    assert_eq!(with("05"), Ok(from_digits(LINE)));
    assert!(with("15").unwrap_err().contains("column 7: found pencil marks"));
    assert!(with(".5").unwrap_err().contains("column 7: found pencil marks"));
    assert_eq!(parse(&format!("{}\n{spaced}", ["--"; 9].join(" "))), Ok(from_digits::<9>(LINE)));
}

#[test]
fn empty_fields_may_stand_beside_tabs_and_beside_a_zero_that_is_a_digit() {
    assert_eq!(parse("1,\t,\t,\n,\t,\t,\t2\n,,4,\n,3,,"), Ok(SMALL));
    let board = parse::<16>(&format!("0,F{}", ",".repeat(254))).unwrap();
    assert_eq!(board[0][..3], [1, 16, 0]);
}

#[test]
fn a_line_of_cells_is_a_title_only_where_it_cannot_be_the_rest_of_a_board() {
    let grid = grid();
    let above_a_grid = |label: &str| format!("{label}\n{grid}");
    assert_between::<9>(above_a_grid, "1234567", "12345678");
    assert_between::<9>(above_a_grid, "12345678901", "1234567890");
    assert_between::<9>(above_a_grid, &"1".repeat(24), &"1".repeat(25));

    let above_a_line = |label: &str| format!("{label}\n{LINE}");
    assert_between::<9>(above_a_line, "1000000", "10000000");
    assert_between::<9>(above_a_line, "10000", "10.00");
    assert_between::<9>(above_a_line, "2024-03-01", "2024-03.01");
    assert_between::<9>(above_a_line, "01.03.2024", "01.03-2024");
    // A count is not blamed for the damage below it.
    assert_eq!(outcomes::<9>(&format!("1\n{}", &LINE[1..])), [Err(Kind::CellCount)]);
    // Among one-line boards, numbers are titles if every board has one.
    assert_eq!(outcomes::<9>(&format!("12.\n{LINE}\n13.\n{LINE}")), [Ok(2), Ok(4)]);
    assert_eq!(
        outcomes::<9>(&format!("{LINE}\n13.\n{LINE}")),
        [Ok(1), Err(Kind::CellCount), Ok(3)]
    );
    assert_eq!(
        outcomes::<9>(&format!("12.\n{LINE}\n{LINE}")),
        [Err(Kind::CellCount), Ok(2), Ok(3)]
    );
}

#[test]
fn half_a_board_is_never_skipped_but_an_id_may_be_long() {
    let above = |title: &str| format!("Level {title}\n{LINE}");
    assert_between::<9>(above, &"7 ".repeat(40), &"7 ".repeat(41));
    assert_between::<9>(above, &"7    ".repeat(16), &"7    ".repeat(17));
    let beside = |word: &str| format!("{LINE} {word}");
    assert_between::<9>(beside, &"7".repeat(24), &"7".repeat(25));
    assert_between::<9>(beside, &"7 ".repeat(78), &"7 ".repeat(80));
    let beside = |word: &str| format!("1......2..4..3.. {word}");
    assert_between::<4>(beside, &"4".repeat(14), &"4".repeat(15));
    let large = Writer::numbers(&Rng(1).solved::<16>(), ".").line(",");
    assert_between::<16>(|word| format!("{large} {word}"), &"7".repeat(64), &"7".repeat(65));
}

#[test]
fn a_damaged_grid_is_one_error_whatever_stands_in_it() {
    let (good, bad) = (grid(), grid().replace("94.", "94"));
    for rule in ["---+---", "# a comment"] {
        let ruled = bad.replace("\n......281", &format!("\n{rule}\n......281"));
        assert_eq!(outcomes::<9>(&format!("{ruled}\n\n{good}")), [Err(Kind::CellCount), Ok(12)]);
    }
    let all_short = Writer::numbers(&Rng(1).solved::<8>(), ".").bare("");
    assert_eq!(outcomes::<9>(&format!("{all_short}\n\n{good}")), [Err(Kind::CellCount), Ok(10)]);
}

#[test]
fn a_line_of_dashes_is_a_frame_unless_blanks_are_dashes() {
    let (dashes, with_dashes) = ("-".repeat(81), LINE.replace('.', "-"));
    assert_eq!(outcomes::<9>(&format!("{dashes}\n{LINE}\n{dashes}")), [Ok(2)]);
    let ambiguous = Err(Kind::AmbiguousLine);
    assert_eq!(
        outcomes::<9>(&format!("{dashes}\n{with_dashes}\n--")),
        [ambiguous, Ok(2), ambiguous]
    );
    assert_eq!(outcomes::<9>(&format!("{with_dashes}\n{}", "-".repeat(40))), [Ok(1)]);
}

#[test]
fn a_count_of_cells_is_the_one_that_a_person_would_make() {
    for (text, ending) in [
        ("1010104", "found 7 cells, expected 4"),
        ("23...13. .", "found 8 cells, expected 16"),
        ("  1", "found 1 cell, expected 4"),
        ("1,", "found 1 cell, expected 4"),
        ("0,3,1,0,1", "found 5 cells, expected 4"),
        ("3\t\t\t\t", "found 5 cells, expected 4"),
        ("1 2 3 4 123 2 3 4 1 2 3 4 1 2 3 4", "expected one digit or blank in each cell"),
        ("\0", "expected UTF-8"),
    ] {
        assert_small_says(text, ending);
    }
    let eleven = headline(parse::<10>("1 2 3 4 5 6 7 8 9 10 10").unwrap_err());
    assert!(eleven.ends_with("found 11 cells, expected 10"), "{eleven}");
}

#[test]
fn a_list_of_rows_must_close() {
    assert_eq!(outcomes::<4>(&format!("[{ROWS}")), [Err(Kind::Brackets)]);
}
