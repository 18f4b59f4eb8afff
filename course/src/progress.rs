//! What the runner remembers: one small file a fact. A lost or damaged file costs only that fact.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files;
use crate::folder::STATE;
use crate::hints::Hint;
use crate::lesson::Lesson;

pub(crate) struct Progress {
    folder: PathBuf,
}

impl Progress {
    /// The progress that is saved in a learner's folder.
    pub(crate) fn of(course: &Path) -> Self {
        Self { folder: course.join(STATE) }
    }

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

    /// The hints that the learner has seen, the newest last. The fact names each, as in `3.1`
    /// for step 3's first. An earlier release saved a count: the first so many.
    pub(crate) fn hints_taken(&self, lesson: &'static Lesson) -> Vec<&'static Hint> {
        let fact = self.get(&format!("{}.hints", lesson.name)).unwrap_or_default();
        if let Ok(count) = fact.trim().parse() {
            return lesson.hints.iter().take(count).collect();
        }
        let named = |name| lesson.hints.iter().find(|hint| name_of(hint) == name);
        fact.lines().filter_map(named).collect()
    }

    pub(crate) fn take_hint(&self, lesson: &'static Lesson, hint: &Hint) -> Result<()> {
        let taken = self.hints_taken(lesson).into_iter().chain([hint]);
        let fact: String = taken.map(|hint| name_of(hint) + "\n").collect();
        self.set(&format!("{}.hints", lesson.name), &fact)
    }

    /// Whether the learner asked for the solution while the lesson had not passed.
    pub(crate) fn saw_solution(&self, lesson: &Lesson) -> bool {
        self.get(&format!("{}.solution", lesson.name)).is_some()
    }

    pub(crate) fn set_saw_solution(&self, lesson: &Lesson) -> Result<()> {
        self.set(&format!("{}.solution", lesson.name), "seen")
    }

    /// Only a plain file holds a fact: reading a pipe might never end.
    fn get(&self, fact: &str) -> Option<String> {
        let file = self.folder.join(fact);
        file.is_file().then(|| files::read(&file).ok())?
    }

    fn set(&self, fact: &str, value: &str) -> Result<()> {
        files::write(&self.folder.join(fact), value)
    }
}

fn name_of(hint: &Hint) -> String {
    format!("{}.{}", hint.step, hint.number)
}
