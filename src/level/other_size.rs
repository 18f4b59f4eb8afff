//! Tells a board of another size from damage, so that the error can say so.

use super::error::{Cause, ReadError};
use super::scan::{indent, skip};
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::parse::cursor::Cursor;

/// What one line has that could be cells.
struct Cells {
    /// In its longest word, and in all words.
    longest: usize,
    symbols: usize,
    words: usize,
    /// The largest symbol of the longest word, and of all words.
    largest_in_longest: u8,
    largest: u8,
}

/// The error for a board of another size that starts on this line, with the cursor on its last line.
/// After `None` the cursor is anywhere.
pub(super) const fn other_size<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<ReadError> {
    let margin = indent(cursor);
    skip(cursor, margin);
    let start = cursor.position();
    let Some(size) = size_ahead(cursor) else { return None };
    Some(ReadError::at(cursor, start, Cause::OtherSize { size }))
}

const fn size_ahead<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<usize> {
    let mut first = count_cells(cursor);
    if first.words == 0 && !cursor.is_at_line_end() {
        // A frame's top, or the bracket of an array.
        cursor.next_line();
        first = count_cells(cursor);
    }
    // `1......2..4..3..` among other words, and `[[1, 0, 0, 0], [0, 0, 0, 2], ..]`.
    let (in_a_word, in_words) = (first.longest.isqrt(), first.words.isqrt());
    if in_a_word.pow(2) == first.longest && fits::<N>(in_a_word, first.largest_in_longest) {
        return Some(in_a_word);
    }
    // A row of 16 or 25 numbers is a square too, so rows are tried before words.
    let size = if first.longest > 2 || first.largest > b'9' { first.symbols } else { first.words };
    let (line, mut rows, mut gap) = (cursor.bookmark(), 1, 0);
    while fits::<N>(size, first.largest) && rows < size && gap < 3 {
        cursor.next_line();
        match count_cells(cursor) {
            Cells { words: 0, .. } => gap += 1,
            Cells { symbols, words, largest, .. }
                if (symbols == size || words == size) && fits::<N>(size, largest) =>
            {
                (rows, gap) = (rows + 1, 0);
            }
            _ => break,
        }
    }
    if rows == size && rows > 1 {
        return Some(size);
    }
    cursor.resume(line);
    let is_square = in_words.pow(2) == first.words && first.longest <= 2;
    if is_square && fits::<N>(in_words, first.largest) { Some(in_words) } else { None }
}

/// Whether a board of `size`, which is not ours, could have this symbol.
const fn fits<const N: usize>(size: usize, symbol: u8) -> bool {
    size != N && matches!(size, MIN_SIZE..=MAX_SIZE) && (size > 9 || symbol <= b'0' + size as u8)
}

const fn count_cells<const N: usize>(cursor: &mut Cursor<'_, N>) -> Cells {
    let mut cells = Cells { longest: 0, symbols: 0, words: 0, largest_in_longest: 0, largest: 0 };
    let (mut offset, mut len, mut largest) = (0, 0, 0);
    loop {
        let byte = cursor.scan(offset);
        if let alphanumeric!() | b'.' = byte {
            (len, largest) = (len + 1, if byte > largest { byte } else { largest });
        } else if len > 0 {
            if len > cells.longest {
                (cells.longest, cells.largest_in_longest) = (len, largest);
            }
            if largest > cells.largest {
                cells.largest = largest;
            }
            (cells.symbols, cells.words) = (cells.symbols + len, cells.words + 1);
            (len, largest) = (0, 0);
        }
        if let b'\n' | b'\r' | 0 = byte {
            return cells;
        }
        offset += 1;
    }
}
