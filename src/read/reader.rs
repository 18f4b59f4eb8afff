//! Turns items into entries, one at a time, and within what a constant can do.

use super::bookmark::{Bookmark, Entry};
use super::context::{Context, Item};
use super::cursor::{Cursor, NO_LIMIT, Token, Until};
use super::lines::item;
use super::mistake::{Cause, MAX_TEXT_BYTES};
use super::options::Options;
use super::position::Position;
use super::record::Draft;
use super::shortcut::shortcut;

/// The steps that one record may take, with the text before it.
const RECORD_STEPS: usize = 1_400_000;
/// The steps after which a constant starts on no other record.
const CONSTANT_STEPS: usize = 200_000;

/// Reads one entry after another. It goes on after a mistake.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    cursor: Cursor<'a>,
    state: Bookmark,
    /// If the limits of the macros apply, the byte at which it began.
    limited_from: Option<usize>,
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
        let is_tired = match self.limited_from {
            Some(start) => {
                self.cursor.steps > CONSTANT_STEPS || self.cursor.at.byte > start + MAX_TEXT_BYTES
            }
            None => false,
        };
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
        if let entry @ Some(_) = shortcut(&mut self.state, &mut self.cursor) {
            return entry;
        }
        self.cursor.rewind(&start);
        self.any_step()
    }

    const fn any_step(&mut self) -> Option<Entry> {
        let (Self { cursor, state, limited_from }, draft) = (self, &mut { Draft::EMPTY });
        let start = cursor.behind;
        if limited_from.is_some() {
            let spent = if cursor.steps < CONSTANT_STEPS { cursor.steps } else { CONSTANT_STEPS };
            cursor.budget = spent + RECORD_STEPS;
        }
        while !state.has_ended {
            // If a line before it is refused, that is reported first, and the item is read again.
            let has_doubts = state.titles.waiting.is_some() || state.titles.is_in_doubt;
            let (at, context) =
                (cursor.behind, if has_doubts { Some(state.context) } else { None });
            let item = &item(cursor, &mut state.context, draft);
            let is_too_long = cursor.behind.byte > start.byte + MAX_TEXT_BYTES + 1;
            if limited_from.is_some() && (is_too_long || cursor.steps > cursor.budget) {
                cursor.budget = NO_LIMIT;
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
    let Token::Tag = token else {
        return matches!(start, [b'<', b'!', ..] | [b'<', b'?', b'x', ..]);
    };
    let mut text = text.as_bytes();
    counting!(for _ in 0..MAX_TEXT_BYTES {
        let [rest @ .., 0..=b' '] = text else { return matches!(text, [.., b'>']) };
        text = rest;
    });
    false
}
