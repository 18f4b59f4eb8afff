//! One student's work: where it is, and the mark that each file earns.

use std::io;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use fs_err as fs;

use crate::compiler::{Compiler, Stop};
use crate::grade::{Grader, Verdict};
use crate::lesson::Lesson;
use crate::toolchain::Toolchain;
use crate::{diagnostics, files};

/// What became of one student's work on one lesson.
#[derive(Clone, PartialEq)]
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

pub(super) struct Student {
    /// The folder, as the teacher named it.
    pub(super) name: String,
    pub(super) marks: Vec<Mark>,
}

impl Student {
    pub(super) fn count_passed(&self) -> usize {
        self.marks.iter().filter(|&mark| *mark == Mark::Passed).count()
    }
}

/// Where the exercises are: in the folder itself, or in its `my-course`.
pub(super) fn work_in(folder: &Path) -> Result<PathBuf> {
    fs::read_dir(folder)?;
    let has_work = |path: &PathBuf| {
        Lesson::all().iter().any(|lesson| path.join(lesson.file_name()).symlink_metadata().is_ok())
    };
    let places = [folder.to_owned(), folder.join("my-course")];
    let work = places.into_iter().find(has_work).unwrap_or_else(|| folder.to_owned());
    Ok(path::absolute(work)?)
}

pub(super) fn mark(
    work: &Path,
    lesson: &'static Lesson,
    toolchain: &Toolchain,
    timeout: Duration,
) -> Result<Mark> {
    let file = &work.join(lesson.file_name());
    let source = &match read(file) {
        Ok(text) => files::decode(text.as_bytes()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Mark::Missing),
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
        Verdict::Broken(errors) => {
            Mark::Failed(diagnostics::readable(&errors).lines().take(1).collect())
        }
    })
}

/// Rust source is UTF-8, in a plain file: reading a pipe might never end.
fn read(file: &Path) -> io::Result<String> {
    if !fs::metadata(file)?.is_file() {
        return Err(io::Error::other(format!("{} is not a plain file", file.display())));
    }
    fs::read_to_string(file)
}
