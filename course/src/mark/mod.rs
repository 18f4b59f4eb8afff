//! Marking students' folders. Nothing here writes to one, or trusts the progress saved in it.

mod table;

use std::io;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fs_err as fs;
use rayon::prelude::*;

use crate::cli::Marking;
use crate::compiler::Compiler;
use crate::grade::{Grader, Verdict};
use crate::lesson::Lesson;
use crate::toolchain::Toolchain;
use crate::{diagnostics, files, page};

/// What became of one student's work on one lesson.
#[derive(Clone, PartialEq)]
enum Mark {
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

struct Student {
    /// The folder, as the teacher named it.
    name: String,
    marks: Vec<Mark>,
}

/// Returns whether every student passed every lesson.
pub(crate) fn run(marking: &Marking, timeout: Duration) -> Result<bool> {
    let lessons = marking.lessons();
    let workshop = tempfile::tempdir()?;
    let toolchain = Toolchain::find(workshop.path().to_owned())?;
    let (mut students, mut troubles) = (Vec::new(), Vec::new());
    for folder in &marking.folders {
        let marks = match work_in(folder) {
            Ok(work) => {
                let mark = |lesson: &&'static Lesson| mark(&work, lesson, &toolchain, timeout);
                lessons.par_iter().map(mark).collect::<Result<_>>()?
            }
            Err(trouble) => {
                troubles.push(trouble.to_string());
                vec![Mark::Missing; lessons.len()]
            }
        };
        students.push(Student { name: folder.display().to_string(), marks });
    }
    if marking.csv {
        let out = io::stdout().lock();
        table::write_csv(&lessons, &students, out).context("cannot write the CSV")?;
    } else {
        table::page(&lessons, &students).print();
    }
    for student in &students {
        for (lesson, mark) in lessons.iter().zip(&student.marks) {
            let place = format!("{}, lesson {}", table::one_line(&student.name), lesson.number);
            match mark {
                Mark::Unreadable(why) => troubles.push(why.clone()),
                Mark::Failed(why) if marking.why => eprintln!("{place}: {}", page::printable(why)),
                _ => {}
            }
        }
    }
    ensure!(troubles.is_empty(), "some work was not marked:\n{}", troubles.join("\n"));
    Ok(students.iter().flat_map(|student| &student.marks).all(|mark| *mark == Mark::Passed))
}

/// Where the exercises are: in the folder itself, or in its `my-course`.
fn work_in(folder: &Path) -> Result<PathBuf> {
    fs::read_dir(folder)?;
    let has_work = |path: &PathBuf| {
        Lesson::all().iter().any(|lesson| path.join(lesson.file_name()).symlink_metadata().is_ok())
    };
    let places = [folder.to_owned(), folder.join("my-course")];
    let work = places.into_iter().find(has_work).unwrap_or_else(|| folder.to_owned());
    Ok(path::absolute(work)?)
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
        Verdict::TimedOut => Mark::TimedOut,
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
