//! Finds the levels in JSON. In a list that holds a level every item must be one, while the objects
//! around such lists may hold anything.
//!
//! ```text
//! { "version": 2, "levels": [ "1......2..4..3..", { "name": "Two", "puzzle": [[0, 2, ..], ..] } ] }
//! ```

use super::error::ReadError;
use super::json_syntax::{Member, accept, peek, read_member, unexpected};
use super::json_value::{MAX_DEPTH, Value, not_a_level, read_value};
use super::line::Piece;
use super::scan::skip;
use crate::parse::cursor::{Cursor, look_ahead};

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
            lists > 0 && matches!(read_value(cursor, 0, Member::Other), Ok(Value::Container))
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
        Ok(Some(item)) => Ok(Some(attempt!(item))),
        Err(error) => {
            nesting.is_broken = true;
            Err(error)
        }
    }
}

/// Reads up to the next value that should be a level. The outer error is one of syntax.
const fn find_item<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    nesting: &mut Nesting,
) -> Result<Option<Result<Piece<N>, ReadError>>, ReadError> {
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
            // A trailing comma may mean that the last level was deleted.
            if nesting.is_after_an_item && matches!(peek(cursor), b']' | b'}') {
                return Err(unexpected(cursor, "another item after the comma, or no comma"));
            }
        }
        let member = if is_in_object { attempt!(read_member(cursor)) } else { Member::Other };
        let (bracket, start) = (peek(cursor), cursor.bookmark());
        nesting.is_after_an_item = true;
        match attempt!(read_value(cursor, nesting.depth, member)) {
            Value::Board(piece) | Value::Level(piece) => return Ok(Some(piece)),
            Value::Other { .. } if is_in_object => {}
            Value::Other { .. } => return Ok(Some(Err(not_a_level(cursor, start)))),
            Value::Container => {
                cursor.resume(start);
                skip(cursor, 1);
                let objects = nesting.objects << 1 | (bracket == b'{') as u32;
                *nesting = Nesting { depth: nesting.depth + 1, objects, ..Nesting::OUTSIDE };
            }
        }
    }
}
