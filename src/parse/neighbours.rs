//! Lines that only their neighbours explain. `1234567` is a title above a grid, and a board cut
//! short above a one-line board.

use super::beside::cut_short;
use super::builder::read_cells;
use super::columns::next_field;
use super::cursor::{Cursor, Position, look_ahead};
use super::diagnose::is_date;
use super::entry::is_full;
use super::error::{Detail, Mistake, ParseErrorKind, stray};
use super::line::{Kind, Line, read_line};
use super::measure::{Reach, measure};
use super::spelling::CellSpan;
use super::thresholds::{LONGEST_HTML_TAG, LONGEST_KEY, LONGEST_TIMESTAMP, farthest_record};
use super::words::Words;

/// `12` titles one whole grid or array below it, unless it is one cell off a row. Above anything
/// else it could be what is left of a board, so only a count or a short number passes.
pub(super) const fn is_a_title<const N: usize>(cursor: &mut Cursor<'_, N>, number: &Words) -> bool {
    if is_an_item(cursor, number) {
        return true;
    }
    let (next, rows) = look_ahead!(cursor, {
        let mut next = read_line(cursor);
        while matches!(next.kind, Kind::Gap | Kind::Comment | Kind::Title) {
            next = read_line(cursor);
        }
        let mut rows = matches!(next.kind, Kind::Row(_)) as usize;
        while rows > 0
            && rows <= N
            && let line @ Line { kind: Kind::Row(_), .. } = read_line(cursor)
            && !line.is_empty_between_bars()
        {
            rows += 1;
        }
        (next, rows)
    });

    let (is_short, is_count) = (number.is_a_short_number::<N>(), number.is_a_count());
    match next.kind {
        _ if number.has_spaces_for_blanks::<N>() && number.bars > 1 => false,
        Kind::Array => true,
        Kind::Row(_) => !number.is_nearly_a_row::<N>() && (N.is_multiple_of(rows) || is_short),
        Kind::Boards(..) => {
            is_count
                || is_short
                || next.words.has_quotes && !number.has_quotes && number.ends_in_delimiter()
        }
        Kind::Mistake(_) | Kind::Number => is_count && next.words.marks > number.marks,
        _ => false,
    }
}

/// Whether a number is the next item of a list: it follows a line that ends in `",`, or it is one
/// of YAML's, like `- 9` or `- [1, 2]`.
const fn is_an_item<const N: usize>(cursor: &mut Cursor<'_, N>, number: &Words) -> bool {
    let first = number.first_word.byte;
    if cursor.byte_at(first) == b'-' && cursor.byte_at(first + 1) == b' ' {
        return number.may_be_a_yaml_item() && number.is_a_number(number.count - 1);
    }
    let mut index = number.start.byte;
    while index > 2 && matches!(cursor.byte_at(index - 1), b'\n' | b'\r') {
        index -= 1;
    }
    let follows_string =
        index > 2 && cursor.byte_at(index - 1) == b',' && cursor.byte_at(index - 2) == b'"';
    follows_string && number.count == 1 && number.is_a_number(0)
}

/// Refuses a title that has the shape of the record beside it, and no board:
///
/// ```text
/// a1,2..5...14.657..,easy        4f1a 2..5...14.657.. 7.2
/// a2,,hard                       90b7 .8....72 7.4
/// ```
pub(super) const fn check_record<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    title: &Words,
    record: &Line,
) -> Result<(), Mistake> {
    let (Kind::Boards(board, ..), other) = (record.kind, &record.words) else { return Ok(()) };
    let has_the_fields = title.fields > 1
        && title.fields == other.fields
        && title.delimiter == other.delimiter
        && title.start.line.abs_diff(other.start.line) == 1
        && title.start.column == 1;
    if other.count == 1 {
        return Ok(());
    }
    look_ahead!(cursor, {
        if has_the_fields && let Some(field) = field_of_board(cursor, title, other, board) {
            match field.strays {
                // The first line may be the header `0,1,2`.
                _ if title.start.line == 1 && !field.may_start_a_board() => {}
                0 => return Err(cut_short::<N>(field.start, field.end)),
                _ if field.is_mostly_cells() => return Err(stray(cursor, field.first_stray)),
                _ => {}
            }
        }
        match word_of_board(cursor, title, other, board) {
            Some(word) => Err(cut_short::<N>(word.start, word.end)),
            None => Ok(()),
        }
    })
}

/// Of the first line that begins from `start` on and the one above, refuses a record that has only a solution, in the field
/// where the other has its own. It would pass for a puzzle.
///
/// ```text
/// a1,2..5...14.657..,287569314165743..
/// a2,,176382954854917..
/// ```
pub(super) const fn check_pairs<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Position,
) -> Result<(), Mistake> {
    look_ahead!(cursor, {
        cursor.go_to(start);
        if start.column > 1 {
            cursor.next_line();
        }
        let below = look_ahead!(cursor, read_line(cursor));
        if cursor.previous_line() {
            let above = read_line(cursor);
            match check_pair(cursor, &above, &below) {
                Ok(()) => check_pair(cursor, &below, &above),
                mistake => mistake,
            }
        } else {
            Ok(())
        }
    })
}

const fn check_pair<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    lone: &Line,
    pair: &Line,
) -> Result<(), Mistake> {
    if let (Kind::Boards(board, None, _), Kind::Boards(first, Some(second), _)) =
        (lone.kind, pair.kind)
        && lone.words.fields == pair.words.fields
        && lone.words.delimiter == pair.words.delimiter
        && matches!(read_cells(cursor, board), Ok(board) if is_full(&board))
    {
        let is_first_full = matches!(read_cells(cursor, first), Ok(first) if is_full(&first));
        let (puzzle, solution) = if is_first_full { (second, first) } else { (first, second) };
        let field = field_number(cursor, &lone.words, board);
        if field == field_number(cursor, &pair.words, solution)
            && field != field_number(cursor, &pair.words, puzzle)
        {
            return Err(Mistake::new(ParseErrorKind::CellCount, board.start).with(Detail::NoPuzzle));
        }
    }
    Ok(())
}

/// How many of the line's fields stand before this board.
const fn field_number<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    line: &Words,
    board: CellSpan,
) -> usize {
    let (mut index, mut number) = (line.start.byte, 0);
    // A board that is alone on its line spans the delimiters at its ends too.
    while index < board.start.byte.midpoint(board.end.byte) && !cursor.is_spent() {
        number += (cursor.byte_at(index) == line.delimiter) as usize;
        index += 1;
    }
    number
}

/// The first word of the title's field, if that of the record begins with its board.
const fn field_of_board<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    title: &Words,
    record: &Words,
    board: CellSpan,
) -> Option<Words> {
    let (mut here, mut there) = (title.start, record.start);
    while !cursor.is_spent() {
        cursor.go_to(there);
        let field = next_field(cursor, record.delimiter);
        there = cursor.position();
        cursor.go_to(here);
        let ours = next_field(cursor, record.delimiter);
        here = cursor.position();
        if field.stop.byte > board.start.byte {
            cursor.go_to(if ours.count > 0 { ours.first_word } else { ours.stop });
            let is_first = field.first_word.byte >= board.start.byte;
            return if is_first { Some(measure(cursor, Reach::Word)) } else { None };
        }
    }
    None
}

/// The title's word of cells where the record has its board, if each other word is a number in both
/// or in neither. So `Set 2 hard` is not like `4f1a 2..5.. 7.2`.
const fn word_of_board<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    title: &Words,
    record: &Words,
    board: CellSpan,
) -> Option<Words> {
    let has_the_signs = title.has_quotes == record.has_quotes
        && title.has_frame == record.has_frame
        && title.delimiter == record.delimiter;
    if title.count != record.count || title.fields != record.fields || !has_the_signs {
        return None;
    }
    let (mut here, mut there, mut left) = (title.start, record.start, title.count);
    let (mut cells, mut has_an_id, mut is_aligned) = (None, false, title.start.line > 1);
    while left > 0 && !cursor.is_spent() {
        cursor.go_to(here);
        let word = next_word(cursor);
        // The keys of `"seed": 12345` and `"grid": "2..5.."` must be the same too.
        let is_a_key =
            matches!(cursor.bytes(), [b':' | b'=', ..] | [b'"', b':', ..]) && word.numerals == 0;
        cursor.go_to(there);
        let other = next_word(cursor);
        let is_same = word.marks == other.marks
            && cursor.byte_at(word.start.byte) == cursor.byte_at(other.start.byte);
        if other.start.byte == board.start.byte {
            cells = Some(word);
        } else if other.marks >= N * N
            || (word.numerals > 0) != (other.numerals > 0)
            || is_a_key && !is_same
        {
            return None;
        } else {
            has_an_id |= word.numerals > 0;
            is_aligned &= word.marks == other.marks;
        }
        (here, there, left) = (word.end, other.end, left - 1);
    }
    match cells {
        Some(word) if word.strays > 0 || word.numerals == 0 && word.blanks == 0 => None,
        Some(word) if has_an_id && (is_aligned && title.count > 2 || word.may_start_a_board()) => {
            cells
        }
        Some(word) if word.is_like_a_board() && !is_date(cursor, &word) => cells,
        _ => None,
    }
}

const fn next_word<const N: usize>(cursor: &mut Cursor<'_, N>) -> Words {
    cursor.charge(20);
    while !cursor.peek().is_in_word() && !cursor.is_at_end() {
        cursor.pass();
    }
    measure(cursor, Reach::Word)
}

/// Refuses `"grid": "2..5..."`, `grid="2..5..."` or `<grid>2..5...` if the same key has a whole
/// board nearby. Such records may span lines, or share one.
pub(super) const fn check_key<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    value: CellSpan,
) -> Result<(), Mistake> {
    let end = value.start.byte;
    let mut key = end;
    while key > 0
        && end - key < 4
        && matches!(cursor.byte_at(key - 1), b' ' | b'"' | b'\'' | b':' | b'=' | b'>')
    {
        key -= 1;
    }
    // `Puzzle 123456` is a title, and `"time": 123456` a number.
    let is_a_value = key < end && (cursor.byte_at(end - 1) != b' ' || cursor.byte_at(key) == b':');
    let signs = key;
    while key > 0 && end - key < LONGEST_KEY && cursor.byte_at(key - 1).is_ascii_alphabetic() {
        key -= 1;
    }
    // `<td>` and `<span>` may hold an id in one place and a board in the next.
    let is_any_tag = cursor.byte_at(signs) == b'>'
        && signs - key <= LONGEST_HTML_TAG
        && value.end.byte - end <= LONGEST_TIMESTAMP;
    if !is_a_value || key == signs || is_any_tag {
        return Ok(());
    }
    let (first, mut other) = (cursor.byte_at(key), key.saturating_sub(farthest_record::<N>()));
    let last = end + farthest_record::<N>();
    while other < last && !cursor.is_spent() {
        cursor.charge(1);
        if cursor.byte_at(other) == first && has_a_board_after(cursor, other, key, end - key) {
            return Err(cut_short::<N>(value.start, value.end));
        }
        other += 1;
    }
    Ok(())
}

/// Whether the key's bytes stand at `other` too, with a word of `N * N` bytes after them.
const fn has_a_board_after<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    other: usize,
    key: usize,
    length: usize,
) -> bool {
    let mut k = 0;
    while k < length && cursor.byte_at(other + k) == cursor.byte_at(key + k) {
        k += 1;
    }
    while k >= length
        && k <= length + N * N
        && matches!(cursor.byte_at(other + k), b'-' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'_' | b'a'..=b'z')
    {
        k += 1;
    }
    k == length + N * N
}
