//! Reads one JSON value, and says whether it is a board, a level, something that holds levels, or none
//! of these.

use super::error::{Cause, Part, ReadError};
use super::excerpt::Excerpt;
use super::fast_array::plain_array;
use super::json_syntax::{Member, accept, peek, read_member, read_scalar, unexpected};
use super::line::{Piece, read_line};
use super::other_size::other_size;
use super::record::Record;
use super::scan::skip;
use super::solo::parameters;
use crate::board::MIN_SIZE;
use crate::parse::cursor::{Bookmark, Cursor, look_ahead};

pub(super) const MAX_DEPTH: u32 = 32;

#[derive(Clone, Copy)]
pub(super) enum Value<const N: usize> {
    /// A board, good or not: a string, or a list of cells or rows.
    Board(Result<Piece<N>, ReadError>),
    /// An object with a board of its own.
    Level(Result<Piece<N>, ReadError>),
    /// A list or an object with levels further in.
    Container,
    /// Anything else, with how many cells it could be: enough of those make a list a board.
    Other { cells: usize, text: Excerpt },
}

/// Moves past a value, unless it is a container: that is known at its first level, and may be long.
/// The error is one of syntax.
pub(super) const fn read_value<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    depth: u32,
    member: Member,
) -> Result<Value<N>, ReadError> {
    cursor.charge(30);
    match peek(cursor) {
        b'[' | b'{' if depth == MAX_DEPTH => {
            Err(unexpected(cursor, "at most 32 lists and objects inside each other"))
        }
        b'[' => read_list(cursor, depth + 1),
        b'{' => read_object(cursor, depth + 1),
        _ => read_word(cursor, member),
    }
}

const fn read_list<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    depth: u32,
) -> Result<Value<N>, ReadError> {
    let start = cursor.bookmark();
    if let Some(piece) = plain_array(cursor) {
        return Ok(Value::Board(Ok(piece)));
    }
    skip(cursor, 1);
    let (mut items, mut cells) = (0, 0);
    while !accept(cursor, b']') {
        let Value::Other { cells: more, .. } = attempt!(read_value(cursor, depth, Member::Other))
        else {
            return Ok(Value::Container);
        };
        (items, cells) = (items + 1, cells + more);
        if !accept(cursor, b',') && peek(cursor) != b']' {
            return Err(unexpected(cursor, "`,` or `]`"));
        }
    }
    let is_square = items >= MIN_SIZE && cells / items == items && cells % items == 0;
    Ok(if is_square && items != N {
        Value::Board(Err(ReadError::at(cursor, start.position(), Cause::OtherSize { size: items })))
    } else if 2 * cells >= N * N {
        Value::Board(read_board(cursor, start))
    } else {
        Value::Other { cells, text: Excerpt::EMPTY }
    })
}

const fn read_object<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    depth: u32,
) -> Result<Value<N>, ReadError> {
    let (start, mut record) = (cursor.position(), Record::EMPTY);
    let (mut name_rank, mut note_rank) = (u8::MAX, u8::MAX);
    // What is wrong with a board, and what is wrong only if the object has a puzzle, or has none.
    let (mut bad_board, mut no_key, mut no_puzzle) = (None, None, None);
    skip(cursor, 1);
    while !accept(cursor, b'}') {
        let member = attempt!(read_member(cursor));
        let (first_byte, value_start) = (peek(cursor), cursor.bookmark());
        match (attempt!(read_value(cursor, depth, member)), member) {
            (Value::Level(_) | Value::Container, _) => return Ok(Value::Container),
            (Value::Board(_), _) if bad_board.is_some() => {}
            (Value::Board(Err(error)), _) => bad_board = Some(error),
            (Value::Board(Ok(piece)), _) => {
                if let Err(cause) = record.join(&piece.record) {
                    bad_board = Some(ReadError::at(cursor, piece.start, cause));
                }
            }
            (Value::Other { text, .. }, Member::Name { rank })
                if rank < name_rank && !text.is_empty() =>
            {
                (record.name, name_rank) = (text, rank);
            }
            (Value::Other { text, .. }, Member::Note { rank })
                if rank < note_rank && !text.is_empty() =>
            {
                (record.note, note_rank) = (text, rank);
            }
            // `"puzzle": 12` numbers one, and `"grid": 9` gives a size.
            (_, Member::Puzzle) if !matches!(first_byte, b'0'..=b'9' | b'{') => {
                no_puzzle = Some(not_a_level(cursor, value_start));
            }
            (Value::Other { text, cells }, Member::Solution)
                if !text.is_empty() || first_byte == b'[' && cells > 0 =>
            {
                no_key = Some(ReadError::at(
                    cursor,
                    value_start.position(),
                    Cause::Expected("a full board"),
                ));
            }
            _ => {}
        }
        if !accept(cursor, b',') && peek(cursor) != b'}' {
            return Err(unexpected(cursor, "`,` or `}`"));
        }
    }
    Ok(match (bad_board, record.first_part(), no_key, no_puzzle) {
        (Some(error), ..) | (_, Part::Puzzle, Some(error), _) => Value::Level(Err(error)),
        (_, Part::Puzzle, ..) => Value::Level(Ok(Piece { record, start, is_grid: false })),
        (.., Some(error)) => Value::Level(Err(error)),
        _ if matches!(record, Record { key: None, blocks: None, .. }) => {
            Value::Other { cells: 0, text: Excerpt::EMPTY }
        }
        _ => Value::Level(Err(ReadError::at(cursor, start, Cause::NotALevel))),
    })
}

/// Reads a string, a number or a word such as `null`.
const fn read_word<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    member: Member,
) -> Result<Value<N>, ReadError> {
    let start = cursor.bookmark();
    // As pandas writes cells: `5.0`, `-1.0` and `NaN`.
    let is_a_float = matches!(
        [cursor.byte(0), cursor.byte(1), cursor.byte(2), cursor.byte(3)],
        [_, b'.', b'0', _] | [_, _, b'.', b'0'] | [b'N', b'a', b'N', _]
    );
    let text = attempt!(read_scalar(cursor));
    let len = text.end - text.start;
    if len <= 2 || len <= 4 && is_a_float {
        return Ok(Value::Other { cells: 1, text });
    }
    let (is_an_id, cells, others) = look_ahead!(cursor, {
        cursor.resume(start);
        cursor.move_to(text.start);
        let (cells, others) = count_cells(cursor, len);
        (parameters(cursor).is_some(), cells, others)
    });
    // A bad board is told from a date or a hash by its key, or by being little else but cells.
    let is_meant_as_a_board = match member {
        Member::Name { .. } | Member::Note { .. } => false,
        Member::Puzzle | Member::Solution => true,
        Member::Other => is_an_id || 10 * others < cells,
    };
    if is_an_id || len >= N * N || is_meant_as_a_board && cells >= 3 * MIN_SIZE {
        match read_board(cursor, start) {
            Ok(piece) => return Ok(Value::Board(Ok(piece))),
            Err(ReadError { cause: Cause::NotALevel, .. }) => {}
            Err(error) if is_meant_as_a_board => return Ok(Value::Board(Err(error))),
            Err(_) => {}
        }
    }
    Ok(Value::Other { cells: if cells == N && others == 0 { N } else { 0 }, text })
}

/// How many of the next bytes could be cells, and how many neither those nor separators.
const fn count_cells<const N: usize>(cursor: &mut Cursor<'_, N>, len: usize) -> (usize, usize) {
    let (mut cells, mut others, mut offset) = (0, 0, 0);
    while offset < len {
        match cursor.scan(offset) {
            b'0'..=b'9' | b'.' | b'_' | b'?' | b'*' => cells += 1,
            b'A'..=b'Z' if N > 9 => cells += 1,
            b' ' | b',' | b'|' => {}
            0 => break,
            _ => others += 1,
        }
        offset += 1;
    }
    (cells, others)
}

/// Reads the board that lies between `start` and the cursor.
const fn read_board<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Bookmark,
) -> Result<Piece<N>, ReadError> {
    let end = cursor.bookmark();
    cursor.resume(start);
    let quotes = matches!(cursor.byte(0), b'"' | b'\'') as usize;
    skip(cursor, quotes);
    let mut inside = cursor.until(end.position().byte - quotes);
    let piece = read_line(&mut inside);
    let is_all_read = inside.position().line == end.position().line;
    cursor.rejoin(inside);
    cursor.resume(end);
    match piece {
        Ok(Some(piece)) if is_all_read => Ok(Piece { is_grid: false, ..piece }),
        Ok(_) => Err(not_a_level(cursor, start)),
        Err(error @ ReadError { cause: Cause::Board(_), .. }) => {
            Err(other_size_or(cursor, start, error))
        }
        Err(error) => Err(error),
    }
}

/// The error for the value that lies between `start` and the cursor.
pub(super) const fn not_a_level<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Bookmark,
) -> ReadError {
    let error = ReadError::at(cursor, start.position(), Cause::NotALevel);
    other_size_or(cursor, start, error)
}

const fn other_size_or<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Bookmark,
    error: ReadError,
) -> ReadError {
    let end = cursor.bookmark();
    cursor.resume(start);
    let mut inside = cursor.until(end.position().byte);
    let size = other_size(&mut inside);
    cursor.rejoin(inside);
    cursor.resume(end);
    if let Some(size) = size { size } else { error }
}
