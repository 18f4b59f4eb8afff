//! A lesson's `checks.rs`, which `course/TEACHING.md` describes under "Writing a lesson".

use std::ops::Range;

use crate::diagnostics::CompileError;
use crate::sealed::Sealed;

pub(crate) struct Checks {
    lines: Vec<String>,
    pub(crate) all: Vec<Check>,
}

#[derive(Default)]
pub(crate) struct Check {
    /// The step of the lesson's task that it tests, from 1.
    pub(crate) step: usize,
    /// What must be true, as a sentence.
    pub(crate) claim: String,
    /// The error that the code must cause. With none, it must compile.
    pub(crate) error: Option<Expected>,
    pub(crate) swap: Option<Swap>,
    pub(crate) sealed: Option<Sealed>,
    pub(crate) code: String,
    lines: Range<usize>,
}

/// An error code, and words that the exercise itself supplies. Neither changes with the compiler.
pub(crate) struct Expected {
    /// Any one of these will do.
    pub(crate) codes: Vec<String>,
    pub(crate) words: String,
}

/// Compile the exercise itself, with one of our boards as the value of one of its constants.
pub(crate) struct Swap {
    pub(crate) constant: String,
    pub(crate) board: String,
}

impl Checks {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut all: Vec<Check> = Vec::new();
        let mut step = None;
        for (index, line) in text.lines().enumerate() {
            if let Some(number) = line.strip_prefix("// Step ") {
                step = Some(number.parse().ok()?);
                continue;
            }
            if let Some(claim) = line.strip_prefix("// Check: ") {
                let (step, claim) = (step?, claim.to_owned());
                all.push(Check { step, claim, lines: index..index + 1, ..Check::default() });
                continue;
            }
            let Some(check) = all.last_mut().filter(|check| Some(check.step) == step) else {
                continue;
            };
            check.lines.end = index + 1;
            if let Some(error) = line.strip_prefix("// Error: ") {
                let (codes, words) = error.split_once(' ').unwrap_or((error, ""));
                let codes = codes.split('|').map(str::to_owned).collect();
                check.error = Some(Expected { codes, words: words.to_owned() });
            } else if let Some(swap) = line.strip_prefix("// Swap: ") {
                let (constant, board) = swap.split_once(" = ")?;
                check.swap = Some(Swap { constant: constant.to_owned(), board: board.to_owned() });
            } else if let Some(sealed) = line.strip_prefix("// Sealed: ") {
                let (name, makers) = sealed.split_once(" by ")?;
                let makers = makers.split(", ").map(str::to_owned).collect();
                check.sealed = Some(Sealed { name: name.to_owned(), makers });
            } else {
                check.code += &format!("{line}\n");
            }
        }
        (!all.is_empty()).then(|| Self { lines: text.lines().map(str::to_owned).collect(), all })
    }

    /// The file up to the last chosen check, with the others blanked out so that lines keep their
    /// numbers. Lines that are in no check are shared.
    pub(crate) fn with_only(&self, chosen: &[&Check]) -> String {
        let end = chosen.iter().map(|check| check.lines.end).max().unwrap_or(0);
        let mut text = String::new();
        for (index, line) in self.lines[..end].iter().enumerate() {
            let holds_line = |check: &Check| check.lines.contains(&index);
            if chosen.iter().copied().any(holds_line) || !self.all.iter().any(holds_line) {
                text += line;
            }
            text.push('\n');
        }
        text
    }
}

impl Check {
    /// Whether it only has to compile against the exercise, and so can share a run with others.
    pub(crate) fn is_plain(&self) -> bool {
        self.error.is_none() && self.swap.is_none() && self.sealed.is_none()
    }

    pub(crate) fn is_blamed_by(&self, errors: &[CompileError]) -> bool {
        let lines = self.lines.start + 1..=self.lines.end;
        errors.iter().filter_map(|error| error.place).any(|place| lines.contains(&place.line))
    }
}

impl Expected {
    /// Whether there is this error, and none of another kind.
    pub(crate) fn matches(&self, errors: &[CompileError]) -> bool {
        errors.iter().all(|error| self.has_code(error))
            && errors.iter().any(|error| error.message.contains(&self.words))
    }

    pub(crate) fn has_code(&self, error: &CompileError) -> bool {
        error.code.as_ref().is_some_and(|code| self.codes.contains(code))
    }
}
