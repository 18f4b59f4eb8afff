//! A learner: a folder of work, and the runner as Cargo builds it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

pub(crate) const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const TEMPORARY: &str = env!("CARGO_TARGET_TMPDIR");

/// The strings in Cargo's messages about building the runner, among them each file that it made.
static BUILT: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let build = Run::of(
        Command::new(env!("CARGO"))
            .args(["build", "--lib", "--example", "course", "--offline", "--message-format=json"])
            .arg("--target-dir")
            .arg(Path::new(TEMPORARY).parent().unwrap())
            .current_dir(ROOT),
    );
    build.assert_status(0).stdout.replace("\\\\", "\\").split('"').map(PathBuf::from).collect()
});

/// The file that Cargo built whose name starts and ends like this.
pub(crate) fn built(start: &str, end: &str) -> &'static Path {
    let is_wanted = |path: &&PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        path.is_absolute() && name.starts_with(start) && name.ends_with(end)
    };
    BUILT.iter().rfind(is_wanted).unwrap_or_else(|| panic!("Cargo built no {start}*{end}"))
}

/// The names of the lessons' folders, in order.
pub(crate) fn lessons() -> Vec<String> {
    let entries = fs::read_dir(Path::new(ROOT).join("course")).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().join("exercise.rs").exists());
    let mut names: Vec<_> = folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    assert!(names.len() >= 12, "{names:?}");
    names
}

pub(crate) fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    let text = fs::read_to_string(path);
    text.unwrap_or_else(|error| panic!("{}: {error}", path.display())).replace("\r\n", "\n")
}

pub(crate) fn lesson_file(lesson: &str, file: &str) -> String {
    read(Path::new(ROOT).join("course").join(lesson).join(file))
}

pub(crate) fn solution(lesson: &str) -> String {
    lesson_file(lesson, "solution.rs")
}

/// `text` with `old` replaced, which must be in it.
#[track_caller]
pub(crate) fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "nothing to replace: {old}");
    text.replace(old, new)
}

pub(crate) struct Learner {
    pub(crate) folder: PathBuf,
}

impl Learner {
    /// An empty folder. Tests run side by side, so each needs a name of its own.
    pub(crate) fn new(name: &str) -> Self {
        let folder = Path::new(TEMPORARY).join("learners").join(name);
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        Self { folder }
    }

    pub(crate) fn file(&self, lesson: &str) -> PathBuf {
        self.folder.join(format!("{lesson}.rs"))
    }

    pub(crate) fn write(&self, lesson: &str, text: &str) -> &Self {
        fs::write(self.file(lesson), text).unwrap();
        self
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(built("course", std::env::consts::EXE_SUFFIX));
        command.args(arguments).env("SUDOKU_COURSE_DIR", &self.folder).stdin(Stdio::null());
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Hands in `text` as the answer to a lesson.
    pub(crate) fn submit(&self, lesson: &str, text: &str) -> Run {
        self.write(lesson, text).run(&["check", lesson])
    }
}

pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    #[track_caller]
    pub(crate) fn assert_status(&self, status: i32) -> &Self {
        assert_eq!(self.status, Some(status), "\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn assert_says(&self, words: &str) -> &Self {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert!(said.contains(words), "expected: {words}\n\n{said}");
        self
    }

    #[track_caller]
    pub(crate) fn assert_omits(&self, words: &str) -> &Self {
        assert!(!self.stdout.contains(words), "did not expect: {words}\n\n{}", self.stdout);
        self
    }
}
