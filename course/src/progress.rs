//! What the runner remembers: one small file a fact. A lost or damaged file costs only that fact.

use std::path::PathBuf;

use anyhow::Result;

use crate::files;
use crate::hints::Hint;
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

    /// The hints that the learner has seen, in the lesson's order. The fact names each, as in `3.1`
    /// for step 3's first. An earlier release saved a count: the first so many.
    pub(crate) fn hints_taken(&self, lesson: &'static Lesson) -> Vec<&'static Hint> {
        let fact = self.get(&format!("{}.hints", lesson.name)).unwrap_or_default();
        if let Ok(count) = fact.trim().parse() {
            return lesson.hints.iter().take(count).collect();
        }
        lesson.hints.iter().filter(|hint| fact.lines().any(|line| line == name_of(hint))).collect()
    }

    pub(crate) fn take_hint(&self, lesson: &'static Lesson, hint: &Hint) -> Result<()> {
        let taken = self.hints_taken(lesson).into_iter().chain([hint]);
        let fact: String = taken.map(|hint| name_of(hint) + "\n").collect();
        self.set(&format!("{}.hints", lesson.name), &fact)
    }

    fn get(&self, fact: &str) -> Option<String> {
        files::read(&self.folder.join(fact)).ok()
    }

    fn set(&self, fact: &str, value: &str) -> Result<()> {
        files::write(&self.folder.join(fact), value)
    }
}

fn name_of(hint: &Hint) -> String {
    format!("{}.{}", hint.step, hint.number)
}
