//! Runs the course in `course/`: `cargo run --example course`.
//!
//! The compiler does the grading. [`grade`] builds the learner's file as a library, then builds
//! the lesson's [`checks`] against it, as an outside crate would.

/// `println!`, except that a closed pipe, as in `course list | head`, is no reason to panic.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

mod boards;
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
mod measure;
mod progress;
mod screen;
mod toolchain;
mod watch;

use std::process::ExitCode;

use cli::{Command, Options};
use course::Course;
use error::{Error, Result};

/// Does what the command line asks.
pub fn main() -> ExitCode {
    match cli::parse(std::env::args_os().skip(1)).and_then(run) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(match error {
                Error::Usage(_) => 2,
                Error::Setup(_) => 3,
            })
        }
    }
}

/// Returns `false` if the command graded a lesson that does not pass yet.
fn run(options: Options) -> Result<bool> {
    let open = || Course::open(&options);
    let lesson = options.lesson.as_deref();
    match options.command {
        Command::Resume => return open()?.resume(),
        Command::Check if lesson == Some("all") => return open()?.check_all(),
        Command::Check => return open()?.check(lesson),
        Command::Goto => return open()?.goto(lesson),
        Command::Measure => measure::run(&open()?)?,
        Command::Watch => watch::run(&open()?)?,
        Command::Hint => open()?.hint(lesson)?,
        Command::Solution => open()?.solution(lesson)?,
        Command::Reset => open()?.reset(lesson)?,
        Command::List => open()?.list(),
        Command::Help => say!("{}", cli::HELP),
    }
    Ok(true)
}
