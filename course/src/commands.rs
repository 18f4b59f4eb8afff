//! The learner's commands: each does one thing to the course, and prints what came of it.

use std::io::{self, BufRead};

use anyhow::{Context, Result};

use crate::course::Course;
use crate::files::shown;
use crate::grade::Verdict;
use crate::lesson::Lesson;
use crate::page::{GOOD, Page, WIDTH, say};
use crate::{feedback, messages};

/// Builds the crates now, so that a class needs no network later.
pub(crate) fn init(course: &Course) -> Result<()> {
    say!("Fetching and building typenum, for the second half...");
    course.toolchain()?.library("typenum")?;
    Page::default()
        .styled(GOOD, format!("Your course is in {}", shown(&course.folder.path)))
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
    feedback::verdict(course, lesson, &verdict).wrapped(WIDTH).print();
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
    messages::hints(&hints, WIDTH)
        .plain(match messages::next_hint(&hints) {
            Some(next) => format!("Ask again for {next}."),
            None => format!("That was the last hint. For the answer: {answer}"),
        })
        .print();
    Ok(())
}

/// Asks first if the lesson has not passed, unless `is_sure`. Returns whether it was shown.
pub(crate) fn solution(course: &Course, lesson: &Lesson, is_sure: bool) -> Result<bool> {
    if !course.is_done(lesson) {
        if !is_sure && !ask(&messages::solution_question(lesson))? {
            let command = course.rerun.line(&format!("solution {} --yes", lesson.number));
            eprintln!("Not shown. To see it without being asked: {command}");
            return Ok(false);
        }
        course.progress.set_saw_solution(lesson)?;
    }
    messages::solution(lesson).print();
    Ok(true)
}

/// Asks on standard error, so that the question is seen when the output goes to a file.
fn ask(question: &str) -> Result<bool> {
    eprintln!("{question}");
    let answer = io::stdin().lock().split(b'\n').next().transpose();
    let answer = answer.context("cannot read the answer")?.unwrap_or_default();
    Ok(is_yes(&String::from_utf8_lossy(&answer)))
}

pub(crate) fn is_yes(answer: &str) -> bool {
    matches!(&*answer.trim().to_lowercase(), "y" | "yes")
}

pub(crate) fn list(course: &Course) {
    messages::list(course, None).print();
}

pub(crate) fn reset(course: &Course, lesson: &Lesson) -> Result<()> {
    let name = lesson.name;
    let news = match course.folder.reset(lesson)? {
        Some(backup) => format!("Reset {name}. Your version is in {}", shown(&backup)),
        None => format!("{name} is already as it started."),
    };
    Page::from(&*news).wrapped(WIDTH).print();
    Ok(())
}
