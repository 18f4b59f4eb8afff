//! Splits text into words and separators, and keeps count of lines and columns.

use super::alphabet::Alphabet;
use crate::utf8::{BYTE_ORDER_MARK, decode};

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

const fn classify(character: char) -> Class {
    match character {
        '0'..='9' => Class::Digit(character as u8 - b'0'),
        'A'..='Z' => Class::Letter(character as u8 - b'A'),
        'a'..='z' => Class::Letter(character as u8 - b'a'),
        '.' | '·' => Class::Blank(blank::DOT),
        '-' => Class::Blank(blank::DASH),
        '*' => Class::Blank(blank::STAR),
        '_' => Class::Blank(blank::UNDERSCORE),
        '\n' | '\r' => Class::End,
        ',' | ';' | '\t' => Class::Delimiter(character as u8),
        ' ' | '\u{0B}' | '\u{0C}' | '\u{1A}' | '\u{A0}' | '\u{2000}'..='\u{200F}' => Class::Space,
        '\u{202F}' | '\u{2060}' | '\u{3000}' | BYTE_ORDER_MARK => Class::Space,
        '|' | '!' | ':' | '/' | '#' => Class::Bar,
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => Class::Bar,
        '+' | '=' | '~' | '\u{2500}'..='\u{257F}' => Class::Rule,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Class::Quote,
        '[' | '(' | '{' => Class::Open,
        ']' | ')' | '}' => Class::Close,
        _ => Class::Stray,
    }
}

const ASCII: &[Class; 128] = &{
    let mut table = [Class::Stray; 128];
    let mut byte: u8 = 0;
    while byte < 128 {
        table[byte as usize] = classify(byte as char);
        byte += 1;
    }
    table
};

/// The text, and how far it has been read. To look ahead, read on and then put `place` back.
#[derive(Clone, Debug)]
pub(crate) struct Scanner<'a, const N: usize> {
    pub(crate) text: &'a [u8],
    pub(crate) place: Place,
    pub(crate) alphabet: Alphabet,
    letters: u8,
    /// `text.len()`, which would be a call each time.
    length: usize,
    /// A byte offset and the text from there on, kept from one plain line to the next.
    pub(super) after_plain_line: (usize, &'a [u8]),
    /// How many more of rustc's steps (calls and loop turns) may be spent. Each part of the reader
    /// pays a generous estimate, so that the macros can stop before rustc does. With none left, the
    /// text seems to end.
    pub(crate) fuel: u64,
}

impl<'a, const N: usize> Scanner<'a, N> {
    pub(crate) const fn new(text: &'a str, alphabet: Alphabet) -> Self {
        let text = text.as_bytes();
        Self {
            text,
            place: Place::START,
            alphabet,
            letters: alphabet.letters(N),
            length: text.len(),
            after_plain_line: (0, text),
            fuel: u64::MAX,
        }
    }

    #[expect(clippy::implicit_saturating_sub, reason = "a call would cost steps of its own")]
    pub(super) const fn spend(&mut self, steps: u64) {
        self.fuel = if self.fuel > steps { self.fuel - steps } else { 0 };
    }

    pub(super) const fn is_finished(&self) -> bool {
        self.place.byte == self.length || self.fuel == 0
    }

    /// The byte `offset` bytes ahead, or 0 past the end.
    pub(super) const fn byte(&self, offset: usize) -> u8 {
        let index = self.place.byte + offset;
        if index < self.length { self.text[index] } else { 0 }
    }

    /// The class of the next character.
    pub(super) const fn peek(&mut self) -> Class {
        if self.is_finished() {
            return Class::End;
        }
        let (class, steps) = match self.text[self.place.byte] {
            byte @ ..0x80 => (ASCII[byte as usize], 12),
            _ => (classify(decode(self.text, self.place.byte)), 36),
        };
        self.spend(steps);
        match class {
            Class::Letter(letter) => self.letter(letter),
            class => class,
        }
    }

    /// Moves past a character that does not end the line, and peeks at the next. Const evaluation
    /// spends most of the reader's time here, so two ASCII characters in a row take no call.
    pub(super) const fn advance(&mut self) -> Class {
        let (text, next) = (self.text, self.place.byte + 1);
        if next < self.length && self.fuel > 4 && text[next] < 0x80 {
            self.place.byte = next;
            self.place.column += 1;
            self.fuel -= 4;
            return match ASCII[text[next] as usize] {
                Class::Letter(letter) => self.letter(letter),
                class => class,
            };
        }
        let character = decode(text, self.place.byte);
        self.place.byte += character.len_utf8();
        self.place.column += (character != BYTE_ORDER_MARK) as usize;
        self.peek()
    }

    /// What the letter ahead is in this alphabet.
    const fn letter(&self, letter: u8) -> Class {
        const X: u8 = b'X' - b'A';
        let is_capital = self.text[self.place.byte] <= b'Z';
        match letter {
            _ if letter < self.letters && (is_capital || self.letters <= X) => {
                Class::Letter(letter)
            }
            X => Class::Blank(blank::X),
            _ => Class::Stray,
        }
    }

    /// Moves to the start of the next line. LF, CRLF and CR each end one.
    pub(super) const fn next_line(&mut self) {
        while self.place.byte < self.length && self.fuel > 0 {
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
}

/// The most text that the macros read for one board, with the comments and titles before it.
pub(crate) const MAX_TEXT_BYTES: usize = 64 * 1024;
