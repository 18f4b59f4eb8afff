//! Reads `[name] puzzle [key] [note]` from the rest of a line. A grid or an array counts as being
//! on the line where it starts.

use super::error::{Cause, Part, ReadError};
use super::excerpt::Excerpt;
use super::killer_string::read_killer_string;
use super::map::{read_map, sums_follow};
use super::record::Record;
use super::scan::{number, skip};
use super::solo::{parameters, read_solo_id};
use crate::board::Board;
use crate::digit_set::DigitSet;
use crate::parse::board::{Located, comment_start, next_board};
use crate::parse::cursor::{Cursor, Position, look_ahead};
use crate::parse::error::{ParseError, ParseErrorKind};

/// Some of a level: what one line, grid or JSON item says.
#[derive(Clone, Copy)]
pub(super) struct Piece<const N: usize> {
    pub(super) record: Record<N>,
    /// Where its first board starts.
    pub(super) start: Position,
    /// Whether it is a grid or an array, and so may have a title.
    pub(super) is_grid: bool,
}

/// `None` means that the line holds no part of a level, and then the cursor stays. Otherwise it
/// ends up on the last line that was read.
pub(super) const fn read_line<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Option<Piece<N>>, ReadError> {
    cursor.charge(100);
    let Some(mut piece) = attempt!(next_part(cursor)) else { return Ok(None) };
    loop {
        let short_note = short_note(cursor);
        let next = if short_note.is_some() { None } else { attempt!(next_part(cursor)) };
        let Some(next) = next else {
            let here = cursor.position().byte;
            let end =
                if let Some(len) = short_note { here + len } else { comment_start(cursor).byte };
            piece.record.note = Excerpt::up_to(cursor, end);
            if let Some(part) = spoiled_part(cursor, piece.record.note.start - here) {
                skip(cursor, piece.record.note.start - here);
                return Err(ReadError::here(cursor, Cause::Spoiled(part)));
            }
            return Ok(Some(piece));
        };
        if let first @ (Part::Key | Part::Layout) = piece.record.first_part() {
            return Err(ReadError::at(cursor, piece.start, Cause::NoPuzzleBefore(first)));
        } else if let Err(cause) = piece.record.join(&next.record) {
            return Err(ReadError::at(cursor, next.start, cause));
        } else if !next.record.name.is_empty() {
            return Err(ReadError::at(cursor, next.start, Cause::TextBetween));
        }
    }
}

/// The length of the rest of the line, if that plainly holds no board, id or comment.
const fn short_note<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<usize> {
    let (mut len, mut digits) = (0, 0);
    while len < N * N && digits <= 2 * N {
        match cursor.scan(len) {
            b'\n' | b'\r' => return Some(len),
            0 if cursor.is_at_end() => return Some(0),
            0 | b'#' | b'/' | b':' => break,
            b'0'..=b'9' | b'.' => digits += 1,
            _ => digits = 0,
        }
        len += 1;
    }
    None
}

/// What the word `offset` bytes ahead has been, if it is no note: a key that is cut short after a row,
/// a key that a spreadsheet has made `9.36218E+80`, or a layout such as `AAABBBCC..` of the wrong length.
const fn spoiled_part<const N: usize>(cursor: &mut Cursor<'_, N>, offset: usize) -> Option<Part> {
    let (mut len, mut repeats, mut first_row, mut previous) = (0, 0, DigitSet::EMPTY, 0);
    while let byte @ (alphanumeric!() | b'.') = cursor.scan(offset + len) {
        if len < N && byte.is_ascii_digit() {
            first_row = first_row.with(byte - b'0');
        }
        (len, repeats, previous) = (len + 1, repeats + (byte == previous) as usize, byte);
    }
    let has_exponent = matches!((previous, cursor.byte(offset + len)), (b'E' | b'e', b'+'))
        && matches!(number(cursor, offset + len + 1), Some((exponent, _)) if exponent + 1 == N * N);
    if has_exponent || len > N && first_row.equals(DigitSet::up_to(N)) {
        Some(Part::Key)
    } else if 4 * len >= 3 * N * N && 3 * repeats >= len {
        Some(Part::Layout)
    } else {
        None
    }
}

/// Reads the line's next board, map or id. The text before it is its name.
const fn next_part<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Option<Piece<N>>, ReadError> {
    let from = cursor.bookmark();
    let part = match attempt!(read_id(cursor)) {
        None => attempt!(board_or_else(cursor)),
        id => id,
    };
    let Some(mut part) = part else { return Ok(None) };
    look_ahead!(cursor, {
        cursor.resume(from);
        let name = Excerpt::up_to(cursor, part.start.byte);
        let here = from.position().byte;
        part.is_grid |= matches!(cursor.byte(part.start.byte - here), b'[' | b'(' | b'{');
        // The `np.array(` or `vec!` before an array is no name, and nor is YAML's dash.
        let is_syntax = part.is_grid
            && !name.is_empty()
            && matches!(cursor.byte(name.end - 1 - here), b'(' | b'!' | b'&' | b'-');
        part.record.name = if is_syntax { Excerpt::EMPTY } else { name };
    });
    Ok(Some(part))
}

/// Most lines hold a board, so that is tried first. What the board reader refuses, or may have
/// misread, is read again.
const fn board_or_else<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Option<Piece<N>>, ReadError> {
    let from = cursor.bookmark();
    let board = next_board(cursor);
    if let Ok(Some(found)) = &board {
        let is_map =
            may_be_a_layout(&found.board) || found.end.line > found.line && sums_follow(cursor);
        let may_follow_an_id = found.start.byte > from.position().byte + 2 * N;
        if !is_map && !may_follow_an_id {
            return piece_of_board(cursor, found);
        }
    }
    let after = cursor.bookmark();
    cursor.resume(from);

    let end = if let Ok(Some(found)) = &board { found.start.byte } else { usize::MAX };
    if let Some(word) = look_ahead!(cursor, find_id_or_layout(cursor, end)) {
        // A board may stand before it, which the board reader can read if it sees no more.
        let mut before = cursor.until(word);
        let board = next_board(&mut before);
        cursor.rejoin(before);
        if let Ok(Some(found)) = &board {
            cursor.move_to(found.end.byte);
            return piece_of_board(cursor, found);
        } else if let Err(error) = board
            && word - from.position().byte > 2 * N
        {
            return Err(ReadError::in_board(error));
        }
        cursor.move_to(word);
        if let Some(id) = attempt!(read_id(cursor)) {
            return Ok(Some(id));
        }
    } else if end < usize::MAX {
        cursor.move_to(end);
    }
    let start = cursor.position();
    if let Some(record) = attempt!(read_map(cursor)) {
        return Ok(Some(Piece { record, start, is_grid: cursor.position().line > start.line }));
    }

    cursor.resume(after);
    match &board {
        Ok(Some(found)) => piece_of_board(cursor, found),
        Ok(None) => Ok(None),
        Err(error @ ParseError { kind: ParseErrorKind::OwnRules, .. }) => {
            let cause = Cause::Expected("a Solo id with no parameters but its size, `x` and `k`");
            Err(ReadError { cause, ..ReadError::in_board(*error) })
        }
        Err(error) => Err(ReadError::in_board(*error)),
    }
}

const fn piece_of_board<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    found: &Located<N>,
) -> Result<Option<Piece<N>>, ReadError> {
    let Located { board, line, start, end, open_lists } = *found;
    if open_lists > 0 {
        let cause = Cause::Expected("a list of boards to be JSON, with nothing before it");
        return Err(ReadError::at(cursor, start, cause));
    }
    Ok(Some(Piece { record: Record::of_board(board, line), start, is_grid: end.line > start.line }))
}

/// In a layout each corner has a neighbour in its region, and opposite corners differ. In a valid
/// puzzle only blanks are like their neighbours.
pub(super) const fn may_be_a_layout<const N: usize>(board: &Board<N>) -> bool {
    let (first, last) = (board[0][0], board[N - 1][N - 1]);
    first != last
        && (first == board[0][1] || first == board[1][0])
        && (last == board[N - 1][N - 2] || last == board[N - 2][N - 1])
}

/// The byte at which the line's first id or one-word layout starts, if it does before `end`.
const fn find_id_or_layout<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    end: usize,
) -> Option<usize> {
    loop {
        cursor.charge(20);
        let gap = past!(cursor, 0, b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'"' | b'\'');
        skip(cursor, gap);
        let start = cursor.position().byte;
        let at_comment =
            matches!((cursor.byte(0), cursor.byte(1)), (b'#', ..b'0' | b':'..) | (b'/', b'/'));
        if start >= end || cursor.is_at_line_end() || at_comment && gap > 0 {
            return None;
        }
        let len = past!(cursor, 0, alphanumeric!() | b'.');
        if parameters(cursor).is_some()
            || len == N * N && !matches!(look_ahead!(cursor, read_map(cursor)), Ok(None))
        {
            return Some(start);
        }
        if len > 0 { skip(cursor, len) } else { cursor.pass() }
    }
}

/// Reads the Solo id or killer string at the cursor.
const fn read_id<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Option<Piece<N>>, ReadError> {
    let Some(parameters) = parameters(cursor) else { return Ok(None) };
    let start = cursor.position();
    // In `9x9:530070000..` the board has a name.
    if past!(cursor, parameters.len, b'0'..=b'9' | b'.') >= parameters.len + N * N {
        return Ok(None);
    } else if parameters.size != N {
        return Err(ReadError::here(cursor, Cause::OtherSize { size: parameters.size }));
    }
    skip(cursor, parameters.len);
    let killer = match parameters.boxes {
        Some(boxes) => attempt!(read_killer_string(cursor, boxes)),
        None => None,
    };
    let record = match killer {
        Some(record) => record,
        None => attempt!(read_solo_id(cursor, parameters)),
    };
    Ok(Some(Piece { record: Record { line: start.line, ..record }, start, is_grid: false }))
}
