//! Names what is wrong with words that were meant as a row or a board.

use super::cursor::{Cursor, look_ahead};
use super::error::{Mistake, ParseErrorKind, stray};
use super::words::Words;

pub(super) const fn diagnose<const N: usize>(cursor: &Cursor<'_, N>, words: &Words) -> Mistake {
    let found = words.cells::<N>();
    let expected = if words.is_board_sized::<N>() { N * N } else { N };
    // A full row that has lost one cell is `123 456 78`, and one with spaces for blanks `|1 3|
    // 6|`.
    let is_uneven = (words.has_uneven_words::<N>() || words.bars > 2) && found + 1 < expected;
    let has_spaces = words.has_wide_space
        || is_uneven && words.stop.column > words.start.column + words.marks + words.bars;
    let kind = if words.strays > 0 {
        return stray(cursor, words.first_stray);
    } else if words.marks == N * N * N || words.count == N * N && words.longest_plain > 2 {
        ParseErrorKind::PencilMarks
    } else if found == expected {
        ParseErrorKind::UnevenGroups
    } else if has_spaces
        && words.blanks == 0
        && words.fields == 1
        && found < expected
        && found <= words.marks
    {
        ParseErrorKind::SpaceBlanks
    } else {
        return Mistake::new(ParseErrorKind::CellCount, words.end).counting(found, expected);
    };
    Mistake::new(kind, words.first_word).counting(found, expected)
}

/// A date such as `2024-03-01` or `01.03.2024` is made of cell symbols, but is never a row.
pub(super) const fn is_date<const N: usize>(cursor: &mut Cursor<'_, N>, words: &Words) -> bool {
    if words.numerals != 8 || words.marks > 10 || words.strays > 0 {
        return false;
    }
    look_ahead!(cursor, {
        cursor.go_to(words.first_word);
        match (cursor.bytes(), cursor.byte(5), cursor.byte(7)) {
            ([.., first @ b'-'..=b'/'], _, second) if first == second => true,
            ([_, _, first @ b'-'..=b'/', ..], second, _) => first == second,
            _ => false,
        }
    })
}
