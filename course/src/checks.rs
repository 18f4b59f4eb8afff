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
        for (index, line) in text.lines().enumerate() {
            if let Some(claim) = line.strip_prefix("// Check: ") {
                let claim = claim.to_owned();
                all.push(Check { claim, lines: index..index, ..Check::default() });
                continue;
            }
            let Some(check) = all.last_mut() else { continue };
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

    /// The file with the other checks blanked out, so that line numbers stay true.
    pub(crate) fn with_only(&self, chosen: &[&Check]) -> String {
        let mut text = String::new();
        for (index, line) in self.lines.iter().enumerate() {
            let is_preamble = index < self.all[0].lines.start;
            if is_preamble || chosen.iter().any(|check| check.lines.contains(&index)) {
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
        errors.iter().filter_map(|error| error.line).any(|line| lines.contains(&line))
    }
}

impl Expected {
    /// Whether there is this error, and none of another kind. The errors must be brief ones, which
    /// quote no source, so that the words count only in a message.
    pub(crate) fn matches(&self, errors: &[CompileError]) -> bool {
        let has_code = |error: &CompileError| {
            error.code.as_ref().is_some_and(|code| self.codes.contains(code))
        };
        errors.iter().all(has_code) && errors.iter().any(|error| error.text.contains(&self.words))
    }
}
