//! Finds the boards on a line that also holds an id, a key, a rating or a remark.

use super::beside::Beside;
use super::class::Class;
use super::cursor::{Cursor, Position, look_ahead};
use super::diagnose::diagnose;
use super::error::{Detail, Mistake, ParseErrorKind};
use super::fast_prose::pass_sentence;
use super::measure::{Reach, measure_until};
use super::number::{Number, number_ahead};
use super::own_rules::{is_layout_text, level_ahead};
use super::spelling::{CellSpan, Spelling};
use super::thresholds::is_rounded_board;
use super::words::Words;

pub(super) struct Record {
    /// The first boards, in order.
    pub(super) boards: [Option<CellSpan>; 3],
    /// The longest other word that could be the start of a board.
    pub(super) fragment: Option<CellSpan>,
}

/// Finds the first `most` boards among these words, or whatever is too like a board to skip.
pub(super) const fn search<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    line: &Words,
    most: usize,
) -> Result<Record, Mistake> {
    let mut boards = [None; 3];
    if !line.is_worth_a_search::<N>() {
        return Ok(Record { boards, fragment: None });
    }
    let (mut beside, mut found, mut has_a_puzzle) = (Beside::new(line.start), 0, false);
    let mut tried_until = 0;
    cursor.go_to(line.start);
    while found < most && cursor.position().byte < line.end.byte && !cursor.is_spent() {
        cursor.charge(10);
        let (class, start) = (cursor.peek(), cursor.position());
        if let Class::Stray = class
            && pass_sentence(cursor, line.end.byte)
        {
            beside.add_prose::<N>(start, cursor.position());
            continue;
        }
        let Some(words) = next_words(cursor, class, line, &mut tried_until) else {
            cursor.advance();
            if !matches!(class, Class::Space) {
                beside.end_run::<N>(start, cursor.position());
            }
            continue;
        };
        cursor.charge(30);
        let is_a_layout = is_layout_text(cursor, &words);
        if let Some(board) = board_in(cursor, &words, line) {
            (boards[found], found) = (Some(board), found + 1);
            has_a_puzzle |= words.blanks != 0 || words.marks < N * N || words.question_marks > 0;
        } else if !is_a_layout {
            attempt!(check_word(cursor, &words));
            beside.add_word::<N>(&words);
            continue;
        }
        if is_a_layout && most > 1 {
            beside.layout = Some(start);
        }
        beside.end_run::<N>(start, cursor.position());
    }
    beside.end_run::<N>(line.stop, line.stop);
    attempt!(beside.check(cursor, line, &boards, has_a_puzzle));
    Ok(Record { boards, fragment: beside.fragment })
}

/// Passes a string or a list with commas if it is like a board, and otherwise one word. At anything
/// else the cursor stays. No list is tried twice.
const fn next_words<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    class: Class,
    line: &Words,
    tried_until: &mut usize,
) -> Option<Words> {
    let start = cursor.position();
    if matches!(class, Class::Quote) && line.marks >= N * N {
        return board_in_string(cursor, line.stop);
    }
    let is_in_word = class.is_in_word();
    if start.byte >= *tried_until && (is_in_word || matches!(class, Class::Delimiter(b','))) {
        let list = measure_until(cursor, Reach::Commas, line.end.byte);
        if list.fields == 1
            || list.is_damaged_board::<N>()
            || board_in(cursor, &list, line).is_some()
        {
            return Some(list);
        }
        *tried_until = list.stop.byte;
        cursor.go_to(start);
    }
    if is_in_word { Some(measure_until(cursor, Reach::Word, line.end.byte)) } else { None }
}

const fn board_in<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    words: &Words,
    line: &Words,
) -> Option<CellSpan> {
    match words.as_cells::<N>(N * N) {
        // `Level 1,,,,,` is not an id and a board with one given.
        Some(_) if line.count < N && words.fields == N * N => None,
        None if words.marks > N * N => board_in_path(cursor, words),
        board => board,
    }
}

/// Passes the string ahead if it is a board with spaces or bars in it: `"2.. 5.. .14 .."`.
const fn board_in_string<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    end: Position,
) -> Option<Words> {
    let quote = cursor.position();
    cursor.advance();
    let words = measure_until(cursor, Reach::Quote, end.byte);
    if words.count > 1 && words.as_cells::<N>(N * N).is_some() && words.stop.byte < end.byte {
        return Some(words);
    }
    cursor.go_to(quote);
    None
}

/// The board of `2..5...png` or `2..5...?level=2`.
const fn board_in_path<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    word: &Words,
) -> Option<CellSpan> {
    let start = word.start;
    let end = Position { byte: start.byte + N * N, column: start.column + N * N, ..start };
    let is_a_board = word.count == 1
        && word.end.byte > end.byte + 1
        && word.end.byte - start.byte == word.marks
        && (word.strays == 0 || word.first_stray.byte >= end.byte)
        && matches!(
            (cursor.byte_at(end.byte), cursor.byte_at(end.byte + 1)),
            (b'.' | b'?', b'a'..=b'z')
        )
        && (word.prose > 0 || cursor.byte_at(end.byte) == b'?');
    if is_a_board { Some(CellSpan { start, end, spelling: Spelling::Symbols }) } else { None }
}

/// Refuses a word that is what is left of a board, or a board that only a level file can hold.
const fn check_word<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    word: &Words,
) -> Result<(), Mistake> {
    if word.numerals > 0 && matches!(cursor.byte(0), b':' | b'+') {
        let (level, number) = look_ahead!(cursor, {
            cursor.go_to(word.start);
            (level_ahead(cursor), number_ahead(cursor))
        });
        if let Some(detail) = level {
            return Err(Mistake::new(ParseErrorKind::OwnRules, word.start).with(detail));
        }
        if matches!(number, Some((Number::Large(power), _)) if is_rounded_board::<N>(power)) {
            return Err(Mistake::new(ParseErrorKind::Symbol, word.start).with(Detail::Rounded));
        }
    }
    if word.is_damaged_board::<N>() { Err(diagnose(cursor, word)) } else { Ok(()) }
}
