//! What the reader remembers from one item to the next, and how each item changes that.

use super::context::{Context, Form, Item, Seen, Shape};
use super::cursor::Cursor;
use super::excerpt::Excerpt;
use super::kind::ParseErrorKind;
use super::level::{Relation, relate};
use super::mistake::{Cause, Mistake};
use super::options::Mode;
use super::other_size::OtherSizes;
use super::position::Position;
use super::prose::Text;
use super::record::{Draft, Record};
use super::titles::{GLANCE_STEPS, Titles};

pub(crate) type Entry = Result<Record, Mistake>;

/// All that the next constant needs to go on. It holds no text, which rustc would validate again in
/// every constant that has a copy.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    pub(super) at: Position,
    pub(super) is_markup: bool,
    pub(super) context: Context,
    pub(super) titles: Titles,
    pub(super) other_sizes: OtherSizes,
    /// A level is whole only when the next one starts, so the last entry waits here.
    pub(super) waiting: Option<Entry>,
    pub(super) its_shape: Option<Shape>,
    pub(super) has_mistakes: bool,
    pub(super) has_ended: bool,
}

impl Bookmark {
    pub(super) const START: Self = Self {
        at: Position::START,
        is_markup: false,
        context: Context::START,
        titles: Titles::NONE,
        other_sizes: OtherSizes::ANY,
        waiting: None,
        its_shape: None,
        has_mistakes: false,
        has_ended: false,
    };

    /// Makes an entry wait, and gives the one that did.
    pub(super) const fn push(&mut self, entry: Entry) -> Option<Entry> {
        self.has_mistakes |= entry.is_err();
        let whole = self.waiting;
        self.waiting = Some(entry);
        whole
    }

    const fn spoil_the_last(&mut self, mistake: Mistake) {
        (self.waiting, self.has_mistakes) = (Some(Err(mistake)), true);
    }

    /// Reports a line with no board. If that was the title of the level that waits, it goes first.
    pub(super) const fn refuse(
        &mut self,
        cursor: &mut Cursor<'_>,
        mistake: Mistake,
    ) -> Option<Entry> {
        let line = match (&self.titles.refused, mistake.cause) {
            (Some(start), Cause::StrayLine | Cause::Cells(..)) => *start,
            _ => Position::START,
        };
        let is_about_a_line = matches!(
            mistake.cause,
            Cause::StrayLine | Cause::Cells(..) | Cause::NoBoard | Cause::EmptyPack
        );
        let mistake = if is_about_a_line {
            self.other_sizes.explain(cursor, &mut self.context, line, mistake)
        } else {
            mistake
        };
        self.has_mistakes = true;
        match &self.its_shape {
            Some(shape)
                if shape.line.start.byte > mistake.at.byte
                    && !matches!(mistake.cause, Cause::WrongCount(..)) =>
            {
                Some(Err(mistake))
            }
            _ => self.push(Err(mistake)),
        }
    }

    /// Takes note of an item that is no record, unless it is a mistake or shows one.
    pub(super) const fn pass(&mut self, cursor: &mut Cursor<'_>, item: &Item) -> Option<Mistake> {
        let (titles, context) = (&mut self.titles, &mut self.context);
        match *item {
            Item::EmptyLine => {
                titles.is_below_a_gap = true;
                if let Some(title) = &mut titles.waiting {
                    title.is_above_a_gap = true;
                }
            }
            Item::Text(line) | Item::Header(line) => {
                if let mistake @ Some(_) = titles.drop_waiting(cursor, context, None) {
                    return mistake;
                }
                let (is_header, is_below_a_gap) =
                    (matches!(item, Item::Header(_)), titles.is_below_a_gap);
                titles.waiting =
                    Some(Text { line, is_header, is_above_a_gap: false, is_below_a_gap });
            }
            // Where blanks are dashes, these may be a board or the start of one.
            Item::Dashes(at, dashes, len) if len == cursor.area || len < cursor.options.size => {
                if let Some(Shape { form: Form::Line, blanks, line, .. }) =
                    titles.neighbour(cursor, context, GLANCE_STEPS)
                    && blanks == dashes
                    && line.words_before == 0
                {
                    return Some(Cause::BlanksOrFrame.at(at));
                }
            }
            Item::Comment(hidden, at) => {
                let Some(cause) = titles.judge_comment(cursor, context, hidden) else {
                    return None;
                };
                if let Seen::Text = context.line {
                    titles.waiting = None;
                }
                return Some(cause.at(at));
            }
            Item::End => return self.end(cursor),
            _ => {}
        }
        None
    }

    /// The mistakes that only the end of the text shows, one at a time.
    const fn end(&mut self, cursor: &mut Cursor<'_>) -> Option<Mistake> {
        // Above a single grid words are its title, but a number is a count.
        if let (true, 1, Some(title), Some(shape)) =
            (self.titles.is_in_doubt, self.titles.levels, &self.titles.last, &self.its_shape)
            && (matches!(shape.form, Form::Line) || title.line.number(cursor.text).is_some())
            && let mistake @ Some(_) = self.drop_last_title(cursor)
        {
            return mistake;
        } else if let mistake @ Some(_) = self.titles.drop_waiting(cursor, &mut self.context, None)
        {
            return mistake;
        }
        self.has_ended = true;
        match (self.titles.levels, self.titles.count, cursor.options.mode) {
            _ if self.has_mistakes => None,
            (0, ..) if cursor.lone_cells >= cursor.area => {
                Some(Cause::WrappedCells.at(Position::START))
            }
            (0, _, Mode::Boards) => Some(Cause::NoBoard.at(Position::START)),
            (0, ..) => Some(Cause::EmptyPack.at(Position::START)),
            (found, Some((stated, at)), _) if found != stated => {
                Some(Cause::WrongCount(found, stated).at(at))
            }
            _ => None,
        }
    }

    /// Makes the line above a record its name, if it is its title, and says whether that is in doubt.
    pub(super) const fn take_title(
        &mut self,
        cursor: &mut Cursor<'_>,
        record: &mut Record,
        shape: &Shape,
    ) -> Result<Option<(Text, bool)>, Mistake> {
        let title = self.titles.for_record(cursor.options.mode, record, shape);
        let is_a_part = record.puzzle.is_none()
            && (record.cages.is_none() || title.is_none() && self.is_after_a_grid());
        let is_a_level =
            !is_a_part || self.titles.levels == 0 || !cursor.options.mode.wants_puzzles();
        if is_a_level
            && self.titles.refutes_the_last(cursor, &title, shape)
            && let Some(mistake) = self.drop_last_title(cursor)
        {
            return Err(mistake);
        }
        let doubt = match &title {
            Some(title) if is_a_level => self.titles.weigh(cursor, &self.context, title, shape),
            Some(title) if !title.is_many_cells() => Some(false),
            _ => None,
        };
        if let (Some(title), Some(is_in_doubt)) = (title, doubt) {
            (record.name, self.titles.waiting) = (title.excerpt(cursor.text), None);
            cursor.steps += 4 * (title.line.end.byte - title.line.start.byte);
            return Ok(Some((title, is_in_doubt)));
        }
        match self.titles.drop_waiting(cursor, &mut self.context, Some(shape)) {
            Some(mistake) => Err(mistake),
            None => Ok(None),
        }
    }

    /// Whether the last level is a grid that cages could still join.
    const fn is_after_a_grid(&self) -> bool {
        matches!(self.its_shape, Some(Shape { form: Form::Grid, .. }))
            && matches!(self.waiting, Some(Ok(Record { key: None, cages: None, .. })))
    }

    const fn drop_last_title(&mut self, cursor: &mut Cursor<'_>) -> Option<Mistake> {
        let (Some(title), true) =
            (self.titles.last.take(), core::mem::replace(&mut self.titles.is_in_doubt, false))
        else {
            return None;
        };
        if let Some(Ok(level)) = &mut self.waiting {
            level.name = Excerpt::EMPTY;
        }
        self.titles.judge(cursor, &self.context, &title, self.its_shape, self.titles.levels == 1)
    }

    pub(super) const fn add(
        &mut self,
        cursor: &mut Cursor<'_>,
        record: &Record,
        shape: &Shape,
        title: Option<(Text, bool)>,
    ) -> Option<Entry> {
        self.titles.neighbour = Some(*shape);
        self.titles.is_below_a_gap = false;
        let level = match (&mut self.waiting, &self.its_shape, record) {
            (Some(Ok(level)), Some(its_shape), _) => Some((level, its_shape)),
            // What belongs to a bad puzzle is no second error.
            (Some(Err(mistake)), _, Record { puzzle: None, cages: None, .. })
                if cursor.options.mode.wants_puzzles()
                    && !matches!(mistake.cause, Cause::LoneKey | Cause::Second(_)) =>
            {
                return None;
            }
            _ => None,
        };
        match relate(cursor, level, record, shape) {
            Relation::Next => {}
            Relation::Joined => return None,
            Relation::Refused(mistake) => return self.push(Err(mistake)),
            Relation::Spoils(mistake) => {
                self.spoil_the_last(mistake);
                return None;
            }
            Relation::Refutes(mistake) => self.spoil_the_last(mistake),
        }
        self.its_shape = Some(*shape);
        self.titles.levels += 1;
        (self.titles.last, self.titles.is_in_doubt) =
            if let Some((title, doubt)) = title { (Some(title), doubt) } else { (None, false) };
        self.push(Ok(*record))
    }

    /// Reports the damaged record that starts at `start`, which takes the title above it along.
    pub(super) const fn add_mistake(
        &mut self,
        cursor: &mut Cursor<'_>,
        mistake: Mistake,
        start: Position,
        draft: &Draft,
    ) -> Option<Entry> {
        let is_a_map = matches!(mistake.cause.kind(), ParseErrorKind::OwnRules)
            && draft.record.puzzle.is_none()
            && self.titles.waiting.is_none();
        // Without its layout or its cages the grid before them would be a second error.
        if is_a_map
            && self.is_after_a_grid()
            && matches!(self.waiting, Some(Ok(Record { layout: None, .. })))
        {
            self.waiting = None;
        }
        if let Some(title) = self.titles.waiting.take() {
            self.titles.last = Some(title);
        }
        (self.titles.is_in_doubt, self.titles.levels) = (false, self.titles.levels + 1);
        let mistake = self.other_sizes.explain(cursor, &mut self.context, start, mistake);
        self.push(Err(mistake))
    }
}
