//! What must be true of the reader on any text at all. The fuzzer and `any_input.rs` share it.

use const_sudoku::{Alphabet, Entry, LevelEntries, ParseErrorKind, Rules, as_grid, as_line, parse};

pub(crate) fn holds_for(text: &str) {
    holds_at::<4>(text, Alphabet::Detect);
    holds_at::<9>(text, Alphabet::Detect);
    holds_at::<10>(text, Alphabet::Detect);
    match text.len() % 4 {
        0 => holds_at::<4>(text, Alphabet::Letters),
        1 => holds_at::<5>(text, Alphabet::FromZero),
        2 => holds_at::<16>(text, Alphabet::FromOne),
        _ => holds_at::<25>(text, Alphabet::Detect),
    }
    levels_hold_for(text);
    if let Err(error) = Rules::<4>::try_jigsaw_from_text(text) {
        assert!(error.to_string().starts_with("bad rules: "));
    }
}

fn holds_at<const N: usize>(text: &str, alphabet: Alphabet) {
    // Each entry and each error uses up some of the text.
    let read: Vec<_> = alphabet.entries::<N>(text).take(text.len() + 2).collect();
    assert!(read.len() <= text.len(), "the reader is not moving on");

    let lines = 1 + text.replace("\r\n", "\n").matches(['\n', '\r']).count();
    for result in &read {
        match result {
            Ok(entry) => reads_back(entry, lines),
            Err(error) => {
                assert!((1..=lines).contains(&error.line()), "{error}");
                let message = error.to_string();
                assert!(message.ends_with('^'), "{error}");
                let is_obeyed =
                    |c: char| c.is_control() && c != '\n' || "\u{2028}\u{202E}".contains(c);
                assert!(!message.contains(is_obeyed), "{message:?}");
                for count in [N, N * N] {
                    let nonsense = format!(": found {count} cells, expected {count}\n");
                    assert!(!message.contains(&nonsense), "{error}");
                }
            }
        }
    }
    match (alphabet.parse::<N>(text), &read[..]) {
        (Ok(board), [Ok(only)]) => assert_eq!(board, only.board()),
        (Err(error), []) => assert_eq!(error.kind(), ParseErrorKind::NoBoard),
        (Err(error), [Err(first), ..] | [Ok(_), Err(first), ..]) => assert_eq!(error, *first),
        (Err(error), [Ok(_), Ok(_), ..]) => assert_eq!(error.kind(), ParseErrorKind::SecondBoard),
        (parsed, _) => panic!("`parse` gives {parsed:?}, and `entries` {read:?}"),
    }
}

fn reads_back<const N: usize>(entry: &Entry<N>, lines: usize) {
    assert!((1..=lines).contains(&entry.line()));
    for board in [Some(entry.board()), entry.solution()].into_iter().flatten() {
        assert_eq!(parse(&as_line(&board).to_string()), Ok(board));
        assert_eq!(parse(&as_grid(&board).to_string()), Ok(board));
    }
}

pub(crate) fn levels_hold_for(text: &str) {
    levels_hold_at::<4>(text);
    levels_hold_at::<9>(text);
}

fn levels_hold_at<const N: usize>(text: &str) {
    let read: Vec<_> = LevelEntries::<N>::new(text).take(text.len() + 3).collect();
    assert!((1..=text.len() + 1).contains(&read.len()), "{} levels in {text:?}", read.len());
    let lines = 1 + text.replace("\r\n", "\n").matches(['\n', '\r']).count();
    for result in read {
        let (line, words) = match result {
            Ok(entry) => (entry.line(), format!("{}{}", entry.name(), entry.note())),
            Err(error) => (error.line(), error.to_string()),
        };
        assert!((1..=lines).contains(&line), "{words}");
        assert!(
            result.is_ok() || !words.contains(|c: char| c.is_control() && c != '\n'),
            "{words:?}"
        );
    }
}
