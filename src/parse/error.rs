//! Why a text could not be read, and where.

use static_assertions::assert_impl_all;

use super::alphabet::Alphabet;
use super::cursor::{Cursor, Position};
use super::quote::Quote;

/// What kind of mistake a [`ParseError`] is about.
///
/// ```
/// use const_sudoku::{ParseErrorKind, parse};
///
/// assert_eq!(parse::<9>("# to do").unwrap_err().kind(), ParseErrorKind::NoBoard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text holds no board.
    NoBoard,
    /// There is a second board where one is expected.
    SecondBoard,
    /// A row, a list or a one-line board has too few cells or too many.
    CellCount,
    /// A grid has too few rows.
    RowCount,
    /// A cell is neither a digit of this size of board nor a blank.
    Symbol,
    /// A cell lists several candidates.
    PencilMarks,
    /// Blanks are written as spaces.
    SpaceBlanks,
    /// A row's cells stand in groups of unequal length, so one may have slipped.
    UnevenGroups,
    /// A board has empty fields beside another kind of blank, so a cell may be missing.
    MixedBlanks,
    /// A line could be a row or a board of blanks, or only a separator.
    AmbiguousLine,
    /// A comment that follows other words holds a board, so its `#` may be part of an id.
    BoardInComment,
    /// No alphabet was named, and the symbols do not settle on one.
    AmbiguousAlphabet,
    /// An array's brackets do not match.
    Brackets,
    /// The text holds NUL characters, as UTF-16 does when it is taken for UTF-8.
    Utf16,
    /// The text is too long to be read while compiling.
    TooLong,
    /// A puzzle brings rules of its own, as a Solo id, a killer string or a board with a jigsaw
    /// layout does. Only a level file can hold it.
    OwnRules,
}

/// Why a text could not be read. `Display` gives the line and column, what was found and what was
/// expected, and quotes the line with a caret.
///
/// ```
/// let error = const_sudoku::parse::<4>("12..\n3?..\n....\n....").unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 2));
/// assert_eq!(error.to_string(), "\
/// line 2, column 2: found `?`, expected a digit from 1 to 4 or a blank
///
///  2 | 3?..
///    |  ^");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(crate) kind: ParseErrorKind,
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) detail: Detail,
    /// The board's `N`.
    pub(crate) size: usize,
    pub(crate) alphabet: Alphabet,
    pub(crate) quote: Quote,
}

assert_impl_all!(ParseError: Copy, Send, Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Nothing,
    Character(char),
    Number(u8),
    Count {
        found: usize,
        expected: usize,
    },
    /// `?`, `-1` or `NaN` beside another kind of blank.
    MixedUnknown,
    /// `3.04670E+76`.
    Rounded,
    /// `id,,287569314..` among records with a puzzle.
    NoPuzzle,
    /// HoDoKu's `+5`.
    Placed,
    /// `{"value": 5}` or `<td>5</td>`.
    WrappedCells,
    SoloId,
    KillerString,
    Layout,
    /// Within [`MAX_TEXT_BYTES`](super::cursor::MAX_TEXT_BYTES), but past the budget.
    Dense,
}

impl ParseError {
    /// What kind of mistake it is.
    ///
    /// ```
    /// # use const_sudoku::{ParseErrorKind, parse};
    /// assert_eq!(parse::<4>("12..\n34..").unwrap_err().kind(), ParseErrorKind::RowCount);
    /// ```
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line of the mistake, from 1.
    ///
    /// ```
    /// assert_eq!(const_sudoku::parse::<4>("12..\n345.").unwrap_err().line(), 2);
    /// ```
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column of the mistake, in characters, from 1.
    ///
    /// ```
    /// assert_eq!(const_sudoku::parse::<4>("12..\n345.").unwrap_err().column(), 3);
    /// ```
    #[must_use]
    pub const fn column(&self) -> usize {
        self.column
    }
}

/// A mistake on its way out of the reader. It is small, and quotes nothing yet.
#[derive(Clone, Copy)]
pub(crate) struct Mistake {
    pub(super) kind: ParseErrorKind,
    pub(super) position: Position,
    pub(super) detail: Detail,
}

impl Mistake {
    pub(crate) const fn new(kind: ParseErrorKind, position: Position) -> Self {
        Self { kind, position, detail: Detail::Nothing }
    }

    pub(super) const fn with(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub(super) const fn counting(self, found: usize, expected: usize) -> Self {
        self.with(Detail::Count { found, expected })
    }
}

/// The mistake that the character at `position` has no business there.
pub(super) const fn stray<const N: usize>(cursor: &Cursor<'_, N>, position: Position) -> Mistake {
    match cursor.character_at(position) {
        None => Mistake::new(ParseErrorKind::Brackets, position),
        Some('\0') => Mistake::new(ParseErrorKind::Utf16, position),
        Some(other) => {
            Mistake::new(ParseErrorKind::Symbol, position).with(Detail::Character(other))
        }
    }
}

/// The error that a user sees.
pub(crate) const fn explain<const N: usize>(
    cursor: &Cursor<'_, N>,
    mistake: Mistake,
) -> ParseError {
    let Mistake { kind, position, detail } = mistake;
    let (Position { line, column, .. }, quote) = (position, cursor.quote(position));
    ParseError { kind, line, column, detail, size: N, alphabet: cursor.alphabet(), quote }
}
