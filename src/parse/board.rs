//! Reads the board that starts on the cursor's line, and skips nothing. Level files build on this.
#![allow(dead_code, reason = "for level files")]

use super::array::read_array;
use super::builder::read_cells;
use super::class::Class;
use super::cursor::{Cursor, Position, look_ahead};
use super::error::{Mistake, ParseError, explain};
use super::line::{Kind, read_line};
use super::measure::{Reach, measure, measure_more};
use super::rows::{read_grid, skip_grid};
use crate::board::Board;

/// A board, and the text that belongs to it.
#[derive(Clone, Copy)]
pub(crate) struct Located<const N: usize> {
    pub(crate) board: Board<N>,
    /// The line of its first cell.
    pub(crate) line: usize,
    pub(crate) start: Position,
    pub(crate) end: Position,
    /// How many brackets before it are still open, when it is an item in a list of boards.
    pub(crate) open_lists: usize,
}

/// Reads the first board that starts on the rest of this line. If there is none the cursor stays,
/// and after an error it is past the bad board.
pub(crate) const fn next_board<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Option<Located<N>>, ParseError> {
    let start = cursor.position();
    match locate(cursor) {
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
    let (mut start, may_be_a_grid) = (cursor.position(), cursor.is_at_line_start());
    let line = read_line(cursor);
    let mut open_lists = 0;
    let builder = match line.kind {
        Kind::Boards(cells, _) => {
            let board = attempt!(read_cells(cursor, cells));
            let (start, end) = (cells.start, cells.end);
            return Ok(Some(Located { board, line: start.line, start, end, open_lists }));
        }
        Kind::Array => {
            start = cursor.position();
            attempt!(read_array(cursor, &mut open_lists))
        }
        Kind::Row(_) if may_be_a_grid => {
            let result = read_grid(cursor, &line);
            if result.is_err() {
                skip_grid(cursor, start);
            } else if cursor.position().column == 1 {
                cursor.previous_line();
                let end = comment_start(cursor);
                cursor.go_to(end);
            }
            attempt!(result)
        }
        Kind::Mistake(mistake) if !line.is_damaged_row::<N>() => return Err(mistake),
        Kind::Mistake(mistake) if may_be_a_grid => {
            skip_grid(cursor, start);
            return Err(mistake);
        }
        _ => None,
    };
    let Some(builder) = builder else { return Ok(None) };
    let (board, line) = (attempt!(builder.finish()), builder.first_cell.line);
    Ok(Some(Located { board, line, start, end: cursor.position(), open_lists }))
}

/// Whether the rest of the line is empty, a comment or a line of a frame.
pub(crate) const fn is_ignorable_line<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let line = look_ahead!(cursor, read_line(cursor));
    line.may_be_a_rule() || matches!(line.kind, Kind::End | Kind::Gap | Kind::Comment)
}

/// Where the line's comment starts, or else where the line ends.
pub(crate) const fn comment_start<const N: usize>(cursor: &mut Cursor<'_, N>) -> Position {
    look_ahead!(cursor, {
        let mut words = measure(cursor, Reach::Line);
        while let Class::Open = cursor.peek() {
            cursor.advance();
            measure_more(cursor, Reach::Line, &mut words);
        }
        cursor.position()
    })
}
