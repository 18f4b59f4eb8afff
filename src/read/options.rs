//! All that the ways into the reader differ in.

use super::alphabet::Alphabet;

/// Who reads a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// `levels!` and `LevelEntries`. No line is skipped, and a level may have rules of its own.
    Levels,
    /// `puzzles!`. Prose is skipped, and a full board is the key of the puzzle before it.
    Puzzles,
    /// `solved_boards!`. Prose is skipped, and every board is an entry.
    Solved,
    /// `entries`, `parse` and `board!`. The same, but they prove nothing, so they look for no rules.
    Boards,
}

/// How a text is read. The size is a value, so the reader is compiled once for all sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub(crate) mode: Mode,
    pub(crate) size: usize,
    pub(crate) alphabet: Alphabet,
    /// Only the test that holds them to the grammar turns them off.
    pub(super) has_fast_paths: bool,
}

impl Options {
    pub(crate) const fn new(mode: Mode, size: usize, alphabet: Alphabet) -> Self {
        Self { mode, size, alphabet, has_fast_paths: true }
    }
}

impl Mode {
    /// Whether the entries are to be proven unique, so that a full board is not one.
    pub(super) const fn wants_puzzles(self) -> bool {
        matches!(self, Self::Levels | Self::Puzzles)
    }
}
