//! Reads a board that is written a row a line.

use super::builder::{Builder, fill};
use super::cursor::{Cursor, Position, look_ahead};
use super::diagnose::diagnose;
use super::error::{Mistake, ParseErrorKind};
use super::line::{Kind, Line, read_line};
use super::measure::CellSpan;

/// What the first `N` rows, with any like `---------`, say about a grid.
struct Style {
    rows: usize,
    sure_rows: usize,
    /// The kinds of blank in the sure rows.
    blanks: u8,
}

/// Reads the grid whose first row this seems to be. `None` means that it was only a rule line.
///
/// `---------` is a blank row in a grid that has rows like `2--5---14`, and a rule in any other.
pub(super) const fn read_grid<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    first: &Line,
) -> Result<Option<Builder<N>>, Mistake> {
    let (start, second_line) = (first.words.start, cursor.position());
    if let Some(builder) = attempt!(read_rows(cursor, first, second_line, None)) {
        return Ok(Some(builder));
    }
    let style = style_of(cursor, start);
    if style.sure_rows == 0 && style.rows < N {
        cursor.go_to(second_line);
        return Ok(None);
    }
    let mut blanks = style.blanks;
    if blanks == 0 && style.sure_rows < N {
        // The sure rows are all full, so only their number can tell.
        if let (1.., Ok(builder)) =
            (style.sure_rows, read_rows(cursor, first, second_line, Some(0)))
        {
            return Ok(builder);
        }
        blanks = u8::MAX;
    }
    let builder = attempt!(read_rows(cursor, first, second_line, Some(blanks)));
    if first.may_be_a_rule() && counts_as_row(first, blanks) && could_start_a_line_later(cursor) {
        return Err(Mistake::new(ParseErrorKind::AmbiguousLine, start));
    }
    Ok(builder)
}

const fn style_of<const N: usize>(cursor: &mut Cursor<'_, N>, start: Position) -> Style {
    let mut style = Style { rows: 0, sure_rows: 0, blanks: 0 };
    cursor.go_to(start);
    while style.rows < N {
        let line = read_line(cursor);
        match line.kind {
            Kind::Row(_) if line.may_be_a_rule() => style.rows += 1,
            Kind::Row(_) => {
                style.blanks |= line.blanks();
                (style.rows, style.sure_rows) = (style.rows + 1, style.sure_rows + 1);
            }
            Kind::Gap | Kind::Comment => {}
            _ => break,
        }
    }
    style
}

/// Reads `N` rows. Gaps may only divide them into bands of one height, so that a grid that has
/// lost a row cannot borrow one from the next.
///
/// Without the grid's kinds of blank, it gives up with `None` at a line like `---------`.
const fn read_rows<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    first: &Line,
    second_line: Position,
    blanks: Option<u8>,
) -> Result<Option<Builder<N>>, Mistake> {
    let mut builder = Builder::new(cursor.alphabet());
    let (mut rows, mut band, mut after_gap, mut end) = (0, N, false, first.words.end);
    let mut line = *first;
    cursor.go_to(second_line);
    loop {
        let is_row = match blanks {
            Some(blanks) => counts_as_row(&line, blanks),
            None if line.may_be_a_rule() => return Ok(None),
            None => true,
        };
        let breaks_off = Mistake::new(ParseErrorKind::RowCount, end).counting(rows, N);
        match line.kind {
            Kind::Row(layout) if is_row => {
                if after_gap && band == N && N.is_multiple_of(rows) {
                    band = rows;
                }
                if after_gap && !rows.is_multiple_of(band) {
                    return Err(breaks_off);
                }
                attempt!(fill(cursor, &mut builder, CellSpan::of(&line.words, layout)));
                (rows, after_gap, end) = (rows + 1, false, line.words.end);
            }
            Kind::Row(_) | Kind::Gap => after_gap = rows > 0,
            Kind::Comment => {}
            _ if line.is_damaged_row::<N>() => return Err(diagnose(cursor, &line.words)),
            _ => return Err(breaks_off),
        }
        if rows == N {
            return Ok(Some(builder));
        }
        line = read_line(cursor);
    }
}

/// Whether exactly one more row follows, so that the grid's blank first row may have been a
/// separator. Spreadsheets write an empty line as a row of empty fields.
const fn could_start_a_line_later<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let (next, after) = look_ahead!(cursor, (read_line(cursor), read_line(cursor)));
    let is_row = matches!(next.kind, Kind::Row(_));
    is_row && (after.may_be_a_rule() || !matches!(after.kind, Kind::Row(_)))
}

/// Moves past a damaged grid, to where another board surely begins: a title, or an empty line
/// if such lines do not also stand between this grid's bands.
pub(super) const fn skip_grid<const N: usize>(cursor: &mut Cursor<'_, N>, start: Position) {
    let (mut rows, mut has_empty_lines) = (0, false);
    cursor.go_to(start);
    loop {
        let line = read_line(cursor);
        match line.kind {
            Kind::Gap if line.words.is_empty() && rows > N / 2 && !has_empty_lines => return,
            Kind::Gap if line.words.is_empty() => has_empty_lines = rows > 0,
            Kind::Gap | Kind::Comment => {}
            Kind::Row(_) => rows += 1,
            _ if line.is_damaged_row::<N>() || line.words.start.byte == start.byte => {
                if cursor.is_at_end() {
                    return;
                }
                rows += 1;
            }
            _ => {
                cursor.go_to(line.words.start);
                return;
            }
        }
    }
}

const fn counts_as_row(line: &Line, blanks: u8) -> bool {
    !line.may_be_a_rule() || line.blanks() & !blanks == 0
}
