//! A board on `N` lines.

use super::cells::Cells;
use super::cursor::{Cursor, Token, Until};
use super::gap::{Gap, end_of_row, gap};
use super::mistake::{Cause, Mistake};
use super::row::{Row, row};
use super::stretch::Wanted;
use super::symbol::{DASHES, EMPTY, Symbols, decimal};

/// What stands at the cursor, when it is read as a grid.
#[derive(Clone, Copy)]
pub(super) enum Grid {
    /// The cursor is after its last row. In the other cases it stays.
    Whole(Cells),
    /// So many rows, and then this mistake.
    Broken(usize, Mistake),
    None,
}

/// The ways to read the rows of a grid, in the order in which they are tried.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Plain,
    /// `---------` and `,,,,,,,,` are rows of blanks, and not frames.
    Dashes,
    Labelled,
}

/// `grid = [ header ] rows`
///
/// If it is whole in no style, the one with the most rows says what is wrong.
pub(super) const fn grid(cursor: &mut Cursor<'_>) -> Grid {
    let (start, allowed, mut best) = (*cursor, cursor.cells, Grid::None);
    let below = if header(cursor) { Some(*cursor) } else { None };
    counting!(for attempt in 0..6 {
        let style = [Style::Plain, Style::Dashes, Style::Labelled][attempt % 3];
        let has_header = attempt < 3;
        let Some(from) = (if has_header { below } else { Some(start) }) else { continue };
        cursor.rewind(&from);
        match (rows(cursor, style, allowed), style, best) {
            // `1 2 3 4 ..` is a header only above exactly `N` rows. Otherwise it is a row itself.
            (Grid::Whole(_), Style::Plain | Style::Dashes, _)
                if has_header && is_above_a_row(cursor, allowed) => {}
            (Grid::Whole(cells), Style::Dashes, _)
                if has_header && ends_in_its_only_blanks(&cells, cursor) => {}
            (whole @ Grid::Whole(_), ..) => return whole,
            // A line of dashes starts no grid, and nor does one row after a number.
            (Grid::Broken(rows, _), Style::Dashes | Style::Labelled, _)
                if rows <= 1 || has_header => {}
            (Grid::Broken(rows, _), Style::Dashes, Grid::None) if rows < cursor.options.size => {}
            (Grid::Broken(rows, _), _, Grid::Broken(most, _)) if rows <= most => {}
            (broken @ Grid::Broken(..), ..) => best = broken,
            (Grid::None, ..) => {}
        }
    });
    cursor.rewind(&start);
    best
}

/// `rows = N times [ label ] row`, with frames and comments anywhere, and empty lines only between
/// bands of one height.
pub(super) const fn rows(cursor: &mut Cursor<'_>, style: Style, allowed: Symbols) -> Grid {
    let (size, has_labels) = (cursor.options.size, matches!(style, Style::Labelled));
    let wanted = Wanted::row(cursor, allowed, has_labels);
    let (mut cells, mut end) = (Cells::new(cursor.at), cursor.at);
    let (mut count, mut band, mut frames, mut last_label) = (0, 0, 0, 0);
    // The blanks of the lines that could be rows or frames.
    let (mut dashes, mut starts_with_dashes) = (0, false);
    while count < size && !matches!(cursor.token, Token::End) {
        let (start, symbols) = (*cursor, cells.symbols);
        let rank = if has_labels { label(cursor) } else { Some(0) };
        let (found, rank) = match rank {
            Some(rank) if count == 0 || rank == last_label + (rank > 0) as usize => {
                (row(cursor, &mut cells, count * size, wanted), rank)
            }
            _ => (Row::Other, 0),
        };
        let own_dashes = match found {
            Row::Whole(own) if own & !DASHES == 0 && !has_labels => own,
            _ => 0,
        };
        dashes |= own_dashes;
        if matches!(found, Row::Whole(_)) && (own_dashes == 0 || matches!(style, Style::Dashes)) {
            if count == 0 {
                (cells.at, starts_with_dashes) = (start.at, own_dashes != 0);
            }
            (count, last_label, end) = (count + 1, rank, cursor.behind);
            if count < size && !end_of_row(cursor) {
                break;
            }
            continue;
        }
        cells.symbols = symbols;
        cursor.rewind(&start);
        match (gap(cursor), found) {
            (Some(Gap::Frame(_)), _) if count > 0 || frames < size => frames += 1,
            (Some(Gap::Comment), _) if count > 0 => {}
            (Some(Gap::Empty), _) if is_between_bands(count, &mut band, size) => {}
            (None, Row::Damaged(mistake)) => return Grid::Broken(count, mistake),
            (None, Row::Miscounted(mistake)) if count > 0 => return Grid::Broken(count, mistake),
            _ => break,
        }
    }
    // A line of dashes is a row if the grid has just those for blanks, and otherwise a frame.
    let blanks = cells.symbols & cursor.options.alphabet.blanks(size);
    let suits_its_style =
        if let Style::Dashes = style { blanks == dashes } else { blanks & dashes == 0 };
    match count {
        0 => Grid::None,
        _ if count < size => Grid::Broken(count, Cause::Rows(count).at(end)),
        _ if !suits_its_style => Grid::None,
        _ if starts_with_dashes && blanks == 1 << EMPTY && is_above_a_row(cursor, allowed) => {
            Grid::Broken(size, Cause::BlanksOrFrame.at(cells.at))
        }
        _ => Grid::Whole(cells),
    }
}

/// Whether a grid is full but for its last row, which is then rather a frame below a full one.
const fn ends_in_its_only_blanks(cells: &Cells, cursor: &Cursor<'_>) -> bool {
    let mut spot = 0;
    while spot < cursor.area && DASHES >> cells.written[spot] & 1 == 0 {
        spot += 1;
    }
    spot + cursor.options.size == cursor.area
}

const fn is_between_bands(rows: usize, band: &mut usize, size: usize) -> bool {
    if *band == 0 {
        *band = rows;
    }
    rows > 0 && size.is_multiple_of(*band) && rows.is_multiple_of(*band)
}

const fn plain_row(cursor: &mut Cursor<'_>, allowed: Symbols) -> Row {
    let wanted = Wanted::row(cursor, allowed, false);
    row(cursor, &mut Cells::new(cursor.at), 0, wanted)
}

/// Whether the next line is a row with a digit in it.
pub(super) const fn is_above_a_row(cursor: &mut Cursor<'_>, allowed: Symbols) -> bool {
    look_ahead!(cursor, {
        end_of_row(cursor)
            && matches!(plain_row(cursor, allowed), Row::Whole(own) if own & !DASHES != 0)
    })
}

/// `header = [ word ] N labels that count up`, or Markdown's empty one: `|  |  |` above `|--|--|`.
///
/// Moves to the line below it.
const fn header(cursor: &mut Cursor<'_>) -> bool {
    if cursor.first == b'|' && look_ahead!(cursor, { matches!(gap(cursor), Some(Gap::Frame(0))) }) {
        gap(cursor);
        return cursor.first == b'|' && matches!(gap(cursor), Some(Gap::Frame(1..)));
    }
    let (mut count, mut last, mut words) = (0, 0, 0);
    while count < cursor.options.size && words <= count + 1 {
        if let Some(rank @ 1..) = label(cursor)
            && (count == 0 || rank == last + 1)
        {
            (count, last) = (count + 1, rank);
        } else if count > 0 {
            return false;
        }
        words += 1;
    }
    pass_joints(cursor);
    count == cursor.options.size && end_of_row(cursor)
}

const fn pass_joints(cursor: &mut Cursor<'_>) {
    while let Token::Separator | Token::Bar | Token::Quote = cursor.token {
        cursor.advance();
    }
}

/// `label = number | letter | "c3" | "Row 3" | "-"`
///
/// Gives a rank that is one more than that of the label before, or 0 for YAML's dash.
const fn label(cursor: &mut Cursor<'_>) -> Option<usize> {
    pass_joints(cursor);
    if let [b'R' | b'r', b'o', b'w', b' ', b'0'..=b'9', ..] = cursor.rest {
        cursor.advance();
    }
    let Token::Word = cursor.token else { return None };
    let mut text = cursor.word().excerpt().bytes(cursor.text);
    while let [letter!() | b'_', rest @ ..] = text
        && !rest.is_empty()
    {
        text = rest;
    }
    match (text, decimal(text)) {
        (b"-", _) => Some(0),
        ([letter @ letter!()], _)
            if !matches!(cursor.text.split_at(cursor.behind.byte - 1).0, [.., letter!()]) =>
        {
            Some(*letter as usize)
        }
        (_, Some((number, []))) => Some(number + 1),
        _ => None,
    }
}

/// Moves past the damaged grid at the cursor, so that it is one error.
pub(super) const fn pass_grid(cursor: &mut Cursor<'_>, allowed: Symbols) {
    let (size, mut count, mut band, mut end) = (cursor.options.size, 0, 0, cursor.at);
    while count < size && !matches!(cursor.token, Token::End) {
        let start = *cursor;
        match gap(cursor) {
            Some(Gap::Empty)
                if !is_between_bands(count, &mut band, size) && count + band > size =>
            {
                break;
            }
            Some(_) => continue,
            None => cursor.rewind(&start),
        }
        if matches!(plain_row(cursor, allowed), Row::Other) && count > 0 {
            break;
        }
        cursor.pass_until(Until::LineEnd);
        (count, end) = (count + 1, cursor.at);
        cursor.advance();
    }
    cursor.go_to(end);
}
