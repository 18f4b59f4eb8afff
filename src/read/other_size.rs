//! Whether a bad record is a good one of another size. The size is a value, so we can just try.

use super::context::{Context, Item, Seen};
use super::cursor::Cursor;
use super::kind::ParseErrorKind::{
    CellCount, NoBoard, PencilMarks, RowCount, Symbol, UnevenGroups,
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
        if !may_be_about_the_size(mistake.cause) {
            return mistake;
        }
        let (is_a_search, budget) = (self.searches > 0, cursor.steps + 2 * GLANCE_STEPS);
        self.searches = self.searches.saturating_sub(1);
        counting!(for size in MIN_SIZE..MAX_SIZE + 1 {
            let fits = size != cursor.options.size && start.byte + size * size <= cursor.text.len();
            if !fits || !is_a_search && size != self.found {
                continue;
            }
            let options = Options { size, ..cursor.options };
            let other = &mut Cursor::new(cursor.text, options, cursor.is_markup);
            (other.steps, other.budget) = (cursor.steps, budget);
            other.go_to(start);
            let board = board_ahead(other, context, mistake.cause);
            cursor.steps = other.steps;
            if let Some(board) = board
                && other.steps <= budget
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

const fn may_be_about_the_size(cause: Cause) -> bool {
    match cause {
        Cause::OtherSize(_) | Cause::Placed => false,
        Cause::StrayLine | Cause::NotALevel | Cause::NoLabel => true,
        _ => matches!(
            cause.kind(),
            CellCount | NoBoard | PencilMarks | RowCount | Symbol | UnevenGroups
        ),
    }
}

/// Where the board of the next record starts. In a text that had none, a few lines may come first.
const fn board_ahead(cursor: &mut Cursor<'_>, context: &Context, cause: Cause) -> Option<Position> {
    let is_nested = context.depth > 0 && !matches!(cause, Cause::StrayLine);
    let (mut context, mut draft) =
        (if is_nested { *context } else { Context::START }, Draft::EMPTY);
    context.is_after_an_item = is_nested && cursor.first == b',';
    counting!(for _ in 0..4 {
        match (item(cursor, &mut context, &mut draft), cause.kind(), draft.record.board()) {
            (Item::EmptyLine, ..)
            | (Item::Text(_) | Item::Header(_) | Item::Nothing, NoBoard, _) => {}
            (Item::Record(shape), _, Some(board)) if shape.blanks != 1 << EMPTY => {
                return Some(board.at);
            }
            (_, Symbol, _) => break,
            (Item::Mistake(Mistake { cause: Cause::Alphabets, at }), ..) => return Some(at),
            _ => break,
        }
    });
    None
}
