//! A table whose header names its columns, as RFC 4180 has it, with `,` `;` `|` or tabs.

use super::cursor::{Cursor, Token};
use super::excerpt::Excerpt;
use super::group::Within;
use super::member::{Captions, Name, Role};
use super::mistake::Cause;
use super::one_line::line;
use super::phrase::Phrase;
use super::position::Position;
use super::record::Draft;
use super::stretch::Wanted;
use super::string::string;
use super::value::phrase;
use super::word::Word;

/// More than there are names that mean something.
const MAX_NAMED: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Table {
    pub(super) joint: u8,
    pub(super) columns: usize,
    /// The first `named` are the columns whose names mean something, from left to right.
    roles: [(usize, Role); MAX_NAMED],
    pub(super) named: usize,
    /// If it has a column for each cell, the first of those.
    pub(super) first_cell: Option<usize>,
    /// Whether it reads a row as if there were no header: at most a name, the boards, and a note.
    pub(super) is_plain: bool,
    /// Which kinds of column it has.
    has_names: bool,
    has_notes: bool,
    pub(super) has_keys: bool,
    pub(super) has_rules: bool,
}

/// `header = field { joint field }`
///
/// One field at least is a name that we know, or all start with a letter, or `N * N` in a row end in
/// a number: `r1c1,..,r9c9`.
pub(super) const fn header(cursor: &mut Cursor<'_>) -> Option<Table> {
    let joint = look_ahead!(cursor, {
        string(cursor, true);
        while cursor.first != b'|'
            && !matches!(cursor.token, Token::Separator | Token::Newline | Token::End)
        {
            cursor.advance();
        }
        cursor.first
    });
    let (b',' | b';' | b'\t' | b'|') = joint else { return None };
    let mut table = Table {
        joint,
        columns: 0,
        roles: [(0, Role::Other); MAX_NAMED],
        named: 0,
        first_cell: None,
        is_plain: true,
        has_names: false,
        has_notes: false,
        has_keys: false,
        has_rules: false,
    };
    let (mut numbered, mut cells, mut words) = (0, 0, 0);
    while table.columns == 0 || cursor.accept(joint) {
        let text = field(cursor, Within::Field { joint, is_last: true });
        let (role, name) = (Name::of(cursor.text, text).role, text.bytes(cursor.text));
        cursor.steps += 64;
        if !matches!(role, Role::Details | Role::Label | Role::Void | Role::Other)
            && table.named < MAX_NAMED
        {
            table.roles[table.named] = (table.columns, role);
            table.named += 1;
        }
        table.is_plain &= match role {
            Role::Name(_) => table.columns == 0,
            Role::Note(_) => cursor.first != joint,
            Role::Puzzle | Role::Key => true,
            _ => false,
        };
        table.has_names |= matches!(role, Role::Name(_));
        table.has_notes |= matches!(role, Role::Note(_));
        table.has_keys |= matches!(role, Role::Key);
        table.has_rules |= matches!(role, Role::Rule(_));
        table.columns += 1;
        words += matches!(name, [letter!() | 0xC3..=0xE1 | 0xE3..=0xFF, ..]) as usize;
        // The cells of a board end in a digit too.
        let is_a_cell = matches!(name, [b'0'..=b'9', ..])
            && Word::scan(name, cursor.at).0.cell(cursor.cells, cursor.options.size).is_some();
        (numbered, cells) = if let [.., b'0'..=b'9'] = name {
            (numbered + 1, cells + is_a_cell as usize)
        } else {
            (0, 0)
        };
        if numbered == cursor.area && 2 * cells < numbered && table.first_cell.is_none() {
            table.first_cell = Some(table.columns - cursor.area);
        }
    }
    table.is_plain |= table.named == 0 && table.first_cell.is_none();
    let is_words = words > 1 && words == table.columns;
    if table.named > 0 || is_words || table.first_cell.is_some() { Some(table) } else { None }
}

/// `field = field in quotes | any text up to the joint`, without the spaces around it.
const fn field(cursor: &mut Cursor<'_>, within: Within) -> Excerpt {
    let mut text = Excerpt::plain(cursor.at.byte, cursor.at.byte);
    if let Token::Quote = cursor.token
        && let Some(string) = string(cursor, true)
    {
        return string.text;
    }
    while !within.ends_at(cursor, 0) {
        let is_a_tab = cursor.first == b'\t';
        cursor.advance();
        text.end = if is_a_tab { text.end } else { cursor.behind.byte };
    }
    text
}

impl Table {
    /// `row = field { joint field }`. A board is known by its look, and may stand in any column.
    ///
    /// A line with no board, with one where text belongs, or with more fields than the header is no
    /// row. That is a mistake only if it would lose its rules or its cells' places.
    pub(super) const fn row(&self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Phrase> {
        let mut row = Phrase { start: cursor.at, joint: self.joint, ..Phrase::EMPTY };
        let (mut captions, mut next, mut fields) = (Captions::NONE, 0, 0);
        // The fields before the boards and after them, other than a name or rules.
        let mut around = [Excerpt::EMPTY; 2];
        loop {
            let (start, column, parts) = (*cursor, row.separators, draft.parts);
            let is_named = next < self.named && self.roles[next].0 == column;
            let role = if is_named { self.roles[next].1 } else { Role::Other };
            (next, draft.member) = (next + is_named as usize, Name { role, stem: 0 });
            let within = Within::Field { joint: self.joint, is_last: column + 1 >= self.columns };
            if matches!(self.first_cell, Some(first) if first == column) {
                row.separators += self.cells(cursor, draft);
                row.add_board(start.at.byte, cursor.behind.byte, role);
            } else if let Role::Name(_) | Role::Note(_) = role {
                let text = field(cursor, within);
                if text.end - text.start >= cursor.area && holds_a_part(cursor, start.at, within) {
                    return None;
                }
                captions.offer(role, text);
            } else {
                match phrase(cursor, draft, within, &mut captions).boards {
                    _ if draft.has_surplus => return None,
                    Some((start, end)) => row.add_board(start, end, role),
                    None => {}
                }
            }
            let side = &mut around[row.boards.is_some() as usize];
            if draft.parts > parts {
                *side = Excerpt::EMPTY;
            } else if !matches!(role, Role::Name(_) | Role::Rule(_)) {
                side.start = if side.end == 0 { start.at.byte } else { side.start };
                side.end = cursor.behind.byte;
            }
            fields = if cursor.behind.byte > start.at.byte { row.separators + 1 } else { fields };
            if !cursor.accept(self.joint) {
                break;
            }
            row.separators += 1;
        }
        (row.end, row.words) = (cursor.behind, usize::MAX / 2);
        let (1.., Token::Newline | Token::Comment | Token::End) = (draft.parts, cursor.token)
        else {
            return None;
        };
        let has_cells = self.first_cell.is_some();
        // Empty fields at the end are no surplus, unless a field has moved under `rules`.
        let has_too_many =
            fields > self.columns || row.separators >= self.columns && draft.if_level.is_some();
        if fields > self.columns && !self.has_rules && !has_cells {
            return None;
        } else if has_too_many || has_cells && row.separators + 1 < self.columns {
            draft.damage = Some(Cause::Fields(row.separators + 1, self.columns).at(row.end));
        }
        let ([before, after], record) = (around, &mut draft.record);
        (record.name, record.note) = (captions.name.0, captions.note.0);
        if !self.has_names {
            record.name = Excerpt::trimmed(cursor.text, before.start, before.end);
        }
        if !self.has_notes {
            record.note = Excerpt::trimmed(cursor.text, after.start, after.end);
        }
        cursor.steps += 4 * (row.end.byte - row.start.byte);
        Some(row)
    }

    /// `cells = N * N fields that each hold one cell or nothing`. It gives the joints that it passed.
    const fn cells(&self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> usize {
        let (start, mut joints) = (cursor.at, 0);
        let within = Within::Field { joint: self.joint, is_last: true };
        field(cursor, within);
        while joints + 1 < cursor.area && cursor.accept(self.joint) {
            field(cursor, within);
            joints += 1;
        }
        let wanted = Wanted::board(cursor, cursor.cells, false);
        match look_ahead!(cursor, from start, to cursor.at.byte, { line(cursor, wanted) }) {
            Ok(cells) => draft.add_cells(cursor, &cells),
            Err(Some(mistake)) => draft.spoil(mistake),
            Err(None) => {}
        }
        joints
    }
}

const fn holds_a_part(cursor: &mut Cursor<'_>, field: Position, within: Within) -> bool {
    let (mut draft, mut captions) = (Draft::EMPTY, Captions::NONE);
    look_ahead!(cursor, from field, { phrase(cursor, &mut draft, within, &mut captions) });
    draft.parts > 0
}
