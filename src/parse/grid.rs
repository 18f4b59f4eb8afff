//! Reads a board that is written a row a line.

use super::draft::Draft;
use super::error::{ParseErrorKind, Problem};
use super::line::{Cells, Kind, Line};
use super::scanner::{Place, Scanner};

/// What the first `N` rows, doubtful ones included, say about a grid.
struct Style {
    rows: usize,
    sure_rows: usize,
    /// The kinds of blank in the sure rows.
    blanks: u8,
}

impl<const N: usize> Scanner<'_, N> {
    /// Reads the grid whose first row this seems to be. `None` means that it was only a rule line.
    ///
    /// A doubtful line, such as nine dashes, is a row in a grid that writes its blanks that way,
    /// and a rule line in any other.
    pub(super) const fn grid(&mut self, first: &Line) -> Result<Option<Draft<N>>, Problem> {
        let (start, second_line) = (first.run.start, self.place);
        if let Some(draft) = attempt!(self.rows(first, second_line, None)) {
            return Ok(Some(draft));
        }
        let style = self.style(start);
        if style.sure_rows == 0 && style.rows < N {
            self.place = second_line;
            return Ok(None);
        }
        let mut blanks = style.blanks;
        if blanks == 0 && style.sure_rows < N {
            // The sure rows are all full, so only their number can tell.
            if let (1.., Ok(draft)) = (style.sure_rows, self.rows(first, second_line, Some(0))) {
                return Ok(draft);
            }
            blanks = u8::MAX;
        }
        let draft = attempt!(self.rows(first, second_line, Some(blanks)));
        if first.is_doubtful() && counts_as_row(first, blanks) && self.could_start_a_line_later() {
            return Err(Problem::new(ParseErrorKind::AmbiguousLine, start));
        }
        Ok(draft)
    }

    const fn style(&mut self, start: Place) -> Style {
        let mut style = Style { rows: 0, sure_rows: 0, blanks: 0 };
        self.place = start;
        while style.rows < N {
            let line = self.line();
            match line.kind {
                Kind::Row(_) if line.is_doubtful() => style.rows += 1,
                Kind::Row(_) => {
                    style.blanks |= line.blanks();
                    (style.rows, style.sure_rows) = (style.rows + 1, style.sure_rows + 1);
                }
                Kind::Gap | Kind::Comment => {}
                _ => break,
            }
        }
        style
    }

    /// Reads `N` rows. Gaps may only divide them into bands of one height, so that a grid that has
    /// lost a row cannot borrow one from the next.
    ///
    /// Without the grid's kinds of blank, it gives up with `None` at a doubtful line.
    const fn rows(
        &mut self,
        first: &Line,
        second_line: Place,
        blanks: Option<u8>,
    ) -> Result<Option<Draft<N>>, Problem> {
        let mut draft = Draft::new(self.alphabet);
        let (mut rows, mut band, mut after_gap, mut end) = (0, N, false, first.run.end);
        let mut line = *first;
        self.place = second_line;
        loop {
            let is_row = match blanks {
                Some(blanks) => counts_as_row(&line, blanks),
                None if line.is_doubtful() => return Ok(None),
                None => true,
            };
            let breaks_off = Problem::new(ParseErrorKind::RowCount, end).counting(rows, N);
            match line.kind {
                Kind::Row(layout) if is_row => {
                    if after_gap && band == N && N.is_multiple_of(rows) {
                        band = rows;
                    }
                    if after_gap && !rows.is_multiple_of(band) {
                        return Err(breaks_off);
                    }
                    attempt!(self.fill(&mut draft, Cells::of(&line.run, layout)));
                    (rows, after_gap, end) = (rows + 1, false, line.run.end);
                }
                Kind::Row(_) | Kind::Gap => after_gap = rows > 0,
                Kind::Comment => {}
                _ if line.is_damaged_row::<N>() => return Err(self.diagnose(&line.run)),
                _ => return Err(breaks_off),
            }
            if rows == N {
                return Ok(Some(draft));
            }
            line = self.line();
        }
    }

    /// Whether exactly one more row follows, so that the grid's blank first row may have been a
    /// separator. Spreadsheets write an empty line as a row of empty fields.
    const fn could_start_a_line_later(&mut self) -> bool {
        let resume = self.place;
        let is_row = matches!(self.line().kind, Kind::Row(_));
        let after = self.line();
        self.place = resume;
        is_row && (after.is_doubtful() || !matches!(after.kind, Kind::Row(_)))
    }

    /// Moves past a damaged grid, to where another board surely begins: a title, or an empty line
    /// if such lines do not also stand between this grid's bands.
    pub(super) const fn skip_grid(&mut self, start: Place) {
        let (mut rows, mut has_empty_lines) = (0, false);
        self.place = start;
        loop {
            let line = self.line();
            match line.kind {
                Kind::Gap if line.run.is_empty() && rows > N / 2 && !has_empty_lines => return,
                Kind::Gap if line.run.is_empty() => has_empty_lines = rows > 0,
                Kind::Gap | Kind::Comment => {}
                Kind::Row(_) => rows += 1,
                _ if line.is_damaged_row::<N>() || line.run.start.byte == start.byte => {
                    if self.is_finished() {
                        return;
                    }
                    rows += 1;
                }
                _ => {
                    self.place = line.run.start;
                    return;
                }
            }
        }
    }
}

const fn counts_as_row(line: &Line, blanks: u8) -> bool {
    !line.is_doubtful() || line.blanks() & !blanks == 0
}
