//! Why a text could not be read, and where.

use static_assertions::assert_impl_all;

use super::alphabet::Alphabet;
use super::scanner::{Place, Scanner};
use crate::utf8::{BYTE_ORDER_MARK, decode};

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
    pub(crate) found: Found,
    /// The board's `N`.
    pub(crate) size: usize,
    pub(crate) alphabet: Alphabet,
    pub(crate) excerpt: Excerpt,
}

assert_impl_all!(ParseError: Copy, Send, Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    Nothing,
    Character(char),
    Number(u8),
    Count { found: usize, expected: usize },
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
pub(crate) struct Problem {
    pub(super) kind: ParseErrorKind,
    pub(super) place: Place,
    pub(super) found: Found,
}

impl Problem {
    pub(crate) const fn new(kind: ParseErrorKind, place: Place) -> Self {
        Self { kind, place, found: Found::Nothing }
    }

    pub(super) const fn counting(self, found: usize, expected: usize) -> Self {
        Self { found: Found::Count { found, expected }, ..self }
    }
}

impl<const N: usize> Scanner<'_, N> {
    /// The problem that the character at `place` has no business there.
    pub(super) const fn stray(&self, place: Place) -> Problem {
        if place.byte == self.text.len() {
            return Problem::new(ParseErrorKind::Brackets, place);
        }
        match decode(self.text, place.byte) {
            '\0' => Problem::new(ParseErrorKind::Utf16, place),
            other => {
                Problem { kind: ParseErrorKind::Symbol, place, found: Found::Character(other) }
            }
        }
    }

    pub(crate) const fn error(&self, problem: Problem) -> ParseError {
        let Problem { kind, place: Place { byte, line, column }, found } = problem;
        let excerpt = Excerpt::around(self.text, byte);
        ParseError { kind, line, column, found, size: N, alphabet: self.alphabet, excerpt }
    }
}

/// The part of a line around a mistake. It is a copy, so that the error can outlive the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Excerpt {
    bytes: [u8; Self::BEFORE + Self::AFTER],
    len: usize,
    /// The index of the byte to point at.
    pub(crate) caret: usize,
    pub(crate) is_cut_left: bool,
    pub(crate) is_cut_right: bool,
}

impl Excerpt {
    /// Enough bytes to show an 81-character line and its id.
    const BEFORE: usize = 100;
    const AFTER: usize = 20;

    const fn around(text: &[u8], byte: usize) -> Self {
        let (mut start, mut end) = (byte, byte);
        while start > 0 && byte - start < Self::BEFORE && !ends_line(text[start - 1]) {
            start -= 1;
        }
        while end < text.len() && end - start < Self::BEFORE + Self::AFTER && !ends_line(text[end])
        {
            end += 1;
        }
        let is_cut_left = start > 0 && !ends_line(text[start - 1]);
        let is_cut_right = end < text.len() && !ends_line(text[end]);
        while start < byte && continues_character(text[start]) {
            start += 1;
        }
        if start < byte && decode(text, start) == BYTE_ORDER_MARK {
            start += BYTE_ORDER_MARK.len_utf8();
        }
        while end < text.len() && continues_character(text[end]) {
            end -= 1;
        }
        let (mut bytes, len) = ([0; Self::BEFORE + Self::AFTER], end - start);
        bytes.split_at_mut(len).0.copy_from_slice(text.split_at(end).0.split_at(start).1);
        Self { bytes, len, caret: byte - start, is_cut_left, is_cut_right }
    }

    pub(crate) const fn bytes(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
    }
}

impl core::fmt::Debug for Excerpt {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        str::from_utf8(self.bytes()).unwrap_or_default().fmt(formatter)
    }
}

const fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

const fn continues_character(byte: u8) -> bool {
    matches!(byte, 0x80..=0xBF)
}
