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
    let mut reader = LevelReader::new(Cursor::limited(text, alphabet, start.bookmark), start);
    while page.len < PAGE && page.text_bytes < PAGE_TEXT_BYTES {
        page.next = Some(reader.progress);
        let read = if let Kind::Levels(..) = kind {
            next_level(&mut reader, page.len == 0)
        } else {
            next_board(&mut reader)
        };
        match read {
            Read::Entry(entry) => page.entries[page.len] = entry,
            Read::Spent => return page,
            Read::Last(error) => {
                page.entries[page.len] = Err(error);
                return Page { len: page.len + 1, next: None, ..page };
            }
            Read::End => {
                // A text with no entry has one bad one.
                page.len += (page.len == 0 && start.bookmark.position().byte == 0) as usize;
                page.next = None;
                return page;
            }
        }
        if let Ok(Record { name, note, .. }) = &page.entries[page.len] {
            page.text_bytes += (name.end - name.start) + (note.end - note.start);
        }
        page.len += 1;
    }
    page.next = Some(reader.progress);
    page
}

enum Read<const N: usize> {
    Entry(Result<Record<N>, ReadError>),
    /// The next page must read this entry again.
    Spent,
    /// Nothing after it can be read.
    Last(ReadError),
    End,
}

const fn next_level<const N: usize>(reader: &mut LevelReader<'_, N>, is_first: bool) -> Read<N> {
    match (reader.next_level(), reader.overrun) {
        (Some(level), None) => Read::Entry(level),
        (None, None) => Read::End,
        (_, Some((Limit::Spent, _))) if !is_first => Read::Spent,
        (_, Some((_, start))) => Read::Last(ReadError::in_board(too_long(&reader.cursor, start))),
    }
}

/// The next of what [`entries`](crate::entries) finds.
const fn next_board<const N: usize>(reader: &mut LevelReader<'_, N>) -> Read<N> {
    let next = next_entry(&mut reader.cursor);
    reader.progress.bookmark = reader.cursor.bookmark();
    match next {
        Next::Entry(entry) => Read::Entry(Ok(Record::of_entry(&entry))),
        Next::Error(error) => Read::Entry(Err(ReadError::in_board(error))),
        Next::Spent => Read::Spent,
        Next::End => Read::End,
    }
}
