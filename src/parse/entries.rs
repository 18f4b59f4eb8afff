//! Goes through a text, and hands each board to the part of the reader that knows its form.

use core::iter::FusedIterator;

use super::alphabet::Alphabet;
use super::array::read_array;
use super::builder::{Builder, read_cells};
use super::class::Class;
use super::cursor::{Cursor, Position};
use super::diagnose::diagnose;
use super::entry::{Entry, is_full};
use super::error::{Detail, Mistake, ParseError, ParseErrorKind, explain};
use super::fast_grid::plain_grid;
use super::fast_line::plain_line;
use super::fast_prose::{give_up_on_no_cells, pass_prose};
use super::grid::{read_grid, skip_grid};
use super::line::{Kind, Line, read_line};
use super::neighbours::{check_pairs, is_a_title};
use super::own_rules::is_layout;
use super::spelling::{CellSpan, Spelling};
use super::thresholds::WIDEST_DELIMITER;
use super::titles::Titles;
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
    if cursor.is_at_end() && cursor.context().open_lists == 0 {
        return Ok(first.board);
    }
    let rest = cursor.position();
    let Some(second) = attempt!(read_entry(cursor)) else { return Ok(first.board) };
    cursor.go_to(rest);
    while cursor.position().line < second.line && !cursor.is_at_end() {
        cursor.next_line();
    }
    while cursor.position().column > 1
        && matches!(cursor.peek(), Class::Space | Class::Delimiter(_))
    {
        cursor.advance();
    }
    Err(Mistake::new(ParseErrorKind::SecondBoard, cursor.position()))
}

pub(crate) const fn read_entry<const N: usize>(cursor: &mut Cursor<'_, N>) -> Next<N> {
    let start = cursor.position();
    let entry = if let Some(entry) = plain_line(cursor) {
        entry
    } else if !cursor.is_at_end()
        && let Some(grid) = plain_grid(cursor, true)
    {
        Entry { board: grid.board, solution: None, line: grid.line }
    } else if let Some(entry) = attempt!(read_any_form(cursor)) {
        entry
    } else {
        return Ok(None);
    };
    // The line after a pair, or a pair after a line with one board, may have lost its puzzle.
    let context = cursor.context();
    let (this, other) = match entry.solution {
        Some(_) => (&mut context.last_pair, context.last_single),
        None => (&mut context.last_single, context.last_pair),
    };
    *this = entry.line;
    if other != 0 && other + 1 == entry.line {
        attempt!(check_pairs(cursor, start));
    }
    Ok(Some(entry))
}

pub(super) const fn read_any_form<const N: usize>(cursor: &mut Cursor<'_, N>) -> Next<N> {
    if cursor.is_at_end() && cursor.context().open_lists == 0 {
        return Ok(None);
    }
    give_up_on_no_cells(cursor);
    let mut titles = Titles::new(cursor.position());
    loop {
        if cursor.context().open_lists > 0
            && let Some(entry) = attempt!(array(cursor))
        {
            return Ok(Some(entry));
        }
        cursor.pass_empty_lines();
        pass_prose(cursor, titles.is_after_a_title());
        let line = read_line(cursor);
        if let Some(grid) = attempt!(read_grid(cursor, &line)) {
            return entry_of(Some(grid.builder));
        }
        attempt!(titles.check(cursor, &line));
        let entry = match line.kind {
            Kind::End => return Ok(None),
            Kind::Gap => attempt!(gap(cursor, &line)),
            Kind::Comment | Kind::Title | Kind::Row(_) => None,
            Kind::Number if is_a_title(cursor, &line.words) => None,
            Kind::Number => return Err(skip_mistake(cursor, &line, diagnose(cursor, &line.words))),
            Kind::Mistake(mistake) => return Err(skip_mistake(cursor, &line, mistake)),
            Kind::Boards(first, second, third) => {
                attempt!(one_line(cursor, &line, first, second, third))
            }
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
        let cells = CellSpan { start: words.start, end: words.end, spelling: Spelling::Symbols };
        one_line(cursor, line, cells, None, None)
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

const fn array<const N: usize>(cursor: &mut Cursor<'_, N>) -> Next<N> {
    let mut depth = cursor.context().open_lists;
    let result = read_array(cursor, &mut depth);
    cursor.context().open_lists = depth;
    if result.is_err() {
        cursor.stop();
    }
    entry_of(attempt!(result))
}

/// Reads the first board of a line, with its solution. If more follow, it moves back to them.
///
/// A full board is the solution of the puzzle before it. It may stand first only in a record of
/// two.
const fn one_line<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    record: &Line,
    first: CellSpan,
    second: Option<CellSpan>,
    third: Option<CellSpan>,
) -> Next<N> {
    let (board, line) = (attempt!(read_cells(cursor, first)), first.start.line);
    let Some(second) = second else { return Ok(Some(Entry { board, solution: None, line })) };
    let beside = attempt!(read_cells(cursor, second));
    cursor.charge(5 * (N * N) as u64);
    if is_layout(&beside) {
        return Err(Mistake::new(ParseErrorKind::OwnRules, second.start).with(Detail::Layout));
    }
    let is_two = third.is_none() && record.starts_record;
    let (entry, last) = match (is_full(&board), is_full(&beside)) {
        (false, true) => (Entry { board, solution: Some(beside), line }, second),
        (true, true) if is_two => (Entry { board, solution: Some(beside), line }, second),
        (true, false) if is_two => (Entry { board: beside, solution: Some(board), line }, second),
        _ => (Entry { board, solution: None, line }, first),
    };
    match (entry.solution, third) {
        (Some(_), None) => return Ok(Some(entry)),
        // `puzzle,solution,solution`
        (Some(_), Some(third))
            if third.start.byte <= second.end.byte + WIDEST_DELIMITER
                && is_full(&attempt!(read_cells(cursor, third))) =>
        {
            return Err(Mistake::new(ParseErrorKind::SecondBoard, third.start));
        }
        _ => cursor.go_to(last.end),
    }
    if let Class::Quote = cursor.peek() {
        cursor.advance();
    }
    Ok(Some(entry))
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
