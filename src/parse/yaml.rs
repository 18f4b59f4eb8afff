//! Reads YAML's nested lists, which have a line for each cell. Two dashes begin a row:
//!
//! ```text
//! - - 2
//!   - 0
//! ```

use super::builder::{Builder, fill};
use super::class::Class;
use super::cursor::Cursor;
use super::error::{Mistake, ParseErrorKind};
use super::measure::{Reach, measure};
use super::rows::Grid;

/// Reads the board that starts at the cursor, if a row and more of single cells do.
pub(super) const fn read_yaml<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Option<Grid<N>>, Mistake> {
    let mut builder = Builder::new(cursor.alphabet());
    let (mut end, mut is_nested) = (cursor.position(), false);
    // `- 9` is a mistake at 4x4 only if the list turns out to be a board.
    let mut result = Ok(());
    loop {
        let (start, filled) = (cursor.position(), builder.filled);
        let dashes = pass_dashes(cursor);
        let is_null = cursor.skip("null") || cursor.skip("~");
        let words = measure(cursor, Reach::Line);
        let cell = words.as_cells::<N>(1);
        let is_item = dashes > 0 && (cell.is_some() && !is_null || words.count == 0);
        is_nested |= filled == 0 && dashes > 1;
        let starts_row = is_nested && filled.is_multiple_of(N);
        if !is_item || (dashes > 1) != starts_row || filled == N * N {
            cursor.go_to(start);
            // A board with a short first row has too few rows as well.
            if filled < N || filled == N && !is_item {
                return Ok(None);
            }
            attempt!(result);
            return match filled {
                _ if filled == N * N && !(is_item && dashes == 1) => {
                    Ok(Some(Grid { builder, end }))
                }
                _ if is_nested && (is_item || !starts_row) => {
                    let found = (filled - 1) % N + 1 + (is_item && dashes == 1) as usize;
                    Err(Mistake::new(ParseErrorKind::CellCount, end).counting(found, N))
                }
                _ => {
                    let found = filled + is_item as usize;
                    Err(Mistake::new(ParseErrorKind::CellCount, end).counting(found, N * N))
                }
            };
        }
        match cell {
            Some(cell) if result.is_ok() => result = fill(cursor, &mut builder, cell),
            _ => _ = builder.push(Class::Blank(0), start),
        }
        end = words.stop;
        cursor.next_line();
    }
}

/// Passes the `- - ` of an item, and counts its dashes.
const fn pass_dashes<const N: usize>(cursor: &mut Cursor<'_, N>) -> usize {
    cursor.charge(30);
    let (mut class, mut dashes) = (cursor.peek(), 0);
    while let Class::Space = class {
        class = cursor.advance();
    }
    while cursor.skip("- ") {
        dashes += 1;
    }
    dashes
}
