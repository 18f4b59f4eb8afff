//! Whether a line with no board is just text, or what is left of a record.
//!
//! A record that was cut short or emptied still looks like its neighbours as far as it goes. So a
//! line is compared with the nearest record, and with nothing else.

use super::context::{Form, Shape};
use super::cursor::{Cursor, NO_LIMIT, Token};
use super::excerpt::Excerpt;
use super::phrase::Phrase;
use super::symbol::{DIGITS, DOT, Symbols, run};

/// An id such as `c53e88a0` may be cut before its first digit.
const HEX_LETTERS: Symbols = run(b'a', 6);

/// A line with no board.
#[derive(Clone, Copy)]
pub(super) struct Text {
    pub(super) line: Phrase,
    pub(super) is_header: bool,
    /// Whether an empty line follows it, and whether one stands between it and the last record.
    pub(super) is_above_a_gap: bool,
    pub(super) is_below_a_gap: bool,
}

/// How a line begins.
enum Opening {
    Board,
    /// A word with a digit in it.
    Id,
    Word,
    Brace,
    Other,
}

impl Text {
    pub(super) const fn excerpt(&self, text: &[u8]) -> Excerpt {
        Excerpt::trimmed(text, self.line.start.byte, self.line.end.byte)
    }

    /// Whether it is cells, and more than the `12.` or `9x9` that may be a title.
    pub(super) const fn is_many_cells(&self) -> bool {
        self.line.is_cells()
            && (self.line.words > 1 || self.line.len > 4 || self.line.symbols & DIGITS == 0)
    }

    /// `header = words that each start with a letter | "0,1" ..`, which is how pandas names columns.
    pub(super) const fn is_words(&self, cursor: &mut Cursor<'_>) -> bool {
        look_ahead!(cursor, from self.line.start, to self.line.end.byte, {
            let is_pandas = matches!(self.excerpt(cursor.text).bytes(cursor.text), b"0" | b"0,1")
                || matches!(cursor.rest, [b'0', b',', b'1', b',', b'2', ..]);
            while !matches!(cursor.token, Token::End) && !starts_a_number(cursor) {
                cursor.advance();
            }
            is_pandas || self.line.words > 0 && matches!(cursor.token, Token::End)
        })
    }

    /// Whether it could be a record of this shape that has lost its board. A line of words that is
    /// `before_all` records can be told from a title only by its fields or its start.
    pub(super) const fn may_be_a_record(
        &self,
        cursor: &mut Cursor<'_>,
        record: &Shape,
        before_all: bool,
    ) -> bool {
        let (line, theirs) = (&self.line, &record.line);
        let (Form::Line, Some((board, _))) = (record.form, theirs.boards) else {
            return self.is_many_cells();
        };
        let lacks_its_field = theirs.separators > 0
            && line.joint == theirs.joint
            && line.separators >= theirs.field
            && line.fields_of_text >> (theirs.field % 64) & 1 == 0;
        let has_few_words = line.words <= theirs.words + 1;
        match (opening(cursor, theirs, board), opening(cursor, line, NO_LIMIT)) {
            (Opening::Board | Opening::Id, _) if line.is_cells() => true,
            _ if self.is_many_cells()
                || lacks_its_field && line.separators == theirs.separators =>
            {
                true
            }
            _ if starts_alike(cursor, line, Excerpt::plain(theirs.start.byte, board)) => true,
            _ if theirs.is_code && line.words > 1 => false,
            (Opening::Brace, Opening::Brace) => line.has_stub,
            // `BOARD easy` has left ` easy`.
            (Opening::Board, _) => {
                line.words <= theirs.words && line.start.column() > theirs.start.column()
            }
            (Opening::Id, Opening::Id) => {
                has_few_words && !(before_all && line.is_member && line.longest.0 < 4)
            }
            (Opening::Id, Opening::Word) => {
                line.words == 1 && line.len > 0 && line.symbols & !HEX_LETTERS == 0
            }
            (Opening::Word, Opening::Word | Opening::Id) => {
                let ends_in_cells = line.longest.1.byte == line.end.byte && line.symbols & DOT != 0;
                let is_a_sentence = matches!(cursor.text[line.end.byte - 1], b'!' | b'?' | b'.');
                let is_prose = (is_a_sentence || line.is_member || line.is_code)
                    && !(ends_in_cells && line.longest.0 > 5);
                // `Garden BOARD easy` has left two spaces between its other words.
                let has_a_hole = line.words == theirs.words
                    && line.end.byte - line.start.byte == line.len + line.words;
                lacks_its_field && theirs.field > 0
                    || has_a_hole && theirs.words > theirs.words_before
                    || !before_all && !self.is_below_a_gap && has_few_words && !is_prose
            }
            _ => false,
        }
    }
}

/// Whether a word is ahead that starts with no letter, and is no part of `a/1` or `#1`.
const fn starts_a_number(cursor: &Cursor<'_>) -> bool {
    matches!(cursor.token, Token::Word)
        && !matches!(cursor.first, letter!() | 0xC3..=0xE1 | 0xE3..)
        && !matches!(cursor.before(), [.., b'/' | b'#' | b'\'' | b'+'])
}

/// How a line begins whose board is at this byte.
const fn opening(cursor: &mut Cursor<'_>, line: &Phrase, board: usize) -> Opening {
    look_ahead!(cursor, from line.start, to board, {
        let is_an_object = cursor.first == b'{';
        while let (Token::Quote | Token::Open | Token::Bar | Token::Separator, _)
        | (Token::Word, [b'-' | b'*', b' ', ..]) = (cursor.token, cursor.rest)
        {
            cursor.advance();
        }
        match cursor.token {
            _ if is_an_object => Opening::Brace,
            Token::End if board != NO_LIMIT => Opening::Board,
            Token::Word => {
                if cursor.word().symbols & DIGITS != 0 { Opening::Id } else { Opening::Word }
            }
            _ => Opening::Other,
        }
    })
}

/// Whether the line is the text before a record's board, or the start of that, and then no more than
/// cells. Digits and spaces do not count: `p2 = "53.` is like `p1 = "BOARD"`.
const fn starts_alike(cursor: &mut Cursor<'_>, line: &Phrase, lead: Excerpt) -> bool {
    let mut ours = Excerpt::plain(line.start.byte, line.end.byte).bytes(cursor.text);
    let (mut theirs, mut matched) = (lead.bytes(cursor.text), 0);
    loop {
        cursor.steps += 1;
        (ours, theirs) = match (ours, theirs) {
            ([b'0'..=b'9' | b' ', rest @ ..], _) | ([b'.' | b'"' | b'\'', rest @ ..], []) => {
                (rest, theirs)
            }
            (_, [b'0'..=b'9' | b' ', rest @ ..]) => (ours, rest),
            ([one, our_rest @ ..], [other, their_rest @ ..]) if *one == *other => {
                matched += 1;
                (our_rest, their_rest)
            }
            ([], _) => return matched > 0,
            ([next, ..], []) => {
                return matched > 1
                    && (!matches!(*next, letter!() | b'[' | b'{' | b'(' | 0x80..)
                        || line.longest.0 > 3);
            }
            _ => return false,
        };
    }
}
