//! A place in a text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) byte: usize,
    /// From 1.
    pub(crate) line: usize,
    /// The byte at which the line would start if each character before this one took one byte.
    pub(super) margin: usize,
}

impl Position {
    pub(crate) const START: Self = Self { byte: 0, line: 1, margin: 0 };

    /// In characters, from 1.
    pub(crate) const fn column(self) -> usize {
        self.byte - self.margin + 1
    }

    /// The position so many ASCII characters further along the line.
    pub(super) const fn plus(self, bytes: usize) -> Self {
        Self { byte: self.byte + bytes, ..self }
    }

    /// The start of a line, so many bytes and lines further on.
    pub(super) const fn below(self, bytes: usize, lines: usize) -> Self {
        Self { byte: self.byte + bytes, line: self.line + lines, margin: self.byte + bytes }
    }

    /// Moves over the first byte of `text`, whatever it is, and gives the rest.
    pub(super) const fn step<'a>(&mut self, text: &'a [u8]) -> &'a [u8] {
        let [byte, rest @ ..] = text else { return text };
        self.byte += 1;
        match (*byte, rest) {
            (b'\r', [b'\n', ..]) => {}
            (b'\r' | b'\n', _) => *self = self.below(0, 1),
            (0x80..0xC0, _) => self.margin += 1,
            _ => {}
        }
        rest
    }
}
