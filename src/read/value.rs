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
use super::long_word::LONGEST_ID;
use super::member::{Captions, Name, Role};
use super::mistake::{Cause, MAX_DEPTH, note};
use super::options::Mode;
use super::phrase::{Group, Next, Phrase};
use super::position::Position;
use super::record::Draft;
use super::rules::rule;
use super::scalar::{Scalar, grid_in_quotes, inner_array, inner_grid, sign, word};
use super::stretch::{Wanted, line};
use super::string::string;
use super::symbol::{DIGITS, OTHER_WIDE, Symbols, set};
use crate::board::MIN_SIZE;

/// What may stand between the cells in a string.
const JOINTS: Symbols = set(b" ,|");

/// What a phrase stands in, which says where it ends.
#[derive(Clone, Copy)]
pub(super) enum Within {
    Line,
    /// A table with this separator.
    Field(u8),
    String,
    Brackets {
        opener: u8,
        is_list: bool,
    },
    Element,
}

impl Within {
    pub(super) const fn of(group: &Group) -> Self {
        match *group {
            Group { opener: b'<', .. } => Self::Element,
            Group { opener, is_list, .. } => Self::Brackets { opener, is_list },
        }
    }

    pub(super) const fn ends_at(self, cursor: &Cursor<'_>, values: usize) -> bool {
        match (self, cursor.token, cursor.first) {
            (_, Token::End, _)
            | (Self::Line | Self::Field(_) | Self::Element, Token::Newline, _) => true,
            // `Level #2` has no comment, and nor has `P,#N/A`.
            (Self::Line | Self::Field(_), Token::Comment, first) => {
                let is_spaced = cursor.at.byte > cursor.behind.byte
                    || cursor.at.byte > 0 && cursor.text[cursor.at.byte - 1] == b'\t';
                first == b'/' || is_spaced && !matches!(cursor.rest, [_, b'0'..=b'9', ..])
            }
            (Self::Field(joint), _, first) => first == joint,
            (Self::Brackets { .. }, Token::Separator, first) => first != b'\t',
            (Self::Element, Token::Open, b'<') => values > 0,
            (Self::Element, _, b'>') | (Self::Element, Token::Comment, _) => true,
            (Self::Brackets { .. } | Self::Element, Token::Close, _) => true,
            _ => false,
        }
    }
}

enum Value {
    Scalar(Scalar),
    /// With the captions that its members offer, and whether it has a stub.
    Group(Group, Captions, bool),
    /// A board, or the value of a rule.
    Other,
    Sign,
}

/// Cells and separators with no text between them, which may turn out to be a board on a line.
struct Run {
    /// The phrase as it was before them, and whether text came last in it.
    before: Phrase,
    follows_text: bool,
    len: usize,
}

/// Reads up to the end of the phrase, or up to a part that the draft has already. Members offer their
/// values as `captions`.
pub(super) const fn phrase(
    cursor: &mut Cursor<'_>,
    draft: &mut Draft,
    within: Within,
    captions: &mut Captions,
) -> Phrase {
    let mut phrase = Phrase::EMPTY;
    (phrase.start, phrase.end) = (cursor.at, cursor.at);
    let mut run = Run { before: phrase, follows_text: false, len: 0 };
    let (outer_member, mut values, mut mark) = (draft.member, 0, 0);
    let mut starts_a_line = matches!(within, Within::String | Within::Element);
    while !within.ends_at(cursor, values) && !draft.is_prose {
        let (mut at, token, first, parts, member) =
            (cursor.at, cursor.token, cursor.first, draft.parts, draft.member);
        let is_a_value = matches!(token, Token::Word | Token::Quote | Token::Open);
        let value = match (token, within, member.role) {
            (_, Within::Field(_) | Within::Brackets { .. } | Within::Element, Role::Rule(kind))
                if is_a_value
                    && !matches!(cursor.options.mode, Mode::Boards)
                    && rule(cursor, draft, kind) =>
            {
                Value::Other
            }
            (Token::Word | Token::Quote, ..) if fast::take_word(cursor, draft) => Value::Other,
            _ if starts_a_line && inner_grid(cursor, draft) => Value::Other,
            (Token::Word, ..) => Value::Scalar(word(cursor, draft)),
            (Token::Quote, ..) => quoted(cursor, draft, within),
            (Token::Open, ..)
                if first != b'<' && inner_array(cursor, draft, matches!(within, Within::Line)) =>
            {
                Value::Other
            }
            (Token::Open, Within::Line, _) => group_on_a_line(cursor, draft, &phrase),
            (Token::Open, Within::Brackets { is_list, .. }, _) => {
                group(cursor, draft, captions, is_list && !phrase.is_member)
            }
            (Token::Open, Within::Element, _) if first == b'<' => {
                group(cursor, draft, captions, false)
            }
            // In Python, `(row // 3)` has no comment.
            (Token::Comment, Within::Brackets { opener, .. }, _)
                if !is_division(cursor, draft, opener, values) =>
            {
                (comment(cursor), Value::Sign).1
            }
            _ => (sign(cursor, draft), Value::Sign).1,
        };
        starts_a_line = matches!(token, Token::Newline | Token::Break | Token::Comment)
            || matches!((token, first), (Token::Open, b'<') | (_, b'>'))
            || matches!((&value, token), (Value::Sign, Token::Quote));

        // A run is read again as a board once it is as long as the smallest puzzle. So an id and a
        // rating pay nothing for it.
        let cells = match (&value, token) {
            _ if draft.parts > parts => None,
            (Value::Scalar(Scalar { cells: None, len: 1, .. }), _) if run.len > 0 => Some(1),
            (Value::Scalar(scalar), _) => scalar.cells,
            (Value::Sign, Token::Separator) => Some(1),
            (Value::Sign, Token::Bar | Token::Break | Token::Quote) => Some(0),
            (Value::Sign, _) if matches!(first, b'/' | b'+') => Some(0),
            _ => None,
        };
        if let Some(cells) = cells {
            let (enough, len) = (2 * cursor.options.size - 1, run.len + cells);
            if run.len < enough && len >= enough && run_is_a_board(cursor, draft, &run) {
                (phrase, at) = (run.before, run.before.end);
            }
            run.len = len;
        }

        if draft.has_surplus {
            phrase.entered = leave_surplus(cursor, &value, at, parts);
            break;
        } else if draft.parts > parts {
            let is_enclosed = matches!(value, Value::Group(..));
            let is_bare = matches!(token, Token::Word) && !draft.is_grid;
            draft.is_prose |= is_bare
                && draft.may_be_prose
                && matches!(within, Within::Brackets { opener, .. } if opener == b'(' || values > 0);
            phrase.add_board(at.byte, cursor.behind.byte, member.role);
            phrase.is_enclosed |= is_enclosed;
            phrase.is_code |= is_enclosed && phrase.words > 0;
        } else {
            tally(cursor, &mut phrase, &value, token, first);
        }
        // In a list, two lines with no comma between them are a line that was cut.
        phrase.has_stub |= matches!(
            (within, token, cursor.token),
            (Within::Brackets { is_list: true, .. }, Token::Newline, Token::Word)
        ) && values > 0;
        // A program's own state, such as `game = { puzzle: "" }`, is no level that was lost.
        if matches!(value, Value::Group(..)) && draft.parts == 0 && mark != b':' && phrase.words > 1
        {
            draft.stub = None;
        }
        phrase.is_code |= mark == b'=' && matches!(token, Token::Quote | Token::Open);
        match value {
            Value::Scalar(name) if matches!(cursor.token, Token::Mark) && draft.parts == parts => {
                check_json(draft, within, at, values > 0 || phrase.is_member);
                (draft.member, phrase.is_member, mark) =
                    (Name::of(cursor.text, name.text), true, cursor.first);
                phrase.add_text();
                cursor.steps += 32;
                cursor.advance();
                (phrase.end, run) =
                    (cursor.behind, Run { before: phrase, follows_text: false, len: 0 });
                run.before.end = cursor.behind;
                continue;
            }
            Value::Scalar(scalar) if draft.parts == parts => {
                member_value(cursor, draft, &scalar, at, within, captions)
            }
            Value::Group(group, inner, _)
                if draft.parts > parts
                    || matches!(
                        (member.role, group.tag.role),
                        (Role::Details, _) | (_, Role::Details)
                    ) =>
            {
                captions.offer_all(&inner, draft.parts > parts)
            }
            _ => {}
        }
        let is_space = matches!(token, Token::Newline | Token::Separator | Token::Comment);
        check_json(draft, within, at, !is_space && (values > 0 || !is_a_value));
        if !matches!(value, Value::Sign) || draft.parts > parts {
            (values, mark, draft.member) = (values + 1, 0, outer_member);
        } else if first == b'=' {
            mark = first;
        }
        phrase.end = cursor.behind;
        if cells.is_none() || draft.parts > parts {
            run = Run { before: phrase, follows_text: true, len: 0 };
        }
    }
    // In `2 o o 5 ..` the blanks are unknown, but there are no more kinds of symbol than a board has.
    let has_few_kinds = phrase.symbols.count_ones() as usize <= cursor.options.size + 2
        && phrase.symbols >> OTHER_WIDE & 1 == 0;
    if phrase.len > LONGEST_ID
        && phrase.len + cursor.options.size > cursor.area
        && has_few_kinds
        && (phrase.symbols & DIGITS).count_ones() > 2
    {
        note(&mut draft.if_no_level, Cause::UnknownBlanks.at(phrase.start));
    }
    // A name with no value after it may have lost a board.
    phrase.has_stub |= mark != 0;
    phrase.is_code |= mark == b'=';
    check_json(draft, within, cursor.at, mark != 0 && !draft.has_surplus);
    draft.member = outer_member;
    phrase
}

const fn is_division(cursor: &Cursor<'_>, draft: &Draft, opener: u8, values: usize) -> bool {
    let follows_a_number =
        values > 0 && matches!(cursor.text[cursor.behind.byte - 1], word_byte!() | b')' | b']');
    matches!(cursor.rest, [b'/', b'/', ..])
        && follows_a_number
        && opener != b'{'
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

/// Adds a value or a sign that holds no board to what is known of the phrase.
const fn tally(cursor: &Cursor<'_>, phrase: &mut Phrase, value: &Value, token: Token, first: u8) {
    match (value, token) {
        (Value::Scalar(scalar), _) => {
            phrase.words += 1;
            phrase.len += scalar.len;
            phrase.symbols |= scalar.symbols;
            let is_a_bullet = phrase.words == 1 && first == b'-' && scalar.len == 1;
            let (Some(cells), false) = (scalar.cells, is_a_bullet) else {
                return phrase.add_text();
            };
            phrase.cells += cells;
            phrase.has_stub |= scalar.is_quoted && (cells == 0 || cells >= MIN_SIZE);
            if cells > phrase.longest.0 {
                phrase.longest = (cells, cursor.behind);
            }
        }
        (Value::Group(_, _, has_stub), _) => {
            (phrase.words, phrase.has_stub) = (phrase.words + 1, phrase.has_stub || *has_stub);
            phrase.add_text();
        }
        (Value::Sign, Token::Separator | Token::Bar) if first != b'!' => {
            (phrase.separators, phrase.joint) = (phrase.separators + 1, first)
        }
        (Value::Sign, Token::Quote) => {
            phrase.has_stub |= first == b'"' || first == b'\'' && phrase.words == 0
        }
        (Value::Sign, Token::Rule | Token::Newline | Token::Comment | Token::Open) => {}
        _ => phrase.add_text(),
    }
}

/// What it means that a member has a word or a string for its value, and no board.
const fn member_value(
    cursor: &Cursor<'_>,
    draft: &mut Draft,
    scalar: &Scalar,
    at: Position,
    within: Within,
    captions: &mut Captions,
) {
    let (member, is_a_field) = (draft.member, matches!(within, Within::Field(_)));
    let is_null = !scalar.is_quoted
        && scalar.len > 1
        && scalar.cells.is_some()
        && scalar.symbols & DIGITS == 0;
    if !is_null && !matches!(within, Within::Element if !scalar.is_quoted) {
        captions.offer(member.role, scalar.text);
    }
    let (Some(cells), true) = (scalar.cells, scalar.is_quoted || is_a_field && !is_null) else {
        return;
    };
    let miscounted = Cause::Cells(cells, cursor.area).at(at);
    match (member.role, cells) {
        (Role::Key, 1..) if !matches!(within, Within::Line) => {
            note(&mut draft.if_level, Cause::CutKey.at(at))
        }
        // `"12"` and `"9x9"` are rather a number and a size.
        (_, 1..MIN_SIZE) => {}
        (Role::Puzzle, _) if cells > 0 || draft.is_json => note(&mut draft.if_no_level, miscounted),
        _ => draft.add_stub(member, miscounted),
    }
}

/// If it is one, it is added and the cursor is after it.
const fn run_is_a_board(cursor: &mut Cursor<'_>, draft: &mut Draft, run: &Run) -> bool {
    let here = *cursor;
    cursor.go_to(run.before.end);
    match line(
        cursor,
        Wanted { count: cursor.area, allowed: cursor.cells, follows_text: run.follows_text },
    ) {
        Ok(cells) => {
            draft.add_cells(cursor, &cells);
            return true;
        }
        // Beside a puzzle, less than a key is a list of figures.
        Err(Some(mistake)) => match mistake.cause {
            Cause::Cells(found, area) if found + 2 < area => note(&mut draft.if_no_level, mistake),
            Cause::SpaceBlanks | Cause::Placed => note(&mut draft.if_no_level, mistake),
            _ => note(&mut draft.damage, mistake),
        },
        Err(None) => {}
    }
    cursor.rewind(&here);
    false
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
    let (start, size, area) = (*cursor, cursor.options.size, cursor.area);
    let before = cursor.text.split_at(cursor.at.byte).0;
    let starts_a_field = matches!(within, Within::Line | Within::Field(_))
        && matches!(before, [] | [.., b'\n' | b'\r' | b',' | b';' | b'\t' | 0xBF]);
    let mut found = if starts_a_field { string(cursor, true) } else { None };
    if let (None, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) = (found, cursor.rest) {
        cursor.go_to(start.at.plus(3));
        return Value::Sign;
    } else if found.is_none() && !matches!(within, Within::String) {
        found = string(cursor, false);
    }
    // Rows that are joined with `+`, or stand one below the other, are a grid.
    let may_be_a_row =
        matches!((found, cursor.token), (None, _) | (_, Token::Rule | Token::Newline))
            && !starts_a_field
            && !draft.is_json;
    if may_be_a_row
        && look_ahead!(cursor, from start.at, { grid_in_quotes(cursor, &mut { Draft::EMPTY }) })
    {
        cursor.rewind(&start);
        grid_in_quotes(cursor, draft);
        return Value::Other;
    }
    let Some(string) = found else {
        if draft.is_json {
            note(&mut draft.syntax, Cause::Unclosed("a string").at(start.at));
        }
        if start.first != b'`' && !matches!(within, Within::Line) {
            draft.add_stub(draft.member, Cause::Unclosed("a string").at(start.at));
        }
        cursor.advance();
        return Value::Sign;
    };
    if string.has_bad_escape && draft.is_json {
        note(
            &mut draft.syntax,
            Cause::Expected("one of JSON's escapes after each `\\`").at(start.at),
        );
    }
    let (len, symbols) = (string.text.end - string.text.start, string.symbols & !JOINTS);
    if 2 * len >= area || (len > size || symbols >> b'+' & 1 == 1) && symbols & DIGITS != 0 {
        let Draft { parts, damage, if_no_level, is_json, member, .. } = *draft;
        draft.is_json = false;
        look_ahead!(cursor, from string.at, to string.text.end, { phrase(cursor, draft, Within::String, &mut { Captions::NONE }) });
        (draft.is_json, draft.is_grid) = (is_json, false);
        // A long number is as good an id as any.
        if matches!(member.role, Role::Name(_))
            && (draft.damage.is_some() || draft.if_no_level.is_some())
        {
            (draft.parts, draft.damage, draft.if_no_level) = (parts, damage, if_no_level);
        }
    }
    let cells =
        if symbols & !cursor.cells == 0 { Some(if symbols == 0 { 0 } else { len }) } else { None };
    Value::Scalar(Scalar { text: string.text, len, symbols, cells, is_quoted: true })
}

/// A bracket in a line of prose need not close, and a board after it has no quotes: `Sad :( 2..5..`.
/// Then it is only a sign.
const fn group_on_a_line(cursor: &mut Cursor<'_>, draft: &mut Draft, line: &Phrase) -> Value {
    let (start, saved) = (*cursor, *draft);
    draft.may_be_prose = true;
    draft.is_json &= line.words == 0 && start.first != b'(';
    let value = group(cursor, draft, &mut { Captions::NONE }, false);
    let is_closed = !matches!(draft.syntax, Some(mistake) if matches!(mistake.cause, Cause::Unclosed(_) | Cause::TooDeep));
    let holds_a_part = draft.parts > saved.parts && (start.first != b'(' || draft.has_surplus);
    if draft.is_prose || !is_closed && !holds_a_part {
        *draft = saved;
        cursor.rewind(&start);
        cursor.advance();
        return Value::Sign;
    } else if draft.has_surplus && saved.parts > 0 {
        *draft = Draft { has_surplus: true, ..saved };
    } else if draft.parts == saved.parts {
        draft.syntax = saved.syntax;
    }
    draft.is_json = saved.is_json;
    value
}

/// A `[` is a container as soon as it holds a part, unless it is a tuple in a list: `[1, "2..5.."]`.
const fn group(
    cursor: &mut Cursor<'_>,
    draft: &mut Draft,
    outer: &mut Captions,
    is_an_item: bool,
) -> Value {
    let (mut group, member, parts) = (Group::open(cursor), draft.member, draft.parts);
    if draft.depth >= MAX_DEPTH {
        (draft.syntax, draft.is_prose) = (Some(Cause::TooDeep.at(group.at)), true);
        return Value::Sign;
    }
    let (is_an_element, mut captions) = (group.opener == b'<', Captions::NONE);
    let mut content = Excerpt { escapes: Escapes::Entities, ..Excerpt::EMPTY };
    // Of the items with no name between commas, whether one holds a part, and whether one has lost it.
    let (mut has_a_level, mut has_a_loss) = (false, false);
    let (mut has_stub, mut has_text) = (false, false);
    draft.depth += 1;
    while !draft.has_surplus && !draft.is_prose {
        let is_after_a_comma = match group.next(cursor, false) {
            Next::Item(commas) => commas > 0 && cursor.text[cursor.behind.byte - 1] != b';',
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
        draft.member = if group.is_in_its_tag { Name::NONE } else { group.tag };
        let item = &phrase(cursor, draft, Within::of(&group), &mut captions);
        let (holds_a_part, is_plain) = (item.boards.is_some(), !item.is_member && !is_an_element);
        draft.has_surplus |= holds_a_part && group.is_list && (item.is_enclosed || !is_an_item);
        has_a_level &= is_after_a_comma;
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
    if has_a_level && has_a_loss && !has_text {
        note(&mut draft.if_level, Cause::NotALevel.at(group.at));
    } else if draft.parts == parts {
        outer.offer(group.tag.role, content);
        if !has_text && !(has_stub && content.end == 0) && !matches!(group.tag.role, Role::Void) {
            draft.add_stub(group.tag, Cause::NotALevel.at(group.at));
        }
    }
    Value::Group(group, captions, has_stub)
}
