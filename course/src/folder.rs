//! The learner's folder: a Cargo project with one file a lesson.

use std::fs;
use std::path::{self, Path, PathBuf};

use crate::error::{Error, Result};
use crate::files::{self, ROOT};
use crate::lesson::Lesson;

/// Holds the progress, and marks a folder as the course's.
const STATE: &str = ".progress";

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

pub(crate) struct Folder {
    path: PathBuf,
}

impl Folder {
    /// Adds whatever the folder lacks, and changes no file that is there already.
    pub(crate) fn open(path: &Path, lessons: &[Lesson]) -> Result<Self> {
        let path = path::absolute(path).map_err(|error| files::cannot("find", path, &error))?;
        let folder = Self { path };
        if folder.is_another_project() {
            return Err(Error::Usage(format!(
                "{} holds another Cargo project: choose a new or empty folder",
                folder.path.display()
            )));
        }
        files::create_folder(&folder.state())?;
        let mut manifest = MANIFEST.to_owned();
        for lesson in lessons {
            let name = &lesson.name;
            manifest += &format!(
                "\n[[example]]\nname = \"{name}\"\npath = \"{name}.rs\"\ncrate-type = [\"lib\"]\n"
            );
            folder.add(&format!("{name}.rs"), &lesson.read("exercise.rs")?)?;
        }
        folder.add("Cargo.toml", &manifest)?;
        folder.add(".gitignore", "/target/\n")?;
        // With the repository's lock file, the editor needs only crates that are downloaded.
        folder.add("Cargo.lock", &files::read(&Path::new(ROOT).join("Cargo.lock"))?)?;
        Ok(folder)
    }

    fn is_another_project(&self) -> bool {
        let manifest = files::read(&self.path.join("Cargo.toml"));
        !self.state().exists() && manifest.is_ok_and(|text| !text.contains("\"my-course\""))
    }

    fn add(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path.join(name);
        if path.exists() { Ok(()) } else { files::write(&path, text) }
    }

    pub(crate) fn exercise(&self, lesson: &Lesson) -> PathBuf {
        self.path.join(format!("{}.rs", lesson.name))
    }

    pub(crate) fn state(&self) -> PathBuf {
        self.path.join(STATE)
    }

    /// Where this process may leave the compiler's files.
    pub(crate) fn scratch(&self) -> PathBuf {
        self.path.join("target").join(format!("grading-{}", std::process::id()))
    }

    pub(crate) fn is_untouched(&self, lesson: &Lesson) -> Result<bool> {
        Ok(files::read(&self.exercise(lesson))? == lesson.read("exercise.rs")?)
    }

    /// Puts the starter back. Returns where the learner's file went, if they had changed it.
    pub(crate) fn reset(&self, lesson: &Lesson) -> Result<Option<PathBuf>> {
        if self.is_untouched(lesson)? {
            return Ok(None);
        }
        let backups = self.path.join("backups");
        files::create_folder(&backups)?;
        let backup = (1..)
            .map(|count| backups.join(format!("{}.{count}.rs", lesson.name)))
            .find(|backup| !backup.exists())
            .expect("a folder holds finitely many files");
        let exercise = self.exercise(lesson);
        fs::copy(&exercise, &backup).map_err(|error| files::cannot("write", &backup, &error))?;
        files::write(&exercise, &lesson.read("exercise.rs")?)?;
        Ok(Some(backup))
    }
}
