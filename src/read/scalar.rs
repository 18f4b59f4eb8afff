//! The values with nothing nested in them: words, grids and arrays.

use super::array::array;
use super::cursor::{Cursor, Token, Until};
use super::excerpt::Excerpt;
use super::fast;
use super::gap::end_of_row;
use super::grid::{Grid, grid, pass_grid};
use super::group::Within;
use super::long_word::long_word;
use super::mistake::{Cause, Mistake, note};
use super::record::Draft;
use super::solo::id;
use super::symbol::{DIGITS, Symbols};

/// A word or a string.
#[derive(Clone, Copy)]
pub(super) struct Scalar {
    pub(super) text: Excerpt,
    pub(super) len: usize,
    pub(super) symbols: Symbols,
    /// How many cells it is, if it is nothing else.
    pub(super) cells: Option<usize>,
    pub(super) is_quoted: bool,
}

/// Reads a word. If it is a board, or starts an id of Solo, that is added to the draft.
pub(super) const fn word(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Scalar {
    let (word, size, area) = (&cursor.word(), cursor.options.size, cursor.area);
    let is_number = matches!(word.text, [b'0'..=b'9', ..]);
    let is_an_id = is_number && matches!(cursor.token, Token::Mark) && id(cursor, draft, word);
    if is_number && matches!(word.exponent(), Some(digits) if 2 * digits >= area && digits <= area)
    {
        draft.spoil(Cause::Rounded.at(word.at));
    } else if !is_an_id && word.len > size && (word.symbols & DIGITS != 0 || 2 * word.len >= area) {
        long_word(cursor, draft, word);
    }
    let may_be_a_cell =
        word.len == 1 || is_number || matches!(word.text[0], b'-' | b'n' | b'N' | b'u');
    let cells = if may_be_a_cell && word.cell(cursor.cells, size).is_some() {
        cursor.lone_cells += 1;
        Some(1)
    } else if word.symbols & !cursor.cells == 0 && !(is_number && word.is_date()) {
        Some(word.len)
    } else {
        None
    };
    Scalar { text: word.excerpt(), len: word.len, symbols: word.symbols, cells, is_quoted: false }
}

/// Reads a grid that starts in the middle of a line, if one does. One row there is no sign of it.
pub(super) const fn inner_grid(cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
    let may_be_one = match cursor.token {
        Token::Word => cursor.first > 0x7F || cursor.cells >> cursor.first & 1 == 1,
        Token::Bar | Token::Rule => true,
        Token::Separator => !matches!(cursor.rest, [b'\t', b'\t' | b'"' | b'{' | b'[', ..]),
        _ => false,
    };
    if !may_be_one {
        return false;
    }
    match grid(cursor) {
        Grid::Whole(cells) => draft.add_cells(cursor, &cells),
        Grid::Broken(2.., mistake) => {
            draft.spoil(mistake);
            pass_grid(cursor, cursor.cells);
        }
        _ => return false,
    }
    draft.is_grid = true;
    true
}

/// Reads a grid that starts after the quote ahead or on the next line, and the quote that closes it.
/// Its rows may each be in quotes.
pub(super) const fn grid_in_quotes(cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
    let start = *cursor;
    cursor.advance();
    if let line_end!() | [b'\\', b'\n' | b'\r', ..] = cursor.rest {
        end_of_row(cursor);
    }
    if !inner_grid(cursor, draft) {
        cursor.rewind(&start);
        return false;
    }
    // Only the ends of lines and the bottom of a frame may come before that quote.
    let end = *cursor;
    while matches!(cursor.token, Token::Newline | Token::Break | Token::Rule | Token::Bar)
        || matches!((cursor.token, cursor.first), (Token::Word, b'-'))
    {
        cursor.advance();
    }
    if end.text[end.behind.byte - 1] == start.first || !cursor.accept(start.first) {
        cursor.rewind(&end);
    }
    true
}

/// Reads the array ahead, if there is one. Source code has small squares of numbers for other uses.
pub(super) const fn inner_array(
    cursor: &mut Cursor<'_>,
    draft: &mut Draft,
    within: Within,
) -> bool {
    let start = *cursor;
    if let [b'{', b'\n' | b'\r' | b' ' | b'"', ..] = cursor.rest
        && draft.is_json
        && draft.depth > 0
    {
        return false;
    } else if !fast::take_array(cursor, draft) {
        match array(cursor, cursor.cells, matches!(within, Within::Line)) {
            Some(Ok(cells)) => draft.add_cells(cursor, &cells),
            Some(Err(Mistake { cause: Cause::OtherSize(size), .. }))
                if size < cursor.options.size && !draft.is_json =>
            {
                cursor.rewind(&start);
                return false;
            }
            // A level may have one such list for another use, and a grid may have one on each line.
            Some(Err(mistake @ Mistake { cause: Cause::Rows(1), .. })) => {
                if let Some(first @ Mistake { cause: Cause::Rows(1), .. }) = draft.if_no_level {
                    note(&mut draft.damage, first);
                }
                note(&mut draft.if_no_level, mistake);
                cursor.rewind(&start);
                return false;
            }
            Some(Err(mistake)) => draft.spoil(mistake),
            None => return false,
        }
    }
    draft.is_grid = true;
    true
}

/// Moves past a token that is no value. A few are signs of damage.
pub(super) const fn sign(cursor: &mut Cursor<'_>, draft: &mut Draft) {
    match cursor.rest {
        [0, ..] => draft.spoil(Cause::Utf16.at(cursor.at)),
        [b'<'] | [b'<', b'\n' | b'\r', ..] if cursor.is_markup => {
            draft.spoil(Cause::Unclosed("an element").at(cursor.at))
        }
        [b'<', b'<', b'<', b'<', b'<', b'<', b'<', ..]
        | [b'>', b'>', b'>', b'>', b'>', b'>', b'>', b' ', ..]
            if cursor.at.column() == 1 =>
        {
            draft.spoil(Cause::ConflictMarker.at(cursor.at));
            cursor.pass_until(Until::LineEnd);
            return;
        }
        _ => {}
    }
    cursor.advance();
}
