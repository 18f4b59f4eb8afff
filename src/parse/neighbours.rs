//! Lines that only their neighbours explain. `1234567` is a title above a grid, and a board cut
//! short above a one-line board.

use super::class::Class;
use super::cursor::{Cursor, look_ahead};
use super::error::{Mistake, ParseErrorKind, stray};
use super::line::{Kind, Line, read_line};
use super::measure::{Measure, Reach, measure};

/// A label titles one whole grid or array below it, unless it is one cell off a row. Above
/// anything else it could be what is left of a board, so only a count or a short number passes.
pub(super) const fn is_a_title<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    label: &Measure,
) -> bool {
    let (next, rows) = look_ahead!(cursor, {
        let mut next = read_line(cursor);
        while matches!(next.kind, Kind::Gap | Kind::Comment | Kind::Title) {
            next = read_line(cursor);
        }
        let mut rows = matches!(next.kind, Kind::Row(_)) as usize;
        while rows > 0 && rows <= N && matches!(read_line(cursor).kind, Kind::Row(_)) {
            rows += 1;
        }
        (next, rows)
    });

    let (is_short, is_count) = (label.is_a_short_number::<N>(), label.is_a_count());
    match next.kind {
        Kind::Array => true,
        Kind::Row(_) => !label.is_nearly_a_row::<N>() && (N.is_multiple_of(rows) || is_short),
        Kind::Boards(..) => is_count || is_short,
        Kind::Mistake(_) => is_count,
        _ => false,
    }
}

/// A line with no board is a damaged record if it has the fields of the record above or below
/// it, and no word of a title where that one has its board. The first line may be a header.
pub(super) const fn check_record<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    record: &Measure,
) -> Result<(), Mistake> {
    if record.fields == 1 || record.start.line == 1 || record.start.column > 1 {
        return Ok(());
    }
    let field = look_ahead!(cursor, {
        let below = read_line(cursor);
        cursor.go_to(record.start);
        cursor.previous_line();
        let above = read_line(cursor);
        match field_of_board(cursor, record, &above) {
            None => field_of_board(cursor, record, &below),
            field => field,
        }
    });
    match field {
        Some(field) if field.strays == 0 => {
            Err(Mistake::new(ParseErrorKind::CellCount, field.end).counting(field.marks, N * N))
        }
        Some(field) if field.is_mostly_cells() => Err(stray(cursor, field.first_stray)),
        _ => Ok(()),
    }
}

/// The first word of the record's field in which its neighbour has a board.
const fn field_of_board<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    record: &Measure,
    neighbour: &Line,
) -> Option<Measure> {
    let Kind::Boards(board, _) = neighbour.kind else { return None };
    let Measure { start, count, fields, delimiter, .. } = neighbour.words;
    if count == 1 || fields != record.fields || delimiter != record.delimiter {
        return None;
    }
    let mut delimiters = 0;
    cursor.go_to(start);
    while cursor.position().byte < board.start.byte && !cursor.is_spent() {
        delimiters += (cursor.byte(0) == delimiter) as usize;
        cursor.advance();
    }
    cursor.go_to(record.start);
    let mut class = cursor.peek();
    while !cursor.is_spent() && (delimiters > 0 || matches!(class, Class::Space | Class::Quote)) {
        delimiters -= (cursor.byte(0) == delimiter) as usize;
        class = cursor.advance();
    }
    Some(measure(cursor, Reach::Word))
}
