//! What the learner reads besides a verdict: a lesson's pages, the list, and where they stand.

use anyhow::Error;

use crate::course::Course;
use crate::files::shown;
use crate::folder::Folder;
use crate::hints::{Hint, Hints};
use crate::lesson::Lesson;
use crate::markdown;
use crate::page::{ERROR, GOOD, HEADING, PLAIN, Page};
use crate::textbook::TEXTBOOK;

/// The lesson itself. Its links into the repository become paths in the learner's folder.
pub(crate) fn text(lesson: &Lesson, width: usize) -> Page {
    let text = lesson.read("README.md").replace("](../../", &format!("]({TEXTBOOK}/"));
    markdown::render(&text, width)
}

/// The hints that the learner has asked for so far.
pub(crate) fn hints(hints: &Hints, width: usize) -> Page {
    let (lesson, mut page) = (hints.lesson, Page::default());
    for Hint { step, number, text } in hints.shown() {
        let count = lesson.hints.iter().filter(|hint| hint.step == *step).count();
        let heading = format!("Lesson {}, step {step}: hint {number} of {count}", lesson.number);
        page.styled(HEADING, heading).append(markdown::render(text, width)).plain("");
    }
    if page.lines.is_empty() {
        page.plain("Your code meets the checks of every step. The error is in something else,")
            .plain("such as a board or an assertion in your file.\n");
    }
    page
}

/// What asking again would give.
pub(crate) fn next_hint(hints: &Hints) -> Option<String> {
    let Hint { step, number, .. } = hints.next()?;
    Some(format!("{} hint on step {step}", if *number == 1 { "the first" } else { "another" }))
}

pub(crate) fn solution(lesson: &Lesson) -> Page {
    Page::from(lesson.read("solution.rs").trim_end())
}

pub(crate) fn solution_question(lesson: &Lesson) -> String {
    format!("Lesson {} has not passed. Show its solution anyway? (y/n)", lesson.number)
}

/// What `n` does, once the current lesson has passed.
pub(crate) fn way_on(course: &Course) -> String {
    let way = match course.next() {
        Some(next) if next.number > course.current().number => "for the next lesson".to_owned(),
        Some(skipped) => format!("to go back to lesson {}", skipped.number),
        None => "to finish the course".to_owned(),
    };
    format!("n {way}, or stay and experiment.")
}

pub(crate) fn list(course: &Course, selected: Option<&Lesson>) -> Page {
    let (current, mut page) = (course.current(), Page::default());
    for lesson @ Lesson { name, title, minutes, .. } in Lesson::all() {
        let pointer = if lesson == current { ">" } else { " " };
        let state = if course.is_done(lesson) { "done" } else { "" };
        let style = if selected == Some(lesson) { PLAIN.invert() } else { PLAIN };
        page.styled(style, format!("{pointer} {state:4}  {name:24}  {title:38}  {minutes:2} min"));
    }
    page
}

pub(crate) fn heading(course: &Course, lesson: &Lesson) -> Page {
    let mark = |lesson| if course.is_done(lesson) { '#' } else { '.' };
    let bar: String = Lesson::all().iter().map(mark).collect();
    let (count, Lesson { number, title, .. }) = (bar.matches('#').count(), lesson);
    let mut page = Page::default();
    page.styled(HEADING, format!("Lesson {number}: {title}"))
        .plain(format!("  Done  [{bar}] {count} of {}", bar.len()))
        .plain(format!("  Read  {}", shown(&course.folder.lesson_file(lesson, "README.md"))))
        .plain(format!("  Edit  {}", shown(&course.folder.exercise(lesson))));
    page
}

pub(crate) fn finished(folder: &Folder) -> Page {
    let start = shown(&folder.textbook("src/check/definition.rs"));
    let mut page = Page::default();
    page.styled(GOOD, "\nThat is the whole course: two verifiers, two solvers and a game.")
        .plain(format!("The crate's own source should now read easily. Start with\n  {start}"));
    page
}

/// An error that watch mode outlives.
pub(crate) fn trouble(error: &Error) -> Page {
    let mut page = Page::default();
    page.styled(ERROR, format!("error: {error:#}"));
    page
}
