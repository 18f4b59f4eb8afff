//! Reads the board that starts on the cursor's line, and skips no line. Level files build on this.

use super::array::read_array;
use super::builder::read_cells;
use super::cursor::{Cursor, Position, look_ahead};
pub(crate) use super::entry::Located;
use super::error::{Mistake, ParseError, explain};
use super::fast_grid::{is_plain_rule, plain_grid};
use super::fast_line::plain_board;
use super::fast_prose::is_long_prose;
use super::grid::{read_grid, skip_grid};
use super::line::{Kind, Stop, measure_line, read_line, read_line_up_to};

/// Reads the first board that starts on the rest of this line, and moves to its end. If there is
/// none the cursor stays, and after an error it is past the bad board. A header of column labels
/// is the start of its grid.
pub(crate) const fn next_board<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Option<Located<N>>, ParseError> {
    let start = cursor.position();
    let found = match plain_board(cursor) {
        None => plain_grid(cursor, false),
        found => found,
    };
    match if found.is_none() { locate(cursor) } else { Ok(found) } {
        Ok(Some(located)) => {
            cursor.go_to(located.end);
            Ok(Some(located))
        }
        Ok(None) => {
            cursor.go_to(start);
            Ok(None)
        }
        Err(mistake) => Err(explain(cursor, mistake)),
    }
}

const fn locate<const N: usize>(cursor: &mut Cursor<'_, N>) -> Result<Option<Located<N>>, Mistake> {
    if is_plain_rule(cursor) || is_long_prose(cursor) {
        return Ok(None);
    }
    let this_line = cursor.position().line;
    while cursor.position().line == this_line && !cursor.is_at_end() {
        let line = read_line_up_to(cursor, 1);
        let (mut start, mut open_lists) = (line.words.start, 0);
        let (builder, end) = match (attempt!(read_grid(cursor, &line)), line.kind) {
            (Some(grid), _) => (grid.builder, grid.end),
            (_, Kind::Boards(cells, ..)) => {
                let board = attempt!(read_cells(cursor, cells));
                let (start, end) = (cells.start, cells.end);
                return Ok(Some(Located { board, line: start.line, start, end, open_lists }));
            }
            (_, Kind::Array) => {
                start = cursor.position();
                let Some(builder) = attempt!(read_array(cursor, &mut open_lists)) else { continue };
                (builder, cursor.position())
            }
            (_, Kind::Mistake(mistake)) if !line.is_damaged_row::<N>() => return Err(mistake),
            (_, Kind::Mistake(mistake)) if line.is_whole => {
                skip_grid(cursor, start);
                return Err(mistake);
            }
            _ => continue,
        };
        let (board, line) = (attempt!(builder.finish()), builder.first_cell.line);
        return Ok(Some(Located { board, line, start, end, open_lists }));
    }
    Ok(None)
}

/// Whether the rest of the line is empty, a comment, a line of a frame or a header of `N * N`
/// columns.
pub(crate) const fn is_ignorable_line<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    if is_plain_rule(cursor) {
        return true;
    }
    let line = look_ahead!(cursor, read_line(cursor));
    let is_skipped =
        line.may_be_a_rule() || matches!(line.kind, Kind::End | Kind::Gap | Kind::Comment);
    is_skipped && matches!(line.stop, Stop::LineEnd | Stop::Comment)
}

/// Where the line's comment starts, or else where the line ends.
pub(crate) const fn comment_start<const N: usize>(cursor: &mut Cursor<'_, N>) -> Position {
    look_ahead!(cursor, {
        loop {
            match measure_line(cursor).stop {
                Stop::LineEnd | Stop::Comment => break cursor.position(),
                Stop::Escape => cursor.pass_end(),
                Stop::Array => _ = cursor.advance(),
                Stop::TagEnd | Stop::Part(_) => {}
            }
        }
    })
}
