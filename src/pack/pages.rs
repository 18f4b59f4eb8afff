//! Reads a pack's text a page of entries at a time, each page in a constant of its own.

use core::marker::PhantomData;

use static_assertions::const_assert;

use super::numbered_constants::{Constant, Index, LENGTH, Sequence, nth};
use crate::level::error::{Cause, ReadError};
use crate::level::file::{LevelReader, MAX_ENTRIES, Progress};
use crate::level::record::Record;
use crate::parse::alphabet::Alphabet;
use crate::parse::const_budget::{Next, next_entry, too_long};
use crate::parse::cursor::{Cursor, Limit};
use crate::parse::entry::Entry;

pub(super) const PAGE: usize = 32;
/// A page ends early once its names and notes are this long, so that one constant can copy them.
pub(super) const PAGE_TEXT_BYTES: usize = 4096;

// Every page but the last has an entry.
const_assert!(MAX_ENTRIES + 2 <= LENGTH);

/// The text of one macro call, as a type.
pub trait Source {
    /// The text.
    const TEXT: &'static str;
    /// The symbols that it uses.
    const ALPHABET: Alphabet;
    /// What it holds.
    const KIND: Kind;
}

/// Which macro it is.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// `levels!`, with the path that it was given and the file in which it stands.
    Levels(&'static str, &'static str),
    /// `puzzles!`.
    Puzzles,
    /// `solved_boards!`.
    SolvedBoards,
}

pub(crate) struct Page<const N: usize> {
    /// The first `len` are entries.
    pub(crate) entries: [Result<Record<N>, ReadError>; PAGE],
    pub(crate) len: usize,
    /// How long their names and notes are together, as the file has them.
    pub(super) text_bytes: usize,
    /// Where the next page starts, if the text goes on.
    pub(crate) next: Option<Progress>,
}

pub(super) struct Pages<const N: usize, S>(PhantomData<S>);
pub(super) struct PageAt<S, I>(PhantomData<(S, I)>);

impl<const N: usize, S: Source> Sequence<&'static Page<N>> for Pages<N, S> {
    type Nth<I: Index> = PageAt<S, I>;
}

impl<const N: usize, S: Source, I: Index> Constant<&'static Page<N>> for PageAt<S, I> {
    const VALUE: &'static Page<N> =
        &read_page(S::TEXT, S::ALPHABET, S::KIND, start::<N, S>(I::NUMBER));
}

const fn start<const N: usize, S: Source>(index: usize) -> Option<Progress> {
    if index == 0 { Some(Progress::START) } else { nth::<Pages<N, S>, _>(index - 1).next }
}

/// Reads until the page is full, or one constant could read no more.
pub(crate) const fn read_page<const N: usize>(
    text: &str,
    alphabet: Alphabet,
    kind: Kind,
    start: Option<Progress>,
) -> Page<N> {
    let unused = Err(ReadError::on_line(1, Cause::Empty));
    let mut page = Page { entries: [unused; PAGE], len: 0, text_bytes: 0, next: None };
    let Some(start) = start else { return page };
    let cursor = Cursor::limited(text, alphabet, start.bookmark);
    page.next = match kind {
        Kind::Levels(..) => read_levels(&mut page, LevelReader::new(cursor, start)),
        Kind::Puzzles | Kind::SolvedBoards => read_boards(&mut page, cursor),
    };
    // A text with no entry has one bad one.
    if page.len == 0 && start.bookmark.position().byte == 0 {
        page.len = 1;
    }
    page
}

/// Fills a page from a level file, and says where the next starts.
const fn read_levels<const N: usize>(
    page: &mut Page<N>,
    mut reader: LevelReader<'_, N>,
) -> Option<Progress> {
    while page.len < PAGE && page.text_bytes < PAGE_TEXT_BYTES {
        let start = reader.progress;
        match (reader.next_level(), reader.overrun) {
            (Some(level), None) => page.entries[page.len] = level,
            (None, None) => return None,
            (_, Some((Limit::Spent, _))) if page.len > 0 => return Some(start),
            (_, Some((_, piece))) => {
                page.entries[page.len] = Err(ReadError::in_board(too_long(&reader.cursor, piece)));
                page.len += 1;
                return None;
            }
        }
        if let Ok(Record { name, note, .. }) = &page.entries[page.len] {
            page.text_bytes += (name.end - name.start) + (note.end - note.start);
        }
        page.len += 1;
    }
    Some(reader.progress)
}

/// The same for what [`entries`](crate::entries) finds in any text.
const fn read_boards<const N: usize>(
    page: &mut Page<N>,
    mut cursor: Cursor<'_, N>,
) -> Option<Progress> {
    let mut len = 0;
    let next = loop {
        if len == PAGE {
            break Some(cursor.bookmark());
        }
        match next_entry(&mut cursor) {
            Next::Entry(Entry { board, solution, line }) => {
                let mut record = Record::EMPTY;
                record.line = line;
                record.givens = Some(board);
                if let Some(key) = solution {
                    record.key = Some((key, line));
                }
                page.entries[len] = Ok(record);
            }
            Next::Error(error) => page.entries[len] = Err(ReadError::in_board(error)),
            Next::Spent(start) => break Some(start),
            Next::End => break None,
        }
        len += 1;
    };
    page.len = len;
    let Some(bookmark) = next else { return None };
    Some(Progress::at(bookmark))
}
