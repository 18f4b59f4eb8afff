//! Which symbol stands for which digit.

use crate::board::BLANK;

/// The symbols that a text uses for its digits. Its methods read text in that alphabet, and the
/// macros take one as `alphabet = ..`.
///
/// Letters may be in either case, unless the alphabet reaches `X`: then they must be capitals, so
/// that `x` is still a blank.
///
/// ```
/// use const_sudoku::{Alphabet, Board};
///
/// let board: Board<4> = Alphabet::Letters.parse("AB.. ..AB .A.C D...").unwrap();
/// assert_eq!(board[2], [0, 1, 0, 3]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alphabet {
    /// [`FromOne`](Self::FromOne) up to 9x9, and for separated numbers. Otherwise the one alphabet
    /// that fits the board; it is an error if two do.
    #[default]
    Detect,
    /// `1` to `9`, then letters: 1-9A-G at 16x16. `0` is a blank.
    FromOne,
    /// `0` to `9`, then letters: 0-F at 16x16. `0` is the first digit, and is read as 1.
    FromZero,
    /// Letters alone: A-P at 16x16. `0` is a blank.
    Letters,
}

/// A filled cell as it was written, before an alphabet gives it a meaning.
#[derive(Clone, Copy)]
pub(crate) enum Symbol {
    Number(u8),
    /// Counted from A, which is 0.
    Letter(u8),
}

/// In an alphabet that reaches this letter only capitals are digits, so that `x` is still a blank.
pub(super) const X: u8 = b'X' - b'A';

impl Alphabet {
    /// How many letters, from A on, can be cells of a board of this size.
    pub(crate) const fn letters(self, size: usize) -> u8 {
        (match self {
            Self::Detect if size <= 9 => 0,
            Self::Detect | Self::Letters => size,
            Self::FromOne => size.saturating_sub(9),
            Self::FromZero => size.saturating_sub(10),
        }) as u8
    }

    /// The same as a bit for each ASCII character from `A` on.
    pub(super) const fn letter_bits(self, size: usize) -> u64 {
        let letters = self.letters(size);
        let capitals = (1 << letters) - 1;
        if letters > X { capitals } else { capitals | capitals << (b'a' - b'A') }
    }

    /// The value of a cell, or `None` if the alphabet has no such symbol at this size.
    pub(crate) const fn value(self, symbol: Symbol, size: usize) -> Option<u8> {
        let value = match (self, symbol) {
            (Self::Letters, Symbol::Number(0)) => BLANK,
            (Self::Detect | Self::FromOne, Symbol::Number(number)) => number,
            (Self::Detect | Self::FromOne, Symbol::Letter(letter)) => letter + 10,
            (Self::FromZero, Symbol::Number(number)) => number + 1,
            (Self::FromZero, Symbol::Letter(letter)) => letter + 11,
            (Self::Letters, Symbol::Letter(letter)) => letter + 1,
            (Self::Letters, Symbol::Number(_)) => return None,
        };
        if value as usize <= size { Some(value) } else { None }
    }
}
