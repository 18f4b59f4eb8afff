//! A word: letters, digits, blanks and characters outside ASCII, with nothing between them.

use super::excerpt::Excerpt;
use super::mistake::{Cause, Mistake};
use super::position::Position;
use super::symbol::{
    DIGITS, NAN, NULL, OTHER_WIDE, Symbols, WIDE, decimal, of_number, run, spelled_out,
};
use crate::utf8::decode;

const A_TO_W: Symbols = run(b'a', 23);

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    /// The text from its start on.
    pub(super) text: &'a [u8],
    pub(super) at: Position,
    pub(super) bytes: usize,
    /// How many symbols it has, and which.
    pub(super) len: usize,
    pub(super) symbols: Symbols,
}

impl<'a> Word<'a> {
    /// The word that starts this text, where it ends, and the text after it.
    pub(super) const fn scan(text: &'a [u8], at: Position) -> (Self, Position, &'a [u8]) {
        let (mut rest, mut len, mut symbols) = (text, 0, 0);
        // The bytes beyond one for each symbol, and how many of those take no column.
        let (mut extra, mut narrow, mut first_wide) = (0, 0, 0);
        loop {
            let (symbol, tail) = match rest {
                [symbol @ word_byte!(), tail @ ..] => (*symbol, tail),
                [b' ' | b'\n' | b',' | b'"', ..] | [b'?', letter!(), b'=', ..] => break,
                // In `Stuck?` the last sign is no blank.
                [b'?', ..] if len > 3 && symbols & DIGITS == 0 && symbols & A_TO_W != 0 => break,
                [b'?', tail @ ..] => (b'?', tail),
                // The sign of `1.6e+01`.
                [b'+', tail @ ..] if text[0] <= b'9' && text[len - 1] | 0x20 == b'e' => {
                    (b'+', tail)
                }
                [b'<', b'N', b'A', b'>', tail @ ..] if len == 0 => {
                    extra += 3;
                    (NAN, tail)
                }
                _ => {
                    let Some((symbol, bytes)) = spelled_out(rest) else { break };
                    extra += bytes - 1;
                    narrow += if rest[0] == b'\\' { 0 } else { bytes - 1 };
                    // A character's last two bytes tell it from others well enough.
                    let ending = rest[bytes - 2] as u16 * 256 + rest[bytes - 1] as u16;
                    if symbol == WIDE && first_wide == 0 {
                        first_wide = ending;
                    }
                    let is_other = symbol == WIDE && ending != first_wide;
                    let mut tail = rest;
                    counting!(for _ in 0..bytes {
                        if let [_, later @ ..] = tail {
                            tail = later;
                        }
                    });
                    (if is_other { OTHER_WIDE } else { symbol }, tail)
                }
            };
            rest = tail;
            symbols |= 1 << symbol;
            len += 1;
        }
        let end = Position { byte: at.byte + len + extra, margin: at.margin + narrow, ..at };
        (Self { text, at, bytes: len + extra, len, symbols }, end, rest)
    }

    pub(super) const fn excerpt(&self) -> Excerpt {
        Excerpt::plain(self.at.byte, self.at.byte + self.bytes)
    }

    /// The symbol that starts at this byte of the word, and where the next one starts.
    pub(super) const fn symbol_at(&self, byte: usize) -> (u8, usize) {
        if let b'\\' | 0x80.. = self.text[byte]
            && let Some((symbol, bytes)) = spelled_out(self.text.split_at(byte).1)
        {
            return (symbol, byte + bytes);
        }
        (self.text[byte], byte + 1)
    }

    /// `cell = symbol | number | "null" | "NaN"`, and their like.
    ///
    /// The one cell that the word spells, where `cells` are the symbols that are cells.
    pub(super) const fn cell(&self, cells: Symbols, size: usize) -> Option<u8> {
        match (self.len, self.text) {
            (1, _) if self.symbols & cells != 0 => Some(self.symbols.trailing_zeros() as u8),
            (_, [b'0'..=b'9', ..]) => match self.number() {
                Some(number) if number <= size && cells & 1 << of_number(number) != 0 => {
                    Some(of_number(number))
                }
                _ => None,
            },
            (2 | 3, [b'-', b'1', b'.', ..]) | (2, [b'-', b'1', ..] | [b'N', b'A', ..]) => Some(NAN),
            (4, [b'-', b'1', b'.', b'0', ..]) => Some(NAN),
            (3, [b'n', b'i', b'l', ..]) => Some(NULL),
            (3, [b'N', b'a', b'N', ..] | [b'n', b'a', b'n', ..]) => Some(NAN),
            (4, [b'n', b'u', b'l', b'l', ..] | [b'N', b'o', b'n', b'e', ..]) => Some(NULL),
            (9, [b'u', b'n', b'd', b'e', b'f', b'i', b'n', b'e', b'd', ..]) => Some(NULL),
            // Beside numbers of two digits, a blank is padded too.
            (2, [blank @ (b'.' | b'-' | b'_' | b'*'), second, ..]) if size > 9 => {
                if *blank == *second { Some(*blank) } else { None }
            }
            _ => None,
        }
    }

    /// `number = digit [ digit ] ( "u8" | [ "." { digit } ] [ "e+0" digit ] )`
    ///
    /// The whole number that the word spells, as in `16`, `03`, `3.0`, `1.6e+01` or `2u8`.
    pub(super) const fn number(&self) -> Option<usize> {
        let Some((number @ ..100, rest)) = decimal(self.text.split_at(self.bytes).0) else {
            return None;
        };
        let (number, mut zeros) = match rest {
            _ if rest.len() + 2 < self.bytes => return None,
            [] | b"u8" => return Some(number),
            [b'.', tenths @ b'0'..=b'9', zeros @ .., b'e', b'+', b'0', b'1'] => {
                (10 * number + (*tenths - b'0') as usize, zeros)
            }
            [b'.', zeros @ .., b'e', b'+', b'0', b'0'] | [b'.', zeros @ ..] => (number, zeros),
            _ => return None,
        };
        while let [b'0', rest @ ..] = zeros {
            zeros = rest;
        }
        if zeros.is_empty() { Some(number) } else { None }
    }

    /// What is wrong with it where one cell belongs, or else only `cells`. Pencil marks ascend, so `10`
    /// is a number and `12` is two marks.
    pub(super) const fn fault(&self, cells: Symbols) -> Mistake {
        let (mut at, mut byte) = (self.at, 0);
        match (self.number(), self.text) {
            (Some(number @ 10..), [tens, ones, ..]) if *ones <= *tens => {
                return Cause::Number(number).at(at);
            }
            _ if self.symbols & !cells == 0 => return Cause::PencilMarks.at(at),
            _ => {}
        }
        while let (symbol, next) = self.symbol_at(byte)
            && cells >> symbol & 1 == 1
        {
            at =
                Position { byte: at.byte + next - byte, margin: at.margin + next - byte - 1, ..at };
            byte = next;
        }
        Cause::Symbol(decode(self.text, byte)).at(at)
    }

    /// The 76 of `3.04670E+76`. A hash such as `701e49` has neither the point nor the sign.
    pub(super) const fn exponent(&self) -> Option<usize> {
        let exponent = match decimal(self.text) {
            Some((_, [b'E' | b'e', b'+', exponent @ ..])) => exponent,
            Some((_, [b'.', fraction @ ..])) => match decimal(fraction) {
                Some((_, [b'E' | b'e', b'+', exponent @ ..] | [b'E' | b'e', exponent @ ..])) => {
                    exponent
                }
                _ => return None,
            },
            _ => return None,
        };
        if let Some((exponent, _)) = decimal(exponent) { Some(exponent) } else { None }
    }

    /// Whether it starts as `2024-03-01` or `01.03.2024` does, which are all digits and blanks.
    pub(super) const fn is_date(&self) -> bool {
        match self.text {
            [b'2', b'0', b'0'..=b'9', b'0'..=b'9', b'-', b'0' | b'1', _, b'-', day @ ..] => {
                matches!(day, [b'0'..=b'3', b'0'..=b'9', ..])
            }
            [b'0'..=b'3', b'0'..=b'9', b'.', b'0' | b'1', _, b'.', year @ ..] => {
                matches!(year, [b'2', b'0', b'0'..=b'9', _, ..])
            }
            _ => false,
        }
    }
}
