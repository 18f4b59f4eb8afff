//! Splits text into words and separators, and keeps count of lines and columns.

use super::alphabet::{Alphabet, Symbol};

/// A position in the text. Lines and columns count characters, from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) byte: usize,
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Place {
    pub(crate) const START: Self = Self { byte: 0, line: 1, column: 1 };
}

/// The ways to write a blank, as bits, so that a row or a board can say which it uses.
pub(super) mod blank {
    pub(crate) const DOT: u8 = 1;
    pub(crate) const DASH: u8 = 2;
    pub(crate) const STAR: u8 = 4;
    pub(crate) const UNDERSCORE: u8 = 8;
    pub(crate) const X: u8 = 16;
    pub(crate) const ZERO: u8 = 32;
    pub(crate) const EMPTY_FIELD: u8 = 64;
    /// Those that also draw frames, or set grids apart.
    pub(crate) const FRAME: u8 = DASH | STAR | UNDERSCORE | EMPTY_FIELD;
}

/// What a character is to the reader. The first four make up words.
#[derive(Clone, Copy)]
pub(super) enum Class {
    Digit(u8),
    Letter(u8),
    Blank(u8),
    Stray,
    Space,
    /// `,`, `;` or a tab.
    Delimiter(u8),
    /// Stands between cells in a row, as `|` does.
    Bar,
    /// Belongs to a rule line, as `+` does.
    Rule,
    Quote,
    Open,
    Close,
    /// The end of a line, or of the text.
    End,
}

/// The text, and how far it has been read. To look ahead, read on and then put `place` back.
#[derive(Clone, Debug)]
pub(crate) struct Scanner<'a, const N: usize> {
    pub(crate) text: &'a [u8],
    pub(crate) place: Place,
    pub(crate) alphabet: Alphabet,
    letters: u8,
    /// How many more looks at a character are allowed. The macros set this so as to stop before
    /// rustc does; with none left, the text seems to end.
    pub(crate) fuel: u64,
}

impl<'a, const N: usize> Scanner<'a, N> {
    pub(crate) const fn new(text: &'a str, alphabet: Alphabet) -> Self {
        let letters = alphabet.letters(N);
        Self { text: text.as_bytes(), place: Place::START, alphabet, letters, fuel: u64::MAX }
    }

    pub(super) const fn is_finished(&self) -> bool {
        self.place.byte == self.text.len() || self.fuel == 0
    }

    /// The byte `offset` bytes ahead, or 0 past the end.
    pub(super) const fn byte(&self, offset: usize) -> u8 {
        let index = self.place.byte + offset;
        if index < self.text.len() { self.text[index] } else { 0 }
    }

    /// The class of the next character.
    pub(super) const fn peek(&mut self) -> Class {
        if self.is_finished() {
            return Class::End;
        }
        self.fuel -= 1;
        match self.text[self.place.byte] {
            byte @ b'0'..=b'9' => Class::Digit(byte - b'0'),
            b'.' => Class::Blank(blank::DOT),
            b' ' | 0x0B | 0x0C | 0x1A => Class::Space,
            b'\n' | b'\r' => Class::End,
            byte @ (b',' | b';' | b'\t') => Class::Delimiter(byte),
            byte @ b'A'..=b'Z' if byte - b'A' < self.letters => Class::Letter(byte - b'A'),
            byte @ b'a'..=b'z' if byte - b'a' < self.letters && self.letters <= b'x' - b'a' => {
                Class::Letter(byte - b'a')
            }
            b'-' => Class::Blank(blank::DASH),
            b'*' => Class::Blank(blank::STAR),
            b'_' => Class::Blank(blank::UNDERSCORE),
            b'x' | b'X' => Class::Blank(blank::X),
            b'|' | b'!' | b':' | b'/' | b'#' => Class::Bar,
            b'+' | b'=' | b'~' => Class::Rule,
            b'"' | b'\'' | b'`' => Class::Quote,
            b'[' | b'(' | b'{' => Class::Open,
            b']' | b')' | b'}' => Class::Close,
            0..=0x7F => Class::Stray,
            _ => match decode(self.text, self.place.byte) {
                '·' => Class::Blank(blank::DOT),
                '\u{A0}' | '\u{2000}'..='\u{200F}' | '\u{202F}' | '\u{3000}' => Class::Space,
                '\u{2060}' | BYTE_ORDER_MARK => Class::Space,
                '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => {
                    Class::Bar
                }
                '\u{2500}'..='\u{257F}' => Class::Rule,
                '“' | '”' | '‘' | '’' => Class::Quote,
                _ => Class::Stray,
            },
        }
    }

    /// Moves past the character that `peek` saw, which does not end the line.
    pub(super) const fn bump(&mut self) {
        let first = self.text[self.place.byte];
        if first < 0x80 {
            self.place.byte += 1;
            self.place.column += 1;
        } else {
            let character = decode(self.text, self.place.byte);
            self.place.byte += character.len_utf8();
            self.place.column += (character != BYTE_ORDER_MARK) as usize;
        }
    }

    /// Moves to the start of the next line. LF, CRLF and CR each end one.
    pub(super) const fn next_line(&mut self) {
        let length = self.text.len();
        while self.place.byte < length && self.fuel > 0 {
            let byte = self.text[self.place.byte];
            self.place.byte += 1;
            self.fuel -= 1;
            if byte == b'\n' || byte == b'\r' && self.byte(0) != b'\n' {
                self.place = Place { byte: self.place.byte, line: self.place.line + 1, column: 1 };
                return;
            }
        }
    }

    /// Whether the next characters are `#` or `//`.
    pub(super) const fn at_comment_sign(&self) -> bool {
        matches!((self.byte(0), self.byte(1)), (b'#', _) | (b'/', b'/'))
    }

    /// Moves past `word` if the text goes on with it.
    pub(super) const fn skip(&mut self, word: &str) -> bool {
        let word = word.as_bytes();
        let mut k = 0;
        while k < word.len() {
            if self.byte(k) != word[k] {
                return false;
            }
            k += 1;
        }
        self.place.byte += k;
        self.place.column += k;
        true
    }
}

impl Class {
    pub(super) const fn is_in_word(self) -> bool {
        matches!(self, Self::Digit(_) | Self::Letter(_) | Self::Blank(_) | Self::Stray)
    }

    pub(super) const fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Digit(digit) => Some(Symbol::Number(digit)),
            Self::Letter(letter) => Some(Symbol::Letter(letter)),
            Self::Blank(_) => Some(Symbol::Blank),
            _ => None,
        }
    }
}

pub(crate) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// The character that starts at `index` of some UTF-8. `str::chars` is not a `const fn`.
pub(crate) const fn decode(text: &[u8], index: usize) -> char {
    let first = text[index];
    let length = first.leading_ones() as usize;
    let mut code = (first & 0x7F >> length) as u32;
    let mut k = 1;
    while k < length {
        code = code << 6 | (text[index + k] & 0x3F) as u32;
        k += 1;
    }
    match char::from_u32(code) {
        Some(character) => character,
        None => char::REPLACEMENT_CHARACTER,
    }
}

/// The most text that the macros read for one board, with the comments and titles before it.
pub(crate) const MAX_TEXT_BYTES: usize = 64 * 1024;
