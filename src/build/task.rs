//! What a build script or the command asks of a file.

use crate::logic::grade::Grades;
use crate::read::alphabet::Alphabet;
use crate::read::options::Mode;

/// What the verdicts are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To show each fault as soon as it is known. The levels that take long come last.
    Faults,
    /// To list them in the order of the file.
    List,
    /// The same, where a level may well stand twice.
    Solutions,
    /// As `Solutions`, with each level's grade.
    Grades,
    /// As `Grades`, with the steps, and perhaps only for the level on one line.
    Steps(Option<usize>),
    /// To make a build script's pack, to which no limit of the compiler applies.
    Pack {
        /// The budget of each level.
        budget: u64,
    },
}

impl Purpose {
    /// Whether it asks if a file would build, and not only what its levels are like.
    #[must_use]
    pub fn is_a_check(self) -> bool {
        matches!(self, Self::Faults | Self::List | Self::Pack { .. })
    }
}

/// What to ask of each file.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields are the arguments of a macro")]
pub struct Task {
    pub mode: Mode,
    pub alphabet: Alphabet,
    pub grades: Grades,
    pub purpose: Purpose,
}
