//! What takes several lines: a grid, a layout, a cage map, or YAML's list.

use super::array::yaml_list;
use super::cages::{sums, sums_follow};
use super::cells::Cells;
use super::context::{Context, Item, Shape};
use super::cursor::{Cursor, Token, Until};
use super::excerpt::Excerpt;
use super::gap::end_of_row;
use super::grid::{Grid, Style, grid, is_above_a_row, pass_grid, rows};
use super::group::Within;
use super::member::Captions;
use super::mistake::{Cause, Mistake};
use super::options::Mode;
use super::phrase::Phrase;
use super::position::Position;
use super::record::Draft;
use super::symbol::{LABELS, Symbols};
use super::value::phrase;

/// `block = ( grid | list | map [ sums ] ) [ note ]`
///
/// The cursor is at the start of a line that has no board of its own.
pub(super) const fn block(
    cursor: &mut Cursor<'_>,
    context: &Context,
    draft: &mut Draft,
    line: &Phrase,
    is_a_frame: bool,
) -> Option<Item> {
    let (start, size) = (*cursor, cursor.options.size);
    let (found, allowed) = grid_or_map(cursor, line);
    // One row in brackets may be any list, and one with more on its line any number.
    let may_be_no_row = matches!(start.rest, [b'[' | b'(' | b'{', ..] | [b'-', b' ', ..])
        || line.words > 1 && line.cells == size && !line.is_cells();
    context.start(draft);
    match found {
        Grid::Whole(cells) => {
            let may_have_sums = context.is_strict(cursor) || cells.symbols & !cursor.cells != 0;
            if may_have_sums && sums_follow(cursor) {
                match sums(cursor, &cells) {
                    Ok(cages) => draft.add_cages(cages),
                    Err(mistake) => draft.spoil(mistake),
                }
            } else {
                draft.add_cells(cursor, &cells);
            }
            let end = cursor.behind.byte;
            let rest = phrase(cursor, draft, Within::Line, &mut { Captions::NONE });
            draft.record.note = Excerpt::trimmed(cursor.text, end, rest.end.byte);
            Some(Item::Record(Shape::grid(start.at, draft)))
        }
        // The next line will say what is wrong with the grid below a frame.
        Grid::Broken(rows, _) if is_a_frame && rows < size => None,
        Grid::Broken(..=1, _) if may_be_no_row => None,
        // Above 4x4 levels, `100` and `1000` are their count.
        Grid::Broken(..=1, _) if !context.has_records && is_a_count(cursor, line) => None,
        Grid::Broken(_, mistake) => {
            cursor.rewind(&start);
            pass_grid(cursor, allowed);
            Some(Item::Mistake(mistake))
        }
        Grid::None => None,
    }
}

/// Tries each form that the first line allows. It also gives the symbols that are cells in that form.
const fn grid_or_map(cursor: &mut Cursor<'_>, line: &Phrase) -> (Grid, Symbols) {
    let (at, first, size) = (cursor.at, cursor.first, cursor.options.size);
    let has_one_stranger = (line.symbols & !cursor.cells).is_power_of_two();
    let may_be_a_row = line.cells + line.separators + 2 >= size
        || line.len == size && has_one_stranger
        || line.words >= size
        || matches!(first, b'[' | b'(' | b'{' | b'-');
    let found = if may_be_a_row { grid(cursor) } else { Grid::None };
    if let Grid::Whole(_) = found {
        return (found, cursor.cells);
    } else if let Some(cells) = yaml_list(cursor) {
        return (Grid::Whole(cells), cursor.cells);
    } else if line.len != size && line.words != size {
        return (found, cursor.cells);
    }
    match (rows(cursor, Style::Plain, LABELS), found) {
        (Grid::Whole(cells), _) if is_a_map(cursor, &cells, matches!(found, Grid::None)) => {
            (Grid::Whole(cells), LABELS)
        }
        (Grid::Broken(count @ 2.., mistake), Grid::None | Grid::Broken(0, _))
            if matches!(cursor.options.mode, Mode::Levels) && !is_a_title(cursor, at) =>
        {
            let cause = match mistake.cause {
                Cause::Cells(labels, _) => Cause::MapRow(labels),
                Cause::Rows(rows) => Cause::MapRows(rows),
                cause => cause,
            };
            (Grid::Broken(count, Mistake { cause, ..mistake }), LABELS)
        }
        _ => (found, cursor.cells),
    }
}

/// Rows of labels are a map if sums follow, or if they have as few kinds as a layout or a board has.
/// With one more row below them, the first is a title such as `Beginners`.
const fn is_a_map(cursor: &mut Cursor<'_>, cells: &Cells, is_no_grid: bool) -> bool {
    let kinds = cells.symbols.count_ones() as usize;
    sums_follow(cursor)
        || cells.layout(cursor).is_ok()
        || is_no_grid
            && 2 < kinds
            && kinds <= cursor.options.size + 2
            && !is_above_a_row(cursor, LABELS)
}

/// Whether a line is one number, and not the first row of the lines below it.
const fn is_a_count(cursor: &mut Cursor<'_>, line: &Phrase) -> bool {
    cursor.go_to(line.end);
    line.number(cursor.text).is_some()
        && !look_ahead!(cursor, { end_of_row(cursor) && matches!(cursor.token, Token::End) })
        && (!is_above_a_row(cursor, cursor.cells) || is_a_title(cursor, line.start))
}

/// Whether a whole grid or map starts below the line at this position.
const fn is_a_title(cursor: &mut Cursor<'_>, line: Position) -> bool {
    cursor.go_to(line);
    cursor.pass_until(Until::LineEnd);
    cursor.advance();
    matches!(grid(cursor), Grid::Whole(_))
        || matches!(rows(cursor, Style::Plain, LABELS), Grid::Whole(_))
}
