//! Whether a bad record is a good one of another size. The size is a value, so we can just try.

use super::context::{Context, Item, Seen};
use super::cursor::Cursor;
use super::kind::ParseErrorKind::{
    BadRecord, CellCount, NoBoard, OwnRules, PencilMarks, RowCount, Symbol, UnevenGroups,
};
use super::lines::item;
use super::mistake::{Cause, Mistake};
use super::options::Options;
use super::position::Position;
use super::record::Draft;
use super::symbol::EMPTY;
use super::titles::GLANCE_STEPS;
use crate::board::{MAX_SIZE, MIN_SIZE};

/// That costs a reading for each size. So it is done for the first few mistakes, and after those only
/// at the size that it has found.
#[derive(Clone, Copy)]
pub(super) struct OtherSizes {
    searches: usize,
    found: usize,
}

impl OtherSizes {
    pub(super) const ANY: Self = Self { searches: 3, found: 0 };

    /// The mistake to report for what starts at `start`. If it has another size, the cursor moves past it.
    pub(super) const fn explain(
        &mut self,
        cursor: &mut Cursor<'_>,
        context: &mut Context,
        start: Position,
        mistake: Mistake,
    ) -> Mistake {
        let (kind, start_of_search) = (mistake.cause.kind(), cursor.steps);
        let is_about_cells = !matches!(mistake.cause, Cause::OtherSize(_) | Cause::Placed)
            && matches!(kind, CellCount | NoBoard | PencilMarks | RowCount | Symbol | UnevenGroups)
            || matches!(
                (kind, mistake.cause),
                (BadRecord | OwnRules, Cause::StrayLine | Cause::NotALevel | Cause::NoLabel)
            );
        let (is_a_search, own) = (self.searches > 0, cursor.options.size);
        self.searches = self.searches.saturating_sub(is_about_cells as usize);
        counting!(for size in MIN_SIZE..MAX_SIZE + 1 {
            if !is_about_cells
                || size == own
                || start.byte + size * size > cursor.text.len()
                || !is_a_search && size != self.found
            {
                continue;
            }
            let mut other =
                Cursor::new(cursor.text, Options { size, ..cursor.options }, cursor.is_markup);
            (other.steps, other.budget) = (cursor.steps, start_of_search + 2 * GLANCE_STEPS);
            other.go_to(start);
            let is_nested = context.depth > 0 && !matches!(mistake.cause, Cause::StrayLine);
            let (mut around, mut draft) =
                (if is_nested { *context } else { Context::START }, Draft::EMPTY);
            around.is_after_an_item = is_nested && other.first == b',';
            let mut found = item(&mut other, &mut around, &mut draft);
            counting!(for _ in 0..3 {
                if let (_, Item::EmptyLine)
                | (NoBoard, Item::Text(_) | Item::Header(_) | Item::Nothing) = (kind, found)
                {
                    found = item(&mut other, &mut around, &mut draft);
                }
            });
            cursor.steps = other.steps;
            let board = match (found, draft.record.board()) {
                (Item::Record(shape), Some(board)) if shape.blanks != 1 << EMPTY => Some(board.at),
                (Item::Mistake(Mistake { cause: Cause::Alphabets, at }), _)
                    if !matches!(kind, Symbol) =>
                {
                    Some(at)
                }
                _ => None,
            };
            if let Some(board) = board
                && other.steps <= other.budget
                && other.behind.byte >= mistake.at.byte
            {
                if other.behind.byte > cursor.behind.byte {
                    cursor.go_to(other.behind);
                    context.line = Seen::Record;
                }
                self.found = size;
                return Cause::OtherSize(size).at(board);
            }
        });
        mistake
    }
}
