//! Turns a path into text.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

pub(crate) struct Input {
    pub(crate) text: String,
    /// Whether `include_str!` would take the file.
    pub(crate) is_utf8: bool,
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. `-` is standard input.
pub(crate) fn read(path: &Path) -> io::Result<Input> {
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin().read_to_end(&mut bytes)?;
    } else {
        bytes = std::fs::read(path)?;
    }
    let (text, encoding, has_errors) = UTF_8.decode(&bytes);
    if has_errors {
        let line =
            text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        let cause = format!("line {line} is not {}; save the file as UTF-8", encoding.name());
        return Err(io::Error::other(cause));
    }
    Ok(Input { text: text.into_owned(), is_utf8: encoding == UTF_8 })
}
