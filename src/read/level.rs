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
                && let Some(mistake) = is_no_level(cursor, [level, record], its_shape, shape)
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
            return Refused(Cause::Second("key").at(key.at));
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
    match (&*level, record) {
        (
            Record { puzzle: Some(puzzle), key: None, .. },
            Record { puzzle: None, key: Some(key), .. },
        ) if puzzle.at.line == key.at.line
            && matches!((its_shape.form, shape.form), (Form::Nested(true), Form::Nested(true))) =>
        {
            level.key = record.key;
            Relation::Joined
        }
        // `id,,KEY` beside `id,PUZZLE,KEY` has lost its puzzle.
        (
            Record { puzzle: Some(puzzle), key: Some(first), .. },
            Record { puzzle: None, key: Some(key), .. },
        ) if is_a_table && has_its_field != (puzzle.at.byte < first.at.byte) => {
            Relation::Refused(Cause::LoneKey.at(key.at))
        }
        (
            Record { puzzle: None, key: Some(key), .. },
            Record { puzzle: Some(puzzle), key: Some(next), .. },
        ) if is_a_table && has_its_field != (puzzle.at.byte < next.at.byte) => {
            Relation::Refutes(Cause::LoneKey.at(key.at))
        }
        _ => Relation::Next,
    }
}

/// Of two neighbours that agree, one may be the other's key with a blank left in it, or a saved game.
const fn is_no_level(
    cursor: &mut Cursor<'_>,
    records: [&Record; 2],
    its_shape: &Shape,
    shape: &Shape,
) -> Option<Mistake> {
    let [
        Record { puzzle: Some(earlier), .. },
        record @ Record { puzzle: Some(later), cages: None, layout: None, .. },
    ] = records
    else {
        return None;
    };
    let (size, area) = (cursor.options.size, cursor.area);
    cursor.steps += 8 * area * size;
    let (before, after) = (earlier.blanks(0, area, 1), later.blanks(0, area, 1));
    let is_keyless = matches!(records, [Record { key: None, .. }, Record { key: None, .. }]);
    match Spelling::of(cursor.text, record.name).bytes() {
        b"[state]" => Some(Cause::SavedGame.at(later.at)),
        b"solution" | b"[solution]" | b"answer" | b"key" if after < before => {
            Some(Cause::KeyWithBlank.at(later.at))
        }
        _ if is_keyless && after < before && has_lone_blanks(later, size) => {
            Some(Cause::KeyWithBlank.at(later.at))
        }
        _ if is_keyless
            && before < after
            && (shape.has_company || matches!(shape.form, Form::Nested(_)))
            && has_lone_blanks(earlier, size) =>
        {
            Some(Cause::KeyWithBlank.at(earlier.at))
        }
        _ if after < before
            && shape.has_company
            && its_shape.has_company
            && shape.line.is_member =>
        {
            Some(Cause::SavedGame.at(later.at))
        }
        _ => None,
    }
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
