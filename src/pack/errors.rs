//! The one error of a pack, which draws its first bad entry and lists the others.

use super::duplicates::first_lines;
use super::numbered_constants::nth;
use super::pages::{Kind, Pages, Source};
use super::path::Included;
use super::proofs::{FileRules, Proofs};
use crate::level::error::{Cause, LevelError, Problem, ReadError};
use crate::level::file::MAX_ENTRIES;
use crate::level::message::{details, headline};
use crate::text::{Text, fail};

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
    let mut room = [0; 64 * 1024];
    let text = &mut Text::new(&mut room);
    let mut count = 0;
    if COUNT == 0 {
        list::<N>(text, &LevelError::unreadable(why_too_many::<N, S>()), S::KIND, &mut count);
    }
    let is_levels = matches!(S::KIND, Kind::Levels(..));
    let first_lines = if is_levels { first_lines::<N, S, R, COUNT>() } else { [0; COUNT] };
    let (mut entry, mut index) = (0, 0);
    while entry < COUNT {
        let (page, proofs) = (nth::<Pages<N, S>, _>(index), nth::<Proofs<N, S, R>, _>(index));
        counting!(for slot in 0..page.len {
            if let Err(error) = &proofs[slot] {
                list(text, error, S::KIND, &mut count);
            } else if let first_line @ 1.. = first_lines[entry + slot]
                && let Ok(record) = &page.entries[slot]
            {
                let error = LevelError::<N>::duplicate(record.line, first_line);
                list(text, &error, S::KIND, &mut count);
            }
        });
        entry += page.len;
        index += 1;
    }
    if count > LISTED {
        append!(text, "\n... and ", count - LISTED, " more");
    }
    if count > 0 {
        fail(text);
    }
}

/// Counts one more error, and writes it if the list has room.
const fn list<const N: usize>(
    text: &mut Text<'_>,
    error: &LevelError<N>,
    kind: Kind,
    count: &mut usize,
) {
    *count += 1;
    match *count {
        1 => {}
        2 => append!(text, "\n\n"),
        ..=LISTED => append!(text, "\n"),
        _ => return,
    }
    match (kind, &error.problem) {
        (Kind::Levels(path, caller), _) => {
            append!(text, Included { path, caller }, ":", error.line, ": ");
        }
        (_, Problem::Unreadable(ReadError { cause: Cause::Empty, .. })) => {}
        (_, Problem::Unreadable(ReadError { cause: Cause::Board(error), .. })) => {
            append!(text, "line ", error.line, ", column ", error.column, ": ");
        }
        _ => append!(text, "line ", error.line, ": "),
    }
    headline(text, error);
    if *count == 1 {
        details(text, error);
    }
}

/// The entry that is one too many, unless one before it could not be read.
const fn why_too_many<const N: usize, S: Source>() -> ReadError {
    let (mut entry, mut index) = (0, 0);
    loop {
        let page = nth::<Pages<N, S>, _>(index);
        counting!(for slot in 0..page.len {
            match &page.entries[slot] {
                Err(error) => return *error,
                Ok(record) if entry + slot == MAX_ENTRIES => {
                    return ReadError::on_line(record.line, Cause::TooMany);
                }
                Ok(_) => {}
            }
        });
        entry += page.len;
        index += 1;
    }
}
