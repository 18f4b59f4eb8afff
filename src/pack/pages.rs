//! Reads a pack's text a page of entries at a time, each page in a constant of its own.

use core::marker::PhantomData;

use static_assertions::const_assert;

use super::numbered::{Constant, Family, Index, MEMBERS, member};
use crate::board::BLANK;
use crate::from_text::FUEL;
use crate::parse::alphabet::Alphabet;
use crate::parse::entries::Entries;
use crate::parse::entry::Entry;
use crate::parse::error::{ParseError, ParseErrorKind, Problem};
use crate::parse::scanner::{MAX_TEXT_BYTES, Place};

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

/// The state of [`Entries`] without the text, which rustc would validate again in every page.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    place: Place,
    depth: usize,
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
    let mut entries = Entries::<N>::new(S::TEXT, S::ALPHABET);
    entries.scanner.fuel = FUEL;
    if index > 0 {
        let Ok(Some(start)) = member::<Pages<N, S>, _>(index - 1).next else { return page };
        (entries.scanner.place, entries.depth) = (start.place, start.depth);
    }
    loop {
        let start = Bookmark { place: entries.scanner.place, depth: entries.depth };
        let result = if page.len < PAGE { entries.read() } else { Ok(None) };
        let is_too_long = entries.scanner.place.byte - start.place.byte > MAX_TEXT_BYTES;
        let is_spent = is_too_long || entries.scanner.fuel == 0 || page.len == PAGE;
        page.next = match result {
            Ok(Some(entry)) if !is_spent => {
                page.entries[page.len] = entry;
                page.len += 1;
                continue;
            }
            _ if is_spent && page.len > 0 => Ok(Some(start)),
            _ if is_spent => {
                Err(entries.scanner.error(Problem::new(ParseErrorKind::TooLong, start.place)))
            }
            Ok(_) => Ok(None),
            Err(problem) => Err(entries.scanner.error(problem)),
        };
        return page;
    }
}
