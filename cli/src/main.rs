//! The `const-sudoku` command, which `docs/levels.md` describes.

mod arguments;
mod grades;
mod output;

use std::borrow::Cow;
use std::error::Error;
use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use const_sudoku::__private::judge::{Grades, Judge, Mode, Purpose, decode};
use indicatif::ProgressBar;

use crate::arguments::{Command, Files, grades};
use crate::output::{Output, shown};

fn main() -> ExitCode {
    let (mut limits, mut denies_warnings) = (Grades::ANY, false);
    let reading = |loose| if loose { Mode::Puzzles } else { Mode::Levels };
    let (files, mode, purpose, is_json) = match Command::parse() {
        Command::Check { files, loose, solved, min_grade, max_grade, json, deny_warnings } => {
            (limits, denies_warnings) = (grades(min_grade, max_grade), deny_warnings);
            let mode = if solved { Mode::Solved } else { reading(loose) };
            (files, mode, if json { Purpose::List } else { Purpose::Faults }, json)
        }
        Command::Solve { files } => (files, Mode::Levels, Purpose::Solutions, false),
        Command::Grade { files, loose, json } => (files, reading(loose), Purpose::Grades, json),
        Command::Explain { files, line } => (files, Mode::Levels, Purpose::Steps(line), false),
    };
    let mut output = Output::new(purpose, is_json);
    match files.judge(mode, limits, purpose) {
        Ok(judge) => run(&files, judge, &mut output),
        Err(cause) => output.refuse(&cause),
    }
    ExitCode::from(output.status(denies_warnings))
}

fn run(files: &Files, mut judge: Judge, output: &mut Output) {
    for path in &files.paths {
        if let Err(cause) = judge_file(path, &mut judge, output) {
            output.refuse(&format!("{}: {cause}", shown(path)));
        }
    }
    output.summary();
}

/// `-` is standard input.
fn judge_file(path: &Path, judge: &mut Judge, output: &mut Output) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin().read_to_end(&mut bytes)?;
    } else {
        bytes = fs::read(path)?;
    }
    let (text, file, place) = (decode(&bytes)?, path.to_string_lossy(), shown(path));
    let progress = ProgressBar::new(text.lines().count() as u64);
    let warning = judge.judge(&place, &text, |verdict| {
        progress.set_position(verdict.line as u64);
        output.verdict(&file, &place, &verdict, &progress);
    });
    progress.finish_and_clear();
    output.end_file(&place);
    if let Some(warning) = warning {
        output.warn(&place, &warning);
    }
    if let Cow::Owned(_) = text {
        output.warn(&place, "the file is UTF-16, and the macros read only UTF-8");
    }
    Ok(())
}
