//! Cells with something between them, which make a row of a grid or a board on one line.
//!
//! ```text
//! cells(n) = n words                                               2 . 16 .
//!          | n symbols, in groups of one length                    2..|5..|.14
//!          | n fields between , ; | or tabs, an empty one blank    2,,16,      | 2 |   | 16 |
//! ```

use super::cells::Cells;
use super::cursor::{Cursor, Token};
use super::mistake::{Cause, Mistake, note};
use super::position::Position;
use super::symbol::{DASHES, EMPTY, Symbols};
use crate::board::MAX_CELLS;

/// What to read.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) count: usize,
    pub(super) is_a_board: bool,
    pub(super) allowed: Symbols,
    /// Whether the field at the cursor has other text already: a label, or a name.
    pub(super) follows_text: bool,
    /// Whether a word may be a number. If not, `1.` and `03` are two cells each.
    pub(super) has_numbers: bool,
    /// How many cells to count first, and not to keep.
    pub(super) skipped: usize,
}

impl Wanted {
    pub(super) const fn row(cursor: &Cursor<'_>, allowed: Symbols, follows_text: bool) -> Self {
        let count = cursor.options.size;
        Self { count, is_a_board: false, allowed, follows_text, has_numbers: true, skipped: 0 }
    }

    pub(super) const fn board(cursor: &Cursor<'_>, allowed: Symbols, follows_text: bool) -> Self {
        Self { count: cursor.area, is_a_board: true, ..Self::row(cursor, allowed, follows_text) }
    }
}

/// Cells as far as they go, with `EMPTY` for each empty field.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    wanted: Wanted,
    pub(super) cells: Cells,
    /// How many there are, how many of those are empty, and how many words the others are.
    pub(super) count: usize,
    pub(super) empty: usize,
    pub(super) words: usize,
    /// How many there were at the last word, and how many symbols the words have.
    pub(super) until: usize,
    pub(super) len: usize,
    /// How wide the first word is, and whether two words stand more than one space apart.
    width: usize,
    pub(super) has_gaps: bool,
    /// What stands between its fields, and whether each has at most one cell.
    pub(super) joint: u8,
    pub(super) has_fields: bool,
    /// Whether the last field has text, and whether a bracket is open.
    is_filled: bool,
    is_in_brackets: bool,
    /// What stands between the words of a row, and what has since the last word.
    usual: u8,
    between: u8,
    /// The first word that is not as wide as the first of all, or has a character that is no cell.
    pub(super) odd: Option<Mistake>,
    pub(super) strays: usize,
    /// Where its last word starts, and where that or the bar or bracket after it ends.
    pub(super) last: Position,
    pub(super) end: Position,
    /// What stopped it, and whether that is the end of the line.
    pub(super) stop: Position,
    pub(super) ends_its_line: bool,
    /// Whether it was a word that is only set apart in another way.
    pub(super) has_other_joint: bool,
}

pub(super) const fn stretch(cursor: &mut Cursor<'_>, wanted: Wanted) -> Stretch {
    let mut this = Stretch {
        wanted,
        cells: Cells::new(cursor.at),
        count: 0,
        empty: 0,
        words: 0,
        until: 0,
        len: 0,
        width: 0,
        has_gaps: false,
        joint: 0,
        has_fields: true,
        is_filled: wanted.follows_text,
        is_in_brackets: false,
        usual: 0,
        between: b' ',
        odd: None,
        strays: 0,
        last: cursor.at,
        end: cursor.at,
        stop: cursor.at,
        ends_its_line: false,
        has_other_joint: false,
    };
    let mut goes_on = true;
    while goes_on && this.count < 4 * wanted.count {
        this.stop = cursor.at;
        goes_on =
            if let Token::Word = cursor.token { this.word(cursor) } else { this.sign(cursor) };
    }
    if this.ends_its_line && !this.is_filled && this.joint != 0 {
        this.put_empty(this.stop);
    }
    this.strays += this.is_in_brackets as usize;
    cursor.steps += 12 * this.count;
    this
}

impl Stretch {
    const fn is_whole(&self) -> bool {
        let has_empty_fields = self.has_fields && !self.is_filled && self.joint != b'|';
        let cells = if has_empty_fields && self.count == self.wanted.count {
            self.count
        } else {
            self.count - self.empty
        };
        cells == self.wanted.count && self.odd.is_none()
    }

    /// Takes the word ahead, unless it is text or is not like the others.
    const fn word(&mut self, cursor: &mut Cursor<'_>) -> bool {
        let Wanted { count, is_a_board, allowed, has_numbers, skipped, .. } = self.wanted;
        // In `.. - level 12` the dash starts a note.
        if matches!(cursor.rest, [b'-', b' ', letter!(), letter!(), ..]) && self.is_whole() {
            return false;
        }
        let (size, index) = (cursor.options.size, self.count.wrapping_sub(skipped));
        let word = &cursor.word();
        if word.len > MAX_CELLS {
            return false;
        }
        let cell = if has_numbers || word.len == 1 { word.cell(allowed, size) } else { None };
        let strangers = if cell.is_some() { 0 } else { word.symbols & !allowed };
        let len = if cell.is_some() || self.width == 1 && word.len <= 3 { 1 } else { word.len };

        // One kind of stranger, once, is a slip.
        let is_a_slip = strangers.is_power_of_two()
            && self.strays == 0
            && !self.is_whole()
            && (!is_a_board || self.words >= 2);
        // On a line, any other joint may only stand between two rows.
        let is_inside_a_row = index % size != 0 || index >= count;
        let is_apart = self.words > 0 && self.between != self.usual && is_inside_a_row;
        let has_other_joint = is_apart && self.usual != 0;
        let is_unlike = has_other_joint || self.words > 0 && len != self.width || len > size;
        self.has_other_joint = has_other_joint && len == self.width;
        if strangers != 0 && !is_a_slip
            || is_a_board && is_unlike
            || word.len != size && word.is_date()
        {
            return false;
        }
        if is_apart {
            self.usual = self.between;
        }
        if self.words == 0 {
            self.width = len;
        }
        self.start_if_first(index, word.at);

        match cell {
            Some(cell) => self.cells.put(index, cell, word.at),
            None if strangers != 0 || len < word.len => note(&mut self.odd, word.fault(allowed)),
            None if index < count + size => self.cells.put_word(index, word),
            None => {}
        }
        if len != self.width || size % len != 0 {
            note(&mut self.odd, Cause::UnevenGroups.at(word.at));
        }
        self.strays += (strangers != 0) as usize;
        self.has_fields &= len == 1 && !(self.is_filled && self.words > 0);
        self.has_gaps |= self.between == b' ' && self.words > 0 && word.at.byte > self.end.byte + 1;
        self.len += if cell.is_some() { 1 } else { word.len };
        self.count += len;
        self.until = self.count;
        self.words += 1;
        (self.last, self.is_filled, self.between) = (word.at, true, b' ');
        if !is_a_board || index < count {
            self.end = cursor.behind;
        }
        true
    }

    /// Takes any other token that may stand among cells.
    const fn sign(&mut self, cursor: &mut Cursor<'_>) -> bool {
        let (token, is_a_board) = (cursor.token, self.wanted.is_a_board);
        // `---+---` is a frame, however many dashes it has.
        let is_a_row = !is_a_board && self.cells.symbols & !DASHES != 0;
        let is_at_its_start = self.words == 0 && matches!(self.joint, 0 | b'\t');
        match (token, cursor.first, is_a_board) {
            (Token::Separator, joint, _) => self.put_joint(joint, cursor.at),
            (Token::Bar, ..) => self.put_joint(b'|', cursor.at),
            (Token::Quote, ..) | (Token::Other, b'\\', _) => {}
            (Token::Mark, b':', _) if is_a_row || self.words == 0 && self.wanted.follows_text => {}
            (Token::Break, _, true) => self.between = b'\n',
            (Token::Other, b'/', true) => self.between = b'/',
            (Token::Rule, _, true) if matches!(cursor.rest, [b'+', b'1'..=b'9', ..]) => {
                note(&mut self.odd, Cause::Placed.at(cursor.at));
            }
            (Token::Rule, _, false) if is_a_row || self.is_whole() => {}
            (Token::Open, b'[' | b'{' | b'(', false) if is_at_its_start && !self.is_in_brackets => {
                self.is_in_brackets = true;
            }
            (Token::Close, ..) if self.is_in_brackets => self.is_in_brackets = false,
            (Token::Open | Token::Close, b'<', _)
            | (Token::Tag | Token::Newline | Token::Break | Token::Comment | Token::End, ..) => {
                self.ends_its_line = true;
                return false;
            }
            _ => return false,
        }
        // A comma or a quote after the last cell may belong to a list around it.
        let is_its_own = matches!(token, Token::Bar | Token::Close) && !is_a_board
            || matches!(token, Token::Quote) && cursor.at.byte == self.end.byte;
        cursor.advance();
        if is_its_own {
            self.end = cursor.behind;
        }
        true
    }

    const fn put_joint(&mut self, joint: u8, at: Position) {
        // Tabs before another joint only indent.
        if self.joint == 0 || self.joint == b'\t' && joint != b'\t' && self.words == 0 {
            (self.joint, self.count, self.empty) = (joint, self.count - self.empty, 0);
        }
        if joint == self.joint && !self.is_filled {
            self.put_empty(at);
        }
        if joint == self.joint || self.wanted.is_a_board && joint != b'|' {
            self.is_filled = false;
        }
        if joint != b'|' {
            self.between = joint;
        }
    }

    /// The cells that were skipped are text before the others.
    const fn start_if_first(&mut self, index: usize, at: Position) {
        if index == 0 && self.wanted.skipped > 0 {
            self.cells.at = at;
        }
    }

    const fn put_empty(&mut self, at: Position) {
        let index = self.count.wrapping_sub(self.wanted.skipped);
        self.start_if_first(index, at);
        self.cells.put(index, EMPTY, at);
        self.count += 1;
        self.empty += 1;
        if self.wanted.is_a_board && index < self.wanted.count {
            self.end = at;
        }
    }
}
