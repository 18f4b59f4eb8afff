//! The verdict on one entry of a file. This is the part of judging that is compiled for each size.

use std::string::{String, ToString};
use std::vec::Vec;

use super::hard_proofs::HardProof;
use super::task::{Purpose, Task};
use super::walkthrough::Walkthrough;
use crate::board::Board;
use crate::classic::as_line;
use crate::logic::grade::Grade;
use crate::pack::advice::Advice;
use crate::pack::error::LevelError;
use crate::pack::unproven::Unproven;
use crate::proof::fingerprint::{of_level, of_rules};
use crate::proof::level::marked;
use crate::read::mistake::Mistake;
use crate::read::options::Options;
use crate::rules::Rules;
use crate::solve::budget::DEFAULT_BUDGET;

/// What is known of one entry, good or bad.
#[derive(Debug, Default)]
#[expect(missing_docs, reason = "the fields are those of a `Level`")]
pub struct Verdict {
    pub line: usize,
    pub name: Option<String>,
    pub note: Option<String>,
    /// A headline, and then perhaps a drawing.
    pub error: Option<String>,
    /// Why a level that is right would not build in a macro, or where another file has it too.
    pub warning: Option<String>,
    /// The rest is worked out only for the [`Purpose`] that needs it.
    pub givens: Option<String>,
    pub solution: Option<String>,
    pub grade: Option<Grade>,
    pub walkthrough: Option<Walkthrough>,
    pub(super) cells: Vec<u8>,
    pub(super) own_rules: Option<Vec<u8>>,
    /// With the line of the puzzle, which is not that of a wrong key.
    pub(super) fingerprint: Option<(u128, usize)>,
    pub(super) is_undecided: bool,
}

/// What all the entries of a file have in common.
pub(super) struct File<'a, const N: usize> {
    pub(super) text: &'a str,
    pub(super) task: Task,
    pub(super) rules: &'a Option<Rules<N>>,
}

impl<const N: usize> File<'_, N> {
    pub(super) fn verdict(
        &self,
        entry: &Result<Unproven<N>, Mistake>,
        budget: u64,
        advice: Option<Advice>,
    ) -> Verdict {
        let (Task { mode, alphabet, .. }, mut verdict) = (self.task, Verdict::default());
        let result = match entry.and_then(|level| Ok((level, level.rules(self.rules, mode)?))) {
            Ok((level, rules)) => self.examine(&level, &rules, budget, &mut verdict),
            Err(mistake) => {
                Err(LevelError::unreadable(mistake, self.text, Options::new(mode, N, alphabet)))
            }
        };
        if let Err(error) = result {
            (verdict.line, verdict.is_undecided) = (error.line(), error.is_undecided());
            verdict.error = Some(error.advised(advice, mode).to_string());
        }
        verdict
    }

    fn examine(
        &self,
        level: &Unproven<N>,
        rules: &Rules<N>,
        budget: u64,
        verdict: &mut Verdict,
    ) -> Result<(), LevelError<N>> {
        let (Unproven { at, givens, name, note, .. }, purpose) = (level, self.task.purpose);
        verdict.line = at.line;
        verdict.name = Some(name.display(self.text).to_string());
        verdict.note = Some(note.display(self.text).to_string());
        verdict.fingerprint = Some((of_level(givens, of_rules(rules)), at.line));
        if let Purpose::Pack { .. } = purpose {
            let solution = self.solution(level, rules, budget, verdict)?;
            verdict.cells = marked(givens, solution).as_flattened().to_vec();
            verdict.own_rules = level.has_own_rules(self.rules).then(|| rules.to_bytes());
            return Ok(());
        }
        verdict.givens = Some(as_line(givens).to_string());
        verdict.solution =
            Some(as_line(&self.solution(level, rules, budget, verdict)?).to_string());
        if let Purpose::Grades | Purpose::Steps(_) = purpose {
            verdict.grade = rules.grade(givens);
        }
        if let Purpose::Steps(_) = purpose {
            verdict.walkthrough = Some(Walkthrough::new(rules, givens));
        }
        Ok(())
    }

    /// Tries the compiler's budget first, to know whether the level is hard.
    fn solution(
        &self,
        level: &Unproven<N>,
        rules: &Rules<N>,
        budget: u64,
        verdict: &mut Verdict,
    ) -> Result<Board<N>, LevelError<N>> {
        let Task { mode, grades, purpose, .. } = self.task;
        let within =
            |budget| level.verdict(mode, rules, grades, budget).map_err(LevelError::explained);
        match within(budget.min(DEFAULT_BUDGET)) {
            Err(error) if error.is_undecided() && budget > DEFAULT_BUDGET => {}
            result => return result,
        }
        let (Purpose::Pack { .. }, Some((fingerprint, _))) = (purpose, verdict.fingerprint) else {
            let warning = "the level is good, but too hard for the compiler's budget; \
                           add givens, or prove it in build.rs with `build::levels`";
            return within(budget).inspect(|_| verdict.warning = Some(warning.into()));
        };
        let proof = HardProof::new(fingerprint, grades, budget);
        let solution = match proof.load(rules, &level.givens) {
            Some(solution) => solution,
            None => (level.without_key().prove(rules, grades, budget))
                .inspect(|solution| proof.save(solution.as_flattened()))
                .map_err(LevelError::explained)?,
        };
        level.compare_key(rules, solution)
    }
}
