//! The command line.

use std::env;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{ValueParser, ValueParserFactory};
use clap::{Args, Parser, Subcommand};

use crate::folder;
use crate::lesson::Lesson;

const DEFAULT_TIMEOUT: u64 = 15;

const NOTES: &str = "\
With no command, grades the current lesson, and moves on if it passes.
A LESSON is a number or a name: 5, boxes or 05-boxes.

Exit status: 0 done, 1 the lesson does not pass yet, 2 a wrong command line,
3 trouble with a file or the toolchain.";

/// A course in const and type-level Rust, graded by the compiler.
#[derive(Parser)]
#[command(version, after_help = NOTES)]
pub(crate) struct Options {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    /// Your work [default: $SUDOKU_COURSE_DIR or my-course]
    #[arg(long, global = true, value_name = "FOLDER")]
    pub(crate) dir: Option<PathBuf>,

    /// The limit on one run of the compiler
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    #[arg(default_value_t = DEFAULT_TIMEOUT)]
    timeout: u64,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Make your folder, and fetch all that the course needs
    Init {
        /// [default: my-course]
        #[arg(conflicts_with = "dir")]
        folder: Option<PathBuf>,
    },
    /// Grade on every save, until you quit
    Watch,
    /// Show a lesson's text
    Read { lesson: Option<&'static Lesson> },
    /// Show one more hint
    Hint { lesson: Option<&'static Lesson> },
    /// Show the explained solution
    Solution {
        lesson: Option<&'static Lesson>,
        /// Do not ask first, even if the lesson has not passed
        #[arg(long, short)]
        yes: bool,
    },
    /// Show the lessons and your progress
    List,
    /// Jump to a lesson
    Goto { lesson: &'static Lesson },
    /// Grade a lesson without moving on
    Check { lesson: Option<&'static Lesson> },
    /// Start a lesson again; your file is kept as a backup
    Reset { lesson: &'static Lesson },
    /// Time your checks beside the crate's, for lesson 18
    Measure,
    /// Mark students' folders, and change nothing in them
    Mark(Marking),
}

#[derive(Args)]
pub(crate) struct Marking {
    /// A student's folder, or a folder of such folders
    #[arg(required = true, value_name = "FOLDER", conflicts_with = "dir")]
    pub(crate) folders: Vec<PathBuf>,

    /// Mark only these, as in 1-5,9
    #[arg(long, value_delimiter = ',', value_parser = lesson_range)]
    lessons: Vec<RangeInclusive<usize>>,

    /// Print CSV, for a spreadsheet
    #[arg(long)]
    pub(crate) csv: bool,

    /// Say why each failed lesson fails, on standard error
    #[arg(long)]
    pub(crate) why: bool,
}

impl Marking {
    /// The lessons to mark, in order: all of them, unless some are named.
    pub(crate) fn lessons(&self) -> Vec<&'static Lesson> {
        let is_named = |number| self.lessons.iter().any(|range| range.contains(&number));
        let is_chosen = |lesson: &&Lesson| self.lessons.is_empty() || is_named(lesson.number);
        Lesson::all().iter().filter(is_chosen).collect()
    }
}

impl ValueParserFactory for &'static Lesson {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        ValueParser::new(Lesson::find)
    }
}

/// The numbers of the lessons in `1-5`, or of the one lesson in `9` or `05-boxes`.
fn lesson_range(text: &str) -> Result<RangeInclusive<usize>> {
    // A name has dashes too.
    let ends = text.split_once('-').filter(|(_, last)| last.trim().parse::<usize>().is_ok());
    let (first, last) = ends.unwrap_or((text, text));
    let range = Lesson::find(first.trim())?.number..=Lesson::find(last.trim())?.number;
    ensure!(!range.is_empty(), "it runs backwards: give the lower end first");
    Ok(range)
}

fn seconds(text: &str) -> Result<u64, &'static str> {
    match text.parse() {
        Ok(seconds @ 1..) => Ok(seconds),
        _ => Err("expected a whole number above 0"),
    }
}

impl Options {
    pub(crate) fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout)
    }

    /// The learner's folder, which need not exist yet.
    pub(crate) fn folder(&self) -> Result<PathBuf> {
        let variable = env::var_os("SUDOKU_COURSE_DIR").filter(|folder| !folder.is_empty());
        if let Some(folder) = self.named_folder().cloned().or(variable.map(PathBuf::from)) {
            return Ok(folder);
        }
        let here = env::current_dir().context("cannot find the working directory")?;
        let below = here.join(folder::DEFAULT_NAME);
        match here.ancestors().chain([&*below]).find(|path| folder::is_a_course(path)) {
            Some(folder) => Ok(folder.to_owned()),
            None if matches!(self.command, Some(Command::Init { .. })) => Ok(below.clone()),
            None => bail!(
                "there is no course in {}\nTo start one here, run: sudoku-course init",
                here.display()
            ),
        }
    }

    fn named_folder(&self) -> Option<&PathBuf> {
        match &self.command {
            Some(Command::Init { folder: Some(folder) }) => Some(folder),
            _ => self.dir.as_ref(),
        }
    }

    pub(crate) fn rerun(&self) -> Rerun {
        let mut options = String::new();
        if let Some(folder) = self.named_folder() {
            options += &format!("--dir {} ", shell_escape::escape(folder.to_string_lossy()));
        }
        if self.timeout != DEFAULT_TIMEOUT {
            options += &format!("--timeout {} ", self.timeout);
        }
        Rerun { options }
    }
}

/// How the runner was called, so that a command we suggest works on the same folder.
pub(crate) struct Rerun {
    options: String,
}

impl Rerun {
    /// The command line for `command`, which is empty to resume.
    pub(crate) fn line(&self, command: &str) -> String {
        format!("sudoku-course {}{command}", self.options).trim_end().to_owned()
    }
}
