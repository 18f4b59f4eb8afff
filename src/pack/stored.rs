//! What the levels of a page point to: their names and notes, and the rules that only they have.
//!
//! All of a constant goes into the binary if any of it does, and stable Rust cannot compute the
//! length of an array from a generic parameter. So each is built in the first that fits of a few
//! lengths.

use super::numbered_constants::{Constant, Index};
use super::pages::{PAGE, PAGE_TEXT_BYTES, Page, PageAt, Source};
use super::proofs::FileRules;
use super::unproven::Unproven;
use crate::read::excerpt::{Escapes, Excerpt};
use crate::read::mistake::MAX_TEXT_BYTES;
use crate::read::options::Mode;
use crate::rules::Rules;

/// Calls `$store` with the first of the lengths that is at least `$needed`, or else with the last.
macro_rules! first_that_fits {
    ($needed:expr, $store:ident::<$($generic:ident),*>, [$last:tt]) => {
        $store::<$($generic,)* $last>()
    };
    ($needed:expr, $store:ident::<$($generic:ident),*>, [$length:tt $($longer:tt)+]) => {
        if $needed <= $length {
            $store::<$($generic,)* $length>()
        } else {
            first_that_fits!($needed, $store::<$($generic),*>, [$($longer)+])
        }
    };
}

/// The names and notes of page `I`, one after another, and then padding.
pub(super) const fn texts<const N: usize, S: Source, I: Index>() -> &'static [u8] {
    const LONGEST: usize = PAGE_TEXT_BYTES + 2 * MAX_TEXT_BYTES;
    let page: &Page<N> = PageAt::<S, I>::VALUE;
    first_that_fits!(page.text_bytes, texts_in::<N, S, I>, [0 64 128 256 512 1024 2048 4096 8192 LONGEST])
}

const fn texts_in<const N: usize, S: Source, I: Index, const LENGTH: usize>() -> &'static [u8] {
    const { &copy_texts::<N, LENGTH>(S::TEXT.as_bytes(), PageAt::<S, I>::VALUE) }
}

const fn copy_texts<const N: usize, const LENGTH: usize>(
    text: &[u8],
    page: &Page<N>,
) -> [u8; LENGTH] {
    let (mut bytes, mut len) = ([0; LENGTH], 0);
    counting!(for slot in 0..page.len {
        if let Ok(Unproven { name, note, .. }) = &page.entries[slot] {
            len = copy(text, *name, &mut bytes, len);
            len = copy(text, *note, &mut bytes, len);
        }
    });
    bytes
}

/// Writes an excerpt from `len` on, and gives the new length.
const fn copy(text: &[u8], mut excerpt: Excerpt, bytes: &mut [u8], mut len: usize) -> usize {
    while !matches!(excerpt.escapes, Escapes::None)
        && let Some(character) = excerpt.next(text)
    {
        len += character.encode_utf8(bytes.split_at_mut(len).1).len();
    }
    let Excerpt { mut start, end, .. } = excerpt;
    while start < end {
        bytes[len] = text[start];
        len += 1;
        start += 1;
    }
    len
}

/// The rules of those levels of page `I` that [have their own](Unproven::has_own_rules), in order.
pub(super) const fn own_rules<const N: usize, S: Source, R: FileRules<N>, I: Index>()
-> &'static [Option<Rules<N>>] {
    let page: &Page<N> = PageAt::<S, I>::VALUE;
    let mut count = 0;
    counting!(for slot in 0..page.len {
        count += matches!(&page.entries[slot], Ok(level) if level.has_own_rules(R::RULES)) as usize;
    });
    first_that_fits!(count, own_rules_in::<N, S, R, I>, [1 2 4 8 16 PAGE])
}

const fn own_rules_in<const N: usize, S: Source, R: FileRules<N>, I: Index, const LENGTH: usize>()
-> &'static [Option<Rules<N>>] {
    const { &build_rules::<N, LENGTH>(PageAt::<S, I>::VALUE, R::RULES) }
}

const fn build_rules<const N: usize, const LENGTH: usize>(
    page: &Page<N>,
    file_rules: &Option<Rules<N>>,
) -> [Option<Rules<N>>; LENGTH] {
    let (mut all, mut count) = ([None; LENGTH], 0);
    counting!(for slot in 0..page.len {
        if let Ok(level) = &page.entries[slot]
            && level.has_own_rules(file_rules)
            && let Ok(rules) = level.rules(file_rules, Mode::Levels)
        {
            all[count] = Some(rules);
            count += 1;
        }
    });
    all
}
