//! Cuts a text into items: records, and the lines between them.

use super::array::yaml_list;
use super::cages::{sums, sums_follow};
use super::cells::Cells;
use super::container::next_item;
use super::context::{Context, Form, Item, Seen, Shape, comment};
use super::cursor::{Cursor, Token, Until};
use super::excerpt::Excerpt;
use super::fast;
use super::gap::{end_of_row, gap};
use super::grid::{Grid, Style, grid, is_above_a_row, pass_grid, rows};
use super::member::Captions;
use super::mistake::{Cause, Mistake, note};
use super::options::Mode;
use super::phrase::Phrase;
use super::position::Position;
use super::record::Draft;
use super::symbol::{DASHES, DOT, LABELS};
use super::table::header;
use super::value::{Within, phrase};

/// `text = { line | container }`, or in markup `{ element }`.
pub(super) const fn item(
    cursor: &mut Cursor<'_>,
    context: &mut Context,
    draft: &mut Draft,
) -> Item {
    cursor.steps += 64;
    let is_nested = context.depth > 0 || cursor.is_markup;
    let item =
        if is_nested { next_item(cursor, context, draft) } else { line(cursor, context, draft) };
    // Before the first puzzle, nobody knows yet what a stub means.
    let is_early = context.puzzle_member.stem == 0 && !matches!(item, Item::Mistake(_));
    context.stub = if is_early && draft.puzzle_member.stem == 0 { draft.stub } else { None };
    let Item::Record(_) = item else { return item };
    (context.has_records, context.puzzle_member) = (true, draft.puzzle_member);
    match draft.mistake() {
        None => item,
        Some(mistake @ Mistake { cause: Cause::Utf16, .. }) => context.give_up(cursor, mistake),
        Some(mistake) => Item::Mistake(mistake),
    }
}

/// `line = ( grid | row of a table | phrase | gap ) [ comment ]`
const fn line(cursor: &mut Cursor<'_>, context: &mut Context, draft: &mut Draft) -> Item {
    if let (Token::Newline, Seen::Text | Seen::Record | Seen::Signs) = (cursor.token, context.line)
    {
        context.line = Seen::Nothing;
        cursor.advance();
    }
    let (start, seen) = (*cursor, context.line);
    let is_whole = matches!(seen, Seen::Nothing);
    context.line = if is_whole { Seen::Signs } else { seen };
    match cursor.token {
        Token::End => return Item::End,
        Token::Newline => {
            (context.line, _) = (Seen::Nothing, cursor.pass_until(Until::Text));
            return Item::EmptyLine;
        }
        Token::Comment => return comment(cursor, matches!(seen, Seen::Text)),
        _ => {}
    }
    context.is_json = matches!(cursor.options.mode, Mode::Levels) && !context.is_code;
    context.start(draft);
    if is_whole && let Some((form, line)) = known_form(cursor, context, draft) {
        context.line = Seen::Record;
        return Item::Record(Shape { form, line, blanks: draft.blanks, has_company: false });
    }

    let mut captions = Captions::NONE;
    let mut line = phrase(cursor, draft, Within::Line, &mut captions);
    // In `class Levels` the brace may have a line of its own.
    let follows_text =
        line.words > 0 || context.has_text && matches!(start.rest, [b'{', b'\n' | b'\r', ..]);
    let is_code =
        line.is_code || follows_text && matches!(line.entered, Some(group) if group.opener != b'"');
    context.is_code |= is_code && !context.has_records;
    if let Some(container) = line.entered {
        context.is_json &= !is_code && container.opener != b'(';
        return context.enter(container, draft);
    }
    let is_dashes = line.words == 0
        && draft.blanks & !DASHES == 0
        && matches!(&draft.record.puzzle, Some(puzzle) if puzzle.blanks(0, cursor.area, 1) == cursor.area);
    if is_dashes && (start.at.byte > 0 || !matches!(cursor.token, Token::End)) {
        return Item::Dashes(start.at, draft.blanks, cursor.area);
    } else if draft.parts > 0 {
        context.line = Seen::Record;
        let form = record(cursor, draft, &mut line, &captions);
        return Item::Record(Shape {
            form,
            line,
            blanks: draft.blanks,
            has_company: matches!(seen, Seen::Record),
        });
    }

    let (end, mistake, stub) = (*cursor, draft.mistake(), draft.stub);
    cursor.rewind(&start);
    let is_a_frame =
        line.symbols & !DASHES & !DOT == 0 && look_ahead!(cursor, { gap(cursor).is_some() });
    if is_whole && let Some(item) = several_lines(cursor, context, draft, &line, is_a_frame) {
        context.line = Seen::Record;
        return item;
    }
    let may_be_a_header =
        !is_a_frame && line.separators > 0 && line.words <= 3 * (line.separators + 1);
    let table =
        if may_be_a_header { look_ahead!(cursor, from start.at, { header(cursor) }) } else { None };
    cursor.rewind(&end);
    draft.stub = stub;
    if is_a_frame {
        let is_dashes = line.words == 1 && line.end.byte - start.at.byte == line.len;
        return if is_dashes {
            Item::Dashes(start.at, line.symbols, line.len)
        } else {
            Item::Nothing
        };
    }
    (context.line, context.has_text) = (Seen::Text, true);
    // After the first header or record, one known name may be a level's own.
    let names_needed = match context.table {
        None if !context.has_records => 0,
        Some(table) if !context.has_records && table.named == 0 => 1,
        _ => 2,
    };
    match (table, mistake) {
        (Some(table), _) if table.named >= names_needed || table.first_cell.is_some() => {
            context.table = Some(table);
            Item::Header(line)
        }
        (_, Some(mistake)) => Item::Mistake(mistake),
        (_, None) => Item::Text(line),
    }
}

/// A grid that a fast path takes, or a row of the table.
const fn known_form(
    cursor: &mut Cursor<'_>,
    context: &Context,
    draft: &mut Draft,
) -> Option<(Form, Phrase)> {
    let (start, is_levels) = (*cursor, matches!(cursor.options.mode, Mode::Levels));
    match (fast::take_grid(cursor, draft), &context.table) {
        // A map of digits has sums below it.
        (true, _) if is_levels && sums_follow(cursor) => {}
        (true, _) => return Some((Form::Grid, Phrase { start: start.at, ..Phrase::EMPTY })),
        (false, None) => return None,
        (false, Some(table)) => {
            if let Some(row) = table.row(cursor, draft) {
                return Some((Form::Line, row));
            }
        }
    }
    cursor.rewind(&start);
    context.start(draft);
    None
}

/// `record = [ name ] parts [ note ] | object`
const fn record(
    cursor: &mut Cursor<'_>,
    draft: &mut Draft,
    line: &mut Phrase,
    captions: &Captions,
) -> Form {
    let record = &mut draft.record;
    if line.is_enclosed {
        (record.name, record.note) = (captions.name.0, captions.note.0);
        if let (Some(board), Some((start, _))) = (record.board(), &mut line.boards) {
            *start = board.at.byte;
        }
    } else if let Some((start, end)) = line.boards {
        record.name = Excerpt::trimmed(cursor.text, line.start.byte, start);
        record.note = Excerpt::trimmed(cursor.text, end, line.end.byte);
        cursor.steps += 4 * (line.end.byte - line.start.byte - (end - start));
        // The `vec!` before an array is no name, and nor is YAML's dash.
        if draft.is_grid && matches!(record.name.bytes(cursor.text), [.., b'!' | b'&' | b'-']) {
            record.name = Excerpt::EMPTY;
        }
        if line.has_text_between && !line.is_member && matches!(cursor.options.mode, Mode::Levels) {
            note(&mut draft.if_level, Cause::TextBetween.at(line.start));
        }
    }
    if draft.is_grid && record.name.is_empty() { Form::Grid } else { Form::Line }
}

/// What starts on a line with no board of its own: a grid, a layout, a cage map, or YAML's list.
const fn several_lines(
    cursor: &mut Cursor<'_>,
    context: &Context,
    draft: &mut Draft,
    line: &Phrase,
    is_a_frame: bool,
) -> Option<Item> {
    let (start, size, is_levels) =
        (*cursor, cursor.options.size, matches!(cursor.options.mode, Mode::Levels));
    let is_a_list = matches!(start.first, b'[' | b'(' | b'{');
    let has_one_stranger = (line.symbols & !cursor.cells).is_power_of_two();
    let may_be_a_row = line.cells + line.separators + 2 >= size
        || line.len == size && has_one_stranger
        || line.words >= size
        || is_a_list
        || start.first == b'-';
    let (mut found, mut allowed) =
        (if may_be_a_row { grid(cursor) } else { Grid::None }, cursor.cells);
    if !matches!(found, Grid::Whole(_))
        && start.first == b'-'
        && let Some(cells) = yaml_list(cursor)
    {
        found = Grid::Whole(cells);
    } else if !matches!(found, Grid::Whole(_)) && (line.len == size || line.words == size) {
        match (rows(cursor, Style::Plain, LABELS), found) {
            (Grid::Whole(cells), _) if is_a_map(cursor, &cells, matches!(found, Grid::None)) => {
                found = Grid::Whole(cells)
            }
            (Grid::Broken(count @ 2.., Mistake { at, cause }), Grid::None | Grid::Broken(0, _))
                if is_levels && !is_a_title(cursor, start.at) =>
            {
                let cause = match cause {
                    Cause::Cells(labels, _) => Cause::MapRow(labels),
                    Cause::Rows(rows) => Cause::MapRows(rows),
                    cause => cause,
                };
                (found, allowed) = (Grid::Broken(count, cause.at(at)), LABELS);
            }
            _ => {}
        }
    }
    context.start(draft);
    match found {
        Grid::Whole(cells) => {
            let may_have_sums = is_levels || cells.symbols & !cursor.cells != 0;
            match if may_have_sums && sums_follow(cursor) {
                Some(sums(cursor, &cells))
            } else {
                None
            } {
                Some(Ok(cages)) => draft.add_cages(cages),
                Some(Err(mistake)) => draft.spoil(mistake),
                None => draft.add_cells(cursor, &cells),
            }
            // The rest of its last line is its note.
            let (end, rest) =
                (cursor.behind.byte, phrase(cursor, draft, Within::Line, &mut { Captions::NONE }));
            draft.record.note = Excerpt::trimmed(cursor.text, end, rest.end.byte);
            let line = Phrase { start: start.at, ..Phrase::EMPTY };
            Some(Item::Record(Shape {
                form: Form::Grid,
                line,
                blanks: draft.blanks,
                has_company: false,
            }))
        }
        // The next line will say what is wrong with the grid below a frame.
        Grid::Broken(rows, _) if is_a_frame && rows < size => None,
        // One row in brackets may be any list, and one with more on its line any number.
        Grid::Broken(..=1, _)
            if is_a_list
                || matches!(start.rest, [b'-', b' ', ..])
                || line.words > 1 && line.cells == size && !line.is_cells() =>
        {
            None
        }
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
