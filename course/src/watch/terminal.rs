//! Watch mode in a terminal: one screen, and keys that act at once, even while the compiler runs.

use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::thread;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::saves::{POLL, Saves};
use super::view::{Tab, View};
use crate::compiler::Compiler;
use crate::course::Course;
use crate::lesson::Lesson;
use crate::messages::{self, CANNOT_MOVE_ON};
use crate::page::{PLAIN, Page};

/// How long to wait for a key while a verdict may come in.
const POLL_WHILE_GRADING: Duration = Duration::from_millis(10);

/// What to do next.
enum Task {
    Wait,
    Grade(&'static Lesson),
    Quit,
    Finish,
}

struct Watch<'a> {
    course: &'a Course,
    saves: Saves,
    view: View<'a>,
    terminal: Terminal,
}

pub(super) fn run(course: &Course) -> Result<()> {
    let (saves, view) = (Saves::default(), View::new(course));
    let terminal = Terminal::take().context("cannot use the terminal")?;
    let mut watch = Watch { course, saves, view, terminal };
    let mut task = Task::Wait;
    loop {
        task = match task {
            Task::Wait if watch.view.lacks_hints() => watch.find_hints()?,
            Task::Wait => watch.turn(POLL)?,
            Task::Grade(lesson) => watch.grade(lesson)?,
            Task::Quit => return Ok(()),
            Task::Finish => break,
        };
    }
    drop(watch);
    messages::finished(&course.folder).print();
    Ok(())
}

impl Watch<'_> {
    fn grade(&mut self, lesson: &'static Lesson) -> Result<Task> {
        let course = self.course;
        self.view.start_grading(lesson);
        let verdict = match self.compile(|compiler| course.grade(lesson, compiler))? {
            Break(task) => return Ok(task),
            Continue(Ok(verdict)) => messages::verdict(course, lesson, &verdict),
            Continue(Err(error)) => messages::trouble(&error),
        };
        self.view.show_verdict(verdict);
        Ok(Task::Wait)
    }

    fn find_hints(&mut self) -> Result<Task> {
        let (course, lesson) = (self.course, self.view.lesson);
        match self.compile(|compiler| course.hints(lesson, compiler))? {
            Break(task) => return Ok(task),
            Continue(Ok(hints)) => {
                // Coming back to a step's hints gives nothing away.
                if hints.shown().first().is_none_or(|hint| hint.step != hints.first_step) {
                    hints.reveal()?;
                }
                self.view.show_hints(hints);
            }
            Continue(Err(error)) => {
                self.view.show_verdict(messages::trouble(&error));
                self.view.open(Tab::Verdict);
            }
        }
        Ok(Task::Wait)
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
                if !matches!(task, Ok(Task::Wait)) {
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
        self.terminal.draw(self.view.frame(width.into(), height.into()))?;
        if !event::poll(patience)? {
            return Ok(Task::Wait);
        }
        match event::read()? {
            Event::Key(key) if !key.is_release() => return self.press(key),
            Event::Resize(..) => self.terminal.drawn = Page::default(),
            _ => {}
        }
        Ok(Task::Wait)
    }

    fn press(&mut self, key: KeyEvent) -> Result<Task> {
        let Self { course, view, saves, .. } = self;
        let (lesson, page) = (view.lesson, view.page_height());
        view.notice = None;
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            let is_quit = matches!(key.code, KeyCode::Char('c' | 'd'));
            return Ok(if is_quit { Task::Quit } else { Task::Wait });
        }
        let code = key.code.as_char().map_or(key.code, |c| KeyCode::Char(c.to_ascii_lowercase()));
        match code {
            KeyCode::Char('q') => return Ok(Task::Quit),
            KeyCode::Char('v') | KeyCode::Esc => view.open(Tab::Verdict),
            KeyCode::Char('r') => view.open(Tab::Text),
            KeyCode::Char('s') => view.open(Tab::Solution),
            KeyCode::Char('l') => view.open(Tab::List),
            KeyCode::Char('h') => {
                if let (Tab::Hints, Some(hints)) = (view.tab, view.hints) {
                    hints.reveal()?;
                }
                view.open(Tab::Hints);
                view.scroll(isize::MAX);
            }
            KeyCode::Char('n') if !course.is_done(lesson) => view.notice = Some(CANNOT_MOVE_ON),
            KeyCode::Char('n') if !course.advance()? => return Ok(Task::Finish),
            KeyCode::Enter if view.tab == Tab::Verdict => *saves = Saves::default(),
            KeyCode::Down | KeyCode::Char('j') => view.scroll(1),
            KeyCode::Up | KeyCode::Char('k') => view.scroll(-1),
            KeyCode::PageDown | KeyCode::Char(' ') => view.scroll(page),
            KeyCode::PageUp | KeyCode::Char('b') => view.scroll(-page),
            KeyCode::Home => view.scroll(isize::MIN),
            KeyCode::End => view.scroll(isize::MAX),
            _ => {}
        }
        Ok(Task::Wait)
    }
}

/// The whole terminal, until this is dropped.
struct Terminal {
    drawn: Page,
    has_colour: bool,
}

impl Terminal {
    fn take() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let terminal = Self { drawn: Page::default(), has_colour };
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        Ok(terminal)
    }

    /// Draws the lines that have changed, so that nothing flickers and a selection lasts.
    fn draw(&mut self, frame: Page) -> io::Result<()> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        for (row, line @ (style, text)) in (0..).zip(&frame.lines) {
            if self.drawn.lines.get(usize::from(row)) != Some(line) {
                let style = if self.has_colour { *style } else { PLAIN };
                let text = format!("{style}{text}{style:#}");
                queue!(out, MoveTo(0, row), Clear(ClearType::CurrentLine), Print(text))?;
            }
        }
        self.drawn = frame;
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}
