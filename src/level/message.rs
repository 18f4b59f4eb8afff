//! Puts a [`LevelError`] into words.

use core::error::Error;
use core::fmt;

use super::error::{Cause, Counted, LevelError, Part, Problem, ReadError};
use super::file::MAX_ENTRIES;
use crate::board::Size;
use crate::message::report;
use crate::parse;
use crate::text::{Count, Piece, Text, display, room};

/// Writes the first line, which stands alone.
pub(crate) const fn headline<const N: usize>(text: &mut Text<'_>, error: &LevelError<N>) {
    match &error.problem {
        Problem::Unreadable(error) => cause(text, &error.cause, N),
        Problem::Board(report) => report::headline(text, report),
        Problem::Key { report, puzzle_line } => {
            append!(text, "wrong key");
            if *puzzle_line != error.line {
                append!(text, " for the puzzle on line ", *puzzle_line);
            }
            append!(text, ": ");
            report::headline(text, report);
        }
        Problem::Duplicate { first_line } if *first_line == error.line => {
            append!(text, "duplicate: two levels on line ", error.line);
            append!(text, " have the same givens and rules");
        }
        Problem::Duplicate { first_line } => {
            append!(text, "duplicate: line ", error.line);
            append!(text, " has the same givens and rules as line ", *first_line);
        }
    }
}

/// Writes what goes below the headline: the line with a caret, or the marked board.
pub(crate) const fn details<const N: usize>(text: &mut Text<'_>, error: &LevelError<N>) {
    match &error.problem {
        Problem::Unreadable(ReadError { quote: Some(quote), .. }) => append!(text, *quote),
        Problem::Board(report) | Problem::Key { report, .. } => report::details(text, report),
        Problem::Unreadable(_) | Problem::Duplicate { .. } => {}
    }
}

const fn cause(text: &mut Text<'_>, cause: &Cause, size: usize) {
    match *cause {
        Cause::Empty => append!(text, "empty pack: found no board, expected some of ", Size(size)),
        Cause::TooMany => {
            append!(text, "a pack holds at most ", MAX_ENTRIES);
            append!(text, " boards; prove more in build.rs, as docs/packs.md shows")
        }
        Cause::WrongCount { stated, found } => {
            append!(text, "found ", Count(found, "level"));
            append!(text, ", but the header says ", stated)
        }
        Cause::StrayLine => {
            append!(text, "found a line that is not part of a level; give it its puzzle, ");
            append!(text, "start it with `#` if it is a comment, ");
            append!(text, "or put it right above a grid if it is a title");
        }
        Cause::ConflictMarker => {
            append!(text, "found a merge conflict marker; keep one side, and delete the markers")
        }

        Cause::Board(ref error) => parse::message::cause(text, error),
        Cause::Rules(error) => append!(text, error),
        Cause::OtherSize { size: found } => {
            append!(text, "found a ", Size(found), " level, expected ", Size(size));
            append!(text, "; a file holds one size, which `size = N` or `--size N` names")
        }
        Cause::Second(part) => {
            append!(
                text,
                "found a second ",
                part,
                " for one level",
                match part {
                    Part::Puzzle => "; give each puzzle a line or an object of its own",
                    _ => "; has the level that it belongs to lost its puzzle?",
                }
            )
        }
        Cause::NoPuzzleBefore(part) => {
            append!(text, "found a ", part, " with no puzzle right before it");
            append!(
                text,
                match part {
                    Part::Key => "; a full board is never a level",
                    _ => "; a layout follows its board, with no title",
                }
            )
        }
        Cause::Spoiled(part) => {
            append!(text, "found what is left of a ", part, ", expected all ");
            append!(text, size * size, " cells, as text")
        }
        Cause::TextBetween => {
            append!(text, "found text between two boards of a level; ");
            append!(text, "put the name before the puzzle, and the note after the last board");
        }

        Cause::MapRow { labels } => {
            append!(text, "found ", Count(labels, "label"));
            append!(text, " in a row of a layout or cage map, expected ", size)
        }
        Cause::MapRows { rows } => {
            append!(text, "found a layout or cage map that ends after ", Count(rows, "row"));
            append!(text, ", expected ", size)
        }
        Cause::SplitRegion { label } => {
            append!(text, "found a layout in which the cells of region ", label as char);
            append!(text, " are not connected")
        }
        Cause::NoLabel => {
            append!(text, "found `.` in a jigsaw layout, expected a label for each cell")
        }
        Cause::NoSum { label } => {
            append!(text, "found no sum for cage ", label as char);
            append!(text, ", expected `", label as char, " = ` and a number below the cage map")
        }
        Cause::SecondSum { label } => append!(text, "found a second sum for cage ", label as char),
        Cause::NoCage { label } => {
            append!(text, "found a sum for ", label as char, ", which is not in the cage map above")
        }
        Cause::BadSum => append!(text, "found a bad sum, expected sums such as `A = 15  B = 7`"),

        Cause::Count { of, found, expected } => {
            let (noun, place) = match of {
                Counted::Cells => ("cell", " in a Solo id"),
                Counted::Edges => ("edge", " in a Solo id"),
                Counted::SumsInACage => ("sum", " in one cage of a Solo id"),
                Counted::Numbers => ("number", " and colons in a killer string"),
            };
            append!(text, "found ", Count(found, noun), place, ", expected ", expected)
        }
        Cause::UnclearEdge { letter } => {
            append!(text, "found `", letter as char, "` among the edges of a Solo id, ");
            append!(text, "where Solo itself is unclear on its meaning; write the level as a grid")
        }
        Cause::Expected(expected) => append!(text, "expected ", expected),
        Cause::NotALevel => {
            append!(text, "found a JSON value that is not a level, ");
            append!(text, "expected a board or an object with a puzzle");
        }
    }
}

impl Piece<Part> {
    const fn write(self, text: &mut Text<'_>) {
        append!(
            text,
            match self.0 {
                Part::Puzzle => "puzzle",
                Part::Key => "key",
                Part::Layout => "jigsaw layout",
                Part::Cages => "cage map",
            }
        )
    }
}

impl<const N: usize> fmt::Display for LevelError<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, room::<N>().as_flattened_mut(), |text| {
            headline(text, self);
            details(text, self);
        })
    }
}

impl<const N: usize> Error for LevelError<N> {}
