//! A proven puzzle with its own rules, its name and its note.

use core::fmt;

use static_assertions::{assert_impl_all, const_assert};

use super::fingerprint::{of_level, of_rules};
use super::puzzle::Puzzle;
use crate::board::{BLANK, Board};
use crate::logic::grade::Grade;
use crate::rules::Rules;

/// A puzzle that has exactly one solution under its own rules. Only [`levels!`](crate::levels) and
/// [`include_levels!`](crate::include_levels) make them.
///
/// ```
/// use const_sudoku::{Level, levels};
///
/// static LEVELS: &[Level] = levels!("../../examples/levels.txt");
///
/// let level = LEVELS[0];
/// assert_eq!((level.name(), level.note()), ("First steps", "simple"));
/// assert!(level.rules().check_solves(&level.solution(), &level.givens()).is_ok());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Level<const N: usize = 9> {
    /// The solution, [`marked`].
    cells: Board<N>,
    line: u32,
    /// Levels with no rules of their own share the file's.
    rules: &'static Rules<N>,
    /// The name and then the note, in UTF-8. To make them `str`s while compiling would cost more than
    /// to read the level.
    texts: &'static [u8],
    name_len: u32,
}

const GIVEN: u8 = 0x80;

const_assert!(size_of::<Level>() <= size_of::<Puzzle>());
assert_impl_all!(Level: Copy, Send, Sync);

/// The solution, with [`GIVEN`] added to each given.
pub(crate) const fn marked<const N: usize>(givens: &Board<N>, mut solution: Board<N>) -> Board<N> {
    counting!(for row in 0..N {
        let (givens, cells, mut column) = (givens[row], &mut solution[row], N);
        while let 1.. = column {
            column -= 1;
            if let BLANK = givens[column] {
                continue;
            }
            cells[column] |= GIVEN;
        }
    });
    solution
}

impl<const N: usize> Level<N> {
    /// The caller has proven the [`marked`] solution the only one.
    pub(crate) const fn proven(
        cells: Board<N>,
        rules: &'static Rules<N>,
        (texts, name_len): (&'static [u8], usize),
        line: usize,
    ) -> Self {
        Self { cells, line: line as u32, rules, texts, name_len: name_len as u32 }
    }

    /// The board that the player starts from.
    #[must_use]
    pub const fn givens(&self) -> Board<N> {
        self.digits_marked(GIVEN)
    }

    /// The only solution.
    #[must_use]
    pub const fn solution(&self) -> Board<N> {
        self.digits_marked(0)
    }

    /// The rules that it was proven under: the file's, with this level's layout, diagonals and cages.
    #[must_use]
    pub const fn rules(&self) -> Rules<N> {
        *self.rules
    }

    /// Its [`grade`](fn@crate::grade) under its own rules. This works it out, so a program that asks at
    /// run time has the techniques in it.
    #[must_use]
    pub const fn grade(&self) -> Option<Grade> {
        self.rules.grade(&self.givens())
    }

    /// A number to store in a saved game. It depends on the givens and the rules alone, so it is the same
    /// after the level is moved, renamed or written another way, on any machine and in any release.
    ///
    /// Two different levels share one with a chance of one in 2⁶⁴.
    #[must_use]
    pub const fn id(&self) -> u64 {
        of_level(&self.givens(), of_rules(self.rules)) as u64
    }

    /// The text before the puzzle, its title, or in JSON its `name`, `title` or `id`. It may be empty.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name_and_note().0
    }

    /// The text after the line's last board, or in JSON the `difficulty`, `rating` or `level`. It may
    /// be empty.
    #[must_use]
    pub const fn note(&self) -> &'static str {
        self.name_and_note().1
    }

    /// The line of the file on which the puzzle starts, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line as usize
    }

    /// It has no way to panic, which would put a message into the binary.
    #[inline]
    const fn name_and_note(&self) -> (&'static str, &'static str) {
        if let Ok(texts) = str::from_utf8(self.texts)
            && let Some(both) = texts.split_at_checked(self.name_len as usize)
        {
            both
        } else {
            ("", "")
        }
    }

    /// The digits of the cells that have this mark, and blanks for the rest.
    const fn digits_marked(&self, mark: u8) -> Board<N> {
        let mut board = self.cells;
        let mut cells = board.as_flattened_mut();
        while let [cell, rest @ ..] = cells {
            *cell = if *cell & mark == mark { *cell & !GIVEN } else { BLANK };
            cells = rest;
        }
        board
    }
}

impl<const N: usize> fmt::Debug for Level<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Level");
        fields.field("name", &self.name()).field("note", &self.note()).field("line", &self.line);
        fields.field("givens", &self.givens()).field("solution", &self.solution());
        fields.field("rules", self.rules).finish()
    }
}
