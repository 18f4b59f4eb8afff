//! Joins to a puzzle the key, the layout and the cages that stand apart from it.

use super::context::{Form, Shape};
use super::cursor::Cursor;
use super::member::Spelling;
use super::mistake::{Cause, Mistake};
use super::options::Mode;
use super::record::{Found, Record, agree};

/// What a record is to the level before it.
pub(super) enum Relation {
    Next,
    /// Its parts have been added to that level.
    Joined,
    /// It is wrong where it stands.
    Refused(Mistake),
    /// It is a wrong part of that level.
    Spoils(Mistake),
    /// It is the next level, and shows that the last was none.
    Refutes(Mistake),
}

/// `level = record { record with only a key, a layout or cages }`
///
/// The record has its title, if any, as its name.
pub(super) const fn relate(
    cursor: &mut Cursor<'_>,
    level: Option<(&mut Record, &Shape)>,
    record: &Record,
    shape: &Shape,
) -> Relation {
    use Relation::{Joined, Next, Refused, Refutes, Spoils};
    let (mode, is_titled) = (cursor.options.mode, record.name.start < record.name.end);
    let (level, its_shape) = match (record, level, mode) {
        (Record { layout: Some(layout), .. }, _, Mode::Puzzles | Mode::Solved | Mode::Boards) => {
            return Refused(Cause::OwnRules("a jigsaw layout").at(layout.at));
        }
        (Record { cages: Some(cages), .. }, _, Mode::Puzzles | Mode::Solved | Mode::Boards) => {
            return Refused(Cause::OwnRules("cages").at(cages.at));
        }
        (_, Some((level, its_shape)), Mode::Solved | Mode::Boards) => {
            return among_boards(level, its_shape, record, shape);
        }
        (_, Some(both), _) => both,
        (Record { puzzle: None, cages: None, layout: Some(layout), .. }, ..) => {
            return Refused(Cause::LoneLayout.at(layout.at));
        }
        (Record { puzzle: None, cages: None, key: Some(key), .. }, _, Mode::Levels) => {
            return Refused(Cause::LoneKey.at(key.at));
        }
        _ => return Next,
    };
    match (&*level, record) {
        (Record { puzzle: Some(earlier), .. }, Record { puzzle: Some(later), .. }) => {
            if agree(earlier, later, cursor.area)
                && let Some(mistake) = is_no_level(cursor, (level, its_shape), (record, shape))
            {
                return Spoils(mistake);
            }
            let shares_a_line = shape.has_company
                && !shape.line.is_enclosed
                && !matches!(shape.form, Form::Nested(_));
            return if shares_a_line && matches!(mode, Mode::Levels) {
                Spoils(Cause::SecondPuzzle.at(later.at))
            } else {
                Next
            };
        }
        // A list of full boards is one of puzzles with no blanks, but a key is never taken for one.
        (Record { puzzle: None, cages: None, key: Some(key), .. }, _) => {
            return if shape.blanks != 0 { Refutes(Cause::LoneKey.at(key.at)) } else { Next };
        }
        (_, Record { puzzle: Some(_), .. }) => return Next,
        (Record { key: None, cages: None, .. }, Record { cages: Some(_), .. })
            if !is_titled && matches!((its_shape.form, shape.form), (Form::Grid, Form::Grid)) =>
        {
            level.cages = record.cages
        }
        (_, Record { cages: Some(_), .. }) => return Next,
        (Record { key: Some(_), .. }, Record { key: Some(key), .. }) => {
            // In a list of keys below one of puzzles, the first was not this level's either.
            let mistake = Cause::Second("key").at(key.at);
            return if let Form::Nested(_) = shape.form {
                Spoils(mistake)
            } else {
                Refused(mistake)
            };
        }
        (Record { layout: Some(_), .. }, Record { layout: Some(layout), .. }) => {
            return Refused(Cause::Second("jigsaw layout").at(layout.at));
        }
        // A title above a layout may be that of a level that has lost its board, and a member of a
        // container is about all of its levels.
        (_, Record { layout: Some(layout), .. })
            if is_titled || shape.has_company && shape.line.is_member =>
        {
            return Spoils(Cause::LoneLayout.at(layout.at));
        }
        (_, Record { layout: Some(_), .. }) => level.layout = record.layout,
        _ => {}
    }
    if record.key.is_some() {
        level.key = record.key;
    }
    level.has_diagonals |= record.has_diagonals;
    level.has_windows |= record.has_windows;
    Joined
}

/// Where every board is an entry, a key belongs only to a puzzle on its line.
const fn among_boards(
    level: &mut Record,
    its_shape: &Shape,
    record: &Record,
    shape: &Shape,
) -> Relation {
    let (ours, theirs) = (&shape.line, &its_shape.line);
    let is_a_table =
        ours.separators > 0 && ours.separators == theirs.separators && !ours.is_enclosed;
    let has_its_field = ours.field == theirs.field;
    let are_strings =
        matches!((its_shape.form, shape.form), (Form::Nested(true), Form::Nested(true)));
    match (&level.puzzle, &level.key, &record.puzzle, &record.key) {
        (Some(puzzle), None, None, Some(key)) if are_strings && puzzle.at.line == key.at.line => {
            level.key = record.key;
            Relation::Joined
        }
        // `id,,KEY` beside `id,PUZZLE,KEY` has lost its puzzle.
        (Some(puzzle), Some(its_key), None, Some(key))
            if is_a_table && has_its_field != (puzzle.at.byte < its_key.at.byte) =>
        {
            Relation::Refused(Cause::LoneKey.at(key.at))
        }
        (None, Some(key), Some(puzzle), Some(its_key))
            if is_a_table && has_its_field != (puzzle.at.byte < its_key.at.byte) =>
        {
            Relation::Refutes(Cause::LoneKey.at(key.at))
        }
        _ => Relation::Next,
    }
}

/// Of two neighbours that agree, one may be the other's key with a blank left in it, or a saved game.
const fn is_no_level(
    cursor: &mut Cursor<'_>,
    (level, its_shape): (&Record, &Shape),
    (record, shape): (&Record, &Shape),
) -> Option<Mistake> {
    let (Some(earlier), Record { puzzle: Some(later), cages: None, layout: None, .. }) =
        (&level.puzzle, record)
    else {
        return None;
    };
    let (size, area) = (cursor.options.size, cursor.area);
    cursor.steps += 8 * area * size;
    let (before, after) = (earlier.blanks(0, area, 1), later.blanks(0, area, 1));
    let is_keyless = level.key.is_none() && record.key.is_none();
    let are_together = shape.has_company || matches!(shape.form, Form::Nested(_));
    let are_members = shape.has_company && its_shape.has_company && shape.line.is_member;
    let (cause, board) = match Spelling::of(cursor.text, record.name).bytes() {
        b"[state]" => (Cause::SavedGame, later),
        _ if before < after && is_keyless && are_together && has_lone_blanks(earlier, size) => {
            (Cause::KeyWithBlank, earlier)
        }
        _ if before <= after => return None,
        b"solution" | b"[solution]" | b"answer" | b"key" => (Cause::KeyWithBlank, later),
        _ if is_keyless && has_lone_blanks(later, size) => (Cause::KeyWithBlank, later),
        _ if are_members => (Cause::SavedGame, later),
        _ => return None,
    };
    Some(cause.at(board.at))
}

/// Whether each blank is the only one in its row or its column, so that nobody would set it as a puzzle.
const fn has_lone_blanks(board: &Found, size: usize) -> bool {
    counting!(for spot in 0..size * size {
        let (row, column) = (spot / size, spot % size);
        if board.cells[spot] == 0
            && board.blanks(row * size, size, 1) > 1
            && board.blanks(column, size, size) > 1
        {
            return false;
        }
    });
    true
}
