//! The piece of a line that an error shows.

use crate::utf8::{BYTE_ORDER_MARK, decode};

/// The part of a line around a mistake. It is a copy, so that the error can outlive the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Quote {
    bytes: [u8; Self::BEFORE + Self::AFTER],
    len: usize,
    pub(crate) line: usize,
    /// The index of the byte to point at.
    pub(crate) caret: usize,
    pub(crate) is_cut_left: bool,
    pub(crate) is_cut_right: bool,
}

impl Quote {
    /// Enough bytes to show an 81-character line and its id.
    const BEFORE: usize = 100;
    const AFTER: usize = 20;

    pub(super) const fn around(text: &[u8], byte: usize, line: usize) -> Self {
        let (mut start, mut end) = (byte, byte);
        while start > 0 && byte - start < Self::BEFORE && !ends_line(text[start - 1]) {
            start -= 1;
        }
        while end < text.len() && end - start < Self::BEFORE + Self::AFTER && !ends_line(text[end])
        {
            end += 1;
        }
        let is_cut_left = start > 0 && !ends_line(text[start - 1]);
        let is_cut_right = end < text.len() && !ends_line(text[end]);
        while start < byte && continues_character(text[start]) {
            start += 1;
        }
        if start < byte && decode(text, start) == BYTE_ORDER_MARK {
            start += BYTE_ORDER_MARK.len_utf8();
        }
        while end < text.len() && continues_character(text[end]) {
            end -= 1;
        }
        let (mut bytes, len) = ([0; Self::BEFORE + Self::AFTER], end - start);
        bytes.split_at_mut(len).0.copy_from_slice(text.split_at(end).0.split_at(start).1);
        Self { bytes, len, line, caret: byte - start, is_cut_left, is_cut_right }
    }

    pub(crate) const fn bytes(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
    }
}

impl core::fmt::Debug for Quote {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        str::from_utf8(self.bytes()).unwrap_or_default().fmt(formatter)
    }
}

const fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

const fn continues_character(byte: u8) -> bool {
    matches!(byte, 0x80..=0xBF)
}
