//! Proves level files in a build script, at native speed. It needs the feature `build`.
//!
//! The `const fn`s of [`levels!`](crate::levels) do the work, and
//! [`include_levels!`](crate::include_levels) gives the result, or the same error.
//! [The guide](crate::guide::packs#in-a-build-script) says when to choose this way.

mod cargo;
mod code;
mod hard_proofs;
pub(crate) mod judge;
mod parallel;
pub(crate) mod task;
pub(crate) mod text;
pub(crate) mod verdict;
pub(crate) mod walkthrough;

use std::string::String;
use std::vec::Vec;
use std::{format, fs};

use self::judge::{Judge, NATIVE_BUDGET};
use self::task::{Purpose, Task};
use self::verdict::Verdict;
use crate::logic::grade::{Grade, Grades};
use crate::pack::listing::LISTED;
use crate::read::alphabet::Alphabet;
use crate::read::options::Mode;
use crate::rules::Rules;
use crate::rules::error::check_size;

/// Proves a file of 9x9 levels for [`include_levels!`](crate::include_levels), which takes the same
/// path, from the package's root. Cargo runs the script again when the file changes.
///
/// ```no_run
/// // In the `main` of build.rs:
/// const_sudoku::build::levels("levels/easy.txt");
/// ```
///
/// # Panics
///
/// As [`Levels::prove`] does.
pub fn levels(path: &str) {
    Levels::<9>::new(path).prove();
}

/// Does what [`levels`] does, at size `N` and with the arguments of [`levels!`](crate::levels).
///
/// ```no_run
/// use const_sudoku::build::Levels;
/// use const_sudoku::{Grade, Rules};
///
/// Levels::<9>::new("levels/easy.txt").max_grade(Grade::HiddenSingles).count(100).prove();
/// Levels::<16>::new("levels/big.txt").rules(Rules::classic().with_diagonals()).prove();
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing happens until `prove` is called"]
pub struct Levels<const N: usize = 9> {
    path: String,
    rules: Option<Rules<N>>,
    alphabet: Alphabet,
    grades: Grades,
    count: Option<usize>,
    budget: u64,
}

impl<const N: usize> Levels<N> {
    /// The file at this path from the package's root.
    pub fn new(path: &str) -> Self {
        const { assert!(check_size(N).is_ok(), "sizes run from 4x4 to 25x25") };
        Self {
            path: path.into(),
            rules: Rules::try_classic().ok(),
            alphabet: Alphabet::Detect,
            grades: Grades::ANY,
            count: None,
            budget: NATIVE_BUDGET,
        }
    }

    /// The rules of the whole file, in place of the classic ones.
    pub fn rules(self, rules: Rules<N>) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// The symbols that the file uses.
    pub fn alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Refuses a level that an easier grade solves.
    pub fn min_grade(self, grade: Grade) -> Self {
        Self { grades: Grades { min: Some(grade), ..self.grades }, ..self }
    }

    /// Refuses a level that this grade does not solve.
    pub fn max_grade(self, grade: Grade) -> Self {
        Self { grades: Grades { max: Some(grade), ..self.grades }, ..self }
    }

    /// Makes any other number of levels an error.
    pub fn count(self, count: usize) -> Self {
        Self { count: Some(count), ..self }
    }

    /// The [budget](crate::guide::solver#the-budget) of each level, in place of 5,000 times
    /// [`DEFAULT_BUDGET`](crate::DEFAULT_BUDGET).
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Proves the file. If it is bad or missing, `include_levels!` stops the build and says why.
    ///
    /// # Panics
    ///
    /// Outside a build script, if `OUT_DIR` cannot be written, if the script has already proven this
    /// path, or if the path has a `=` or a control character, which Cargo cannot pass on.
    pub fn prove(self) {
        let code = match self.verdicts() {
            Ok(verdicts) => code::pack(&self.rules, &verdicts),
            Err(message) => code::error(&message),
        };
        cargo::hand_over(&self.path, &code);
    }

    /// The verdicts if all are good, and else the one error that `levels!` would give.
    fn verdicts(&self) -> Result<Vec<Verdict>, String> {
        let Self { ref path, rules, alphabet, grades, count, budget } = *self;
        if grades.is_empty() {
            return Err(format!("{path}: `min_grade` is above `max_grade`, so no level can pass"));
        }
        let bytes = fs::read(cargo::package_root().join(path));
        let bytes = bytes.map_err(|error| {
            format!(
                "{path}: {error}; build.rs must name a file by its path from the package's root"
            )
        })?;
        let text = text::decode(&bytes).map_err(|cause| format!("{path}: {cause}"))?;

        let task = Task { mode: Mode::Levels, alphabet, grades, purpose: Purpose::Pack { budget } };
        let mut verdicts = Vec::new();
        Judge::new(task, rules).judge(path, &text, |verdict| verdicts.push(verdict));
        match (listing(path, &verdicts), count, verdicts.len()) {
            (Some(errors), ..) => Err(errors),
            (None, Some(stated), found) if stated != found => {
                let levels = if found == 1 { "level" } else { "levels" };
                Err(format!("{path}: found {found} {levels}, but build.rs says `count({stated})`"))
            }
            _ => Ok(verdicts),
        }
    }
}

/// Draws the first bad level and lists the others, as [`crate::pack::listing`] does.
fn listing(path: &str, verdicts: &[Verdict]) -> Option<String> {
    let bad = verdicts.iter().filter_map(|verdict| Some((verdict.line, verdict.error.as_ref()?)));
    let mut errors = bad.map(|(line, error)| format!("{path}:{line}: {error}"));
    let mut text = errors.next()? + "\n";
    for error in errors.by_ref().take(LISTED - 1) {
        text.extend(["\n"].into_iter().chain(error.lines().take(1)));
    }
    if let more @ 1.. = errors.count() {
        text += &format!("\n... and {more} more");
    }
    text.truncate(text.trim_end_matches('\n').len());
    if verdicts.iter().any(|verdict| verdict.is_undecided) {
        text += "\n\n help: in build.rs, `build::Levels` takes a larger `budget`";
    }
    Some(text)
}
