//! A level's name or note, as a place in the text. A `&str` into the text would keep the whole
//! file in the binary.

use crate::parse::cursor::Cursor;
use crate::utf8::decode;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Excerpt {
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// Whether it is a JSON string with a backslash.
    pub(crate) has_escapes: bool,
}

impl Excerpt {
    pub(crate) const EMPTY: Self = Self { start: 0, end: 0, has_escapes: false };

    /// The text from the cursor to the byte `end`, without the spaces, quotes and separators at
    /// its ends: of `"Day 1", ` it is `Day 1`.
    pub(super) const fn up_to<const N: usize>(cursor: &mut Cursor<'_, N>, end: usize) -> Self {
        let here = cursor.position().byte;
        let (mut first, mut last) = (0, end.saturating_sub(here));
        while first < last
            && let width @ 1.. = padding(cursor, first)
        {
            first += width;
        }
        while first < last {
            let mut start = last - 1;
            while let 0x80..0xC0 = cursor.byte(start) {
                start -= 1;
            }
            if padding(cursor, start) == 0 {
                break;
            }
            last = start;
        }
        Self { start: here + first, end: here + last, has_escapes: false }
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.start >= self.end
    }

    /// How many bytes it has without its escapes.
    pub(crate) const fn len(mut self, text: &str) -> usize {
        if !self.has_escapes {
            return self.end - self.start;
        }
        let mut len = 0;
        while let Some(character) = self.next(text.as_bytes()) {
            len += character.len_utf8();
        }
        len
    }

    /// Takes the first character off. The reader has checked the escapes.
    pub(crate) const fn next(&mut self, text: &[u8]) -> Option<char> {
        if self.is_empty() {
            return None;
        }
        let character = decode(text, self.start);
        self.start += character.len_utf8();
        if character != '\\' || !self.has_escapes {
            return Some(character);
        }
        self.start += 1;
        Some(match text[self.start - 1] {
            b'b' => '\u{8}',
            b'f' => '\u{C}',
            b'n' => '\n',
            b'r' => '\r',
            b't' => '\t',
            b'u' => self.code_point(text),
            itself => itself as char,
        })
    }

    /// Takes off what follows `\u`. JSON writes an emoji as two halves, `\ud83d\ude00`.
    const fn code_point(&mut self, text: &[u8]) -> char {
        let mut code = hexadecimal(text, self.start);
        self.start += 4;
        if let 0xD800..0xDC00 = code
            && text[self.start] == b'\\'
            && text[self.start + 1] == b'u'
            && let low @ 0xDC00..0xE000 = hexadecimal(text, self.start + 2)
        {
            code = 0x10000 + (code - 0xD800) * 0x400 + (low - 0xDC00);
            self.start += 6;
        }
        match char::from_u32(code) {
            Some(character) => character,
            None => char::REPLACEMENT_CHARACTER,
        }
    }
}

/// The width of the character `offset` bytes ahead if it is trimmed from names, and else 0.
pub(super) const fn padding<const N: usize>(cursor: &mut Cursor<'_, N>, offset: usize) -> usize {
    cursor.charge(4);
    match cursor.scan(offset) {
        b' ' | b'\t' | b'"' | b'\'' | b'`' | b',' | b';' | b':' | b'|' => 1,
        ..0x80 => 0,
        first => match [first, cursor.byte(offset + 1), cursor.byte(offset + 2)] {
            [0xC2, 0xA0, _] => 2,           // a no-break space
            [0xEF, 0xBB, 0xBF] => 3,        // a byte-order mark
            [0xE2, 0x80, 0x98..=0x9D] => 3, // curly quotes
            [0xE2, 0x94 | 0x95, _] => 3,    // `│` and the other lines
            _ => 0,
        },
    }
}

/// The four hexadecimal digits from `start` on.
const fn hexadecimal(text: &[u8], start: usize) -> u32 {
    let (mut code, mut index) = (0, start);
    while index < start + 4
        && let Some(digit) = (text[index] as char).to_digit(16)
    {
        (code, index) = (16 * code + digit, index + 1);
    }
    code
}
