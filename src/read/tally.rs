//! What a value that holds no board says of its phrase, and of the member whose value it is.

use super::cursor::{Cursor, Token};
use super::group::{Group, Within};
use super::long_word::LONGEST_ID;
use super::member::{Captions, Name, Role};
use super::mistake::{Cause, note};
use super::phrase::Phrase;
use super::position::Position;
use super::record::Draft;
use super::scalar::Scalar;
use super::symbol::{CAPITALS, DIGITS, OTHER_WIDE};
use crate::board::MIN_SIZE;

pub(super) enum Value {
    Scalar(Scalar),
    /// With the captions that its members offer, and whether it has a stub.
    Group(Group, Captions, bool),
    /// A board, or the value of a rule.
    Other,
    /// A token that is no value, with its first byte.
    Sign(Token, u8),
}

impl Value {
    /// How many cells it adds to a run that has so many, unless it ends that.
    pub(super) const fn cells(&self, run: usize) -> Option<usize> {
        match self {
            // One stray character is a slip in the run.
            Self::Scalar(Scalar { cells: None, len: 1, .. }) if run > 0 => Some(1),
            Self::Scalar(scalar) => scalar.cells,
            Self::Sign(Token::Separator, _) => Some(1),
            Self::Sign(Token::Bar | Token::Break | Token::Quote, _) => Some(0),
            Self::Sign(_, b'/' | b'+') => Some(0),
            _ => None,
        }
    }
}

/// Adds the value behind the cursor to what is known of the phrase.
pub(super) const fn tally(cursor: &Cursor<'_>, phrase: &mut Phrase, value: &Value) {
    match *value {
        Value::Scalar(ref scalar) => {
            phrase.words += 1;
            phrase.len += scalar.len;
            phrase.symbols |= scalar.symbols;
            let is_a_bullet = phrase.words == 1 && scalar.len == 1 && scalar.symbols == 1 << b'-';
            let (Some(cells), false) = (scalar.cells, is_a_bullet) else {
                return phrase.add_text();
            };
            phrase.cells += cells;
            phrase.has_stub |= scalar.is_quoted && (cells == 0 || cells >= MIN_SIZE);
            if cells > phrase.longest.0 {
                phrase.longest = (cells, cursor.behind);
            }
        }
        Value::Group(_, _, has_stub) => {
            phrase.words += 1;
            phrase.has_stub |= has_stub;
            phrase.add_text();
        }
        Value::Sign(Token::Separator | Token::Bar, joint) if joint != b'!' => {
            phrase.separators += 1;
            phrase.joint = joint;
        }
        Value::Sign(Token::Quote, quote) => {
            phrase.has_stub |= quote == b'"' || quote == b'\'' && phrase.words == 0;
        }
        Value::Sign(Token::Rule | Token::Newline | Token::Comment | Token::Open, _) => {}
        _ => phrase.add_text(),
    }
}

/// In `2 o o 5 ..` the blanks are unknown, but there are no more kinds of symbol than a board has.
pub(super) const fn has_unknown_blanks(cursor: &Cursor<'_>, phrase: &Phrase) -> bool {
    let size = cursor.options.size;
    phrase.len > LONGEST_ID
        && phrase.len + size > cursor.area
        && phrase.symbols.count_ones() as usize <= size + 2
        && phrase.symbols & 1 << OTHER_WIDE == 0
        && (phrase.symbols & DIGITS).count_ones() > 2
}

/// A member's word or string may be a caption, or what is left of a puzzle or a key.
pub(super) const fn member_value(
    cursor: &mut Cursor<'_>,
    draft: &mut Draft,
    scalar: &Scalar,
    at: Position,
    within: Within,
    captions: &mut Captions,
) {
    let (member, Scalar { is_quoted, cells, .. }) = (draft.member, *scalar);
    let is_null = !is_quoted && scalar.len > 1 && cells.is_some() && scalar.symbols & DIGITS == 0;
    if !is_null && (is_quoted || !matches!(within, Within::Element)) {
        captions.offer(member.role, scalar.text);
    }
    // `"diagonals" to true` and `<key>rules</key>` are members in a form that is not read.
    if (is_quoted && member.stem == 0 && !draft.is_json || matches!(member.role, Role::Label))
        && matches!(within, Within::Brackets { .. } | Within::Element)
        && scalar.symbols & (CAPITALS | DIGITS) == 0
    {
        cursor.steps += 32;
        if let Role::Rule(_) = Name::of(cursor.text, scalar.text).role {
            note(&mut draft.if_level, Cause::UnreadRule.at(at));
        }
    }
    let is_text = is_quoted || matches!(within, Within::Field { .. }) && !is_null;
    let holds_puzzles = member.stem == draft.puzzle_member.stem
        || draft.is_json && matches!(member.role, Role::Puzzle);
    match (member.role, if is_text { cells } else { None }) {
        (Role::Key, Some(2..)) if !matches!(within, Within::Line) => {
            note(&mut draft.if_level, Cause::CutKey.at(at));
        }
        // `"12"` and `"9x9"` are rather a number and a size.
        (_, Some(1..MIN_SIZE)) | (Role::Name(_) | Role::Note(_), None) => {}
        (role, Some(cells)) => {
            let miscounted = Cause::Cells(cells, cursor.area).at(at);
            if matches!(role, Role::Puzzle) && (cells > 0 || draft.is_json) {
                note(&mut draft.if_no_level, miscounted);
            }
            draft.add_stub(member, miscounted);
        }
        (_, None) if holds_puzzles && (is_quoted || is_null && draft.is_json) => {
            draft.add_stub(member, Cause::NotALevel.at(at));
        }
        (_, None) => {}
    }
}
