//! Gives the macros' verdict on whole files at native speed, on all cores.

use std::boxed::Box;
use std::collections::BTreeMap;
use std::string::{String, ToString};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::vec::Vec;
use std::{format, iter, mem, thread, vec};

use super::advice::advice;
use super::duplicates::first_seen;
use super::error::{LevelError, MAX_ENTRIES};
use super::fingerprint::{of_level, of_rules};
use super::unproven::Unproven;
use crate::classic::as_line;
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
    /// A headline, and then perhaps a drawing.
    pub error: Option<String>,
    /// Why a level that is right would not build, or where another file has it too.
    pub warning: Option<String>,
    fingerprint: Option<u128>,
    is_undecided: bool,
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
}

/// Judges one file after another, and remembers their levels.
pub struct Judge {
    purpose: Purpose,
    /// The size is a constant in the solver, so this is the part that is compiled for each.
    judge_text: Box<dyn Fn(&str, &mut dyn FnMut(Verdict))>,
    is_levels: bool,
    seen: Seen,
}

impl Judge {
    /// With no rules, each level must bring a layout.
    #[must_use]
    pub fn new<const N: usize>(
        mode: Mode,
        alphabet: Alphabet,
        rules: Option<Rules<N>>,
        purpose: Purpose,
    ) -> Self {
        let options = Options::new(mode, N, alphabet);
        let judge_text = Box::new(move |text: &str, report: &mut dyn FnMut(Verdict)| {
            judge_text(text, options, &rules, purpose, report);
        });
        Self { purpose, judge_text, is_levels: mode == Mode::Levels, seen: Seen::default() }
    }

    /// Reports the verdict on each entry, and gives any warning about the whole file.
    pub fn judge(
        &mut self,
        file: &str,
        text: &str,
        mut report: impl FnMut(Verdict),
    ) -> Option<String> {
        let (mut own, mut entries) = (Seen::default(), 0);
        self.seen.files.push((file.to_string(), self.seen.lines));
        let first_line = self.seen.lines;
        (self.judge_text)(text, &mut |mut verdict| {
            entries += 1;
            self.seen.lines = self.seen.lines.max(first_line + verdict.line);
            if let (Some(fingerprint), false) =
                (verdict.fingerprint, self.purpose == Purpose::Solutions)
            {
                let earlier = self.seen.first(fingerprint, first_line + verdict.line);
                let in_this_file = if earlier > first_line {
                    earlier - first_line
                } else if earlier > 0 {
                    own.first(fingerprint, verdict.line)
                } else {
                    0
                };
                if in_this_file > 0 && self.is_levels {
                    verdict.error.get_or_insert(
                        LevelError::<9>::duplicate(verdict.line, in_this_file).to_string(),
                    );
                } else if (1..=first_line).contains(&earlier) {
                    let warning = format!("the same level is at {}", self.seen.place(earlier));
                    verdict.warning = Some(
                        verdict
                            .warning
                            .map_or(warning.clone(), |first| format!("{first}; {warning}")),
                    );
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
        formatter.debug_struct("Judge").field("purpose", &self.purpose).finish_non_exhaustive()
    }
}

/// The table of [`first_seen`], which here can grow. Its lines run on from one file to the next.
#[derive(Default)]
struct Seen {
    fingerprints: Vec<u128>,
    places: Vec<usize>,
    len: usize,
    /// Each file with the lines before it, and the lines of all.
    files: Vec<(String, usize)>,
    lines: usize,
}

impl Seen {
    fn first(&mut self, fingerprint: u128, place: usize) -> usize {
        if 2 * self.len >= self.places.len() {
            let slots = 4 * self.len + 1;
            let old = mem::replace(&mut self.fingerprints, vec![0; slots]);
            for (fingerprint, place) in
                iter::zip(old, mem::replace(&mut self.places, vec![0; slots]))
            {
                first_seen(&mut self.fingerprints, &mut self.places, fingerprint, place);
            }
        }
        self.len += 1;
        first_seen(&mut self.fingerprints, &mut self.places, fingerprint, place)
    }

    fn place(&self, place: usize) -> String {
        let (file, before) =
            &self.files[self.files.partition_point(|(_, before)| *before < place) - 1];
        format!("{file}:{}", place - before)
    }
}

fn judge_text<const N: usize>(
    text: &str,
    options: Options,
    rules: &Option<Rules<N>>,
    purpose: Purpose,
    report: &mut dyn FnMut(Verdict),
) {
    let mut reader = Reader::new(text, options, true, None);
    // It reads as one constant after another would, and so within the same limits.
    let mut entries = iter::from_fn(|| {
        loop {
            if !reader.has_strength() {
                reader = Reader::new(text, options, true, Some(&reader.bookmark()?));
            }
            if let Some(entry) = &reader.step() {
                return Some(Unproven::<N>::new(entry));
            }
        }
    });
    let budget = if purpose == Purpose::Faults { DEFAULT_BUDGET } else { LARGE_BUDGET };
    let (mut hard, mut is_first_error) = (Vec::new(), true);
    loop {
        let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        let work = |index: usize| verdict(text, options, &batch[index], rules, budget, false);
        in_parallel(batch.len(), &work, &mut |index, verdict| match verdict {
            Verdict { is_undecided: true, .. } if budget < LARGE_BUDGET => hard.push(batch[index]),
            Verdict { error: Some(_), is_undecided: false, .. }
                if mem::take(&mut is_first_error) =>
            {
                report(self::verdict(text, options, &batch[index], rules, budget, true));
            }
            _ => report(verdict),
        });
    }
    let work = |index: usize| verdict(text, options, &hard[index], rules, LARGE_BUDGET, false);
    in_parallel(hard.len(), &work, &mut |_, verdict| report(verdict));
}

/// Reports each result as soon as those before it have been.
fn in_parallel(
    count: usize,
    work: &(dyn Fn(usize) -> Verdict + Sync),
    report: &mut dyn FnMut(usize, Verdict),
) {
    let (next, (sender, receiver)) = (&AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in iter::repeat_n(
            sender,
            thread::available_parallelism().map_or(1, usize::from).min(count),
        ) {
            let indices = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            scope.spawn(move || {
                indices
                    .take_while(|&index| index < count)
                    .try_for_each(|index| sender.send((index, work(index))))
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, verdict) in receiver {
            early.insert(index, verdict);
            while let Some(verdict) = early.remove(&due) {
                report(due, verdict);
                due += 1;
            }
        }
    });
}

fn verdict<const N: usize>(
    text: &str,
    options: Options,
    entry: &Result<Unproven<N>, Mistake>,
    rules: &Option<Rules<N>>,
    budget: u64,
    wants_advice: bool,
) -> Verdict {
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
    let mut proof = level.verdict(options.mode, &rules, DEFAULT_BUDGET);
    if proof.is_err_and(|error| error.is_undecided()) && budget > DEFAULT_BUDGET {
        proof = level.prove(&rules, budget);
        let warning = "the level is good, but too hard for the compiler's budget; add givens, or prove it in build.rs";
        verdict.warning = proof.is_ok().then(|| warning.to_string());
    }
    match proof {
        Ok(solution) => Verdict { solution: Some(as_line(&solution).to_string()), ..verdict },
        Err(error) => fault(error, verdict),
    }
}
