//! Tables with a column for each cell, and a header or an id beside them.

use super::class::Class;
use super::cursor::{Cursor, Position};
use super::label::{Label, pass_label};
use super::measure::{Reach, measure, measure_until};
use super::spelling::CellSpan;
use super::thresholds::{MOST_FIELDS_BEFORE_CELLS, is_mostly_in_order};
use super::words::Words;

/// Whether a line is `id,r1c1,..,r9c9` or `,0,1,..,80`. If so, the cursor keeps where the cells
/// are.
pub(super) const fn pass_header<const N: usize>(cursor: &mut Cursor<'_, N>, line: &Words) -> bool {
    if !line.may_be_a_wide_header::<N>() {
        return false;
    }
    let (mut last, mut first, mut in_order, mut large) = (Label::Dash, None, 0, 0);
    let mut field = 0;
    cursor.go_to(line.start);
    while field < line.fields && !cursor.is_spent() {
        let start = cursor.position();
        let is_a_number = next_field(cursor, line.delimiter).numerals > 0;
        let next = cursor.position();
        cursor.go_to(start);
        let label = pass_label(cursor);
        if let Some(label @ Label::Place(place)) = label {
            if label.follows(last) && first.is_none() {
                first = Some(field - 1);
            }
            in_order += label.follows(last) as usize;
            large += (place > N && is_a_number) as usize;
        }
        last = if let Some(label) = label { label } else { Label::Dash };
        cursor.go_to(next);
        field += 1;
    }
    // The rows of a solved board may count up as well, but only to `N`.
    let is_not_cells = line.shortest > 1 && line.prose + line.letters >= N * N || 2 * large > N * N;
    match first {
        Some(first) if is_not_cells && is_mostly_in_order::<N>(in_order) => {
            cursor.context().columns = Some((line.fields, first));
            true
        }
        _ => false,
    }
}

/// The `N * N` fields of a line that are cells, if it is sure which they are.
pub(super) const fn board_in_columns<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    line: &Words,
) -> Option<CellSpan> {
    let before = match cursor.context().columns {
        Some((fields, before)) if fields == line.fields => Some(before),
        _ => None,
    };
    // Without a header, `7,` is an id only beside a line with the id 6 or 8, and else a cell too
    // many.
    let mut skipped = match before {
        Some(before) => before,
        None if line.count == N * N && line.ends_in_delimiter() => 0,
        None => is_numbered(cursor, line) as usize,
    };
    cursor.go_to(line.start);
    let (mut start, mut field, mut ends_in_a_cell) = (line.start, 0, false);
    while field < skipped + N * N && field < line.fields && !cursor.is_spent() {
        let is_first = field == skipped && before.is_none();
        let words = next_field(cursor, line.delimiter);
        skipped += (is_first && !is_a_cell::<N>(&words)) as usize;
        if skipped > MOST_FIELDS_BEFORE_CELLS || field >= skipped && words.count > 1 {
            return None;
        }
        field += 1;
        if field == skipped {
            (start, ends_in_a_cell) = (cursor.position(), before.is_none() && words.count > 1);
        } else if field == skipped + N * N {
            let is_last = field == line.fields;
            if !is_last && before.is_none() && is_a_cell::<N>(&next_field(cursor, line.delimiter)) {
                return None;
            }
            // In `"grid": "2,0,..,6",` the first cell shares a field with its key.
            if ends_in_a_cell && is_last && words.count == 0 {
                return None;
            }
            cursor.go_to(start);
            return measure_until(cursor, Reach::End, words.stop.byte).as_cells::<N>(N * N);
        }
    }
    None
}

/// Passes a field and its delimiter.
pub(super) const fn next_field<const N: usize>(cursor: &mut Cursor<'_, N>, delimiter: u8) -> Words {
    cursor.charge(24);
    let words = measure(cursor, Reach::Field(delimiter));
    if let Class::Delimiter(_) = cursor.peek() {
        cursor.advance();
    }
    words
}

const fn is_a_cell<const N: usize>(field: &Words) -> bool {
    let fits = match field.longest_plain {
        0 => true,
        1 => field.highest_numeral as usize <= N,
        2 => N > 9 && field.letters == 0,
        _ => false,
    };
    field.count == 0 || field.count == 1 && field.strays == field.question_marks && fits
}

/// Whether the line above or below has these fields too, and begins with the next number.
const fn is_numbered<const N: usize>(cursor: &mut Cursor<'_, N>, line: &Words) -> bool {
    let (1, Some(id)) = (line.start.column, id_of(cursor, line, line.start)) else { return false };
    cursor.next_line();
    if matches!(id_of(cursor, line, cursor.position()), Some(below) if below.follows(id)) {
        return true;
    }
    cursor.go_to(line.start);
    cursor.previous_line()
        && matches!(id_of(cursor, line, cursor.position()), Some(above) if id.follows(above))
}

const fn id_of<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    like: &Words,
    start: Position,
) -> Option<Label> {
    cursor.go_to(start);
    let label = pass_label(cursor);
    cursor.go_to(start);
    let end = start.byte + 2 * (like.stop.byte - like.start.byte);
    if measure_until(cursor, Reach::End, end).fields == like.fields { label } else { None }
}
