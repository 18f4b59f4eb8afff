//! What `levels!`, `puzzles!` and `solved_boards!` evaluate.
//!
//! # Why a pack is many constants
//!
//! rustc [limits the steps](crate::guide::checks#many-checks-in-one-constant) of any one constant, and a
//! single hard puzzle can take most of those. No attribute of ours can lift the limit in a user's
//! crate. But it counts each constant apart, and a generic constant is a new one for each type. So
//! the work is spread over [numbered constants](numbered_constants), a page of 32 entries at a time:
//!
//! | Constant | Holds | Module |
//! |---|---|---|
//! | page 0, 1, 2, .. | entries as they were read, and where the next page starts | [`pages`] |
//! | a page's proofs | each entry's solution or error | [`proofs`] |
//! | one hard entry | the same, from a whole budget | [`proofs`] |
//! | one bad entry | its error, in full | [`explanations`] |
//! | a page's fingerprints | what tells its levels from all others | [`duplicates`] |
//! | a page's names, notes and own rules | what its `Level`s point to | [`stored`] |
//! | a page's values | its `Puzzle`s, `Solved`s or `Level`s | [`values`] |
//! | the user's `static` | all the values | here |
//!
//! Failures are passed on as values. Only the last constant panics, so the user sees one error, which
//! [`listing`] writes. At run time, [`level_entries`] and the module `build` put the same
//! [`unproven`] entries to the same proofs, and [`built`] takes in what a build script has proven.

pub(crate) mod advice;
pub mod built;
mod duplicates;
pub(crate) mod error;
mod explanations;
pub(crate) mod level_entries;
pub(crate) mod listing;
mod numbered_constants;
pub(crate) mod pages;
pub(crate) mod path;
pub(crate) mod proofs;
pub(crate) mod solved_lines;
mod stored;
pub(crate) mod unproven;
mod values;

use self::error::MAX_ENTRIES;
use self::listing::stop_at_bad_entries;
use self::numbered_constants::{Sequence, nth};
use self::pages::{PAGE, Pages, Source};
use self::proofs::FileRules;
use self::values::Values;
use crate::proof::level::Level;
use crate::proof::puzzle::Puzzle;
use crate::proof::solved::Solved;
use crate::proof::variant::Variant;
use crate::rules::error::{check_size, or_rules_error};

/// How many entries there are, good or bad, or 0 if there are too many to prove.
///
/// It reads the pages in order, so that each finds the one before it already evaluated.
#[must_use]
pub const fn count<const N: usize, S: Source>() -> usize {
    let (mut count, mut index) = (0, 0);
    while check_size(N).is_ok() && count <= MAX_ENTRIES {
        let page = nth::<Pages<N, S>, _>(index);
        (count, index) = (count + page.len, index + 1);
        if page.next.is_none() && count <= MAX_ENTRIES {
            return count;
        }
    }
    0
}

/// The value of `levels!`.
#[must_use]
#[track_caller]
pub const fn levels<const N: usize, S: Source, R: FileRules<N>, const COUNT: usize>()
-> [Level<N>; COUNT] {
    gather::<N, S, R, _, COUNT>()
}

/// The value of `puzzles!`.
#[must_use]
#[track_caller]
pub const fn puzzles<const N: usize, S: Source, V: Variant<N>, const COUNT: usize>()
-> [Puzzle<N, V>; COUNT] {
    gather::<N, S, V, _, COUNT>()
}

/// The value of `solved_boards!`.
#[must_use]
#[track_caller]
pub const fn solved_boards<const N: usize, S: Source, V: Variant<N>, const COUNT: usize>()
-> [Solved<N, V>; COUNT] {
    gather::<N, S, V, _, COUNT>()
}

#[track_caller]
const fn gather<const N: usize, S: Source, R: FileRules<N>, T: Copy, const COUNT: usize>()
-> [T; COUNT]
where
    Values<N, S, R>: Sequence<[T; PAGE]>,
{
    or_rules_error(check_size(N));
    assert!(!S::GRADES.is_empty(), "`min_grade` is above `max_grade`, so no level can pass");
    stop_at_bad_entries::<N, S, R, COUNT>();
    // A proof has no neutral value, so the first one stands in until the others arrive.
    let mut index = 0;
    while nth::<Pages<N, S>, _>(index).len == 0 {
        index += 1;
    }
    let mut pack = [nth::<Values<N, S, R>, _>(index)[0]; COUNT];
    let mut rest: &mut [T] = &mut pack;
    while !rest.is_empty() {
        let len = nth::<Pages<N, S>, _>(index).len;
        let (page, later) = rest.split_at_mut(len);
        if len > 0 {
            page.copy_from_slice(nth::<Values<N, S, R>, _>(index).split_at(len).0);
        }
        (rest, index) = (later, index + 1);
    }
    pack
}
