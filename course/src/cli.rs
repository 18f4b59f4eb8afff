//! The command line.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{Error, Result};
use crate::files::ROOT;

pub(crate) const RUN: &str = "cargo run --example course";

pub(crate) const HELP: &str = "\
A course in const and type-level Rust, graded by the compiler.

Usage: cargo run --example course -- [OPTIONS] [COMMAND]

Commands:
  (none)             Start or resume: grade the current lesson, and move on if it passes
  watch              Grade on every save, until you quit or the input ends
  hint [LESSON]      Show one more hint
  solution [LESSON]  Show the explained solution
  list               Show the lessons and your progress
  goto LESSON        Jump to a lesson
  check [LESSON]     Grade a lesson without moving on; `check all` grades every one
  reset LESSON       Start a lesson again; your file is kept as a backup
  measure            Time your checks beside the crate's, for the last lesson

A LESSON is a number or a name: 5, boxes or 05-boxes.

Options:
  --dir FOLDER       Where your work is kept [default: $SUDOKU_COURSE_DIR, or my-course]
  --timeout SECONDS  How long one run of the compiler may take [default: 15]
  -h, --help         Show this text

Exit status: 0 done, 1 a graded lesson does not pass yet, 2 a wrong command line,
3 trouble with a file or the toolchain.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Command {
    Resume,
    Watch,
    Hint,
    Solution,
    List,
    Goto,
    Check,
    Reset,
    Measure,
    Help,
}

pub(crate) struct Options {
    pub(crate) command: Command,
    pub(crate) lesson: Option<String>,
    pub(crate) folder: PathBuf,
    pub(crate) timeout: Duration,
    pub(crate) rerun: Rerun,
}

/// The options that were given, so that a command we suggest works on the same folder.
#[derive(Clone, Default)]
pub(crate) struct Rerun(String);

impl Rerun {
    fn keep(&mut self, flag: &str, value: &OsStr) {
        let value = value.to_string_lossy();
        let is_plain = value.chars().all(|c| c.is_alphanumeric() || "/._-:".contains(c));
        let quote = if is_plain { "" } else { "\"" };
        self.0 += &format!(" {flag} {quote}{value}{quote}");
    }

    /// The command line for `command`, which is empty to resume.
    pub(crate) fn line(&self, command: &str) -> String {
        let arguments = format!("{} {command}", self.0);
        match arguments.trim() {
            "" => RUN.to_owned(),
            arguments => format!("{RUN} -- {arguments}"),
        }
    }
}

pub(crate) fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Options> {
    let mut folder = env::var_os("SUDOKU_COURSE_DIR")
        .filter(|folder| !folder.is_empty())
        .map_or_else(|| Path::new(ROOT).join("my-course"), PathBuf::from);
    let mut timeout = Duration::from_secs(15);
    let mut rerun = Rerun::default();
    let mut words = Vec::new();
    while let Some(argument) = arguments.next() {
        let argument = argument.to_string_lossy();
        let (flag, attached) = match argument.split_once('=') {
            Some((flag, value)) => (flag, Some(OsString::from(value))),
            None => (&*argument, None),
        };
        let value = || {
            let value = attached.or_else(|| arguments.next()).filter(|value| !value.is_empty());
            let value = value.inspect(|value| rerun.keep(flag, value));
            value.ok_or_else(|| usage(&format!("`{flag}` needs a value")))
        };
        match flag {
            "-h" | "--help" | "help" => {
                return Ok(Options {
                    command: Command::Help,
                    lesson: None,
                    folder,
                    timeout,
                    rerun,
                });
            }
            "--dir" => folder = value()?.into(),
            "--timeout" => timeout = seconds(&value()?.to_string_lossy())?,
            _ if flag.starts_with('-') => return Err(usage(&format!("unknown option `{flag}`"))),
            _ => words.push(argument.into_owned()),
        }
    }
    let (command, lesson) = command(&words)?;
    Ok(Options { command, lesson, folder, timeout, rerun })
}

fn command(words: &[String]) -> Result<(Command, Option<String>)> {
    let Some((name, rest)) = words.split_first() else { return Ok((Command::Resume, None)) };
    let (command, fewest, most) = match name.as_str() {
        "watch" => (Command::Watch, 0, 0),
        "hint" => (Command::Hint, 0, 1),
        "solution" => (Command::Solution, 0, 1),
        "list" => (Command::List, 0, 0),
        "goto" => (Command::Goto, 1, 1),
        "check" => (Command::Check, 0, 1),
        "reset" => (Command::Reset, 1, 1),
        "measure" => (Command::Measure, 0, 0),
        _ => return Err(usage(&format!("unknown command `{name}`"))),
    };
    if rest.len() < fewest {
        return Err(usage(&format!("`{name}` needs a lesson, as in `{name} 5`")));
    }
    if let Some(extra) = rest.get(most) {
        return Err(usage(&format!("unexpected `{extra}` after `{name}`")));
    }
    Ok((command, rest.first().cloned()))
}

fn seconds(text: &str) -> Result<Duration> {
    match text.parse() {
        Ok(seconds @ 1..) => Ok(Duration::from_secs(seconds)),
        _ => Err(usage(&format!("`--timeout` needs a whole number above 0, not `{text}`"))),
    }
}

fn usage(problem: &str) -> Error {
    Error::Usage(format!("{problem}\nFor the commands, run: {RUN} -- --help"))
}
