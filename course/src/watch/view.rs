//! What watch mode's screen holds: a heading that stays, a page that scrolls, and the keys.

use anstyle::Style;

use crate::course::Course;
use crate::files::short;
use crate::hints::Hints;
use crate::lesson::Lesson;
use crate::page::{GOOD, HEADING, NOT_YET, PLAIN, Page};
use crate::{markdown, messages};

const KEYS: &str = "v verdict   r read the lesson   h hint   s solution   l list   n next   q quit";
const FEW_KEYS: &str = "verdict read hint solution list next quit";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Verdict,
    Text,
    Hints,
    Solution,
    List,
}

pub(super) struct View<'a> {
    course: &'a Course,
    pub(super) lesson: &'static Lesson,
    pub(super) tab: Tab,
    /// The answer to the last key, if it could do nothing.
    pub(super) notice: Option<&'static str>,
    /// Found when first asked for, since that takes several runs of the compiler.
    pub(super) hints: Option<Hints<'a>>,
    verdict: Page,
    is_grading: bool,
    /// How many lessons are done.
    done: usize,
    /// The first line of the page that is shown, and how many were last time.
    top: usize,
    room: usize,
}

impl<'a> View<'a> {
    pub(super) fn new(course: &'a Course) -> Self {
        Self {
            course,
            lesson: course.current(),
            tab: Tab::Verdict,
            notice: None,
            hints: None,
            verdict: Page::default(),
            is_grading: false,
            done: course.count_done(),
            top: 0,
            room: 0,
        }
    }

    /// The last verdict stays until the next is in, unless it is another lesson's.
    pub(super) fn start_grading(&mut self, lesson: &'static Lesson) {
        if lesson != self.lesson {
            (self.lesson, self.verdict) = (lesson, Page::default());
        }
        (self.is_grading, self.notice, self.hints) = (true, None, None);
        self.open(Tab::Verdict);
    }

    pub(super) fn show_verdict(&mut self, verdict: Page) {
        (self.verdict, self.is_grading, self.done) = (verdict, false, self.course.count_done());
    }

    /// The newest is the one to read, and it is at the end.
    pub(super) fn show_hints(&mut self, hints: Hints<'a>) {
        self.hints = Some(hints);
        if self.tab == Tab::Hints {
            self.scroll(isize::MAX);
        }
    }

    /// Whether the hints are open, and it is not yet known where they start.
    pub(super) fn lacks_hints(&self) -> bool {
        self.tab == Tab::Hints && self.hints.is_none() && !self.is_grading
    }

    pub(super) fn open(&mut self, tab: Tab) {
        (self.tab, self.top) = (tab, 0);
    }

    pub(super) fn scroll(&mut self, lines: isize) {
        self.top = self.top.saturating_add_signed(lines);
    }

    pub(super) fn page_height(&self) -> isize {
        self.room.saturating_sub(1).max(1).cast_signed()
    }

    /// The whole screen: exactly `height` lines, none wider than `width`.
    pub(super) fn frame(&mut self, width: usize, height: usize) -> Page {
        let mut frame = self.heading(width).wrapped(width);
        self.room = height.saturating_sub(frame.lines.len() + 2);
        let page = self.page(width.min(markdown::WIDTH)).wrapped(width).lines;
        self.top = self.top.min(page.len().saturating_sub(self.room));
        let below = page.len().saturating_sub(self.top + self.room);
        frame.lines.extend(page.into_iter().skip(self.top).take(self.room));
        frame.lines.resize(height.saturating_sub(2), (PLAIN, String::new()));

        let keys = if KEYS.len() <= width { KEYS } else { FEW_KEYS };
        for (style, text) in [self.status(below), (PLAIN.invert(), keys.to_owned())] {
            frame.styled(style, format!("{text:width$.width$}"));
        }
        frame.lines.truncate(height);
        frame
    }

    fn heading(&self, width: usize) -> Page {
        let Lesson { number, title, .. } = self.lesson;
        let title = format!("Lesson {number}: {title}");
        let done = format!("  {} of {} done", self.done, Lesson::all().len());
        let room = width.min(markdown::WIDTH).saturating_sub(title.len());
        let file = self.course.folder.exercise(self.lesson);
        let mut page = Page::default();
        page.styled(HEADING, format!("{title}{done:>room$}"));
        page.styled(PLAIN.underline(), format!("Edit {}", short(&file).display()));
        page
    }

    fn page(&self, width: usize) -> Page {
        match self.tab {
            Tab::Verdict => self.verdict.clone(),
            Tab::Text => messages::text(self.lesson, width),
            Tab::Hints => {
                self.hints.map(|hints| messages::hints(&hints, width)).unwrap_or_default()
            }
            Tab::Solution => messages::solution(self.lesson),
            Tab::List => messages::list(self.course),
        }
    }

    fn status(&self, lines_below: usize) -> (Style, String) {
        let (style, text) = match self.notice {
            Some(notice) => (NOT_YET, notice),
            None if self.is_grading => (NOT_YET, "Grading..."),
            None if lines_below > 0 => {
                return (NOT_YET, format!("{lines_below} more below: press Down or Space."));
            }
            None if self.course.source(self.lesson).is_none() => {
                (NOT_YET, "The file to edit is gone. Quit and start again for a new one.")
            }
            None if self.tab == Tab::Hints => return (PLAIN, self.hint_status()),
            None if self.course.is_done(self.lesson) => {
                (GOOD, "Press n for the next lesson, or stay and experiment.")
            }
            None => (PLAIN.dimmed(), "Watching for saves."),
        };
        (style, text.to_owned())
    }

    fn hint_status(&self) -> String {
        match self.hints.as_ref().map(messages::next_hint) {
            None => "Looking for the step that fails...".to_owned(),
            Some(Some(next)) => format!("Press h for {next}."),
            Some(None) => "That was the last hint. Press s for the solution.".to_owned(),
        }
    }
}
