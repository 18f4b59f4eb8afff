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

use anyhow::Result;
use clap::Parser;

use cli::{Command, Options};
use course::Course;
use folder::OtherProject;

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {}", page::printable(&format!("{error:#}")));
            ExitCode::from(if error.is::<OtherProject>() { 2 } else { 3 })
        }
    }
}

/// Returns `false` if the command graded a lesson that does not pass yet.
fn run(options: &Options) -> Result<bool> {
    let open = || Course::open(options);
    // A lesson that is named needs no folder to look it up in.
    let choose = |named: Option<_>| named.map_or_else(|| Ok(open()?.current()), anyhow::Ok);
    let Some(command) = &options.command else { return open()?.resume() };
    match *command {
        Command::Check { lesson } => return open()?.check(choose(lesson)?),
        Command::Goto { lesson } => return open()?.goto(lesson),
        Command::Mark(ref marking) => return mark::run(marking, options.timeout()),
        Command::Init { .. } => open()?.init()?,
        Command::Watch => watch::run(&open()?)?,
        Command::Read { lesson } => choose(lesson)?.text(markdown::WIDTH).print(),
        Command::Hint { lesson } => open()?.one_more_hint(choose(lesson)?)?.print(),
        Command::Solution { lesson } => choose(lesson)?.solution().print(),
        Command::List => open()?.list().print(),
        Command::Reset { lesson } => open()?.reset(lesson)?,
        Command::Measure => measure::run(&open()?)?,
    }
    Ok(true)
}
