//! One row of a grid.

use super::cells::Cells;
use super::cursor::Cursor;
use super::mistake::{Cause, Mistake};
use super::stretch::{Stretch, Wanted, stretch};
use super::symbol::{EMPTY, Symbols};

/// What a line is, when it is read as a row.
#[derive(Clone, Copy)]
pub(super) enum Row {
    /// A row with these symbols. The cursor is after it.
    Whole(Symbols),
    /// One slip away from a row.
    Damaged(Mistake),
    /// Nothing but cells, and far from the right number of them.
    Miscounted(Mistake),
    Other,
}

/// `row = cells(N)`, which it writes into a board from the index `first` on.
pub(super) const fn row(
    cursor: &mut Cursor<'_>,
    board: &mut Cells,
    first: usize,
    wanted: Wanted,
) -> Row {
    let (size, start) = (wanted.count, *cursor);
    let mut row = stretch(cursor, wanted);
    if row.words < size && first_field(&row, wanted).is_none() {
        cursor.rewind(&start);
        let symbols = stretch(cursor, Wanted { has_numbers: false, ..wanted });
        row = if symbols.odd.is_none() || 2 * row.words <= size { symbols } else { row };
    }
    let (filled, first_field) = (row.count - row.empty, first_field(&row, wanted));
    let is_fields = first_field.is_some();
    if row.odd.is_none() && row.strays == 0 && (filled == size || is_fields) {
        let (mut column, mut symbols) = (0, 0);
        let from = if let Some(first) = first_field { first } else { 0 };
        counting!(for k in from..row.count {
            let symbol = row.cells.written[k];
            if column < size && (symbol != EMPTY || is_fields) {
                board.written[first + column] = symbol;
                (column, symbols) = (column + 1, symbols | 1 << symbol);
            }
        });
        board.symbols |= symbols;
        board.is_packed |= row.cells.is_packed;
        if board.doubtful_at.is_none() {
            board.doubtful_at = row.cells.doubtful_at;
        }
        cursor.go_to(if is_fields { row.stop } else { row.end });
        return Row::Whole(symbols);
    }
    let found = if row.has_fields && row.joint != b'|' { row.count } else { filled };
    let has_blanks = row.cells.symbols & cursor.options.alphabet.blanks(size) & !(1 << EMPTY) != 0;
    let has_spaces = found < size && !has_blanks && (row.has_gaps || row.joint == b'|');
    let miscount = if has_spaces {
        Cause::SpaceBlanks.at(start.at)
    } else {
        Cause::Cells(found, size).at(if row.empty > 0 { row.stop } else { row.end })
    };
    match row.odd {
        _ if row.words == 0 || !row.ends_its_line => Row::Other,
        Some(mistake)
            if found == size || row.words == size || row.strays > 0 && found == size + 1 =>
        {
            Row::Damaged(mistake)
        }
        _ if row.strays > 0 => Row::Other,
        _ if found.abs_diff(size) <= 1 => Row::Damaged(miscount),
        _ => Row::Miscounted(miscount),
    }
}

/// If it is a row with an empty field for each blank, the index of its first cell. A frame has one
/// more empty field outside each of its bars.
const fn first_field(row: &Stretch, wanted: Wanted) -> Option<usize> {
    let (size, has_bars) = (wanted.count, row.joint == b'|');
    if !row.has_fields || row.words >= size {
        return None;
    }
    let is_framed = has_bars && (wanted.follows_text || row.cells.written[0] == EMPTY);
    let first = (is_framed && !wanted.follows_text) as usize;
    let end = first + size;
    if is_framed && row.count == end + row.ends_its_line as usize && row.until <= end {
        return Some(first);
    }
    // At 4x4, `| 1   |   2 |` is two boxes with spaces for blanks, and not four fields.
    let may_be_boxes = has_bars && !wanted.follows_text && (size <= 4 || !row.ends_its_line);
    if row.count == size && !may_be_boxes { Some(0) } else { None }
}
