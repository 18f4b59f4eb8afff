//! Text that the reader must take, and take rightly.

use std::fs;

use const_sudoku::{
    Alphabet, Board, Entry, ParseErrorKind, Rules, as_grid, as_line, check_solves, entries, parse,
};

use crate::common::boards::{Rng, from_digits, patterned};
use crate::common::corpus;
use crate::common::forms::Writer;

fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/formats/{name}")).unwrap()
}

fn three_boards() -> Vec<Board> {
    sample("boards.txt").lines().map(from_digits).collect()
}

#[track_caller]
fn read<const N: usize>(text: &str) -> Vec<Entry<N>> {
    entries(text).collect::<Result<_, _>>().unwrap_or_else(|error| panic!("{error}\n\n{text}"))
}

#[track_caller]
fn assert_reads<const N: usize>(text: &str, expected: &[Board<N>]) {
    assert_eq!(read(text).iter().map(Entry::board).collect::<Vec<_>>(), expected, "\n{text}");
}

/// Boards of each density, with whole rows blank at the top, the bottom and the edges of bands.
fn awkward_boards<const N: usize>(rng: &mut Rng) -> Vec<Board<N>> {
    let solved = rng.solved::<N>();
    let mut boards = vec![solved, rng.thinned(&solved, 30), rng.thinned(&solved, 70)];
    for rows in [&[0][..], &[N - 1], &[N / 3], &[0, 1, N - 1]] {
        for percent in [0, 60] {
            let mut board = rng.thinned(&solved, percent);
            rows.iter().for_each(|&row| board[row] = [0; N]);
            boards.push(board);
        }
    }
    boards
}

#[test]
fn the_samples_get_their_answers() {
    let (boards, table) = (three_boards(), sample("expected.tsv"));
    for (file, answer) in table.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        let text = sample(file);
        match answer.split(' ').collect::<Vec<_>>()[..] {
            ["first", count, ..] => assert_reads(&text, &boards[..count.parse().unwrap()]),
            ["error", ref place @ ..] => {
                let error = entries::<9>(&text).find_map(Result::err).expect(file);
                assert!(
                    place.last().is_none_or(|line| *line == error.line().to_string()),
                    "{error}"
                );
            }
            _ => panic!("unknown answer: {answer}"),
        }
    }
}

#[test]
fn every_style_of_qqwing_is_read() {
    for style in [
        "one-line",
        "compact",
        "readable",
        "csv",
        "csv-stats",
        "csv-instructions",
        "readable-stats",
    ] {
        assert_reads(&sample(&format!("qqwing/{style}.txt")), &three_boards());
    }
}

#[test]
fn a_key_is_kept_on_either_side() {
    for file in ["read/pairs.csv", "read/line-count-and-solution.txt", "qqwing/csv-stats.txt"] {
        for entry in read::<9>(&sample(file)) {
            assert_eq!(check_solves(&entry.solution().unwrap(), &entry.board()), Ok(()));
        }
    }
    let entry = read::<9>(&sample("read/pairs.csv"))[0];
    let swapped = format!("\n{};{}", as_line(&entry.solution().unwrap()), as_line(&entry.board()));
    assert_eq!(read(&swapped), [entry]);
}

#[test]
fn an_entry_knows_the_line_of_its_first_cell() {
    let lines = |file| read::<9>(&sample(file)).iter().map(Entry::line).collect::<Vec<_>>();
    assert_eq!(lines("read/line-comments.txt"), [4, 5, 6]);
    assert_eq!(lines("read/line-zeros-crlf-bom.sdm"), [1, 2, 3]);
    assert_eq!(lines("read/grid-titled.txt"), [2, 12, 22]);
    assert_eq!(lines("read/grid-star-frame.txt"), [2]);
    assert_eq!(lines("read/array-trios.txt"), [2]);
}

#[test]
fn every_form_with_every_blank_reads_back() {
    fn test<const N: usize>() {
        for board in awkward_boards::<N>(&mut Rng(N as u64)) {
            for blank in [".", "0", "_", "-", "*", "x", "X", "·"] {
                let writer = Writer::numbers(&board, blank);
                let mut forms = writer.separated_forms();
                forms.extend(if N <= 9 { writer.compact_forms() } else { vec![] });
                forms.iter().for_each(|text| assert_reads(text, &[board]));
            }
            for blank in ["0", "null", "None", "undefined", "\"\""] {
                let forms = Writer::numbers(&board, blank).array_forms();
                forms.iter().for_each(|text| assert_reads(text, &[board]));
            }
            let empty = Writer::numbers(&board, "");
            for text in [empty.bare(","), empty.bare(";"), empty.bare("\t"), empty.line(",")] {
                assert_reads(&text, &[board]);
            }
        }
    }
    at_sizes!(test: 4 6 9 12 16);
}

#[test]
fn several_boards_may_be_titled_spaced_or_back_to_back() {
    let boards = awkward_boards::<9>(&mut Rng(1));
    let forms: Vec<Vec<String>> = (boards.iter().map(|board| Writer::numbers(board, "0")))
        .map(|writer| {
            [writer.separated_forms(), writer.compact_forms(), writer.array_forms()].concat()
        })
        .collect();
    for form in 0..forms[0].len() {
        for title in
            ["", "\n", "Grid 01\n", "\n数独 第12号\n\n", "No. 123456\n", "2024-03-01\n", "7\n"]
        {
            let text: String = forms.iter().map(|all| format!("{title}{}\n", all[form])).collect();
            assert_reads(&text, &boards);
        }
    }
}

#[test]
fn encodings_and_white_space_do_not_matter() {
    let board = three_boards()[0];
    let writer = Writer::numbers(&board, "0");
    for text in [writer.separated_forms(), writer.compact_forms(), writer.array_forms()].concat() {
        let mut ends = ["\n", "\r\n", "\r"].into_iter().cycle();
        for variant in [
            format!("\u{FEFF}{text}"),
            format!("\u{FEFF}# 1, 2, 3\r\n{}\r\n\r\n", text.replace('\n', "\r\n")),
            text.lines().map(|line| format!("    {line}  {}", ends.next().unwrap())).collect(),
            text.replace(' ', "\u{A0}"),
            text.replace('\n', "\n// 123456789\n"),
        ] {
            assert_eq!(parse(&variant), Ok(board), "\n{variant}");
        }
    }
}

#[test]
fn titles_and_ids_hold_digits_that_are_not_cells() {
    let board = three_boards()[0];
    let (line, grid) = (as_line(&board), Writer::numbers(&board, ".").bare(""));
    for title in [
        "Puzzle 123456789",
        "Судоку № 5",
        "--- Level 1 ---",
        "=== 3 ===",
        "[12]",
        "(1, 2)",
        "12.",
        "9x9",
        "01.03.2024",
        "2024/03/01",
        "Level 1\n---------",
        "=========",
        "Puzzle 123",
        "https://example.org/p?id=12345",
        "id,puzzle,solution",
        "Level 2 # the 2nd of 3",
        "Puzzle 550e8400-e29b-41d4-a716-446655440000",
        "Puzzle 12 of 250, made on 2024-03-01 at 12:30:45 from the seed 1234567890",
        "Головоломка 2024-03-01 12:30:45.123456 номер 1234567",
        "1. Round: 1 - (Row: 1 - Column: 5)",
    ] {
        assert_reads(&format!("{title}\n{grid}\n{title}\n{grid}"), &[board; 2]);
        assert_reads(&format!("{title}\n{line}\n{title}\n{line}"), &[board; 2]);
    }
    for label in ["004177021935", "--- 1 ---", "2024-03-01 12:30"] {
        assert_reads(&format!("{label}\n{grid}"), &[board]);
    }
    for id in [
        "123456789",
        "18446744073709551615",
        "no. #12",
        "https://example.org/12",
        "[3]",
        "(12, 3)",
        "1-2",
        "0.00033333333333333335",
        "550e8400-e29b-41d4-a716-446655440000",
        "ид7",
        "1 2 3 4 5 6 7 8",
        "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
    ] {
        assert_reads(&format!("{id} {line}\n{id},{line},{id}\n{line}#{id}"), &[board; 3]);
    }
    assert_reads(&format!("1000000\n{line}\n# {line}\n{line} // {line}"), &[board; 2]);
}

#[test]
fn a_table_may_have_headers_and_titles_among_its_records() {
    let board = three_boards()[0];
    let record = format!("1,{},easy", as_line(&board));
    for title in ["id,puzzle,level", "Part 2, the hard ones, 2024", "Part 2,", "Part 2;;"] {
        assert_reads(&format!("0,1,2\n{record}\n{title}\n{record}"), &[board; 2]);
    }
}

#[test]
fn nine_dashes_are_a_rule_in_a_grid_with_other_blanks() {
    let mut rng = Rng(2);
    for board in [rng.solved(), three_boards()[2]] {
        let writer = Writer::numbers(&board, ".");
        for (boxes, rule) in [("", "---------"), ("|", "---|---|---"), ("", "*********")] {
            let grid = writer.banded(&writer.rows(["", ""], "", boxes), rule);
            assert_reads(&grid, &[board]);
            assert_reads(&format!("{rule}\n{grid}\n{rule}\n{grid}\n{rule}"), &[board; 2]);
        }
    }
    assert_reads::<9>(&"---------\n".repeat(9), &[[[0; 9]; 9]]);
    assert_reads::<9>(&"-".repeat(81), &[[[0; 9]; 9]]);
}

#[test]
fn a_spreadsheet_may_have_empty_rows_around_its_titles() {
    let board = three_boards()[0];
    let (grid, empty) = (Writer::numbers(&board, "").bare(","), ",,,,,,,,");
    let text = format!("One{empty}\n{grid}\n{empty}\nTwo{empty}\n{grid}\n{empty}\n{empty}\n");
    assert_reads(&text, &[board; 2]);
}

#[test]
fn an_array_may_hold_many_boards() {
    let boards = three_boards();
    let strings: Vec<String> = boards.iter().map(|board| as_line(board).to_string()).collect();
    let objects: Vec<String> = boards.iter().map(|b| format!("{{\"n\":1,\"b\":{b:?}}}")).collect();
    for text in [
        format!("{boards:?}"),
        format!("{boards:#?}"),
        format!("{strings:?}"),
        format!("const LEVELS: &[&str] = &{strings:#?};"),
        format!("[{}]", objects.join(",")),
        format!("{boards:?}").replace("[2,", "[2u8,"),
    ] {
        assert_reads(&text, &boards);
    }
}

#[test]
fn each_alphabet_is_read_when_named() {
    fn test<const N: usize>() {
        for (alphabet, symbols) in [
            (Alphabet::FromOne, ".123456789ABCDEFGHIJKLMNOP"),
            (Alphabet::FromZero, ".0123456789ABCDEFGHIJKLMNO"),
            (Alphabet::Letters, ".ABCDEFGHIJKLMNOPQRSTUVWXY"),
        ] {
            for board in &awkward_boards::<N>(&mut Rng(3))[..5] {
                let writer = Writer::new(board, |value| symbols[value.into()..][..1].to_owned());
                for text in [writer.compact_forms(), writer.separated_forms()].concat() {
                    let text = format!("Level 12\n{text}");
                    assert_eq!(alphabet.parse(&text), Ok(*board), "\n{text}");
                    // Left to itself, the reader is right or it refuses.
                    let is_numbers = N <= 10 && alphabet == Alphabet::FromZero;
                    assert!(
                        is_numbers || parse(&text).ok().is_none_or(|b| b == *board),
                        "\n{text}"
                    );
                }
                if N < 24 {
                    assert_eq!(alphabet.parse(&writer.bare("").to_lowercase()), Ok(*board));
                }
            }
        }
    }
    at_sizes!(test: 4 9 12 16 25);
}

#[test]
fn an_alphabet_is_detected_only_where_no_other_fits() {
    let detect = |start: &str| {
        parse::<16>(&format!("{start:.<256}"))
            .map(|board| board[0][0])
            .map_err(|error| error.kind())
    };
    assert_eq!(detect("A1G"), Ok(10));
    assert_eq!(detect("A0F"), Ok(11));
    assert_eq!(detect("AH"), Ok(1));
    assert_eq!(detect(""), Ok(0));
    for ambiguous in ["A1F", "AG", "12", "0G"] {
        assert_eq!(detect(ambiguous), Err(ParseErrorKind::AmbiguousAlphabet), "{ambiguous}");
    }
    assert_eq!(detect("1H"), Err(ParseErrorKind::Symbol));
}

#[test]
fn printed_boards_read_back_at_every_size() {
    fn test<const N: usize>() {
        let mut rng = Rng(4);
        for percent in [0, 10, 50, 90, 99, 100] {
            let board = rng.thinned(&patterned::<N>(1, N), percent);
            let jigsaw = Rules::jigsaw(&patterned::<N>(1, N)).as_grid(&board).to_string();
            for text in [as_line(&board).to_string(), as_grid(&board).to_string(), jigsaw] {
                assert_eq!(parse(&text), Ok(board), "\n{text}");
            }
        }
    }
    at_sizes!(test: 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25);
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_is_read_as_it_is() {
    for (file, field) in [
        ("exchange-diabolical.txt", 1),
        ("17-clue.txt", 0),
        ("solution-counts.txt", 0),
        ("type-challenges.txt", 0),
    ] {
        let text = corpus(file);
        let board = |line: &str| from_digits::<9>(line.split([' ', ':']).nth(field).unwrap());
        assert_reads(&text, &text.lines().map(board).collect::<Vec<_>>());
    }
}
