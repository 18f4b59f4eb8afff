//! Gives the macros' verdict on whole files at native speed and on all cores, for a build script and for
//! the command.

use std::boxed::Box;
use std::collections::HashMap;
use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, iter, mem};

use super::parallel::in_parallel;
use super::task::{Purpose, Task};
use super::verdict::{File, Verdict};
use crate::pack::advice::advice;
use crate::pack::error::{LevelError, MAX_ENTRIES};
use crate::pack::unproven::Unproven;
use crate::read::mistake::Mistake;
use crate::read::options::{Mode, Options};
use crate::read::reader::Reader;
use crate::rules::Rules;
use crate::solve::budget::DEFAULT_BUDGET;

/// What a level gets that is too hard for the compiler.
pub(super) const NATIVE_BUDGET: u64 = 5000 * DEFAULT_BUDGET;
/// How many entries are in memory at a time.
const BATCH: usize = 2048;

type JudgeText = dyn Fn(&str, &mut dyn FnMut(Verdict));

/// Judges one file after another, and remembers their levels.
pub struct Judge {
    task: Task,
    /// The size is a constant in the solver, so this is the part that is compiled for each.
    judge_text: Box<JudgeText>,
    files: Vec<String>,
    /// For each fingerprint, the file and the line that first had it.
    seen: HashMap<u128, (usize, usize)>,
}

impl Judge {
    /// With no rules, each level must bring a layout.
    #[must_use]
    pub fn new<const N: usize>(task: Task, rules: Option<Rules<N>>) -> Self {
        let judge_text = Box::new(move |text: &str, report: &mut dyn FnMut(Verdict)| {
            judge_file(&File { text, task, rules: &rules }, report);
        });
        Self { task, judge_text, files: Vec::new(), seen: HashMap::new() }
    }

    /// Reports the verdict on each entry, and gives any warning about the whole file.
    pub fn judge(
        &mut self,
        file: &str,
        text: &str,
        mut report: impl FnMut(Verdict),
    ) -> Option<String> {
        let (mut first_lines, mut entries) = (HashMap::new(), 0);
        (self.judge_text)(text, &mut |mut verdict| {
            entries += 1;
            if let Some((level, line)) =
                verdict.fingerprint.filter(|_| self.task.purpose.is_a_check())
            {
                match (first_lines.get(&level), self.seen.get(&level)) {
                    (Some(&first), _) if self.task.mode == Mode::Levels => {
                        let error = LevelError::<9>::duplicate(line, first);
                        verdict.error.get_or_insert(error.to_string());
                    }
                    (Some(_), _) => {}
                    (None, earlier) => {
                        first_lines.insert(level, line);
                        if let Some(&(file, line)) = earlier {
                            let other = verdict.warning.map_or(String::new(), |other| other + "; ");
                            let file = &self.files[file];
                            verdict.warning =
                                Some(format!("{other}the same level is at {file}:{line}"));
                        }
                    }
                }
            }
            report(verdict);
        });
        for (level, line) in first_lines {
            self.seen.entry(level).or_insert((self.files.len(), line));
        }
        self.files.push(file.into());
        let remedy = "split the file, or prove it in build.rs with `build::levels`";
        (entries > MAX_ENTRIES)
            .then(|| format!("a macro takes at most {MAX_ENTRIES} levels; {remedy}"))
    }
}

impl core::fmt::Debug for Judge {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.debug_struct("Judge").field("task", &self.task).finish_non_exhaustive()
    }
}

fn judge_file<const N: usize>(file: &File<'_, N>, report: &mut dyn FnMut(Verdict)) {
    let (text, Task { mode, alphabet, purpose, .. }) = (file.text, file.task);
    let (budget, has_limits) = match purpose {
        Purpose::Pack { budget } => (budget, false),
        Purpose::Faults => (DEFAULT_BUDGET, true),
        _ => (NATIVE_BUDGET, true),
    };
    let options = Options::new(mode, N, alphabet);
    let mut reader = Reader::new(text, options, has_limits, None);
    // It reads as one constant after another would, and so within the same limits.
    let entries = iter::from_fn(|| {
        loop {
            if !reader.has_strength() {
                reader = Reader::new(text, options, has_limits, Some(&reader.bookmark()?));
            }
            if let Some(entry) = &reader.step() {
                return Some(Unproven::<N>::new(entry));
            }
        }
    });
    let mut entries = entries.filter(|entry| match (purpose, entry) {
        (Purpose::Steps(Some(line)), Ok(Unproven { at, .. }) | Err(Mistake { at, .. })) => {
            at.line == line
        }
        _ => true,
    });
    let (mut hard, mut is_first_error) = (Vec::new(), true);
    loop {
        let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        let work = |index: usize| file.verdict(&batch[index], budget, None);
        in_parallel(batch.len(), &work, &mut |index, verdict| match verdict {
            Verdict { is_undecided: true, .. } if purpose == Purpose::Faults => {
                hard.push(batch[index])
            }
            Verdict { error: Some(_), is_undecided: false, .. }
                if mem::take(&mut is_first_error) =>
            {
                report(file.verdict(&batch[index], budget, advice(text, options)));
            }
            _ => report(verdict),
        });
    }
    let work = |index: usize| file.verdict(&hard[index], NATIVE_BUDGET, None);
    in_parallel(hard.len(), &work, &mut |_, verdict| report(verdict));
}
