//! What the learner reads after a lesson is graded.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

use crate::boards::Board;
use crate::checks::{Check, Expected};
use crate::cli::Rerun;
use crate::diagnostics;
use crate::files::short;
use crate::grade::Shortfall;
use crate::lesson::Lesson;

const ENDLESS: &str =
    "Look for a loop that never ends, such as a `while` whose counter stays the same.";

#[derive(Clone, Copy)]
pub(crate) enum Style {
    Heading,
    Good,
    NotYet,
    Error,
}

impl Style {
    pub(crate) fn paint(self, text: &str) -> String {
        let code = match self {
            Self::Heading => "1",
            Self::Good => "1;32",
            Self::NotYet => "1;33",
            Self::Error => "1;31",
        };
        if has_colour() { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }
}

/// Windows's older console prints escape codes as text. Its newer terminal sets `WT_SESSION`.
fn has_colour() -> bool {
    let understands_codes = match env::var_os("TERM") {
        Some(terminal) => terminal != "dumb",
        None => env::var_os("WT_SESSION").is_some(),
    };
    let is_declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    io::stdout().is_terminal() && understands_codes && !is_declined
}

/// Starts a fresh page.
pub(crate) fn clear() {
    say!("{}", if has_colour() { "\x1b[2J\x1b[H" } else { "" });
}

pub(crate) fn heading(lesson: &Lesson, file: &Path, done: &[bool]) {
    let bar: String = done.iter().map(|&done| if done { '#' } else { '.' }).collect();
    let count = done.iter().filter(|&&done| done).count();
    let title = Style::Heading.paint(&format!("Lesson {}: {}", lesson.number, lesson.title));
    say!("{title}  [{bar}] {count} of {} done", done.len());
    say!("  Read  {}", short(&lesson.folder.join("README.md")).display());
    say!("  Edit  {}\n", short(file).display());
}

pub(crate) fn passed(lesson: &Lesson, is_last: bool, rerun: &Rerun) {
    let solution = lesson.folder.join("solution.rs");
    say!("{} Compare yours with {}", Style::Good.paint("Passed."), short(&solution).display());
    if is_last {
        say!("Now see what it costs: {}", rerun.line("measure"));
    }
}

pub(crate) fn finished() {
    say!("\n{}", Style::Good.paint("That is the whole course: you have built the verifier twice."));
    say!("The crate's own source should now read easily. Start with src/check/definition.rs.");
}

pub(crate) fn expected(lesson: &Lesson) {
    let text = lesson.folder.join("README.md");
    say!("\n{}", Style::Heading.paint("This first failure is expected."));
    say!("Read {}, then look for TODO in the file to edit.", short(&text).display());
}

pub(crate) fn broken(errors: &str) {
    not_yet("your file does not compile.");
    compiler_output(errors);
    if errors.contains("const_sudoku") {
        say!("\nExercises cannot use `const_sudoku`: it is what you are building.");
    }
}

pub(crate) fn timed_out(limit: Duration) {
    not_yet(&format!("the compiler was stopped after {} s.", limit.as_secs()));
    say!("{ENDLESS}");
    say!("On a slow machine, allow more time with --timeout.");
}

pub(crate) fn unmet(check: &Check, shortfall: &Shortfall, boards: &[Board]) {
    not_yet("your file compiles, but this check is not met.");
    say!("\n  {}", Style::Heading.paint(&check.claim));
    let swapped_in = check.swap.as_ref().map_or("", |swap| &swap.board);
    let is_used = |board: &&Board| board.name == swapped_in || board.is_named_in(&check.code);
    boards.iter().filter(is_used).for_each(draw);
    if let Some(swap) = &check.swap {
        say!("\nA copy of your file was compiled with {} as its {}.", swap.board, swap.constant);
    }
    let wanted = check.error.as_ref().map(describe).unwrap_or_default();
    let quote_code = || {
        if check.swap.is_none() {
            say!();
            check.code.trim().lines().for_each(|line| say!("    {line}"));
        }
    };
    match shortfall {
        Shortfall::Errors(errors) => compiler_output(errors),
        Shortfall::Compiled => {
            quote_code();
            say!("\nThat should fail with {wanted}, but it compiled.");
        }
        Shortfall::OtherErrors(errors) => {
            quote_code();
            say!("\nThat should fail with {wanted}, but the compiler said:");
            compiler_output(errors);
        }
        Shortfall::NoConstant(name) => {
            say!("That needs a line that starts with `pub const {name}:`. Please put it back.");
        }
    }
}

fn describe(Expected { codes, words }: &Expected) -> String {
    let code = codes.join(" or ");
    if words.is_empty() { format!("error {code}") } else { format!("\"{words}\" (error {code})") }
}

fn not_yet(reason: &str) {
    say!("{} {reason}", Style::NotYet.paint("Not yet:"));
}

fn draw(board: &Board) {
    say!("\n  {}: {}", board.name, board.about);
    let width = board.rows.iter().flatten().max().map_or(0, |cell| cell.to_string().len()) + 1;
    for row in &board.rows {
        say!("   {}", row.iter().map(|cell| format!("{cell:width$}")).collect::<String>());
    }
}

fn compiler_output(errors: &str) {
    say!();
    for line in diagnostics::readable(errors).lines() {
        if line.starts_with("error") {
            say!("{}", Style::Error.paint(line));
        } else {
            say!("{line}");
        }
    }
    if errors.contains("long_running_const_eval") {
        say!("\nNo exercise needs that lint allowed.\n{ENDLESS}");
    }
}
