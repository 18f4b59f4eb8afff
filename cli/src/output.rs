//! Prints verdicts, and keeps the score.

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::verdict::Verdict;

const FAULT: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// What goes to standard output.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Faults,
    Json,
    Solutions,
}

pub(crate) struct Output {
    format: Format,
    good: usize,
    bad: usize,
    warnings: usize,
    unread_files: usize,
    /// As in the macros, only a file's first fault is drawn.
    has_drawn: bool,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    ok: bool,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

impl Output {
    pub(crate) fn new(format: Format) -> Self {
        Self { format, good: 0, bad: 0, warnings: 0, unread_files: 0, has_drawn: false }
    }

    pub(crate) fn start_file(&mut self) {
        self.has_drawn = false;
    }

    pub(crate) fn verdicts(&mut self, path: &Path, verdicts: &[Verdict]) -> io::Result<()> {
        let (file, place) = (path.to_string_lossy(), shown(path));
        let mut out = Vec::new();
        for verdict in verdicts {
            let (line, ok) = (verdict.line, verdict.error.is_none());
            *if ok { &mut self.good } else { &mut self.bad } += 1;
            if let Some(warning) = verdict.warning
                && self.format != Format::Solutions
            {
                self.warn(&format!("{place}:{line}"), warning)?;
            }
            match (self.format, &verdict.error, &verdict.solution) {
                (Format::Json, ..) => {
                    serde_json::to_writer(&mut out, &JsonLine { file: &file, ok, verdict })?;
                    writeln!(out)?;
                }
                (Format::Faults, Some(error), _) => self.fault(&mut out, &place, line, error)?,
                (Format::Solutions, Some(error), _) => {
                    self.fault(&mut anstream::stderr(), &place, line, error)?;
                }
                (Format::Solutions, None, Some(solution)) => writeln!(out, "{solution}")?,
                _ => {}
            }
        }
        match anstream::stdout().write_all(&out) {
            // The exit status of a check is about every level, even if nobody reads on.
            Err(error)
                if error.kind() == io::ErrorKind::BrokenPipe
                    && self.format != Format::Solutions =>
            {
                Ok(())
            }
            result => result,
        }
    }

    fn fault(
        &mut self,
        out: &mut dyn Write,
        file: &str,
        line: usize,
        error: &str,
    ) -> io::Result<()> {
        let (headline, drawing) = error.split_once('\n').unwrap_or((error, ""));
        writeln!(out, "{FAULT}{file}:{line}:{FAULT:#} {headline}")?;
        if !std::mem::replace(&mut self.has_drawn, true) && !drawing.is_empty() {
            writeln!(out, "{drawing}\n")?;
        }
        Ok(())
    }

    /// Warns of what is right, but would not build.
    pub(crate) fn warn(&mut self, place: &str, warning: &str) -> io::Result<()> {
        self.warnings += 1;
        writeln!(anstream::stderr(), "{WARNING}warning:{WARNING:#} {place}: {warning}")
    }

    /// Reports a bad call, or a file that cannot be read.
    pub(crate) fn refuse(&mut self, cause: &str) -> io::Result<()> {
        self.unread_files += 1;
        writeln!(anstream::stderr(), "{FAULT}error:{FAULT:#} {cause}")
    }

    pub(crate) fn summary(&self) -> io::Result<()> {
        let counted = |count: usize, noun: &str| match count {
            0 => String::new(),
            1 => format!(", 1 {noun}"),
            _ => format!(", {count} {noun}s"),
        };
        let (warnings, files) =
            (counted(self.warnings, "warning"), counted(self.unread_files, "unread file"));
        let summary = format!("{} good, {} bad{warnings}{files}", self.good, self.bad);
        match self.format {
            Format::Faults => writeln!(io::stdout(), "{summary}"),
            Format::Json => writeln!(io::stderr(), "{summary}"),
            Format::Solutions => Ok(()),
        }
    }

    pub(crate) fn status(&self) -> u8 {
        if self.unread_files > 0 { 2 } else { u8::from(self.bad > 0) }
    }
}

/// A path with nothing in it that a terminal would obey.
pub(crate) fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(const_sudoku::__private::is_unprintable, " ")
}
