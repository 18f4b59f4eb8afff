//! Watch mode: grade on every save.

mod piped;
mod terminal;
mod view;

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::Result;

use crate::course::Course;
use crate::lesson::Lesson;

/// How often to look at the file.
const POLL: Duration = Duration::from_millis(100);

const CANNOT_MOVE_ON: &str = "This lesson does not pass yet. To skip it, quit and use `goto`.";

pub(crate) fn run(course: &Course) -> Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
        terminal::run(course)
    } else {
        piped::run(course)
    }
}

/// Notices a save, or a move to another lesson. Comparing the text is portable, and sees an editor
/// that saves by replacing the file.
#[derive(Default)]
struct Saves {
    last: Option<(&'static Lesson, String)>,
}

impl Saves {
    /// The lesson to grade, if there is anything new.
    fn next(&mut self, course: &Course) -> Option<&'static Lesson> {
        let lesson = course.current();
        // An editor may remove the file for a moment while it saves.
        let now = (lesson, course.source(lesson)?);
        (self.last.replace(now) != self.last).then_some(lesson)
    }
}
