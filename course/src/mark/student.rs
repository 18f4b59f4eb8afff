//! One student's work: the mark that each file earns, and the help that they took.

use std::io;
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::{self, Path};
use std::time::Duration;

use anyhow::Result;
use fs_err as fs;
use rayon::prelude::*;

use super::class;
use crate::compiler::{Compiler, Stop};
use crate::files;
use crate::grade::{Grader, Verdict};
use crate::lesson::Lesson;
use crate::progress::Progress;
use crate::toolchain::Toolchain;

/// What became of one student's work on one lesson.
#[derive(PartialEq)]
pub(super) enum Mark {
    Passed,
    /// With the first thing that is wrong.
    Failed(String),
    TimedOut,
    /// The file is the starter.
    NotStarted,
    Missing,
    /// With the reason.
    Unreadable(String),
}

/// One student's record for one lesson. The help is what their own folder says that they took.
pub(super) struct Record {
    pub(super) mark: Mark,
    pub(super) hints: usize,
    pub(super) saw_solution: bool,
}

pub(super) struct Student {
    /// The folder, from where the teacher stands.
    pub(super) name: String,
    pub(super) records: Vec<Record>,
}

impl Student {
    pub(super) fn mark(
        folder: &Path,
        lessons: &[&'static Lesson],
        toolchain: &Toolchain,
        timeout: Duration,
    ) -> Result<Self> {
        let work = path::absolute(class::work_in(folder))?;
        let progress = Progress::of(&work);
        let record = |&lesson: &&'static Lesson| {
            Ok(Record {
                mark: mark(&work, lesson, toolchain, timeout)?,
                hints: progress.hints_taken(lesson).len(),
                saw_solution: progress.saw_solution(lesson),
            })
        };
        let records = lessons.par_iter().map(record).collect::<Result<_>>()?;
        Ok(Self { name: folder.display().to_string(), records })
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.records.iter().map(|record| &record.mark)
    }

    pub(super) fn count_passed(&self) -> usize {
        self.marks().filter(|&mark| *mark == Mark::Passed).count()
    }

    pub(super) fn count_hints(&self) -> usize {
        self.records.iter().map(|record| record.hints).sum()
    }

    pub(super) fn count_solutions(&self) -> usize {
        self.records.iter().filter(|record| record.saw_solution).count()
    }
}

fn mark(
    work: &Path,
    lesson: &'static Lesson,
    toolchain: &Toolchain,
    timeout: Duration,
) -> Result<Mark> {
    let file = &work.join(lesson.file_name());
    let source = &match read(file) {
        Ok(text) => files::decode(text.as_bytes()),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(Mark::Missing),
        Err(error) => return Ok(Mark::Unreadable(error.to_string())),
    };
    if *source == lesson.starter() || lesson.is_old_starter(source) {
        return Ok(Mark::NotStarted);
    }
    if source.trim().is_empty() {
        return Ok(Mark::Failed("the file is empty".to_owned()));
    }
    let (compiler, checks_file) = (&Compiler::new(toolchain, timeout)?, Path::new("checks.rs"));
    Ok(match (Grader { compiler, lesson, checks_file, file, source }).grade()? {
        Verdict::Passed => Mark::Passed,
        Verdict::Stopped(Stop::TimedOut) => Mark::TimedOut,
        Verdict::Stopped(Stop::OtherFile(file)) => {
            Mark::Failed(format!("it brings in another file, {}", file.display()))
        }
        Verdict::Unmet(check, _) => Mark::Failed(format!("not met: {}", check.claim)),
        Verdict::Broken(errors) => Mark::Failed(errors[0].headline()),
    })
}

/// Rust source is UTF-8, in a plain file: reading a pipe might never end.
fn read(file: &Path) -> io::Result<String> {
    if !fs::metadata(file)?.is_file() {
        return Err(io::Error::other(format!("{} is not a plain file", file.display())));
    }
    fs::read_to_string(file)
}
