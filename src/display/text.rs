//! A string builder for const evaluation, which has neither `format!` nor a heap.

use core::fmt;

use crate::utf8::{decode, is_unprintable};

/// Room for any message without a grid.
pub(crate) const fn short_room() -> [u8; 1024] {
    [0; 1024]
}

/// Room for any message about an `N` by `N` board. Stable Rust has no `[u8; N * 768]`, but this
/// flattens to the same. `tests/reports.rs` shows that the longest messages fit.
pub(crate) const fn room<const N: usize>() -> [[u8; 768]; N] {
    [[0; 768]; N]
}

/// Text in a borrowed buffer. The methods chain, and drop what does not fit rather than panic.
pub(crate) struct Text<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl<'a> Text<'a> {
    pub(crate) const fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, len: 0 }
    }

    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    /// Appends one byte of UTF-8.
    pub(crate) const fn byte(&mut self, byte: u8) -> &mut Self {
        if self.len < self.buffer.len() {
            self.buffer[self.len] = byte;
            self.len += 1;
        }
        self
    }

    pub(crate) const fn str(&mut self, piece: &str) -> &mut Self {
        let mut bytes = piece.as_bytes();
        while let [byte, rest @ ..] = bytes {
            self.byte(*byte);
            bytes = rest;
        }
        self
    }

    /// Appends text that a user wrote, with a space for each character that a terminal would obey.
    pub(crate) const fn echo(&mut self, piece: &str) -> &mut Self {
        let mut index = 0;
        while index < piece.len() {
            let character = decode(piece.as_bytes(), index);
            let shown = if is_unprintable(character) { ' ' } else { character };
            self.str(shown.encode_utf8(&mut [0; 4]));
            index += character.len_utf8();
        }
        self
    }

    pub(crate) const fn repeat(&mut self, byte: u8, times: usize) -> &mut Self {
        let mut done = 0;
        while done < times {
            self.byte(byte);
            done += 1;
        }
        self
    }

    pub(crate) const fn number(&mut self, number: usize) -> &mut Self {
        self.decimal(number as u128)
    }

    /// Writes an index as people count, from 1.
    pub(crate) const fn ordinal(&mut self, index: usize) -> &mut Self {
        self.decimal(index as u128 + 1)
    }

    const fn decimal(&mut self, number: u128) -> &mut Self {
        if number >= 10 {
            self.decimal(number / 10);
        }
        self.byte(b'0' + (number % 10) as u8)
    }

    pub(crate) const fn right_aligned(&mut self, number: usize, width: usize) -> &mut Self {
        self.repeat(b' ', width.saturating_sub(decimal_width(number))).number(number)
    }

    /// Writes "1 cell" or "2 cells".
    pub(crate) const fn counted(&mut self, count: usize, noun: &str) -> &mut Self {
        self.number(count).str(" ").str(noun).str(if count == 1 { "" } else { "s" })
    }

    /// Writes "9x9".
    pub(crate) const fn size(&mut self, size: usize) -> &mut Self {
        self.number(size).str("x").number(size)
    }

    /// Writes what goes before item `k` of `count` in a list such as "1, 2 or 3".
    pub(crate) const fn joint(&mut self, k: usize, count: usize, last: &str) -> &mut Self {
        match k {
            0 => self,
            _ if k + 1 == count => self.str(last),
            _ => self.str(", "),
        }
    }

    /// Ends the line, without trailing spaces.
    pub(crate) const fn newline(&mut self) -> &mut Self {
        while self.len > 0 && self.buffer[self.len - 1] == b' ' {
            self.len -= 1;
        }
        self.byte(b'\n')
    }

    pub(crate) const fn as_str(&self) -> &str {
        let mut len = self.len;
        loop {
            match str::from_utf8(self.buffer.split_at(len).0) {
                Ok(text) => return text,
                Err(cut_character) => len = cut_character.valid_up_to(),
            }
        }
    }
}

pub(crate) const fn decimal_width(number: usize) -> usize {
    if number < 10 { 1 } else { 1 + decimal_width(number / 10) }
}

/// The body of every `Display` impl: draw into `buffer`, then pass the text on.
pub(crate) fn display(
    formatter: &mut fmt::Formatter<'_>,
    buffer: &mut [u8],
    draw: impl FnOnce(&mut Text<'_>),
) -> fmt::Result {
    let mut text = Text::new(buffer);
    draw(&mut text);
    formatter.pad(text.as_str())
}
