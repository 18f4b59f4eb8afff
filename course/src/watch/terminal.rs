//! Watch mode in a terminal: one screen, and keys that act at once, even while the compiler runs.

use std::io::{self, Write};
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
use crate::course::Course;
use crate::lesson::Lesson;
use crate::messages::{self, CANNOT_MOVE_ON};
use crate::page::{PLAIN, Page};

/// How long to wait for a key while a verdict may come in.
const POLL_WHILE_GRADING: Duration = Duration::from_millis(10);

/// What ends the wait.
enum Step {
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
    let mut step = watch.wait()?;
    while let Step::Grade(lesson) = step {
        step = match watch.grade(lesson)? {
            Some(step) => step,
            None => watch.wait()?,
        };
    }
    drop(watch);
    if let Step::Finish = step {
        messages::finished(&course.folder).print();
    }
    Ok(())
}

impl Watch<'_> {
    fn wait(&mut self) -> Result<Step> {
        loop {
            if let Some(step) = self.turn(POLL)? {
                return Ok(step);
            }
        }
    }

    /// Shows the verdict, unless a save or a key overtakes it.
    fn grade(&mut self, lesson: &'static Lesson) -> Result<Option<Step>> {
        let course = self.course;
        let compiler = course.compiler()?;
        self.view.start_grading(lesson);
        thread::scope(|scope| {
            let grading = scope.spawn(|| course.grade(lesson, &compiler));
            while !grading.is_finished() {
                let step = self.turn(POLL_WHILE_GRADING);
                if !matches!(step, Ok(None)) {
                    compiler.cancel();
                    return step;
                }
            }
            self.view.show_verdict(match grading.join().expect("grading does not panic") {
                Ok(verdict) => messages::verdict(course, lesson, &verdict),
                Err(error) => messages::trouble(&error),
            });
            Ok(None)
        })
    }

    /// Looks for a save, draws the screen, and waits a little for a key.
    fn turn(&mut self, patience: Duration) -> Result<Option<Step>> {
        if let Some(lesson) = self.saves.next(self.course) {
            return Ok(Some(Step::Grade(lesson)));
        }
        let (width, height) = terminal::size()?;
        self.terminal.draw(self.view.frame(width.into(), height.into()))?;
        if !event::poll(patience)? {
            return Ok(None);
        }
        match event::read()? {
            Event::Key(key) if !key.is_release() => return self.press(key),
            Event::Resize(..) => self.terminal.drawn = Page::default(),
            _ => {}
        }
        Ok(None)
    }

    fn press(&mut self, key: KeyEvent) -> Result<Option<Step>> {
        let Self { course, view, saves, .. } = self;
        let (lesson, page) = (view.lesson, view.page_height());
        view.notice = None;
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return Ok(matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Step::Quit));
        }
        let code = key.code.as_char().map_or(key.code, |c| KeyCode::Char(c.to_ascii_lowercase()));
        match code {
            KeyCode::Char('q') => return Ok(Some(Step::Quit)),
            KeyCode::Char('v') | KeyCode::Esc => view.open(Tab::Verdict),
            KeyCode::Char('r') => view.open(Tab::Text),
            KeyCode::Char('s') => view.open(Tab::Solution),
            KeyCode::Char('l') => view.open(Tab::List),
            KeyCode::Char('h') => {
                // Coming back to the hints gives nothing away.
                if view.tab == Tab::Hints || course.progress.hints_shown(lesson) == 0 {
                    course.reveal_hint(lesson)?;
                }
                view.open(Tab::Hints);
                view.scroll(isize::MAX);
            }
            KeyCode::Char('n') if !course.is_done(lesson) => view.notice = Some(CANNOT_MOVE_ON),
            KeyCode::Char('n') => return Ok((!course.advance()?).then_some(Step::Finish)),
            KeyCode::Enter if view.tab == Tab::Verdict => *saves = Saves::default(),
            KeyCode::Down | KeyCode::Char('j') => view.scroll(1),
            KeyCode::Up | KeyCode::Char('k') => view.scroll(-1),
            KeyCode::PageDown | KeyCode::Char(' ') => view.scroll(page),
            KeyCode::PageUp | KeyCode::Char('b') => view.scroll(-page),
            KeyCode::Home => view.scroll(isize::MIN),
            KeyCode::End => view.scroll(isize::MAX),
            _ => {}
        }
        Ok(None)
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
