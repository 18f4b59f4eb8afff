//! Text that the reader must refuse, and what it says.

use const_sudoku::{Alphabet, Board, ParseError, ParseErrorKind as Kind, entries, parse};

use crate::common::boards::{Rng, from_digits};
use crate::common::forms::{LINE, Writer};
use crate::common::headline;

const SOLUTION: &str =
    "287569314165743892943821657354187926792356148618492735436975281821634579579218463";

fn writer(blank: &str) -> Writer {
    Writer::numbers(&from_digits::<9>(LINE), blank)
}

#[track_caller]
fn first_error(text: &str) -> ParseError {
    crate::common::first_error::<9>(text)
}

#[track_caller]
fn assert_says(text: &str, message: &str) {
    assert_eq!(headline(parse::<9>(text).expect_err(text)), message, "\n{text}");
}

#[test]
fn an_error_quotes_its_line_with_a_caret() {
    assert_eq!(
        first_error(&format!("# one\r\n{}", LINE.replacen('1', "l", 1))).to_string(),
        format!(
            "line 2, column 8: found `l`, expected a digit from 1 to 9 or a blank\n\n \
             2 | {}\n   |        ^",
            LINE.replacen('1', "l", 1),
        ),
    );
    let wide = first_error(&format!("\u{FEFF}数独\t{}", LINE.replacen('2', "２", 1)));
    assert_eq!((wide.line(), wide.column()), (1, 4));
    assert!(wide.to_string().contains("found `２` (U+FF12), expected"), "{wide}");
    assert!(
        wide.to_string().contains(" 1 | 数独 ２..5") && wide.to_string().ends_with(" |      ^")
    );

    let long = format!("{0} {1} {0}", "é".repeat(500), &LINE[1..]);
    let quoted: Vec<String> = first_error(&long).to_string().lines().map(str::to_owned).collect();
    assert_eq!(quoted[2], format!(" 1 | … {0} {1} {0} …", "é".repeat(9), &LINE[1..]));
    assert_eq!(quoted[3].len(), " 1 | … ".chars().count() + 10 + 80 + 1);
}

#[test]
fn each_kind_of_mistake_is_named() {
    let grid = writer(".").bare("");
    let rows: Vec<&str> = grid.lines().collect();
    assert_says("", "line 1, column 1: found no board, expected one of 9x9");
    assert_says(&LINE[1..], "line 1, column 81: found 80 cells, expected 81");
    assert_says(&format!("7 {LINE}5 x"), "line 1, column 85: found 82 cells, expected 81");
    assert_says(
        &format!("{LINE}\n\n{grid}"),
        "line 3, column 1: found a second board, expected only one",
    );
    assert_says(
        &format!("{LINE} {LINE}"),
        "line 1, column 83: found a second board, expected only one",
    );
    assert_says(
        &rows[..8].join("\n"),
        "line 8, column 10: found a grid that ends after 8 rows, expected 9",
    );
    assert_says(&grid.replace("94.", "94"), "line 3, column 9: found 8 cells, expected 9");
    assert_says(
        &writer(" ").bare(""),
        "line 1, column 1: found too few cells, with spaces that may be blanks, \
         expected `.` or `0` for each blank",
    );
    assert_says(
        &writer(".").bare(" ").replace("9 4", "9 348"),
        "line 3, column 3: found pencil marks, expected one digit or blank in each cell",
    );
    assert_says(
        &writer("0").bare(",").replace("9,4", "9,10"),
        "line 3, column 3: found `10`, expected a digit from 1 to 9 or a blank",
    );
    assert_says(
        &writer("0").bare(",").replace("1,4", "1,"),
        "line 1, column 1: found empty fields, -1 or NaN beside another kind of blank, \
         expected one kind; is a cell missing?",
    );
    assert_says(
        &writer("").bare(",").replace("9,4,", "9,4"),
        "line 3, column 12: found 8 cells, expected 9",
    );
    assert_says(
        &LINE.chars().flat_map(|cell| [cell, '\0']).collect::<String>(),
        "line 1, column 2: found a NUL character, as in UTF-16 text, expected UTF-8",
    );
    assert_eq!(first_error(&grid.replace("94...1", "94|...1|")).kind(), Kind::UnevenGroups);
    assert_says(
        &writer("").bare(",").replace(",7,9,2", ",N,9,2"),
        "line 9, column 2: found `N`, expected a digit from 1 to 9 or a blank",
    );
    assert_eq!(first_error(&"123456789".repeat(81)).kind(), Kind::PencilMarks);
}

#[test]
fn an_error_names_the_alphabet_that_was_expected() {
    let says = |alphabet: Alphabet| {
        headline(
            alphabet
                .parse::<16>(&format!("{:?<256}", ".".repeat(255).replacen('.', "A", 1)))
                .unwrap_err(),
        )
    };
    assert!(says(Alphabet::FromOne).ends_with("expected a digit from 1 to G or a blank"));
    assert!(says(Alphabet::FromZero).ends_with("expected a digit from 0 to F or a blank"));
    assert!(says(Alphabet::Letters).ends_with("expected a letter from A to P or a blank"));
    let detected = headline(parse::<16>(&format!("{:.<256}", "1Z")).unwrap_err());
    assert!(detected.contains("expected a number from 1 to 16, a symbol of"), "{detected}");
}

#[test]
fn a_damaged_array_is_refused() {
    let array = format!("{:?}", from_digits::<9>(LINE));
    for (text, kind) in [
        (array.replacen("4], [0, 6", "4, 0], [6", 1), Kind::CellCount),
        (array.replacen("[0, 6, 5, 7, 0, 0, 0, 0, 0], ", "", 1), Kind::RowCount),
        (
            array.replacen("[0, 6, 5, 7, 0, 0, 0, 0, 0]", "[0, 6, 5], [7, 0, 0], [0, 0, 0]", 1),
            Kind::CellCount,
        ),
        (
            array.replacen("[0, 6, 5, 7, 0, 0, 0, 0, 0]", "0, 6, 5, 7, 0, 0, 0, 0, 0", 1),
            Kind::Brackets,
        ),
        (array.replacen("]]", "], [0, 0, 0, 0, 0, 0, 0, 0, 0]]", 1), Kind::RowCount),
        (array.replacen("]]", "]", 1), Kind::Brackets),
        (format!("[{array},"), Kind::Brackets),
        (array.replacen('7', "-1", 1), Kind::MixedBlanks),
        (array.replacen('7', "7.5", 1), Kind::PencilMarks),
        (array.replacen('7', "\"7", 1), Kind::Symbol),
        (array.replacen('7', "[1, 7]", 1), Kind::Brackets),
    ] {
        assert_eq!(first_error(&text).kind(), kind, "{text}");
    }
}

#[test]
fn a_cell_lost_added_or_spoiled_is_an_error_in_every_form() {
    // 9 stands only in the last row here, and 8 only in the first, and no title has either.
    let mut board: Board = Rng(1).thinned(&from_digits(SOLUTION), 50).map(|row| row.map(|v| v % 4));
    (board[0][0], board[4][4], board[8][8]) = (8, 6, 9);
    let writer = Writer::new(&board, |value| {
        ["0", "1", "2", "3", "", "", "@", "", "$", "%"][usize::from(value)].to_owned()
    });
    let all = [writer.separated_forms(), writer.compact_forms(), writer.array_forms()].concat();
    for form in &all {
        let mend = |text: &str| text.replace('@', "6").replace('$', "8").replace('%', "9");
        let good = mend(form);
        assert_eq!(parse(&good), Ok(board), "\n{good}");
        for cell in ['$', '@', '%'] {
            let line = 1 + form[..form.find(cell).unwrap()].matches('\n').count();
            // At either end of a line, a cell set apart by a space is an id or a rating.
            for damage in ["l", "?", "55", if cell == '@' { "5 5" } else { "555" }] {
                let bad = mend(&form.replace(cell, damage));
                // Between good boards, with nothing to set them apart.
                let error = first_error(&format!("{good}\n{bad}\n{good}"));
                // A first row that is much too long may be the title of the rows below it.
                if !form.contains('[') && (cell, damage) != ('$', "555") {
                    assert_eq!(error.line(), good.lines().count() + line, "{error}\n\n{bad}");
                }
            }
        }
    }
    for form in writer.compact_forms() {
        for cell in ['$', '@', '%'] {
            first_error(&form.replace(cell, "").replace(['$', '@', '%'], "5"));
        }
    }
}

#[test]
fn a_lost_row_is_an_error_and_is_not_borrowed_from_the_next_grid() {
    let writer = writer(".");
    let rows = writer.rows(["", ""], "", "|");
    for grid in [rows.join("\n"), writer.banded(&rows, ""), writer.banded(&rows, "---+---+---")] {
        for row in &rows {
            for between in ["\n\n", "\nGrid 02\n"] {
                let text = format!(
                    "{}{between}{grid}",
                    format!("{grid}\n").replace(&format!("{row}\n"), "").trim_end()
                );
                assert_eq!(
                    entries::<9>(&text).next().unwrap().map_err(|e| e.kind()),
                    Err(Kind::RowCount),
                    "\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_line_cut_short_anywhere_is_never_taken_for_a_title() {
    for whole in [LINE.to_owned(), LINE.replace('.', "0"), LINE.replace('.', "-")] {
        for length in 5..81 {
            let cut = &whole[..length];
            for text in [format!("{whole}\n{cut}\n{whole}"), format!("{whole}\n{cut}")] {
                assert_eq!(first_error(&text).line(), 2, "{text}");
            }
            if length > 24 {
                assert_eq!(first_error(&format!("12,{cut},{SOLUTION}")).kind(), Kind::CellCount);
                assert_eq!(first_error(&format!("{whole}:{}", &SOLUTION[..length])).line(), 1);
            }
        }
    }
}

#[test]
fn a_board_with_unknown_blanks_or_another_size_is_not_skipped() {
    let small = Writer::numbers(&Rng(1).solved::<6>(), ".");
    for bad in [
        writer("o").line(""),
        writer("o").bare(""),
        writer("o").bare(" "),
        small.bare(""),
        small.line(""),
    ] {
        assert_eq!(first_error(&format!("{LINE}\n{bad}\n{LINE}")).line(), 2, "{bad}");
    }
}

#[test]
fn a_board_that_was_rewritten_is_not_skipped() {
    let full_width = |cell: char| char::from_u32(u32::from(cell) + 0xFEE0).unwrap();
    for bad in [
        LINE.replace("...", "…"),
        LINE.replace('.', "-").replace("--", "—"),
        LINE.chars().map(full_width).collect(),
        format!("Level 2: {}", LINE.replace('.', " ")),
        writer("□").line(" "),
        writer("o").rows(["", ""], "", "").join(" "),
        format!("{:?}", LINE.replace('.', "□").chars().rev().collect::<Vec<_>>()),
        format!("[{}]", writer("Empty").line(", ").replacen('2', "Empty", 1)),
        format!("{{\"name\":\"Level two\",\"grid\":{:?}}}", writer("o").bare("")),
        format!("{} {:?}", &LINE[..70], from_digits::<9>(LINE)),
    ] {
        assert_eq!(first_error(&format!("{LINE}\n{bad}\n{LINE}")).line(), 2, "{bad}");
    }
}

#[test]
fn a_record_that_has_lost_its_board_is_not_skipped() {
    for (field, message) in [
        ("", "column 1: found a line that is not part of a level"),
        ("\"\"", "column 1: found a line that is not part of a level"),
        (" 2..5...14.", "column 15: found 10 cells, expected 81"),
        ("2.00E80", "column 4: found a board that a spreadsheet has rounded"),
    ] {
        for (delimiter, end) in [(",", "\n"), (";", "\r\n"), ("\t", "\r")] {
            let (good, bad) = (format!("a1,{LINE},easy"), format!("a2,{field},hard"));
            for lines in [[&good, &bad, ""], ["id,puzzle,level", &bad, &good]] {
                let error = first_error(&lines.join(end).replace(',', delimiter));
                assert!(headline(error).starts_with(&format!("line 2, {message}")), "{error}");
            }
        }
    }
}

#[test]
fn an_array_beside_a_board_is_not_a_remark() {
    let rows = format!("{:?}", writer(".").rows(["", ""], "", ""));
    let (zeros, nulls) = (writer("0").line(","), writer("null").line(", "));
    for array in [format!("[{zeros}]"), format!("[{nulls}]"), rows] {
        let text = format!("{{\"first puzzle\": \"{LINE}\", \"second puzzle\": {array}}}");
        assert_eq!(crate::common::all_boards(&text), Ok(vec![from_digits::<9>(LINE); 2]), "{text}");
        assert_eq!(first_error(&text.replacen("[2,", "[", 1).replacen("[\"2", "[\"", 1)).line(), 1);
    }
    assert_says(
        &format!("{} [{}]", writer(".").line(" "), writer("0").line(",")),
        "line 1, column 164: found a second board, expected only one",
    );
}

#[test]
fn a_sign_that_may_be_part_of_an_id_does_not_comment_a_board_out() {
    assert_says(
        &format!("Puzzle # 2 {LINE}"),
        "line 1, column 8: found a puzzle in a comment, which may be a lost level; to keep it, \
         quote a name with `#` in it or start a new line; to switch it off, give it a line of its \
         own after `# `",
    );
    for id in ["Level #a,", "2 // ", "#2,", "# Day 2 "] {
        assert_eq!(first_error(&format!("{id}{LINE}\n{LINE}")).kind(), Kind::BoardInComment);
    }
}

#[test]
fn numbers_that_may_count_from_zero_need_an_alphabet() {
    let board = Rng(1).solved::<16>();
    let text = Writer::new(&board, |value| (value - 1).to_string()).bare(" ");
    assert_eq!(parse::<16>(&text).unwrap_err().kind(), Kind::AmbiguousAlphabet);
    assert_eq!(Alphabet::FromZero.parse(&text), Ok(board));
    // With one zero more, they cannot all be one digit.
    assert!(parse::<16>(&text.replacen("15", "0", 1)).is_ok());
}

#[test]
fn a_row_of_empty_fields_between_grids_is_not_guessed_at() {
    for count in [2, 10] {
        let text = vec![writer("").bare(","); count].join("\n,,,,,,,,\n");
        let error = first_error(&text);
        assert_eq!((error.kind(), error.line()), (Kind::AmbiguousLine, 10));
    }
}

#[test]
fn reading_goes_on_where_the_next_board_surely_begins() {
    let outcomes = |text: &str| entries::<9>(text).map(|entry| entry.is_ok()).collect::<Vec<_>>();
    let writer = writer(".");
    let (grid, banded) = (writer.bare(""), writer.banded(&writer.rows(["", ""], "", ""), ""));
    assert_eq!(outcomes(&format!("{LINE}\n{LINE}1\n{LINE}")), [true, false, true]);
    for (from, to) in [("2..5", "2.5"), ("94..", "9?.."), ("..2......\n", "")] {
        let (bad, bad_banded) = (grid.replace(from, to), banded.replace(from, to));
        assert_eq!(outcomes(&format!("{bad}\n\n{grid}")), [false, true]);
        assert_eq!(outcomes(&format!("{bad}\nNext\n{grid}")), [false, true]);
        assert_eq!(
            outcomes(&format!("{bad_banded}\n\n{banded}\nNext\n{banded}")),
            [false, true, true]
        );
    }
}
