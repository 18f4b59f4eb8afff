//! Puts a [`ParseError`] into words, and quotes its line.

use core::error::Error;

use super::alphabet::Alphabet;
use super::cursor::MAX_TEXT_BYTES;
use super::error::{Detail, ParseError, ParseErrorKind};
use super::quote::Quote;
use crate::board::Size;
use crate::text::{Count, Piece, Repeat, Text, decimal_width};
use crate::utf8::{decode, is_unprintable};

impl Piece<ParseError> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let error = &self.0;
        append!(text, "line ", error.line, ", column ", error.column, ": ");
        cause(text, error);
        if !matches!(error.kind, ParseErrorKind::NoBoard) {
            append!(text, error.quote);
        }
    }
}

display_as_piece!(ParseError);

impl Error for ParseError {}

/// Writes "found .., expected ..".
pub(crate) const fn cause(text: &mut Text<'_>, error: &ParseError) {
    use ParseErrorKind as Kind;
    let a_cell = AnyCell(error.alphabet, error.size);
    append!(text, "found ");
    match (error.kind, error.detail) {
        (_, Detail::Character(found)) => append!(text, Quoted(found), ", expected ", a_cell),
        (_, Detail::Number(found)) => append!(text, "`", found, "`, expected ", a_cell),
        (Kind::CellCount, Detail::Count { found, expected }) => {
            append!(text, Count(found, "cell"), ", expected ", expected);
        }
        (Kind::RowCount, Detail::Count { found, expected }) => {
            append!(text, "a grid that ends after ", Count(found, "row"), ", expected ", expected);
        }
        (Kind::NoBoard, _) => append!(text, "no board, expected one of ", Size(error.size)),
        (Kind::TooLong, Detail::Nothing) => {
            append!(text, "too much text to read while compiling, expected at most ");
            append!(text, MAX_TEXT_BYTES / 1024, " KiB for a board and its comments, ");
            append!(text, "or less if dense; read it in build.rs instead");
        }
        (kind, detail) => {
            let (found, expected) = in_words(kind, detail);
            append!(text, found, ", expected ", expected);
        }
    }
}

/// What a cell may be, in this alphabet and at this size.
struct AnyCell(Alphabet, usize);

impl Piece<AnyCell> {
    const fn write(self, text: &mut Text<'_>) {
        let AnyCell(alphabet, size) = self.0;
        let first = !matches!(alphabet, Alphabet::FromZero) as usize;
        let last_letter = (b'A' - 1 + alphabet.letters(size)) as char;
        match alphabet {
            Alphabet::Detect if size > 9 => {
                append!(text, "a number from 1 to ", size, ", a symbol of one alphabet");
            }
            Alphabet::Letters => append!(text, "a letter from A to ", last_letter),
            _ if last_letter < 'A' => {
                append!(text, "a digit from ", first, " to ", size - 1 + first)
            }
            _ => append!(text, "a digit from ", first, " to ", last_letter),
        }
        append!(text, " or a blank");
    }
}

/// A character in quotes. One that may be invisible, or look like another, also gets its code.
struct Quoted(char);

impl Piece<Quoted> {
    const fn write(self, text: &mut Text<'_>) {
        let Quoted(character) = self.0;
        if !is_unprintable(character) {
            append!(text, "`", character, "`");
        }
        if character.is_ascii_graphic() {
            return;
        }
        append!(text, if is_unprintable(character) { "(U+" } else { " (U+" });
        let mut places = if character as u32 > 0xFFFF { 6 } else { 4 };
        while places > 0 {
            places -= 1;
            let digit = character as usize >> (4 * places) & 15;
            append!(text, b"0123456789ABCDEF"[digit] as char);
        }
        append!(text, ")");
    }
}

/// A line of the text, under a message and with a caret.
impl Piece<Quote> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let quote = &self.0;
        let bytes = quote.bytes();
        append!(text, "\n\n ", quote.line, " | ", if quote.is_cut_left { "… " } else { "" });
        let (mut index, mut indent) = (0, if quote.is_cut_left { 2 } else { 0 });
        while index < bytes.len() {
            let character = decode(bytes, index);
            let shown = if is_unprintable(character) { ' ' } else { character };
            append!(text, shown);
            indent += if index < quote.caret { columns(shown) } else { 0 };
            index += character.len_utf8();
        }
        append!(text, if quote.is_cut_right { " …" } else { "" });
        text.newline();
        let margin = Repeat(b' ', decimal_width(quote.line) + 1);
        append!(text, margin, " | ", Repeat(b' ', indent), "^");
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
            ("a key with no puzzle beside it", "both, as in the record next to it")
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
