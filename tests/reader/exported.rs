//! Boards as programs export them: inside other text, with labels, and in other numbers.

use std::fs;

use const_sudoku::{Board, entries};

use crate::common::boards::{Rng, from_digits, patterned};
use crate::common::forms::Writer;
use crate::common::{all_boards, first_error, headline};

#[track_caller]
fn assert_reads<const N: usize>(text: &str, expected: &[Board<N>]) {
    let boards = all_boards::<N>(text).unwrap_or_else(|error| panic!("{error}\n\n{text}"));
    assert_eq!(boards, expected, "\n{text}");
}

/// Puzzles with blank rows and blank corners, and boards whose first row counts up like a header.
fn samples<const N: usize>() -> Vec<Board<N>> {
    let mut rng = Rng(N as u64);
    let solved = rng.solved::<N>();
    let mut boards = vec![solved, patterned(1, N)];
    boards.extend([8, 30, 50, 70].map(|percent| rng.thinned(&solved, percent)));
    for row in [0, N / 2, N - 1] {
        boards.push(rng.thinned(&solved, 50));
        boards.last_mut().unwrap()[row] = [0; N];
    }
    boards
}

/// Checks each form of each sample, alone and twice in a text.
fn assert_forms<const N: usize>(forms: impl Fn(&Board<N>) -> Vec<String>) {
    for board in samples::<N>() {
        for text in forms(&board) {
            assert_reads(&text, &[board]);
            assert_reads(&format!("Level 1\n{text}\n\nLevel 2\n{text}\n"), &[board; 2]);
        }
    }
}

/// A board in one word.
fn word<const N: usize>(board: &Board<N>) -> String {
    Writer::new(board, |value| ".123456789ABCDEFG"[value.into()..][..1].to_owned()).line("")
}

#[test]
fn the_samples_get_their_answers() {
    let sample = |name| fs::read_to_string(format!("tests/formats/exported/{name}")).unwrap();
    for line in sample("expected.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let text = sample(fields[0]);
        match fields[1..] {
            ["9", "read", boards] => {
                assert_reads(&text, &boards.split(' ').map(from_digits::<9>).collect::<Vec<_>>());
            }
            ["16", ..] => assert!(all_boards::<16>(&text).is_err(), "{line}"),
            _ => assert!(all_boards::<9>(&text).is_err(), "{line}"),
        }
    }
}

#[test]
fn a_refused_sample_is_told_its_line_and_its_cause() {
    for (file, start) in [
        (
            "bad-cell-in-first-row.csv",
            "1, column 1: found empty fields, -1 or NaN beside another kind",
        ),
        ("cell-objects.json", "1, column 1: found an object or an element for each cell"),
        ("excel-scientific-puzzle-only.csv", "2, column 1: found a board that a spreadsheet has"),
        ("hodoku-library.txt", "1, column 14: found a digit that HoDoKu's `+` marks as placed"),
        ("record-cut-short.txt", "2, column 34: found 20 cells, expected 81"),
        ("solo-id-among-lines.txt", "2, column 1: found a Solo game id"),
        ("spaces-boxed.txt", "2, column 1: found too few cells, with spaces"),
        ("spaces-string-with-solution.csv", "2, column 5: found too few cells, with spaces"),
        ("spaces-string-with-solution.json", "3, column 16: found too few cells, with spaces"),
    ] {
        let text = fs::read_to_string(format!("tests/formats/exported/{file}")).unwrap();
        let message = headline(first_error::<9>(&text));
        assert!(message.starts_with(&format!("line {start}")), "{file}: {message}");
    }
}

#[test]
fn any_number_of_boards_may_stand_in_other_text_on_one_line_or_on_many() {
    fn test<const N: usize>() {
        let mut rng = Rng(7);
        let solutions: Vec<Board<N>> = (0..12).map(|_| rng.solved()).collect();
        let mut puzzles: Vec<Board<N>> = solutions.iter().map(|s| rng.thinned(s, 30)).collect();
        puzzles.iter_mut().for_each(|puzzle| puzzle[1][1] = 0);
        let pairs: Vec<Board<N>> =
            puzzles.iter().zip(&solutions).flat_map(|(&p, &s)| [p, s]).collect();
        // P is a puzzle and S its solution. A is P as an array, W with spaces and C with commas.
        for (open, record, joint, close) in [
            ("[", r#"{"id":N,"puzzle":"P"}"#, ",", "]"),
            ("{\"all\":[", r#"{"id":N,"puzzle":"P","solution":"S","rating":7.25}"#, ",", "]}"),
            ("[", r#"{"size":[9,9],"puzzle":"P","ids":[101,2,3],"key":"S","tags":[]}"#, ",", "]"),
            ("[", r#"{"box":[3,3],"hints":[[0,1],[2,3]],"cells":A,"tags":["a","b"]}"#, ",", "]"),
            ("[", r#"{"title":"No # N // easy","cells":A,"solution":"S"}"#, ",", "]"),
            ("[", r#"{"title":"No # N","made":"2024-03-01T12:30:45Z","grid":"W"}"#, ",", "]"),
            ("{", r#""level N":"P""#, ",", "}"),
            ("[", r#"[N,"P","S"]"#, ",", "]"),
            ("[", r#"["P",4.5]"#, ",", "]"),
            ("<all>", r#"<game id="N" data="P" key='S'/>"#, "", "</all>"),
            ("<?xml version=\"1.0\"?><all>", "<g><id>N</id><p>P</p><s>S</s></g>", "", "</all>"),
            ("<ul>", "<li><b>No. # N</b>&nbsp;<a href=\"/play?P\">play</a></li>", "", "</ul>"),
            ("<table>", "<tr><td>N</td><td>P</td><td>1234</td></tr>", "", "</table>"),
            ("INSERT INTO t (id, p, s) VALUES ", "(N,'P','S')", ",", ";"),
            ("INSERT INTO t VALUES ", "('P', 'S', '2024-03-01', NULL)", ", ", ";"),
            ("", "INSERT INTO t VALUES(N,3,0,'easy','P');", "", ""),
            ("", "https://example.org/?id=N&p=P&s=S#top", " ", ""),
            ("", "<img src=\"/N/P.svg\">", " ", ""),
            ("", "/play/P?n=1", " ", ""),
            ("[", r#"{"id":N,"grid":"C","x":1}"#, ",", "]"),
            ("", "P", " ", ""),
            ("", "P,S", ",", ""),
        ] {
            let records: Vec<String> = (0..puzzles.len())
                .map(|k| {
                    let (puzzle, solution) = (&puzzles[k], &solutions[k]);
                    let pieces = record.split_inclusive(|c: char| !c.is_ascii_alphabetic());
                    (pieces.map(|piece| match piece.split_at(piece.len().min(1)) {
                        (_, rest) if rest.starts_with(char::is_alphabetic) => piece.to_owned(),
                        ("N", rest) => format!("{k}{rest}"),
                        ("P", rest) => word(puzzle) + rest,
                        ("S", rest) => word(solution) + rest,
                        ("A", rest) => format!("{puzzle:?}{rest}"),
                        ("W", rest) => Writer::numbers(puzzle, ".").line(" ") + rest,
                        ("C", rest) => Writer::numbers(puzzle, "0").line(",") + rest,
                        _ => piece.to_owned(),
                    }))
                    .collect()
                })
                .collect();
            let has_solutions = records[0].contains(&word(&solutions[0]));
            let expected = if has_solutions { &pairs } else { &puzzles };
            let minified = format!("{open}{}{close}", records.join(joint));
            assert_reads(&minified, expected);
            assert_reads(
                &format!("{open}\n{}\n{close}", records.join(&format!("{joint}\n"))),
                expected,
            );
            if let Ok(json) = serde_json::from_str::<serde_json::Value>(&minified) {
                let mut boards = all_boards::<N>(&format!("{json:#}"))
                    .unwrap_or_else(|e| panic!("{e}\n{json:#}"));
                let mut expected = expected.clone();
                boards.sort();
                expected.sort();
                assert_eq!(boards, expected, "{json:#}");
            }
        }
    }
    at_sizes!(test: 4 6 9 16);
}

#[test]
fn a_solution_belongs_to_the_puzzle_in_its_own_record() {
    let solved = Rng(1).solved::<9>();
    let (puzzle, full) = (word(&Rng(1).thinned(&solved, 50)), word(&solved));
    let has_solution = |text: String| -> Vec<bool> {
        entries::<9>(&text).map(|entry| entry.unwrap().solution().is_some()).collect()
    };
    let two = |record: String| has_solution(format!("[{record},{record}]"));
    assert_eq!(two(format!(r#"{{"p":"{puzzle}","s":"{full}"}}"#)), [true; 2]);
    assert_eq!(two(format!(r#"{{"s":"{full}","p":"{puzzle}"}}"#)), [true; 2]);
    assert_eq!(two(format!(r#"{{"s":"{full}"}}"#)), [false; 2]);
    assert_eq!(two(format!(r#"{{"p":"{puzzle}"}},{{"p":"{full}"}}"#)), [false; 4]);
    let other = word(&Rng(2).solved::<9>());
    assert_eq!(has_solution([&*full, &other, &full].join(" ")), [false; 3]);
    assert_eq!(has_solution(format!("{full},{full}")), [true]);
    assert_eq!(has_solution(format!("{{\n  p: '{puzzle}',\n  s: '{full}',\n}}")), [true]);
    assert_eq!(has_solution(format!(r#"["{puzzle}", "{full}"]"#)), [true]);
}

#[test]
fn a_grid_may_stand_in_a_string_an_element_or_a_yaml_list() {
    fn test<const N: usize>() {
        assert_forms::<N>(|board| {
            let writer = Writer::numbers(board, "0");
            let mut grids =
                vec![writer.bare(" "), writer.bare(","), Writer::numbers(board, "_").bare(" ")];
            grids.push(const_sudoku::as_grid(board).to_string());
            grids.extend((N <= 9).then(|| writer.bare("")));
            let rows = |ends| writer.rows(ends, ", ", ", ").join("\n");
            let mut forms = vec![
                format!("grid:\n{}", rows(["- [", "]"])),
                format!(
                    "- id: 1\n  grid:\n{}\n  size:\n  - 9\n  - 9\n  hints:\n  - [1, 2]\n  - - 3\n    - 1",
                    rows(["    - [", "]"])
                ),
                format!("grid:\n{}", rows(["  - \"", "\""])),
                format!("grid:\n{}", writer.rows(["- - ", ""], "\n  - ", "\n  - ").join("\n")),
                format!("grid:\n- {}", writer.line("\n- ")),
                format!("<grid>\n{}\n</grid>", rows(["  <row>", "</row>"])),
                format!("<grid>{}</grid>", rows(["<row n=\"x\">", "</row>"]).replace('\n', "")),
            ];
            forms.extend((N <= 9).then(|| writer.rows(["- ", ""], "", "").join("\n")));
            for grid in grids {
                forms.extend([
                    format!("{{\"id\":12,\"grid\":{grid:?},\"rating\":3}}"),
                    format!("[{:?}]", grid.replace('\n', "\r\n") + "\r\n"),
                    format!("grid = \"\"\"{grid}\"\"\""),
                    format!("<pre class=\"grid\">{grid}</pre>"),
                    format!("<p>{}</p>", grid.replace('\n', "<br/>")),
                    format!("<game data=\"{}\"/>", grid.replace('\n', "&#10;")),
                ]);
            }
            forms
        });
    }
    at_sizes!(test: 4 6 9 16);
}

#[test]
fn a_note_may_follow_the_last_row() {
    fn test<const N: usize>() {
        assert_forms::<N>(|board| {
            let (dots, empty) = (Writer::numbers(board, "."), Writer::numbers(board, ""));
            let mut grids = vec![dots.bare(" "), dots.rows(["| ", " |"], " ", " | ").join("\n")];
            grids.extend([empty.bare(",") + ",", dots.bare("\t")]);
            grids.extend((N <= 9).then(|| dots.bare("")));
            let notes =
                [" [easy]", "  (3 stars)", " hard", " - level 12", "  <- 7.25", " \"Garden\""];
            grids.iter().flat_map(|grid| notes.map(|note| format!("{grid}{note}"))).collect()
        });
    }
    at_sizes!(test: 4 6 9 16);
}

#[test]
fn rows_and_columns_may_have_labels() {
    fn test<const N: usize>() {
        let labels: [fn(usize) -> String; 5] = [
            |k| k.to_string(),
            |k| (k + 1).to_string(),
            |k| char::from(b'A' + k as u8).to_string(),
            |k| format!("c{}", k + 1),
            |k| format!("Row {}", k + 1),
        ];
        let tables = [
            ("0", ["", ",", ""]),
            ("", ["", ",", ""]),
            ("", ["", "\t", ""]),
            (".", ["\"", "\";\"", "\""]),
            ("0", ["", "  ", ""]),
            ("NaN", [" ", "  ", ""]),
            (".", ["| ", " | ", " |"]),
            (" ", ["| ", " | ", " |"]),
        ];
        for (blank, [left, joint, right]) in tables {
            let line = |cells: Vec<String>| format!("{left}{}{right}\n", cells.join(joint));
            for (across, down) in [(0, 0), (1, 1), (2, 1), (1, 2), (3, 4)] {
                assert_forms::<N>(|board| {
                    let rows = Writer::numbers(board, blank).rows(["", ""], joint, joint);
                    let names: Vec<String> = (0..N).map(labels[across]).collect();
                    let rule = |n| {
                        if left == "| " {
                            format!("|{}\n", ":--|".repeat(n))
                        } else {
                            String::new()
                        }
                    };
                    let plain: String = rows.iter().map(|row| line(vec![row.clone()])).collect();
                    let labelled: String =
                        (0..N).map(|k| line(vec![labels[down](k), rows[k].clone()])).collect();
                    let header =
                        |corner: &str| line([vec![corner.to_owned()], names.clone()].concat());
                    vec![
                        line(names.clone()) + &rule(N) + &plain,
                        header("") + &rule(N + 1) + &labelled,
                        header("row") + &rule(N + 1) + &labelled,
                        labelled,
                    ]
                });
            }
        }
    }
    at_sizes!(test: 4 9 16);
}

#[test]
fn a_first_row_that_counts_up_is_no_header() {
    let board = patterned::<9>(3, 3);
    for joint in ["", " ", ","] {
        let grid = Writer::numbers(&board, ".").bare(joint);
        for between in ["\n", "\n\n", "\n---------\n", "\n,,,,,,,,\nNext\n"] {
            assert_reads(&format!("{grid}{between}").repeat(10), &[board; 10]);
        }
    }
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
    fn test<const N: usize>() {
        let boards = samples::<N>();
        let headers: [fn(usize) -> String; 4] = [
            |k| k.to_string(),
            |k| format!("cell_{}", k + 1),
            |k| format!("R{}C{}", k / N + 1, k % N + 1),
            |k| format!("{}{}", char::from(b'A' + (k / N) as u8), k % N + 1),
        ];
        for (blank, joint) in [("0", ","), ("", ","), (".", ";"), ("", "\t")] {
            let table = |before: &dyn Fn(usize) -> String, after: &str| -> String {
                let line = |(k, board)| {
                    format!("{}{}{after}\n", before(k), Writer::numbers(board, blank).line(","))
                };
                boards.iter().enumerate().map(line).collect()
            };
            let test = |text: String| assert_reads(&text.replace(',', joint), &boards);
            test(table(&|k| format!("{},", k + 1), ""));
            test(table(&|k| format!("p-{k},"), ",easy"));
            test(table(&|k| format!("{},", 9001 + 7 * k), ",7.25"));
            for header in headers {
                let names = (0..N * N).map(header).collect::<Vec<_>>().join(",");
                test(format!("{names}\n{}", table(&|_| String::new(), "")));
                test(format!(",{names}\n{}", table(&|k| format!("{k},"), "")));
                test(format!("id,set,{names},stars\n{}", table(&|_| "2,1,".to_owned(), ",3")));
            }
        }
    }
    at_sizes!(test: 4 6 9 16);
}

#[test]
fn cells_may_be_written_as_numpy_and_pandas_write_them() {
    fn test<const N: usize>() {
        let numbers: [fn(u8) -> String; 5] = [
            |value| value.to_string(),
            |value| format!("{value}."),
            |value| format!("{value}.0"),
            |value| format!("{value}.00"),
            |value| format!("{:.3e}", f64::from(value)).replace('e', "e+0"),
        ];
        for number in numbers {
            for blank in [&number(0), "NaN", "nan", "<NA>", "-1", "-1.0", "?", ""] {
                assert_forms::<N>(|board| {
                    let cell = |value| if value == 0 { blank.to_owned() } else { number(value) };
                    let writer = Writer::new(board, cell);
                    let mut forms = vec![writer.bare(","), writer.line(",")];
                    if !blank.is_empty() {
                        forms.push(writer.bare(" "));
                        forms.push(format!("[{}]", writer.rows(["[", "]"], " ", " ").join("\n ")));
                        forms.push(format!("array([{}])", writer.line(", ")));
                    }
                    forms
                });
            }
        }
    }
    at_sizes!(test: 4 6 9 12);
}

#[test]
fn cells_may_be_empty_between_bars() {
    fn test<const N: usize>() {
        assert_forms::<N>(|board| {
            let writer = Writer::numbers(board, " ");
            let rows = writer.rows(["| ", " |"], " | ", " | ");
            let (rule, dashes) =
                (format!("+{}", "---+".repeat(N)), format!("|{}", "---|".repeat(N)));
            let mut forms = vec![
                format!("{rule}\n{}\n{rule}", rows.join(&format!("\n{rule}\n"))),
                format!("|{}\n{dashes}\n{}", "   |".repeat(N), rows.join("\n")),
                writer.rows(["║", "║"], "│", "║").join("\n"),
            ];
            forms.extend((N > 4).then(|| writer.bare("|")));
            forms
        });
    }
    at_sizes!(test: 4 6 9 16);
}

#[test]
fn question_marks_are_blanks_only_where_nothing_else_is() {
    assert_forms::<9>(|board| Writer::numbers(board, "?").compact_forms());
    let grid = Writer::numbers(&samples::<9>()[4], "?").bare(",");
    assert_eq!(first_error::<9>(&grid.replacen('?', "0", 1)).line(), 1);
}
