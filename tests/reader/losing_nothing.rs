//! What is left of a board is an error at its line, at every size. It is never skipped.

use const_sudoku::{Board, ParseErrorKind as Kind};

use crate::common::boards::{Rng, classic_box};
use crate::common::forms::Writer;
use crate::common::{all_boards, first_error, headline};

/// A puzzle, with this blank, and its solution, each in one word.
fn pair<const N: usize>(seed: u64, blank: &str) -> (String, String) {
    let mut rng = Rng(seed);
    let solved: Board<N> = rng.solved();
    let mut puzzle = rng.thinned(&solved, 55);
    // The last digit tells the alphabet.
    let last = solved[N - 1].iter().position(|&value| usize::from(value) == N).unwrap();
    (puzzle[0][0], puzzle[N - 1][last]) = (0, N as u8);
    let word = |board| {
        let symbol = |value: u8| &"0123456789ABCDEFG"[value.into()..][..1];
        Writer::new(board, |value| if value == 0 { blank } else { symbol(value) }.to_owned())
            .line("")
    };
    (word(&puzzle), word(&solved))
}

/// Records with an id `#`, a puzzle `@` and a solution `$`.
const RECORDS: &[&str] = &[
    "@,$",
    "id#,@,$,easy",
    "#\t@\t$",
    "\"@\";\"$\"",
    "id#|@|$",
    "{\"id\":#,\"puzzle\":\"@\",\"solution\":\"$\"}",
    "{\n \"grid\": \"@\",\n \"solution\": \"$\"\n},",
    "<game id=\"#\" data=\"@\" key=\"$\"/>",
    "<game><p>@</p><s>$</s></game>",
    "INSERT INTO t VALUES (#, '@', '$');",
];

/// Puts a bad record first, in the middle and last among good ones, and gives each message.
#[track_caller]
fn messages<const N: usize>(
    record: &str,
    spoil: impl Fn(String, String) -> (String, String),
) -> [String; 3] {
    [0, 1, 2].map(|bad| {
        let records = [0, 1, 2].map(|k| {
            let (puzzle, solution) = pair::<N>(k, "0");
            let (puzzle, solution) =
                if k == bad { spoil(puzzle, solution) } else { (puzzle, solution) };
            record.replace('#', &format!("10{k}")).replace('@', &puzzle).replace('$', &solution)
                + "\n"
        });
        let (text, lines) = (records.concat(), record.lines().count());
        let error = first_error::<N>(&text);
        assert_eq!((error.line() - 1) / lines, bad as usize, "{error}\n\n{text}");
        headline(error)
    })
}

#[track_caller]
fn assert_all_say(messages: [String; 3], cause: &str) {
    assert!(messages.iter().all(|message| message.contains(cause)), "{messages:#?}");
}

#[test]
fn a_spoiled_puzzle_does_not_leave_its_solution_behind() {
    fn test<const N: usize>() {
        for record in RECORDS {
            if N >= 9 {
                let spaces = |puzzle: String, solution| (puzzle.replace('0', " "), solution);
                messages::<N>(record, spaces);
                messages::<N>(record, |puzzle, solution| {
                    (puzzle.replace('0', " ").trim().to_owned(), solution)
                });
            }
            let rounded = |_, solution| (format!("3.04670E+{}", N * N - 3), solution);
            assert_all_say(messages::<N>(record, rounded), "a spreadsheet has rounded");
            if !record.contains("\n") && !record.contains("</") && !record.contains('(') {
                messages::<N>(record, |puzzle, solution| (puzzle[..14].to_owned(), solution));
            }
            messages::<N>(record, |puzzle, solution| (puzzle[3..].to_owned(), solution));
            messages::<N>(record, |puzzle, solution| (puzzle.replace('0', "□"), solution));
            messages::<N>(record, |puzzle, solution| {
                (puzzle.replace('0', ".").replace("...", "…") + "…", solution)
            });
        }
    }
    at_sizes!(test: 4 6 9 12 16);
}

#[test]
fn a_record_with_no_puzzle_left_does_not_pass_its_solution_for_one() {
    fn test<const N: usize>() {
        for record in ["@,$", "$,@", "id#,@,$,easy", "#\t@\t$", "\"@\";\"$\""] {
            for left in ["", "todo"] {
                let found = messages::<N>(record, |_, solution| (left.to_owned(), solution));
                assert_all_say(found, "found a key with no puzzle");
            }
        }
        // A full board in the puzzles' own field is one, and so is one on a line of another shape.
        let (puzzle, solution) = pair::<N>(0, ".");
        let text =
            format!("1,{puzzle},{solution}\n2,{solution},\n3,{puzzle},{solution}\n{solution}");
        assert_eq!(const_sudoku::entries::<N>(&text).map(Result::unwrap).count(), 4);
    }
    at_sizes!(test: 4 6 9 12 16);
}

#[test]
fn a_spoiled_solution_is_not_dropped() {
    fn test<const N: usize>() {
        for record in RECORDS {
            for zero in ['０', '٠'] {
                let wide = |cell| char::from_u32(u32::from(zero) + u32::from(cell) - 48).unwrap();
                let widen = |cell: char| if cell.is_ascii_digit() { wide(cell) } else { cell };
                messages::<N>(record, |puzzle, solution| {
                    (puzzle, solution.chars().map(widen).collect())
                });
            }
            messages::<N>(record, |puzzle, _| (puzzle, format!("2.19835E+{}", N * N - 1)));
        }
    }
    at_sizes!(test: 4 6 9 16);
}

#[test]
fn a_board_cut_short_among_records_of_its_shape_is_not_a_title() {
    fn test<const N: usize>() {
        for record in [
            "4f1a# @  7.2",
            "p#,@,easy",
            "p#|@",
            "p#:@:3",
            "{\"id\":#,\"puzzle\":\"@\"}",
            "{\n \"id\": #,\n \"puzzle\": \"@\",\n \"rating\": 7.254\n},",
            "  <game data=\"@\"/>",
            "<puzzle>@</puzzle>",
            "- id: #\n  puzzle: @",
            "https://example.org/?p=@&n=#",
        ] {
            for length in [6, N + 3, 14, N * N / 2, N * N - 1] {
                messages::<N>(record, |puzzle, solution| (puzzle[..length].to_owned(), solution));
            }
        }
    }
    at_sizes!(test: 4 6 9 16);
}

#[test]
fn a_puzzle_with_rules_of_its_own_is_sent_to_levels() {
    fn test<const N: usize>(id: &str) {
        let (puzzle, solution) = pair::<N>(1, ".");
        let (height, width) = classic_box(N);
        let layout = |labels: &str| -> String {
            let label = |k: usize| k / N / height * height + k % N / width;
            (0..N * N).map(|k| &labels[label(k)..][..1]).collect()
        };
        let killer = format!("{height}x{width}:d:k:{}", "3840:".repeat(N * N));
        let mut lines = vec![
            (id.to_owned(), "Solo game id"),
            (format!("7 {id} easy"), "Solo game id"),
            (killer, "killer string"),
        ];
        for labels in ["123456789ABCDEFG", "0123456789abcdef", "ABCDEFGHIJKLMNOP"] {
            let layout = layout(labels);
            for line in [format!("{puzzle} {layout}"), format!("{puzzle} {layout} {solution}")] {
                lines.push((line, "jigsaw layout"));
            }
        }
        for (line, what) in lines {
            let error = first_error::<N>(&format!("{puzzle}\n{line}\n{puzzle}"));
            assert_eq!((error.kind(), error.line()), (Kind::OwnRules, 2), "{error}");
            assert!(
                headline(error).contains(what) && headline(error).ends_with("`levels!`"),
                "{error}"
            );
        }
        assert_eq!(
            all_boards::<N>(&format!("9x9:easy\n{height}x{width}:{puzzle}")).unwrap().len(),
            1
        );
    }
    test::<4>("2x2:a1b2c3d4b");
    test::<6>("3x2:g1b2a2a6_3d1_5a3a5b6g");
    test::<9>("9jx:b1c5e5_3a1_4d7k7a6_3_7e1_5_2a7k9d9_8a4_3e9c2b,c_fad_a_dab__a_a__cabb");
    test::<9>("3x3k:zzzc,__aba_a_a__a____,9_16_10a16b17c13a");
    test::<16>("4x4:a16_2b11c4d15_3_7z9z10z1z12z13z14z5z6");
}

#[test]
fn what_stays_refused_is_told_its_cause() {
    fn test<const N: usize>() {
        let mut board = Rng(2).thinned(&Rng(2).solved::<N>(), 50);
        board[0][..N - 1].fill(0);
        (board[0][0], board[0][N - 1]) = (1, 2);
        let says = |text: String, cause: &str| {
            let message = headline(first_error::<N>(&format!("Level one\n{text}\n")));
            let is_near =
                ["line 1,", "line 2,", "line 3,"].iter().any(|line| message.starts_with(line));
            assert!(is_near && message.contains(cause), "{message}\n{text}");
        };
        let symbol = |value: u8| " 123456789ABCDEFG"[value.into()..][..1].to_owned();
        let spaces = Writer::new(&board, symbol);
        for text in [
            spaces.rows(["| ", " |"], " ", " | ").join("\n"),
            spaces.rows(["|", "|"], "", "|").join("\n"),
            spaces.bare(""),
            spaces.bare(" "),
        ] {
            says(text, "spaces that may be blanks");
        }
        let placed = Writer::new(&board, |value| match value {
            0 => ".".to_owned(),
            1..=3 => format!("+{value}"),
            _ => symbol(value),
        });
        says(format!(":0000:x:{}:::", placed.line("")), "HoDoKu");
        says(placed.line(""), "HoDoKu");
        for (cell, joint) in [
            ("{\"value\":@}", ","),
            ("{\"value\":@,\"given\":true,\"notes\":[]}", ", "),
            ("{ \"row\": 1, \"column\": 2, \"value\": @ }", ",\n"),
            ("{\n \"value\": @\n}", ",\n"),
        ] {
            let cells = Writer::new(&board, |value| cell.replace('@', &value.to_string()));
            says(format!("[{}]", cells.line(joint)), "an object or an element for each cell");
        }
        let cells = Writer::new(&board, |value| format!("<td>{value}</td>")).line("");
        let message = headline(first_error::<N>(&format!("<table>{cells}</table>")));
        assert!(message.contains("an object or an element for each cell"), "{message}");
        let rows = Writer::numbers(&board, "0").rows(["[", "]"], ",", ",");
        first_error::<N>(&rows.iter().map(|row| format!("row = {row}\n")).collect::<String>());
    }
    at_sizes!(test: 4 6 9 16);
}

#[test]
fn a_spreadsheet_error_at_the_start_of_a_line_is_no_comment() {
    let (puzzle, solution) = pair::<9>(1, "0");
    let cells: String = puzzle.chars().skip(1).flat_map(|cell| [',', cell]).collect();
    for error in ["#DIV/0!", "#N/A", "#VALUE!", "#REF!", "#NAME?", "#NUM!"] {
        assert_eq!(first_error::<9>(&format!("0{cells}\n{error}{cells}")).line(), 2);
        assert_eq!(
            first_error::<9>(&format!("{error},{puzzle},{solution}")).kind(),
            Kind::BoardInComment
        );
    }
}

#[test]
fn no_character_that_a_terminal_obeys_reaches_a_message() {
    for character in
        "\u{1B}\u{7}\u{85}\u{9B}\u{2028}\u{2029}\u{202E}\u{2066}\u{200F}\u{61C}".chars()
    {
        for text in
            [format!("1{character}..\n...2\n..4.\n.3."), format!("{character}a 1......2..4..3.")]
        {
            let message = first_error::<4>(&text).to_string();
            assert!(!message.contains(character), "{message:?}");
        }
    }
}
