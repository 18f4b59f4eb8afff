//! What becomes of the lines with no board: each is a title, a header, a count, prose or a mistake.

use super::comment::Hidden;
use super::context::{Context, Form, Item, Shape};
use super::cursor::{Cursor, NO_LIMIT};
use super::lines::item;
use super::member::{Name, Role};
use super::mistake::{Cause, Mistake};
use super::options::Mode;
use super::position::Position;
use super::prose::Text;
use super::record::{Draft, Record};

/// The steps for a look ahead that only serves to choose between two answers.
pub(super) const GLANCE_STEPS: usize = 60_000;

#[derive(Clone, Copy)]
pub(super) struct Titles {
    /// The line that may be the next record's title.
    pub(super) waiting: Option<Text>,
    /// The title of the last level, and whether it is one only if the next level has one too.
    pub(super) last: Option<Text>,
    pub(super) is_in_doubt: bool,
    pub(super) is_below_a_gap: bool,
    /// The last record, or before the first that one, once it has been looked for.
    pub(super) neighbour: Option<Shape>,
    has_looked_ahead: bool,
    /// Whether a table's header is known to come, and whether a header has come.
    expects_a_header: bool,
    has_header: bool,
    /// What a number above the levels says, and where. And how many levels have begun.
    pub(super) count: Option<(usize, Position)>,
    pub(super) levels: usize,
    /// Where the last line starts that was refused.
    pub(super) refused: Option<Position>,
}

impl Titles {
    pub(super) const NONE: Self = Self {
        waiting: None,
        last: None,
        is_in_doubt: false,
        is_below_a_gap: false,
        neighbour: None,
        has_looked_ahead: false,
        expects_a_header: false,
        has_header: false,
        count: None,
        levels: 0,
        refused: None,
    };

    /// The line that is waiting, if it can be the title of this record.
    pub(super) const fn for_record(
        &self,
        mode: Mode,
        record: &Record,
        shape: &Shape,
    ) -> Option<Text> {
        match (self.waiting, shape.form) {
            // Where names are not kept, a record may have both.
            _ if !record.name.is_empty() && matches!(mode, Mode::Levels) => None,
            (Some(_), Form::Grid) => self.waiting,
            (Some(title), Form::Line)
                if !shape.line.is_enclosed
                    && title.line.separators * shape.line.separators == 0 =>
            {
                self.waiting
            }
            _ => None,
        }
    }

    /// Whether the last level's title was in doubt, and this one does not bear it out.
    pub(super) const fn refutes_the_last(
        &self,
        cursor: &Cursor<'_>,
        title: &Option<Text>,
        shape: &Shape,
    ) -> bool {
        match (&self.last, title) {
            (Some(last), Some(title)) => {
                self.is_in_doubt && !go_together(cursor.text, last, title, shape, self.levels == 1)
            }
            _ => self.is_in_doubt,
        }
    }

    /// A line right above a grid is its title. Other lines may be what is left of a record, so they are
    /// titles only if the levels on both sides have one. This says whether a line is in such doubt, or
    /// gives `None` if the last level has already ruled it out.
    pub(super) const fn weigh(
        &self,
        cursor: &mut Cursor<'_>,
        context: &Context,
        title: &Text,
        shape: &Shape,
    ) -> Option<bool> {
        let (is_first, is_on_a_line) = (self.levels == 0, matches!(shape.form, Form::Line));
        let is_in_doubt = match &self.neighbour {
            _ if is_first && title.line.number(cursor.text).is_some() => true,
            Some(line @ Shape { form: Form::Line, .. })
                if !is_first && !is_on_a_line && !title.is_below_a_gap && title.line.is_cells() =>
            {
                title.may_be_a_record(cursor, line, false)
            }
            _ if context.is_strict(cursor) => is_on_a_line || title.is_above_a_gap,
            _ => {
                (is_on_a_line || title.is_above_a_gap)
                    && title.may_be_a_record(cursor, shape, is_first && !self.has_header)
            }
        };
        let has_company = match &self.last {
            Some(last) if !is_first => go_together(cursor.text, last, title, shape, false),
            _ => is_first,
        };
        if is_in_doubt && !has_company { None } else { Some(is_in_doubt) }
    }

    /// The line that was waiting is no title. `below` is the record that came instead, if any.
    pub(super) const fn drop_waiting(
        &mut self,
        cursor: &mut Cursor<'_>,
        context: &mut Context,
        below: Option<&Shape>,
    ) -> Option<Mistake> {
        let Some(text) = self.waiting.take() else { return None };
        let neighbour = match (below, &self.neighbour) {
            (Some(shape), None | Some(Shape { form: Form::Grid | Form::Nested(_), .. })) => {
                Some(*shape)
            }
            // In a level file all depends on whether it is source code, however far that takes.
            _ if context.is_strict(cursor) => self.neighbour(cursor, context, NO_LIMIT),
            _ => self.neighbour(cursor, context, GLANCE_STEPS),
        };
        self.judge(cursor, context, &text, neighbour, self.levels == 0)
    }

    /// Skips a header, a count and prose. Any other line is a mistake.
    pub(super) const fn judge(
        &mut self,
        cursor: &mut Cursor<'_>,
        context: &Context,
        text: &Text,
        neighbour: Option<Shape>,
        before_all: bool,
    ) -> Option<Mistake> {
        let (line, size, is_strict) = (&text.line, cursor.options.size, context.is_strict(cursor));
        if text.is_header {
            self.has_header = true;
            return None;
        } else if let (true, None, Some(count), Some(record)) =
            (before_all, self.count, text.line.number(cursor.text), &neighbour)
        {
            // In any text but a level file, a number above a grid is as likely its title.
            if is_strict
                || matches!(record.form, Form::Line) && !matches!(cursor.options.mode, Mode::Boards)
            {
                self.count = Some((count, line.start));
            }
            return None;
        }
        let is_suspect = match &neighbour {
            Some(record) => text.may_be_a_record(cursor, record, before_all && !self.has_header),
            None => text.is_many_cells() || line.is_cells() && cursor.rest.is_empty(),
        };
        if !is_suspect && !is_strict {
            return None;
        } else if before_all && !self.has_header {
            // `Puzzle` may head `Puzzle 1 BOARD`, and pandas' `0,1` any two columns.
            let role = Name::of(cursor.text, text.excerpt(cursor.text)).role;
            let is_a_name = !matches!(role, Role::Other | Role::Void);
            if self.expects_a_header && !line.is_cells() {
                return None;
            } else if (!is_suspect || is_a_name || line.is_cells()) && text.is_words(cursor) {
                self.has_header = true;
                return None;
            }
        }
        self.refused = Some(line.start);
        let is_a_row = matches!(neighbour, None | Some(Shape { form: Form::Grid, .. }))
            && line.cells <= 2 * size;
        let has_no_blanks = line.symbols & cursor.options.alphabet.blanks(size) == 0;
        let (cells, end) = line.longest;
        let is_cut =
            line.is_cells() && line.words == 1 && cells != size || is_suspect && cells > size;
        Some(if is_cut && cells != cursor.area {
            Cause::Cells(cells, if is_a_row { size } else { cursor.area }).at(end)
        } else if line.is_cells() && is_a_row && has_no_blanks {
            Cause::SpaceBlanks.at(line.start)
        } else {
            Cause::StrayLine.at(line.start)
        })
    }

    /// Whether a puzzle in a comment cannot be told from a level that was lost.
    pub(super) const fn judge_comment(
        &mut self,
        cursor: &mut Cursor<'_>,
        context: &mut Context,
        hidden: Hidden,
    ) -> Option<Cause> {
        let steps = if let Hidden::InABlock = hidden { NO_LIMIT } else { GLANCE_STEPS };
        match (hidden, self.neighbour(cursor, context, steps)) {
            (Hidden::AfterAHash, _) => Some(Cause::BoardInComment),
            (Hidden::AfterWords, Some(Shape { line, .. }))
                if !line.is_enclosed
                    && matches!(line.boards, Some((board, _)) if board <= line.start.byte + 1) =>
            {
                Some(Cause::BoardInComment)
            }
            (Hidden::InABlock, _) if !context.is_code && context.depth == 0 => {
                Some(Cause::BoardInBlockComment)
            }
            _ => None,
        }
    }

    /// The last record, or before the first one that, if it is within so many steps.
    pub(super) const fn neighbour(
        &mut self,
        cursor: &mut Cursor<'_>,
        context: &mut Context,
        steps: usize,
    ) -> Option<Shape> {
        if self.neighbour.is_none() && !core::mem::replace(&mut self.has_looked_ahead, true) {
            let mut ahead = *context;
            look_ahead!(cursor, {
                if steps < cursor.budget.saturating_sub(cursor.steps) {
                    cursor.budget = cursor.steps + steps;
                }
                while self.neighbour.is_none() {
                    match item(cursor, &mut ahead, &mut { Draft::EMPTY }) {
                        Item::Record(shape) if cursor.steps <= cursor.budget => {
                            self.neighbour = Some(shape)
                        }
                        Item::End => break,
                        _ => {}
                    }
                }
            });
            context.is_code = ahead.is_code || cursor.steps > cursor.budget;
            self.expects_a_header = ahead.table.is_some();
        }
        self.neighbour
    }
}

/// Whether two lines are alike enough to be the titles of neighbours. Above one-line boards a number
/// is the next one, and above the first grid it is a count unless the second is numbered too.
const fn go_together(text: &[u8], one: &Text, next: &Text, shape: &Shape, is_first: bool) -> bool {
    match (one.line.number(text), next.line.number(text), shape.form) {
        (Some(one), Some(next), Form::Line) => one.abs_diff(next) <= 1,
        (None, None, Form::Line) => one.line.is_cells() == next.line.is_cells(),
        (_, _, Form::Line) => false,
        (Some(_), None, _) => !is_first,
        _ => true,
    }
}
