//! Lines that are titles or damage according to the lines around them.

use super::error::{ParseErrorKind, Problem};
use super::line::{Kind, Line};
use super::run::{Reach, Run};
use super::scanner::{Class, Place, Scanner};

impl<const N: usize> Scanner<'_, N> {
    /// A label titles one whole grid or array below it, unless it is one cell off a row. Above
    /// anything else it could be what is left of a board, so only a count or a short number passes.
    pub(super) const fn is_a_title(&mut self, label: &Run) -> bool {
        let resume = self.place;
        let mut next = self.line();
        while matches!(next.kind, Kind::Gap | Kind::Comment | Kind::Title) {
            next = self.line();
        }
        let mut rows = matches!(next.kind, Kind::Row(_)) as usize;
        while rows > 0 && rows <= N && matches!(self.line().kind, Kind::Row(_)) {
            rows += 1;
        }
        self.place = resume;

        let (is_short, is_count) = (label.is_a_short_number::<N>(), label.is_a_count());
        match next.kind {
            Kind::Array => true,
            Kind::Row(_) => !label.is_nearly_a_row::<N>() && (N.is_multiple_of(rows) || is_short),
            Kind::Boards(..) => is_count || is_short,
            Kind::Damaged(_) => is_count,
            _ => false,
        }
    }

    /// A line with no board is a damaged record if it has the fields of the record above or below
    /// it, and no word of a title where that one has its board. The first line may be a header.
    pub(super) const fn check_record(&mut self, record: &Run) -> Result<(), Problem> {
        if record.fields == 1 || record.start.line == 1 || record.start.column > 1 {
            return Ok(());
        }
        let resume = self.place;
        let below = self.line();
        self.place = self.line_above(record.start);
        let above = self.line();
        let field = match self.field_of_board(record, &above) {
            None => self.field_of_board(record, &below),
            field => field,
        };
        self.place = resume;
        match field {
            Some(field) if field.strays == 0 => {
                Err(Problem::new(ParseErrorKind::CellCount, field.end).counting(field.marks, N * N))
            }
            Some(field) if field.is_mostly_cells() => Err(self.stray(field.first_stray)),
            _ => Ok(()),
        }
    }

    /// The first word of the record's field in which its neighbour has a board.
    const fn field_of_board(&mut self, record: &Run, neighbour: &Line) -> Option<Run> {
        let Kind::Boards(board, _) = neighbour.kind else { return None };
        let Run { start, words, fields, delimiter, .. } = neighbour.run;
        if words == 1 || fields != record.fields || delimiter != record.delimiter {
            return None;
        }
        let mut delimiters = 0;
        self.place = start;
        while self.place.byte < board.start.byte && self.fuel > 0 {
            delimiters += (self.byte(0) == delimiter) as usize;
            self.advance();
        }
        self.place = record.start;
        let mut class = self.peek();
        while self.fuel > 0 && (delimiters > 0 || matches!(class, Class::Space | Class::Quote)) {
            delimiters -= (self.byte(0) == delimiter) as usize;
            class = self.advance();
        }
        Some(self.run(Reach::Word))
    }

    /// The start of the line above the one that starts here.
    const fn line_above(&mut self, start: Place) -> Place {
        let (text, mut byte) = (self.text, start.byte - 1);
        byte -= (byte > 0 && text[byte - 1] == b'\r' && text[byte] == b'\n') as usize;
        while byte > 0 && self.fuel > 0 && !matches!(text[byte - 1], b'\n' | b'\r') {
            byte -= 1;
            self.fuel -= 1;
        }
        Place { byte, line: start.line - 1, column: 1 }
    }
}
