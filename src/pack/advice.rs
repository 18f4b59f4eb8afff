//! Whether another macro would read a text that one has refused.

use super::error::{LevelError, Problem};
use crate::read::options::{Mode, Options};
use crate::read::reader::Reader;
use crate::read::record::Record;

/// A mode that reads a text with no mistake, as far as one constant can tell, and how far that is.
#[derive(Clone, Copy)]
pub(crate) struct Advice {
    mode: Mode,
    last_line: usize,
}

/// `puzzles!` reads the most. If all that it finds are full boards, they are for `solved_boards!`.
pub(crate) const fn advice(text: &str, options: Options) -> Option<Advice> {
    let mut reader =
        Reader::new(text, Options::new(Mode::Puzzles, options.size, options.alphabet), true, None);
    let mut mode = Mode::Solved;
    while reader.has_strength() {
        match reader.step() {
            Some(Err(_)) => return None,
            Some(Ok(Record { has_diagonals: true, .. } | Record { has_windows: true, .. })) => {
                return None;
            }
            Some(Ok(Record { puzzle: Some(_), .. })) => mode = Mode::Puzzles,
            _ => {}
        }
    }
    Some(Advice { mode, last_line: if reader.is_done() { usize::MAX } else { reader.line() } })
}

impl<const N: usize> LevelError<N> {
    /// Adds the advice to a text's first error, if it is about that.
    pub(crate) const fn advised(mut self, advice: Option<Advice>, own: Mode) -> Self {
        if let Some(Advice { mode, last_line }) = advice
            && self.line < last_line
            && let (Mode::Levels, _, Problem::Unreadable(_))
            | (Mode::Solved, Mode::Puzzles, Problem::Board(_)) = (own, mode, &self.problem)
        {
            self.advice = Some(mode);
        }
        self
    }
}
