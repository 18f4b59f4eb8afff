//! Names what is wrong with words that were meant as a row or a board.

use super::cursor::Cursor;
use super::error::{Mistake, ParseErrorKind, stray};
use super::measure::Measure;

/// What is wrong with a run that was meant to be a row or a whole board.
pub(super) const fn diagnose<const N: usize>(cursor: &Cursor<'_, N>, words: &Measure) -> Mistake {
    let found = words.cells::<N>();
    let expected = if words.is_board_sized::<N>() { N * N } else { N };
    let kind = if words.strays > 0 {
        return stray(cursor, words.first_stray);
    } else if words.marks == N * N * N || words.count == N * N && words.longest > 2 {
        ParseErrorKind::PencilMarks
    } else if words.marks == expected && found == expected {
        ParseErrorKind::UnevenGroups
    } else if words.has_wide_space && found < expected && words.fields == 1 && N <= 9 {
        ParseErrorKind::SpaceBlanks
    } else {
        return Mistake::new(ParseErrorKind::CellCount, words.end).counting(found, expected);
    };
    Mistake::new(kind, words.first_word).counting(found, expected)
}
