//! Puts a [`LevelError`] into words.

use core::error::Error;
use core::fmt;

use super::text::{Text, display, room};
use crate::level::error::{Cause, Counted, LevelError, Part, Problem, ReadError};
use crate::level::file::MAX_ENTRIES;

impl<const N: usize> LevelError<N> {
    /// Writes the first line, which stands alone.
    pub(crate) const fn headline(&self, text: &mut Text<'_>) {
        match &self.problem {
            Problem::Unreadable(error) => _ = text.cause(&error.cause, N),
            Problem::Board(report) => report.headline(text),
            Problem::Key { report, puzzle_line } => {
                text.str("the stored solution");
                if *puzzle_line != self.line {
                    text.str(" of the puzzle on line ").number(*puzzle_line);
                }
                report.headline(text.str(" is wrong: "));
            }
            Problem::Duplicate { first_line } if *first_line == self.line => {
                text.str("duplicate: two levels on line ").number(self.line);
                text.str(" have the same givens and rules");
            }
            Problem::Duplicate { first_line } => {
                text.str("duplicate: line ").number(self.line);
                text.str(" has the same givens and rules as line ").number(*first_line);
            }
        }
    }

    /// Writes what goes below the headline: the line with a caret, or the marked board.
    pub(crate) const fn details(&self, text: &mut Text<'_>) {
        match &self.problem {
            Problem::Unreadable(ReadError { quote: Some(quote), .. }) => _ = text.quote(quote),
            Problem::Board(report) | Problem::Key { report, .. } => report.details(text),
            Problem::Unreadable(_) | Problem::Duplicate { .. } => {}
        }
    }
}

impl Text<'_> {
    const fn cause(&mut self, cause: &Cause, size: usize) -> &mut Self {
        match *cause {
            Cause::Empty => self.str("empty pack: found no board, expected some of ").size(size),
            Cause::TooMany => {
                self.str("a pack holds at most ").number(MAX_ENTRIES);
                self.str(" boards; prove more in build.rs, as docs/packs.md shows")
            }
            Cause::WrongCount { stated, found } => {
                self.str("found ").counted(found, "level");
                self.str(", but the header says ").number(stated)
            }
            Cause::StrayLine => self.str(
                "found a line that is not part of a level; give it its puzzle, \
                 start it with `#` if it is a comment, or put it right above a grid if it is a title",
            ),
            Cause::ConflictMarker => {
                self.str("found a merge conflict marker; keep one side, and delete the markers")
            }

            Cause::Board(ref error) => self.parse_error_cause(error),
            Cause::Rules(error) => self.rules_error(error),
            Cause::OtherSize { size: found } => {
                self.str("found a ").size(found).str(" level, expected ").size(size);
                self.str("; a file holds one size, which `size = N` or `--size N` names")
            }
            Cause::Second(part) => {
                self.str("found a second ").part(part).str(" for one level").str(match part {
                    Part::Puzzle => "; give each puzzle a line or an object of its own",
                    _ => "; has the level that it belongs to lost its puzzle?",
                })
            }
            Cause::NoPuzzleBefore(part) => {
                self.str("found a ").part(part).str(" with no puzzle right before it");
                self.str(match part {
                    Part::Key => "; a full board is never a level",
                    _ => "; a layout follows its board, with no title",
                })
            }
            Cause::Spoiled(part) => {
                self.str("found what is left of a ").part(part).str(", expected all ");
                self.number(size * size).str(" cells, as text")
            }
            Cause::TextBetween => self.str(
                "found text between two boards of a level; \
                 put the name before the puzzle, and the note after the last board",
            ),

            Cause::MapRow { labels } => {
                self.str("found ").counted(labels, "label");
                self.str(" in a row of a layout or cage map, expected ").number(size)
            }
            Cause::MapRows { rows } => {
                self.str("found a layout or cage map that ends after ").counted(rows, "row");
                self.str(", expected ").number(size)
            }
            Cause::SplitRegion { label } => {
                self.str("found a layout in which the cells of region ").byte(label);
                self.str(" are not connected")
            }
            Cause::NoLabel => self.str("found `.` in a jigsaw layout, expected a label for each cell"),
            Cause::NoSum { label } => {
                self.str("found no sum for cage ").byte(label);
                self.str(", expected `").byte(label).str(" = ` and a number below the cage map")
            }
            Cause::SecondSum { label } => self.str("found a second sum for cage ").byte(label),
            Cause::NoCage { label } => {
                self.str("found a sum for ").byte(label).str(", which is not in the cage map above")
            }
            Cause::BadSum => self.str("found a bad sum, expected sums such as `A = 15  B = 7`"),

            Cause::Count { of, found, expected } => {
                let (noun, place) = match of {
                    Counted::Cells => ("cell", " in a Solo id"),
                    Counted::Edges => ("edge", " in a Solo id"),
                    Counted::SumsInACage => ("sum", " in one cage of a Solo id"),
                    Counted::Numbers => ("number", " and colons in a killer string"),
                };
                self.str("found ").counted(found, noun).str(place).str(", expected ").number(expected)
            }
            Cause::UnclearEdge { letter } => {
                self.str("found `").byte(letter).str("` among the edges of a Solo id, ");
                self.str("where Solo itself is unclear on its meaning; write the level as a grid")
            }
            Cause::Expected(expected) => self.str("expected ").str(expected),
            Cause::NotALevel => self.str(
                "found a JSON value that is not a level, expected a board or an object with a puzzle",
            ),
        }
    }

    const fn part(&mut self, part: Part) -> &mut Self {
        self.str(match part {
            Part::Puzzle => "puzzle",
            Part::Key => "key",
            Part::Layout => "jigsaw layout",
            Part::Cages => "cage map",
        })
    }
}

impl<const N: usize> fmt::Display for LevelError<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, room::<N>().as_flattened_mut(), |text| {
            self.headline(text);
            self.details(text);
        })
    }
}

impl<const N: usize> Error for LevelError<N> {}
