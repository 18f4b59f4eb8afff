//! The puzzles that a comment hides. Most were switched off, but some are levels that were lost.

use super::cursor::Cursor;
use super::gap::comment;
use super::group::Within;
use super::member::Captions;
use super::mistake::{Cause, Mistake};
use super::phrase::Phrase;
use super::position::Position;
use super::record::Draft;
use super::value::phrase;

/// A puzzle in a comment that is not plainly switched off.
#[derive(Clone, Copy)]
pub(super) enum Hidden {
    /// `#2,BOARD` or `Puzzle # 2 BOARD`: the `#` may be part of a name.
    AfterAHash,
    /// `# Day 2 BOARD`: a record if the others have names, and otherwise two lines that were joined.
    AfterWords,
    /// `/* BOARD */`, which is a comment only in source code.
    InABlock,
}

/// Whether this text starts as a spreadsheet writes a cell whose formula has failed.
pub(super) const fn is_a_failed_formula(text: &[u8]) -> bool {
    let [b'#', code @ ..] = text else { return false };
    let mut rest = code;
    while let [b'A'..=b'Z' | b'/' | b'0', tail @ ..] = rest {
        rest = tail;
    }
    matches!(
        (code.split_at(code.len() - rest.len()).0, rest),
        (b"REF" | b"VALUE" | b"NUM" | b"NULL" | b"DIV/0" | b"ERROR", [b'!', ..])
            | (b"NAME", [b'?', ..])
            | (b"N/A", _)
    )
}

/// Moves past the comment ahead, and says what it hides.
pub(super) const fn hidden_puzzle(
    cursor: &mut Cursor<'_>,
    follows_a_title: bool,
) -> Result<Option<(Hidden, Position)>, Mistake> {
    let (at, text) = (cursor.at, cursor.rest);
    if !comment(cursor) {
        return Err(Cause::Unclosed("a comment").at(at));
    }
    let (end, mut digits) = (cursor.behind.byte, 0);
    counting!(for byte in 0..end - at.byte {
        digits += matches!(text[byte], b'0'..=b'9' | b'.') as usize;
    });
    cursor.steps += end - at.byte;
    if digits < cursor.options.size || 4 * (end - at.byte) < cursor.area {
        return Ok(None);
    }
    let (signs, is_glued) = match text {
        [b'#', b'#', ..] | [b'/', ..] => (2, false),
        _ => (1, !matches!(text, [_, b' ' | b'\t', ..])),
    };
    let draft = &mut { Draft::EMPTY };
    let inside = look_ahead!(cursor, from at.plus(signs), to end, {
        phrase(cursor, draft, Within::String, &mut { Captions::NONE })
    });
    // In `# Easy2..5..` and `# Day 22..5..` the board has run into a word.
    let (is_joined, is_short) = match draft.damage {
        Some(Mistake { cause: Cause::Joined, .. }) => (true, false),
        Some(Mistake { cause: Cause::Cells(found, expected), .. }) => (found > expected, true),
        _ => (false, false),
    };
    let Phrase { boards: Some((board, _)), start, is_code, .. } = inside else {
        return Ok(if is_glued && is_short { Some((Hidden::AfterAHash, at)) } else { None });
    };
    let has_a_lead = match text[start.byte - at.byte] {
        _ if is_joined => true,
        b'[' | b'{' | b'(' => false,
        first => board > start.byte + (first == b'"') as usize,
    };
    let hidden = match text {
        [b'/', b'*', ..] => Hidden::InABlock,
        _ if draft.record.puzzle.is_none() && !is_joined => return Ok(None),
        _ if follows_a_title || is_glued && has_a_lead => Hidden::AfterAHash,
        _ if has_a_lead && !is_code => Hidden::AfterWords,
        _ => return Ok(None),
    };
    Ok(Some((hidden, at)))
}
