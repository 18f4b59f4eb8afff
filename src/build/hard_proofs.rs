//! Keeps each proof that took more than the compiler's budget in a file in `OUT_DIR`, so that an edit
//! to one level does not prove all the hard ones again.

use std::path::PathBuf;
use std::{format, fs};

use super::cargo::out_dir;
use crate::board::Board;
use crate::check::solves;
use crate::logic::grade::Grades;
use crate::pack::built::VERSION;
use crate::rules::Rules;

/// A file that holds a level's solution once it is proven. Its name has all that the verdict rests on.
pub(super) struct HardProof(PathBuf);

impl HardProof {
    pub(super) fn new(fingerprint: u128, Grades { min, max }: Grades, budget: u64) -> Self {
        Self(out_dir().join(format!("{fingerprint:x}-{min:?}-{max:?}-{budget}-{VERSION}")))
    }

    /// The solution, unless the file is missing or the verifier finds it damaged.
    pub(super) fn load<const N: usize>(
        &self,
        rules: &Rules<N>,
        givens: &Board<N>,
    ) -> Option<Board<N>> {
        let solution = fs::read(&self.0).ok()?.as_chunks().0.try_into().ok()?;
        solves(rules, &solution, givens).then_some(solution)
    }

    pub(super) fn save(&self, solution: &[u8]) {
        // If this fails, the level is only proven again.
        _ = fs::write(&self.0, solution);
    }
}
