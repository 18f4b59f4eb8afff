//! Watch mode in a terminal: one screen, and keys that act at once, even while the compiler runs.

use std::ops::ControlFlow::{self, Break, Continue};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{self, Event};
use crossterm::terminal;

use super::keys::{self, Task};
use super::saves::{POLL, Saves};
use super::screen::Screen;
use super::view::{Tab, View};
use crate::compiler::Compiler;
use crate::course::Course;
use crate::grade::Verdict;
use crate::lesson::Lesson;
use crate::{feedback, messages};

/// How long to wait for a key while a verdict may come in.
const POLL_WHILE_GRADING: Duration = Duration::from_millis(10);

struct Watch<'a> {
    course: &'a Course,
    saves: Saves,
    view: View<'a>,
    screen: Screen,
}

pub(super) fn run(course: &Course) -> Result<()> {
    let (saves, view) = (Saves::default(), View::new(course));
    let screen = Screen::take().context("cannot use the terminal")?;
    let mut watch = Watch { course, saves, view, screen };
    let mut task = Task::CarryOn;
    loop {
        task = match task {
            Task::CarryOn if watch.view.lacks_verdict => watch.grade()?,
            Task::CarryOn if watch.view.lacks_hints() => watch.find_hints()?,
            Task::CarryOn => watch.turn(POLL)?,
            Task::Grade(lesson) => {
                watch.view.start_grading(lesson);
                Task::CarryOn
            }
            Task::Check(lesson) => watch.check(lesson)?,
            Task::Quit => return Ok(()),
            Task::Finish => break,
        };
    }
    drop(watch);
    messages::finished(&course.folder).print();
    Ok(())
}

impl Watch<'_> {
    fn grade(&mut self) -> Result<Task> {
        let (course, lesson) = (self.course, self.view.lesson);
        let verdict = match self.compile(|compiler| course.grade(lesson, compiler))? {
            Break(task) => return Ok(task),
            Continue(Ok(verdict)) => feedback::verdict(course, lesson, &verdict),
            Continue(Err(error)) => messages::trouble(&error),
        };
        self.view.show_verdict(verdict);
        Ok(Task::CarryOn)
    }

    fn check(&mut self, lesson: &'static Lesson) -> Result<Task> {
        let (course, number) = (self.course, lesson.number);
        self.view.notice = Some(format!("Checking lesson {number}..."));
        let verdict = self.compile(|compiler| course.grade(lesson, compiler))?;
        self.view.notice = None;
        let news = match verdict {
            Break(task) => return Ok(task),
            Continue(Ok(Verdict::Passed)) => format!("Lesson {number} passes."),
            Continue(Ok(_)) => format!("Lesson {number} does not pass yet. Go to it to see why."),
            Continue(Err(error)) => format!("error: {error:#}"),
        };
        self.view.report(news);
        Ok(Task::CarryOn)
    }

    fn find_hints(&mut self) -> Result<Task> {
        let (course, lesson) = (self.course, self.view.lesson);
        match self.compile(|compiler| course.hints(lesson, compiler))? {
            Break(task) => return Ok(task),
            Continue(Ok(hints)) => {
                // Coming back to a step's hints gives nothing away.
                if hints.shown().iter().all(|hint| hint.step != hints.first_step) {
                    hints.reveal()?;
                }
                self.view.show_hints(hints);
            }
            Continue(Err(error)) => {
                self.view.show_verdict(messages::trouble(&error));
                self.view.open(Tab::Verdict);
            }
        }
        Ok(Task::CarryOn)
    }

    /// Does work with the compiler, unless a save or a key overtakes it with another task.
    fn compile<T: Send>(
        &mut self,
        work: impl FnOnce(&Compiler) -> T + Send,
    ) -> Result<ControlFlow<Task, T>> {
        let compiler = self.course.compiler()?;
        thread::scope(|scope| {
            let worker = scope.spawn(|| work(&compiler));
            while !worker.is_finished() {
                let task = self.turn(POLL_WHILE_GRADING);
                if !matches!(task, Ok(Task::CarryOn)) {
                    compiler.cancel();
                    return task.map(Break);
                }
            }
            Ok(Continue(worker.join().expect("grading does not panic")))
        })
    }

    /// Looks for a save, draws the screen, and waits a little for a key.
    fn turn(&mut self, patience: Duration) -> Result<Task> {
        if let Some(lesson) = self.saves.next(self.course) {
            return Ok(Task::Grade(lesson));
        }
        let (width, height) = terminal::size()?;
        self.screen.draw(self.view.frame(width.into(), height.into()))?;
        if !event::poll(patience)? {
            return Ok(Task::CarryOn);
        }
        match event::read()? {
            Event::Key(key) if !key.is_release() => {
                return keys::press(key, self.course, &mut self.view);
            }
            Event::Resize(..) => self.screen.forget(),
            _ => {}
        }
        Ok(Task::CarryOn)
    }
}
