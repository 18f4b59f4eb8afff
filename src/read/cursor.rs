//! Moves through a text a token at a time. It counts lines, and charges for every move.
//!
//! rustc stops a constant after two million *steps*, which are calls and turns of loops. Every loop
//! of the reader moves the cursor, so the cursor can count for all of them. When its budget is
//! spent the text seems to end, each loop stops by itself, and the caller throws the result away.

use super::options::Options;
use super::position::Position;
use super::symbol::{BLANKS, Symbols, spelled_out};
use super::word::Word;

/// The most steps that the reader spends on a token, besides those for its bytes.
const TOKEN_STEPS: usize = 16;
pub(super) const NO_LIMIT: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) enum Token {
    Word,
    /// `,` `;` or a tab.
    Separator,
    /// `|`, `!` or `│`.
    Bar,
    /// `+`, `~` or the rest of box drawing.
    Rule,
    /// `:` or `=`.
    Mark,
    Quote,
    /// A bracket. In markup, the `<` of an element, and its `/>` or `</`.
    Open,
    Close,
    /// The `<` of a tag in any other text.
    Tag,
    /// `#`, `//`, `/*` or `<!--`.
    Comment,
    /// The end of a line, spelled out: `\n`, `&#10;` or `<br>`.
    Break,
    Newline,
    Other,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) text: &'a [u8],
    /// The token ahead, its first byte, its place, and the text from there on.
    pub(super) token: Token,
    pub(super) first: u8,
    pub(super) at: Position,
    pub(super) rest: &'a [u8],
    /// Its bytes and the text after it, unless it is a word.
    after: (usize, &'a [u8]),
    /// Where the token before it ended.
    pub(super) behind: Position,
    /// Inside a string, the byte at which that ends, and so the text seems to.
    pub(super) limit: usize,

    pub(super) options: Options,
    /// The number of cells on a board, and the symbols that are cells.
    pub(super) area: usize,
    pub(super) cells: Symbols,
    pub(super) is_markup: bool,
    /// How many words have been one cell. If no board is found, that may say why.
    pub(super) lone_cells: usize,
    pub(super) steps: usize,
    pub(super) budget: usize,
}

/// The value of an expression that reads on, with the cursor put back. It may read from a position
/// instead, and up to a byte.
macro_rules! look_ahead {
    ($cursor:ident, $(from $start:expr, $(to $end:expr,)?)? $read:block) => {{
        let saved = *$cursor;
        $($($cursor.limit = $end;)? $cursor.go_to($start);)?
        let value = $read;
        $cursor.rewind(&saved);
        value
    }};
}

impl<'a> Cursor<'a> {
    pub(super) const fn new(text: &'a [u8], options: Options, is_markup: bool) -> Self {
        let Options { size, alphabet, .. } = options;
        Self {
            text,
            token: Token::End,
            first: 0,
            at: Position::START,
            rest: text,
            after: (0, text),
            behind: Position::START,
            limit: NO_LIMIT,
            options,
            area: size * size,
            cells: alphabet.digits(size) | BLANKS,
            is_markup,
            lone_cells: 0,
            steps: 0,
            budget: NO_LIMIT,
        }
    }

    /// The text before the token ahead.
    pub(super) const fn before(&self) -> &'a [u8] {
        self.text.split_at(self.at.byte).0
    }

    /// The token ahead, if it is a word. It moves past that.
    pub(super) const fn any_word(&mut self) -> Option<Word<'a>> {
        if let Token::Word = self.token { Some(self.word()) } else { None }
    }

    pub(super) const fn go_to(&mut self, at: Position) {
        self.jump(at, self.text.split_at(at.byte).1);
    }

    /// Goes back to a copy of itself. The steps stay spent.
    pub(super) const fn rewind(&mut self, saved: &Self) {
        let steps = self.steps;
        *self = *saved;
        self.steps = steps + TOKEN_STEPS;
    }

    /// Moves past the token ahead.
    pub(super) const fn advance(&mut self) {
        let (mut at, (width, after)) = (self.at, self.after);
        at.byte += width;
        match self.token {
            Token::Word => {
                self.word();
                return;
            }
            Token::End => return,
            Token::Newline => at = at.below(0, 1),
            _ if self.first > 0x7F => at.margin += width - 1,
            _ => {}
        }
        self.jump(at, after);
    }

    /// Moves past the token ahead if it starts with this byte.
    pub(super) const fn accept(&mut self, first: u8) -> bool {
        let is_there = self.first == first && !matches!(self.token, Token::End);
        if is_there {
            self.advance();
        }
        is_there
    }

    /// Moves past the word ahead, and gives it.
    pub(super) const fn word(&mut self) -> Word<'a> {
        let (word, end, rest) = Word::scan(self.rest, self.at);
        self.steps += TOKEN_STEPS * (1 + word.bytes - word.len) + word.len;
        self.jump(end, rest);
        word
    }

    /// Moves to the first place where the text matches, or to its end, and says which.
    pub(super) const fn pass_until(&mut self, end: Until) -> bool {
        let (mut at, mut rest) = (self.at, self.rest);
        let width = loop {
            match (end, rest) {
                (_, []) | (Until::LineEnd, [b'\n' | b'\r', ..]) => break 0,
                (Until::Text, [first, ..]) if !matches!(*first, b'\n' | b'\r') => break 0,
                (Until::Through, [b'*', b'/', ..]) if self.first == b'/' => break 2,
                (Until::Through, [b'-', b'-', b'>', ..]) if self.first == b'<' => break 3,
                _ => rest = at.step(rest),
            }
        };
        self.steps += 3 * (at.byte - self.at.byte);
        self.jump(at.plus(width), rest.split_at(width).1);
        width > 0
    }

    /// Moves to a position from which on the text is `rest`, and finds the token there.
    ///
    /// To split a slice is slow while compiling, and to match a pattern is quick. So whoever has
    /// moved through the text by patterns hands over what is left of it.
    pub(super) const fn jump(&mut self, mut at: Position, mut rest: &'a [u8]) {
        self.behind = at;
        let (token, width, after) = loop {
            (at.byte, rest) = match rest {
                [b' ', tail @ ..] => (at.byte + 1, tail),
                [b',' | b';' | b'\t', tail @ ..] => break (Token::Separator, 1, tail),
                [b'\r', b'\n', tail @ ..] => break (Token::Newline, 2, tail),
                [b'\n' | b'\r', tail @ ..] => break (Token::Newline, 1, tail),
                [b'"' | b'\'' | b'`', tail @ ..] => break (Token::Quote, 1, tail),
                [b':' | b'=', tail @ ..] => break (Token::Mark, 1, tail),
                [b'|' | b'!', tail @ ..] => break (Token::Bar, 1, tail),
                [b'+' | b'~', tail @ ..] => break (Token::Rule, 1, tail),
                [b'[' | b'{' | b'(', tail @ ..] => break (Token::Open, 1, tail),
                [b']' | b'}' | b')', tail @ ..] => break (Token::Close, 1, tail),
                [word_byte!(), ..] => break (Token::Word, 0, rest),
                [] => break (Token::End, 0, rest),
                // A no-break space takes one column, and a byte-order mark none.
                [0xC2, 0xA0, tail @ ..] => {
                    at.margin += 1;
                    (at.byte + 2, tail)
                }
                [0xEF, 0xBB, 0xBF, tail @ ..] => {
                    at.margin += 3;
                    (at.byte + 3, tail)
                }
                _ => {
                    let (token, width) = self.rare_token(at.byte, rest);
                    self.steps += TOKEN_STEPS;
                    break (token, width, rest.split_at(width).1);
                }
            };
        };
        self.steps += TOKEN_STEPS + at.byte - self.behind.byte;
        let goes_on = at.byte < self.limit && self.steps <= self.budget;
        self.token = if goes_on { token } else { Token::End };
        self.first = if let [first, ..] = rest { *first } else { 0 };
        self.at = at;
        self.rest = rest;
        self.after = (width, after);
    }

    /// A token that has several bytes or depends on its neighbours, and its width.
    const fn rare_token(&self, byte: usize, rest: &[u8]) -> (Token, usize) {
        let before = if byte > 0 { self.text[byte - 1] } else { b'\n' };
        let is_glued =
            matches!(before, word_byte!() | b'"' | b':' | b'/' | b'&' | 0x80..=0x9F | 0xA1..=0xBE);
        let may_comment = !is_glued && self.limit == NO_LIMIT && !self.is_markup;
        match rest {
            [0xE2, 0x94, 0x82 | 0x83, ..] | [0xE2, 0x95, 0x91, ..] => (Token::Bar, 3),
            [0xE2, 0x94 | 0x95, ..] => (Token::Rule, 3),
            [b'\\', b'n', ..] => (Token::Break, 2),
            [b'\\', b'r', b'\\', b'n', ..] | [b'<', b'b', b'r', b'>', ..] => (Token::Break, 4),
            [b'&', b'#', b'1', b'0', b';', ..] => (Token::Break, 5),
            [b'<', b'b', b'r', b'/', b'>', ..] => (Token::Break, 5),
            [b'<', b'!', b'[', b'C', b'D', b'A', b'T', b'A', b'[', ..] => (Token::Break, 9),
            // An escape, in a string or in a regular expression.
            [b'\\', b'"' | b'\'' | b'\\' | b't' | b'/', ..] => (Token::Other, 2),
            [b'\\', b'(' | b')' | b'[' | b']' | b'{' | b'}', ..] => (Token::Other, 2),
            // C's `#define` and the heading `| # |` are no comments.
            [b'#', b' ', b'|', ..] if byte > 1 && self.text[byte - 2] == b'|' => (Token::Other, 1),
            [b'#', b'd', b'e', b'f', b'i', b'n', b'e', b' ', ..] => (Token::Other, 1),
            [b'<', b'N', b'A', b'>', ..] => (Token::Word, 0),
            [b'<', b'!', b'-', b'-', ..] if self.is_markup => (Token::Comment, 4),
            [b'<', b'/', ..] | [b'/', b'>', ..] if self.is_markup => (Token::Close, 2),
            [b'<', letter!(), ..] if self.is_markup => (Token::Open, 1),
            [b'<', letter!() | b'/', ..] => (Token::Tag, 1),
            [b'#', ..] | [b'/', b'/' | b'*', ..] if may_comment => (Token::Comment, 1),
            // `?` is a blank unless it starts a query, as in `play?n=1`.
            [b'?', letter!(), b'=', ..] => (Token::Other, 1),
            [b'?', ..] if !matches!(before, letter!() | b'/' | b'<') => (Token::Word, 0),
            _ if spelled_out(rest).is_some() => (Token::Word, 0),
            [0xE2, ..] => (Token::Other, 3),
            _ => (Token::Other, 1),
        }
    }
}

/// Where to stop passing over text.
#[derive(Clone, Copy)]
pub(super) enum Until {
    LineEnd,
    /// The first line that is not empty.
    Text,
    /// The end of a `/*` or a `<!--`, which is passed too.
    Through,
}
