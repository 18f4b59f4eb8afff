//! Puts a [`ParseError`] into words, and quotes its line.

use core::error::Error;
use core::fmt;

use super::text::{Text, decimal_width, display, short_room};
use crate::parse::alphabet::Alphabet;
use crate::parse::cursor::MAX_TEXT_BYTES;
use crate::parse::error::{Detail, ParseError, ParseErrorKind};
use crate::parse::quote::Quote;
use crate::utf8::decode;

impl Text<'_> {
    pub(crate) const fn parse_error(&mut self, error: &ParseError) -> &mut Self {
        self.str("line ").number(error.line).str(", column ").number(error.column).str(": ");
        self.parse_error_cause(error);
        if matches!(error.kind, ParseErrorKind::NoBoard) { self } else { self.quote(&error.quote) }
    }

    /// Writes "found .., expected ..".
    pub(crate) const fn parse_error_cause(&mut self, error: &ParseError) -> &mut Self {
        self.str("found ").found(error).str(", expected ").expected(error)
    }

    const fn found(&mut self, error: &ParseError) -> &mut Self {
        match (error.kind, error.detail) {
            (_, Detail::Character(character)) => self.character(character),
            (_, Detail::Number(number)) => self.str("`").digit(number).str("`"),
            (ParseErrorKind::CellCount, Detail::Count { found, .. }) => self.counted(found, "cell"),
            (ParseErrorKind::RowCount, Detail::Count { found, .. }) => {
                self.str("a grid that ends after ").counted(found, "row")
            }
            (kind, _) => self.str(match kind {
                ParseErrorKind::NoBoard => "no board",
                ParseErrorKind::SecondBoard => "a second board",
                ParseErrorKind::PencilMarks => "pencil marks",
                ParseErrorKind::SpaceBlanks => "too few cells, with spaces that may be blanks",
                ParseErrorKind::UnevenGroups => "cells in groups of unequal length",
                ParseErrorKind::MixedBlanks => "empty fields beside another kind of blank",
                ParseErrorKind::AmbiguousLine => "a line that could be blanks or a separator",
                ParseErrorKind::AmbiguousAlphabet => "symbols that do not settle on one alphabet",
                ParseErrorKind::BoardInComment => "a board in a comment after a title",
                ParseErrorKind::Utf16 => "a NUL character, as in UTF-16 text",
                ParseErrorKind::TooLong => "too much text to read while compiling",
                _ => "a bracket or quote that is missing or out of place",
            }),
        }
    }

    const fn expected(&mut self, error: &ParseError) -> &mut Self {
        match (error.kind, error.detail) {
            (
                ParseErrorKind::CellCount | ParseErrorKind::RowCount,
                Detail::Count { expected, .. },
            ) => self.number(expected),
            (ParseErrorKind::Symbol, _) => {
                self.symbols(error.alphabet, error.size).str(" or a blank")
            }
            (ParseErrorKind::NoBoard, _) => self.str("one of ").size(error.size),
            (ParseErrorKind::TooLong, _) => {
                self.str("at most ").number(MAX_TEXT_BYTES / 1024);
                self.str(" KiB for a board and its comments, or less if dense; read it in build.rs instead")
            }
            (kind, _) => self.str(match kind {
                ParseErrorKind::SecondBoard => "only one",
                ParseErrorKind::PencilMarks => "one digit or blank in each cell",
                ParseErrorKind::SpaceBlanks => "`.` or `0` for each blank",
                ParseErrorKind::UnevenGroups => "groups of one length",
                ParseErrorKind::MixedBlanks => "one kind; is a cell missing?",
                ParseErrorKind::AmbiguousLine => {
                    "`.` for blanks, or an empty line as the separator"
                }
                ParseErrorKind::AmbiguousAlphabet => {
                    "`Alphabet::FromOne`, `Alphabet::FromZero` or `Alphabet::Letters` to be named"
                }
                ParseErrorKind::BoardInComment => {
                    "the comment on a line of its own, or an id without this sign"
                }
                ParseErrorKind::Utf16 => "UTF-8",
                _ => "lists that close, nested alike in every row",
            }),
        }
    }

    const fn symbols(&mut self, alphabet: Alphabet, size: usize) -> &mut Self {
        let last_letter = b'A' - 1 + alphabet.letters(size);
        match alphabet {
            Alphabet::Detect if size > 9 => {
                self.str("a number from 1 to ").number(size).str(", a symbol of one alphabet")
            }
            Alphabet::Letters => self.str("a letter from A to ").byte(last_letter),
            _ => {
                let first = !matches!(alphabet, Alphabet::FromZero) as usize;
                self.str("a digit from ").number(first).str(" to ");
                if last_letter < b'A' {
                    self.number(size - 1 + first)
                } else {
                    self.byte(last_letter)
                }
            }
        }
    }

    /// Quotes a character. One that may be invisible, or look like another, also gets its code.
    const fn character(&mut self, character: char) -> &mut Self {
        if !is_control(character) {
            self.str("`").str(character.encode_utf8(&mut [0; 4])).str("`");
        }
        if character.is_ascii_graphic() {
            return self;
        }
        self.str(if is_control(character) { "(U+" } else { " (U+" });
        let mut places = if character as u32 > 0xFFFF { 6 } else { 4 };
        while places > 0 {
            places -= 1;
            self.byte(b"0123456789ABCDEF"[(character as u32 >> (4 * places) & 15) as usize]);
        }
        self.str(")")
    }

    /// Draws a line of the text under a message, with a caret.
    pub(crate) const fn quote(&mut self, quote: &Quote) -> &mut Self {
        let bytes = quote.bytes();
        let cut = if quote.is_cut_left { "… " } else { "" };
        self.str("\n\n ").number(quote.line).str(" | ").str(cut);
        let (mut index, mut indent) = (0, if quote.is_cut_left { 2 } else { 0 });
        while index < bytes.len() {
            let character = decode(bytes, index);
            let shown = if is_control(character) { ' ' } else { character };
            self.str(shown.encode_utf8(&mut [0; 4]));
            indent += if index < quote.caret { columns(character) } else { 0 };
            index += character.len_utf8();
        }
        self.str(if quote.is_cut_right { " …" } else { "" }).newline();
        self.repeat(b' ', decimal_width(quote.line) + 1).str(" | ").repeat(b' ', indent).str("^")
    }
}

const fn is_control(character: char) -> bool {
    matches!(character, '\0'..='\u{1F}' | '\u{7F}'..='\u{9F}')
}

/// How wide a terminal draws a character, for the common ranges.
const fn columns(character: char) -> usize {
    match character as u32 {
        0x0300..=0x036F | 0x200B..=0x200F | 0x2060 | 0xFE00..=0xFE0F | 0xFEFF => 0,
        0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xFF01..=0xFF60 | 0x1F300..=0x1FAFF => 2,
        _ => 1,
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, &mut short_room(), |text| _ = text.parse_error(self))
    }
}

impl Error for ParseError {}
