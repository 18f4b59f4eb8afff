//! What the reader finds next in a text, and what it remembers on the way.

use super::comment::{Hidden, hidden_puzzle, is_a_failed_formula};
use super::cursor::Cursor;
use super::group::Group;
use super::member::Name;
use super::mistake::{Cause, MAX_DEPTH, Mistake};
use super::options::Mode;
use super::phrase::Phrase;
use super::position::Position;
use super::record::Draft;
use super::symbol::Symbols;
use super::table::Table;

#[derive(Clone, Copy)]
pub(super) enum Item {
    /// The draft has its parts.
    Record(Shape),
    /// A line with no board: a title, prose, or what is left of a record.
    Text(Phrase),
    Header(Phrase),
    EmptyLine,
    /// A line of one kind of dash, and so many of them.
    Dashes(Position, Symbols, usize),
    Comment(Hidden, Position),
    Mistake(Mistake),
    /// A frame, a plain comment, or a bracket or a value around the records.
    Nothing,
    End,
}

/// How a record stands in the text.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) form: Form,
    pub(super) line: Phrase,
    pub(super) blanks: Symbols,
    /// Whether another record stands before it on its line, or is a member of the same object.
    pub(super) has_company: bool,
}

impl Shape {
    pub(super) const fn grid(start: Position, draft: &Draft) -> Self {
        let line = Phrase { start, ..Phrase::EMPTY };
        Self { form: Form::Grid, line, blanks: draft.blanks, has_company: false }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Form {
    Line,
    /// A grid or an array.
    Grid,
    /// An item of a container, and whether it is a string.
    Nested(bool),
}

/// What a line has had so far.
#[derive(Clone, Copy)]
pub(super) enum Seen {
    Nothing,
    Text,
    Record,
    /// A comment, a frame or a bracket.
    Signs,
}

/// What the text so far means for the rest.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// The first `depth` are open around the cursor.
    pub(super) containers: [Option<Group>; MAX_DEPTH],
    pub(super) depth: usize,
    /// Whether the innermost one has had an item since its last comma, and whether it must be JSON.
    pub(super) is_after_an_item: bool,
    pub(super) is_json: bool,
    pub(super) table: Option<Table>,
    /// What the last draft knew of the members that hold puzzles.
    pub(super) puzzle_member: Name,
    pub(super) stub: Option<(u128, Mistake)>,
    /// Whether the text is source code, so that the lines outside its records are free.
    pub(super) is_code: bool,
    pub(super) has_records: bool,
    pub(super) has_text: bool,
    pub(super) line: Seen,
}

impl Context {
    pub(super) const START: Self = Self {
        containers: [None; MAX_DEPTH],
        depth: 0,
        is_after_an_item: false,
        is_json: false,
        table: None,
        puzzle_member: Name::NONE,
        stub: None,
        is_code: false,
        has_records: false,
        has_text: false,
        line: Seen::Nothing,
    };

    pub(super) const fn start(&self, draft: &mut Draft) {
        *draft = Draft::EMPTY;
        (draft.puzzle_member, draft.stub) = (self.puzzle_member, self.stub);
        (draft.is_json, draft.depth) = (self.is_json, self.depth);
    }

    /// Whether no line may be skipped.
    pub(super) const fn is_strict(&self, cursor: &Cursor<'_>) -> bool {
        matches!(cursor.options.mode, Mode::Levels) && !self.is_code
    }

    /// The boards in a string are read as if it had no quotes.
    pub(super) const fn enter(&mut self, container: Group, draft: &Draft) -> Item {
        (self.puzzle_member, self.is_after_an_item) = (draft.puzzle_member, false);
        match container.opener {
            b'"' | b'\'' | b'`' => {}
            _ if self.depth == MAX_DEPTH => return Item::Mistake(Cause::TooDeep.at(container.at)),
            _ => (self.containers[self.depth], self.depth) = (Some(container), self.depth + 1),
        }
        Item::Nothing
    }

    /// After this mistake there is no telling where the next record starts.
    pub(super) const fn give_up(&mut self, cursor: &mut Cursor<'_>, mistake: Mistake) -> Item {
        (self.depth, cursor.limit) = (0, 0);
        cursor.go_to(cursor.at);
        Item::Mistake(mistake)
    }
}

pub(super) const fn comment(cursor: &mut Cursor<'_>, follows_a_title: bool) -> Item {
    let (at, text) = (cursor.at, cursor.rest);
    match hidden_puzzle(cursor, follows_a_title) {
        Ok(Some((hidden, at))) => Item::Comment(hidden, at),
        Ok(None) if at.column() == 1 && is_a_failed_formula(text) => {
            Item::Mistake(Cause::FailedFormula.at(at))
        }
        Ok(None) => Item::Nothing,
        Err(mistake) => Item::Mistake(mistake),
    }
}
