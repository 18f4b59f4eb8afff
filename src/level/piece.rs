//! Reads the next piece of a file: a line, a grid with its title, or an item of JSON.

use super::error::{Cause, ReadError};
use super::excerpt::Excerpt;
use super::fast_line::plain_level;
use super::json::{Nesting, at_json, next_item};
use super::line::{Piece, read_line};
use super::other_size::other_size;
use super::scan::{at_conflict_marker, indent, skip, skip_empty_lines};
use crate::parse::board::{comment_start, is_ignorable_line};
use crate::parse::cursor::{Bookmark, Cursor, look_ahead};

/// The line above a grid that names it.
#[derive(Clone, Copy)]
pub(super) struct Title {
    pub(super) start: Bookmark,
    /// Whether an empty line stands between the two.
    pub(super) is_apart: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Next<const N: usize> {
    Piece(Piece<N>, Option<Title>),
    Error(ReadError),
    End,
}

/// What the next line is that is not empty, a comment or a frame.
enum Line<const N: usize> {
    Piece(Piece<N>),
    /// The cursor is past it, and past the grid that it starts.
    Error(ReadError),
    /// No part of a level, unless it is a title.
    Text,
    Json,
    End,
}

pub(super) const fn next_piece<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    nesting: &mut Nesting,
) -> Next<N> {
    while !nesting.is_broken {
        let (line, start) =
            if nesting.is_outside() { next_line(cursor) } else { (Line::Json, cursor.bookmark()) };
        return match line {
            Line::Piece(piece) => Next::Piece(piece, None),
            Line::Json => match next_item(cursor, nesting) {
                Ok(Some(piece)) => Next::Piece(piece, None),
                Ok(None) => continue,
                Err(error) => Next::Error(error),
            },
            Line::Text => title_or(cursor, start, None),
            // `Killer 100` has nine labels, and so spoils the map below it until it is a title.
            Line::Error(error) if error.is_in_a_map() => title_or(cursor, start, Some(error)),
            Line::Error(error) => Next::Error(error),
            Line::End => Next::End,
        };
    }
    Next::End
}

/// Reads the next line that says something, and gives its start.
const fn next_line<const N: usize>(cursor: &mut Cursor<'_, N>) -> (Line<N>, Bookmark) {
    loop {
        let start = cursor.bookmark();
        if let Some(piece) = plain_level(cursor) {
            return (Line::Piece(piece), start);
        }
        cursor.resume(start);
        if !matches!(cursor.byte(0), alphanumeric!() | b'.') {
            skip_empty_lines(cursor);
            let indent = indent(cursor);
            if cursor.is_at_end() {
                return (Line::End, cursor.bookmark());
            } else if matches!(cursor.byte(indent), b'[' | b'{') && at_json(cursor) {
                return (Line::Json, cursor.bookmark());
            }
        }
        let start = cursor.bookmark();
        // A line that is past the limit spends the budget here, where that is quick.
        look_ahead!(cursor, cursor.next_line());
        // The board comes first, as a grid's first row of blanks may look like a frame.
        let line = match read_line(cursor) {
            Ok(Some(piece)) => {
                cursor.next_line();
                return (Line::Piece(piece), start);
            }
            Ok(None) if is_ignorable_line(cursor) => {
                cursor.next_line();
                continue;
            }
            Ok(None) => Line::Text,
            Err(error) => Line::Error(error),
        };
        if cursor.position().line == start.position().line || cursor.position().column > 1 {
            cursor.next_line();
        }
        return (explain(cursor, start, line), start);
    }
}

/// Gives a better cause for the bad line at `start`, if there is one.
const fn explain<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Bookmark,
    line: Line<N>,
) -> Line<N> {
    let after = cursor.bookmark();
    cursor.resume(start);
    let error = match line {
        _ if at_conflict_marker(cursor) => Some(ReadError::here(cursor, Cause::ConflictMarker)),
        Line::Text | Line::Error(ReadError { cause: Cause::Board(_), .. }) => other_size(cursor),
        _ => None,
    };
    if let Some(error) = error {
        cursor.next_line();
        return Line::Error(error);
    }
    cursor.resume(after);
    line
}

/// Takes the line at `start` for the title of a grid or an array. If none follows, it is a stray
/// line or has this error, and the cursor stays.
const fn title_or<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Bookmark,
    error: Option<ReadError>,
) -> Next<N> {
    let after = cursor.bookmark();
    cursor.resume(start);
    let end = comment_start(cursor).byte;
    let name = Excerpt::up_to(cursor, end);
    cursor.next_line();
    let title = Title { start, is_apart: look_ahead!(cursor, has_gap(cursor)) };
    match next_line(cursor) {
        (Line::Piece(mut piece), _) if piece.is_grid && piece.record.name.is_empty() => {
            piece.record.name = name;
            return Next::Piece(piece, Some(title));
        }
        (Line::Error(in_grid), grid)
            if error.is_none() && cursor.position().line > grid.position().line + 1 =>
        {
            return Next::Error(in_grid);
        }
        _ => {}
    }
    cursor.resume(start);
    let margin = indent(cursor);
    skip(cursor, margin);
    let error =
        if let Some(error) = error { error } else { ReadError::here(cursor, Cause::StrayLine) };
    cursor.resume(after);
    Next::Error(error)
}

/// Whether there is an empty line among the comments and frames ahead.
const fn has_gap<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    while !skip_empty_lines(cursor) {
        if matches!(cursor.byte(0), alphanumeric!() | b'.' | 0) || !is_ignorable_line(cursor) {
            return false;
        }
        cursor.next_line();
    }
    true
}
