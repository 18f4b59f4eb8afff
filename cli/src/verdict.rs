//! Judges each entry of a text, with the library's own reader and solver, on all cores.

use std::collections::HashMap;
use std::iter;

use const_sudoku::__private::{Kind, check_solved, pack_entries};
use const_sudoku::{Alphabet, DEFAULT_BUDGET, LevelEntry, LevelError, Rules, RulesError, as_line};
use rayon::prelude::*;
use serde::Serialize;

use crate::arguments::Files;

/// What a level gets that is too hard for the compiler. It is some seconds' work.
const LARGE_BUDGET: u64 = 5000 * DEFAULT_BUDGET;
/// How many entries are in memory at a time.
const BATCH: usize = 2048;

/// One entry, good or bad.
#[derive(Default, Serialize)]
pub(crate) struct Verdict {
    pub(crate) line: usize,
    name: Option<String>,
    note: Option<String>,
    givens: Option<String>,
    pub(crate) solution: Option<String>,
    /// A headline, and then perhaps a drawing.
    pub(crate) error: Option<String>,
    pub(crate) warning: Option<&'static str>,
    #[serde(skip)]
    fingerprint: Option<u128>,
}

/// Gives a text's verdicts in order, a batch at a time.
pub(crate) type Judge = Box<dyn for<'a> Fn(&'a str) -> Box<dyn Iterator<Item = Vec<Verdict>> + 'a>>;

/// The judge for these files. The size is a constant in the library, so there is one for each.
pub(crate) fn judge(files: &Files, kind: Kind, refuses_duplicates: bool) -> Result<Judge, String> {
    macro_rules! at_sizes {
        ($($size:literal)*) => {
            match files.size() {
                $($size => judge_at::<$size>(files, kind, refuses_duplicates).map_err(|e| e.to_string()),)*
                size => Err(format!("the boxes make a board of size {size}, but sizes run from 4 to 25")),
            }
        };
    }
    at_sizes!(4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25)
}

fn judge_at<const N: usize>(
    files: &Files,
    kind: Kind,
    refuses_duplicates: bool,
) -> Result<Judge, RulesError> {
    let rules: Option<Rules<N>> = match files.rules() {
        // Each level may yet bring a layout.
        Err(_) if matches!(kind, Kind::Levels(..)) && !files.names_rules() => None,
        rules => Some(rules?),
    };
    let alphabet: Alphabet = files.alphabet();
    Ok(Box::new(move |text| {
        let mut entries = pack_entries(text, alphabet, kind, rules);
        let mut first_lines = HashMap::new();
        Box::new(iter::from_fn(move || {
            let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
            let mut verdicts = in_parallel(batch.len(), &|index| verdict(&batch[index], kind));
            if refuses_duplicates {
                mark_duplicates(&mut verdicts, &mut first_lines);
            }
            (!verdicts.is_empty()).then_some(verdicts)
        }))
    }))
}

/// Not generic, so that rayon is compiled once and not for every size.
fn in_parallel(count: usize, verdict: &(dyn Fn(usize) -> Verdict + Sync)) -> Vec<Verdict> {
    (0..count).into_par_iter().with_max_len(16).map(verdict).collect()
}

fn verdict<const N: usize>(
    entry: &Result<LevelEntry<'_, N>, LevelError<N>>,
    kind: Kind,
) -> Verdict {
    let fault = |error: &LevelError<N>, verdict| Verdict {
        line: error.line(),
        error: Some(error.to_string()),
        ..verdict
    };
    let entry = match entry {
        Ok(entry) => entry,
        Err(error) => return fault(error, Verdict::default()),
    };
    let mut verdict = Verdict {
        line: entry.line(),
        name: Some(entry.name().to_string()),
        note: Some(entry.note().to_string()),
        givens: Some(as_line(&entry.givens()).to_string()),
        fingerprint: Some(entry.fingerprint()),
        ..Verdict::default()
    };
    let mut proof = if let Kind::SolvedBoards = kind {
        check_solved(entry)
    } else {
        entry.prove(DEFAULT_BUDGET)
    };
    if proof.is_err_and(|error| error.is_undecided()) {
        proof = entry.prove(LARGE_BUDGET);
        verdict.warning = proof.is_ok().then_some(
            "the level is good, but too hard for the compiler's budget; add givens, or prove it in build.rs",
        );
    }
    match proof {
        Ok(solution) => Verdict { solution: Some(as_line(&solution).to_string()), ..verdict },
        Err(error) => fault(&error, verdict),
    }
}

fn mark_duplicates(verdicts: &mut [Verdict], first_lines: &mut HashMap<u128, usize>) {
    for verdict in verdicts {
        let Some(fingerprint) = verdict.fingerprint else { continue };
        if let Some(&first_line) = first_lines.get(&fingerprint) {
            let duplicate = LevelError::<9>::duplicate(verdict.line, first_line);
            verdict.error.get_or_insert(duplicate.to_string());
        } else {
            first_lines.insert(fingerprint, verdict.line);
        }
    }
}
