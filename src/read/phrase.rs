//! What is known of a stretch of text once it has been read.

use super::excerpt::Excerpt;
use super::group::Group;
use super::member::Role;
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
            ([b'0'] | [b'0', _, _, ..], _) => None,
            (_, Some((number, []))) => Some(number),
            _ => None,
        }
    }

    /// Whether it has cells, and nothing else.
    pub(super) const fn is_cells(&self) -> bool {
        self.fields_of_text == 0 && self.cells > 0
    }
}
