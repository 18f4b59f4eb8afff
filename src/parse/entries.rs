//! Goes through a text, and hands each board to the part of the reader that knows its form.

use core::iter::FusedIterator;

use super::alphabet::Alphabet;
use super::array::read_array;
use super::builder::{Builder, read_cells};
use super::cursor::{Cursor, Position};
use super::diagnose::diagnose;
use super::entry::{Entry, is_full};
use super::error::{Mistake, ParseError, ParseErrorKind, explain};
use super::fast_line::plain_line;
use super::line::{Kind, Line, read_line};
use super::measure::{CellSpan, Layout};
use super::neighbours::{check_record, is_a_title};
use super::rows::{read_grid, skip_grid};
use crate::board::Board;

/// The iterator that [`entries`](crate::entries) returns.
///
/// After an error it goes on wherever the next board surely begins: at the next line for one-line
/// boards, and at the next title or empty line for grids. A damaged array ends it.
///
/// ```
/// let text = "1......2..4..3..\n1......2..4..3.\n1234341221434321\n";
/// let read: Vec<bool> = const_sudoku::entries::<4>(text).map(|entry| entry.is_ok()).collect();
/// assert_eq!(read, [true, false, true]);
/// ```
#[derive(Clone, Debug)]
#[must_use = "the text is read only as entries are asked for"]
pub struct Entries<'a, const N: usize = 9> {
    cursor: Cursor<'a, N>,
}

type Next<const N: usize> = Result<Option<Entry<N>>, Mistake>;

impl<'a, const N: usize> Entries<'a, N> {
    pub(crate) const fn new(text: &'a str, alphabet: Alphabet) -> Self {
        Self { cursor: Cursor::new(text, alphabet) }
    }

    /// [`Iterator::next`] as a `const fn`.
    ///
    /// ```
    /// const COUNT: usize = {
    ///     let mut entries = const_sudoku::entries::<4>("1......2..4..3..\n1234341221434321");
    ///     let mut count = 0;
    ///     while let Some(Ok(_)) = entries.next_entry() {
    ///         count += 1;
    ///     }
    ///     count
    /// };
    /// assert_eq!(COUNT, 2);
    /// ```
    pub const fn next_entry(&mut self) -> Option<Result<Entry<N>, ParseError>> {
        match read_entry(&mut self.cursor) {
            Ok(Some(entry)) => Some(Ok(entry)),
            Ok(None) => None,
            Err(mistake) => Some(Err(explain(&self.cursor, mistake))),
        }
    }
}

/// The text's one and only board.
pub(crate) const fn only_board<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Board<N>, ParseError> {
    match first_and_last(cursor) {
        Ok(board) => Ok(board),
        Err(mistake) => Err(explain(cursor, mistake)),
    }
}

const fn first_and_last<const N: usize>(cursor: &mut Cursor<'_, N>) -> Result<Board<N>, Mistake> {
    let Some(first) = attempt!(read_entry(cursor)) else {
        return Err(Mistake::new(ParseErrorKind::NoBoard, Position::START));
    };
    let rest = cursor.position();
    let Some(second) = attempt!(read_entry(cursor)) else { return Ok(first.board) };
    cursor.go_to(rest);
    while cursor.position().line < second.line && !cursor.is_at_end() {
        cursor.next_line();
    }
    Err(Mistake::new(ParseErrorKind::SecondBoard, cursor.position()))
}

pub(crate) const fn read_entry<const N: usize>(cursor: &mut Cursor<'_, N>) -> Next<N> {
    if *cursor.open_lists() == 0
        && let Some(entry) = plain_line(cursor)
    {
        return Ok(Some(entry));
    }
    read_any_form(cursor)
}

pub(super) const fn read_any_form<const N: usize>(cursor: &mut Cursor<'_, N>) -> Next<N> {
    // Titles that are like rows: how many in a row, and what is wrong with the first.
    let mut row_like: Option<(usize, Mistake)> = None;
    loop {
        if *cursor.open_lists() > 0
            && let Some(entry) = attempt!(array(cursor))
        {
            return Ok(Some(entry));
        }
        let line = read_line(cursor);
        if let Kind::Title | Kind::Label = line.kind {
            attempt!(check_record(cursor, &line.words));
        }
        let entry = match line.kind {
            Kind::End => return Ok(None),
            Kind::Gap => attempt!(gap(cursor, &line)),
            Kind::Comment => None,
            Kind::Title => {
                row_like = match row_like {
                    _ if !line.words.is_row_like::<N>() => None,
                    None => Some((1, diagnose(cursor, &line.words))),
                    Some((count, first)) if count + 1 == N => return Err(first),
                    Some((count, first)) => Some((count + 1, first)),
                };
                None
            }
            Kind::Label if is_a_title(cursor, &line.words) => None,
            Kind::Label => return Err(skip_mistake(cursor, &line, diagnose(cursor, &line.words))),
            Kind::Mistake(mistake) => return Err(skip_mistake(cursor, &line, mistake)),
            Kind::Row(_) => attempt!(grid(cursor, &line)),
            Kind::Boards(first, second) => attempt!(one_line(cursor, first, second)),
            Kind::Array => attempt!(array(cursor)),
        };
        if entry.is_some() {
            return Ok(entry);
        }
    }
}

/// A rule line of exactly `N * N` dashes or stars is also a board of blanks.
const fn gap<const N: usize>(cursor: &mut Cursor<'_, N>, line: &Line) -> Next<N> {
    let words = &line.words;
    if words.count != 1 || words.marks != N * N || words.has_frame {
        Ok(None)
    } else if words.start.byte == 0 && cursor.is_at_end() {
        one_line(cursor, CellSpan::of(words, Layout::Symbols), None)
    } else {
        Err(Mistake::new(ParseErrorKind::AmbiguousLine, words.first_word))
    }
}

/// Moves past the rest of what a damaged line belongs to.
const fn skip_mistake<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    line: &Line,
    mistake: Mistake,
) -> Mistake {
    if matches!(mistake.kind, ParseErrorKind::Utf16) {
        cursor.stop();
    } else if line.is_damaged_row::<N>() {
        skip_grid(cursor, line.words.start);
    }
    mistake
}

const fn grid<const N: usize>(cursor: &mut Cursor<'_, N>, first: &Line) -> Next<N> {
    let result = read_grid(cursor, first);
    if result.is_err() {
        skip_grid(cursor, first.words.start);
    }
    entry_of(attempt!(result))
}

const fn array<const N: usize>(cursor: &mut Cursor<'_, N>) -> Next<N> {
    let mut depth = *cursor.open_lists();
    let result = read_array(cursor, &mut depth);
    *cursor.open_lists() = depth;
    if result.is_err() {
        cursor.stop();
    }
    entry_of(attempt!(result))
}

/// Of two boards on a line, the full one is the other's solution.
const fn one_line<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    first: CellSpan,
    second: Option<CellSpan>,
) -> Next<N> {
    let (board, line) = (attempt!(read_cells(cursor, first)), first.start.line);
    let Some(second) = second else { return Ok(Some(Entry { board, solution: None, line })) };
    let beside = attempt!(read_cells(cursor, second));
    if is_full(&beside) {
        Ok(Some(Entry { board, solution: Some(beside), line }))
    } else if is_full(&board) {
        Ok(Some(Entry { board: beside, solution: Some(board), line }))
    } else {
        Err(Mistake::new(ParseErrorKind::SecondBoard, second.start))
    }
}

const fn entry_of<const N: usize>(builder: Option<Builder<N>>) -> Next<N> {
    let Some(builder) = builder else { return Ok(None) };
    Ok(Some(Entry {
        board: attempt!(builder.finish()),
        solution: None,
        line: builder.first_cell.line,
    }))
}

impl<const N: usize> Iterator for Entries<'_, N> {
    type Item = Result<Entry<N>, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry()
    }
}

impl<const N: usize> FusedIterator for Entries<'_, N> {}

#[cfg(test)]
mod tests {
    use super::{Alphabet, Cursor, Entries};

    #[test]
    fn the_budget_may_run_out_anywhere_and_changes_nothing_until_it_does() {
        let text = "\u{FEFF}# é\n12\n│12│..│\n----\n│..│21│\n..|..\n7 1,,,,,,,2,,,4,,,3,, ü\n\
                    [[[1u8,0],[0,0],[null,0],[0,2],['',0],[4,0],[0,3],[0,0]], '1234341221434321']";
        let mut unlimited = Entries::<4>::new(text, Alphabet::Detect);
        let expected = [(); 5].map(|()| unlimited.next());
        assert!(matches!(expected, [Some(_), Some(Ok(_)), Some(Ok(_)), Some(Ok(_)), None]));
        for budget in 0..=unlimited.cursor.steps() + 1 {
            let cursor = Cursor::<4>::new(text, Alphabet::Detect).with_budget(budget);
            let mut limited = Entries { cursor };
            for expected in expected {
                let entry = limited.next();
                assert!(limited.cursor.is_spent() || entry == expected, "with {budget}");
            }
        }
    }
}
