//! One run of rustc, doing what `cargo check` does, with a time limit.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fs_err::{self as fs, File};
use tempfile::TempDir;

use crate::diagnostics::{self, CompileError};
use crate::files;
use crate::toolchain::Toolchain;

/// The crates that an exercise may use. `const_sudoku` is not among them, so it cannot be called.
const ALLOWED: [&str; 2] = ["typenum", "static_assertions"];

/// Runs that follow one another, and can use each other's output.
pub(crate) struct Compiler<'a> {
    toolchain: &'a Toolchain,
    scratch: TempDir,
    pub(crate) timeout: Duration,
    cancelled: AtomicBool,
}

pub(crate) enum Outcome {
    Compiled,
    Errors(Vec<CompileError>),
    Stopped(Stop),
}

/// Why a run counts for nothing.
pub(crate) enum Stop {
    TimedOut,
    /// The source brought in this file.
    OtherFile(PathBuf),
}

/// A run that is being put together.
pub(crate) struct Job<'a> {
    compiler: &'a Compiler<'a>,
    command: Command,
    /// Where rustc lists the files that it has read.
    dep_info: PathBuf,
}

impl<'a> Compiler<'a> {
    pub(crate) fn new(toolchain: &'a Toolchain, timeout: Duration) -> Result<Self> {
        // The learner may have deleted it since the last verdict.
        fs::create_dir_all(&toolchain.workshop)?;
        let scratch = TempDir::with_prefix_in("grading-", &toolchain.workshop)?;
        Ok(Self { toolchain, scratch, timeout, cancelled: AtomicBool::new(false) })
    }

    /// Makes the run that is going on, and any later one, end with an error.
    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Checks `source` as the library `name`.
    pub(crate) fn job(&self, name: &str, source: &Path) -> Job<'_> {
        let mut command = Command::new(&self.toolchain.rustc);
        command.args(["--edition=2024", "--crate-type=lib", "-Awarnings"]);
        command.arg("--emit=metadata,dep-info");
        // A misspelt `on_unimplemented` is only a warning, and nothing else would explain it.
        command.arg("-Dunknown_or_malformed_diagnostic_attributes");
        // `--verbose` prints types whole, which lets `diagnostics` shorten them better.
        command.args(["--error-format=json", "--verbose"]);
        // `quote` cuts long lines, once the screen's width is known and the types are shortened.
        command.arg("--diagnostic-width=200");
        command.args(["--crate-name", name]).arg("--out-dir").arg(self.scratch.path());
        command.arg(files::short(source));
        Job { compiler: self, command, dep_info: self.scratch.path().join(format!("{name}.d")) }
    }

    /// Checks `text` as the library `name`. Errors call it by the path `shown`.
    pub(crate) fn job_from_text(&self, name: &str, text: &str, shown: &Path) -> Result<Job<'_>> {
        let source = self.scratch.path().join(shown.file_name().unwrap_or_default());
        files::write(&source, text)?;
        let mut job = self.job(name, &source);
        let home = shown.parent().unwrap_or(shown);
        let remap = pair(files::short(self.scratch.path()), files::short(home));
        job.command.arg("--remap-path-prefix").arg(remap);
        Ok(job)
    }
}

impl Job<'_> {
    /// Adds the allowed crates that `code` mentions. Most lessons need none, and so no Cargo.
    pub(crate) fn with_crates_in(self, code: &str) -> Result<Self> {
        ALLOWED.into_iter().filter(|name| code.contains(name)).try_fold(self, Self::with_crate)
    }

    pub(crate) fn with_crate(mut self, name: &str) -> Result<Self> {
        let library = self.compiler.toolchain.library(name)?;
        self.command.arg("--extern").arg(pair(name, &library));
        self.command.arg("-L").arg(pair("dependency", library.with_file_name("")));
        Ok(self)
    }

    /// Adds the library that an earlier job made.
    pub(crate) fn with_output_of(mut self, name: &str) -> Self {
        let library = self.compiler.scratch.path().join(format!("lib{name}.rmeta"));
        self.command.arg("--extern").arg(pair(name, library));
        self
    }

    /// Makes these lints errors, which the source cannot allow.
    pub(crate) fn forbidding(mut self, lints: &[&str]) -> Self {
        self.command.args(lints.iter().map(|lint| format!("--forbid={lint}")));
        self
    }

    pub(crate) fn run(mut self) -> Result<Outcome> {
        let Compiler { toolchain, scratch, timeout, cancelled } = self.compiler;
        // A file, since a pipe that nobody reads would fill up and stall the compiler.
        let log = scratch.path().join("errors.json");
        let errors = File::create(&log)?.into_file();
        self.command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(errors);
        // A run that fails early writes none, and must not be judged by the last run's.
        files::write(&self.dep_info, "")?;

        let cannot_run = || format!("cannot run {}", toolchain.rustc.display());
        let mut child = self.command.spawn().with_context(cannot_run)?;
        let start = Instant::now();
        while start.elapsed() < *timeout && !cancelled.load(Ordering::Relaxed) {
            if let Some(status) = child.try_wait()? {
                return Ok(match other_file(&files::read(&self.dep_info)?) {
                    Some(file) => Outcome::Stopped(Stop::OtherFile(file)),
                    None if status.success() => Outcome::Compiled,
                    None => Outcome::Errors(diagnostics::parse(&files::read(&log)?)),
                });
            }
            thread::sleep(Duration::from_millis(1));
        }
        _ = child.kill();
        _ = child.wait();
        ensure!(!cancelled.load(Ordering::Relaxed), "grading was cancelled");
        Ok(Outcome::Stopped(Stop::TimedOut))
    }
}

/// Dep-info is a makefile. It has a line `PATH:` for each file that was read, the source first.
fn other_file(dep_info: &str) -> Option<PathBuf> {
    let file = dep_info.lines().filter_map(|line| line.strip_suffix(':')).nth(1)?;
    Some(file.replace("\\ ", " ").into())
}

/// `left=right`, for paths that need not be UTF-8.
fn pair(left: impl Into<OsString>, right: impl Into<OsString>) -> OsString {
    OsString::from_iter([left.into(), "=".into(), right.into()])
}
