//! A lesson's hints, and which of them a learner sees: those from the failing step on.

use anyhow::Result;

use crate::lesson::Lesson;
use crate::progress::Progress;

#[derive(PartialEq)]
pub(crate) struct Hint {
    /// The step of the lesson's task that it helps with, from 1.
    pub(crate) step: usize,
    /// Its place among that step's hints, from 1. The first is the gentlest.
    pub(crate) number: usize,
    pub(crate) text: String,
}

impl Hint {
    /// Reads `hints.md`, in which each hint has a heading such as `## Step 2`.
    pub(crate) fn parse_all(text: &str) -> Option<Vec<Self>> {
        let mut hints: Vec<Self> = Vec::new();
        for section in text.split("\n## ").skip(1) {
            let (step, text) = section.strip_prefix("Step ")?.split_once('\n')?;
            let step: usize = step.parse().ok()?;
            let number = hints.iter().filter(|hint| hint.step == step).count() + 1;
            hints.push(Self { step, number, text: text.to_owned() });
        }
        Some(hints)
    }
}

/// The hints of one lesson that can still help one learner.
#[derive(Clone, Copy)]
pub(crate) struct Hints<'a> {
    pub(crate) progress: &'a Progress,
    pub(crate) lesson: &'static Lesson,
    pub(crate) first_step: usize,
}

impl Hints<'_> {
    pub(crate) fn shown(&self) -> Vec<&'static Hint> {
        let mut shown = self.progress.hints_taken(self.lesson);
        shown.retain(|hint| hint.step >= self.first_step);
        shown
    }

    pub(crate) fn next(&self) -> Option<&'static Hint> {
        let shown = self.shown();
        self.lesson.hints.iter().find(|hint| hint.step >= self.first_step && !shown.contains(hint))
    }

    /// Lets the learner see one more, if any is left.
    pub(crate) fn reveal(&self) -> Result<()> {
        self.next().map_or(Ok(()), |hint| self.progress.take_hint(self.lesson, hint))
    }
}
