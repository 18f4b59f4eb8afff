//! Goes through a text, and hands each board to the part of the reader that knows its form.

use core::iter::FusedIterator;

use super::alphabet::Alphabet;
use super::draft::Draft;
use super::entry::{Entry, is_full};
use super::error::{ParseError, ParseErrorKind, Problem};
use super::line::{Cells, Kind, Line};
use super::run::Layout;
use super::scanner::{Place, Scanner};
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
    pub(crate) scanner: Scanner<'a, N>,
    /// How many lists are open, when the last board was one of an array of boards.
    pub(crate) depth: usize,
}

type Next<const N: usize> = Result<Option<Entry<N>>, Problem>;

impl<'a, const N: usize> Entries<'a, N> {
    pub(crate) const fn new(text: &'a str, alphabet: Alphabet) -> Self {
        Self { scanner: Scanner::new(text, alphabet), depth: 0 }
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
        match self.read() {
            Ok(Some(entry)) => Some(Ok(entry)),
            Ok(None) => None,
            Err(problem) => Some(Err(self.scanner.error(problem))),
        }
    }

    /// The text's one and only board.
    pub(crate) const fn only_board(&mut self) -> Result<Board<N>, Problem> {
        let Some(first) = attempt!(self.read()) else {
            return Err(Problem::new(ParseErrorKind::NoBoard, Place::START));
        };
        let rest = self.scanner.place;
        let Some(second) = attempt!(self.read()) else { return Ok(first.board) };
        self.scanner.place = rest;
        while self.scanner.place.line < second.line && self.scanner.fuel > 0 {
            self.scanner.next_line();
        }
        Err(Problem::new(ParseErrorKind::SecondBoard, self.scanner.place))
    }

    pub(crate) const fn read(&mut self) -> Next<N> {
        if self.depth == 0
            && let Some(entry) = self.scanner.plain_line()
        {
            return Ok(Some(entry));
        }
        self.read_any_form()
    }

    pub(super) const fn read_any_form(&mut self) -> Next<N> {
        // Titles that are like rows: how many in a row, and what is wrong with the first.
        let mut row_like: Option<(usize, Problem)> = None;
        loop {
            if self.depth > 0
                && let Some(entry) = attempt!(self.array())
            {
                return Ok(Some(entry));
            }
            let line = self.scanner.line();
            if let Kind::Title | Kind::Label = line.kind {
                attempt!(self.scanner.check_record(&line.run));
            }
            let entry = match line.kind {
                Kind::End => return Ok(None),
                Kind::Gap => attempt!(self.gap(&line)),
                Kind::Comment => None,
                Kind::Title => {
                    row_like = match row_like {
                        _ if !line.run.is_row_like::<N>() => None,
                        None => Some((1, self.scanner.diagnose(&line.run))),
                        Some((count, first)) if count + 1 == N => return Err(first),
                        Some((count, first)) => Some((count + 1, first)),
                    };
                    None
                }
                Kind::Label if self.scanner.is_a_title(&line.run) => None,
                Kind::Label => return Err(self.damage(&line, self.scanner.diagnose(&line.run))),
                Kind::Damaged(problem) => return Err(self.damage(&line, problem)),
                Kind::Row(_) => attempt!(self.grid(&line)),
                Kind::Boards(first, second) => attempt!(self.one_line(first, second)),
                Kind::Array => attempt!(self.array()),
            };
            if entry.is_some() {
                return Ok(entry);
            }
        }
    }

    /// A rule line of exactly `N * N` dashes or stars is also a board of blanks.
    const fn gap(&mut self, line: &Line) -> Next<N> {
        let run = &line.run;
        if run.words != 1 || run.marks != N * N || run.has_frame {
            Ok(None)
        } else if run.start.byte == 0 && self.scanner.is_finished() {
            self.one_line(Cells::of(run, Layout::Symbols), None)
        } else {
            Err(Problem::new(ParseErrorKind::AmbiguousLine, run.first_word))
        }
    }

    /// Moves past the rest of what a damaged line belongs to.
    const fn damage(&mut self, line: &Line, problem: Problem) -> Problem {
        if matches!(problem.kind, ParseErrorKind::Utf16) {
            self.stop();
        } else if line.is_damaged_row::<N>() {
            self.scanner.skip_grid(line.run.start);
        }
        problem
    }

    const fn stop(&mut self) {
        (self.scanner.place.byte, self.depth) = (self.scanner.text.len(), 0);
    }

    const fn grid(&mut self, first: &Line) -> Next<N> {
        let result = self.scanner.grid(first);
        if result.is_err() {
            self.scanner.skip_grid(first.run.start);
        }
        entry_of(attempt!(result))
    }

    const fn array(&mut self) -> Next<N> {
        let result = self.scanner.array(&mut self.depth);
        if result.is_err() {
            self.stop();
        }
        entry_of(attempt!(result))
    }

    /// Of two boards on a line, the full one is the other's solution.
    const fn one_line(&mut self, first: Cells, second: Option<Cells>) -> Next<N> {
        let (board, line) = (attempt!(self.scanner.board(first)), first.start.line);
        let Some(second) = second else { return Ok(Some(Entry { board, solution: None, line })) };
        let beside = attempt!(self.scanner.board(second));
        if is_full(&beside) {
            Ok(Some(Entry { board, solution: Some(beside), line }))
        } else if is_full(&board) {
            Ok(Some(Entry { board: beside, solution: Some(board), line }))
        } else {
            Err(Problem::new(ParseErrorKind::SecondBoard, second.start))
        }
    }
}

const fn entry_of<const N: usize>(draft: Option<Draft<N>>) -> Next<N> {
    let Some(draft) = draft else { return Ok(None) };
    Ok(Some(Entry { board: attempt!(draft.finish()), solution: None, line: draft.first_cell.line }))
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
    use super::{Alphabet, Entries};

    #[test]
    fn fuel_may_run_out_anywhere_and_changes_nothing_until_it_does() {
        let text = "\u{FEFF}# é\n12\n│12│..│\n----\n│..│21│\n..|..\n7 1,,,,,,,2,,,4,,,3,, ü\n\
                    [[[1u8,0],[0,0],[null,0],[0,2],['',0],[4,0],[0,3],[0,0]], '1234341221434321']";
        let mut unlimited = Entries::<4>::new(text, Alphabet::Detect);
        let expected = [(); 5].map(|()| unlimited.next());
        assert!(matches!(expected, [Some(_), Some(Ok(_)), Some(Ok(_)), Some(Ok(_)), None]));
        for fuel in 0..=u64::MAX - unlimited.scanner.fuel + 1 {
            let mut limited = Entries::<4>::new(text, Alphabet::Detect);
            limited.scanner.fuel = fuel;
            for expected in expected {
                let entry = limited.next();
                assert!(limited.scanner.fuel == 0 || entry == expected, "with {fuel}");
            }
        }
    }
}
