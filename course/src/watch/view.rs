//! What watch mode's screen holds: a heading that stays, a page that scrolls, and the keys.

use anstyle::Style;

use crate::course::Course;
use crate::files::shown;
use crate::hints::Hints;
use crate::lesson::Lesson;
use crate::messages;
use crate::page::{GOOD, HEADING, NOT_YET, PLAIN, Page, WIDTH};

const KEYS: &str = "v verdict   r read the lesson   h hint   s solution   l list   n next   q quit";
const FEW_KEYS: &str = "verdict read hint solution list next quit";
const LIST_KEYS: &str =
    "Up/Down or j/k move   Enter go to   c check   x reset   v verdict   q quit";
const FEW_LIST_KEYS: &str = "j/k Enter check x:reset verdict quit";

const GONE: &str = "The file to edit is gone. Quit and start again for a new one.";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Verdict,
    Text,
    Hints,
    Solution,
    List,
}

/// What `y` would agree to.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Solution,
    Reset,
}

pub(super) struct View<'a> {
    course: &'a Course,
    pub(super) lesson: &'static Lesson,
    pub(super) tab: Tab,
    /// The lesson that the list's keys act on.
    pub(super) selected: &'static Lesson,
    pub(super) question: Option<Question>,
    /// The answer to the last key, if the page does not show it.
    pub(super) notice: Option<String>,
    /// Found when first asked for, since that takes several runs of the compiler.
    pub(super) hints: Option<Hints<'a>>,
    verdict: Page,
    pub(super) lacks_verdict: bool,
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
            selected: course.current(),
            question: None,
            notice: None,
            hints: None,
            verdict: Page::default(),
            lacks_verdict: false,
            done: course.count_done(),
            top: 0,
            room: 0,
        }
    }

    /// The last verdict stays until the next is in, unless it is another lesson's. The list stays
    /// too, since a reset from there is a save.
    pub(super) fn start_grading(&mut self, lesson: &'static Lesson) {
        if lesson != self.lesson || self.tab != Tab::List {
            self.open(Tab::Verdict);
            (self.notice, self.question) = (None, None);
        }
        if lesson != self.lesson {
            (self.lesson, self.verdict) = (lesson, Page::default());
        }
        (self.lacks_verdict, self.hints) = (true, None);
    }

    pub(super) fn show_verdict(&mut self, verdict: Page) {
        (self.verdict, self.lacks_verdict) = (verdict, false);
        self.done = self.course.count_done();
    }

    /// Tells of something that may have changed which lessons are done.
    pub(super) fn report(&mut self, news: String) {
        (self.notice, self.done) = (Some(news), self.course.count_done());
    }

    pub(super) fn show_hints(&mut self, hints: Hints<'a>) {
        self.hints = Some(hints);
        if self.tab == Tab::Hints {
            self.open(Tab::Hints);
        }
    }

    /// Whether the hints are open, and it is not yet known where they start.
    pub(super) fn lacks_hints(&self) -> bool {
        self.tab == Tab::Hints && self.hints.is_none()
    }

    /// Hints open at their end, where the newest is.
    pub(super) fn open(&mut self, tab: Tab) {
        (self.tab, self.selected) = (tab, self.lesson);
        self.top = if tab == Tab::Hints { usize::MAX } else { 0 };
    }

    /// In the list it is the selection that moves, and the page follows it.
    pub(super) fn scroll(&mut self, lines: isize) {
        if self.tab == Tab::List {
            let index = (self.selected.number - 1).saturating_add_signed(lines);
            self.selected = &Lesson::all()[index.min(Lesson::all().len() - 1)];
        } else {
            self.top = self.top.saturating_add_signed(lines);
        }
    }

    pub(super) fn page_height(&self) -> isize {
        self.room.saturating_sub(1).max(1).cast_signed()
    }

    /// The whole screen: exactly `height` lines, none wider than `width`.
    pub(super) fn frame(&mut self, width: usize, height: usize) -> Page {
        let mut frame = self.heading(width).fitted(width);
        self.room = height.saturating_sub(frame.lines.len() + 2);
        let page = self.page(width.min(WIDTH)).fitted(width).lines;
        if self.tab == Tab::List {
            let row = self.selected.number - 1;
            self.top = self.top.max((row + 1).saturating_sub(self.room)).min(row);
        }
        self.top = self.top.min(page.len().saturating_sub(self.room));
        let below = page.len().saturating_sub(self.top + self.room);
        frame.lines.extend(page.into_iter().skip(self.top).take(self.room));
        frame.lines.resize(height.saturating_sub(2), (PLAIN, String::new()));

        let (all, few) = match self.tab {
            Tab::List => (LIST_KEYS, FEW_LIST_KEYS),
            _ => (KEYS, FEW_KEYS),
        };
        let keys = if all.len() <= width { all } else { few };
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
        let room = width.min(WIDTH).saturating_sub(title.len());
        let file = self.course.folder.exercise(self.lesson);
        let mut page = Page::default();
        page.styled(HEADING, format!("{title}{done:>room$}"));
        page.styled(PLAIN.underline(), format!("Edit {}", shown(&file)));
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
            Tab::List => messages::list(self.course, Some(self.selected)).cut(width),
        }
    }

    fn status(&self, lines_below: usize) -> (Style, String) {
        let urgent = match self.question {
            Some(Question::Solution) => messages::solution_question(self.lesson),
            Some(Question::Reset) => {
                format!("Start lesson {} again, and keep a backup? (y/n)", self.selected.number)
            }
            None => match &self.notice {
                Some(notice) => notice.clone(),
                None if self.lacks_verdict => "Grading...".to_owned(),
                None if lines_below > 0 => {
                    format!("{lines_below} more below: press Down or Space.")
                }
                None if self.course.source(self.lesson).is_none() => GONE.to_owned(),
                None => return self.calm_status(),
            },
        };
        (NOT_YET, urgent)
    }

    fn calm_status(&self) -> (Style, String) {
        match self.tab {
            Tab::Hints => (PLAIN, self.hint_status()),
            Tab::List => (PLAIN, format!("Lesson {} is selected.", self.selected.number)),
            _ if self.course.is_done(self.lesson) => {
                (GOOD, format!("Press {}", messages::way_on(self.course)))
            }
            _ => (PLAIN.dimmed(), "Watching for saves.".to_owned()),
        }
    }

    fn hint_status(&self) -> String {
        match self.hints.as_ref().map(messages::next_hint) {
            None => "Looking for the step that fails...".to_owned(),
            Some(Some(next)) => format!("Press h for {next}."),
            Some(None) => "That was the last hint. Press s for the solution.".to_owned(),
        }
    }
}
