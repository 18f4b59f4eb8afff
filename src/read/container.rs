//! The items of a list, an object or an element that holds several records.

use super::context::{Context, Form, Item, Shape, comment};
use super::cursor::{Cursor, Token};
use super::excerpt::Excerpt;
use super::group::{Group, Next, Within};
use super::member::{Captions, Name, Role};
use super::mistake::{Cause, Mistake, note};
use super::options::Mode;
use super::phrase::Phrase;
use super::record::{Draft, Record};
use super::value::phrase;
use crate::board::MIN_SIZE;

/// `container = open { phrase | "," } close`
///
/// In a list every item is a level. In any other container the others may be anything but a bad board.
pub(super) const fn next_item(
    cursor: &mut Cursor<'_>,
    context: &mut Context,
    draft: &mut Draft,
) -> Item {
    let (mode, depth, text) = (cursor.options.mode, context.depth, &mut { Group::TEXT });
    let start = cursor.behind;
    let container = match &mut context.containers[depth.saturating_sub(1)] {
        Some(container) if depth > 0 => container,
        _ => text,
    };
    let (next, container, at) = (container.next(cursor, true), *container, cursor.behind);
    let is_strict = container.is_list || context.is_json;
    match next {
        Next::Unclosed(_) if depth == 0 && matches!(cursor.token, Token::End) => return Item::End,
        // Source code may hide a bracket where we cannot see it, but a list of levels has none to hide.
        Next::Unclosed(_)
            if !matches!(cursor.token, Token::End)
                && (depth == 0 || !is_strict && container.opener != b'<') =>
        {
            cursor.advance();
            return Item::Nothing;
        }
        Next::Unclosed(mistake) => return context.give_up(cursor, mistake),
        Next::Item(commas) | Next::Close(commas)
            if is_strict && commas > context.is_after_an_item as usize =>
        {
            context.is_after_an_item = false;
            context.depth -= matches!(next, Next::Close(_)) as usize;
            return Item::Mistake(Cause::NotALevel.at(at));
        }
        Next::Close(commas) => {
            (context.depth, context.is_after_an_item) = (depth.saturating_sub(1), true);
            // The last level may have been deleted.
            let has_a_hole = at.line > start.line + 1 && !context.is_code;
            let is_missing = commas > 0 && container.is_list && (context.is_json || has_a_hole);
            let mistake = Cause::Expected("another item after the comma, or no comma").at(at);
            return if is_missing { Item::Mistake(mistake) } else { Item::Nothing };
        }
        Next::Item(commas) => context.is_after_an_item &= commas == 0 && container.opener != b'<',
    }
    if let Token::Comment = cursor.token {
        return comment(cursor, false);
    }
    context.start(draft);
    draft.member = if container.is_in_its_tag { Name::NONE } else { container.tag };
    let (mut captions, goes_on) = (Captions::NONE, context.is_after_an_item);
    let item = phrase(cursor, draft, Within::of(&container), &mut captions);
    if let Some(inner) = item.entered {
        return context.enter(inner, draft);
    } else if goes_on && context.is_json {
        note(&mut draft.syntax, Cause::Expected("`,` between two items").at(item.start));
    }
    context.is_after_an_item = true;
    match (draft.damage, draft.syntax) {
        (Some(mistake @ Mistake { cause: Cause::ConflictMarker, .. }), _) => {
            return context.give_up(cursor, mistake);
        }
        (_, Some(mistake)) if context.is_json || container.opener == b'<' || draft.is_prose => {
            return context.give_up(cursor, mistake);
        }
        _ => {}
    }

    if draft.parts == 0 {
        let is_lost = is_a_lost_level(cursor, context, &container, &item, goes_on);
        return match draft.mistake() {
            Some(mistake) => Item::Mistake(mistake),
            None if is_lost => Item::Mistake(Cause::NotALevel.at(item.start)),
            None if mode.wants_puzzles() && has_rules(draft) => {
                Item::Mistake(Cause::RulesOfNoLevel.at(item.start))
            }
            None => Item::Nothing,
        };
    }
    let is_a_member =
        item.is_member && !item.is_enclosed && !item.is_code && container.opener == b'{';
    // An object with a `puzzle`, or one in a list, is one level.
    let is_in_a_list = depth > 1
        && matches!(context.containers[depth - 2], Some(Group { is_list: true, .. }))
        && matches!(mode, Mode::Levels);
    if let Record { puzzle: Some(puzzle), .. } = &draft.record
        && is_a_member
        && (is_in_a_list || matches!(item.member, Role::Puzzle) && mode.wants_puzzles())
    {
        note(&mut draft.if_level, Cause::SecondPuzzle.at(puzzle.at));
    } else if container.is_list && (item.has_stub || item.cells >= MIN_SIZE) {
        note(&mut draft.damage, Cause::NotALevel.at(item.start));
    } else if item.is_enclosed {
        (draft.record.name, draft.record.note) = (captions.name.0, captions.note.0);
    }
    let form = Form::Nested(!item.is_enclosed && !draft.is_grid);
    Item::Record(Shape { form, line: item, blanks: draft.blanks, has_company: is_a_member })
}

/// Whether an item with no board stands where a level should. It `goes_on` if no comma came before it.
const fn is_a_lost_level(
    cursor: &Cursor<'_>,
    context: &Context,
    container: &Group,
    item: &Phrase,
    goes_on: bool,
) -> bool {
    let text = Excerpt::plain(item.start.byte, item.end.byte).bytes(cursor.text).trim_ascii_end();
    if container.tag.stem != 0 {
        let is_its_content =
            !container.is_in_its_tag && container.tag.stem == context.puzzle_member.stem;
        return is_its_content && !item.has_stub && item.is_cells() && item.cells >= MIN_SIZE;
    }
    let is_a_word = item.words == 1 && matches!(text, [letter!(), ..]);
    let is_a_stub = item.has_stub || is_a_word || item.is_cells();
    let ends_a_list_in_c = context.is_code && matches!(text, b"NULL" | b"nullptr");
    container.is_list
        && !goes_on
        && !ends_a_list_in_c
        && (is_a_stub || matches!(cursor.options.mode, Mode::Levels))
}

const fn has_rules(draft: &Draft) -> bool {
    let has_bad_rules = match draft.if_level {
        Some(Mistake { cause: Cause::UnknownRule, .. }) => draft.is_json,
        mistake => matches!(mistake, Some(Mistake { cause: Cause::Rules(_), .. })),
    };
    has_bad_rules || draft.record.has_diagonals || draft.record.has_windows
}
