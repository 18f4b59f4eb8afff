//! Numbers as numpy, pandas and spreadsheets write them.

use super::class::{Class, blank};
use super::cursor::{Cursor, look_ahead};

/// A `f64` has 17 digits, and numpy's `savetxt` writes 19.
const MOST_DIGITS: usize = 24;

#[derive(Clone, Copy)]
pub(super) enum Number {
    /// `5.0`, `5.` or `5.000e+00`, or a blank: `-1`, `NaN`.
    Cell(Class),
    /// `3.04670E+76`, and its exponent.
    Large(usize),
}

/// The word ahead and its length in bytes, if it is such a number. Plain `5` is not.
pub(super) const fn number_ahead<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Option<(Number, usize)> {
    cursor.charge(24);
    let start = cursor.position().byte;
    look_ahead!(cursor, {
        let number = match cursor.bytes() {
            [b'-' | b'0'..=b'9', ..] => decimal(cursor),
            _ if skip_missing(cursor) => Some(Number::Cell(Class::Blank(blank::UNKNOWN))),
            _ => None,
        };
        match number {
            Some(number) if !cursor.peek().is_in_word() => {
                Some((number, cursor.position().byte - start))
            }
            _ => None,
        }
    })
}

/// Whether [`number_ahead`] could find a cell in these bytes. Most words are ruled out at once.
pub(super) const fn may_be_a_cell(bytes: [u8; 5]) -> bool {
    matches!(
        &bytes,
        [b'0'..=b'9', b'.', ..]
            | [b'0'..=b'9', b'e' | b'E', b'+', ..]
            | [b'1' | b'2', b'0'..=b'9', b'.', ..]
            | [b'-', b'1', ..]
            | [b'N' | b'n', b'a', b'N' | b'n', ..]
            | [b'N', b'A', ..]
            | [b'<', b'N', ..]
            | [b'n', b'p', b'.', ..]
    )
}

const fn skip_missing<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    cursor.skip("NaN")
        || cursor.skip("nan")
        || cursor.skip("np.nan")
        || cursor.skip("NA")
        || cursor.skip("<NA>")
}

const fn decimal<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Number> {
    let is_negative = cursor.skip("-");
    let (whole, 1..) = digits(cursor, 0) else { return None };
    let mut is_decimal = cursor.skip(".");
    let (mantissa, places) = digits(cursor, whole);
    let mut exponent = 0;
    if cursor.skip("e+") || cursor.skip("E+") {
        let (power, 1..=3) = digits(cursor, 0) else { return None };
        (exponent, is_decimal) = (power as usize, true);
    }
    if exponent > 1 {
        return Some(Number::Large(exponent));
    }
    let (scaled, one) = (mantissa * 10u128.pow(exponent as u32), 10u128.pow(places as u32));
    match scaled / one {
        _ if scaled % one != 0 => None,
        1 if is_negative => Some(Number::Cell(Class::Blank(blank::UNKNOWN))),
        value @ ..100 if is_decimal && !is_negative => {
            Some(Number::Cell(Class::Digit(value as u8)))
        }
        _ => None,
    }
}

/// Passes digits, and appends them to `number`. Also returns how many there were.
const fn digits<const N: usize>(cursor: &mut Cursor<'_, N>, mut number: u128) -> (u128, usize) {
    let (mut class, mut count) = (cursor.peek(), 0);
    while let Class::Digit(digit) = class
        && count < MOST_DIGITS
        && number < const { 10u128.pow(MOST_DIGITS as u32) }
    {
        (number, count) = (10 * number + digit as u128, count + 1);
        class = cursor.advance();
    }
    (number, count)
}
