//! Text in quotes: a string of JSON or source code, an attribute of XML, or a field of CSV.

use super::cursor::Cursor;
use super::excerpt::{Escapes, Excerpt};
use super::position::Position;
use super::symbol::{Symbols, WIDE};

#[derive(Clone, Copy)]
pub(super) struct Quoted {
    /// What is between the quotes, and where that starts.
    pub(super) text: Excerpt,
    pub(super) at: Position,
    /// Its characters, with `WIDE` for all that are not ASCII.
    pub(super) symbols: Symbols,
    /// Whether it has a backslash that JSON does not know.
    pub(super) has_bad_escape: bool,
}

/// ```text
/// string = quote { character | "\" character } quote      on one line
/// field  = '"' { character | '""' } '"'                   on any number, before a separator
/// ```
///
/// If the quote ahead opens none, the cursor stays.
pub(super) const fn string(cursor: &mut Cursor<'_>, is_a_field: bool) -> Option<Quoted> {
    let [quote, text @ ..] = cursor.rest else { return None };
    if *quote != b'"' && is_a_field || *quote == b'\'' && is_apostrophe(cursor.text, cursor.at.byte)
    {
        return None;
    }
    let (start, is_code) = (cursor.at.plus(1), !is_a_field && !cursor.is_markup);
    let (mut rest, mut at, mut symbols) = (text, start, 0);
    let (mut escapes, mut has_bad_escape) = (Escapes::None, false);
    let after = loop {
        match rest {
            [b'"', b'"', ..] if is_a_field => (escapes, rest) = (Escapes::Doubled, at.step(rest)),
            [byte, tail @ ..] if *byte == *quote => break Some(tail),
            [] => break None,
            [b'\n' | b'\r', ..] if !is_a_field => break None,
            [b'<', ..] if cursor.is_markup => break None,
            [b'&', ..] if cursor.is_markup => escapes = Escapes::Entities,
            [b'\\', escaped @ b' '..0x80, ..] if is_code => {
                has_bad_escape |= !matches!(
                    *escaped,
                    b'"' | b'\'' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't' | b'u'
                );
                (escapes, symbols, rest) =
                    (Escapes::Backslash, symbols | 1 << b'\\', at.step(rest));
            }
            [byte, ..] => symbols |= 1 << if *byte < 0x80 { *byte } else { WIDE },
        }
        rest = at.step(rest);
    };
    cursor.steps += 3 * (at.byte - start.byte);
    let (Some(after), true) = (after, at.byte < cursor.limit) else { return None };
    if is_a_field && !matches!(after, line_end!() | [b',' | b';' | b'\t' | b'|' | b' ', ..]) {
        return None;
    }
    cursor.jump(at.plus(1), after);
    Some(Quoted {
        text: Excerpt { start: start.byte, end: at.byte, escapes },
        at: start,
        symbols,
        has_bad_escape,
    })
}

/// `Kid's` and Rust's `&'static` open no string, but `b'1'` does.
const fn is_apostrophe(text: &[u8], byte: usize) -> bool {
    match text.split_at(byte).0 {
        [.., word_byte!(), word_byte!()] | [.., b'&' | b'<'] => true,
        [.., b'b' | b'r' | b'f' | b'u'] => false,
        before => matches!(before, [.., word_byte!() | 0x80..=0x9F | 0xA1..=0xBE]),
    }
}
