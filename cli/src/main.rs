//! The `const-sudoku` command, which `docs/levels.md` describes.

mod arguments;
mod input;
mod output;

use std::process::ExitCode;

use clap::Parser;
use const_sudoku::__private::judge::{Mode, Purpose};
use indicatif::ProgressBar;

use crate::arguments::{Command, Files};
use crate::output::{Output, shown};

fn main() -> ExitCode {
    let (files, mode, purpose, denies_warnings) = match Command::parse() {
        Command::Solve { files } => (files, Mode::Levels, Purpose::Solutions, false),
        Command::Check { files, loose, solved, json, deny_warnings } => {
            let mode = match (solved, loose) {
                (true, _) => Mode::Solved,
                (false, true) => Mode::Puzzles,
                (false, false) => Mode::Levels,
            };
            (files, mode, if json { Purpose::List } else { Purpose::Faults }, deny_warnings)
        }
    };
    let mut output = Output::new(purpose);
    run(&files, mode, purpose, &mut output);
    ExitCode::from(output.status(denies_warnings))
}

fn run(files: &Files, mode: Mode, purpose: Purpose, output: &mut Output) {
    let mut judge = match files.judge(mode, purpose) {
        Ok(judge) => judge,
        Err(cause) => return output.refuse(&cause),
    };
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
        output.start_file();
        let warning = judge.judge(&place, &input.text, |verdict| {
            progress.set_position(verdict.line as u64);
            output.verdict(&file, &place, &verdict, &progress);
        });
        progress.finish_and_clear();
        let encoding = "the file is UTF-16, and the macros read only UTF-8";
        for warning in warning.as_deref().into_iter().chain((!input.is_utf8).then_some(encoding)) {
            output.warn(&place, warning);
        }
    }
    output.summary();
}
