//! The `const-sudoku` command, which `docs/levels.md` describes.

mod arguments;
mod grades;
mod input;
mod output;

use std::process::ExitCode;

use clap::Parser;
use const_sudoku::__private::judge::{Grades, Judge, Mode, Purpose};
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
        let (file, place) = (path.to_string_lossy(), shown(path));
        let input = match input::read(path) {
            Ok(input) => input,
            Err(error) => {
                output.refuse(&format!("{place}: {error}"));
                continue;
            }
        };
        let progress = ProgressBar::new(input.text.lines().count() as u64);
        let warning = judge.judge(&place, &input.text, |verdict| {
            progress.set_position(verdict.line as u64);
            output.verdict(&file, &place, &verdict, &progress);
        });
        progress.finish_and_clear();
        output.end_file(&place);
        let encoding = "the file is UTF-16, and the macros read only UTF-8";
        for warning in warning.as_deref().into_iter().chain((!input.is_utf8).then_some(encoding)) {
            output.warn(&place, warning);
        }
    }
    output.summary();
}
