//! Watch mode with no terminal, as in an editor's output pane: each line of input is a command.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use anyhow::Result;

use super::saves::{POLL, Saves};
use crate::course::Course;
use crate::page::{WIDTH, say};
use crate::{commands, messages};

const KEYS: &str = "\
Watching for saves. Type r (read), h (hint), s (solution), n (next), l (list)
or q (quit), then Enter.";

pub(super) fn run(course: &Course) -> Result<()> {
    let input = lines_of_input();
    let mut saves = Saves::default();
    loop {
        if let Some(lesson) = saves.next(course) {
            say!("Grading...\n");
            match commands::check(course, lesson) {
                Ok(true) => say!("Type {}", messages::way_on(course)),
                Ok(false) => {}
                Err(error) => messages::trouble(&error).print(),
            }
            say!("\n{KEYS}");
        }
        let line = match input.recv_timeout(POLL) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => {
                say!("The input has ended, so watching stops.");
                return Ok(());
            }
        };
        let lesson = course.current();
        match line.trim() {
            "q" | "quit" => return Ok(()),
            "r" | "read" => messages::text(lesson, WIDTH).print(),
            "h" | "hint" => {
                commands::hint(course, lesson)
                    .unwrap_or_else(|error| messages::trouble(&error).print());
            }
            "s" | "solution" => solution(course, &input)?,
            "l" | "list" => commands::list(course),
            "n" | "next" if !course.is_done(lesson) => {
                say!("This lesson does not pass yet. To skip it, quit and use `goto`.");
            }
            "n" | "next" => {
                if !course.advance()? {
                    messages::finished(&course.folder).print();
                    return Ok(());
                }
            }
            "" => saves = Saves::default(),
            other => say!("`{}` is not a command.\n{KEYS}", other.escape_debug()),
        }
    }
}

fn solution(course: &Course, input: &Receiver<String>) -> Result<()> {
    let lesson = course.current();
    if !course.is_done(lesson) {
        say!("{}", messages::solution_question(lesson));
        if !input.recv().is_ok_and(|answer| commands::is_yes(&answer)) {
            say!("Not shown.\n{KEYS}");
            return Ok(());
        }
    }
    commands::solution(course, lesson, true).map(drop)
}

/// Reads on a thread, as `std` has no read with a time limit. The channel closes with the input.
fn lines_of_input() -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(io::Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
    });
    receiver
}
