//! One learner's course: their folder, their progress, and the compiler that grades them.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use crate::cli::{Options, Rerun};
use crate::compiler::Compiler;
use crate::files;
use crate::folder::Folder;
use crate::grade::{Grader, Verdict};
use crate::hints::Hints;
use crate::lesson::Lesson;
use crate::progress::Progress;
use crate::toolchain::Toolchain;

pub(crate) struct Course {
    pub(crate) folder: Folder,
    pub(crate) progress: Progress,
    pub(crate) rerun: Rerun,
    pub(crate) timeout: Duration,
    toolchain: OnceLock<Toolchain>,
}

impl Course {
    pub(crate) fn open(options: &Options) -> Result<Self> {
        let folder = Folder::open(&options.folder()?)?;
        let progress = Progress::of(&folder.path);
        let (rerun, timeout) = (options.rerun(), options.timeout());
        Ok(Self { folder, progress, rerun, timeout, toolchain: OnceLock::new() })
    }

    /// The next unfinished lesson, going round to any that were skipped.
    pub(crate) fn next(&self) -> Option<&'static Lesson> {
        let here = self.current().number;
        let unfinished = Lesson::all().iter().filter(|lesson| !self.is_done(lesson));
        unfinished.min_by_key(|lesson| (lesson.number <= here, lesson.number))
    }

    /// Moves to the next lesson, and says whether there was one.
    pub(crate) fn advance(&self) -> Result<bool> {
        self.next().map_or(Ok(false), |lesson| self.progress.set_current(lesson).map(|()| true))
    }

    /// The hints from the first step that fails, or all of them if the lesson passes or no step can be
    /// told.
    pub(crate) fn hints(&self, lesson: &'static Lesson, compiler: &Compiler) -> Result<Hints<'_>> {
        let step = self.with_grader(lesson, compiler, |grader| grader.failing_step())?;
        Ok(Hints { progress: &self.progress, lesson, first_step: step.unwrap_or(1) })
    }

    pub(crate) fn current(&self) -> &'static Lesson {
        Lesson::find(&self.progress.current().unwrap_or_default()).unwrap_or(&Lesson::all()[0])
    }

    /// The learner's text, if it can be read.
    pub(crate) fn source(&self, lesson: &Lesson) -> Option<String> {
        files::read(&self.folder.exercise(lesson)).ok()
    }

    pub(crate) fn is_done(&self, lesson: &Lesson) -> bool {
        self.source(lesson).is_some_and(|text| self.progress.passed_text(lesson) == Some(text))
    }

    pub(crate) fn count_done(&self) -> usize {
        Lesson::all().iter().filter(|lesson| self.is_done(lesson)).count()
    }

    pub(crate) fn passes(&self, lesson: &'static Lesson) -> Result<bool> {
        Ok(matches!(self.grade(lesson, &self.compiler()?)?, Verdict::Passed))
    }

    /// Grades the learner's file, and records the result.
    pub(crate) fn grade(&self, lesson: &'static Lesson, compiler: &Compiler) -> Result<Verdict> {
        self.with_grader(lesson, compiler, |grader| {
            let verdict = grader.grade()?;
            let passed = matches!(verdict, Verdict::Passed);
            self.progress.set_passed_text(lesson, passed.then_some(grader.source))?;
            Ok(verdict)
        })
    }

    /// Reads the learner's file, and lends `work` a grader for it.
    fn with_grader<T>(
        &self,
        lesson: &'static Lesson,
        compiler: &Compiler,
        work: impl FnOnce(Grader) -> Result<T>,
    ) -> Result<T> {
        let file = &self.folder.exercise(lesson);
        let source = &files::read(file)?;
        let checks_file = &self.folder.lesson_file(lesson, "checks.rs");
        work(Grader { compiler, lesson, checks_file, file, source })
    }

    pub(crate) fn compiler(&self) -> Result<Compiler<'_>> {
        Compiler::new(self.toolchain()?, self.timeout)
    }

    /// Found on first use, since most commands need none.
    pub(crate) fn toolchain(&self) -> Result<&Toolchain> {
        if let Some(toolchain) = self.toolchain.get() {
            return Ok(toolchain);
        }
        let toolchain = Toolchain::find(self.folder.path.join("target"))?;
        Ok(self.toolchain.get_or_init(|| toolchain))
    }
}
