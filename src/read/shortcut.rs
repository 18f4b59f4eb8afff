//! The fast path through a file of lines or of grids, where each level is like the last.

use super::bookmark::{Bookmark, Entry};
use super::cages::sums_follow;
use super::context::{Context, Form, Seen, Shape};
use super::cursor::Cursor;
use super::fast;
use super::options::Mode;
use super::phrase::Phrase;
use super::record::{Record, agree};
use super::table::Table;
use super::titles::Titles;

/// Takes the next level if it is like the last and plainly no part of it, and gives the last. Otherwise
/// the bookmark stays as it is, and the cursor is anywhere.
pub(super) const fn shortcut(state: &mut Bookmark, cursor: &mut Cursor<'_>) -> Option<Entry> {
    let Bookmark {
        context: Context { depth: 0, line: Seen::Record, table, .. },
        titles: titles @ Titles { waiting: None, is_in_doubt: false, .. },
        waiting: Some(Ok(last)),
        its_shape: Some(shape @ Shape { has_company: false, .. }),
        is_markup: false,
        has_ended: false,
        ..
    } = state
    else {
        return None;
    };
    let (mut record, mut line) = (Record::EMPTY, Phrase::EMPTY);
    let blanks = match (shape.form, &titles.last) {
        (Form::Line, None) => {
            let Some((blanks, fields)) = fast::next_line(cursor, &mut record, &mut line) else {
                return None;
            };
            if let Some(Table { is_plain, columns, joint, has_keys, .. }) = &*table {
                let has_its_fields =
                    fields == *columns && fields == line.separators + 1 && line.joint == *joint;
                if !*is_plain || !has_its_fields || *has_keys && record.key.is_none() {
                    return None;
                }
            }
            blanks
        }
        (Form::Grid, title) => {
            let Some(blanks) = fast::next_grid(cursor, &mut record, &mut line) else { return None };
            let is_titled = record.name.end > record.name.start;
            if is_titled != title.is_some() || may_have_sums(cursor) {
                return None;
            }
            blanks
        }
        _ => return None,
    };
    match (&last.puzzle, &record.puzzle, cursor.options.mode) {
        (Some(one), Some(other), _) if !agree(one, other, cursor.area) => {}
        (None, None, Mode::Solved | Mode::Boards) => {}
        _ => return None,
    }
    (shape.line, shape.blanks, titles.levels) = (line, blanks, titles.levels + 1);
    titles.neighbour = Some(*shape);
    let whole = Some(Ok(*last));
    *last = record;
    whole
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
