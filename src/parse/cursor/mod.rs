//! The only way to move through a text. It counts lines and columns, and charges for every move.
//!
//! rustc stops a constant after two million *steps*, which are calls and loop turns. So a cursor
//! for the macros has a *budget* of fewer than that. When it is spent the text seems to end, every
//! loop in the reader stops by itself, and the caller throws the result away.

mod moves;

use super::alphabet::Alphabet;
use super::quote::Quote;
use crate::utf8::decode;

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
    /// The lines of the last entries with a key and without, or 0.
    pub(super) last_pair: usize,
    pub(super) last_single: usize,
}

impl Context {
    const NONE: Self = Self { open_lists: 0, columns: None, last_pair: 0, last_single: 0 };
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
    /// The byte past which the item that is being read is surely too long, and the text seems to
    /// end.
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

    /// Gives up on the rest of the text, after an error that leaves no way to go on. If the budget
    /// is spent the error may not be one, so the cursor stays.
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
