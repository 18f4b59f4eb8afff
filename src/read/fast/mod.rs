//! The fast paths, for the commonest ways to write a board. Each takes only text on which it agrees
//! with the grammar, and a test holds it to that.
//!
//! The interpreter charges for each operation, whatever its width. A call costs most, and more the
//! longer the function is. So these match the text against slice patterns, call nothing for a byte,
//! and where they can work on sixteen bytes at once.

#![expect(
    clippy::redundant_pattern_matching,
    clippy::manual_is_multiple_of,
    clippy::comparison_to_empty,
    reason = "each of the methods that Clippy prefers is a call"
)]

#[macro_use]
mod boards;

use self::boards::{Plain, array, grid, word};
use super::alphabet::Alphabet;
use super::cursor::{Cursor, NO_LIMIT};
use super::excerpt::Excerpt;
use super::long_word::LONGEST_ID;
use super::options::Options;
use super::phrase::Phrase;
use super::position::Position;
use super::record::{Draft, Found, Record};
use super::symbol::Symbols;

/// Matches the options that the fast paths are for.
macro_rules! plain {
    ($size:pat) => {
        Options {
            size: $size,
            alphabet: Alphabet::Detect | Alphabet::FromOne,
            has_fast_paths: true,
            ..
        }
    };
}

/// Matches 81 bytes, and then these.
macro_rules! board_and {
    ($($after:pat),*) => {
        sixteens!([_ _ _ _ _] [_ $(, $after)*] [])
    };
}

/// The board of a text that has nothing else but a title.
pub(super) const fn only_board(mut text: &[u8], options: Options) -> Option<Found> {
    let (plain!(size @ ..=9), ..4096) = (options, text.len()) else { return None };
    while let [b'\n' | b' ', rest @ ..] = text {
        text = rest;
    }
    let plain = match text {
        [b'[', ..] => array(text, Position::START, size, &mut 0),
        board_and!() | board_and!(b'\n') if size == 9 => word(text, Position::START),
        _ => grid(title(text).1, Position::START, size, &mut 0),
    };
    let Some(Plain(board, _, _, mut rest)) = plain else { return None };
    while let [b'\n' | b'\r' | b' ', tail @ ..] = rest {
        rest = tail;
    }
    if let [] = rest { Some(board) } else { None }
}

/// The bytes of a first line such as `Grid 01`, or 0, and the text below it.
const fn title(text: &[u8]) -> (usize, &[u8]) {
    let [b'A'..=b'W', b'a'..=b'w', b'a'..=b'w', b'a'..=b'w', tail @ ..] = text else {
        return (0, text);
    };
    let (mut rest, mut len, mut digits) = (tail, 4, 0);
    loop {
        (rest, digits) = match (rest, digits) {
            ([b'a'..=b'z', tail @ ..], 0) if len < 12 => (tail, 0),
            ([b' ', tail @ ..], 0) | ([b'0'..=b'9', tail @ ..], 1..6) => (tail, digits + 1),
            ([b'\n', below @ ..] | [b'\r', b'\n', below @ ..], 0 | 2..) => return (len, below),
            _ => return (0, text),
        };
        len += 1;
    }
}

const fn take<'a>(cursor: &mut Cursor<'a>, draft: &mut Draft, plain: &Option<Plain<'a>>) -> bool {
    let Some(Plain(board, blanks, end, rest)) = plain else { return false };
    if end.byte <= cursor.limit {
        draft.add_board(cursor, board, *blanks);
        cursor.jump(*end, rest);
    }
    end.byte <= cursor.limit
}

/// A word of 81 cells, with or without double quotes around it.
pub(super) const fn take_word(cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
    let (plain!(9), board_and!(after @ ..)) = (cursor.options, cursor.rest) else { return false };
    let plain = match (cursor.rest, after, cursor.limit) {
        ([b'"', text @ ..], [_, b'"', b',' | b'\n' | b'\r' | b'}' | b']' | b'/', ..], NO_LIMIT) => {
            let Some(Plain(board, blanks, end, [_, rest @ ..])) = word(text, cursor.at.plus(1))
            else {
                return false;
            };
            Some(Plain(board, blanks, end.plus(1), rest))
        }
        (text, line_end!() | [b',' | b';' | b' ' | b'\t' | b'"' | b'\'' | b'|' | b'<', ..], _) => {
            word(text, cursor.at)
        }
        _ => return false,
    };
    take(cursor, draft, &plain)
}

pub(super) const fn take_grid(cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
    let plain!(size @ ..=9) = cursor.options else { return false };
    let plain = grid(cursor.rest, cursor.at, size, &mut cursor.steps);
    take(cursor, draft, &plain)
}

pub(super) const fn take_array(cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
    let plain!(size @ ..=9) = cursor.options else { return false };
    let plain = array(cursor.rest, cursor.at, size, &mut cursor.steps);
    take(cursor, draft, &plain)
}

/// The puzzle below the end of this line, if it is a grid under at most an empty line and a title.
pub(super) const fn next_grid(
    cursor: &mut Cursor<'_>,
    record: &mut Record,
    line: &mut Phrase,
) -> Option<Symbols> {
    let plain!(size @ ..=9) = cursor.options else { return None };
    let (start, text) = match cursor.rest {
        [b'\n', b'\n', text @ ..] => (cursor.at.below(2, 2), text),
        [b'\n', text @ ..] => (cursor.at.below(1, 1), text),
        [b'\r', b'\n', b'\r', b'\n', text @ ..] => (cursor.at.below(4, 2), text),
        [b'\r', b'\n', text @ ..] => (cursor.at.below(2, 1), text),
        _ => return None,
    };
    let (len, below) = title(text);
    line.start = start.below(text.len() - below.len(), (len > 0) as usize);
    let Some(Plain(board, blanks @ 1.., end, rest)) =
        grid(below, line.start, size, &mut cursor.steps)
    else {
        return None;
    };
    (record.puzzle, record.name) = (Some(board), Excerpt::plain(start.byte, start.byte + len));
    cursor.jump(end, rest);
    Some(blanks)
}

/// The record below the end of this line, if it is `[ name joint ] board [ joint key ] [ joint note ]`
/// with a short and plain name and note. It gives the blanks and the number of fields.
pub(super) const fn next_line(
    cursor: &mut Cursor<'_>,
    record: &mut Record,
    line: &mut Phrase,
) -> Option<(Symbols, usize)> {
    let (mut rest, mut byte) = match (cursor.options, cursor.rest) {
        (plain!(9), [b'\n', rest @ ..]) => (rest, cursor.at.byte + 1),
        (plain!(9), [b'\r', b'\n', rest @ ..]) => (rest, cursor.at.byte + 2),
        _ => return None,
    };
    line.start = Position { byte, line: cursor.at.line + 1, margin: byte };
    let (mut blanks, mut fields, mut longest) = (0, 0, 0);
    loop {
        fields += 1;
        if let board_and!(after @ ..) = rest
            && let line_end!() | [b',' | b';' | b' ' | b'\t', ..] = after
            && let Some(Plain(board, its_blanks, ..)) = &word(rest, Position { byte, ..line.start })
        {
            match (*its_blanks, &*record, record.note.end) {
                (1.., Record { puzzle: None, key: None, .. }, 0) => {
                    (record.puzzle, blanks) = (Some(*board), *its_blanks)
                }
                (0, Record { key: None, .. }, 0) => record.key = Some(*board),
                _ => return None,
            }
            if let None = line.boards {
                (line.boards, line.field, line.words_before) =
                    (Some((byte, byte)), line.separators, line.words);
            }
            (rest, byte) = (after, byte + 81);
        } else {
            let text = if let None = line.boards { &mut record.name } else { &mut record.note };
            let (0, Some((own, words, after))) = (text.end, short_text(rest, byte)) else {
                return None;
            };
            (*text, line.words, longest) =
                (own, line.words + words, longest | (own.end - own.start));
            (rest, byte) = (after, own.end + (own.start - byte));
        }
        (rest, byte) = match rest {
            line_end!() => break,
            [b' ', b' ', tail @ ..] => (tail, byte + 2),
            [b' ', tail @ ..] => (tail, byte + 1),
            [joint @ (b',' | b';' | b'\t'), tail @ ..]
                if line.joint == 0 || line.joint == *joint =>
            {
                (line.separators, line.joint) = (line.separators + 1, *joint);
                (tail, byte + 1)
            }
            _ => return None,
        };
    }
    // Beside a lone key, a long number may be what is left of its puzzle.
    let ((Some(_), 1.., _) | (Some(_), _, ..16)) = (line.boards, blanks, longest) else {
        return None;
    };
    line.end = Position { byte, ..line.start };
    cursor.steps += 300;
    cursor.jump(line.end, rest);
    Some((blanks, fields))
}

/// A few short words, perhaps in quotes. It gives them, their number and the text after them.
const fn short_text(text: &[u8], start: usize) -> Option<(Excerpt, usize, &[u8])> {
    let (mut rest, start, is_quoted) =
        if let [b'"', rest @ ..] = text { (rest, start + 1, true) } else { (text, start, false) };
    let (mut len, mut words, mut has_letters, mut has_a_point) = (0, 1, false, false);
    while len <= LONGEST_ID {
        rest = match rest {
            [b'0'..=b'9', tail @ ..] => tail,
            // `3.04670E80` is a board that was rounded.
            [letter!(), tail @ ..] if !has_a_point => {
                has_letters = true;
                tail
            }
            [b'.', tail @ ..] if len > 0 && !has_a_point => {
                has_a_point = true;
                tail
            }
            [b' ', tail @ ..] if len > 0 && words < 3 => {
                if let board_and!() | board_and!(0..=b' ' | b',' | b';', ..) = tail {
                    break;
                }
                let [letter!() | b'0'..=b'9', ..] = tail else { break };
                words += 1;
                tail
            }
            _ => break,
        };
        len += 1;
    }
    let own = Excerpt { start, end: start + len, ..Excerpt::EMPTY };
    // More digits than a row has may be the start of a key.
    let may_be_a_key = len > 9
        && matches!(
            text,
            [b'1'..=b'9', b'1'..=b'9', b'1'..=b'9', b'1'..=b'9', b'1'..=b'9', b'1'..=b'9', ..]
                | [b'"', b'1'..=b'9', ..]
        );
    match (is_quoted, rest) {
        _ if len == 0 || len > LONGEST_ID || may_be_a_key || len > 16 && !has_letters => None,
        (true, [b'"', rest @ ..]) => Some((own, 1, rest)),
        (true, _) => None,
        (false, _) => Some((own, words, rest)),
    }
}
