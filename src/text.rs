//! Builds a message in const evaluation, which has neither `format!` nor a heap.
//!
//! Each message is written once, into a [`Text`]. An assertion hands that to [`fail`], and
//! `Display` hands it to a formatter.

use core::fmt;

use crate::utf8::{decode, is_unprintable};

/// Appends a list of [`Piece`]s to a [`Text`]: `append!(text, region, " has no ", digit)`.
macro_rules! append {
    ($text:ident, $($piece:expr),+ $(,)?) => {{
        $($crate::text::Piece($piece).write($text);)+
    }};
}

/// Implements `Display` for a [`Piece`] that fits the [`short_room`].
macro_rules! display_as_piece {
    ($type:ty) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let room = &mut $crate::text::short_room();
                $crate::text::display(formatter, room, |text| append!(text, *self))
            }
        }
    };
}

/// Room for any message without a grid.
pub(crate) const fn short_room() -> [u8; 1024] {
    [0; 1024]
}

/// Room for any message about an `N` by `N` board, as a test shows. Stable Rust has no
/// `[u8; N * 768]`, but this flattens to the same.
pub(crate) const fn room<const N: usize>() -> [[u8; 768]; N] {
    [[0; 768]; N]
}

/// Text in a borrowed buffer. It drops what does not fit rather than panic.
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

    const fn push(&mut self, byte: u8) {
        if self.len < self.buffer.len() {
            self.buffer[self.len] = byte;
            self.len += 1;
        }
    }

    /// Ends the line, without trailing spaces.
    pub(crate) const fn newline(&mut self) {
        while self.len > 0 && self.buffer[self.len - 1] == b' ' {
            self.len -= 1;
        }
        self.push(b'\n');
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

/// Panics with a message, which in a constant is a compile error.
///
/// rustc leaves `#[track_caller]` frames out of that error. Every function between the user's code
/// and this one carries the attribute, so the error points at the user's line.
#[cold]
#[track_caller]
pub(crate) const fn fail(message: &Text<'_>) -> ! {
    panic!("{}", message.as_str())
}

/// The body of every `Display` impl: write into `buffer`, then pass the text on.
pub(crate) fn display(
    formatter: &mut fmt::Formatter<'_>,
    buffer: &mut [u8],
    write: impl FnOnce(&mut Text<'_>),
) -> fmt::Result {
    let mut text = Text::new(buffer);
    write(&mut text);
    formatter.pad(text.as_str())
}

/// A value that can be put into words.
///
/// A `const fn` cannot call a trait's method, but each `Piece<T>` can have a `write` of its own,
/// and the type picks it. So `impl Piece<Cell>` does for a constant what `impl Display for Cell`
/// does at run time, and it too stands beside its type.
pub(crate) struct Piece<T>(pub(crate) T);

impl Piece<&str> {
    #[inline(never)] // a copy of this loop for each piece of each message would slow down a release build
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let mut bytes = self.0.as_bytes();
        while let [byte, rest @ ..] = bytes {
            text.push(*byte);
            bytes = rest;
        }
    }
}

impl Piece<char> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        append!(text, &*self.0.encode_utf8(&mut [0; 4]));
    }
}

impl Piece<u128> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        if self.0 >= 10 {
            append!(text, self.0 / 10);
        }
        text.push(b'0' + (self.0 % 10) as u8);
    }
}

impl Piece<usize> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        append!(text, self.0 as u128);
    }
}

impl Piece<u8> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        append!(text, self.0 as u128);
    }
}

/// An index as people count, from 1.
pub(crate) struct Ordinal(pub(crate) usize);

impl Piece<Ordinal> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let Ordinal(index) = self.0;
        append!(text, index as u128 + 1);
    }
}

/// "1 cell" or "2 cells".
pub(crate) struct Count<'a>(pub(crate) usize, pub(crate) &'a str);

impl Piece<Count<'_>> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let Count(count, noun) = self.0;
        append!(text, count, " ", noun, if count == 1 { "" } else { "s" });
    }
}

/// An ASCII character, so many times.
pub(crate) struct Repeat(pub(crate) u8, pub(crate) usize);

impl Piece<Repeat> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let Repeat(byte, times) = self.0;
        counting!(for _ in 0..times {
            text.push(byte);
        });
    }
}

/// Text that a user wrote, with a space for each character that a terminal would obey.
pub(crate) struct UserText<'a>(pub(crate) &'a str);

impl Piece<UserText<'_>> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let (UserText(written), mut index) = (self.0, 0);
        while index < written.len() {
            let character = decode(written.as_bytes(), index);
            append!(text, if is_unprintable(character) { ' ' } else { character });
            index += character.len_utf8();
        }
    }
}

/// How many characters a number takes.
pub(crate) const fn decimal_width(number: usize) -> usize {
    if number < 10 { 1 } else { 1 + decimal_width(number / 10) }
}

/// Joins `count` items with commas, but for the last two.
pub(crate) struct List {
    pub(crate) done: usize,
    pub(crate) count: usize,
    last_joint: &'static str,
}

impl List {
    pub(crate) const fn new(count: usize, last_joint: &'static str) -> Self {
        Self { done: 0, count, last_joint }
    }

    /// What goes before the next item.
    pub(crate) const fn joint(&mut self) -> &'static str {
        self.done += 1;
        match self.done {
            1 => "",
            done if done == self.count => self.last_joint,
            _ => ", ",
        }
    }
}
