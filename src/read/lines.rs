//! Cuts a text into items: records, and the lines between them.

use super::block::block;
use super::cages::sums_follow;
use super::container::next_item;
use super::context::{Context, Form, Item, Seen, Shape, comment};
use super::cursor::{Cursor, Token, Until};
use super::excerpt::Excerpt;
use super::fast;
use super::gap::gap;
use super::group::{Group, Within};
use super::member::Captions;
use super::mistake::{Cause, Mistake, note};
use super::options::Mode;
use super::phrase::Phrase;
use super::record::Draft;
use super::symbol::{DASHES, DOT};
use super::table::{Table, header};
use super::value::phrase;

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
        Token::Comment => {
            if is_whole && !context.has_records {
                header_in_a_comment(cursor, context);
            }
            return comment(cursor, matches!(seen, Seen::Text));
        }
        _ => {}
    }
    context.is_json = context.is_strict(cursor);
    context.start(draft);
    if is_whole && let Some(shape) = known_form(cursor, context, draft) {
        context.line = Seen::Record;
        return Item::Record(shape);
    }

    let mut captions = Captions::NONE;
    let mut line = phrase(cursor, draft, Within::Line, &mut captions);
    // In `class Levels` the brace may have a line of its own.
    let is_a_lone_brace = context.has_text && matches!(start.rest, [b'{', b'\n' | b'\r', ..]);
    let opens_a_bracket = !matches!(line.entered, None | Some(Group { opener: b'"', .. }));
    let is_code = line.is_code || opens_a_bracket && (line.words > 0 || is_a_lone_brace);
    context.is_code |= is_code && !context.has_records;
    if let Some(container) = line.entered {
        context.is_json &= !is_code && container.opener != b'(';
        return context.enter(container, draft);
    } else if draft.parts == 0 {
        return no_record(cursor, context, draft, &start, line, is_whole);
    }
    if let (0, 0, Some(puzzle)) = (line.words, draft.blanks & !DASHES, &draft.record.puzzle)
        && puzzle.blanks(0, cursor.area, 1) == cursor.area
        && (start.at.byte > 0 || !matches!(cursor.token, Token::End))
    {
        return Item::Dashes(start.at, draft.blanks, cursor.area);
    }
    if let Some(Table { has_rules: true, .. }) = context.table
        && line.words > 0
        && cursor.options.mode.wants_puzzles()
    {
        note(&mut draft.if_level, Cause::NotARow.at(line.start));
    }
    context.line = Seen::Record;
    let (form, has_company) =
        (record(cursor, draft, &mut line, &captions), matches!(seen, Seen::Record));
    Item::Record(Shape { form, line, blanks: draft.blanks, has_company })
}

/// A line with no board of its own starts a block, or is a frame, a header or text.
const fn no_record<'a>(
    cursor: &mut Cursor<'a>,
    context: &mut Context,
    draft: &mut Draft,
    start: &Cursor<'a>,
    line: Phrase,
    is_whole: bool,
) -> Item {
    if cursor.options.mode.wants_puzzles()
        && (draft.record.has_diagonals || draft.record.has_windows)
    {
        return Item::Mistake(Cause::RulesOfNoLevel.at(line.start));
    }
    let (end, mistake, stub) = (*cursor, draft.mistake(), draft.stub);
    cursor.rewind(start);
    let is_a_frame =
        line.symbols & !DASHES & !DOT == 0 && look_ahead!(cursor, { gap(cursor).is_some() });
    let is_too_wide = is_a_frame && line.separators > 4 * cursor.options.size;
    if is_whole
        && !is_too_wide
        && let Some(item) = block(cursor, context, draft, &line, is_a_frame)
    {
        context.line = Seen::Record;
        return item;
    }
    cursor.rewind(&end);
    draft.stub = stub;
    if is_a_frame {
        let is_one_word = line.words == 1 && line.end.byte - start.at.byte == line.len;
        return if is_one_word {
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
    if line.separators > 0
        && line.words <= 3 * (line.separators + 1)
        && let Some(table) = look_ahead!(cursor, from start.at, { header(cursor) })
        && (table.named >= names_needed || table.first_cell.is_some())
    {
        context.table = Some(table);
        return Item::Header(line);
    }
    if let Some(mistake) = mistake { Item::Mistake(mistake) } else { Item::Text(line) }
}

/// `#,puzzle,rules` and `# name,puzzle,rules` count as headers, since a rule must not be lost.
const fn header_in_a_comment(cursor: &mut Cursor<'_>, context: &mut Context) {
    let mut text = cursor.rest;
    while let [b'#' | b' ' | word_byte!(), rest @ ..] = text {
        text = rest;
    }
    cursor.steps += cursor.rest.len() - text.len();
    if let [b',' | b';' | b'\t', letter!(), ..] = text
        && let Some(table) = look_ahead!(cursor, from cursor.at.plus(1), { header(cursor) })
        && table.has_rules
        && table.named > 1
    {
        context.table = Some(table);
    }
}

/// A grid that a fast path takes, or a row of the table.
const fn known_form(
    cursor: &mut Cursor<'_>,
    context: &Context,
    draft: &mut Draft,
) -> Option<Shape> {
    let start = *cursor;
    match (fast::take_grid(cursor, draft), &context.table) {
        // A map of digits has sums below it.
        (true, _) if context.is_strict(cursor) && sums_follow(cursor) => {}
        (true, _) => return Some(Shape::grid(start.at, draft)),
        (false, None) => return None,
        (false, Some(table)) => {
            if let Some(line) = table.row(cursor, draft) {
                return Some(Shape {
                    form: Form::Line,
                    line,
                    blanks: draft.blanks,
                    has_company: false,
                });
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
