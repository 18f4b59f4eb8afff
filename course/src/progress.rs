//! What the runner remembers: one small file a fact. A lost or damaged file costs only that fact.

use std::path::PathBuf;

use anyhow::Result;

use crate::files;
use crate::lesson::Lesson;

pub(crate) struct Progress {
    pub(crate) folder: PathBuf,
}

impl Progress {
    /// The name of the lesson that the learner is on.
    pub(crate) fn current(&self) -> Option<String> {
        self.get("current")
    }

    pub(crate) fn set_current(&self, lesson: &Lesson) -> Result<()> {
        self.set("current", lesson.name)
    }

    /// The text that passed when the lesson was last graded. An edit since then is not yet a pass.
    pub(crate) fn passed_text(&self, lesson: &Lesson) -> Option<String> {
        self.get(&format!("{}.passed", lesson.name)).filter(|text| !text.is_empty())
    }

    pub(crate) fn set_passed_text(&self, lesson: &Lesson, text: Option<&str>) -> Result<()> {
        self.set(&format!("{}.passed", lesson.name), text.unwrap_or_default())
    }

    pub(crate) fn hints_shown(&self, lesson: &Lesson) -> usize {
        self.get(&format!("{}.hints", lesson.name)).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    pub(crate) fn set_hints_shown(&self, lesson: &Lesson, count: usize) -> Result<()> {
        self.set(&format!("{}.hints", lesson.name), &count.to_string())
    }

    fn get(&self, fact: &str) -> Option<String> {
        files::read(&self.folder.join(fact)).ok()
    }

    fn set(&self, fact: &str, value: &str) -> Result<()> {
        files::write(&self.folder.join(fact), value)
    }
}
