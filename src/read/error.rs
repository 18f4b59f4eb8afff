//! The error that a user sees: a mistake, with the line that it is on.

use core::error::Error;

use static_assertions::assert_impl_all;

use super::kind::ParseErrorKind;
use super::mistake::Mistake;
use super::options::Options;
use super::quote::Quote;
use crate::text::{Piece, Text};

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
    mistake: Mistake,
    options: Options,
    quote: Option<Quote>,
}

assert_impl_all!(ParseError: Copy, Send, Sync);

impl ParseError {
    pub(crate) const fn new(mistake: Mistake, text: &str, options: Options) -> Self {
        let Mistake { at, cause } = mistake;
        let is_about_the_text = matches!(cause.kind(), ParseErrorKind::NoBoard);
        let quote = Quote::around(text.as_bytes(), at.byte, at.line);
        Self { mistake, options, quote: if is_about_the_text { None } else { Some(quote) } }
    }

    /// Writes what was found and what was expected.
    pub(crate) const fn write_cause(&self, text: &mut Text<'_>) {
        self.mistake.cause.write(text, self.options);
    }

    /// Writes the line, with a caret.
    pub(crate) const fn write_quote(&self, text: &mut Text<'_>) {
        if let Some(quote) = self.quote {
            append!(text, quote);
        }
    }

    /// What kind of mistake it is.
    ///
    /// ```
    /// # use const_sudoku::{ParseErrorKind, parse};
    /// assert_eq!(parse::<4>("12..\n34..").unwrap_err().kind(), ParseErrorKind::RowCount);
    /// ```
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        self.mistake.cause.kind()
    }

    /// The line of the mistake, from 1.
    ///
    /// ```
    /// assert_eq!(const_sudoku::parse::<4>("12..\n345.").unwrap_err().line(), 2);
    /// ```
    #[must_use]
    pub const fn line(&self) -> usize {
        self.mistake.at.line
    }

    /// The column of the mistake, in characters, from 1.
    ///
    /// ```
    /// assert_eq!(const_sudoku::parse::<4>("12..\n345.").unwrap_err().column(), 3);
    /// ```
    #[must_use]
    pub const fn column(&self) -> usize {
        self.mistake.at.column()
    }
}

impl Piece<ParseError> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let error = &self.0;
        append!(text, "line ", error.line(), ", column ", error.column(), ": ");
        error.write_cause(text);
        error.write_quote(text);
    }
}

display_as_piece!(ParseError);

impl Error for ParseError {}
