//! The fast path for paragraphs of prose, which cost the grammar thirty times as much. It passes
//! only lines that [`titles`](super::titles) would let pass, and a test holds it to that.

use super::class::{BY_BYTE, Class};
use super::cursor::{Cursor, look_ahead};
use super::thresholds::{LONGEST_RECORD, is_surely_prose, most_cells_in_prose};

/// Moves past lines of prose. The one next to a board could be a damaged record, so this stops
/// before the last, and passes the first only `after_a_title`. A very long line is never a record.
pub(super) const fn pass_prose<const N: usize>(cursor: &mut Cursor<'_, N>, after_a_title: bool) {
    let mut last = cursor.position();
    while cursor.is_at_line_start() && !cursor.is_at_end() {
        let start = cursor.position();
        if !pass_line(cursor) {
            break;
        }
        let is_long = cursor.position().byte > start.byte + LONGEST_RECORD;
        cursor.pass_empty_lines();
        last = if is_long { cursor.position() } else { start };
        if !is_long && !after_a_title {
            break;
        }
    }
    if !cursor.is_spent() {
        cursor.go_to(last);
    }
}

/// Moves past the words ahead that are only letters, up to byte `end`, if there are any. A word
/// that could be a cell or a layout is not passed.
pub(super) const fn pass_sentence<const N: usize>(cursor: &mut Cursor<'_, N>, end: usize) -> bool {
    let (text, affordable, _) = cursor.ahead();
    let start = cursor.position().byte;
    let (mut index, mut word) = (start, start);
    while index < affordable && index < end && index < word + N * N - 1 {
        match text[index] {
            b'a'..=b'z' | b'A'..=b'Z' => {}
            b' ' if index > word + 1 => word = index + 1,
            _ => break,
        }
        index += 1;
    }
    cursor.charge((index - word) as u64 + 4);
    cursor.pass_ascii(word, 4);
    word > start
}

/// Whether the line ahead is long prose, which the grammar would take seconds to tell.
pub(super) const fn is_long_prose<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    give_up_on_no_cells(cursor);
    let start = cursor.position().byte;
    look_ahead!(cursor, pass_line(cursor) && cursor.position().byte > start + LONGEST_RECORD)
}

/// Spends the budget at once if the text goes on past the limit with no digit or blank before it.
pub(super) const fn give_up_on_no_cells<const N: usize>(cursor: &mut Cursor<'_, N>) {
    let (text, end, letters) = cursor.ahead();
    if letters != 0 || !cursor.is_the_horizon(end) {
        return;
    }
    let (start, mut index) = (cursor.position().byte, cursor.position().byte);
    while index < end && !matches!(text[index], b'0'..=b'9' | b'.' | b'-' | b'_' | b'*') {
        index += 1;
    }
    cursor.charge((index - start) as u64 + 10);
    if index == end {
        cursor.pass_line_to(end);
    }
}

/// Moves past the line ahead, unless it may be more than prose.
const fn pass_line<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let (text, end, letters) = cursor.ahead();
    let start = cursor.position().byte;
    // The digits, blanks and delimiters since the last letter of prose, and the longest word of
    // them.
    let (mut index, mut cells, mut word) = (start, 0, 0);
    let (mut prose, mut numerals, mut blanks, mut before_word) = (0, 0, 0, 0);
    let (most_cells, longest_word) = most_cells_in_prose::<N>();
    let is_plain = loop {
        if index >= end {
            break true;
        }
        match text[index] {
            b' ' | b'\n' | b'\r' if 5 * (numerals - before_word) > N * N => break false,
            b' ' => (word, before_word) = (0, numerals),
            // Not `a` or `n`, which are in `NaN`.
            letter @ (b'b'..=b'm' | b'o'..=b'w' | b'y') if letters >> (letter - b'A') & 1 == 0 => {
                (prose, cells, word) = (prose + 1, 0, 0);
            }
            // The first bytes of the letters of other scripts, and the bytes that follow.
            0xC3..=0xD8 | 0xE1 | 0xE3..=0xEE => (prose, cells, word) = (prose + 1, 0, 0),
            0x80..0xC0 | b'a' | b'n' if letters == 0 || text[index] >= 0x80 => {}
            b'\n' | b'\r' => break true,
            b'[' | b'{' | b'<' | b'\\' | b'&' | b'\0' => break false,
            byte => {
                let next = if index + 1 < end { text[index + 1] } else { b'\n' };
                match (BY_BYTE[byte as usize], next) {
                    // `3x3:`, `9j:` and `3E+76`.
                    (Some(Class::Digit(_)), b'x' | b'j' | b'e' | b'E') => break false,
                    // A comment after a row.
                    (Some(Class::Sign), _)
                        if (byte == b'#' || next == b'/') && index < start + 4 * N =>
                    {
                        break false;
                    }
                    (Some(Class::Digit(_)), _) => (numerals, word) = (numerals + 1, word + 1),
                    (None, 0xBC)
                        if byte == 0xEF
                            && index + 2 < end
                            && matches!(text[index + 2], 0x90..=0x99) =>
                    {
                        (numerals, word) = (numerals + 1, word + 1); // full width
                    }
                    (Some(Class::Blank(_)) | None, _) => (blanks, word) = (blanks + 1, word + 1),
                    (Some(Class::Open), b'a'..=b'z' | b'A'..=b'Z') => {}
                    (Some(Class::Open), _) => break false,
                    _ => {}
                }
                cells += 1;
                if cells > most_cells || word > longest_word {
                    break false;
                }
            }
        }
        index += 1;
    };
    cursor.charge((index - start) as u64 + 40);
    let is_prose = is_plain && is_surely_prose::<N>(index - start, prose, numerals, blanks);
    if is_prose {
        cursor.pass_line_to(index);
    }
    is_prose
}
