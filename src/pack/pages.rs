//! Reads a pack's text a page of entries at a time, each page in a constant of its own.

use core::marker::PhantomData;

use static_assertions::const_assert;

use super::numbered::{Constant, Family, Index, MEMBERS, member};
use crate::board::BLANK;
use crate::parse::alphabet::Alphabet;
use crate::parse::cursor::{Bookmark, Cursor};
use crate::parse::entry::Entry;
use crate::parse::error::ParseError;
use crate::parse::limits::{Next, next_entry};

/// The most boards in a pack. Proving this many hard puzzles already takes rustc minutes.
pub(super) const MAX_ENTRIES: usize = 20_000;
pub(super) const PAGE: usize = 32;

// Every page but the last has an entry.
const_assert!(MAX_ENTRIES + 2 <= MEMBERS);

/// The text of one macro call, as a type.
pub trait Source {
    /// The text.
    const TEXT: &'static str;
    /// The symbols that it uses.
    const ALPHABET: Alphabet;
}

#[derive(Clone, Copy)]
pub(super) struct Page<const N: usize> {
    pub(super) entries: [Entry<N>; PAGE],
    pub(super) len: usize,
    /// Where the next page starts, if the text goes on.
    pub(super) next: Result<Option<Bookmark>, ParseError>,
}

pub(super) struct Pages<const N: usize, S>(PhantomData<S>);
pub(super) struct PageAt<S, I>(PhantomData<(S, I)>);

impl<const N: usize, S: Source> Family<Page<N>> for Pages<N, S> {
    type Member<I: Index> = PageAt<S, I>;
}

impl<const N: usize, S: Source, I: Index> Constant<Page<N>> for PageAt<S, I> {
    const VALUE: Page<N> = read_page::<N, S>(I::NUMBER);
}

const fn read_page<const N: usize, S: Source>(index: usize) -> Page<N> {
    let unused = Entry { board: [[BLANK; N]; N], solution: None, line: 0 };
    let mut page = Page { entries: [unused; PAGE], len: 0, next: Ok(None) };
    let before = if index == 0 {
        Ok(Some(Bookmark::START))
    } else {
        member::<Pages<N, S>, _>(index - 1).next
    };
    let Ok(Some(start)) = before else { return page };
    let mut cursor = Cursor::limited(S::TEXT, S::ALPHABET, start);
    while page.len < PAGE {
        page.next = match next_entry(&mut cursor) {
            Next::Entry(entry) => {
                page.entries[page.len] = entry;
                page.len += 1;
                continue;
            }
            Next::Error(error) => Err(error),
            Next::End => Ok(None),
            Next::Spent(bookmark) => Ok(Some(bookmark)),
        };
        return page;
    }
    page.next = Ok(Some(cursor.bookmark()));
    page
}
