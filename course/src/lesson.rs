//! The lessons: the folders `course/NN-name`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::RUN;
use crate::error::{Error, Result};
use crate::files::{self, ROOT};

#[derive(PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) number: usize,
    /// The folder's name, such as `05-boxes`.
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) folder: PathBuf,
}

impl Lesson {
    /// Every lesson, in order. There is at least one.
    pub(crate) fn all() -> Result<Vec<Self>> {
        let course = Path::new(ROOT).join("course");
        let entries = fs::read_dir(&course).map_err(|e| files::cannot("read", &course, &e))?;
        let mut lessons = Vec::new();
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let Some(Ok(number)) = name.split_once('-').map(|(number, _)| number.parse()) else {
                continue;
            };
            let text = files::read(&entry.path().join("README.md"))?;
            let heading = text.lines().next().unwrap_or_default();
            let title = heading.split_once(". ").map_or(heading, |(_, title)| title).to_owned();
            lessons.push(Self { number, name, title, folder: entry.path() });
        }
        if lessons.is_empty() {
            return Err(Error::Setup(format!("no lessons in {}", course.display())));
        }
        lessons.sort_by_key(|lesson| lesson.number);
        Ok(lessons)
    }

    /// Finds a lesson by `5`, `boxes` or `05-boxes`.
    pub(crate) fn find<'a>(lessons: &'a [Self], wanted: &str) -> Result<&'a Self> {
        let is_wanted = |lesson: &&Self| {
            wanted.parse() == Ok(lesson.number)
                || lesson.name == wanted
                || lesson.name.split_once('-').is_some_and(|(_, name)| name == wanted)
        };
        lessons.iter().find(is_wanted).ok_or_else(|| {
            Error::Usage(format!(
                "there is no lesson `{wanted}`: give a number from 1 to {}, or a name\n\
                 For the names, run: {RUN} -- list",
                lessons.len()
            ))
        })
    }

    pub(crate) fn read(&self, file: &str) -> Result<String> {
        files::read(&self.folder.join(file))
    }

    /// The sections of `hints.md`, from the gentlest on.
    pub(crate) fn hints(&self) -> Result<Vec<String>> {
        let text = self.read("hints.md")?;
        let sections = text.split("\n## ").skip(1).filter_map(|section| section.split_once('\n'));
        Ok(sections.map(|(_heading, hint)| hint.trim().to_owned()).collect())
    }
}
