//! Every way for a cursor to move by characters or lines, each of which pays for its own steps.

use super::{Cursor, LOOK_AHEAD_BYTES, Position};
use crate::parse::alphabet::X;
use crate::parse::class::{BY_BYTE, Class, blank, classify};
use crate::utf8::{BYTE_ORDER_MARK, decode};

impl<'a, const N: usize> Cursor<'a, N> {
    /// The text, the byte up to which a loop of one step a byte is affordable, and the letters that
    /// are digits. The loop ends with [`pass_ascii`](Self::pass_ascii), which pays for it.
    pub(in crate::parse) const fn ahead(&self) -> (&'a [u8], usize, u64) {
        let end = if self.end < self.horizon { self.end } else { self.horizon };
        let affordable = self.position.byte as u64 + self.steps_left / 2;
        (self.text, if (end as u64) < affordable { end } else { affordable as usize }, self.letters)
    }

    /// Moves to a later byte over ASCII that ends no line. That costs a step a byte, and these.
    /// Gives what is there, and where that is.
    pub(in crate::parse) const fn pass_ascii(
        &mut self,
        byte: usize,
        steps: u64,
    ) -> (Class, Position) {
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
    pub(in crate::parse) const fn pass_repeats(&mut self, end: usize) -> (Class, Position) {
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
    pub(in crate::parse) const fn peek(&mut self) -> Class {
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
    pub(in crate::parse) const fn advance(&mut self) -> Class {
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
    pub(in crate::parse) const fn pass_end(&mut self) {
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
    pub(in crate::parse) const fn pass_line_to(&mut self, byte: usize) {
        self.position.byte = byte;
        self.next_line();
    }

    /// Moves past empty lines and comments, far more cheaply than by reading them.
    pub(in crate::parse) const fn pass_empty_lines(&mut self) {
        while matches!(self.byte(0), b'\n' | b'\r')
            || self.position.column == 1 && self.at_comment_sign()
        {
            self.next_line();
        }
    }

    /// Moves from the start of a line to the start of the one above, if there is one and it is
    /// near.
    pub(in crate::parse) const fn previous_line(&mut self) -> bool {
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
    pub(in crate::parse) const fn at_comment_sign(&self) -> bool {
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
