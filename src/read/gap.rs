//! The ends of lines, and the lines that say nothing: empty ones, comments and frames.

use super::cursor::{Cursor, Token, Until};
use super::symbol::{DASHES, DOT, Symbols};

/// `comment = ( "#" | "//" ) to the end of the line | "/*" .. "*/" | "<!--" .. "-->"`
///
/// Moves past it, and says whether it has an end.
pub(super) const fn comment(cursor: &mut Cursor<'_>) -> bool {
    let is_a_block = matches!(cursor.rest, [b'/', b'*', ..] | [b'<', ..]);
    cursor.pass_until(if is_a_block { Until::Through } else { Until::LineEnd }) || !is_a_block
}

/// Moves to the next row if this one has nothing more on it, and says so. Besides a line's end, a row
/// ends at the `\n` of a string and at a tag.
pub(super) const fn end_of_row(cursor: &mut Cursor<'_>) -> bool {
    let (mut has_ended, mut is_in_a_tag) = (false, false);
    loop {
        match (cursor.token, cursor.first) {
            (Token::Newline | Token::End, _) => {
                cursor.advance();
                return true;
            }
            (Token::Comment, _) => {
                comment(cursor);
                continue;
            }
            (Token::Tag | Token::Open | Token::Close, b'<') => is_in_a_tag = true,
            (_, b'>') if is_in_a_tag => (has_ended, is_in_a_tag) = (true, false),
            _ if is_in_a_tag => {}
            // A second `\n` is an empty line.
            (Token::Break, _) if !has_ended => has_ended = true,
            // In source code a row may end as `"..\n" +` does.
            (Token::Quote | Token::Separator | Token::Rule | Token::Other, _)
                if is_trailing(cursor.rest) => {}
            _ => return has_ended,
        }
        cursor.advance();
    }
}

/// Whether this line has no more than a few quotes and operators left.
const fn is_trailing(mut text: &[u8]) -> bool {
    counting!(for _ in 0..8 {
        let [b'"' | b'\'' | b',' | b';' | b'+' | b'\\' | b' ' | b'\t', rest @ ..] = text else {
            break;
        };
        text = rest;
    });
    matches!(text, line_end!() | [b'#', ..] | [b'/', b'/', ..])
}

/// A line that says nothing.
#[derive(Clone, Copy)]
pub(super) enum Gap {
    Empty,
    Comment,
    /// With the symbols of its words.
    Frame(Symbols),
}

/// `gap = { - * _ . + = | : , ; and box drawing } [ comment ]`, but not dots alone.
///
/// Moves to the next line if this one is a gap. Otherwise the cursor is somewhere on it.
pub(super) const fn gap(cursor: &mut Cursor<'_>) -> Option<Gap> {
    let (first, mut symbols, mut has_signs) = (cursor.token, 0, false);
    loop {
        match (cursor.token, cursor.first) {
            (Token::Word, b'-' | b'*' | b'_' | b'.' | 0xE2) => {
                symbols |= cursor.word().symbols;
                continue;
            }
            (Token::Rule | Token::Mark, _) => has_signs = true,
            (Token::Separator | Token::Bar | Token::Quote, _) | (Token::Other, b'\\' | b'/') => {}
            _ => break,
        }
        cursor.advance();
    }
    if symbols & !DASHES & !DOT != 0 || symbols == DOT && !has_signs || !end_of_row(cursor) {
        return None;
    }
    Some(match first {
        Token::Newline | Token::Break | Token::End => Gap::Empty,
        Token::Comment | Token::Tag | Token::Open | Token::Close => Gap::Comment,
        _ => Gap::Frame(symbols),
    })
}
