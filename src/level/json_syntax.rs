//! The tokens of JSON, and of the Python and JavaScript that people take for it: comments, single
//! quotes and bare keys pass.

use super::error::{Cause, ReadError};
use super::excerpt::Excerpt;
use super::scan::{at_conflict_marker, indent, skip, skip_empty_lines};
use crate::parse::cursor::Cursor;

/// The members of an object that mean something.
#[derive(Clone, Copy)]
pub(super) enum Member {
    /// Of several names or notes, the one with the lowest rank is taken.
    Name {
        rank: u8,
    },
    Note {
        rank: u8,
    },
    Puzzle,
    Solution,
    Other,
}

/// Moves to the next token, and gives its first byte.
pub(super) const fn peek<const N: usize>(cursor: &mut Cursor<'_, N>) -> u8 {
    if let b' ' | b'\t' | b'\n' | b'\r' | b'#' | b'/' | 0xEF = cursor.byte(0) {
        skip_empty_lines(cursor);
        let indent = indent(cursor);
        skip(cursor, indent);
    }
    cursor.charge(8);
    cursor.byte(0)
}

/// Moves past the next token if it is this one.
pub(super) const fn accept<const N: usize>(cursor: &mut Cursor<'_, N>, token: u8) -> bool {
    let is_there = peek(cursor) == token;
    skip(cursor, is_there as usize);
    is_there
}

pub(super) const fn unexpected<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    expected: &'static str,
) -> ReadError {
    let is_conflict = at_conflict_marker(cursor);
    ReadError::here(
        cursor,
        if is_conflict { Cause::ConflictMarker } else { Cause::Expected(expected) },
    )
}

/// Reads a string, a number or a word, and gives its text without the quotes.
pub(super) const fn read_scalar<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Excerpt, ReadError> {
    let quote @ (b'"' | b'\'') = peek(cursor) else {
        let start = cursor.position().byte;
        let len = past!(cursor, 0, alphanumeric!() | b'.' | b'+' | b'-' | b'_' | b'*' | b'?');
        if len == 0 {
            return Err(unexpected(cursor, "a JSON value"));
        }
        let is_nothing = len == 4 && (cursor.skip("null") || cursor.skip("None"));
        skip(cursor, if is_nothing { 0 } else { len });
        return Ok(Excerpt {
            start,
            end: if is_nothing { start } else { start + len },
            has_escapes: false,
        });
    };
    let (start, mut offset, mut has_escapes) = (cursor.position().byte, 1, false);
    let expected = loop {
        offset += match cursor.scan(offset) {
            b'\n' | b'\r' | 0 => break "a quote to close the string",
            b'\\' => {
                has_escapes = true;
                match cursor.byte(offset + 1) {
                    b'"' | b'\'' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't' => 2,
                    b'u' if past!(cursor, offset + 2, b'0'..=b'9' | b'A'..=b'F' | b'a'..=b'f')
                        >= offset + 6 =>
                    {
                        6
                    }
                    _ => break "one of JSON's escapes",
                }
            }
            byte if byte == quote => {
                skip(cursor, offset + 1);
                return Ok(Excerpt { start: start + 1, end: start + offset, has_escapes });
            }
            _ => 1,
        };
    };
    skip(cursor, offset);
    Err(unexpected(cursor, expected))
}

/// Reads `"key":`, in either case.
pub(super) const fn read_member<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Member, ReadError> {
    let first = matches!(peek(cursor), b'"' | b'\'') as usize;
    let (mut key, mut len) = ([0; 12], 0);
    while len < key.len()
        && let byte @ (alphanumeric!() | b'_' | b' ' | b'-') = cursor.byte(first + len)
    {
        cursor.charge(5);
        (key[len], len) = (byte.to_ascii_lowercase(), len + 1);
    }
    if first + len == 0 {
        return Err(unexpected(cursor, "a key or `}`"));
    }
    attempt!(read_scalar(cursor));
    if !accept(cursor, b':') {
        return Err(unexpected(cursor, "`:` after the key"));
    }
    Ok(match key.split_at(len).0 {
        b"name" => Member::Name { rank: 0 },
        b"title" => Member::Name { rank: 1 },
        b"id" => Member::Name { rank: 2 },
        b"difficulty" => Member::Note { rank: 0 },
        b"rating" => Member::Note { rank: 1 },
        b"level" => Member::Note { rank: 2 },
        b"puzzle" | b"board" | b"grid" | b"givens" => Member::Puzzle,
        b"solution" => Member::Solution,
        _ => Member::Other,
    })
}
