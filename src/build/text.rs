//! Turns a file's bytes into text, and a user's text into what is safe to print.

use std::borrow::Cow;
use std::format;
use std::string::String;

pub use crate::utf8::is_unprintable;

/// Reads UTF-8, which it borrows, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => {
            let good = |error: std::str::Utf8Error| &bytes[..error.valid_up_to()];
            return str::from_utf8(bytes).map(Cow::from).map_err(|error| bad(good(error), "UTF-8"));
        }
    };
    let ((pairs, odd_byte), mut text) = (bytes[2..].as_chunks(), String::new());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| bad(text.as_bytes(), "UTF-16"))?);
    }
    if odd_byte.is_empty() { Ok(text.into()) } else { Err(bad(text.as_bytes(), "UTF-16")) }
}

fn bad(good_start: &[u8], encoding: &str) -> String {
    let line = good_start.split(|&byte| byte == b'\n').count();
    format!("line {line} is not {encoding}; save the file as UTF-8")
}

/// The text with nothing in it that a terminal would obey.
#[must_use]
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}
