//! Gives the macros' verdict on whole files at native speed, on all cores.

use std::boxed::Box;
use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, iter, mem, vec};

use super::advice::advice;
use super::duplicates::first_seen;
use super::error::{LevelError, MAX_ENTRIES};
use super::parallel::in_parallel;
use super::unproven::Unproven;
pub use super::walkthrough::Walkthrough;
use crate::classic::as_line;
use crate::logic::grade::Grade;
pub use crate::logic::grade::Grades;
use crate::proof::fingerprint::{of_level, of_rules};
use crate::read::alphabet::Alphabet;
use crate::read::mistake::Mistake;
pub use crate::read::options::Mode;
use crate::read::options::Options;
use crate::read::reader::Reader;
use crate::rules::Rules;
use crate::solve::budget::DEFAULT_BUDGET;
pub use crate::utf8::is_unprintable;

/// What a level gets that is too hard for the compiler. It is some seconds' work.
const LARGE_BUDGET: u64 = 5000 * DEFAULT_BUDGET;
/// How many entries are in memory at a time.
const BATCH: usize = 2048;

/// What is known of one entry, good or bad.
#[derive(Debug, Default)]
#[expect(missing_docs, reason = "the fields are those of a `Level`")]
pub struct Verdict {
    pub line: usize,
    pub name: Option<String>,
    pub note: Option<String>,
    pub givens: Option<String>,
    pub solution: Option<String>,
    /// These two are worked out only for their [`Purpose`].
    pub grade: Option<Grade>,
    pub walkthrough: Option<Walkthrough>,
    /// A headline, and then perhaps a drawing.
    pub error: Option<String>,
    /// Why a level that is right would not build, or where another file has it too.
    pub warning: Option<String>,
    fingerprint: Option<u128>,
    is_undecided: bool,
}

impl Verdict {
    fn warn(&mut self, warning: &str) {
        let earlier = self.warning.take().map_or(String::new(), |earlier| earlier + "; ");
        self.warning = Some(earlier + warning);
    }

    fn refuse_as_duplicate_of(&mut self, first: usize) {
        self.error.get_or_insert(LevelError::<9>::duplicate(self.line, first).to_string());
    }
}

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
}

impl Purpose {
    /// Whether it asks if a file would build, and not only what its levels are like.
    #[must_use]
    pub fn is_a_check(self) -> bool {
        matches!(self, Self::Faults | Self::List)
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

type JudgeText = dyn Fn(&str, &mut dyn FnMut(Verdict));

/// Judges one file after another, and remembers their levels.
pub struct Judge {
    task: Task,
    /// The size is a constant in the solver, so this is the part that is compiled for each.
    judge_text: Box<JudgeText>,
    all_files: Seen<String>,
}

impl Judge {
    /// With no rules, each level must bring a layout.
    #[must_use]
    pub fn new<const N: usize>(task: Task, rules: Option<Rules<N>>) -> Self {
        let judge_text = Box::new(move |text: &str, report: &mut dyn FnMut(Verdict)| {
            judge_text(text, task, &rules, report);
        });
        Self { task, judge_text, all_files: Seen::default() }
    }

    /// Reports the verdict on each entry, and gives any warning about the whole file.
    pub fn judge(
        &mut self,
        file: &str,
        text: &str,
        mut report: impl FnMut(Verdict),
    ) -> Option<String> {
        let (mut this_file, mut entries) = (Seen::default(), 0);
        (self.judge_text)(text, &mut |mut verdict| {
            entries += 1;
            if let Some(level) = verdict.fingerprint.filter(|_| self.task.purpose.is_a_check()) {
                let place = format!("{file}:{}", verdict.line);
                match this_file.first(level, verdict.line) {
                    Some(&first) if self.task.mode == Mode::Levels => {
                        verdict.refuse_as_duplicate_of(first)
                    }
                    Some(_) => {}
                    None => {
                        if let Some(first) = self.all_files.first(level, place) {
                            verdict.warn(&format!("the same level is at {first}"));
                        }
                    }
                }
            }
            report(verdict);
        });
        let remedy = "split the file, or prove it in build.rs";
        (entries > MAX_ENTRIES)
            .then(|| format!("a macro takes at most {MAX_ENTRIES} levels; {remedy}"))
    }
}

impl core::fmt::Debug for Judge {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.debug_struct("Judge").field("task", &self.task).finish_non_exhaustive()
    }
}

/// The table of [`first_seen`], which here can grow, with a place for each of its levels.
#[derive(Default)]
struct Seen<Place> {
    fingerprints: Vec<u128>,
    /// Each counts from 1 in `places`.
    numbers: Vec<usize>,
    places: Vec<Place>,
}

impl<Place> Seen<Place> {
    /// Where this level was seen before. If it is new, it is remembered.
    fn first(&mut self, level: u128, place: Place) -> Option<&Place> {
        if 2 * self.places.len() >= self.numbers.len() {
            let slots = 4 * self.places.len() + 1;
            let fingerprints = mem::replace(&mut self.fingerprints, vec![0; slots]);
            let numbers = mem::replace(&mut self.numbers, vec![0; slots]);
            for (level, number) in iter::zip(fingerprints, numbers) {
                first_seen(&mut self.fingerprints, &mut self.numbers, level, number);
            }
        }
        let number =
            first_seen(&mut self.fingerprints, &mut self.numbers, level, self.places.len() + 1);
        if number == 0 {
            self.places.push(place);
        }
        number.checked_sub(1).map(|index| &self.places[index])
    }
}

fn judge_text<const N: usize>(
    text: &str,
    task: Task,
    rules: &Option<Rules<N>>,
    report: &mut dyn FnMut(Verdict),
) {
    let options = Options::new(task.mode, N, task.alphabet);
    let mut reader = Reader::new(text, options, true, None);
    // It reads as one constant after another would, and so within the same limits.
    let entries = iter::from_fn(|| {
        loop {
            if !reader.has_strength() {
                reader = Reader::new(text, options, true, Some(&reader.bookmark()?));
            }
            if let Some(entry) = &reader.step() {
                return Some(Unproven::<N>::new(entry));
            }
        }
    });
    let mut entries = entries.filter(|entry| match (task.purpose, entry) {
        (Purpose::Steps(Some(line)), Ok(Unproven { at, .. }) | Err(Mistake { at, .. })) => {
            at.line == line
        }
        _ => true,
    });
    let budget = if task.purpose == Purpose::Faults { DEFAULT_BUDGET } else { LARGE_BUDGET };
    let (mut hard, mut is_first_error) = (Vec::new(), true);
    loop {
        let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        let work = |index: usize| verdict(text, task, &batch[index], rules, budget, false);
        in_parallel(batch.len(), &work, &mut |index, verdict| match verdict {
            Verdict { is_undecided: true, .. } if budget < LARGE_BUDGET => hard.push(batch[index]),
            Verdict { error: Some(_), is_undecided: false, .. }
                if mem::take(&mut is_first_error) =>
            {
                report(self::verdict(text, task, &batch[index], rules, budget, true));
            }
            _ => report(verdict),
        });
    }
    let work = |index: usize| verdict(text, task, &hard[index], rules, LARGE_BUDGET, false);
    in_parallel(hard.len(), &work, &mut |_, verdict| report(verdict));
}

fn verdict<const N: usize>(
    text: &str,
    task: Task,
    entry: &Result<Unproven<N>, Mistake>,
    rules: &Option<Rules<N>>,
    budget: u64,
    wants_advice: bool,
) -> Verdict {
    let options = Options::new(task.mode, N, task.alphabet);
    let fault = |error: LevelError<N>, verdict| {
        let error =
            if wants_advice { error.advised(advice(text, options), options.mode) } else { error };
        Verdict {
            line: error.line(),
            error: Some(error.to_string()),
            is_undecided: error.is_undecided(),
            ..verdict
        }
    };
    let (level, rules) =
        match entry.and_then(|level| Ok((level, level.rules(rules, options.mode)?))) {
            Ok(both) => both,
            Err(mistake) => {
                return fault(LevelError::unreadable(mistake, text, options), Verdict::default());
            }
        };
    let mut verdict = Verdict {
        line: level.at.line,
        name: Some(level.name.display(text).to_string()),
        note: Some(level.note.display(text).to_string()),
        givens: Some(as_line(&level.givens).to_string()),
        fingerprint: Some(of_level(&level.givens, of_rules(&rules))),
        ..Verdict::default()
    };
    let mut proof = level
        .verdict(task.mode, &rules, task.grades, DEFAULT_BUDGET)
        .map_err(LevelError::explained);
    if proof.is_err_and(|error| error.is_undecided()) && budget > DEFAULT_BUDGET {
        proof = level.prove(&rules, task.grades, budget).map_err(LevelError::explained);
        if proof.is_ok() {
            verdict.warn(
                "the level is good, but too hard for the compiler's budget; \
                 add givens, or prove it in build.rs",
            );
        }
    }
    if let (Ok(_), Purpose::Grades | Purpose::Steps(_)) = (&proof, task.purpose) {
        verdict.grade = rules.grade(&level.givens);
        verdict.walkthrough =
            (task.purpose != Purpose::Grades).then(|| Walkthrough::new(&rules, &level.givens));
    }
    match proof {
        Ok(solution) => Verdict { solution: Some(as_line(&solution).to_string()), ..verdict },
        Err(error) => fault(error, verdict),
    }
}
