//! A level's name or note, as a place in the text. A `&str` into the text would keep the whole
//! file in the binary.

use core::fmt::{self, Write};
use core::iter;

use super::symbol::{decimal, hexadecimal};
use crate::utf8::decode;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Excerpt {
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) escapes: Escapes,
}

/// How an excerpt writes a character that would end it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Escapes {
    None,
    /// `\"`, as in JSON and source code.
    Backslash,
    /// `""`, as in CSV.
    Doubled,
    /// `&quot;`, as in XML.
    Entities,
}

impl Excerpt {
    pub(crate) const EMPTY: Self = Self::plain(0, 0);

    pub(super) const fn plain(start: usize, end: usize) -> Self {
        Self { start, end, escapes: Escapes::None }
    }

    /// The text between two bytes, without the spaces, quotes and separators at its ends: of
    /// `| Day 1: ` it is `Day 1`. One quoted field keeps all that is in its quotes.
    pub(super) const fn trimmed(text: &[u8], mut start: usize, mut end: usize) -> Self {
        let (mut opening, mut closing) = (0, 0);
        while start < end
            && let width @ 1.. = padding(text, start)
        {
            opening += (text[start] == b'"') as usize;
            start += width;
        }
        while start < end {
            let mut last = end - 1;
            while let 0x80..0xC0 = text[last] {
                last -= 1;
            }
            if padding(text, last) == 0 {
                break;
            }
            closing += (text[last] == b'"') as usize;
            end = last;
        }
        match quoted_field(text, start, end) {
            Some(field) if opening > 0 && closing > 0 => field,
            _ => Self::plain(start, end),
        }
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.start >= self.end
    }

    /// How many bytes it has without its escapes.
    pub(crate) const fn len(mut self, text: &[u8]) -> usize {
        if let Escapes::None = self.escapes {
            return self.end - self.start;
        }
        let mut len = 0;
        while let Some(character) = self.next(text) {
            len += character.len_utf8();
        }
        len
    }

    /// Takes the first character off.
    pub(crate) const fn next(&mut self, text: &[u8]) -> Option<char> {
        if self.start >= self.end {
            return None;
        }
        let (character, bytes) = match (self.escapes, text[self.start]) {
            (Escapes::Backslash, b'\\') => escape(self.bytes(text)),
            (Escapes::Entities, b'&') => entity(self.bytes(text)),
            (Escapes::Doubled, b'"') => ('"', 2),
            (_, byte @ ..0x80) => (byte as char, 1),
            (_, first) => (decode(text, self.start), first.leading_ones() as usize),
        };
        self.start += bytes;
        Some(character)
    }

    /// Its characters, for `Display`.
    pub(crate) fn display(self, text: &str) -> impl fmt::Display + use<'_> {
        struct Unescaped<'a>(Excerpt, &'a [u8]);
        impl fmt::Display for Unescaped<'_> {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                let Self(mut rest, text) = *self;
                iter::from_fn(|| rest.next(text)).try_for_each(|next| formatter.write_char(next))
            }
        }
        Unescaped(self, text.as_bytes())
    }

    pub(super) const fn bytes<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        text.split_at(self.end).0.split_at(self.start).1
    }
}

/// The width of the character at this byte if it is trimmed from names, and else 0.
const fn padding(text: &[u8], byte: usize) -> usize {
    match text[byte] {
        b' ' | b'\t' | b'"' | b'\'' | b'`' | b',' | b';' | b':' | b'|' => 1,
        ..0x80 => 0,
        _ => match decode(text, byte) {
            '\u{A0}' => 2,
            '\u{FEFF}' | '‘'..='”' | '─'..='╿' => 3,
            _ => 0,
        },
    }
}

/// The field of CSV that trimming has left this much of, if it is one: `The ""Beast` has lost a
/// quote that is text.
const fn quoted_field(text: &[u8], mut start: usize, end: usize) -> Option<Excerpt> {
    while start > 0 && text[start - 1] == b'\'' {
        start -= 1;
    }
    if start == end || start == 0 || text[start - 1] != b'"' {
        return None;
    }
    while start > 2 && text[start - 2] == b'"' && text[start - 3] == b'"' {
        start -= 2;
    }
    let (mut byte, mut escapes) = (start, Escapes::None);
    while byte < text.len() {
        if text[byte] == b'"' {
            if byte + 1 == text.len() || text[byte + 1] != b'"' {
                return if byte >= end {
                    Some(Excerpt { start, end: byte, escapes })
                } else {
                    None
                };
            }
            (byte, escapes) = (byte + 1, Escapes::Doubled);
        }
        byte += 1;
    }
    None
}

/// The character that a backslash starts, and its bytes. An unknown escape stays as it is written.
const fn escape(text: &[u8]) -> (char, usize) {
    match *text {
        [_, b'b', ..] => ('\u{8}', 2),
        [_, b'f', ..] => ('\u{C}', 2),
        [_, b'n', ..] => ('\n', 2),
        [_, b'r', ..] => ('\r', 2),
        [_, b't', ..] => ('\t', 2),
        [_, itself @ (b'"' | b'\'' | b'\\' | b'/'), ..] => (itself as char, 2),
        [_, b'u', a, b, c, d, ref rest @ ..] => match (hexadecimal(&[a, b, c, d]), rest) {
            // JSON writes an emoji as two halves, `\ud83d\ude00`.
            (Some(high @ 0xD800..0xDC00), &[b'\\', b'u', a, b, c, d, ..]) => {
                match hexadecimal(&[a, b, c, d]) {
                    Some(low @ 0xDC00..0xE000) => {
                        (character(0x10000 + (high - 0xD800) * 0x400 + (low - 0xDC00)), 12)
                    }
                    _ => (char::REPLACEMENT_CHARACTER, 6),
                }
            }
            (Some(code), _) => (character(code), 6),
            (None, _) => ('\\', 1),
        },
        _ => ('\\', 1),
    }
}

/// The same for an `&`.
const fn entity(text: &[u8]) -> (char, usize) {
    match text {
        [_, b'a', b'm', b'p', b';', ..] => ('&', 5),
        [_, b'l', b't', b';', ..] => ('<', 4),
        [_, b'g', b't', b';', ..] => ('>', 4),
        [_, b'q', b'u', b'o', b't', b';', ..] => ('"', 6),
        [_, b'a', b'p', b'o', b's', b';', ..] => ('\'', 6),
        [_, b'#', digits @ ..] => match decimal(digits) {
            Some((code, [b';', rest @ ..])) => (character(code as u32), text.len() - rest.len()),
            _ => ('&', 1),
        },
        _ => ('&', 1),
    }
}

const fn character(code: u32) -> char {
    match char::from_u32(code) {
        Some(character) => character,
        None => char::REPLACEMENT_CHARACTER,
    }
}
