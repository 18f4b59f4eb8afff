//! What each character is to the reader.

use crate::utf8::BYTE_ORDER_MARK;

/// The ways to write a blank, as bits, so that a row or a board can say which it uses.
pub(super) mod blank {
    pub(crate) const DOT: u8 = 1;
    pub(crate) const DASH: u8 = 2;
    pub(crate) const STAR: u8 = 4;
    pub(crate) const UNDERSCORE: u8 = 8;
    pub(crate) const X: u8 = 16;
    pub(crate) const ZERO: u8 = 32;
    pub(crate) const EMPTY_FIELD: u8 = 64;
    /// `?`, `-1` or `NaN`.
    pub(crate) const UNKNOWN: u8 = 128;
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
    /// Sets words apart and means nothing else, as `:` does, or begins a comment.
    Sign,
    /// Belongs to a rule line, as `+` does.
    Rule,
    Quote,
    Open,
    Close,
    /// The `<` of an XML or HTML tag.
    Tag,
    /// The end of the text or of a line, also as a string spells it: `\n`.
    End,
}

pub(super) const fn classify(character: char) -> Class {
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
        '!' | ':' | '/' | '#' | '&' | '>' | '\\' => Class::Sign,
        '|' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => {
            Class::Bar
        }
        '+' | '=' | '~' | '\u{2500}'..='\u{257F}' => Class::Rule,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Class::Quote,
        '[' | '(' | '{' => Class::Open,
        ']' | ')' | '}' => Class::Close,
        _ => Class::Stray,
    }
}

/// The class of each byte that has one whatever follows it.
pub(super) const BY_BYTE: &[Option<Class>; 256] = &{
    let mut table = [None; 256];
    let mut byte: u8 = 0;
    while byte < 128 {
        if !matches!(byte, b'\\' | b'&' | b'<' | b'X' | b'x') {
            table[byte as usize] = Some(classify(byte as char));
        }
        byte += 1;
    }
    table
};

impl Class {
    pub(super) const fn is_in_word(self) -> bool {
        matches!(self, Self::Digit(_) | Self::Letter(_) | Self::Blank(_) | Self::Stray)
    }
}
