//! The only way to move through a text. It counts lines and columns, and charges for every move.
//!
//! rustc stops a constant after two million *steps*, which are calls and loop turns. So a cursor
//! for the macros has a *budget* of fewer than that. When it is spent the text seems to end, every
//! loop in the reader stops by itself, and the caller throws the result away.

use super::alphabet::{Alphabet, X};
use super::class::{BY_BYTE, Class, blank, classify};
use super::quote::Quote;
use crate::utf8::{BYTE_ORDER_MARK, decode};

/// The most text that the macros read for one board, with the comments and titles before it.
pub(crate) const MAX_TEXT_BYTES: usize = 64 * 1024;

/// How many of a constant's steps a cursor may spend.
const BUDGET: u64 = 1_500_000;

/// How far past that the reader may look, to tell where a board ends.
const LOOK_AHEAD_BYTES: usize = 4 * 1024;

/// Lines and columns count characters, from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub(crate) byte: usize,
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Position {
    pub(crate) const START: Self = Self { byte: 0, line: 1, column: 1 };
}

/// All that it takes to go on reading later. It holds no text, which rustc would validate again in
/// every constant that has a copy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bookmark {
    position: Position,
    context: Context,
}

/// What the text so far means for the rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Context {
    /// How many lists of boards are open here: one at the comma of `[[..], [..]]`.
    pub(super) open_lists: usize,
    /// How many fields the header `id,r1c1,..,r9c9` had, and how many of them precede the cells.
    pub(super) columns: Option<(usize, usize)>,
}

impl Context {
    const NONE: Self = Self { open_lists: 0, columns: None };
}

impl Bookmark {
    pub(crate) const START: Self = Self { position: Position::START, context: Context::NONE };

    pub(crate) const fn position(&self) -> Position {
        self.position
    }
}

/// Whether an item, such as a board with the comments above it, was read within the limits.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Kept,
    /// Earlier items used up the budget. The next constant can read this one again.
    Spent,
    /// No constant can read it.
    TooLong,
}

/// The value of an expression that reads on, with the cursor put back. The steps stay spent.
macro_rules! look_ahead {
    ($cursor:ident, $read:expr) => {{
        let bookmark = $cursor.bookmark();
        let value = $read;
        $cursor.resume(bookmark);
        value
    }};
}
pub(crate) use look_ahead;

/// A text of `N` by `N` boards, and how far it has been read.
#[derive(Clone, Debug)]
pub(crate) struct Cursor<'a, const N: usize> {
    text: &'a [u8],
    /// Where the text begins and ends for this cursor.
    start: usize,
    end: usize,
    position: Position,
    context: Context,
    alphabet: Alphabet,
    /// A bit for each ASCII letter that is a digit, counted from `A`.
    letters: u64,
    /// A byte offset, and the text from there on. To split a slice is slow while compiling.
    rest: (usize, &'a [u8]),
    steps_left: u64,
    /// The byte at which this constant began to read, if the limits apply.
    limited_from: Option<usize>,
    /// The byte past which the item that is being read is surely too long, and the text seems to end.
    horizon: usize,
}

impl<'a, const N: usize> Cursor<'a, N> {
    /// A cursor with no limits.
    pub(crate) const fn new(text: &'a str, alphabet: Alphabet) -> Self {
        let text = text.as_bytes();
        Self {
            text,
            start: 0,
            end: text.len(),
            position: Position::START,
            context: Context::NONE,
            alphabet,
            letters: alphabet.letter_bits(N),
            rest: (0, text),
            steps_left: u64::MAX,
            limited_from: None,
            horizon: usize::MAX,
        }
    }

    /// A cursor with the budget of one constant.
    pub(crate) const fn limited(text: &'a str, alphabet: Alphabet, from: Bookmark) -> Self {
        let mut cursor = Self::new(text, alphabet);
        (cursor.steps_left, cursor.limited_from) = (BUDGET, Some(from.position.byte));
        cursor.resume(from);
        cursor
    }

    pub(crate) const fn bookmark(&self) -> Bookmark {
        Bookmark { position: self.position, context: self.context }
    }

    pub(crate) const fn resume(&mut self, bookmark: Bookmark) {
        Bookmark { position: self.position, context: self.context } = bookmark;
    }

    pub(crate) const fn position(&self) -> Position {
        self.position
    }

    /// Goes to a position that the cursor has been at.
    pub(super) const fn go_to(&mut self, position: Position) {
        self.position = position;
    }

    pub(crate) const fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    pub(super) const fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    /// Pays for steps that move nothing.
    pub(crate) const fn charge(&mut self, steps: u64) {
        let goes_on = self.steps_left > steps && self.position.byte < self.horizon;
        self.steps_left = if goes_on { self.steps_left - steps } else { 0 };
    }

    pub(crate) const fn is_spent(&self) -> bool {
        self.steps_left == 0
    }

    /// Starts an item, which [`end_item`](Self::end_item) holds to the limits.
    pub(crate) const fn begin_item(&mut self) -> Bookmark {
        if self.limited_from.is_some() {
            self.horizon = self.position.byte + MAX_TEXT_BYTES + LOOK_AHEAD_BYTES;
        }
        Bookmark { position: self.position, context: self.context }
    }

    /// After [`Limit::TooLong`] the cursor stands at the end of the text.
    pub(crate) const fn end_item(&mut self, start: Bookmark) -> Limit {
        let Some(first) = self.limited_from else { return Limit::Kept };
        let is_too_long = self.position.byte > start.position.byte + MAX_TEXT_BYTES;
        if self.steps_left > 0 && !is_too_long {
            Limit::Kept
        } else if start.position.byte > first && !is_too_long {
            Limit::Spent
        } else {
            self.leave_the_text();
            Limit::TooLong
        }
    }

    /// Whether the text goes on for more than [`MAX_TEXT_BYTES`] after this bookmark.
    pub(super) const fn has_more_than_the_limit(&self, start: Bookmark) -> bool {
        self.end > start.position.byte + MAX_TEXT_BYTES
    }

    pub(super) const fn is_the_horizon(&self, byte: usize) -> bool {
        byte == self.horizon
    }

    /// Moves past the rest of the text, which a fast path has read.
    pub(super) const fn go_to_end(&mut self) {
        self.position.byte = self.end;
    }

    /// Gives up on the rest of the text, after an error that leaves no way to go on. If the budget is
    /// spent the error may not be one, so the cursor stays.
    pub(crate) const fn stop(&mut self) {
        if self.steps_left > 0 {
            self.leave_the_text();
        }
    }

    const fn leave_the_text(&mut self) {
        (self.position.byte, self.context) = (self.end, Context::NONE);
        (self.limited_from, self.horizon) = (None, usize::MAX);
    }

    /// A copy that ends at this byte. It has the budget until [`rejoin`](Self::rejoin).
    pub(crate) const fn until(&mut self, end: usize) -> Self {
        let end = if end < self.end { end } else { self.end };
        let (start, rest) = (self.position.byte, (usize::MAX, self.text));
        let part = Self { start, end, rest, context: Context::NONE, ..*self };
        self.steps_left = 0;
        part
    }

    /// Takes back the steps that a copy has left.
    pub(crate) const fn rejoin(&mut self, part: Self) {
        self.steps_left = part.steps_left;
    }

    pub(crate) const fn is_at_end(&self) -> bool {
        self.position.byte >= self.end || self.steps_left == 0
    }

    pub(crate) const fn is_at_line_end(&self) -> bool {
        self.is_at_end() || matches!(self.text[self.position.byte], b'\n' | b'\r')
    }

    pub(super) const fn is_at_line_start(&self) -> bool {
        self.position.column == 1 || self.position.byte == self.start
    }

    /// The byte `offset` bytes ahead, or 0 past the end.
    pub(crate) const fn byte(&self, offset: usize) -> u8 {
        let index = self.position.byte + offset;
        if index < self.end && self.steps_left > 0 { self.text[index] } else { 0 }
    }

    /// The same for a loop, which pays for its turn, and cannot look past the limit.
    pub(crate) const fn scan(&mut self, offset: usize) -> u8 {
        let index = self.position.byte + offset;
        self.steps_left =
            if index < self.horizon && self.steps_left > 4 { self.steps_left - 4 } else { 0 };
        if index < self.end && self.steps_left > 0 { self.text[index] } else { 0 }
    }

    /// The next few bytes, for a pattern to match.
    pub(super) const fn bytes(&self) -> [u8; 5] {
        let (text, k) = (self.text, self.position.byte);
        if k + 5 <= self.end && self.steps_left > 0 {
            [text[k], text[k + 1], text[k + 2], text[k + 3], text[k + 4]]
        } else {
            [self.byte(0), self.byte(1), self.byte(2), self.byte(3), self.byte(4)]
        }
    }

    /// Any byte of the text, or 0 outside it or once the budget is spent.
    pub(super) const fn byte_at(&mut self, index: usize) -> u8 {
        if index < self.start || index >= self.end || self.steps_left <= 3 {
            self.charge(3);
            return 0;
        }
        self.steps_left -= 3;
        self.text[index]
    }

    /// The byte just passed, or 0 at the start.
    pub(super) const fn byte_before(&self) -> u8 {
        if self.position.byte > self.start { self.text[self.position.byte - 1] } else { 0 }
    }

    /// The character at a position that the cursor has been at, unless the text ends there.
    pub(super) const fn character_at(&self, position: Position) -> Option<char> {
        if position.byte < self.end { Some(decode(self.text, position.byte)) } else { None }
    }

    pub(crate) const fn character(&self) -> Option<char> {
        if self.is_at_end() { None } else { Some(decode(self.text, self.position.byte)) }
    }

    pub(crate) const fn quote(&self, position: Position) -> Quote {
        Quote::around(self.text, position.byte, position.line)
    }

    /// The text ahead and its position, for a fast path that pays in advance for the most that it
    /// may read. It is empty within a line or an array.
    pub(super) const fn rest(&mut self, steps: u64) -> (&'a [u8], Position) {
        let starts_line = self.position.column == 1 || self.position.byte == self.start;
        if starts_line && self.context.open_lists == 0 {
            self.rest_of_line(steps)
        } else {
            (&[], self.position)
        }
    }

    /// The same from anywhere.
    pub(crate) const fn rest_of_line(&mut self, steps: u64) -> (&'a [u8], Position) {
        if self.steps_left <= steps {
            self.steps_left = 0;
            return (&[], self.position);
        }
        self.steps_left -= steps;
        let byte = self.position.byte;
        if self.rest.0 != byte {
            self.rest = (byte, self.text.split_at(self.end).0.split_at(byte).1);
        }
        (self.rest.1, self.position)
    }

    /// Goes to where a fast path has come.
    pub(crate) const fn go_to_rest(&mut self, rest: &'a [u8], position: Position) {
        (self.rest, self.position) = ((position.byte, rest), position);
    }

    /// The text, the byte up to which a loop of one step a byte is affordable, and the letters that
    /// are digits. The loop ends with [`pass_ascii`](Self::pass_ascii), which pays for it.
    pub(super) const fn ahead(&self) -> (&'a [u8], usize, u64) {
        let end = if self.end < self.horizon { self.end } else { self.horizon };
        let affordable = self.position.byte as u64 + self.steps_left / 2;
        (self.text, if (end as u64) < affordable { end } else { affordable as usize }, self.letters)
    }

    /// Moves to a later byte over ASCII that ends no line. That costs a step a byte, and these.
    /// Gives what is there, and where that is.
    pub(super) const fn pass_ascii(&mut self, byte: usize, steps: u64) -> (Class, Position) {
        let length = byte - self.position.byte;
        self.position.byte = byte;
        self.position.column += length;
        let goes_on = self.steps_left > length as u64 + steps && byte < self.horizon;
        self.steps_left = if goes_on { self.steps_left - length as u64 - steps } else { 0 };
        match BY_BYTE[if goes_on && byte < self.end { self.text[byte] as usize } else { 0xFF }] {
            Some(Class::Letter(_)) | None => (self.peek(), self.position),
            Some(class) => (class, self.position),
        }
    }

    /// The same over one character, and over more of it before byte `end` if it is ASCII.
    pub(super) const fn pass_repeats(&mut self, end: usize) -> (Class, Position) {
        let (text, first) = (self.text, self.position.byte);
        if text[first] >= 0x80 {
            return (self.advance(), self.position);
        }
        let mut next = first + 1;
        if next < end && next < self.end && text[next] == text[first] {
            let affordable = self.ahead().1;
            while next < end && next < affordable && text[next] == text[first] {
                next += 1;
            }
        }
        self.pass_ascii(next, 6)
    }

    /// The class of the next character.
    pub(super) const fn peek(&mut self) -> Class {
        let (text, byte) = (self.text, self.position.byte);
        if byte >= self.end || self.steps_left <= 3 {
            self.charge(3);
            return Class::End;
        }
        self.steps_left -= 3;
        match BY_BYTE[text[byte] as usize] {
            Some(Class::Letter(_)) if self.letters >> (text[byte] - b'A') & 1 == 0 => Class::Stray,
            Some(class) => class,
            None => self.class_in_context(),
        }
    }

    const fn class_in_context(&mut self) -> Class {
        self.charge(16);
        match self.bytes() {
            [b'X', ..] if self.letters >> X & 1 == 1 => Class::Letter(X),
            [b'X' | b'x', ..] => Class::Blank(blank::X),
            [b'\\', b'n' | b'r', ..] | [b'&', b'#', b'1', b'0', b';'] => Class::End,
            [b'<', b'N', b'A', b'>', _] => Class::Stray,
            [b'<', b'A'..=b'Z' | b'a'..=b'z' | b'/' | b'?' | b'!', ..] => Class::Tag,
            _ => classify(decode(self.text, self.position.byte)),
        }
    }

    /// Moves past a character that does not end the line, and peeks at the next.
    pub(super) const fn advance(&mut self) -> Class {
        let (text, next) = (self.text, self.position.byte + 1);
        if next < self.end
            && self.steps_left > 3
            && let Some(class) = BY_BYTE[text[next] as usize]
        {
            self.position.byte = next;
            self.position.column += 1;
            self.steps_left -= 3;
            return match class {
                Class::Letter(_) if self.letters >> (text[next] - b'A') & 1 == 0 => Class::Stray,
                _ => class,
            };
        }
        if next <= self.end {
            self.charge(12);
            let character = decode(text, self.position.byte);
            self.position.byte += character.len_utf8();
            self.position.column += (character != BYTE_ORDER_MARK) as usize;
        }
        self.peek()
    }

    /// Moves past [`Class::End`]. A `\n` in a string ends a row, but not a line of the text.
    pub(super) const fn pass_end(&mut self) {
        self.charge(4);
        let length = match self.bytes() {
            [b'\\', b'r', b'\\', b'n', _] => 4,
            [b'\\', ..] => 2,
            [b'&', ..] => 5,
            _ => return self.next_line(),
        };
        self.position.byte += length;
        self.position.column += length;
    }

    /// Moves past one character, or one line end.
    pub(crate) const fn pass(&mut self) {
        self.charge(8);
        if self.is_at_line_end() { self.next_line() } else { _ = self.advance() }
    }

    /// Moves to a later byte of this line.
    pub(crate) const fn move_to(&mut self, byte: usize) {
        self.charge(4);
        let Position { byte: mut here, mut column, .. } = self.position;
        let end = self.affordable(byte);
        while here < end {
            column += match self.text[here] {
                0x80..0xC0 => 0,
                0xEF => (decode(self.text, here) != BYTE_ORDER_MARK) as usize,
                _ => 1,
            };
            here += 1;
        }
        self.charge(4 * (here - self.position.byte) as u64);
        while here < self.end && matches!(self.text[here], 0x80..0xC0) {
            here += 1;
        }
        (self.position.byte, self.position.column) = (here, column);
    }

    /// The byte at which a loop towards this one has to stop.
    const fn affordable(&self, byte: usize) -> usize {
        let byte = if byte < self.end { byte } else { self.end };
        let furthest = self.position.byte as u64 + self.steps_left / 4 + 1;
        if (byte as u64) < furthest { byte } else { furthest as usize }
    }

    /// Moves to the start of the next line. LF, CRLF and CR each end one.
    pub(crate) const fn next_line(&mut self) {
        self.charge(4);
        let (text, end) = (self.text, self.end);
        let stop = if end < self.horizon { end } else { self.horizon };
        while self.position.byte < stop && self.steps_left > 0 {
            let (byte, next) = (text[self.position.byte], self.position.byte + 1);
            self.position.byte = next;
            self.steps_left -= 1;
            if byte == b'\n' || byte == b'\r' && (next == end || text[next] != b'\n') {
                self.position = Position { byte: next, line: self.position.line + 1, column: 1 };
                return;
            }
        }
        self.charge(4);
        while self.position.byte < end && matches!(text[self.position.byte], 0x80..0xC0) {
            self.position.byte += 1;
        }
    }

    /// The same after a loop from [`ahead`](Self::ahead) has come to this byte of the line.
    pub(super) const fn pass_line_to(&mut self, byte: usize) {
        self.position.byte = byte;
        self.next_line();
    }

    /// Moves past empty lines and comments, far more cheaply than by reading them.
    pub(super) const fn pass_empty_lines(&mut self) {
        while matches!(self.byte(0), b'\n' | b'\r')
            || self.position.column == 1 && self.at_comment_sign()
        {
            self.next_line();
        }
    }

    /// Moves from the start of a line to the start of the one above, if there is one and it is near.
    pub(super) const fn previous_line(&mut self) -> bool {
        self.charge(4);
        let (text, start) = (self.text, self.position.byte);
        if self.position.column > 1 || self.position.line == 1 || start <= self.start {
            return false;
        }
        let mut byte = start - 1;
        byte -= (byte > 0 && text[byte - 1] == b'\r' && text[byte] == b'\n') as usize;
        while byte > 0 && !matches!(text[byte - 1], b'\n' | b'\r') {
            if self.steps_left == 0 || start - byte > LOOK_AHEAD_BYTES {
                return false;
            }
            byte -= 1;
            self.steps_left -= 1;
        }
        self.position = Position { byte, line: self.position.line - 1, column: 1 };
        true
    }

    /// Whether the next characters are `#` or `//`.
    pub(super) const fn at_comment_sign(&self) -> bool {
        match &self.bytes() {
            // A spreadsheet's errors, which may be the first field of a record.
            b"#DIV/" | b"#REF!" | b"#NUM!" | b"#VALU" | [b'#', b'N', b'/', b'A', _] => false,
            b"#NAME" => self.byte(5) != b'?',
            bytes => matches!(bytes, [b'#', ..] | [b'/', b'/', ..]),
        }
    }

    /// Moves past `word`, which is ASCII, if the text goes on with it.
    pub(crate) const fn skip(&mut self, word: &str) -> bool {
        let (mut word, mut k) = (word.as_bytes(), 0);
        while let [byte, rest @ ..] = word {
            if self.byte(k) != *byte {
                self.charge(4 + 2 * k as u64);
                return false;
            }
            (word, k) = (rest, k + 1);
        }
        self.charge(4 + 2 * k as u64);
        self.position.byte += k;
        self.position.column += k;
        true
    }
}

#[cfg(test)]
impl<const N: usize> Cursor<'_, N> {
    pub(super) fn with_budget(self, steps_left: u64) -> Self {
        Self { steps_left, ..self }
    }

    /// The steps that a cursor with no limits has been charged.
    pub(crate) fn steps(&self) -> u64 {
        u64::MAX - self.steps_left
    }
}
