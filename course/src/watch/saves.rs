//! Noticing that there is something new to grade.

use std::time::Duration;

use crate::course::Course;
use crate::lesson::Lesson;

/// How often to look at the file.
pub(super) const POLL: Duration = Duration::from_millis(100);

/// Notices a save, or a move to another lesson. Comparing the text is portable, and sees an editor
/// that saves by replacing the file.
#[derive(Default)]
pub(super) struct Saves {
    last: Option<(&'static Lesson, String)>,
}

impl Saves {
    /// The lesson to grade, if there is anything new.
    pub(super) fn next(&mut self, course: &Course) -> Option<&'static Lesson> {
        let lesson = course.current();
        // An editor may remove the file for a moment while it saves.
        let now = (lesson, course.source(lesson)?);
        (self.last.replace(now) != self.last).then_some(lesson)
    }
}
