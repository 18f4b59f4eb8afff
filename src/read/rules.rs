//! The value of a member or a column that gives a level rules of its own.

use super::array::array;
use super::cages::cage_list;
use super::cells::Cells;
use super::cursor::{Cursor, NO_LIMIT, Token};
use super::excerpt::Excerpt;
use super::grid::{Grid, Style, rows};
use super::member::{Rule, Spelling};
use super::mistake::{Cause, Mistake, note};
use super::one_line::line;
use super::record::{Draft, Found};
use super::stretch::Wanted;
use super::string::string;
use super::symbol::LABELS;

/// Reads the word, string or list ahead as the value of a rule, and says whether it was one. If not,
/// the cursor stays, and the mistake counts if the record turns out to be a level.
pub(super) const fn rule(cursor: &mut Cursor<'_>, draft: &mut Draft, rule: Rule) -> bool {
    let start = *cursor;
    let quoted = if let Token::Quote = cursor.token { string(cursor, false) } else { None };
    let result = match quoted {
        Some(string) => {
            look_ahead!(cursor, from string.at, to string.text.end, { value(cursor, draft, rule) })
        }
        None => value(cursor, draft, rule),
    };
    if let Err(mistake) = result {
        note(&mut draft.if_level, mistake);
        cursor.rewind(&start);
    }
    result.is_ok()
}

const fn value(cursor: &mut Cursor<'_>, draft: &mut Draft, rule: Rule) -> Result<(), Mistake> {
    let start = *cursor;
    if is_nothing(cursor, rule) {
        return Ok(());
    }
    cursor.rewind(&start);
    match rule {
        Rule::Words => attempt!(words(cursor, draft)),
        Rule::Diagonals => draft.record.has_diagonals = attempt!(yes(cursor)),
        Rule::Windows => draft.record.has_windows = attempt!(yes(cursor)),
        Rule::Layout => {
            let cells = attempt!(labels(cursor));
            draft.add_layout(Found { at: cells.at, cells: attempt!(cells.layout(cursor)) });
        }
        Rule::Cages => draft.add_cages(attempt!(cage_list(cursor))),
        Rule::Unknown => return Err(Cause::UnknownRule.at(start.at)),
    }
    Ok(())
}

/// Whether the value is empty, says no, or is about something else: `"layout": "portrait"`.
const fn is_nothing(cursor: &mut Cursor<'_>, rule: Rule) -> bool {
    let first = cursor.first;
    if cursor.accept(b'[') || cursor.accept(b'{') {
        return cursor.accept(b']') || cursor.accept(b'}');
    }
    let word = spelling(cursor);
    let is_at_the_end = matches!(cursor.token, Token::End);
    match (rule, word.bytes()) {
        (_, []) => is_at_the_end,
        _ if cursor.limit != NO_LIMIT && !is_at_the_end => false,
        (_, b"false" | b"no" | b"0" | b"null" | b"none" | b"undefined") => true,
        (Rule::Layout, [_] | [_, b'x', _]) => true,
        (Rule::Layout, word @ [one, other, ..]) => {
            first >= b'a' && *one != *other && word.len() < 12
        }
        _ => false,
    }
}

const fn yes(cursor: &mut Cursor<'_>) -> Result<bool, Mistake> {
    let at = cursor.at;
    match spelling(cursor).bytes() {
        b"true" | b"yes" | b"1" => Ok(true),
        _ => Err(Cause::Expected("`true` or `false`").at(at)),
    }
}

/// The word ahead, if there is one, which it moves past.
const fn spelling(cursor: &mut Cursor<'_>) -> Spelling {
    let word = if let Some(word) = cursor.any_word() { word.excerpt() } else { Excerpt::EMPTY };
    Spelling::of(cursor.text, word)
}

/// `rules = word | words in quotes | "[" { word in quotes } "]"`
const fn words(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Result<(), Mistake> {
    let is_a_list = cursor.accept(b'[');
    loop {
        let at = cursor.at;
        match cursor.token {
            Token::Quote | Token::Separator | Token::Newline | Token::Bar | Token::Rule => {
                cursor.advance()
            }
            _ => match spelling(cursor).bytes() {
                b"classic" => {}
                b"diagonals" => draft.record.has_diagonals = true,
                b"windows" => draft.record.has_windows = true,
                _ => return Err(Cause::UnknownRule.at(at)),
            },
        }
        let is_one_word = cursor.limit == NO_LIMIT;
        let has_ended = if is_a_list {
            cursor.accept(b']')
        } else {
            is_one_word || matches!(cursor.token, Token::End)
        };
        if has_ended {
            return Ok(());
        }
    }
}

/// `labels = array | rows | line`, where any letter or number is a cell.
const fn labels(cursor: &mut Cursor<'_>) -> Result<Cells, Mistake> {
    let start = *cursor;
    if let Token::Open = cursor.token
        && let Some(array) = array(cursor, LABELS, false)
    {
        return array;
    } else if let Grid::Whole(cells) = rows(cursor, Style::Plain, LABELS) {
        return Ok(cells);
    }
    cursor.rewind(&start);
    if let Some(word) = cursor.any_word()
        && word.len == cursor.area
    {
        let mut cells = Cells::new(word.at);
        cells.put_word(0, &word);
        return Ok(cells);
    }
    cursor.rewind(&start);
    match line(cursor, Wanted::board(cursor, LABELS, false)) {
        Ok(cells) => Ok(cells),
        Err(_) => Err(Cause::Expected("a label for each cell of the layout").at(start.at)),
    }
}
