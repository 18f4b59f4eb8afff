//! The `const-sudoku` command, which `docs/levels.md` describes.

mod arguments;
mod input;
mod output;
mod verdict;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use const_sudoku::__private::{Kind, MAX_ENTRIES};
use indicatif::ProgressBar;

use crate::arguments::{Command, Files};
use crate::output::{Format, Output, shown};
use crate::verdict::{Judge, judge};

/// The paths are for the macro's own error.
const LEVELS: Kind = Kind::Levels("", "");

fn main() -> ExitCode {
    let (files, kind, format) = match Command::parse() {
        Command::Solve { files } => (files, LEVELS, Format::Solutions),
        Command::Check { files, loose, solved, json } => {
            let kind = if solved {
                Kind::SolvedBoards
            } else if loose {
                Kind::Puzzles
            } else {
                LEVELS
            };
            (files, kind, if json { Format::Json } else { Format::Faults })
        }
    };
    let mut output = Output::new(format);
    if let Err(error) = run(&files, kind, format, &mut output)
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        _ = output.refuse(&format!("cannot write: {error}"));
    }
    ExitCode::from(output.status())
}

fn run(files: &Files, kind: Kind, format: Format, output: &mut Output) -> io::Result<()> {
    let is_check = format != Format::Solutions;
    let judge = match judge(files, kind, is_check && matches!(kind, Kind::Levels(..))) {
        Ok(judge) => judge,
        Err(cause) => return output.refuse(&cause),
    };
    for path in &files.paths {
        let input = match input::read(path) {
            Ok(input) => input,
            Err(error) => {
                output.refuse(&format!("{}: {error}", shown(path)))?;
                continue;
            }
        };
        let entries = judge_text(&judge, path, &input.text, output)?;
        if is_check && entries > MAX_ENTRIES {
            let remedy = "split the file, or prove it in build.rs";
            output.warn(
                &shown(path),
                &format!("a macro takes at most {MAX_ENTRIES} levels; {remedy}"),
            )?;
        }
        if is_check && !input.is_utf8 {
            output.warn(&shown(path), "the file is UTF-16, and the macros read only UTF-8")?;
        }
    }
    output.summary()
}

/// Prints the verdicts on one file, and gives their number.
fn judge_text(judge: &Judge, path: &Path, text: &str, output: &mut Output) -> io::Result<usize> {
    let progress = ProgressBar::new(text.lines().count() as u64);
    let mut entries = 0;
    output.start_file();
    for verdicts in judge(text) {
        progress.suspend(|| output.verdicts(path, &verdicts))?;
        progress.set_position(verdicts.last().map_or(0, |verdict| verdict.line as u64));
        entries += verdicts.len();
    }
    progress.finish_and_clear();
    Ok(entries)
}
