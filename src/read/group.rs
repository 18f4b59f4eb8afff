//! What stands around a phrase: brackets, tags, quotes, or the ends of a line or a field.

use super::cursor::{Cursor, Token};
use super::gap::comment;
use super::member::{Name, Role};
use super::mistake::{Cause, Mistake};
use super::position::Position;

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
    /// Whether it has had a `;`, and so holds statements.
    pub(super) is_block: bool,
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
        is_block: false,
    };

    /// `open = "[" | "{" | "(" | "<" name`
    pub(super) const fn open(cursor: &mut Cursor<'_>) -> Self {
        let (at, opener) = (cursor.at, cursor.first);
        cursor.advance();
        let is_in_its_tag = opener == b'<' && matches!(cursor.token, Token::Word);
        let tag = if is_in_its_tag { tag_name(cursor) } else { Name::NONE };
        Self { at, opener, tag, is_in_its_tag, is_list: opener == b'[', is_block: false }
    }

    /// `close = "]" | "}" | ")" | "/>" | "</" name ">"`
    ///
    /// Moves past what stands between two items. It stops at a comment if told to.
    pub(super) const fn next(&mut self, cursor: &mut Cursor<'_>, stops_at_comments: bool) -> Next {
        let (mut commas, is_element) = (0, self.opener == b'<');
        loop {
            match (cursor.token, self.opener, cursor.first) {
                (Token::Newline, ..) | (Token::Separator, _, b'\t') => {}
                (Token::Separator, b'{', b';') => {
                    (self.is_list, self.is_block, commas) = (false, true, commas + 1);
                }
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
        let what = if self.opener == b'<' { "an element" } else { "a bracket" };
        Next::Unclosed(Cause::Unclosed(what).at(self.at))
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

/// What a phrase stands in, which says where it ends.
#[derive(Clone, Copy)]
pub(super) enum Within {
    Line,
    /// A table. Only the last field of a row may have a comment.
    Field {
        joint: u8,
        is_last: bool,
    },
    String,
    Brackets {
        opener: u8,
        is_list: bool,
    },
    Element,
}

impl Within {
    pub(super) const fn of(group: &Group) -> Self {
        match *group {
            Group { opener: b'<', .. } => Self::Element,
            Group { opener, is_list, .. } => Self::Brackets { opener, is_list },
        }
    }

    pub(super) const fn ends_at(self, cursor: &Cursor<'_>, values: usize) -> bool {
        match (self, cursor.token, cursor.first) {
            (_, Token::End, _)
            | (Self::Line | Self::Field { .. } | Self::Element, Token::Newline, _) => true,
            // `Level #2` has no comment, and nor has `P,#N/A`.
            (Self::Line | Self::Field { is_last: true, .. }, Token::Comment, first) => {
                let is_spaced = cursor.at.byte > cursor.behind.byte
                    || cursor.at.byte > 0 && cursor.text[cursor.at.byte - 1] == b'\t';
                first == b'/' || is_spaced && !matches!(cursor.rest, [_, b'0'..=b'9', ..])
            }
            (Self::Field { joint, .. }, _, first) => first == joint,
            (Self::Brackets { .. }, Token::Separator, first) => first != b'\t',
            (Self::Element, Token::Open, b'<') => values > 0,
            (Self::Element, _, b'>') | (Self::Element, Token::Comment, _) => true,
            (Self::Brackets { .. } | Self::Element, Token::Close, _) => true,
            _ => false,
        }
    }
}
