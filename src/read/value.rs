//! Finds the boards in any text: among words, in strings, and between brackets or tags.
//!
//! ```text
//! phrase = { [ name ( ":" | "=" ) ] value | sign }
//! value  = word | line | grid | array | string | group
//! group  = open [ phrase ] { "," [ phrase ] } close
//! ```
//!
//! An element is a group: its tag is a name, and its attributes and lines are its phrases.
//!
//! The rules call each other, and all add to one [`Draft`]. So a group that holds one puzzle is one
//! record, however deep its members lie. A group that holds a second is a *container*. That is known
//! early, so the reader starts again inside it, and takes its items one at a time.

use super::cursor::{Cursor, Token};
use super::excerpt::{Escapes, Excerpt};
use super::fast;
use super::gap::comment;
use super::group::{Group, Next, Within};
use super::member::{Captions, Name, Role, Rule};
use super::mistake::{Cause, MAX_DEPTH, Mistake, note};
use super::options::Mode;
use super::phrase::Phrase;
use super::position::Position;
use super::record::Draft;
use super::rules::rule;
use super::run::Run;
use super::scalar::{Scalar, grid_in_quotes, inner_array, inner_grid, sign, word};
use super::string::{Quoted, string};
use super::symbol::{DIGITS, LETTERS, Symbols, set};
use super::tally::{Value, has_unknown_blanks, member_value, tally};
use crate::board::MIN_SIZE;

/// What may stand between the cells in a string.
const JOINTS: Symbols = set(b" ,|");

/// Where a phrase has got to.
struct Progress {
    within: Within,
    /// How many values it has had, and the `:` or `=` since the last, or else 0.
    values: usize,
    mark: u8,
    /// Whether a grid could start here.
    starts_a_line: bool,
}

/// Reads up to the end of the phrase, or up to a part that the draft has already. Members offer their
/// values as `captions`.
pub(super) const fn phrase(
    cursor: &mut Cursor<'_>,
    draft: &mut Draft,
    within: Within,
    captions: &mut Captions,
) -> Phrase {
    let mut phrase = Phrase { start: cursor.at, end: cursor.at, ..Phrase::EMPTY };
    let mut run = Run { before: phrase, follows_text: false, len: 0 };
    let starts_a_line = matches!(within, Within::String | Within::Element);
    let mut so_far = Progress { within, values: 0, mark: 0, starts_a_line };
    let outer_member = draft.member;
    while !within.ends_at(cursor, so_far.values) && !draft.is_prose {
        let Cursor { mut at, token, first, .. } = *cursor;
        let Draft { parts, member, .. } = *draft;
        let value = &value(cursor, draft, captions, &phrase, &so_far);
        let cells = if draft.parts == parts { value.cells(run.len) } else { None };
        if let Some(cells) = cells
            && let Some(start) = run.grows_to_a_board(cells, cursor, draft)
        {
            (phrase, at) = (run.before, start);
        }
        let is_a_part = draft.parts > parts;

        // A board with no quotes, as in `(see 2..5..)`, shows that the bracket is only a sign.
        if let (true, Token::Word, Within::Brackets { opener, .. }) = (is_a_part, token, within) {
            let is_in_a_sentence = opener == b'(' || so_far.values > 0;
            draft.is_prose |= draft.may_be_prose && is_in_a_sentence && !draft.is_grid;
        }
        if draft.has_surplus {
            phrase.entered = leave_surplus(cursor, value, at, parts);
            break;
        } else if is_a_part {
            let is_enclosed = matches!(value, Value::Group(..));
            phrase.add_board(at.byte, cursor.behind.byte, member.role);
            phrase.is_enclosed |= is_enclosed;
            phrase.is_code |= is_enclosed && phrase.words > 0;
        } else {
            tally(cursor, &mut phrase, value);
        }
        phrase.is_code |= so_far.mark == b'=' && matches!(token, Token::Quote | Token::Open);
        so_far.starts_a_line = matches!(
            (value, token, first),
            (_, Token::Newline | Token::Break | Token::Comment, _)
                | (Value::Sign(..), Token::Quote, _)
                | (_, Token::Open, b'<')
                | (_, _, b'>')
        );

        match value {
            Value::Scalar(_) if is_a_part => {}
            Value::Scalar(name) if matches!(cursor.token, Token::Mark) => {
                check_json(draft, within, at, so_far.values > 0 || phrase.is_member);
                (draft.member, so_far.mark) = (Name::of(cursor.text, name.text), cursor.first);
                cursor.steps += 32;
                cursor.advance();
                phrase.add_text();
                (phrase.is_member, phrase.end) = (true, cursor.behind);
                run = Run { before: phrase, follows_text: false, len: 0 };
                continue;
            }
            Value::Scalar(scalar) => member_value(cursor, draft, scalar, at, within, captions),
            Value::Group(group, inner, _) => {
                let roles = (member.role, group.tag.role);
                if is_a_part || matches!(roles, (Role::Details, _) | (_, Role::Details)) {
                    captions.offer_all(inner, is_a_part);
                }
                // A program's own state, such as `game = { puzzle: "" }`, is no level that was lost.
                if draft.parts == 0 && so_far.mark != b':' && phrase.words > 1 {
                    draft.stub = None;
                }
            }
            // In a list, two lines with no comma between them are a line that was cut.
            Value::Sign(Token::Newline, _) if so_far.values > 0 => {
                let is_in_a_list = matches!(within, Within::Brackets { is_list: true, .. });
                phrase.has_stub |= is_in_a_list && matches!(cursor.token, Token::Word);
            }
            _ => {}
        }
        match token {
            Token::Newline | Token::Separator | Token::Comment => {}
            Token::Word | Token::Quote | Token::Open if so_far.values == 0 => {}
            _ => check_json(draft, within, at, true),
        }
        if is_a_part || !matches!(value, Value::Sign(..)) {
            (so_far.values, so_far.mark, draft.member) = (so_far.values + 1, 0, outer_member);
        } else if first == b'=' {
            so_far.mark = first;
        }
        phrase.end = cursor.behind;
        if is_a_part || cells.is_none() {
            run = Run { before: phrase, follows_text: true, len: 0 };
        }
    }
    if has_unknown_blanks(cursor, &phrase) {
        note(&mut draft.if_no_level, Cause::UnknownBlanks.at(phrase.start));
    }
    // A name with no value after it may have lost a board.
    phrase.has_stub |= so_far.mark != 0;
    phrase.is_code |= so_far.mark == b'=';
    check_json(draft, within, cursor.at, so_far.mark != 0 && !draft.has_surplus);
    draft.member = outer_member;
    phrase
}

/// `value | sign`
const fn value(
    cursor: &mut Cursor<'_>,
    draft: &mut Draft,
    captions: &mut Captions,
    phrase: &Phrase,
    so_far: &Progress,
) -> Value {
    let (token, first, within) = (cursor.token, cursor.first, so_far.within);
    if let Role::Rule(kind) = draft.member.role
        && matches!(token, Token::Word | Token::Quote | Token::Open)
        && !matches!(
            (within, kind),
            (Within::String, _) | (Within::Line, Rule::Layout | Rule::Cages)
        )
        && !matches!(cursor.options.mode, Mode::Boards)
        && rule(cursor, draft, kind)
    {
        return Value::Other;
    }
    match (token, within) {
        (Token::Word | Token::Quote, _) if fast::take_word(cursor, draft) => Value::Other,
        _ if so_far.starts_a_line && inner_grid(cursor, draft) => Value::Other,
        (Token::Word, _) => Value::Scalar(word(cursor, draft)),
        (Token::Quote, _) => quoted(cursor, draft, within),
        (Token::Open, _) if first != b'<' && inner_array(cursor, draft, within) => Value::Other,
        (Token::Open, Within::Line) => group_on_a_line(cursor, draft, phrase),
        (Token::Open, Within::Brackets { is_list, .. }) => {
            group(cursor, draft, captions, is_list && !phrase.is_member)
        }
        (Token::Open, Within::Element) if first == b'<' => group(cursor, draft, captions, false),
        (Token::Comment, Within::Brackets { .. }) if !is_division(cursor, draft, so_far) => {
            comment(cursor);
            Value::Sign(token, first)
        }
        _ => {
            sign(cursor, draft);
            Value::Sign(token, first)
        }
    }
}

/// In Python, `(row // 3)` has no comment.
const fn is_division(cursor: &Cursor<'_>, draft: &Draft, so_far: &Progress) -> bool {
    matches!(cursor.rest, [b'/', b'/', ..])
        && matches!(
            so_far,
            Progress { within: Within::Brackets { opener: b'(' | b'[', .. }, values: 1.., .. }
        )
        && matches!(cursor.text[cursor.behind.byte - 1], word_byte!() | b')' | b']')
        && draft.parts == 0
        && !draft.is_json
}

/// In JSON an item is one value, after at most one name.
const fn check_json(draft: &mut Draft, within: Within, at: Position, is_wrong: bool) {
    if let (true, Within::Brackets { opener, .. }) = (is_wrong && draft.is_json, within) {
        let expected =
            if opener == b'{' { "`\"name\": value`, and then `,` or `}`" } else { "`,` or `]`" };
        note(&mut draft.syntax, Cause::Expected(expected).at(at));
    }
}

/// The value at `at` has a part that the draft had. If the draft had none before that value, the value
/// is a container, and the cursor goes inside it. Otherwise it starts the next record.
const fn leave_surplus(
    cursor: &mut Cursor<'_>,
    value: &Value,
    at: Position,
    parts: usize,
) -> Option<Group> {
    cursor.go_to(at);
    match value {
        _ if parts > 0 => None,
        Value::Group(group, ..) => Some(Group { is_list: group.is_list, ..Group::open(cursor) }),
        _ => Some(Group::open(cursor)),
    }
}

/// A string, or a grid in quotes, or a quote that opens neither.
const fn quoted(cursor: &mut Cursor<'_>, draft: &mut Draft, within: Within) -> Value {
    let start = *cursor;
    let is_on_a_line = matches!(within, Within::Line | Within::Field { .. });
    let starts_a_field = is_on_a_line
        && matches!(cursor.before(), [] | [.., b'\n' | b'\r' | b',' | b';' | b'\t' | 0xBF]);
    let mut found = if starts_a_field { string(cursor, true) } else { None };
    if let (None, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) = (found, cursor.rest) {
        // What stands in triple quotes is read as if it had none.
        cursor.go_to(start.at.plus(3));
        return Value::Sign(Token::Quote, 0);
    } else if found.is_none() && !matches!(within, Within::String) {
        found = string(cursor, false);
    }
    // Rows that are joined with `+`, or stand one below the other, are a grid.
    let may_be_a_row = found.is_none() || matches!(cursor.token, Token::Rule | Token::Newline);
    if may_be_a_row
        && !starts_a_field
        && !draft.is_json
        && look_ahead!(cursor, from start.at, { grid_in_quotes(cursor, &mut { Draft::EMPTY }) })
    {
        cursor.rewind(&start);
        grid_in_quotes(cursor, draft);
        return Value::Other;
    }
    if let Some(string) = &found {
        if string.has_bad_escape && draft.is_json {
            let cause = Cause::Expected("one of JSON's escapes after each `\\`");
            note(&mut draft.syntax, cause.at(start.at));
        }
        return Value::Scalar(inside_string(cursor, draft, string));
    }
    // On a line, the quote of `'90s` is an apostrophe.
    let unclosed = Cause::Unclosed("a string").at(start.at);
    if draft.is_json && (start.first == b'"' || !is_on_a_line) {
        note(&mut draft.syntax, unclosed);
    }
    if start.first != b'`' && !matches!(within, Within::Line) {
        draft.add_stub(draft.member, unclosed);
    }
    cursor.advance();
    Value::Sign(Token::Quote, start.first)
}

/// Reads a string as a phrase, if it could hold a board or a piece of one.
const fn inside_string(cursor: &mut Cursor<'_>, draft: &mut Draft, string: &Quoted) -> Scalar {
    let (len, symbols) = (string.text.end - string.text.start, string.symbols & !JOINTS);
    let may_be_rounded = symbols & 1 << b'+' != 0;
    if 2 * len >= cursor.area
        || (len > cursor.options.size || may_be_rounded) && symbols & DIGITS != 0
    {
        let Draft { parts, damage, if_no_level, is_json, member, .. } = *draft;
        draft.is_json = false;
        look_ahead!(cursor, from string.at, to string.text.end, {
            phrase(cursor, draft, Within::String, &mut { Captions::NONE })
        });
        (draft.is_json, draft.is_grid) = (is_json, false);
        // A long number is as good an id as any, but an id of Solo is a level.
        match (member.role, draft.damage, draft.if_no_level) {
            (_, Some(Mistake { cause: Cause::OwnRules(_), .. }), _) | (_, None, None) => {}
            (Role::Name(_), ..) => {
                (draft.parts, draft.damage, draft.if_no_level) = (parts, damage, if_no_level);
            }
            _ => {}
        }
    }
    let cells = match symbols {
        0 => Some(0),
        _ if symbols & !cursor.cells == 0 => Some(len),
        _ => None,
    };
    Scalar { text: string.text, len, symbols, cells, is_quoted: true }
}

/// A bracket in a line of prose need not close, and a board after it has no quotes: `Sad :( 2..5..`.
/// Then it is only a sign.
const fn group_on_a_line(cursor: &mut Cursor<'_>, draft: &mut Draft, line: &Phrase) -> Value {
    let (start, saved) = (*cursor, *draft);
    draft.may_be_prose = true;
    draft.is_json &= line.words == 0 && start.first != b'(';
    let value = group(cursor, draft, &mut { Captions::NONE }, false);
    let is_closed =
        !matches!(draft.syntax, Some(Mistake { cause: Cause::Unclosed(_) | Cause::TooDeep, .. }));
    let holds_a_part = draft.parts > saved.parts && (start.first != b'(' || draft.has_surplus);
    if draft.is_prose || !is_closed && !holds_a_part {
        *draft = saved;
        cursor.rewind(&start);
        cursor.advance();
        return Value::Sign(Token::Open, start.first);
    } else if draft.has_surplus && saved.parts > 0 {
        *draft = Draft { has_surplus: true, ..saved };
    } else if draft.parts == saved.parts {
        draft.syntax = saved.syntax;
    }
    draft.is_json = saved.is_json;
    value
}

/// A `[` is a container as soon as it holds a part, unless it is a tuple in a list, `[1, "2..5.."]`,
/// or a level's `"solutions"`.
const fn group(
    cursor: &mut Cursor<'_>,
    draft: &mut Draft,
    outer: &mut Captions,
    is_an_item: bool,
) -> Value {
    let (mut group, member, parts) = (Group::open(cursor), draft.member, draft.parts);
    if draft.depth >= MAX_DEPTH {
        (draft.syntax, draft.is_prose) = (Some(Cause::TooDeep.at(group.at)), true);
        return Value::Sign(Token::Open, group.opener);
    }
    let (is_an_element, mut captions) = (group.opener == b'<', Captions::NONE);
    let mut content = Excerpt { escapes: Escapes::Entities, ..Excerpt::EMPTY };
    // Of the items with no name between commas, whether one holds a part, and whether one has lost it.
    let (mut has_a_level, mut has_a_loss, mut is_lost) = (false, false, false);
    let (mut has_stub, mut has_text) = (false, false);
    // For members that are bare and for those that are enclosed, whether one has held a level.
    let mut has_such_a_level = [false; 2];
    draft.depth += 1;
    while !draft.has_surplus && !draft.is_prose {
        let is_after_a_comma = match group.next(cursor, false) {
            Next::Item(commas) => commas > 0 && !group.is_block,
            Next::Close(_) => break,
            Next::Unclosed(mistake) => {
                // Source code may hide a bracket where we cannot see it. Without a level, no matter.
                let matters = if is_an_element {
                    cursor.options.mode.wants_puzzles()
                } else {
                    draft.depth == 1
                };
                if matters || draft.is_json || draft.parts > parts {
                    note(&mut draft.syntax, mistake);
                }
                has_stub = true;
                break;
            }
        };
        is_lost |= !is_after_a_comma && has_a_level && has_a_loss && !has_text;
        draft.member = if group.is_in_its_tag { Name::NONE } else { group.tag };
        let before = draft.record.puzzle_and_cages();
        let item = &phrase(cursor, draft, Within::of(&group), &mut captions);
        // A killer needs no puzzle, so `{"a": {"puzzle": ..}, "b": {"cages": ..}}` is two levels.
        if item.is_member
            && matches!(item.member, Role::Other)
            && draft.record.puzzle_and_cages() > before
        {
            draft.has_surplus |= has_such_a_level[item.is_enclosed as usize];
            has_such_a_level[item.is_enclosed as usize] = true;
        }
        let (holds_a_part, is_plain) = (item.boards.is_some(), !item.is_member && !is_an_element);
        let belongs_outside = is_an_item && !item.is_enclosed || matches!(member.role, Role::Key);
        draft.has_surplus |= holds_a_part && group.is_list && !belongs_outside;
        // `Map.of("easy", "2..5..", "hard", ..)` is no list.
        let is_a_label = group.opener == b'(' && !item.has_stub && item.symbols & LETTERS != 0;
        has_a_level &= is_after_a_comma && (holds_a_part || draft.has_surplus || !is_a_label);
        group.is_list |= draft.has_surplus && has_a_level && is_plain;
        has_a_level |= holds_a_part && is_plain;
        has_a_loss = has_a_loss && is_after_a_comma || item.has_stub && !holds_a_part && is_plain;
        has_stub |= item.has_stub;
        // In a tuple such as `(7, "2..5..", "")` an empty string is a note.
        has_text |= !item.has_stub && !item.is_enclosed && item.fields_of_text != 0
            || matches!(item.cells, 1..MIN_SIZE);
        if !group.is_in_its_tag {
            content.start = if content.end == 0 { item.start.byte } else { content.start };
            content.end = item.end.byte;
        }
    }
    (draft.depth, draft.member) = (draft.depth - 1, member);
    // `("2..5..", "")` is a list that has lost a level, and `<item></item>` has lost its own.
    if is_lost || has_a_level && has_a_loss && !has_text {
        note(&mut draft.if_level, Cause::NotALevel.at(group.at));
    } else if draft.parts == parts {
        outer.offer(group.tag.role, content);
        let is_empty = content.end == 0;
        match group.tag.role {
            Role::Rule(Rule::Diagonals | Rule::Windows | Rule::Unknown) if is_empty => {
                note(&mut draft.if_level, Cause::UnreadRule.at(group.at));
            }
            Role::Void => {}
            _ if has_text || has_stub && is_empty => {}
            _ => draft.add_stub(group.tag, Cause::NotALevel.at(group.at)),
        }
    }
    Value::Group(group, captions, has_stub)
}
