//! The learner's folder: a Cargo project with one file a lesson, and the texts to read.

use std::fmt;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use fs_err::{self as fs, OpenOptions};

use crate::lesson::Lesson;
use crate::textbook::{self, TEXTBOOK};
use crate::{bundle, files};

pub(crate) const DEFAULT_NAME: &str = "my-course";

/// Holds the progress.
pub(crate) const STATE: &str = ".progress";

const MANIFEST: &str = r#"# For your editor, and for `cargo check --example 05-boxes`.
# Grading does not read this file.
[package]
name = "my-course"
edition = "2024"
publish = false

# A project of its own, whatever folder it is in.
[workspace]

[dependencies]
static_assertions = "1.1"
typenum = "1.17"

# An unfinished exercise leaves much unused.
[lints.rust]
unused = "allow"
"#;

/// Whether a runner made this folder.
pub(crate) fn is_a_course(path: &Path) -> bool {
    let has_work = || Lesson::all().iter().any(|lesson| path.join(lesson.file_name()).exists());
    let manifest = files::read(&path.join("Cargo.toml"));
    manifest.is_ok_and(|text| text.contains("name = \"my-course\""))
        || (path.join(STATE).is_dir() && has_work())
}

/// The error of naming a folder that is some other Cargo project's.
#[derive(Debug)]
pub(crate) struct OtherProject(PathBuf);

impl fmt::Display for OtherProject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.0.display();
        write!(out, "{path} holds another Cargo project: choose a new or empty folder")
    }
}

pub(crate) struct Folder {
    pub(crate) path: PathBuf,
}

impl Folder {
    /// Adds whatever the folder lacks, and changes nothing that the learner wrote.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let folder = Self { path: path::absolute(path)? };
        let is_ours = folder.state().exists() || is_a_course(&folder.path);
        ensure!(is_ours || !folder.manifest().exists(), OtherProject(folder.path));
        fs::create_dir_all(&folder.path)?;
        textbook::update(&folder.path.join(TEXTBOOK))?;
        fs::create_dir_all(folder.state())?;
        let is_new = folder.add("Cargo.toml", MANIFEST)?;
        for lesson in Lesson::all() {
            if folder.add(&lesson.file_name(), &lesson.starter())? || is_new {
                folder.tell_cargo_of(lesson)?;
            }
            let file = folder.exercise(lesson);
            if files::read(&file).is_ok_and(|text| lesson.is_old_starter(&text)) {
                files::write(&file, lesson.starter())?;
            }
        }
        folder.add(".gitignore", "/target/\n")?;
        // With the repository's lock file, the editor needs only the crates that grading needs.
        folder.add("Cargo.lock", &bundle::text("Cargo.lock"))?;
        Ok(folder)
    }

    /// Writes a file unless it is there, and says whether it did.
    fn add(&self, name: &str, text: &str) -> Result<bool> {
        let path = self.path.join(name);
        if path.exists() { Ok(false) } else { files::write(&path, text).map(|()| true) }
    }

    fn tell_cargo_of(&self, Lesson { name, .. }: &Lesson) -> Result<()> {
        let manifest = self.manifest();
        if files::read(&manifest)?.contains(&format!("\"{name}\"")) {
            return Ok(());
        }
        let entry = format!(
            "\n[[example]]\nname = \"{name}\"\npath = \"{name}.rs\"\ncrate-type = [\"lib\"]\n"
        );
        Ok(OpenOptions::new().append(true).open(manifest)?.write_all(entry.as_bytes())?)
    }

    fn manifest(&self) -> PathBuf {
        self.path.join("Cargo.toml")
    }

    pub(crate) fn exercise(&self, lesson: &Lesson) -> PathBuf {
        self.path.join(lesson.file_name())
    }

    /// The learner's copy of a file in the repository.
    pub(crate) fn textbook(&self, path: &str) -> PathBuf {
        self.path.join(TEXTBOOK).join(path)
    }

    pub(crate) fn lesson_file(&self, lesson: &Lesson, file: &str) -> PathBuf {
        self.textbook("course").join(lesson.name).join(file)
    }

    fn state(&self) -> PathBuf {
        self.path.join(STATE)
    }

    /// Puts the starter back. Returns where the learner's file went, if they had changed it.
    pub(crate) fn reset(&self, lesson: &Lesson) -> Result<Option<PathBuf>> {
        let exercise = self.exercise(lesson);
        if files::read(&exercise)? == lesson.starter() {
            return Ok(None);
        }
        let backups = self.path.join("backups");
        fs::create_dir_all(&backups)?;
        let backup = (1..)
            .map(|count| backups.join(format!("{}.{count}.rs", lesson.name)))
            .find(|backup| !backup.exists())
            .expect("a folder holds finitely many files");
        fs::copy(&exercise, &backup)?;
        files::write(&exercise, lesson.starter())?;
        Ok(Some(backup))
    }
}
