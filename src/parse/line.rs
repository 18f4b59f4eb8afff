//! Decides from its shape what a line is.

use super::error::{ParseErrorKind, Problem};
use super::likeness::{LONGEST_ID, is_another_board};
use super::run::{Layout, Reach, Run};
use super::scanner::{Class, Place, Scanner, blank};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// There is no more text.
    End,
    Comment,
    /// White space, or a line of a frame.
    Gap,
    /// Words that are not cells.
    Title,
    /// Cell symbols of a wrong number, such as `12` or `9x9`: a title or damage, by what follows.
    Label,
    /// `N` cells.
    Row(Layout),
    /// A whole board, and perhaps a second one beside it.
    Boards(Cells, Option<Cells>),
    /// An array opens on this line. The scanner stands at its bracket.
    Array,
    Damaged(Problem),
}

/// Where some cells are, and how they are spelled.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub(super) start: Place,
    pub(super) end: Place,
    pub(super) layout: Layout,
}

impl Cells {
    pub(super) const fn of(run: &Run, layout: Layout) -> Self {
        Self { start: run.start, end: run.end, layout }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) kind: Kind,
    pub(super) run: Run,
}

impl Line {
    /// The kinds of blank in a row.
    pub(super) const fn blanks(&self) -> u8 {
        let empty =
            if let Kind::Row(Layout::Fields(_)) = self.kind { blank::EMPTY_FIELD } else { 0 };
        self.run.blanks | empty
    }

    /// Whether this is a row of blanks that would do as a rule line too, such as nine dashes.
    pub(super) const fn is_doubtful(&self) -> bool {
        matches!(self.kind, Kind::Row(_))
            && is_frame(&self.run)
            && self.blanks() & blank::FRAME != 0
    }

    /// Whether this line of a grid is not a row, but was meant as one.
    pub(super) const fn is_damaged_row<const N: usize>(&self) -> bool {
        matches!(self.kind, Kind::Title | Kind::Label | Kind::Damaged(_))
            && self.run.may_have_been_a_row::<N>()
    }
}

/// Whether a run has no characters but those that frames are drawn with.
const fn is_frame(run: &Run) -> bool {
    run.numerals + run.letters + run.strays == 0 && run.blanks & blank::X == 0
}

impl<const N: usize> Scanner<'_, N> {
    /// Reads a line, and moves to the next unless an array opens on it.
    pub(super) const fn line(&mut self) -> Line {
        self.spend(50);
        let is_finished = self.is_finished();
        let run = self.run(Reach::Line);
        let kind = match self.peek() {
            _ if is_finished => Kind::End,
            Class::Open if run.layout::<N>(N * N).is_some() => {
                Kind::Damaged(Problem::new(ParseErrorKind::SecondBoard, self.place))
            }
            Class::Open if run.is_nearly_a_board::<N>() => Kind::Damaged(self.diagnose(&run)),
            Class::Open => return Line { kind: Kind::Array, run },
            Class::Bar if run.is_empty() => Kind::Comment,
            Class::Bar => self.kind_before_comment(&run),
            _ => self.kind_of(&run),
        };
        self.next_line();
        Line { kind, run }
    }

    /// In `Puzzle # 2 2..5..`, the sign may be part of an id or may comment the board out.
    const fn kind_before_comment(&mut self, run: &Run) -> Kind {
        let sign = self.place;
        let kind = self.kind_of(run);
        if let Kind::Title | Kind::Label = kind {
            self.place = sign;
            let comment = self.run(Reach::End);
            if !matches!(self.boards_among_words(&comment), Ok((None, _))) {
                return Kind::Damaged(Problem::new(ParseErrorKind::BoardInComment, sign));
            }
        }
        kind
    }

    const fn kind_of(&mut self, run: &Run) -> Kind {
        let (row, board) = (run.layout::<N>(N), run.layout::<N>(N * N));
        if is_frame(run) && (run.has_rule || run.blanks != blank::DOT) {
            let is_spelled_like_cells = match (row, board) {
                _ if run.has_rule => false,
                (Some(Layout::Words | Layout::Fields(_)), _) => {
                    run.longest <= if N > 9 { 2 } else { 1 }
                }
                (Some(Layout::Symbols), _) => true,
                (None, _) => false,
            };
            if !is_spelled_like_cells {
                return Kind::Gap;
            }
        }
        match (row, board) {
            (_, Some(layout)) => Kind::Boards(Cells::of(run, layout), None),
            (Some(layout), _) => Kind::Row(layout),
            _ => match self.boards_among_words(run) {
                Ok((Some(first), second)) => Kind::Boards(first, second),
                Ok((None, _)) => self.title_or_damage(run),
                Err(problem) => Kind::Damaged(problem),
            },
        }
    }

    /// Finds the boards on a line that also holds an id, a rating or a remark.
    const fn boards_among_words(
        &mut self,
        line: &Run,
    ) -> Result<(Option<Cells>, Option<Cells>), Problem> {
        let mut boards = (None, None);
        // What else the line holds.
        let (mut words, mut cells) = (0, 0);
        if line.longest <= LONGEST_ID && line.longest + 2 < N * N && line.words < N {
            return Ok(boards);
        }
        self.place = line.start;
        // A list with commas is tried as one board, and failing that word by word.
        let mut tried_until = 0;
        while self.place.byte < line.end.byte && self.fuel > 0 {
            let class = self.peek();
            if !class.is_in_word() && !matches!(class, Class::Delimiter(b',')) {
                self.advance();
                continue;
            }
            let as_list = self.place.byte >= tried_until;
            let run = self.run(if as_list { Reach::Commas } else { Reach::Word });
            if let Some(layout) = run.layout::<N>(N * N) {
                boards = match boards {
                    (None, _) => (Some(Cells::of(&run, layout)), None),
                    (first, None) => (first, Some(Cells::of(&run, layout))),
                    _ => return Err(Problem::new(ParseErrorKind::SecondBoard, run.start)),
                };
            } else if run.is_damaged_board::<N>() {
                return Err(self.diagnose(&run));
            } else if as_list && (run.words > 1 || run.longest == N * N) {
                (tried_until, self.place) = (self.place.byte, run.start);
            } else if self.place.byte == run.start.byte && self.fuel > 0 {
                self.advance();
            } else {
                words += run.words;
                cells += if run.strays == 0 { run.marks } else { 0 };
            }
        }
        let is_a_list = is_another_board::<N>(words) && cells >= N;
        if boards.0.is_some() && (is_a_list || is_another_board::<N>(cells)) {
            return Err(Problem::new(ParseErrorKind::SecondBoard, line.end));
        }
        Ok(boards)
    }

    const fn title_or_damage(&self, run: &Run) -> Kind {
        let only_cells = run.strays + run.letters == 0;
        let is_nearly_a_board = run.is_nearly_a_board::<N>();
        let has_nul = run.strays > 0 && self.text[run.first_stray.byte] == 0;
        if self.is_date(run) {
            Kind::Title
        } else if only_cells && run.cells::<N>() <= LONGEST_ID && !is_nearly_a_board {
            Kind::Label
        } else if only_cells || run.is_nearly_a_row::<N>() || is_nearly_a_board || has_nul {
            Kind::Damaged(self.diagnose(run))
        } else {
            Kind::Title
        }
    }

    /// A date such as `2024-03-01` or `01.03.2024` is made of cell symbols, but is never a row.
    const fn is_date(&self, run: &Run) -> bool {
        let text = self.text.split_at(run.first_word.byte).1;
        match *text {
            _ if run.numerals != 8 || run.marks > 10 || run.strays > 0 => false,
            [_, _, _, _, a @ b'-'..=b'/', _, _, b, _, _, ..] if a == b => true,
            [_, _, a @ b'-'..=b'/', _, _, b, _, _, _, _, ..] => a == b,
            _ => false,
        }
    }
}
