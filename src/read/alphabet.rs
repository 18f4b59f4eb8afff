//! Which symbol stands for which digit.

use super::symbol::{BLANKS, DIGITS, NUMBERS, Symbols, ZERO, run};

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

impl Alphabet {
    /// How many letters, from A on, are digits of a board of this size.
    pub(super) const fn letters(self, size: usize) -> usize {
        match self {
            Self::Detect if size <= 9 => 0,
            Self::Detect | Self::Letters => size,
            Self::FromOne => size.saturating_sub(9),
            Self::FromZero => size.saturating_sub(10),
        }
    }

    /// The symbols that are digits at this size. Under `Detect`, those of any alphabet.
    pub(super) const fn digits(self, size: usize) -> Symbols {
        let letters = self.letters(size);
        let small_letters = if letters > (b'X' - b'A') as usize { 0 } else { run(b'a', letters) };
        // Bit `k` stands for the number `k`.
        let numbers = match self {
            Self::Detect | Self::FromOne => run(1, size),
            Self::FromZero => run(0, size),
            Self::Letters => 0,
        };
        run(b'A', letters) | small_letters | numbers << b'0' & DIGITS | numbers & NUMBERS
    }

    /// The symbols that are blanks at this size.
    pub(super) const fn blanks(self, size: usize) -> Symbols {
        BLANKS & !self.digits(size)
    }

    /// Whether a board with these symbols can be in this alphabet. It has one kind of blank, so a
    /// `0` beside a `.` is a digit.
    pub(super) const fn fits(self, symbols: Symbols, size: usize) -> bool {
        let blanks = symbols & self.blanks(size);
        symbols & !self.digits(size) == blanks && (blanks & ZERO == 0 || blanks == ZERO)
    }

    /// The value of a symbol that is one of the digits.
    pub(super) const fn value(self, symbol: u8) -> u8 {
        let number = match (self, symbol) {
            (_, b'0'..=b'9') => symbol - b'0',
            (_, ..b' ') => symbol,
            (Self::Letters, _) => symbol.to_ascii_uppercase() - b'A' + 1,
            _ => symbol.to_ascii_uppercase() - b'A' + 10,
        };
        number + matches!(self, Self::FromZero) as u8
    }
}
