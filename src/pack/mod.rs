//! What `puzzles!` and `solved_boards!` evaluate.
//!
//! One constant may take only two million steps, and a pack needs many times that. So the work is
//! spread over a [`numbered`] of constants: one reads each page of entries ([`pages`]), one checks
//! each page, and one proves each hard puzzle ([`proofs`]). They pass failures on as values. Only
//! the last constant, which gathers the pack, panics, so the user sees one error.

mod numbered;
pub(crate) mod pages;
mod proofs;

use self::numbered::{Family, member};
use self::pages::{MAX_ENTRIES, Pages, Source};
use self::proofs::{Batch, PuzzleBatches, Rejected, SolvedBatches};
use crate::display::text::{Text, room, short_room};
use crate::panic::{fail, or_rules_error};
use crate::parse::error::ParseError;
use crate::proof::puzzle::Puzzle;
use crate::proof::solved::Solved;
use crate::proof::variant::Variant;
use crate::rules::check_size;

/// Why a text does not make a pack, whatever its boards hold.
enum Unreadable {
    Damaged(ParseError),
    Empty,
    /// There is an entry on this line, after the last one allowed.
    TooMany(usize),
}

/// Reads every page, in order, so that each finds the one before it already evaluated.
const fn try_count<const N: usize, S: Source>() -> Result<usize, Unreadable> {
    let (mut count, mut index) = (0, 0);
    loop {
        let page = member::<Pages<N, S>, _>(index);
        if count + page.len > MAX_ENTRIES {
            return Err(Unreadable::TooMany(page.entries[MAX_ENTRIES - count].line));
        }
        (count, index) = (count + page.len, index + 1);
        match page.next {
            Ok(Some(_)) => {}
            Ok(None) if count == 0 => return Err(Unreadable::Empty),
            Ok(None) => return Ok(count),
            Err(error) => return Err(Unreadable::Damaged(error)),
        }
    }
}

/// The length of the pack, or 0 if it is going to fail.
#[must_use]
pub const fn count<const N: usize, S: Source>() -> usize {
    if check_size(N).is_err() {
        return 0;
    }
    match try_count::<N, S>() {
        Ok(count) => count,
        Err(_) => 0,
    }
}

/// The value of `puzzles!`.
#[must_use]
#[track_caller]
pub const fn puzzles<const N: usize, S: Source, V: Variant<N>, const COUNT: usize>()
-> [Puzzle<N, V>; COUNT] {
    gather::<N, S, PuzzleBatches<S, V>, _, COUNT>()
}

/// The value of `solved_boards!`.
#[must_use]
#[track_caller]
pub const fn solved_boards<const N: usize, S: Source, V: Variant<N>, const COUNT: usize>()
-> [Solved<N, V>; COUNT] {
    gather::<N, S, SolvedBatches<S, V>, _, COUNT>()
}

#[track_caller]
const fn gather<const N: usize, S: Source, F: Family<Batch<N, T>>, T: Copy, const COUNT: usize>()
-> [T; COUNT] {
    or_rules_error(check_size(N));
    if let Err(unreadable) = try_count::<N, S>() {
        unreadable.fail(N);
    }
    // A proof has no neutral value, so the first one stands in until the others arrive.
    let mut pack = [batch::<N, F, T>(0).1[0]; COUNT];
    let (mut filled, mut index) = (0, 0);
    while filled < COUNT {
        let (len, proofs) = batch::<N, F, T>(index);
        pack.split_at_mut(filled).1.split_at_mut(len).0.copy_from_slice(proofs.split_at(len).0);
        (filled, index) = (filled + len, index + 1);
    }
    pack
}

#[track_caller]
const fn batch<const N: usize, F: Family<Batch<N, T>>, T: Copy>(
    index: usize,
) -> (usize, [T; pages::PAGE]) {
    match member::<F, _>(index) {
        Ok(batch) => batch,
        Err(Rejected { line, is_stored_solution, report }) => {
            let mut buffer = room::<N>();
            let mut text = Text::new(buffer.as_flattened_mut());
            text.str("line ").number(line).str(": ");
            text.str(if is_stored_solution { "the stored solution is wrong: " } else { "" });
            report.draw(&mut text);
            fail(&text)
        }
    }
}

impl Unreadable {
    #[track_caller]
    const fn fail(&self, size: usize) -> ! {
        let mut buffer = short_room();
        let mut text = Text::new(&mut buffer);
        match self {
            Self::Damaged(error) => text.parse_error(error),
            Self::Empty => text.str("empty pack: found no board, expected some of ").size(size),
            Self::TooMany(line) => {
                text.str("line ").number(*line).str(": a pack holds at most ").number(MAX_ENTRIES);
                text.str(" boards; prove more in build.rs, as docs/packs.md shows")
            }
        };
        fail(&text)
    }
}
