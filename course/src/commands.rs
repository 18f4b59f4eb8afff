//! The learner's commands that change something, and print what came of it.

use anyhow::Result;

use crate::course::Course;
use crate::files::short;
use crate::grade::Verdict;
use crate::lesson::Lesson;
use crate::page::{GOOD, Page, say};
use crate::{markdown, messages};

/// Builds the crates now, so that a class needs no network later.
pub(crate) fn init(course: &Course) -> Result<()> {
    say!("Fetching and building typenum, for the second half...");
    course.toolchain()?.library("typenum")?;
    Page::default()
        .styled(GOOD, format!("Your course is in {}", short(&course.folder.path).display()))
        .plain("Open that folder in your editor. Then, in a terminal beside it:\n")
        .plain(format!("    {}", course.rerun.line("watch")))
        .print();
    Ok(())
}

/// Grades the current lesson, and each unfinished one after it, until one does not pass.
pub(crate) fn resume(course: &Course) -> Result<bool> {
    while check(course, course.current())? {
        if !course.advance()? {
            messages::finished(&course.folder).print();
            return Ok(true);
        }
        say!();
    }
    Page::default()
        .plain(format!("\nWhen you have saved your changes:  {}", course.rerun.line("")))
        .plain(format!("To be graded on every save:        {}", course.rerun.line("watch")))
        .plain(format!("To read the lesson here:           {}", course.rerun.line("read")))
        .plain(format!("If you are stuck:                  {}", course.rerun.line("hint")))
        .print();
    Ok(false)
}

pub(crate) fn check(course: &Course, lesson: &'static Lesson) -> Result<bool> {
    let verdict = course.grade(lesson, &course.compiler()?)?;
    messages::heading(course, lesson).plain("").print();
    messages::verdict(course, lesson, &verdict).print();
    Ok(matches!(verdict, Verdict::Passed))
}

pub(crate) fn goto(course: &Course, lesson: &'static Lesson) -> Result<bool> {
    course.progress.set_current(lesson)?;
    check(course, lesson)
}

/// Shows the hints so far, and one more.
pub(crate) fn hint(course: &Course, lesson: &'static Lesson) -> Result<()> {
    let hints = course.hints(lesson, &course.compiler()?)?;
    hints.reveal()?;
    let answer = course.rerun.line(&format!("solution {}", lesson.number));
    messages::hints(&hints, markdown::WIDTH)
        .plain(match messages::next_hint(&hints) {
            Some(next) => format!("Ask again for {next}."),
            None => format!("That was the last hint. For the answer: {answer}"),
        })
        .print();
    Ok(())
}

pub(crate) fn reset(course: &Course, lesson: &Lesson) -> Result<()> {
    let name = lesson.name;
    let news = match course.folder.reset(lesson)? {
        Some(backup) => format!("Reset {name}. Your version is in {}", short(&backup).display()),
        None => format!("{name} is already as it started."),
    };
    Page::default().plain(news).print();
    Ok(())
}
