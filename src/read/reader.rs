//! Turns items into entries, one at a time, and within what a constant can do.

use super::cages::sums_follow;
use super::context::{Context, Form, Item, Seen, Shape};
use super::cursor::{Cursor, Token, Until};
use super::excerpt::Excerpt;
use super::fast;
use super::level::{Relation, relate};
use super::lines::item;
use super::mistake::{Cause, MAX_TEXT_BYTES, Mistake};
use super::options::{Mode, Options};
use super::other_size::OtherSizes;
use super::phrase::Phrase;
use super::position::Position;
use super::prose::Text;
use super::record::{Draft, Record, agree};
use super::table::Table;
use super::titles::{GLANCE_STEPS, Titles};

/// The steps that one record may take, with the text before it.
const RECORD_STEPS: usize = 1_400_000;
/// The steps after which a constant starts on no other record.
const CONSTANT_STEPS: usize = 200_000;

pub(crate) type Entry = Result<Record, Mistake>;

/// Reads one entry after another. It goes on after a mistake.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    cursor: Cursor<'a>,
    state: Bookmark,
    /// If the limits of the macros apply, the byte at which it began.
    limited_from: Option<usize>,
}

/// All that the next constant needs to go on. It holds no text, which rustc would validate again in
/// every constant that has a copy.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    at: Position,
    is_markup: bool,
    context: Context,
    titles: Titles,
    other_sizes: OtherSizes,
    /// A level is whole only when the next one starts, so the last entry waits here.
    waiting: Option<Entry>,
    its_shape: Option<Shape>,
    has_mistakes: bool,
    has_ended: bool,
}

impl Bookmark {
    const START: Self = Self {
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
}

impl<'a> Reader<'a> {
    /// A reader that may have the limits of the macros, and may go on from a bookmark.
    pub(crate) const fn new(
        text: &'a str,
        options: Options,
        has_limits: bool,
        bookmark: Option<&Bookmark>,
    ) -> Self {
        let mut state = if let Some(bookmark) = bookmark { *bookmark } else { Bookmark::START };
        let limited_from = if has_limits { Some(state.at.byte) } else { None };
        let mut cursor = Cursor::new(text.as_bytes(), options, state.is_markup);
        if has_limits {
            cursor.text = window(cursor.text, state.at);
        }
        cursor.go_to(state.at);
        if bookmark.is_none() && is_markup(&mut cursor, text) {
            (state.is_markup, state.context.is_code, cursor.is_markup) = (true, true, true);
            cursor.go_to(state.at);
        }
        Self { cursor, state, limited_from }
    }

    pub(crate) const fn options(&self) -> Options {
        self.cursor.options
    }

    pub(crate) const fn line(&self) -> usize {
        self.cursor.at.line
    }

    #[cfg(test)]
    pub(super) const fn steps(&self) -> usize {
        self.cursor.steps
    }

    pub(crate) const fn is_done(&self) -> bool {
        matches!(self.state, Bookmark { has_ended: true, waiting: None, .. })
    }

    /// Where to go on, unless all has been read.
    pub(crate) const fn bookmark(&self) -> Option<Bookmark> {
        let has_ended = self.state.has_ended || self.cursor.limit == 0;
        if self.is_done() {
            None
        } else {
            Some(Bookmark { at: self.cursor.behind, has_ended, ..self.state })
        }
    }

    /// Whether there is more to read, and under the limits whether another record would surely fit.
    pub(crate) const fn has_strength(&self) -> bool {
        let is_tired = matches!(self.limited_from, Some(start) if self.cursor.steps > CONSTANT_STEPS || self.cursor.at.byte > start + MAX_TEXT_BYTES);
        !is_tired && !self.is_done()
    }

    pub(crate) const fn next(&mut self) -> Option<Entry> {
        while !self.is_done() {
            if let entry @ Some(_) = self.step() {
                return entry;
            }
        }
        None
    }

    /// Reads up to the next record or mistake, and gives the entry that this shows to be whole.
    pub(crate) const fn step(&mut self) -> Option<Entry> {
        let start = self.cursor;
        if let entry @ Some(_) = self.state.plain_step(&mut self.cursor) {
            return entry;
        }
        self.cursor.rewind(&start);
        self.any_step()
    }

    const fn any_step(&mut self) -> Option<Entry> {
        let (Self { cursor, state, limited_from }, draft) = (self, &mut { Draft::EMPTY });
        let start = cursor.behind;
        if limited_from.is_some() {
            cursor.budget = RECORD_STEPS
                + if cursor.steps < CONSTANT_STEPS { cursor.steps } else { CONSTANT_STEPS };
        }
        while !state.has_ended {
            // If a line before it is refused, that is reported first, and the item is read again.
            let has_doubts = matches!(
                state.titles,
                Titles { waiting: Some(_), .. } | Titles { is_in_doubt: true, .. }
            );
            let (at, context) =
                (cursor.behind, if has_doubts { Some(state.context) } else { None });
            let item = &item(cursor, &mut state.context, draft);
            if limited_from.is_some()
                && (cursor.steps > cursor.budget
                    || cursor.behind.byte > start.byte + MAX_TEXT_BYTES + 1)
            {
                cursor.budget = usize::MAX;
                cursor.go_to(start);
                cursor.pass_until(Until::Text);
                state.has_ended = true;
                return state.push(Err(Cause::TooLong.at(cursor.behind)));
            }
            let refused = match item {
                Item::Record(shape) if !has_doubts => {
                    return state.add(cursor, &draft.record, shape, None);
                }
                Item::Record(shape) => match state.take_title(cursor, &mut draft.record, shape) {
                    Ok(title) => return state.add(cursor, &draft.record, shape, title),
                    Err(mistake) => mistake,
                },
                Item::Mistake(mistake) => return state.add_mistake(cursor, *mistake, at, draft),
                _ => match state.pass(cursor, item) {
                    Some(mistake) => mistake,
                    None => continue,
                },
            };
            if let (Some(context), Item::Record(_) | Item::Text(_) | Item::Header(_)) =
                (context, item)
            {
                cursor.go_to(at);
                state.context = Context { is_code: state.context.is_code, ..context };
            }
            return state.refuse(cursor, refused);
        }
        state.waiting.take()
    }
}

impl Bookmark {
    /// The fast path for a file of lines or of grids: the next level is like the last, and is plainly
    /// no part of it.
    const fn plain_step(&mut self, cursor: &mut Cursor<'_>) -> Option<Entry> {
        let Self {
            context: Context { depth: 0, line: Seen::Record, table, .. },
            titles: titles @ Titles { waiting: None, is_in_doubt: false, .. },
            waiting: Some(Ok(last)),
            its_shape: Some(shape @ Shape { has_company: false, .. }),
            is_markup: false,
            has_ended: false,
            ..
        } = self
        else {
            return None;
        };
        let (mut record, mut line) = (Record::EMPTY, Phrase::EMPTY);
        let blanks = match (shape.form, &titles.last) {
            (Form::Line, None) => {
                match (fast::next_line(cursor, &mut record, &mut line), &*table) {
                    (Some((blanks, _)), None) => blanks,
                    (
                        Some((blanks, fields)),
                        Some(Table { is_plain: true, columns, joint, has_keys, .. }),
                    ) if fields == *columns
                        && line.separators + 1 == fields
                        && line.joint == *joint
                        && (record.key.is_some() || !*has_keys) =>
                    {
                        blanks
                    }
                    _ => return None,
                }
            }
            (Form::Grid, title) => match fast::next_grid(cursor, &mut record, &mut line) {
                Some(blanks)
                    if (record.name.end > record.name.start) == title.is_some()
                        && !may_have_sums(cursor) =>
                {
                    blanks
                }
                _ => return None,
            },
            _ => return None,
        };
        match (&*last, &record, cursor.options.mode) {
            (Record { puzzle: Some(one), .. }, Record { puzzle: Some(other), .. }, _)
                if !agree(one, other, cursor.area) => {}
            (
                Record { puzzle: None, .. },
                Record { puzzle: None, .. },
                Mode::Solved | Mode::Boards,
            ) => {}
            _ => return None,
        }
        (shape.line, shape.blanks, titles.levels) = (line, blanks, titles.levels + 1);
        titles.neighbour = Some(*shape);
        let whole = Some(Ok(*last));
        *last = record;
        whole
    }

    /// Makes an entry wait, and gives the one that did.
    const fn push(&mut self, entry: Entry) -> Option<Entry> {
        self.has_mistakes |= matches!(entry, Err(_));
        let whole = self.waiting;
        self.waiting = Some(entry);
        whole
    }

    /// Reports a line with no board. If that was the title of the level that waits, it goes first.
    const fn refuse(&mut self, cursor: &mut Cursor<'_>, mistake: Mistake) -> Option<Entry> {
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
    const fn pass(&mut self, cursor: &mut Cursor<'_>, item: &Item) -> Option<Mistake> {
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
    const fn take_title(
        &mut self,
        cursor: &mut Cursor<'_>,
        record: &mut Record,
        shape: &Shape,
    ) -> Result<Option<(Text, bool)>, Mistake> {
        let title = self.titles.for_record(cursor.options.mode, record, shape);
        let is_after_a_grid = matches!(
            (&self.its_shape, &self.waiting),
            (Some(Shape { form: Form::Grid, .. }), Some(Ok(Record { key: None, cages: None, .. })))
        );
        let is_a_part = record.puzzle.is_none()
            && (record.cages.is_none() || title.is_none() && is_after_a_grid);
        let is_a_level =
            !is_a_part || self.titles.levels == 0 || !cursor.options.mode.wants_puzzles();
        if is_a_level
            && self.titles.refutes_the_last(cursor, &title, shape)
            && let Some(mistake) = self.drop_last_title(cursor)
        {
            return Err(mistake);
        }
        if let Some(title) = title
            && let Some(is_in_doubt) = if is_a_level {
                self.titles.weigh(cursor, &self.context, &title, shape)
            } else if title.is_many_cells() {
                None
            } else {
                Some(false)
            }
        {
            (record.name, self.titles.waiting) = (title.excerpt(cursor.text), None);
            cursor.steps += 4 * (title.line.end.byte - title.line.start.byte);
            return Ok(Some((title, is_in_doubt)));
        }
        match self.titles.drop_waiting(cursor, &mut self.context, Some(shape)) {
            Some(mistake) => Err(mistake),
            None => Ok(None),
        }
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

    const fn add(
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
            Relation::Spoils(mistake) => return (self.push(Err(mistake)), None).1,
            Relation::Refutes(mistake) => _ = self.push(Err(mistake)),
        }
        self.its_shape = Some(*shape);
        self.titles.levels += 1;
        (self.titles.last, self.titles.is_in_doubt) =
            if let Some((title, doubt)) = title { (Some(title), doubt) } else { (None, false) };
        self.push(Ok(*record))
    }

    /// Reports the damaged record that starts at `start`, which takes the title above it along.
    const fn add_mistake(
        &mut self,
        cursor: &mut Cursor<'_>,
        mistake: Mistake,
        start: Position,
        draft: &Draft,
    ) -> Option<Entry> {
        let is_a_map = matches!(mistake.cause.kind(), super::kind::ParseErrorKind::OwnRules)
            && draft.record.puzzle.is_none()
            && self.titles.waiting.is_none();
        // Without its layout or its cages the grid before them would be a second error.
        if let (
            true,
            Some(Shape { form: Form::Grid, .. }),
            Some(Ok(Record { key: None, layout: None, cages: None, .. })),
        ) = (is_a_map, &self.its_shape, &self.waiting)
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

/// A map of digits has sums below it. The usual next lines show at once that this grid has none.
const fn may_have_sums(cursor: &mut Cursor<'_>) -> bool {
    match (cursor.options.mode, cursor.rest) {
        (_, [b'\n', b'\n', word_byte!(), word_byte!(), ..] | [b'\n', letter!(), letter!(), ..]) => {
            false
        }
        (Mode::Levels, _) => sums_follow(cursor),
        _ => false,
    }
}

/// As much text as a constant may see. No loop can then run far past the budget, and a record that
/// reaches the cut is too long anyway.
const fn window(text: &[u8], start: Position) -> &[u8] {
    let mut end = start.byte + 3 * MAX_TEXT_BYTES;
    while end < text.len() && matches!(text[end], 0x80..0xC0) {
        end += 1;
    }
    if end < text.len() { text.split_at(end).0 } else { text }
}

/// A text is markup if it starts as XML does, or starts with a tag and ends with one.
const fn is_markup(cursor: &mut Cursor<'_>, text: &str) -> bool {
    let (token, start) = look_ahead!(cursor, {
        cursor.pass_until(Until::Text);
        (cursor.token, cursor.rest)
    });
    let mut text = text.as_bytes();
    counting!(for _ in 0..if let Token::Tag = token { MAX_TEXT_BYTES } else { 0 } {
        let [rest @ .., 0..=b' '] = text else { return matches!(text, [.., b'>']) };
        text = rest;
    });
    matches!(start, [b'<', b'?' | b'!', ..])
}
