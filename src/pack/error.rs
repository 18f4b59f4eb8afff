//! What can be wrong with an entry of a pack, and the words for it.

use core::error::Error;
use core::fmt;

use crate::check::report::Report;
use crate::logic::refusal::Refusal;
use crate::message::report;
use crate::read::error::ParseError;
use crate::read::kind::ParseErrorKind;
use crate::read::mistake::Mistake;
use crate::read::options::{Mode, Options};
use crate::solve::budget::{DEFAULT_BUDGET, fuel_of};
use crate::text::{Text, display, room};

/// The most entries in a pack. Proving this many hard puzzles already takes rustc minutes.
pub(crate) const MAX_ENTRIES: usize = 20_000;

/// Why an entry of a level file is refused. `Display` gives a headline that stands alone, and then
/// quotes the line or draws the board.
///
/// ```
/// let mut entries = const_sudoku::LevelEntries::<4>::new("1......2..4..3..\n2 easy\n");
/// let error = entries.nth(1).unwrap().unwrap_err();
/// assert_eq!(error.line(), 2);
/// assert!(error.to_string().starts_with("found a line that is not part of a level"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelError<const N: usize = 9> {
    pub(crate) line: usize,
    pub(crate) problem: Problem<N>,
    /// Another way to read the text, in which it has no mistake.
    pub(crate) advice: Option<Mode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem<const N: usize> {
    Unreadable(ParseError),
    Board(Refusal<N>),
    Key { report: Report<N>, puzzle_line: usize },
    Duplicate { first_line: usize },
    TooMany,
}

impl<const N: usize> LevelError<N> {
    /// The line of the mistake, from 1.
    ///
    /// ```
    /// let mut entries = const_sudoku::LevelEntries::<4>::new("# keys\n1234341221434321");
    /// assert_eq!(entries.next().unwrap().unwrap_err().line(), 2);
    /// ```
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// Whether the solver only ran out of budget, so that the level may yet be right.
    ///
    /// ```
    /// let mut entries = const_sudoku::LevelEntries::<4>::new("1......2..4..3..");
    /// assert!(entries.next().unwrap().unwrap().prove(0).unwrap_err().is_undecided());
    /// ```
    #[must_use]
    pub const fn is_undecided(&self) -> bool {
        matches!(&self.problem, Problem::Board(refusal) if refusal.is_undecided())
    }

    /// The error for a level that repeats the one on `first_line`, for a program that compares
    /// [fingerprints](crate::LevelEntry::fingerprint).
    ///
    /// ```
    /// let error = const_sudoku::LevelError::<9>::duplicate(7, 2);
    /// assert_eq!(error.to_string(), "duplicate: line 7 has the same givens and rules as line 2");
    /// ```
    #[must_use]
    pub const fn duplicate(line: usize, first_line: usize) -> Self {
        Self::new(line, Problem::Duplicate { first_line })
    }

    pub(crate) const fn new(line: usize, problem: Problem<N>) -> Self {
        Self { line, problem, advice: None }
    }

    pub(crate) const fn unreadable(mistake: Mistake, text: &str, options: Options) -> Self {
        Self::new(mistake.at.line, Problem::Unreadable(ParseError::new(mistake, text, options)))
    }

    /// Whether it is only the compiler that can go no further.
    pub(crate) const fn meets_a_limit(&self) -> bool {
        match &self.problem {
            Problem::Unreadable(error) => matches!(error.kind(), ParseErrorKind::TooLong),
            Problem::TooMany => true,
            _ => self.is_undecided(),
        }
    }

    /// The same error with all that logic can add, which may take a whole budget.
    pub(crate) const fn explained(mut self) -> Self {
        if let Problem::Board(refusal) = &mut self.problem {
            *refusal = refusal.explained(fuel_of(DEFAULT_BUDGET));
        }
        self
    }

    /// Writes the first line, which stands alone.
    pub(crate) const fn headline(&self, text: &mut Text<'_>) {
        match &self.problem {
            Problem::Unreadable(error) => error.write_cause(text),
            Problem::Board(refusal) => refusal.headline(text),
            Problem::Key { report, puzzle_line } => {
                append!(text, "wrong key");
                if *puzzle_line != self.line {
                    append!(text, " for the puzzle on line ", *puzzle_line);
                }
                append!(text, ": ");
                report::headline(text, report);
            }
            Problem::Duplicate { first_line } if *first_line == self.line => {
                append!(text, "duplicate: two levels on line ", self.line);
                append!(text, " have the same givens and rules");
            }
            Problem::Duplicate { first_line } => {
                append!(text, "duplicate: line ", self.line);
                append!(text, " has the same givens and rules as line ", *first_line);
            }
            Problem::TooMany => append!(text, "a pack holds at most ", MAX_ENTRIES, " boards"),
        }
        match (self.advice, &self.problem) {
            (Some(Mode::Solved), _) => {
                append!(text, "; `solved_boards!` and `--solved` take full boards")
            }
            (Some(_), Problem::Unreadable(_)) => {
                append!(
                    text,
                    "; if no level is missing, `puzzles!` and `--loose` read this file as it is"
                );
            }
            (Some(_), _) => append!(text, "; `puzzles!` and `--loose` take boards with blanks"),
            (None, _) => {}
        }
    }

    /// Writes what goes below the headline: the line with a caret, or the marked board.
    pub(crate) const fn details(&self, text: &mut Text<'_>) {
        match &self.problem {
            Problem::Unreadable(error) => error.write_quote(text),
            Problem::Board(refusal) => refusal.details(text),
            Problem::Key { report, .. } => report::details(text, report),
            Problem::Duplicate { .. } | Problem::TooMany => {}
        }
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
