//! Runs the course that `course/README.md` describes.
//!
//! The compiler does the grading. `grade` builds the learner's file as a library, then builds the
//! lesson's `checks` against it, as an outside crate would. `course` holds a learner's commands,
//! `watch` repeats them on every save, and `mark` is the teacher's.

/// `println!`, with colour only where it is wanted, and no panic at a closed pipe.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        _ = writeln!(anstream::stdout(), $($text)*);
    }};
}

mod boards;
mod bundle;
mod checks;
mod cli;
mod compiler;
mod course;
mod diagnostics;
mod error;
mod files;
mod folder;
mod grade;
mod lesson;
mod mark;
mod markdown;
mod measure;
mod page;
mod progress;
mod screen;
mod sealed;
mod toolchain;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use cli::{Command, Options};
use course::Course;
use error::{Error, Result};
use lesson::Lesson;

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {}", page::printable(&error.to_string()));
            ExitCode::from(if matches!(error, Error::Usage(_)) { 2 } else { 3 })
        }
    }
}

/// Returns `false` if the command graded a lesson that does not pass yet.
fn run(options: &Options) -> Result<bool> {
    let open = || Course::open(options);
    // A lesson that is named needs no folder to look it up in.
    let choose = |name: &Option<String>| match name {
        Some(name) => Lesson::find(name),
        None => Ok(open()?.current()),
    };
    let Some(command) = &options.command else { return open()?.resume() };
    match command {
        Command::Check { lesson } => return choose(lesson).and_then(|at| open()?.check(at)),
        Command::Goto { lesson } => return Lesson::find(lesson).and_then(|at| open()?.goto(at)),
        Command::Mark(marking) => return mark::run(marking, options.timeout()),
        Command::Init { .. } => open()?.init()?,
        Command::Watch => watch::run(&open()?)?,
        Command::Read { lesson } => choose(lesson)?.text(markdown::WIDTH).print(),
        Command::Hint { lesson } => {
            choose(lesson).and_then(|at| open()?.one_more_hint(at))?.print()
        }
        Command::Solution { lesson } => choose(lesson)?.solution().print(),
        Command::List => open()?.list().print(),
        Command::Reset { lesson } => Lesson::find(lesson).and_then(|at| open()?.reset(at))?,
        Command::Measure => measure::run(&open()?)?,
    }
    Ok(true)
}
