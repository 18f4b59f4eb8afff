//! Lines that are skipped one by one, but may add up to a board.

use super::cursor::{Cursor, Position, look_ahead};
use super::diagnose::diagnose;
use super::error::{Mistake, ParseErrorKind};
use super::line::{Kind, Line, Stop, read_line, wrapped_cells};
use super::neighbours::{check_key, check_record};
use super::words::Words;

/// What has been skipped since the last entry.
pub(super) struct Titles {
    /// Where that entry ended, until a title has been compared with it.
    last_entry: Option<Position>,
    /// The title just above, unless a comment or a frame line has come between.
    last: Option<Words>,
    /// Titles like `2oo5ooo14` or `row1 = [2, 0, ..]`, and what is wrong with the first.
    rows: Option<(usize, Mistake)>,
    /// Objects and elements like `{"value": 5}` or `<td>5</td>`, and where the first is.
    cells: Option<(usize, Position)>,
}

impl Titles {
    pub(super) const fn new(start: Position) -> Self {
        Self { last_entry: Some(start), last: None, rows: None, cells: None }
    }

    pub(super) const fn is_after_a_title(&self) -> bool {
        self.last.is_some()
    }

    /// Takes in the line just read, and refuses if a board is about to be lost.
    pub(super) const fn check<const N: usize>(
        &mut self,
        cursor: &mut Cursor<'_, N>,
        line: &Line,
    ) -> Result<(), Mistake> {
        cursor.charge(24);
        let words = &line.words;
        match (line.kind, self.last) {
            (Kind::Boards(..), Some(title)) => {
                let result = check_record(cursor, &title, line);
                if result.is_err() {
                    cursor.go_to(words.start);
                }
                return result;
            }
            (Kind::Title | Kind::Number, _) => {
                attempt!(self.check_above(cursor, words));
                attempt!(self.count_rows(cursor, line));
                self.last = Some(*words);
            }
            (Kind::Gap, _) if words.is_empty() => {}
            (Kind::Gap | Kind::Comment | Kind::Row(_), _) => {
                (self.last, self.last_entry) = (None, None)
            }
            _ => return Ok(()),
        }
        if let Some(fragment) = line.fragment {
            attempt!(check_key(cursor, fragment));
        }
        self.count_cells(cursor, line)
    }

    const fn check_above<const N: usize>(
        &mut self,
        cursor: &mut Cursor<'_, N>,
        title: &Words,
    ) -> Result<(), Mistake> {
        let Some(entry_end) = self.last_entry.take() else { return Ok(()) };
        look_ahead!(cursor, {
            cursor.go_to(entry_end);
            if (title.fields > 1 || title.count > 1) && cursor.previous_line() {
                let above = read_line(cursor);
                check_record(cursor, title, &above)
            } else {
                Ok(())
            }
        })
    }

    const fn count_rows<const N: usize>(
        &mut self,
        cursor: &Cursor<'_, N>,
        line: &Line,
    ) -> Result<(), Mistake> {
        let words = &line.words;
        // `"row1": "2..5...14"`
        let has_a_row = matches!(line.fragment, Some(word) if word.end.column - word.start.column == N)
            && words.has_quotes;
        // Half of a grid is enough where other text hides its first row, or a damaged one.
        let more = match (line.lone_rows, line.stop) {
            (0, _) if !words.is_row_like::<N>() && !has_a_row => 0,
            (0, Stop::Escape) => 2,
            (0, _) => 1,
            (rows, _) => 2 * rows,
        };
        let (count, first) = match self.rows {
            _ if more == 0 && line.is_whole && matches!(line.kind, Kind::Title) => {
                self.rows = None;
                return Ok(());
            }
            _ if more == 0 => return Ok(()),
            Some((count, first)) => (count + more, first),
            None if words.strays > 0 => (more, diagnose(cursor, words)),
            None => (more, Mistake::new(ParseErrorKind::RowCount, words.end).counting(1, N)),
        };
        self.rows = Some((count, first));
        match self.cells {
            _ if count < N => Ok(()),
            // `"value": 5` has the length of a row of six.
            Some((objects, start)) if objects >= N && words.numerals <= 2 => {
                Err(wrapped_cells(start))
            }
            _ => Err(first),
        }
    }

    const fn count_cells<const N: usize>(
        &mut self,
        cursor: &mut Cursor<'_, N>,
        line: &Line,
    ) -> Result<(), Mistake> {
        let words = &line.words;
        let is_an_element = matches!(line.stop, Stop::TagEnd)
            && (cursor.byte_at(words.stop.byte - 1) == b'/' && words.numerals > 0
                || words.count > 0
                    && cursor.byte_at(words.first_word.byte - 1) != b'/'
                    && matches!(
                        cursor.bytes(),
                        [b'<', b'/', ..] | [_, b'<', b'/', ..] | [_, _, b'<', b'/', _] | [b'&', ..]
                    ));
        let (count, first) = if let Some(cells) = self.cells { cells } else { (0, words.start) };
        match count + words.objects + is_an_element as usize {
            0 => Ok(()),
            count if count >= N * N => Err(wrapped_cells(first)),
            count => {
                self.cells = Some((count, first));
                Ok(())
            }
        }
    }
}
