//! Finds the levels in JSON. In a list that holds a level every item must be one, while the objects
//! around such lists may hold anything.
//!
//! ```text
//! { "version": 2, "levels": [ "1......2..4..3..", { "name": "Two", "puzzle": [[0, 2, ..], ..] } ] }
//! ```

use super::error::{Cause, Part, ReadError};
use super::excerpt::Excerpt;
use super::json_syntax::{Member, accept, peek, read_key, read_scalar, unexpected};
use super::line::{Piece, read_line};
use super::other_size::other_size;
use super::record::Record;
use super::scan::skip;
use super::solo::parameters;
use crate::parse::cursor::{Bookmark, Cursor, look_ahead};

const MAX_DEPTH: u32 = 32;

/// The lists and objects that are open around the cursor.
#[derive(Clone, Copy)]
pub(super) struct Nesting {
    depth: u32,
    /// A bit for each, the innermost lowest, which is set for an object.
    objects: u32,
    is_after_an_item: bool,
    /// After bad syntax nothing more can be read.
    pub(super) is_broken: bool,
}

impl Nesting {
    pub(super) const OUTSIDE: Self =
        Self { depth: 0, objects: 0, is_after_an_item: false, is_broken: false };

    pub(super) const fn is_outside(&self) -> bool {
        self.depth == 0
    }
}

/// What a value is to us.
#[derive(Clone, Copy)]
enum Value {
    /// A board, good or not: a string, or a list of cells or rows.
    Board,
    /// An object with a board of its own.
    Level,
    /// A list or an object with levels further in.
    Container,
    /// Anything else, with about how many cells it has: enough of these make a board.
    Other { cells: usize },
}

/// Whether the text ahead is JSON, and not a single array, or a title such as `[Easy]`.
pub(super) const fn at_json<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    look_ahead!(cursor, {
        let start = cursor.bookmark();
        let mut lists = 0;
        while lists < MAX_DEPTH && accept(cursor, b'[') {
            lists += 1;
        }
        // C writes an array as `{{2, 0, ..}, ..}`.
        if accept(cursor, b'{') && !matches!(peek(cursor), b'{' | b'0'..=b'9') {
            true
        } else {
            cursor.resume(start);
            lists > 0 && matches!(classify(cursor, 0), Ok(Value::Container))
        }
    })
}

/// Reads the next level or key, or gives `None` when the outermost value ends.
pub(super) const fn next_item<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    nesting: &mut Nesting,
) -> Result<Option<Piece<N>>, ReadError> {
    match find_item(cursor, nesting) {
        Ok(None) => Ok(None),
        Ok(Some((Value::Other { .. }, start))) => Err(not_a_level(cursor, start)),
        Ok(Some((Value::Level, start))) => read_object(cursor, start),
        Ok(Some((_, start))) => read_board(cursor, start),
        Err(error) => {
            nesting.is_broken = true;
            Err(error)
        }
    }
}

/// Moves past the next value that should be a level, and gives its start.
const fn find_item<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    nesting: &mut Nesting,
) -> Result<Option<(Value, Bookmark)>, ReadError> {
    loop {
        let is_in_object = nesting.objects & 1 == 1;
        if !nesting.is_outside() {
            if accept(cursor, if is_in_object { b'}' } else { b']' }) {
                let (depth, objects) = (nesting.depth - 1, nesting.objects >> 1);
                *nesting = Nesting { depth, objects, is_after_an_item: true, is_broken: false };
                if nesting.is_outside() {
                    return Ok(None);
                }
                continue;
            }
            if nesting.is_after_an_item && !accept(cursor, b',') {
                return Err(unexpected(
                    cursor,
                    if is_in_object { "`,` or `}`" } else { "`,` or `]`" },
                ));
            }
            // It may be what is left of the last level.
            if nesting.is_after_an_item && matches!(peek(cursor), b']' | b'}') {
                return Err(unexpected(cursor, "another item after the comma, or no comma"));
            }
            if is_in_object {
                attempt!(read_key(cursor));
            }
        }
        let (bracket, start) = (peek(cursor), cursor.bookmark());
        let value = attempt!(classify(cursor, nesting.depth));
        if let Value::Container = value {
            cursor.resume(start);
            skip(cursor, 1);
            let objects = nesting.objects << 1 | (bracket == b'{') as u32;
            *nesting = Nesting { depth: nesting.depth + 1, objects, ..Nesting::OUTSIDE };
            continue;
        }
        nesting.is_after_an_item = true;
        if !(is_in_object && matches!(value, Value::Other { .. })) {
            return Ok(Some((value, start)));
        }
    }
}

/// Moves past a value, unless it is a container: that is known at its first level, and may be long.
const fn classify<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    depth: u32,
) -> Result<Value, ReadError> {
    cursor.charge(30);
    let is_object = match peek(cursor) {
        b'[' | b'{' if depth == MAX_DEPTH => {
            return Err(unexpected(cursor, "at most 32 lists and objects inside each other"));
        }
        bracket @ (b'[' | b'{') => bracket == b'{',
        _ => return classify_scalar(cursor),
    };
    skip(cursor, 1);
    let (mut cells, mut is_level) = (0, false);
    while !accept(cursor, if is_object { b'}' } else { b']' }) {
        let member = if is_object { attempt!(read_key(cursor)) } else { Member::Other };
        match attempt!(classify(cursor, depth + 1)) {
            Value::Board if is_object => is_level = true,
            Value::Other { .. } if matches!(member, Member::Puzzle) => is_level = true,
            Value::Other { cells: more } => cells += more,
            _ => return Ok(Value::Container),
        }
        if !accept(cursor, b',') && !matches!(peek(cursor), b']' | b'}') {
            return Err(unexpected(cursor, if is_object { "`,` or `}`" } else { "`,` or `]`" }));
        }
    }
    Ok(match is_object {
        true if is_level => Value::Level,
        true => Value::Other { cells: 0 },
        false if 2 * cells >= N * N => Value::Board,
        false => Value::Other { cells },
    })
}

/// A string is a board if it is an id, or if it is long enough and the board reader takes it for
/// one, if only for a bad one.
const fn classify_scalar<const N: usize>(cursor: &mut Cursor<'_, N>) -> Result<Value, ReadError> {
    let start = cursor.bookmark();
    // As pandas writes cells: `5.0`, `-1.0` and `NaN`.
    let is_a_float = matches!(
        [cursor.byte(0), cursor.byte(1), cursor.byte(2), cursor.byte(3)],
        [_, b'.', b'0', _] | [_, _, b'.', b'0'] | [b'N', b'a', b'N', _]
    );
    let scalar = attempt!(read_scalar(cursor));
    let len = scalar.end - scalar.start;
    if len <= 2 || len <= 4 && is_a_float {
        return Ok(Value::Other { cells: 1 });
    }
    let (is_board, cells) = look_ahead!(cursor, {
        cursor.resume(start);
        cursor.move_to(scalar.start);
        let mut inside = cursor.until(scalar.end);
        let is_board = parameters(&mut inside).is_some()
            || 4 * len >= 3 * N * N && !matches!(read_line(&mut inside), Ok(None));
        let is_row = past!(inside, 0, b'0'..=b'9' | b'.' | b' ' | b',' | b'|' | b'-' | b'_') == len;
        cursor.rejoin(inside);
        (is_board, if len == N || len > N && is_row { N } else { 0 })
    });
    Ok(if is_board { Value::Board } else { Value::Other { cells } })
}

/// Reads the board that lies between `start` and the cursor.
const fn read_board<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Bookmark,
) -> Result<Option<Piece<N>>, ReadError> {
    let end = cursor.bookmark();
    cursor.resume(start);
    let quotes = matches!(cursor.byte(0), b'"' | b'\'') as usize;
    skip(cursor, quotes);
    let mut inside = cursor.until(end.position().byte - quotes);
    let mut piece = read_line(&mut inside);
    if let Ok(Some(_)) = piece
        && inside.position().line < end.position().line
    {
        piece = Ok(None);
    }
    cursor.rejoin(inside);
    cursor.resume(end);
    match piece {
        Ok(Some(piece)) => Ok(Some(Piece { is_grid: false, ..piece })),
        Err(error) if !matches!(error.cause, Cause::Board(_)) => Err(error),
        Err(error) => Err(other_size_or(cursor, start, error)),
        Ok(None) => Err(not_a_level(cursor, start)),
    }
}

/// Reads the object that lies between `start` and the cursor, and whose syntax is good.
const fn read_object<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Bookmark,
) -> Result<Option<Piece<N>>, ReadError> {
    let record = attempt!(look_ahead!(cursor, {
        cursor.resume(start);
        read_members(cursor)
    }));
    let start = start.position();
    match record.first_part() {
        Part::Puzzle => Ok(Some(Piece { record, start, is_grid: false })),
        _ => Err(ReadError::at(cursor, start, Cause::NotALevel)),
    }
}

const fn read_members<const N: usize>(cursor: &mut Cursor<'_, N>) -> Result<Record<N>, ReadError> {
    let mut record = Record::EMPTY;
    let (mut name_rank, mut note_rank, mut bad_puzzle) = (u8::MAX, u8::MAX, None);
    skip(cursor, 1);
    while !accept(cursor, b'}') {
        let member = attempt!(read_key(cursor));
        let (is_scalar, start) = (!matches!(peek(cursor), b'[' | b'{'), cursor.bookmark());
        let text = if is_scalar {
            attempt!(look_ahead!(cursor, read_scalar(cursor)))
        } else {
            Excerpt::EMPTY
        };
        match (attempt!(classify(cursor, 0)), member) {
            (Value::Board, _) => {
                if let Some(piece) = attempt!(read_board(cursor, start))
                    && let Err(cause) = record.join(&piece.record)
                {
                    return Err(ReadError::at(cursor, piece.start, cause));
                }
            }
            (Value::Level | Value::Container, _) => {
                return Err(ReadError::at(cursor, start.position(), Cause::Second(Part::Puzzle)));
            }
            (_, Member::Name { rank }) if rank < name_rank && !text.is_empty() => {
                (record.name, name_rank) = (text, rank);
            }
            (_, Member::Note { rank }) if rank < note_rank && !text.is_empty() => {
                (record.note, note_rank) = (text, rank);
            }
            // It may be only the puzzle's number, with the board under another key.
            (_, Member::Puzzle) => bad_puzzle = Some(not_a_level(cursor, start)),
            (_, Member::Solution) if !is_scalar || !text.is_empty() => {
                let error =
                    ReadError::at(cursor, start.position(), Cause::Expected("a full board"));
                return Err(other_size_or(cursor, start, error));
            }
            _ => {}
        }
        accept(cursor, b',');
    }
    match (record.givens, bad_puzzle) {
        (None, Some(error)) => Err(error),
        _ => Ok(record),
    }
}

const fn not_a_level<const N: usize>(cursor: &mut Cursor<'_, N>, start: Bookmark) -> ReadError {
    other_size_or(cursor, start, ReadError::at(cursor, start.position(), Cause::NotALevel))
}

/// The error for the bad board that lies between `start` and the cursor.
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
