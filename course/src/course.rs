//! The commands: the lessons, one learner's folder and the compiler, put together.

use crate::boards::Board;
use crate::checks::Checks;
use crate::cli::{Options, Rerun};
use crate::compiler::Compiler;
use crate::error::Result;
use crate::files::{self, short};
use crate::folder::Folder;
use crate::grade::{Grader, Verdict};
use crate::lesson::Lesson;
use crate::progress::Progress;
use crate::screen::{self, Style};

pub(crate) struct Course {
    pub(crate) lessons: Vec<Lesson>,
    pub(crate) boards: Vec<Board>,
    pub(crate) folder: Folder,
    pub(crate) progress: Progress,
    pub(crate) compiler: Compiler,
    rerun: Rerun,
}

impl Course {
    pub(crate) fn open(options: &Options) -> Result<Self> {
        let lessons = Lesson::all()?;
        let folder = Folder::open(&options.folder, &lessons)?;
        let progress = Progress { folder: folder.state() };
        let compiler = Compiler::new(folder.scratch(), options.timeout);
        let rerun = options.rerun.clone();
        Ok(Self { lessons, boards: Board::all()?, folder, progress, compiler, rerun })
    }

    /// Grades the current lesson, and each unfinished one after it, until one does not pass.
    pub(crate) fn resume(&self) -> Result<bool> {
        while self.check(None)? {
            if !self.advance()? {
                screen::finished();
                return Ok(true);
            }
            say!();
        }
        say!("\nWhen you have saved your changes:  {}", self.rerun.line(""));
        say!("To be graded on every save:        {}", self.rerun.line("watch"));
        say!("If you are stuck:                  {}", self.rerun.line("hint"));
        Ok(false)
    }

    /// Moves to the next unfinished lesson, going round to any that were skipped, if there is one.
    pub(crate) fn advance(&self) -> Result<bool> {
        let here = self.current().number;
        let unfinished = self.lessons.iter().filter(|lesson| !self.is_done(lesson));
        let next = unfinished.min_by_key(|lesson| (lesson.number <= here, lesson.number));
        next.map_or(Ok(false), |lesson| self.progress.set_current(lesson).map(|()| true))
    }

    pub(crate) fn check(&self, name: Option<&str>) -> Result<bool> {
        self.grade_and_show(self.lesson(name)?, || ())
    }

    /// Calls `prepare` once the verdict is in, and before any of it is shown.
    pub(crate) fn grade_and_show(&self, lesson: &Lesson, prepare: fn()) -> Result<bool> {
        let checks = Checks::of(lesson)?;
        let verdict = self.grade(lesson, &checks)?;
        prepare();
        let file = self.folder.exercise(lesson);
        let done: Vec<bool> = self.lessons.iter().map(|lesson| self.is_done(lesson)).collect();
        screen::heading(lesson, &file, &done);
        match &verdict {
            Verdict::Passed => {
                screen::passed(lesson, self.lessons.last() == Some(lesson), &self.rerun)
            }
            Verdict::Broken(errors) => screen::broken(errors),
            Verdict::Unmet(check, shortfall) => screen::unmet(check, shortfall, &self.boards),
            Verdict::TimedOut => screen::timed_out(self.compiler.timeout),
        }
        let passed = matches!(verdict, Verdict::Passed);
        if !passed && self.folder.is_untouched(lesson)? {
            screen::expected(lesson);
        }
        Ok(passed)
    }

    pub(crate) fn check_all(&self) -> Result<bool> {
        let mut count = 0;
        for lesson in &self.lessons {
            let passed = self.passes(lesson)?;
            say!("{:7}  {}", if passed { "passed" } else { "not yet" }, lesson.name);
            count += usize::from(passed);
        }
        say!("{count} of {} passed", self.lessons.len());
        Ok(count == self.lessons.len())
    }

    pub(crate) fn goto(&self, name: Option<&str>) -> Result<bool> {
        self.progress.set_current(self.lesson(name)?)?;
        self.check(None)
    }

    /// Shows the hints so far, and one more.
    pub(crate) fn hint(&self, name: Option<&str>) -> Result<()> {
        let lesson = self.lesson(name)?;
        let hints = lesson.hints()?;
        let count = self.progress.hints_shown(lesson).saturating_add(1).min(hints.len());
        self.progress.set_hints_shown(lesson, count)?;
        for (number, hint) in (1..=count).zip(&hints) {
            let heading = format!("Lesson {}, hint {number} of {}", lesson.number, hints.len());
            say!("{}\n{hint}\n", Style::Heading.paint(&heading));
        }
        if count == hints.len() {
            let answer = self.rerun.line(&format!("solution {}", lesson.number));
            say!("That was the last hint. For the answer: {answer}");
        }
        Ok(())
    }

    pub(crate) fn solution(&self, name: Option<&str>) -> Result<()> {
        say!("{}", self.lesson(name)?.read("solution.rs")?.trim_end());
        Ok(())
    }

    pub(crate) fn reset(&self, name: Option<&str>) -> Result<()> {
        let lesson = self.lesson(name)?;
        match self.folder.reset(lesson)? {
            Some(backup) => {
                say!("Reset {}. Your version is in {}", lesson.name, short(&backup).display());
            }
            None => say!("{} is already as it started.", lesson.name),
        }
        self.progress.set_hints_shown(lesson, 0)
    }

    pub(crate) fn list(&self) {
        for lesson in &self.lessons {
            let pointer = if lesson == self.current() { ">" } else { " " };
            let state = if self.is_done(lesson) { "done" } else { "" };
            say!("{pointer} {state:4}  {:24}  {}", lesson.name, lesson.title);
        }
    }

    pub(crate) fn passes(&self, lesson: &Lesson) -> Result<bool> {
        Ok(matches!(self.grade(lesson, &Checks::of(lesson)?)?, Verdict::Passed))
    }

    pub(crate) fn current(&self) -> &Lesson {
        let name = self.progress.current().unwrap_or_default();
        Lesson::find(&self.lessons, &name).unwrap_or(&self.lessons[0])
    }

    /// The lesson of this name, or else the current one.
    fn lesson(&self, name: Option<&str>) -> Result<&Lesson> {
        name.map_or_else(|| Ok(self.current()), |name| Lesson::find(&self.lessons, name))
    }

    pub(crate) fn is_done(&self, lesson: &Lesson) -> bool {
        let text = files::read(&self.folder.exercise(lesson));
        text.is_ok_and(|text| self.progress.passed_text(lesson) == Some(text))
    }

    /// Grades the learner's file, and records the result.
    fn grade<'a>(&self, lesson: &Lesson, checks: &'a Checks) -> Result<Verdict<'a>> {
        let file = &self.folder.exercise(lesson);
        let source = &files::read(file)?;
        let (compiler, boards) = (&self.compiler, &self.boards);
        let verdict = Grader { compiler, boards, lesson, file, source }.grade(checks)?;
        let passed = matches!(verdict, Verdict::Passed);
        self.progress.set_passed_text(lesson, passed.then_some(source))?;
        Ok(verdict)
    }
}
