//! Reading within what one constant can do, as the macros must.

use super::alphabet::Alphabet;
use super::cursor::{Bookmark, Cursor, Limit, MAX_TEXT_BYTES};
use super::entries::{only_board, read_entry};
use super::entry::Entry;
use super::error::{Detail, Mistake, ParseError, ParseErrorKind, explain};
use crate::board::Board;

/// What comes next in a pack.
#[derive(Clone, Copy)]
pub(crate) enum Next<const N: usize> {
    Entry(Entry<N>),
    /// Reading can go on after it.
    Error(ParseError),
    End,
    /// This constant has read something, and can read no more. The next one starts here.
    Spent(Bookmark),
}

pub(crate) const fn next_entry<const N: usize>(cursor: &mut Cursor<'_, N>) -> Next<N> {
    let start = cursor.begin_item();
    let result = read_entry(cursor);
    match (cursor.end_item(start), result) {
        (Limit::Kept, Ok(Some(entry))) => Next::Entry(entry),
        (Limit::Kept, Ok(None)) => Next::End,
        (Limit::Kept, Err(mistake)) => Next::Error(explain(cursor, mistake)),
        (Limit::Spent, _) => Next::Spent(start),
        (Limit::TooLong, _) => Next::Error(too_long(cursor, start)),
    }
}

/// The one board of a text.
pub(crate) const fn limited_board<const N: usize>(
    text: &str,
    alphabet: Alphabet,
) -> Result<Board<N>, ParseError> {
    let mut cursor = Cursor::limited(text, alphabet, Bookmark::START);
    if text.len() <= MAX_TEXT_BYTES {
        let result = only_board(&mut cursor);
        if !cursor.is_spent() {
            return result;
        }
    }
    Err(too_long(&cursor, Bookmark::START))
}

/// The error for an item that starts at this bookmark, and is [`Limit::TooLong`].
pub(crate) const fn too_long<const N: usize>(
    cursor: &Cursor<'_, N>,
    start: Bookmark,
) -> ParseError {
    let detail =
        if cursor.has_more_than_the_limit(start) { Detail::Nothing } else { Detail::Dense };
    explain(cursor, Mistake::new(ParseErrorKind::TooLong, start.position()).with(detail))
}
