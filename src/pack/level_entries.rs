//! Reads a level file at run time, as a build script or an editor does.

use core::fmt;
use core::iter::FusedIterator;

use super::error::LevelError;
use super::unproven::Unproven;
use crate::board::Board;
use crate::logic::grade::Grades;
use crate::proof::fingerprint;
use crate::read::alphabet::Alphabet;
use crate::read::options::{Mode, Options};
use crate::read::reader::Reader;
use crate::rules::Rules;
use crate::rules::error::check_size;

/// The levels of a file, read as [`levels!`](crate::levels) reads them but with no limit on their
/// number or length. It goes on after an error. Nothing is proven until you
/// [ask](LevelEntry::prove).
///
/// ```
/// use const_sudoku::{DEFAULT_BUDGET, LevelEntries};
///
/// for entry in LevelEntries::<4>::new("name,puzzle\nFirst,1......2..4..3..") {
///     let entry = entry?;
///     assert_eq!(entry.name().to_string(), "First");
///     assert_eq!(entry.prove(DEFAULT_BUDGET)?[0], [1, 2, 3, 4]);
/// }
/// # Ok::<(), const_sudoku::LevelError<4>>(())
/// ```
#[derive(Clone)]
#[must_use = "the text is read only as levels are asked for"]
pub struct LevelEntries<'a, const N: usize = 9> {
    text: &'a str,
    reader: Reader<'a>,
    rules: Option<Rules<N>>,
}

impl<'a, const N: usize> LevelEntries<'a, N> {
    /// Reads a text under the classic rules.
    ///
    /// ```
    /// assert_eq!(const_sudoku::LevelEntries::<4>::new("2x2:1f2b4b3b").count(), 1);
    /// ```
    pub fn new(text: &'a str) -> Self {
        Self::with_options(text, Alphabet::Detect, Rules::try_classic().ok())
    }

    /// Reads a text with the macro's `alphabet = ..` and `rules = ..`.
    ///
    /// ```
    /// use const_sudoku::{Alphabet, LevelEntries, Rules};
    ///
    /// let rules = Rules::<4>::classic().with_diagonals();
    /// let mut entries = LevelEntries::with("ABC.....D.......", Alphabet::Letters, rules);
    /// assert_eq!(entries.next().unwrap().unwrap().rules(), rules);
    /// ```
    pub fn with(text: &'a str, alphabet: Alphabet, rules: Rules<N>) -> Self {
        Self::with_options(text, alphabet, Some(rules))
    }

    fn with_options(text: &'a str, alphabet: Alphabet, rules: Option<Rules<N>>) -> Self {
        const { assert!(check_size(N).is_ok(), "sizes run from 4x4 to 25x25") };
        let options = Options::new(Mode::Levels, N, alphabet);
        Self { text, reader: Reader::new(text, options, false, None), rules }
    }
}

impl<'a, const N: usize> Iterator for LevelEntries<'a, N> {
    type Item = Result<LevelEntry<'a, N>, LevelError<N>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (text, options) = (self.text, self.reader.options());
        let entry = Unproven::new(&self.reader.next()?).and_then(|level| {
            Ok(LevelEntry { text, rules: level.rules(&self.rules, Mode::Levels)?, level })
        });
        Some(entry.map_err(|mistake| LevelError::unreadable(mistake, text, options)))
    }
}

impl<const N: usize> FusedIterator for LevelEntries<'_, N> {}

impl<const N: usize> fmt::Debug for LevelEntries<'_, N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.reader.line();
        formatter.debug_struct("LevelEntries").field("line", &line).finish_non_exhaustive()
    }
}

/// A level from [`LevelEntries`], which has been read and not yet proven. Its `givens`, `rules`,
/// `name`, `note` and `line` are those of a [`Level`](crate::Level).
///
/// ```
/// let mut entries = const_sudoku::LevelEntries::<4>::new("\nFirst: 1......2..4..3.., easy");
/// let entry = entries.next().unwrap().unwrap();
/// assert_eq!(format!("{} is {}", entry.name(), entry.note()), "First is easy");
/// assert_eq!((entry.line(), entry.givens()[0]), (2, [1, 0, 0, 0]));
/// ```
#[derive(Clone, Copy)]
pub struct LevelEntry<'a, const N: usize = 9> {
    text: &'a str,
    level: Unproven<N>,
    rules: Rules<N>,
}

impl<'a, const N: usize> LevelEntry<'a, N> {
    /// Gives the only solution, or says why there is none or several, or why the level's key is not
    /// it. The budget is that of [`solve_within`](crate::solve_within).
    pub fn prove(&self, budget: u64) -> Result<Board<N>, LevelError<N>> {
        let proof = self.level.prove(&self.rules, Grades::ANY, budget);
        proof.map_err(|error| error.explained())
    }

    /// A hash that two levels share if they have the same givens under the same rules, and
    /// otherwise practically never. Its low 64 bits are the level's [`id`](crate::Level::id).
    #[must_use]
    pub fn fingerprint(&self) -> u128 {
        fingerprint::of_level(&self.givens(), fingerprint::of_rules(&self.rules))
    }

    /// The board that the player starts from.
    #[must_use]
    pub fn givens(&self) -> Board<N> {
        self.level.givens
    }

    /// The file's rules, with this level's layout, diagonals and cages.
    #[must_use]
    pub fn rules(&self) -> Rules<N> {
        self.rules
    }

    /// Its name, or else an empty text.
    #[must_use]
    pub fn name(&self) -> impl fmt::Display + use<'a, N> {
        self.level.name.display(self.text)
    }

    /// Its note, such as a rating, or else an empty text.
    #[must_use]
    pub fn note(&self) -> impl fmt::Display + use<'a, N> {
        self.level.note.display(self.text)
    }

    /// The line on which the puzzle starts, from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.level.at.line
    }
}

impl<const N: usize> fmt::Debug for LevelEntry<'_, N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("LevelEntry");
        fields.field("line", &self.line()).field("givens", &self.givens());
        fields.field("rules", &self.rules).finish_non_exhaustive()
    }
}
