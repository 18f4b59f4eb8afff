//! Reads a pack's text a page of entries at a time, each page in a constant of its own.

use core::marker::PhantomData;

use super::numbered_constants::{Constant, Index, Sequence, nth};
use super::path::Included;
use super::unproven::Unproven;
use crate::logic::grade::{Grade, Grades};
use crate::read::alphabet::Alphabet;
use crate::read::bookmark::Bookmark;
use crate::read::mistake::{Cause, Mistake};
use crate::read::options::{Mode, Options};
use crate::read::position::Position;
use crate::read::reader::Reader;

pub(super) const PAGE: usize = 32;
/// A page ends early once its names and notes are this long, so that one constant can copy them.
pub(super) const PAGE_TEXT_BYTES: usize = 4096;

/// The arguments of one macro call, as a type.
pub trait Source {
    /// The text.
    const TEXT: &'static str;
    /// Which macro it is.
    const MODE: Mode;
    /// The symbols that the text uses.
    const ALPHABET: Alphabet = Alphabet::Detect;
    /// How many entries it must have.
    const COUNT: Option<usize> = None;
    /// The lowest grade that a puzzle may have.
    const MIN_GRADE: Option<Grade> = None;
    /// The highest.
    const MAX_GRADE: Option<Grade> = None;
    /// Both.
    const GRADES: Grades = Grades { min: Self::MIN_GRADE, max: Self::MAX_GRADE };
    /// The file, for `levels!`.
    const PATH: Option<Included<'static>> = None;
}

pub(super) const fn options<const N: usize, S: Source>() -> Options {
    Options::new(S::MODE, N, S::ALPHABET)
}

pub(super) struct Page<const N: usize> {
    /// The first `len` are entries. After a long comment there may be none.
    pub(super) entries: [Result<Unproven<N>, Mistake>; PAGE],
    pub(super) len: usize,
    /// How long their names and notes are together, as the file has them.
    pub(super) text_bytes: usize,
    /// Where the next page starts, if the text goes on.
    pub(super) next: Option<Bookmark>,
}

pub(super) struct Pages<const N: usize, S>(PhantomData<S>);
pub(super) struct PageAt<S, I>(PhantomData<(S, I)>);

impl<const N: usize, S: Source> Sequence<&'static Page<N>> for Pages<N, S> {
    type Nth<I: Index> = PageAt<S, I>;
}

impl<const N: usize, S: Source, I: Index> Constant<&'static Page<N>> for PageAt<S, I> {
    const VALUE: &'static Page<N> =
        &read_page(S::TEXT, options::<N, S>(), start::<N, S>(I::NUMBER));
}

const fn start<const N: usize, S: Source>(index: usize) -> Option<&'static Bookmark> {
    if index == 0 { None } else { nth::<Pages<N, S>, _>(index - 1).next.as_ref() }
}

/// Reads until the page is full, or one constant could read no more.
const fn read_page<const N: usize>(
    text: &str,
    options: Options,
    start: Option<&Bookmark>,
) -> Page<N> {
    let unused = Err(Cause::NoBoard.at(Position::START));
    let mut page = Page { entries: [unused; PAGE], len: 0, text_bytes: 0, next: None };
    let reader = &mut Reader::new(text, options, true, start);
    while page.len < PAGE && page.text_bytes < PAGE_TEXT_BYTES && reader.has_strength() {
        let Some(entry) = &reader.step() else { continue };
        page.entries[page.len] = Unproven::new(entry);
        if let Ok(Unproven { name, note, .. }) = &page.entries[page.len] {
            page.text_bytes += (name.end - name.start) + (note.end - note.start);
        }
        page.len += 1;
    }
    page.next = reader.bookmark();
    page
}
