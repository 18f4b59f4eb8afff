//! The little of UTF-8 that a `const fn` has to do for itself.

pub(crate) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// The character that starts at `index` of some UTF-8. `str::chars` is not a `const fn`.
pub(crate) const fn decode(text: &[u8], index: usize) -> char {
    let first = text[index];
    let length = first.leading_ones() as usize;
    let mut code = (first & 0x7F >> length) as u32;
    let mut k = 1;
    while k < length {
        code = code << 6 | (text[index + k] & 0x3F) as u32;
        k += 1;
    }
    match char::from_u32(code) {
        Some(character) => character,
        None => char::REPLACEMENT_CHARACTER,
    }
}

/// Whether a character could move a terminal's cursor, break its line or turn its direction.
#[cfg_attr(not(feature = "build"), expect(unreachable_pub, reason = "the command calls it"))]
pub const fn is_unprintable(character: char) -> bool {
    let is_control = matches!(character, '\0'..='\u{1F}' | '\u{7F}'..='\u{9F}');
    let breaks_the_line = matches!(character, '\u{2028}' | '\u{2029}');
    let marks_direction = matches!(character, '\u{61C}' | '\u{200E}' | '\u{200F}');
    let sets_direction = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    is_control || breaks_the_line || marks_direction || sets_direction
}
