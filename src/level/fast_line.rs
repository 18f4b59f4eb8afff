//! The fast path for the commonest level: a short name, 81 digits and dots, perhaps a key, and a short
//! note. It takes only lines on which it agrees with [`line`](super::line), and a test holds it to that.
//!
//! It moves by slice patterns and makes few calls, as those are what const evaluation charges most for.

use super::excerpt::Excerpt;
use super::line::{Piece, may_be_a_layout};
use super::record::Record;
use crate::parse::cursor::{Cursor, Position};
use crate::parse::entry::is_full;
use crate::parse::fast_line::{plain_board, separator};

/// The longest name or note, with its padding. Neither can then hide an id or a board that is cut short.
const LONGEST: usize = 18;
/// What the line is charged besides its boards, in steps.
const STEPS: u64 = 100;

/// Reads the line ahead and moves to the next, if it is plain. Otherwise the cursor is anywhere on it.
pub(super) const fn plain_level<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Piece<N>> {
    let (line, from) = cursor.rest_of_line(STEPS);
    let Some(puzzle) = plain_board(cursor) else { return None };
    if is_full(&puzzle.board) || may_be_a_layout(&puzzle.board) {
        return None;
    }
    // The board reader has passed only letters, digits and separators, but `3x3:a` or `9j:a` is an id.
    let (mut first, mut last) = (0, puzzle.start.byte - from.byte);
    if last > LONGEST || matches!(line, [_, b'x' | b'j', ..] | [_, _, b'x' | b'j', ..]) {
        return None;
    }
    while first < last && matches!(line[last - 1], separator!()) {
        last -= 1;
    }
    while first < last && matches!(line[first], separator!()) {
        first += 1;
    }
    let name = Excerpt { start: from.byte + first, end: from.byte + last, has_escapes: false };
    let mut record = Record { line: from.line, givens: Some(puzzle.board), name, ..Record::EMPTY };
    loop {
        let (rest, end) = cursor.rest_of_line(STEPS);
        if let Some((note, after, byte)) = short_note(rest, end.byte) {
            let (rest, byte) = match after {
                // It may be what is left of a key.
                _ if note.end - note.start > N && rest[note.start - end.byte].is_ascii_digit() => {
                    return None;
                }
                [b'\r', b'\n', rest @ ..] => (rest, byte + 2),
                [_, rest @ ..] => (rest, byte + 1),
                [] => return None,
            };
            cursor.go_to_rest(rest, Position { byte, line: from.line + 1, column: 1 });
            record.note = note;
            return Some(Piece { record, start: puzzle.start, is_grid: false });
        }
        let (None, Some(key)) = (record.key, plain_board(cursor)) else { return None };
        if key.start.byte != end.byte + 1 || !is_full(&key.board) || may_be_a_layout(&key.board) {
            return None;
        }
        record.key = Some((key.board, from.line));
    }
}

/// The note that starts at `byte` and ends with the line, the line's end, and where that is.
const fn short_note(mut text: &[u8], mut byte: usize) -> Option<(Excerpt, &[u8], usize)> {
    let (mut excerpt, limit) = (Excerpt::EMPTY, byte + LONGEST);
    loop {
        text = match text {
            _ if byte > limit => return None,
            [b'0'..=b'9' | b'a'..=b'z' | b'.' | b'A'..=b'Z' | b'-' | b'_', rest @ ..] => {
                if excerpt.end == 0 {
                    excerpt.start = byte;
                }
                excerpt.end = byte + 1;
                rest
            }
            [b' ' | b',' | b'\t' | b';' | b'"', rest @ ..] => rest,
            [b'\n' | b'\r', ..] => break,
            _ => return None,
        };
        byte += 1;
    }
    Some((excerpt, text, byte))
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::format;

    use super::{Piece, plain_level};
    use crate::level::excerpt::Excerpt;
    use crate::level::line::read_line;
    use crate::parse::alphabet::Alphabet;
    use crate::parse::cursor::Cursor;

    const PUZZLE: &str =
        "2..5...14.657.....94...16......8.92...2000000004..7........281.....4....792...6..";
    const KEY: &str =
        "287569314165743892943821657354187926792356148618492735436975281821634579579218463";
    const LAYOUT: &str =
        "111111223455112233455512233445552233445677233446667788499667888996667788999997788";

    #[test]
    fn the_fast_path_agrees_with_the_grammar_after_any_change_of_one_byte() {
        let mut taken = 0;
        for line in [
            format!("{PUZZLE}\n"),
            format!("00015097c6c3 {PUZZLE}  7.2\n"),
            format!("\"Day 1\",{PUZZLE},{KEY},\"so-so\"\r\n"),
            format!("{PUZZLE} {LAYOUT}\n"),
            format!("{PUZZLE},{}\n", &KEY[..12]),
            format!("{} {PUZZLE} {}\r", "1".repeat(17), "2".repeat(17)),
        ] {
            for index in 0..line.len() {
                for byte in b"059./-jx:;# ,\"\n\r\t[>" {
                    let mut text = line.clone();
                    text.replace_range(index..=index, str::from_utf8(&[*byte]).unwrap());
                    let mut fast = Cursor::<9>::new(&text, Alphabet::Detect);
                    let mut slow = fast.clone();
                    let Some(by_fast) = plain_level(&mut fast) else { continue };
                    let by_slow = read_line(&mut slow).unwrap().unwrap();
                    slow.next_line();
                    let words = |excerpt: Excerpt| &text[excerpt.start..excerpt.end];
                    let [by_fast, by_slow] =
                        [by_fast, by_slow].map(|Piece { record, start, .. }| {
                            let texts = (words(record.name), words(record.note));
                            (
                                record.line,
                                record.givens,
                                record.key,
                                record.blocks.is_some(),
                                texts,
                                start.byte,
                            )
                        });
                    assert_eq!(
                        (by_fast, fast.position().byte),
                        (by_slow, slow.position().byte),
                        "{text:?}"
                    );
                    taken += 1;
                }
            }
        }
        assert!(taken > 1000, "the fast path took only {taken} lines");
    }
}
