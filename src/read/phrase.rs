//! What a stretch of text is like, and what stands around several records.

use super::cursor::{Cursor, Token};
use super::excerpt::Excerpt;
use super::gap::comment;
use super::member::{Name, Role};
use super::mistake::{Cause, Mistake};
use super::position::Position;
use super::symbol::{DIGITS, Symbols, decimal};

/// A line, a field, an item of a list, or the inside of a string.
#[derive(Clone, Copy)]
pub(super) struct Phrase {
    pub(super) start: Position,
    pub(super) end: Position,
    /// The bytes at which its boards start and end, and the field and the member that the first is.
    pub(super) boards: Option<(usize, usize)>,
    pub(super) field: usize,
    pub(super) member: Role,
    /// Whether one of them is in an object, a tuple or an element.
    pub(super) is_enclosed: bool,
    /// How many other words, strings and groups it has, and how many had come at its last board.
    pub(super) words: usize,
    pub(super) words_before: usize,
    pub(super) has_text_between: bool,
    /// How many symbols those have, and which.
    pub(super) len: usize,
    pub(super) symbols: Symbols,
    /// How many cells those have that are nothing else. Of these, the longest and its end.
    pub(super) cells: usize,
    pub(super) longest: (usize, Position),
    /// How many separators and bars it has, the last of them, and a bit for each field with text.
    pub(super) separators: usize,
    pub(super) joint: u8,
    pub(super) fields_of_text: u64,
    /// Whether it holds `""`, a few cells in quotes, or a quote that does not close.
    pub(super) has_stub: bool,
    /// Whether it has a name with a `:` or a `=`, and whether a quote or a bracket follows a `=`.
    pub(super) is_member: bool,
    pub(super) is_code: bool,
    /// It stopped inside this, which holds several records. What was read does not count.
    pub(super) entered: Option<Group>,
}

impl Phrase {
    pub(super) const EMPTY: Self = Self {
        start: Position::START,
        end: Position::START,
        boards: None,
        field: 0,
        member: Role::Other,
        is_enclosed: false,
        words: 0,
        words_before: 0,
        has_text_between: false,
        len: 0,
        symbols: 0,
        cells: 0,
        longest: (0, Position::START),
        separators: 0,
        joint: 0,
        fields_of_text: 0,
        has_stub: false,
        is_member: false,
        is_code: false,
        entered: None,
    };

    pub(super) const fn add_text(&mut self) {
        self.fields_of_text |= 1 << if self.separators < 63 { self.separators } else { 63 };
    }

    pub(super) const fn add_board(&mut self, start: usize, end: usize, member: Role) {
        if let Some((first, _)) = self.boards {
            self.boards = Some((first, end));
            self.has_text_between |= self.words > self.words_before;
        } else {
            (self.boards, self.field, self.member) = (Some((start, end)), self.separators, member);
        }
        self.words_before = self.words;
    }

    /// `count = number`, alone on its line. `0030` is rather the start of a board.
    pub(super) const fn number(&self, text: &[u8]) -> Option<usize> {
        if self.words != 1 || self.symbols & !DIGITS != 0 || self.len > 7 {
            return None;
        }
        let digits = Excerpt::trimmed(text, self.start.byte, self.end.byte).bytes(text);
        match (digits, decimal(digits)) {
            ([b'0', _, _, ..], _) => None,
            (_, Some((number, []))) => Some(number),
            _ => None,
        }
    }

    /// Whether it has cells, and nothing else.
    pub(super) const fn is_cells(&self) -> bool {
        self.fields_of_text == 0 && self.cells > 0
    }
}

/// An open bracket or element.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) at: Position,
    pub(super) opener: u8,
    pub(super) tag: Name,
    /// Whether its `>` is yet to come.
    pub(super) is_in_its_tag: bool,
    /// Whether all of its items are levels if one is.
    pub(super) is_list: bool,
}

/// What comes next in a group.
pub(super) enum Next {
    /// An item, after so many commas.
    Item(usize),
    /// Its end, after so many commas. The cursor is past it.
    Close(usize),
    Unclosed(Mistake),
}

impl Group {
    /// What is around a whole text of markup.
    pub(super) const TEXT: Self = Self {
        at: Position::START,
        opener: b'<',
        tag: Name::NONE,
        is_in_its_tag: false,
        is_list: false,
    };

    /// `open = "[" | "{" | "(" | "<" name`
    pub(super) const fn open(cursor: &mut Cursor<'_>) -> Self {
        let (at, opener) = (cursor.at, cursor.first);
        cursor.advance();
        let is_in_its_tag = opener == b'<' && matches!(cursor.token, Token::Word);
        let tag = if is_in_its_tag { tag_name(cursor) } else { Name::NONE };
        Self { at, opener, tag, is_in_its_tag, is_list: opener == b'[' }
    }

    /// `close = "]" | "}" | ")" | "/>" | "</" name ">"`
    ///
    /// Moves past what stands between two items. It stops at a comment if told to.
    pub(super) const fn next(&mut self, cursor: &mut Cursor<'_>, stops_at_comments: bool) -> Next {
        let (mut commas, is_element) = (0, self.opener == b'<');
        loop {
            match (cursor.token, self.opener, cursor.first) {
                (Token::Newline, ..) | (Token::Separator, _, b'\t') => {}
                (Token::Separator, ..) if !is_element => commas += 1,
                (Token::Comment, ..) if (is_element || !stops_at_comments) && comment(cursor) => {
                    continue;
                }
                (Token::Other, _, b'>')
                    if self.is_in_its_tag && !matches!(self.tag.role, Role::Void) =>
                {
                    self.is_in_its_tag = false
                }
                (Token::Close, b'[', b']')
                | (Token::Close, b'{', b'}')
                | (Token::Close, b'(', b')') => break,
                (Token::Close, _, b'/') | (Token::Other, _, b'>') if self.is_in_its_tag => break,
                (Token::Close, b'<', b'<') if !self.is_in_its_tag => {
                    let start = *cursor;
                    cursor.advance();
                    let name =
                        if let Token::Word = cursor.token { tag_name(cursor) } else { Name::NONE };
                    match name.role {
                        _ if name.stem == self.tag.stem && cursor.first == b'>' => break,
                        Role::Void if cursor.first == b'>' => {}
                        _ => {
                            cursor.rewind(&start);
                            return self.unclosed();
                        }
                    }
                }
                (Token::Open, _, b'<') if self.is_in_its_tag => return self.unclosed(),
                (Token::Close | Token::Other, b'<', b']' | b'}' | b')' | b'/' | b'>') => {}
                (Token::Close | Token::End, ..) => return self.unclosed(),
                _ => return Next::Item(commas),
            }
            cursor.advance();
        }
        cursor.advance();
        Next::Close(commas)
    }

    const fn unclosed(&self) -> Next {
        Next::Unclosed(
            Cause::Unclosed(if self.opener == b'<' { "an element" } else { "a bracket" })
                .at(self.at),
        )
    }
}

/// `name = word { ":" word }`, of which the last counts.
const fn tag_name(cursor: &mut Cursor<'_>) -> Name {
    let mut word = cursor.word();
    while cursor.accept(b':') && matches!(cursor.token, Token::Word) {
        word = cursor.word();
    }
    cursor.steps += 32;
    Name::of(cursor.text, word.excerpt())
}
