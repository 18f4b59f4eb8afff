//! The one error of a pack, which draws its first bad entry and lists the others.

use super::duplicates::first_lines;
use super::numbered_constants::nth;
use super::pages::{Kind, Pages, Source};
use super::proofs::{FileRules, Proofs};
use crate::display::text::{Text, short_room};
use crate::level::error::{Cause, LevelError, Problem, ReadError};
use crate::level::file::MAX_ENTRIES;
use crate::panic::fail;

/// How many bad entries are shown before the rest are only counted.
const LISTED: usize = 20;

/// Stops the build if any entry is bad.
#[track_caller]
pub(super) const fn stop_at_bad_entries<
    const N: usize,
    S: Source,
    R: FileRules<N>,
    const COUNT: usize,
>() {
    let mut errors = Errors { listed: [None; LISTED], count: 0, kind: S::KIND };
    if COUNT == 0 {
        errors.add(&LevelError::unreadable(why_too_many::<N, S>()));
    }
    let is_levels = matches!(S::KIND, Kind::Levels(..));
    let first_lines = if is_levels { first_lines::<N, S, R, COUNT>() } else { [0; COUNT] };
    let (mut entry, mut index) = (0, 0);
    while entry < COUNT {
        let (page, proofs) = (nth::<Pages<N, S>, _>(index), nth::<Proofs<N, S, R>, _>(index));
        let mut slot = 0;
        while slot < page.len {
            if let Err(error) = &proofs[slot] {
                errors.add(error);
            } else if let first_line @ 1.. = first_lines[entry]
                && let Ok(record) = &page.entries[slot]
            {
                errors.add(&LevelError::duplicate(record.line, first_line));
            }
            (slot, entry) = (slot + 1, entry + 1);
        }
        index += 1;
    }
    if errors.count > 0 {
        errors.fail();
    }
}

/// The entry that is one too many, unless one before it could not be read.
const fn why_too_many<const N: usize, S: Source>() -> ReadError {
    let (mut entry, mut index) = (0, 0);
    loop {
        let (page, mut slot) = (nth::<Pages<N, S>, _>(index), 0);
        while slot < page.len {
            match &page.entries[slot] {
                Err(error) => return *error,
                Ok(record) if entry == MAX_ENTRIES => {
                    return ReadError::on_line(record.line, Cause::TooMany);
                }
                Ok(_) => (slot, entry) = (slot + 1, entry + 1),
            }
        }
        index += 1;
    }
}

struct Errors<const N: usize> {
    listed: [Option<LevelError<N>>; LISTED],
    count: usize,
    kind: Kind,
}

impl<const N: usize> Errors<N> {
    const fn add(&mut self, error: &LevelError<N>) {
        // Outside level files, the first entry that could not be read goes before all others.
        let goes_first = !matches!(self.kind, Kind::Levels(..))
            && matches!(error.problem, Problem::Unreadable(_))
            && !matches!(self.listed[0], Some(LevelError { problem: Problem::Unreadable(_), .. }));
        if goes_first {
            let mut k = LISTED - 1;
            while k > 0 {
                (self.listed[k], k) = (self.listed[k - 1], k - 1);
            }
            self.listed[0] = Some(*error);
        } else if self.count < LISTED {
            self.listed[self.count] = Some(*error);
        }
        self.count += 1;
    }

    #[track_caller]
    const fn fail(&self) -> ! {
        let mut buffer = short_room();
        let mut path = Text::new(&mut buffer);
        if let Kind::Levels(given, caller) = self.kind {
            path.path_beside(caller, given);
        }
        let path = path.as_str();

        let mut buffer = [0; 64 * 1024];
        let (mut text, mut k) = (Text::new(&mut buffer), 0);
        while k < LISTED
            && let Some(error) = &self.listed[k]
        {
            text.repeat(
                b'\n',
                match k {
                    0 => 0,
                    1 => 2,
                    _ => 1,
                },
            );
            match (self.kind, &error.problem) {
                (Kind::Levels(..), _) => text.str(path).str(":").number(error.line).str(": "),
                (_, Problem::Unreadable(ReadError { cause: Cause::Empty, .. })) => &mut text,
                (_, Problem::Unreadable(ReadError { cause: Cause::Board(error), .. })) => text
                    .str("line ")
                    .number(error.line)
                    .str(", column ")
                    .number(error.column)
                    .str(": "),
                _ => text.str("line ").number(error.line).str(": "),
            };
            error.headline(&mut text);
            if k == 0 {
                error.details(&mut text);
            }
            k += 1;
        }
        if self.count > LISTED {
            text.str("\n... and ").number(self.count - LISTED).str(" more");
        }
        fail(&text)
    }
}
