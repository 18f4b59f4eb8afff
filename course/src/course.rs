//! A learner's commands: the lessons, their folder and the compiler, put together.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use crate::cli::{Options, Rerun};
use crate::compiler::Compiler;
use crate::files::{self, short};
use crate::folder::Folder;
use crate::grade::{Grader, Verdict};
use crate::lesson::Lesson;
use crate::page::{GOOD, HEADING, Page};
use crate::progress::Progress;
use crate::toolchain::Toolchain;
use crate::{markdown, screen};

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
        let progress = Progress { folder: folder.state() };
        let (rerun, timeout) = (options.rerun(), options.timeout());
        Ok(Self { folder, progress, rerun, timeout, toolchain: OnceLock::new() })
    }

    /// Builds the crates now, so that a class needs no network later.
    pub(crate) fn init(&self) -> Result<()> {
        say!("Fetching and building typenum, for the second half...");
        self.toolchain()?.library("typenum")?;
        let folder = short(&self.folder.path).display();
        Page::default()
            .styled(GOOD, format!("Your course is in {folder}"))
            .plain("Open that folder in your editor. Then, in a terminal beside it:\n")
            .plain(format!("    {}", self.rerun.line("watch")))
            .print();
        Ok(())
    }

    /// Grades the current lesson, and each unfinished one after it, until one does not pass.
    pub(crate) fn resume(&self) -> Result<bool> {
        while self.check(self.current())? {
            if !self.advance()? {
                screen::finished(&self.folder).print();
                return Ok(true);
            }
            say!();
        }
        Page::default()
            .plain(format!("\nWhen you have saved your changes:  {}", self.rerun.line("")))
            .plain(format!("To be graded on every save:        {}", self.rerun.line("watch")))
            .plain(format!("To read the lesson here:           {}", self.rerun.line("read")))
            .plain(format!("If you are stuck:                  {}", self.rerun.line("hint")))
            .print();
        Ok(false)
    }

    /// Moves to the next unfinished lesson, going round to any that were skipped, if there is one.
    pub(crate) fn advance(&self) -> Result<bool> {
        let here = self.current().number;
        let unfinished = Lesson::all().iter().filter(|lesson| !self.is_done(lesson));
        let next = unfinished.min_by_key(|lesson| (lesson.number <= here, lesson.number));
        next.map_or(Ok(false), |lesson| self.progress.set_current(lesson).map(|()| true))
    }

    pub(crate) fn check(&self, lesson: &'static Lesson) -> Result<bool> {
        let verdict = self.grade(lesson, &self.compiler()?)?;
        screen::heading(self, lesson).plain("").print();
        screen::verdict(self, lesson, &verdict).print();
        Ok(matches!(verdict, Verdict::Passed))
    }

    pub(crate) fn goto(&self, lesson: &'static Lesson) -> Result<bool> {
        self.progress.set_current(lesson)?;
        self.check(lesson)
    }

    /// The hints so far, and one more.
    pub(crate) fn one_more_hint(&self, lesson: &Lesson) -> Result<Page> {
        let last = lesson.hints().len();
        let count = self.progress.hints_shown(lesson).saturating_add(1).min(last);
        self.progress.set_hints_shown(lesson, count)?;
        let mut page = self.hints_so_far(lesson, markdown::WIDTH);
        if count == last {
            let answer = self.rerun.line(&format!("solution {}", lesson.number));
            page.plain(format!("That was the last hint. For the answer: {answer}"));
        }
        Ok(page)
    }

    pub(crate) fn hints_so_far(&self, lesson: &Lesson, width: usize) -> Page {
        let (hints, mut page) = (lesson.hints(), Page::default());
        for (number, hint) in (1..=self.progress.hints_shown(lesson)).zip(&hints) {
            let heading = format!("Lesson {}, hint {number} of {}", lesson.number, hints.len());
            page.styled(HEADING, heading).append(markdown::render(hint, width)).plain("");
        }
        page
    }

    pub(crate) fn reset(&self, lesson: &Lesson) -> Result<()> {
        let news = match self.folder.reset(lesson)? {
            Some(backup) => {
                format!("Reset {}. Your version is in {}", lesson.name, short(&backup).display())
            }
            None => format!("{} is already as it started.", lesson.name),
        };
        Page::default().plain(news).print();
        self.progress.set_hints_shown(lesson, 0)
    }

    pub(crate) fn list(&self) -> Page {
        let mut page = Page::default();
        for lesson @ Lesson { name, title, minutes, .. } in Lesson::all() {
            let pointer = if lesson == self.current() { ">" } else { " " };
            let state = if self.is_done(lesson) { "done" } else { "" };
            page.plain(format!("{pointer} {state:4}  {name:24}  {title:38}  {minutes:2} min"));
        }
        page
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
        let file = &self.folder.exercise(lesson);
        let source = &files::read(file)?;
        let checks_file = &self.folder.lesson_file(lesson, "checks.rs");
        let verdict = Grader { compiler, lesson, checks_file, file, source }.grade()?;
        let passed = matches!(verdict, Verdict::Passed);
        self.progress.set_passed_text(lesson, passed.then_some(source))?;
        Ok(verdict)
    }

    pub(crate) fn compiler(&self) -> Result<Compiler<'_>> {
        Compiler::new(self.toolchain()?, self.timeout)
    }

    /// Found on first use, since most commands need none.
    fn toolchain(&self) -> Result<&Toolchain> {
        if let Some(toolchain) = self.toolchain.get() {
            return Ok(toolchain);
        }
        let toolchain = Toolchain::find(self.folder.path.join("target"))?;
        Ok(self.toolchain.get_or_init(|| toolchain))
    }
}
