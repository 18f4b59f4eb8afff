//! Watch mode: grade on every save, and take one-letter commands from standard input.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::course::Course;
use crate::error::Result;
use crate::{files, screen};

/// Comparing the text is portable, and sees an editor that saves by replacing the file.
const POLL: Duration = Duration::from_millis(200);

const KEYS: &str =
    "Watching for saves. Type h (hint), s (solution), n (next), l (list) or q (quit), then Enter.";

pub(crate) fn run(course: &Course) -> Result<()> {
    let input = lines_of_input();
    let mut graded = None;
    loop {
        let lesson = course.current();
        // An editor may remove the file for a moment while it saves.
        if let Ok(text) = files::read(&course.folder.exercise(lesson)) {
            let now = Some((lesson.number, text));
            if now != graded {
                graded = now;
                say!("Grading...");
                match course.grade_and_show(lesson, screen::clear) {
                    Ok(true) => say!("Type n for the next lesson, or stay and experiment."),
                    Ok(false) => {}
                    Err(error) => eprintln!("error: {error}"),
                }
                say!("\n{KEYS}");
            }
        }
        let line = match input.recv_timeout(POLL) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => {
                say!("The input has ended, so watching stops.");
                return Ok(());
            }
        };
        match line.trim() {
            "q" | "quit" => return Ok(()),
            "h" | "hint" => course.hint(None)?,
            "s" | "solution" => course.solution(None)?,
            "l" | "list" => course.list(),
            "n" | "next" if !course.is_done(lesson) => {
                say!("This lesson does not pass yet. To skip it, quit and use `goto`.");
            }
            "n" | "next" => {
                if !course.advance()? {
                    screen::finished();
                    return Ok(());
                }
            }
            "" => graded = None,
            other => say!("`{other}` is not a command. {KEYS}"),
        }
    }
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
