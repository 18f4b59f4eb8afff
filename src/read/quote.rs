//! The piece of a line that an error shows.

use crate::text::{Piece, Repeat, Text, decimal_width};
use crate::utf8::{BYTE_ORDER_MARK, decode, is_unprintable};

/// The part of a line around a mistake. It is a copy, so that the error can outlive the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Quote {
    bytes: [u8; Self::BEFORE + Self::AFTER],
    len: usize,
    line: usize,
    /// The index of the byte to point at.
    caret: usize,
    is_cut_left: bool,
    is_cut_right: bool,
}

impl Quote {
    /// Enough bytes to show an 81-character line and its id.
    const BEFORE: usize = 100;
    const AFTER: usize = 20;

    pub(super) const fn around(text: &[u8], byte: usize, line: usize) -> Self {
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
        Self { bytes, len, line, caret: byte - start, is_cut_left, is_cut_right }
    }

    const fn bytes(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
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

impl core::fmt::Debug for Quote {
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

/// How wide a terminal draws a character, for the common ranges.
const fn columns(character: char) -> usize {
    match character as u32 {
        0x0300..=0x036F | 0x200B..=0x200F | 0x2060 | 0xFE00..=0xFE0F | 0xFEFF => 0,
        0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xFF01..=0xFF60 | 0x1F300..=0x1FAFF => 2,
        _ => 1,
    }
}
