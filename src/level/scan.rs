//! Small moves through a text, which every form of level needs.

use crate::parse::cursor::Cursor;

/// The offset of the first byte ahead, from `$offset` on, that does not match the pattern.
macro_rules! past {
    ($cursor:ident, $offset:expr, $pattern:pat) => {{
        let mut offset: usize = $offset;
        while let $pattern = $cursor.scan(offset) {
            offset += 1;
        }
        offset
    }};
}

/// Matches an ASCII letter or digit.
macro_rules! alphanumeric {
    () => {
        b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z'
    };
}

/// Moves on by some bytes of this line.
pub(super) const fn skip<const N: usize>(cursor: &mut Cursor<'_, N>, bytes: usize) {
    if bytes > 0 {
        cursor.move_to(cursor.position().byte + bytes);
    }
}

/// Moves past spaces, line ends, comments and byte-order marks, and says whether a line was empty.
/// The indent of the line that it stops at is left, as it may hold a grid's first blanks.
pub(super) const fn skip_empty_lines<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let mut has_empty_line = false;
    loop {
        let indent = indent(cursor);
        match cursor.byte(indent) {
            b'\n' | b'\r' => has_empty_line = true,
            b'#' => {}
            b'/' if cursor.byte(indent + 1) == b'/' => {}
            0 if indent > 0 && cursor.byte(indent + 1) == 0 => skip(cursor, indent),
            _ => return has_empty_line,
        }
        if cursor.byte(0) != 0 {
            cursor.next_line();
        }
    }
}

/// How many bytes ahead are white space or a byte-order mark.
pub(super) const fn indent<const N: usize>(cursor: &mut Cursor<'_, N>) -> usize {
    cursor.charge(8);
    let has_mark = cursor.byte(0) == 0xEF && cursor.byte(1) == 0xBB && cursor.byte(2) == 0xBF;
    past!(cursor, if has_mark { 3 } else { 0 }, b' ' | b'\t')
}

/// The decimal number that starts `offset` bytes ahead, and the offset of its end. One too large
/// for any use comes out as a million or more.
pub(super) const fn number<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    offset: usize,
) -> Option<(usize, usize)> {
    let (mut value, mut end) = (0, offset);
    while let digit @ b'0'..=b'9' = cursor.scan(end) {
        if value < 1_000_000 {
            value = 10 * value + (digit - b'0') as usize;
        }
        end += 1;
    }
    if end > offset { Some((value, end)) } else { None }
}

/// Whether the line starts as git marks a merge conflict. Its `=======` passes for a frame.
pub(super) const fn at_conflict_marker<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    past!(cursor, 0, b'<' | b'>') == 7
}
