//! Cells and separators with no text between them, which may turn out to be a board on a line.

use super::cursor::Cursor;
use super::excerpt::Excerpt;
use super::mistake::{Cause, note};
use super::one_line::line;
use super::phrase::Phrase;
use super::position::Position;
use super::record::Draft;
use super::stretch::Wanted;

pub(super) struct Run {
    /// The phrase as it was before them, and whether text came last in it.
    pub(super) before: Phrase,
    pub(super) follows_text: bool,
    pub(super) len: usize,
}

impl Run {
    /// Counts more cells. Once they are as many as the smallest puzzle has, they are read again as a
    /// board, so an id and a rating pay nothing for that. If they are one, the cursor is after it, and
    /// this gives where the text before it ends, which may be an id that looked like a cell.
    pub(super) const fn grows_to_a_board(
        &mut self,
        cells: usize,
        cursor: &mut Cursor<'_>,
        draft: &mut Draft,
    ) -> Option<Position> {
        let enough = 2 * cursor.options.size - 1;
        let was_short = self.len < enough;
        self.len += cells;
        if !was_short || self.len < enough {
            return None;
        }
        let here = *cursor;
        cursor.go_to(self.before.end);
        match line(cursor, Wanted::board(cursor, cursor.cells, self.follows_text)) {
            Ok(cells) => {
                draft.add_cells(cursor, &cells);
                let id = Excerpt::trimmed(cursor.text, self.before.end.byte, cells.at.byte);
                let passed = if id.is_empty() { 0 } else { id.end - self.before.end.byte };
                return Some(self.before.end.plus(passed));
            }
            Err(Some(mistake)) => {
                // Beside a puzzle, less than a key is a list of figures.
                let may_be_figures = match mistake.cause {
                    Cause::Cells(found, area) => found + 2 < area,
                    cause => matches!(cause, Cause::SpaceBlanks | Cause::Placed),
                };
                note(
                    if may_be_figures { &mut draft.if_no_level } else { &mut draft.damage },
                    mistake,
                );
            }
            Err(None) => {}
        }
        cursor.rewind(&here);
        None
    }
}
