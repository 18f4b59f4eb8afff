//! A learner: a folder of work, and the runner as Cargo builds it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::SystemTime;

use walkdir::WalkDir;

pub(crate) const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const TEMPORARY: &str = env!("CARGO_TARGET_TMPDIR");
pub(crate) const RUNNER: &str = env!("CARGO_BIN_EXE_sudoku-course");

/// The compiler itself. Asking rustup for it at every run would take as long as a compile.
pub(crate) static RUSTC: LazyLock<PathBuf> = LazyLock::new(|| {
    let sysroot = Run::of(Command::new("rustc").arg("--print=sysroot")).stdout;
    Path::new(sysroot.trim_end()).join("bin/rustc")
});

/// A target folder for all the learners, so that typenum is built once.
pub(crate) fn shared_target() -> PathBuf {
    Path::new(TEMPORARY).join("learners-target")
}

/// The runner, with no folder named.
pub(crate) fn runner(arguments: &[&str]) -> Command {
    let mut command = Command::new(RUNNER);
    command.args(arguments).env_remove("SUDOKU_COURSE_DIR").env_remove("CLICOLOR_FORCE");
    command.env("CARGO_TARGET_DIR", shared_target()).env("CARGO_NET_OFFLINE", "true");
    command.env("RUSTC", &*RUSTC).stdin(Stdio::null());
    command
}

/// The contents and the time of change of everything below `folder`, by its path from there.
pub(crate) fn snapshot(folder: &Path) -> BTreeMap<PathBuf, (Option<Vec<u8>>, SystemTime)> {
    let record = |entry: walkdir::DirEntry| {
        let contents = entry.file_type().is_file().then(|| fs::read(entry.path()).unwrap());
        let changed = entry.metadata().unwrap().modified().unwrap();
        (entry.path().strip_prefix(folder).unwrap().to_owned(), (contents, changed))
    };
    WalkDir::new(folder).into_iter().map(Result::unwrap).map(record).collect()
}

/// The names of the lessons' folders, in order.
pub(crate) fn lessons() -> Vec<String> {
    let entries = fs::read_dir(Path::new(ROOT).join("course")).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().join("exercise.rs").exists());
    let mut names: Vec<_> = folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    assert!(!names.is_empty());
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
        let mut command = runner(arguments);
        command.env("SUDOKU_COURSE_DIR", &self.folder);
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub(crate) fn run_with_input(&self, arguments: &[&str], input: &str) -> Run {
        let file = self.folder.join("input.txt");
        fs::write(&file, input).unwrap();
        Run::of(self.command(arguments).stdin(fs::File::open(file).unwrap()))
    }

    /// Runs in the folder, without naming it.
    pub(crate) fn run_in(&self, below: &str, arguments: &[&str]) -> Run {
        Run::of(runner(arguments).current_dir(self.folder.join(below)))
    }

    /// Runs Cargo in the folder, as an editor would.
    pub(crate) fn cargo(&self, arguments: &[&str]) -> Run {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).args(["--offline", "--message-format=json"]);
        cargo.env("RUSTC", &*RUSTC);
        Run::of(cargo.env("CARGO_TARGET_DIR", shared_target()).current_dir(&self.folder))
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
