//! What can be wrong with an entry of a file.

use crate::check::report::{Reason, Report};
use crate::parse::cursor::{Cursor, Position};
use crate::parse::error::ParseError;
use crate::parse::quote::Quote;
use crate::rules::error::RulesError;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem<const N: usize> {
    Unreadable(ReadError),
    Board(Report<N>),
    Key { report: Report<N>, puzzle_line: usize },
    Duplicate { first_line: usize },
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
        matches!(self.problem, Problem::Board(Report { reason: Reason::Undecided, .. }))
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
        Self { line, problem: Problem::Duplicate { first_line } }
    }

    pub(crate) const fn unreadable(error: ReadError) -> Self {
        Self { line: error.line, problem: Problem::Unreadable(error) }
    }
}

/// A mistake in the text, before any proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReadError {
    pub(crate) line: usize,
    pub(crate) cause: Cause,
    pub(crate) quote: Option<Quote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    // The file.
    Empty,
    TooMany,
    WrongCount { stated: usize, found: usize },
    StrayLine,
    ConflictMarker,

    // The parts of a level.
    Board(ParseError),
    Rules(RulesError),
    OtherSize { size: usize },
    Second(Part),
    NoPuzzleBefore(Part),
    Spoiled(Part),
    TextBetween,

    // Layouts and cage maps.
    MapRow { labels: usize },
    MapRows { rows: usize },
    SplitRegion { label: u8 },
    NoLabel,
    NoSum { label: u8 },
    SecondSum { label: u8 },
    NoCage { label: u8 },
    BadSum,

    // Solo ids, killer strings and JSON.
    Count { of: Counted, found: usize, expected: usize },
    UnclearEdge { letter: u8 },
    Expected(&'static str),
    NotALevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Puzzle,
    Key,
    Layout,
    Cages,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Cells,
    Edges,
    Numbers,
    SumsInACage,
}

impl ReadError {
    /// An error that points at a place in the text.
    pub(super) const fn at<const N: usize>(
        cursor: &mut Cursor<'_, N>,
        position: Position,
        cause: Cause,
    ) -> Self {
        cursor.charge(400);
        Self { line: position.line, cause, quote: Some(cursor.quote(position)) }
    }

    /// An error that points at the cursor.
    pub(super) const fn here<const N: usize>(cursor: &mut Cursor<'_, N>, cause: Cause) -> Self {
        let position = cursor.position();
        Self::at(cursor, position, cause)
    }

    pub(crate) const fn on_line(line: usize, cause: Cause) -> Self {
        Self { line, cause, quote: None }
    }

    pub(crate) const fn in_board(error: ParseError) -> Self {
        Self { line: error.line, cause: Cause::Board(error), quote: Some(error.quote) }
    }

    /// Whether it is about a layout, a cage map or its sums.
    pub(super) const fn is_in_a_map(&self) -> bool {
        use Cause::{
            BadSum, MapRow, MapRows, NoCage, NoLabel, NoSum, Rules, SecondSum, SplitRegion,
        };
        matches!(
            self.cause,
            MapRow { .. }
                | MapRows { .. }
                | SplitRegion { .. }
                | NoSum { .. }
                | SecondSum { .. }
                | NoCage { .. }
                | NoLabel
                | BadSum
                | Rules(_)
        )
    }
}
