//! Runs the course that `course/README.md` describes.
//!
//! The compiler does the grading. `grade` builds the learner's file as a library, then builds the
//! lesson's `checks` against it, as an outside crate would. `course` holds a learner's folder and
//! progress, `feedback` and `messages` put them into words, and `commands` prints those. `watch`
//! grades on every save, and `mark` is the teacher's.

mod boards;
mod bundle;
mod checks;
mod cli;
mod commands;
mod compiler;
mod course;
mod diagnostics;
mod excerpt;
mod feedback;
mod files;
mod folder;
mod grade;
mod hints;
mod lesson;
mod mark;
mod markdown;
mod measure;
mod messages;
mod outline;
mod page;
mod progress;
mod quote;
mod sealed;
mod textbook;
mod toolchain;
mod type_names;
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
    let Some(command) = &options.command else { return commands::resume(&open()?) };
    match *command {
        Command::Check { lesson } => return commands::check(&open()?, choose(lesson)?),
        Command::Goto { lesson } => return commands::goto(&open()?, lesson),
        // Outside any course there is nobody to ask, and nowhere to note it.
        Command::Solution { lesson: Some(lesson), .. } if options.folder().is_err() => {
            messages::solution(lesson).print();
        }
        Command::Solution { lesson, yes } => {
            return commands::solution(&open()?, choose(lesson)?, yes);
        }
        Command::Mark(ref marking) => return mark::run(marking, options.timeout()),
        Command::Init { .. } => commands::init(&open()?)?,
        Command::Watch => watch::run(&open()?)?,
        Command::Read { lesson } => messages::text(choose(lesson)?, page::WIDTH).print(),
        Command::Hint { lesson } => commands::hint(&open()?, choose(lesson)?)?,
        Command::List => commands::list(&open()?),
        Command::Reset { lesson } => commands::reset(&open()?, lesson)?,
        Command::Measure => measure::run(&open()?)?,
    }
    Ok(true)
}
