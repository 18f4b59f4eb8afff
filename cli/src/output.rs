//! Prints verdicts, and keeps the score. Every level is judged and counted even if nobody reads on,
//! so no failure to write can make a bad file look good.

use std::io::{self, Write};
use std::mem;
use std::path::Path;

use anstyle::{AnsiColor, Style};
use const_sudoku::__private::judge::{Purpose, Verdict, is_unprintable, printable};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::grades::{self, Tally};

const FAULT: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

pub(crate) struct Output {
    purpose: Purpose,
    is_json: bool,
    good: usize,
    bad: usize,
    warnings: usize,
    unread_files: usize,
    /// The first failure to write, other than a closed pipe.
    failure: Option<io::Error>,
    /// As in the macros, only a file's first fault is drawn.
    has_drawn: bool,
    /// How many entries the files before this one had.
    earlier: usize,
    tally: Tally,
}

#[derive(Clone, Copy)]
enum Stream {
    Out,
    Error,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    ok: bool,
    line: usize,
    name: &'a Option<String>,
    note: &'a Option<String>,
    givens: &'a Option<String>,
    solution: &'a Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Option<String>>,
    error: &'a Option<String>,
    warning: &'a Option<String>,
}

impl Output {
    pub(crate) fn new(purpose: Purpose, is_json: bool) -> Self {
        Self {
            purpose,
            is_json,
            good: 0,
            bad: 0,
            warnings: 0,
            unread_files: 0,
            failure: None,
            has_drawn: false,
            earlier: 0,
            tally: Tally::default(),
        }
    }

    pub(crate) fn end_file(&mut self, place: &str) {
        let entries = self.good + self.bad;
        if let Purpose::Steps(Some(line)) = self.purpose
            && entries == self.earlier
        {
            self.refuse(&format!("{place}: no level is on line {line}; `grade` lists their lines"));
        }
        if let Some(table) = mem::take(&mut self.tally).table() {
            self.print(Stream::Out, &format!("\n{table}\n"));
        }
        (self.has_drawn, self.earlier) = (false, entries);
    }

    pub(crate) fn verdict(
        &mut self,
        file: &str,
        place: &str,
        verdict: &Verdict,
        progress: &ProgressBar,
    ) {
        let Verdict { line, solution, error, warning, .. } = verdict;
        self.good += usize::from(error.is_none());
        self.bad += usize::from(error.is_some());
        if let Some(warning) = warning {
            progress.suspend(|| self.warn(&format!("{place}:{line}"), warning));
        }
        let (stream, text) = match (self.purpose, error, solution) {
            _ if self.is_json => (Stream::Out, json(file, verdict, self.purpose)),
            (Purpose::Faults, Some(error), _) => (Stream::Out, self.fault(place, *line, error)),
            (_, Some(error), _) => (Stream::Error, self.fault(place, *line, error)),
            (Purpose::Solutions, None, Some(solution)) => (Stream::Out, solution.clone()),
            (Purpose::Grades, None, _) => {
                self.tally.add(verdict);
                (Stream::Out, grades::line(place, verdict))
            }
            (Purpose::Steps(_), None, _) => (Stream::Out, grades::walkthrough(place, verdict)),
            _ => return,
        };
        progress.suspend(|| self.print(stream, &text));
    }

    fn fault(&mut self, place: &str, line: usize, error: &str) -> String {
        let (headline, drawing) = error.split_once('\n').unwrap_or((error, ""));
        let fault = format!("{FAULT}{place}:{line}:{FAULT:#} {headline}");
        let is_first = !mem::replace(&mut self.has_drawn, true);
        if is_first && !drawing.is_empty() { format!("{fault}\n{drawing}\n") } else { fault }
    }

    /// Warns of what is right, but would not build or may be an oversight.
    pub(crate) fn warn(&mut self, place: &str, warning: &str) {
        if self.purpose.is_a_check() {
            self.warnings += 1;
            self.print(Stream::Error, &format!("{WARNING}warning:{WARNING:#} {place}: {warning}"));
        }
    }

    /// Reports a bad call, or a file that cannot be read.
    pub(crate) fn refuse(&mut self, cause: &str) {
        self.unread_files += 1;
        self.print(Stream::Error, &format!("{FAULT}error:{FAULT:#} {cause}"));
    }

    pub(crate) fn summary(&mut self) {
        let counted = |count: usize, noun: &str| match count {
            0 => String::new(),
            1 => format!(", 1 {noun}"),
            _ => format!(", {count} {noun}s"),
        };
        let (warnings, files) =
            (counted(self.warnings, "warning"), counted(self.unread_files, "unread file"));
        let summary = format!("{} good, {} bad{warnings}{files}", self.good, self.bad);
        match self.purpose {
            Purpose::Faults => self.print(Stream::Out, &summary),
            Purpose::List => self.print(Stream::Error, &summary),
            _ => {}
        }
        if let Some(error) = self.failure.take() {
            self.refuse(&format!("cannot write: {error}"));
        }
    }

    pub(crate) fn status(&self, denies_warnings: bool) -> u8 {
        let is_bad = self.bad > 0 || denies_warnings && self.warnings > 0;
        if self.unread_files > 0 { 2 } else { u8::from(is_bad) }
    }

    fn print(&mut self, stream: Stream, text: &str) {
        let written = match stream {
            Stream::Out => writeln!(anstream::stdout(), "{text}"),
            Stream::Error => writeln!(anstream::stderr(), "{text}"),
        };
        let failure = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
        self.failure = self.failure.take().or(failure);
    }
}

/// JSON lets some characters stand that a terminal would obey, so those are escaped too.
fn json(file: &str, verdict: &Verdict, purpose: Purpose) -> String {
    let Verdict { line, name, note, givens, solution, error, warning, .. } = verdict;
    let (ok, line) = (error.is_none(), *line);
    let grade = (purpose == Purpose::Grades).then(|| verdict.grade.map(|grade| grade.to_string()));
    let line = JsonLine { file, ok, line, name, note, givens, solution, grade, error, warning };
    let json = serde_json::to_string(&line).expect("strings and numbers always make JSON");
    json.chars().fold(String::new(), |mut escaped, character| {
        if is_unprintable(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
        escaped
    })
}

/// A path with nothing in it that a terminal would obey.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
