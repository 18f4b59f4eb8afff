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
    for (cell, stray) in [("2u16", 'u'), ("u8", 'u'), ("2u88", 'u'), ("b2", 'b'), ("|2", '|')] {
        says("2", cell, &format!("found `{stray}`, expected a digit from 1 to 4 or a blank"));
    }
    says(", [0,3,0,0]", "", "found a grid that ends after 3 rows, expected 4");
    says(", [0,0,4,0], [0,3,0,0]", "", "found 8 cells, expected 4");
    says("1,0,0,0", "1,0,0", "column 8: found 3 cells, expected 4");
    assert_small_says(&ROWS[..31], "found a grid that ends after 3 rows, expected 4");
    assert_small_says("[1,0,0,0, 0,0,0,2, 0,0,4,0, 0,3,0]", "found 15 cells, expected 16");

    let deep = format!("[{}]", ROWS.replace('2', &"[".repeat(20)));
    let mixed = r#"["1...", 0,0,0,2, "..4.", ".3.."]"#;
    for text in [&deep, mixed] {
        // Nothing after a damaged array is read, as there is no telling where it ends.
        assert_eq!(outcomes::<4>(&format!("{text}\n1234341221434321")), [Err(Kind::Brackets)]);
    }
}

#[test]
fn two_characters_make_one_cell_only_as_a_number_or_on_a_large_board() {
    let board: Board<10> = Rng(1).thinned(&Rng(1).solved(), 50);
    let padded = |value| if value == 0 { "--".to_owned() } else { format!("{value:02}") };
    let text = Writer::new(&board, padded).bare(" ");
    assert_eq!(parse(&text), Ok(board));
    assert_eq!(parse::<10>(&text.replacen("--", "-.", 1)).unwrap_err().kind(), Kind::Symbol);
    assert_eq!(parse(&format!("{0}\n{text}\n{0}", ["---"; 10].join(" "))), Ok(board));
    let mut top_blank = board;
    top_blank[0] = [0; 10];
    assert_eq!(parse(&Writer::new(&top_blank, padded).bare(" ")), Ok(top_blank));

    let spaced = Writer::numbers(&from_digits::<9>(LINE), ".").bare(" ");
    let with = |cell| parse::<9>(&spaced.replacen('5', cell, 1)).map_err(headline);
    assert_eq!(with("05"), Ok(from_digits(LINE)));
    assert!(with("15").unwrap_err().contains("column 7: found pencil marks"));
    assert!(with("..").unwrap_err().contains("column 7: found `.`"));
    assert!(with(".5").unwrap_err().contains("column 7: found `.`"));
    assert_eq!(parse(&format!("{}\n{spaced}", ["--"; 9].join(" "))), Ok(from_digits::<9>(LINE)));
}

#[test]
fn empty_fields_may_stand_beside_tabs_and_beside_a_zero_that_is_a_digit() {
    assert_eq!(parse("1,\t,\t,\n,\t,\t,\t2\n,,4,\n,3,,"), Ok(SMALL));
    let board = parse::<16>(&format!("0,F{}", ",".repeat(254))).unwrap();
    assert_eq!(board[0][..3], [1, 16, 0]);
}

#[test]
fn a_label_is_a_title_only_where_it_cannot_be_the_rest_of_a_board() {
    let grid = grid();
    let above_a_grid = |label: &str| format!("{label}\n{grid}");
    assert_between::<9>(above_a_grid, "1234567", "12345678");
    assert_between::<9>(above_a_grid, "12345678901", "1234567890");
    assert_between::<9>(above_a_grid, &"1".repeat(24), &"1".repeat(25));

    let on_the_first_line = |label: &str| format!("{label}\n{LINE}");
    assert_between::<9>(on_the_first_line, "1000000", "10000000");
    assert_between::<9>(on_the_first_line, "10000", "10.00");
    let on_a_later_line = |label: &str| format!("\n{label}\n{LINE}");
    assert_between::<9>(on_a_later_line, "1234", "12345");
    assert_between::<9>(on_a_later_line, "12.", "12..");
    assert_between::<9>(on_a_later_line, "123.", "1...");
    assert_between::<9>(on_a_later_line, "2024-03-01", "2024-03.01");
    assert_between::<9>(on_a_later_line, "01.03.2024", "01.03-2024");
    assert_between::<9>(on_a_later_line, "2024-03-01", "2024-03-01.");
    // A count is not blamed for the damage below it.
    assert_eq!(outcomes::<9>(&format!("1\n{}", &LINE[1..])), [Err(Kind::CellCount)]);
}

#[test]
fn a_title_may_be_somewhat_like_a_row() {
    let above = |title: &str| format!("{title}\n{LINE}");
    assert_between::<9>(above, "No 1234567", "N 1234567");
    assert_between::<9>(above, "N 123456", "N 123456789");
    let many_above = |title: &str| format!("{}{LINE}", format!("{title}\n").repeat(9));
    assert_between::<9>(many_above, "No 12345678", "No 123456789");
    assert_between::<9>(many_above, "Chapter 12345678", "Page 123456789");
    assert_between::<9>(many_above, "Solutions 123456789", "Solution 123456789 0");
}

#[test]
fn a_title_may_be_somewhat_like_a_board() {
    let above = |title: &str| format!("{title}\n{LINE}");
    let wide = |numerals: usize, letters: usize, width: usize| {
        format!("{:<1$}{2}", "7 ".repeat(numerals), width - letters, "z".repeat(letters))
    };
    assert_between::<9>(above, &wide(17, 2, 40), &wide(17, 2, 41));
    assert_between::<9>(above, &wide(16, 2, 50), &wide(17, 2, 50));
    assert_between::<9>(above, &wide(18, 6, 50), &wide(18, 5, 50));
    assert_between::<9>(above, &format!("    {}", wide(17, 2, 40)), &wide(17, 2, 44));
    assert_between::<9>(above, &"□".repeat(80), &"□".repeat(81));
    assert_between::<9>(above, &("z ".repeat(80) + "z"), &("□ ".repeat(80) + "□"));
    // With many letters it takes three quarters of a board's cells, and a row's worth of numerals.
    let long = |numerals: usize, dots: usize| {
        format!("Level {}{}", "7 ".repeat(numerals), ". ".repeat(dots))
    };
    assert_between::<9>(above, &long(9, 46), &long(9, 47));
    assert_between::<9>(above, &long(8, 60), &long(9, 59));

    let large = const_sudoku::as_line(&Rng(1).solved::<16>()).to_string();
    let above = |title: &str| format!("{title}\n{large}");
    assert_between::<16>(above, &wide(17, 2, 127), &wide(17, 2, 128));
}

#[test]
fn an_id_or_a_remark_may_be_somewhat_like_a_board() {
    let beside = |word: &str| format!("{LINE} {word}");
    let word = |digits: usize, letters: usize| "7".repeat(digits) + &"z".repeat(letters);
    assert_between::<9>(beside, &word(24, 0), &word(25, 0));
    assert_between::<9>(beside, &word(52, 1), &word(53, 1));
    assert_between::<9>(beside, &word(56, 3), &word(57, 3));
    assert_between::<9>(beside, &word(40, 38), &word(40, 39));
    assert_between::<9>(beside, &word(40, 44), &word(40, 43));
    assert_between::<9>(beside, &word(16, 65), &word(17, 64));
    assert_between::<9>(beside, &["7"; 24].join(","), &["7"; 25].join(","));
    assert_between::<9>(beside, &["777"; 13].join(","), &["77"; 13].join(","));
    assert_between::<9>(beside, &"7 ".repeat(60), &"7 ".repeat(61));

    let beside = |word: &str| format!("1234341221434321 {word}");
    assert_between::<4>(beside, &"7 ".repeat(40), &"7 ".repeat(41));
    assert_between::<4>(beside, &word(14, 0), &word(15, 0));
    let large = Writer::numbers(&Rng(1).solved::<16>(), ".").line(",");
    assert_between::<16>(|word| format!("{large} {word}"), &word(64, 0), &word(65, 0));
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
fn a_line_of_dashes_is_a_board_only_when_it_is_the_whole_text() {
    let dashes = "-".repeat(81);
    assert_eq!(outcomes::<9>(&format!("{dashes}\n{LINE}")), [Err(Kind::AmbiguousLine), Ok(2)]);
    assert_eq!(outcomes::<9>(&format!("{LINE}\n{dashes}")), [Ok(1), Err(Kind::AmbiguousLine)]);
}

#[test]
fn a_sparse_board_of_empty_fields_is_not_a_padded_title() {
    let padded = |start: &str| format!("{start}{}\n{LINE}", ",".repeat(80));
    assert_between::<9>(padded, "Levels", "first\t5");
    assert_between::<9>(padded, "5 a b c d e f g h", "5 a b c d e f g");
    assert_between::<9>(
        |commas| format!("Level 1{commas}\n{LINE}"),
        &",".repeat(79),
        &",".repeat(80),
    );
}

#[test]
fn a_count_of_cells_is_the_one_that_a_person_would_make() {
    for (text, ending) in [
        ("1010107", "found 7 cells, expected 4"),
        ("10101071", "found 8 cells, expected 4"),
        ("23...13. .", "found 9 cells, expected 16"),
        ("  1", "found 1 cell, expected 4"),
        ("1,", "found 1 cell, expected 4"),
        ("0,3,1,0,1,", "found 6 cells, expected 4"),
        ("7\t\t\t\t", "found 5 cells, expected 4"),
        ("\t\t0\t3\t1", "found 3 cells, expected 4"),
        ("[0,0]", "found 2 cells, expected 4"),
        ("1 2 3 4 123 2 3 4 1 2 3 4 1 2 3 4", "expected one digit or blank in each cell"),
        ("\0", "expected UTF-8"),
    ] {
        assert_small_says(text, ending);
    }
    let eleven = headline(parse::<10>("1 2 3 4 5 6 7 8 9 10 10").unwrap_err());
    assert!(eleven.ends_with("found 11 cells, expected 10"), "{eleven}");
}

#[test]
fn a_line_in_a_grid_is_a_damaged_row_if_it_has_its_fields_and_three_words() {
    let below_a_row = |line: &str| outcomes::<4>(&format!("1,2,3,4\n{line}"));
    assert_eq!(below_a_row("1,2,oops,"), [Err(Kind::Symbol)]);
    assert_eq!(below_a_row("Level,2,,"), [Err(Kind::RowCount)]);
    assert_eq!(below_a_row("Level 2 easy"), [Err(Kind::RowCount)]);
}

#[test]
fn a_list_of_rows_must_close() {
    assert_eq!(outcomes::<4>(&format!("[{ROWS}")), [Err(Kind::Brackets)]);
}
