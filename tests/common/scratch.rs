//! An outside crate that depends on this one, for seeing what a user's `cargo` would say.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub(crate) struct Scratch {
    folder: PathBuf,
    pub(crate) has_next_solver: bool,
}

/// What one `cargo` command did.
pub(crate) struct Outcome {
    pub(crate) passed: bool,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Scratch {
    /// An empty crate. Tests run side by side, so each needs a name of its own.
    pub(crate) fn new(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch").join(name);
        _ = fs::remove_dir_all(&folder);
        let features = if cfg!(feature = "typelevel") { "'typelevel'" } else { "" };
        let dependency = format!(
            "const-sudoku = {{ path = {ROOT:?}, default-features = false, features = [{features}] }}"
        );
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n\
             [dependencies]\n{dependency}\nstatic_assertions = '1'\n\
             [build-dependencies]\n{dependency}\n\
             [profile.dev]\ndebug = false\nincremental = false\n"
        );
        let scratch = Self { folder, has_next_solver: false };
        scratch.write("Cargo.toml", &manifest);
        scratch.write("Cargo.lock", &fs::read_to_string(format!("{ROOT}/Cargo.lock")).unwrap());
        scratch
    }

    /// The same, where this crate and the library are built with rustc's next trait solver.
    pub(crate) fn with_next_solver(name: &str) -> Self {
        Self { has_next_solver: true, ..Self::new(&format!("next-{name}")) }
    }

    pub(crate) fn write(&self, path: &str, text: &str) -> &Self {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// Runs `cargo check` with `source` as `src/main.rs`.
    pub(crate) fn check(&self, source: &str) -> Outcome {
        self.write("src/main.rs", source).cargo(&["check"])
    }

    /// Runs `cargo run` with `source` as `src/main.rs`.
    pub(crate) fn run(&self, source: &str) -> Outcome {
        self.write("src/main.rs", source).cargo(&["run"])
    }

    /// All scratch crates build into one folder, so that the library is compiled once.
    pub(crate) fn target(&self) -> PathBuf {
        self.folder.with_file_name(if self.has_next_solver { "target-next" } else { "target" })
    }

    pub(crate) fn cargo(&self, arguments: &[&str]) -> Outcome {
        let mut cargo = Command::new(env!("CARGO"));
        if self.has_next_solver {
            // It is unfinished, so a limit on each process's CPU seconds turns a hang into a failure.
            cargo = Command::new("sh");
            cargo.args(["-c", "ulimit -t 120 && exec \"$@\"", "sh", env!("CARGO")]);
            cargo.env("RUSTC_BOOTSTRAP", "1").env("RUSTFLAGS", "-Znext-solver=globally");
        }
        Outcome::of(
            cargo
                .args(arguments)
                .args(["--quiet", "--offline", "--color=never"])
                .current_dir(&self.folder)
                .env("CARGO_TARGET_DIR", self.target()),
        )
    }
}

impl Outcome {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            passed: output.status.success(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// Asserts success with no warning, and returns what the program printed.
    #[track_caller]
    pub(crate) fn assert_clean(&self) -> &str {
        assert!(self.passed && self.stderr.is_empty(), "{}", self.stderr);
        &self.stdout
    }

    /// Asserts exactly one compile error, which holds `message`.
    #[track_caller]
    pub(crate) fn assert_one_error(&self, message: &str) {
        let stderr = &self.stderr;
        assert!(!self.passed, "compiled, but should fail with: {message}");
        assert!(stderr.contains(message), "expected: {message}\n\n{stderr}");
        assert!(stderr.contains("due to 1 previous error"), "expected one error\n\n{stderr}");
    }
}

/// Whether this is the compiler that the snapshots were taken with. Others lay errors out
/// differently.
pub(crate) fn is_snapshot_compiler() -> bool {
    let rustc = std::env::var("RUSTC").unwrap_or_else(|_| "rustc".to_owned());
    Outcome::of(Command::new(rustc).arg("--version")).stdout.starts_with("rustc 1.95.")
}
