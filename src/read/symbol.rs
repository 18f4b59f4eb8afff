//! The symbols that words are made of, and sets of them.
//!
//! A symbol is an ASCII character. What else a cell can be has the code of a control character, so
//! every set of symbols fits a `u128`, and a question about a whole word is one `&`.

/// A set of symbols, with a bit for each.
pub(super) type Symbols = u128;

/// A field with nothing in it: `2,,5`.
pub(super) const EMPTY: u8 = 0;
/// `NaN`, `NA` or `-1`.
pub(super) const NAN: u8 = 1;
/// `null`, `None`, `undefined` or `""`.
pub(super) const NULL: u8 = 2;
/// A character outside ASCII, and one that differs from the first such in its word.
pub(super) const WIDE: u8 = 3;
pub(super) const OTHER_WIDE: u8 = 4;
/// `５`, which is a digit to the eye alone.
pub(super) const WIDE_DIGIT: u8 = 5;
// The numbers from 10 to 25 are their own codes.

pub(super) const DIGITS: Symbols = run(b'0', 10);
pub(super) const NUMBERS: Symbols = run(10, 16);
pub(super) const CAPITALS: Symbols = run(b'A', 26);
pub(super) const LETTERS: Symbols = CAPITALS | run(b'a', 26);
/// What a layout or a cage map may hold.
pub(super) const LABELS: Symbols = LETTERS | DIGITS | NUMBERS | DOT;
pub(super) const ZERO: Symbols = set(b"0");
pub(super) const DOT: Symbols = set(b".");
/// The blanks of which a line may also be a frame.
pub(super) const DASHES: Symbols = set(&[b'-', b'*', b'_', EMPTY]);
/// The blanks that may also be a cell that was lost, and so must be a board's only kind.
pub(super) const DOUBTFUL: Symbols = set(&[b'?', NAN, EMPTY]);
pub(super) const BLANKS: Symbols = ZERO | DOT | DASHES | DOUBTFUL | set(&[b'x', b'X', NULL]);

pub(super) const fn set(mut symbols: &[u8]) -> Symbols {
    let mut set = 0;
    while let [symbol, rest @ ..] = symbols {
        (set, symbols) = (set | 1 << *symbol, rest);
    }
    set
}

/// So many symbols in a row: `run(b'A', 3)` is A, B and C.
pub(super) const fn run(first: u8, count: usize) -> Symbols {
    ((1 << count) - 1) << first
}

/// The symbol of a number from 0 to 25.
pub(super) const fn of_number(number: usize) -> u8 {
    if number < 10 { b'0' + number as u8 } else { number as u8 }
}

/// Matches an ASCII letter.
macro_rules! letter {
    () => {
        b'a'..=b'z' | b'A'..=b'Z'
    };
}

/// Matches a character that is part of a word wherever it stands.
macro_rules! word_byte {
    () => {
        b'0'..=b'9' | b'.' | letter!() | b'-' | b'_' | b'*'
    };
}

/// Matches the end of a line, or of the text.
macro_rules! line_end {
    () => {
        [] | [b'\n' | b'\r', ..]
    };
}

/// The symbol that starts this text, and its bytes, if it is a part of a word that is not written as
/// one ASCII character.
pub(super) const fn spelled_out(text: &[u8]) -> Option<(u8, usize)> {
    match *text {
        [0xC2, 0xB7, ..] => Some((b'.', 2)),              // `·`
        [0xE2, 0x80, 0x93 | 0x94, ..] => Some((b'-', 3)), // the dashes of a word processor
        [0xEF, 0xBC, 0x90..=0x99, ..] => Some((WIDE_DIGIT, 3)),
        [0xD9, 0xA0..=0xA9, ..] => Some((WIDE_DIGIT, 2)),
        [0xC2, 0xA0, ..] | [0xEF, 0xBB, 0xBF, ..] => None, // spaces
        [0xE2, 0x80, 0x98..=0x9D, ..] | [0xE2, 0x94 | 0x95, ..] => None, // quotes and frames
        [first @ 0xC0..=0xFF, ..] => Some((WIDE, first.leading_ones() as usize)),
        // JSON may escape any character.
        [b'\\', b'u', b'0', b'0', high, low, ..] => match hexadecimal(&[high, low]) {
            Some(0xB7) => Some((b'.', 6)),
            Some(code) if matches!(code as u8, word_byte!()) => Some((code as u8, 6)),
            _ => None,
        },
        _ => None,
    }
}

pub(super) const fn hexadecimal(mut digits: &[u8]) -> Option<u32> {
    let mut number = 0;
    while let [digit, rest @ ..] = digits {
        let Some(value) = (*digit as char).to_digit(16) else { return None };
        (number, digits) = (16 * number + value, rest);
    }
    Some(number)
}

/// The number that starts this text, and the text after it. One that is too long stops growing.
pub(super) const fn decimal(mut text: &[u8]) -> Option<(usize, &[u8])> {
    let [b'0'..=b'9', ..] = text else { return None };
    let mut number = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        if number < 100_000_000 {
            number = 10 * number + (*digit - b'0') as usize;
        }
        text = rest;
    }
    Some((number, text))
}
