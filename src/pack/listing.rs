//! The one error of a pack, which draws its first bad entry and lists the others.

use super::advice::advice;
use super::duplicates::first_lines;
use super::error::{LevelError, MAX_ENTRIES, Problem};
use super::explanations::Explanations;
use super::numbered_constants::nth;
use super::pages::{Pages, Source, options};
use super::path::Included;
use super::proofs::{FileRules, Proofs};
use crate::message::help::HELP;
use crate::read::kind::ParseErrorKind;
use crate::read::options::Mode;
use crate::text::{Count, Text, fail};

/// How many bad entries are shown before the rest are only counted.
pub(crate) const LISTED: usize = 20;

/// Stops the build if any entry is bad, or there are not as many as the macro was told.
#[track_caller]
pub(super) const fn stop_at_bad_entries<
    const N: usize,
    S: Source,
    R: FileRules<N>,
    const COUNT: usize,
>() {
    let mut room = [0; 64 * 1024];
    let (text, tally) = (&mut Text::new(&mut room), &mut Tally { count: 0, meets_a_limit: false });
    if COUNT == 0 {
        list::<N, S>(text, &why_too_many::<N, S>(), tally);
    }
    let is_levels = matches!(S::MODE, Mode::Levels);
    let first_lines = if is_levels { first_lines::<N, S, R, COUNT>() } else { [0; COUNT] };
    let (mut entry, mut index) = (0, 0);
    while entry < COUNT {
        let (page, proofs) = (nth::<Pages<N, S>, _>(index), nth::<Proofs<N, S, R>, _>(index));
        counting!(for slot in 0..page.len {
            match (&proofs[slot], first_lines[entry + slot], &page.entries[slot]) {
                (Err(_), ..) if tally.count >= LISTED => tally.count += 1,
                (Err(_), ..) => {
                    list::<N, S>(text, nth::<Explanations<N, S, R>, _>(entry + slot), tally);
                }
                (_, first @ 1.., Ok(level)) => {
                    list::<N, S>(text, &LevelError::duplicate(level.at.line, first), tally);
                }
                _ => {}
            }
        });
        entry += page.len;
        index += 1;
    }
    match (tally.count, S::COUNT) {
        (0, Some(stated)) if stated != COUNT => {
            if let Some(file) = S::PATH {
                append!(text, file, ": ");
            }
            append!(text, "found ", Count(COUNT, "level"));
            append!(text, ", but the macro says `count = ", stated, "`");
        }
        (0, _) => return,
        (..=LISTED, _) => {}
        (count, _) => append!(text, "\n... and ", count - LISTED, " more"),
    }
    if tally.meets_a_limit && !matches!(S::MODE, Mode::Solved) {
        show_the_build_script(text, S::PATH);
    }
    fail(text);
}

/// The errors so far.
struct Tally {
    count: usize,
    meets_a_limit: bool,
}

/// Counts one more error, and writes it if the list has room.
const fn list<const N: usize, S: Source>(
    text: &mut Text<'_>,
    error: &LevelError<N>,
    tally: &mut Tally,
) {
    tally.count += 1;
    match tally.count {
        1 => {}
        2 => append!(text, "\n\n"),
        ..=LISTED => append!(text, "\n"),
        _ => return,
    }
    tally.meets_a_limit |= error.meets_a_limit();
    match (S::PATH, &error.problem) {
        (Some(file), _) => append!(text, file, ":", error.line, ": "),
        (None, Problem::Unreadable(error)) if matches!(error.kind(), ParseErrorKind::NoBoard) => {}
        (None, Problem::Unreadable(error)) => {
            append!(text, "line ", error.line(), ", column ", error.column(), ": ")
        }
        (None, _) => append!(text, "line ", error.line, ": "),
    }
    if tally.count == 1 {
        error.advised(const { advice(S::TEXT, options::<N, S>()) }, S::MODE).headline(text);
        error.details(text);
    } else {
        error.headline(text);
    }
}

const fn show_the_build_script(text: &mut Text<'_>, file: Option<Included<'_>>) {
    let file = match file {
        Some(file) => file.within_package(),
        None => Included { path: "levels.txt", caller: "", package: None },
    };
    append!(
        text,
        HELP,
        "a build script has no such limit. Add const-sudoku to [build-dependencies]"
    );
    append!(text, "\n       with `features = [\"build\"]`, and write:\n");
    append!(
        text,
        "\n   const_sudoku::build::levels(\"",
        file,
        "\");  // in the `main` of build.rs"
    );
    append!(
        text,
        "\n   const_sudoku::include_levels!(\"",
        file,
        "\")  // in place of this macro\n"
    );
    append!(text, "\n       `build::Levels` takes the size and the macro's other arguments");
}

/// The entry that is one too many, unless one before it could not be read.
const fn why_too_many<const N: usize, S: Source>() -> LevelError<N> {
    let (mut entry, mut index) = (0, 0);
    loop {
        let page = nth::<Pages<N, S>, _>(index);
        counting!(for slot in 0..page.len {
            match &page.entries[slot] {
                Err(mistake) => {
                    return LevelError::unreadable(*mistake, S::TEXT, options::<N, S>());
                }
                Ok(level) if entry + slot == MAX_ENTRIES => {
                    return LevelError::new(level.at.line, Problem::TooMany);
                }
                Ok(_) => {}
            }
        });
        entry += page.len;
        index += 1;
    }
}
