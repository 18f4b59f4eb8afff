//! Reads the `N` rows of a grid, one to a line.

use super::builder::{Builder, fill};
use super::class::Class;
use super::cursor::{Cursor, Position, look_ahead};
use super::diagnose::diagnose;
use super::error::{Mistake, ParseErrorKind};
use super::label::{Label, pass_label};
use super::line::{Kind, Line, Stop, read_line};
use super::measure::{Reach, measure, measure_more};
use super::spelling::{CellSpan, Spelling};
use super::words::Words;

pub(super) struct Grid<const N: usize> {
    pub(super) builder: Builder<N>,
    /// Where the last row stops.
    pub(super) end: Position,
}

/// Which lines are rows.
#[derive(Clone, Copy)]
pub(super) enum Rows {
    /// Those with these kinds of blank. With others, `---------` is a rule line.
    WithBlanks(u8),
    /// It is not known yet, so give up at a line like `---------`.
    Unknown,
    /// Those that begin with the next label.
    Labelled,
}

/// Reads `N` rows from the cursor on. Gaps may only divide them into bands of one height, so that
/// a grid that has lost a row cannot borrow one from the next.
pub(super) const fn read_rows<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    which: Rows,
) -> Result<Option<Grid<N>>, Mistake> {
    let mut builder = Builder::new(cursor.alphabet());
    let (mut rows, mut band, mut after_gap, mut end) = (0, N, false, cursor.position());
    let (mut label, mut blanks) = (None, 0);
    loop {
        cursor.charge(20);
        let has_label = matches!(which, Rows::Labelled) && pass_next_label(cursor, &mut label);
        let mut line = read_line(cursor);
        if rows + 1 == N && !matches!(line.kind, Kind::Row(_) | Kind::Gap | Kind::Comment) {
            row_before_note(cursor, &mut line, blanks);
        }
        let is_row = match which {
            Rows::WithBlanks(blanks) => counts_as_row(&line, blanks),
            Rows::Unknown if line.may_be_a_rule() => return Ok(None),
            Rows::Unknown => true,
            Rows::Labelled => has_label,
        };
        let breaks_off = Mistake::new(ParseErrorKind::RowCount, end).counting(rows, N);
        match line.kind {
            Kind::Row(cells) if is_row => {
                if after_gap && band == N && N.is_multiple_of(rows) {
                    band = rows;
                }
                if after_gap && !rows.is_multiple_of(band) {
                    return Err(breaks_off);
                }
                attempt!(fill(cursor, &mut builder, cells));
                (rows, after_gap, end) = (rows + 1, false, line.words.end);
                blanks |= line.words.blanks;
            }
            Kind::Row(_) if !line.may_be_a_rule() => return Err(breaks_off),
            Kind::Row(_) | Kind::Gap => after_gap = rows > 0,
            Kind::Comment => {}
            Kind::Mistake(mistake) if line.is_damaged_row::<N>() => return Err(mistake),
            _ if line.is_damaged_row::<N>() => return Err(diagnose(cursor, &line.words)),
            _ => return Err(breaks_off),
        }
        if rows == N {
            return Ok(Some(Grid { builder, end: line.words.stop }));
        }
    }
}

pub(super) const fn counts_as_row(line: &Line, blanks: u8) -> bool {
    !line.may_be_a_rule() || line.blanks() & !blanks == 0
}

/// Passes the label ahead if it is the first, or follows the last.
pub(super) const fn pass_next_label<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    last: &mut Option<Label>,
) -> bool {
    let start = cursor.position();
    match (pass_label(cursor), *last) {
        (Some(label), Some(before)) if !label.follows(before) => {}
        (None, _) => {}
        (label, _) => {
            *last = label;
            return true;
        }
    }
    cursor.go_to(start);
    false
}

/// Makes a row of a line such as `.792...6. [easy]` or `.792...6.","rating":2}`, and moves back to
/// the note. The grid has these kinds of blank.
const fn row_before_note<const N: usize>(cursor: &mut Cursor<'_, N>, line: &mut Line, blanks: u8) {
    let next_line = cursor.position();
    cursor.go_to(line.words.start);
    let mut words = Words::none(line.words.start);
    while words.strays == words.question_marks
        && words.count < N
        && words.stop.byte < line.words.stop.byte
        && !cursor.is_spent()
    {
        cursor.charge(24);
        measure_more(cursor, Reach::End, words.stop.byte + 1, &mut words);
        let Some(cells) = words.as_cells::<N>(N) else { continue };
        let ends_string = !words.has_quotes && matches!(cursor.peek(), Class::Quote);
        let is_complete = match (cells, cursor.peek()) {
            (CellSpan { spelling: Spelling::Fields(b'|'), start, .. }, _) => {
                start.byte > words.start.byte
            }
            (CellSpan { spelling: Spelling::Fields(_), .. }, next) => {
                matches!(next, Class::Delimiter(_) | Class::Open)
            }
            _ => true,
        };
        if ends_string
            || is_complete && !look_ahead!(cursor, is_a_cell_next(cursor, &words, blanks))
        {
            (line.kind, line.words, line.stop) = (Kind::Row(cells), words, Stop::Part(words.stop));
            return;
        } else if is_complete {
            break;
        }
    }
    cursor.go_to(next_line);
}

/// In `.792...6. 5` the row has a cell too many, and `5` is no note.
const fn is_a_cell_next<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    row: &Words,
    blanks: u8,
) -> bool {
    let mut class = cursor.peek();
    while !class.is_in_word() && !matches!(class, Class::Open | Class::End) {
        cursor.charge(1);
        class = cursor.advance();
    }
    let word = measure(cursor, Reach::Word);
    let is_like_the_row = word.longest_plain <= 2 || word.marks == row.longest;
    let is_made_of_cells = word.digits() > 0 || word.blanks & (blanks | row.blanks) != 0;
    matches!(class, Class::End) || word.strays == 0 && is_like_the_row && is_made_of_cells
}
