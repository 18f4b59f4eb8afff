//! Puts a [`ParseError`] into words, and quotes its line.

use core::error::Error;
use core::fmt;

use super::text::{Text, decimal_width, display, short_room};
use crate::parse::alphabet::Alphabet;
use crate::parse::cursor::MAX_TEXT_BYTES;
use crate::parse::error::{Detail, ParseError, ParseErrorKind};
use crate::parse::quote::Quote;
use crate::utf8::{decode, is_unprintable};

impl Text<'_> {
    pub(crate) const fn parse_error(&mut self, error: &ParseError) -> &mut Self {
        self.str("line ").number(error.line).str(", column ").number(error.column).str(": ");
        self.parse_error_cause(error);
        if matches!(error.kind, ParseErrorKind::NoBoard) { self } else { self.quote(&error.quote) }
    }

    /// Writes "found .., expected ..".
    pub(crate) const fn parse_error_cause(&mut self, error: &ParseError) -> &mut Self {
        use ParseErrorKind as Kind;
        self.str("found ");
        match (error.kind, error.detail) {
            (_, Detail::Character(character)) => self.character(character).a_cell(error),
            (_, Detail::Number(number)) => self.str("`").digit(number).str("`").a_cell(error),
            (Kind::CellCount, Detail::Count { found, expected }) => {
                self.counted(found, "cell").str(", expected ").number(expected)
            }
            (Kind::RowCount, Detail::Count { found, expected }) => {
                self.str("a grid that ends after ").counted(found, "row");
                self.str(", expected ").number(expected)
            }
            (Kind::NoBoard, _) => self.str("no board, expected one of ").size(error.size),
            (Kind::TooLong, Detail::Nothing) => {
                self.str("too much text to read while compiling, expected at most ");
                self.number(MAX_TEXT_BYTES / 1024);
                self.str(" KiB for a board and its comments, or less if dense; read it in build.rs instead")
            }
            (kind, detail) => {
                let (found, expected) = in_words(kind, detail);
                self.str(found).str(", expected ").str(expected)
            }
        }
    }

    const fn a_cell(&mut self, error: &ParseError) -> &mut Self {
        self.str(", expected ").symbols(error.alphabet, error.size).str(" or a blank")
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
        if !is_unprintable(character) {
            self.str("`").str(character.encode_utf8(&mut [0; 4])).str("`");
        }
        if character.is_ascii_graphic() {
            return self;
        }
        self.str(if is_unprintable(character) { "(U+" } else { " (U+" });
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
            let shown = if is_unprintable(character) { ' ' } else { character };
            self.str(shown.encode_utf8(&mut [0; 4]));
            indent += if index < quote.caret { columns(shown) } else { 0 };
            index += character.len_utf8();
        }
        self.str(if quote.is_cut_right { " …" } else { "" }).newline();
        self.repeat(b' ', decimal_width(quote.line) + 1).str(" | ").repeat(b' ', indent).str("^")
    }
}

/// What was found and what was expected, where neither depends on the text.
const fn in_words(kind: ParseErrorKind, detail: Detail) -> (&'static str, &'static str) {
    use ParseErrorKind as Kind;
    const NO_RULES: &str = "a board with no rules of its own; read this file with `levels!`";
    const ONE_KIND: &str = "one kind; is a cell missing?";
    match (kind, detail) {
        (_, Detail::SoloId) => ("what looks like a Solo game id", NO_RULES),
        (_, Detail::KillerString) => ("what looks like a killer string", NO_RULES),
        (_, Detail::Layout) => ("what looks like a jigsaw layout", NO_RULES),
        (_, Detail::MixedUnknown) => ("-1 or NaN beside another kind of blank", ONE_KIND),
        (_, Detail::NoPuzzle) => {
            ("a solution with no puzzle beside it", "both, as in the record next to it")
        }
        (_, Detail::Rounded) => (
            "a board that a spreadsheet has rounded to a number",
            "all of its cells; import the column as text",
        ),
        (_, Detail::Placed) => {
            ("a digit that HoDoKu's `+` marks as placed", "only givens and blanks, with no `+`")
        }
        (_, Detail::WrappedCells) => {
            ("an object or an element for each cell", "the cells in one string or array")
        }
        (_, Detail::Dense) => (
            "too much text to read while compiling",
            "at most 64 KiB, or less of such short lines and signs; start them with `#`",
        ),
        (Kind::SecondBoard, _) => ("a second board", "only one"),
        (Kind::PencilMarks, _) => ("pencil marks", "one digit or blank in each cell"),
        (Kind::SpaceBlanks, _) => {
            ("too few cells, with spaces that may be blanks", "`.` or `0` for each blank")
        }
        (Kind::UnevenGroups, _) => ("cells in groups of unequal length", "groups of one length"),
        (Kind::MixedBlanks, _) => ("empty fields beside another kind of blank", ONE_KIND),
        (Kind::AmbiguousLine, _) => (
            "a line that could be blanks or a separator",
            "`.` for blanks, or an empty line as the separator",
        ),
        (Kind::AmbiguousAlphabet, _) => (
            "symbols that do not settle on one alphabet",
            "`Alphabet::FromOne`, `Alphabet::FromZero` or `Alphabet::Letters` to be named",
        ),
        (Kind::BoardInComment, _) => (
            "a board in a comment after a title",
            "the comment on a line of its own, or an id without this sign",
        ),
        (Kind::Utf16, _) => ("a NUL character, as in UTF-16 text", "UTF-8"),
        _ => (
            "a bracket or quote that is missing or out of place",
            "lists that close, nested alike in every row",
        ),
    }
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
