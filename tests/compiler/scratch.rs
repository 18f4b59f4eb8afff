//! A user's crate that depends on this one, for seeing what the compiler says to them.
//!
//! Cargo builds the library once. Each program then goes straight to rustc, so that no test waits
//! for another's lock on a target folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, OnceLock};
use std::{env, fs};

use serde_json::Value;

pub(crate) const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The compiler itself, since rustup's proxy takes as long to start as a small check does to run.
static RUSTC: LazyLock<PathBuf> = LazyLock::new(|| {
    let sysroot = Outcome::of(Command::new("rustc").arg("--print=sysroot")).stdout;
    Path::new(sysroot.trim_end()).join("bin/rustc")
});

/// Whether this is the compiler that the snapshots were taken with. Others lay errors out
/// differently.
pub(crate) fn is_snapshot_compiler() -> bool {
    Outcome::of(Command::new(&*RUSTC).arg("--version")).stdout.starts_with("rustc 1.95.")
}

/// How the library and the program are built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Build {
    /// Without the default features, which the const engine must not need.
    Plain,
    Release,
    Types,
    /// With the type-level engine, under rustc's next trait solver.
    NextSolver,
}

const NEXT_SOLVER: &str = "-Znext-solver=globally";

impl Build {
    /// The file of the library and of each of its dependencies, by name.
    fn libraries(self) -> &'static BTreeMap<String, PathBuf> {
        static BUILT: [OnceLock<BTreeMap<String, PathBuf>>; 4] = [const { OnceLock::new() }; 4];
        BUILT[self as usize].get_or_init(|| {
            let scratch = Scratch::of(self, "library");
            let outcome = scratch.cargo("fn main() {}", &["build", "--message-format=json"]);
            let library = |line: &str| {
                let message: Value = serde_json::from_str(line).unwrap();
                let file = message["filenames"][0].as_str()?;
                let name = message["target"]["name"].as_str()?;
                file.ends_with(".rlib").then(|| (name.to_owned(), file.into()))
            };
            outcome.assert_clean().lines().filter_map(library).collect()
        })
    }

    fn has_types(self) -> bool {
        matches!(self, Self::Types | Self::NextSolver)
    }

    fn command(self, program: &Path) -> Command {
        if self != Self::NextSolver {
            return Command::new(program);
        }
        // That solver is unfinished, so a limit on CPU seconds turns a hang into a failure.
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -t 120 && exec \"$@\"", "sh"]).arg(program);
        shell.env("RUSTC_BOOTSTRAP", "1").env("RUSTFLAGS", NEXT_SOLVER);
        shell
    }
}

pub(crate) struct Scratch {
    pub(crate) folder: PathBuf,
    pub(crate) build: Build,
    /// The edition, and the name by which the program knows the library.
    edition: &'static str,
    library: &'static str,
}

impl Scratch {
    /// An empty crate. Tests run side by side, so each needs a name of its own.
    pub(crate) fn of(build: Build, name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{build:?}/{name}"));
        fs::create_dir_all(&folder).unwrap();
        Self { folder, build, edition: "2024", library: "const_sudoku" }
    }

    pub(crate) fn new(name: &str) -> Self {
        Self::of(Build::Plain, name)
    }

    pub(crate) fn with_types(name: &str) -> Self {
        Self::of(Build::Types, name)
    }

    pub(crate) fn with_next_solver(name: &str) -> Self {
        Self::of(Build::NextSolver, name)
    }

    /// The same crate in edition 2021, where the library is called `renamed`.
    pub(crate) fn renaming(self) -> Self {
        Self { edition: "2021", library: "renamed", ..self }
    }

    pub(crate) fn write(&self, path: &str, text: &str) -> &Self {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// Runs rustc with `source` as `src/main.rs`.
    pub(crate) fn rustc(&self, source: &str, arguments: &[&str]) -> Outcome {
        let mut rustc = self.build.command(&RUSTC);
        rustc.current_dir(&self.write("src/main.rs", source).folder);
        rustc.args(["src/main.rs", "--edition", self.edition]).args(arguments);
        for (name, file) in self.build.libraries() {
            let name = name.replace("const_sudoku", self.library);
            rustc.arg(format!("--extern={name}={}", file.display()));
            rustc.arg(format!("-Ldependency={}", file.parent().unwrap().display()));
        }
        match self.build {
            Build::Release => rustc.args(["-Copt-level=3", "-Cstrip=debuginfo"]),
            Build::NextSolver => rustc.arg(NEXT_SOLVER),
            Build::Plain | Build::Types => rustc.arg("-Cstrip=debuginfo"),
        };
        Outcome::of(&mut rustc)
    }

    /// Does what `cargo check` does.
    pub(crate) fn check(&self, source: &str) -> Outcome {
        self.rustc(source, &["--emit=metadata"])
    }

    /// Does what `cargo run` does.
    pub(crate) fn run(&self, source: &str) -> Outcome {
        let built = self.rustc(source, &[]);
        if !built.passed {
            return built;
        }
        let ran = Outcome::of(&mut Command::new(self.program()));
        Outcome { stderr: built.stderr + &ran.stderr, ..ran }
    }

    /// The program that was last built.
    pub(crate) fn program(&self) -> PathBuf {
        self.folder.join("main").with_extension(env::consts::EXE_EXTENSION)
    }

    /// The bytes of the program that this source makes.
    pub(crate) fn binary(&self, source: &str) -> Vec<u8> {
        self.rustc(source, &[]).assert_clean();
        fs::read(self.program()).unwrap()
    }

    /// Runs Cargo itself with `source` as `src/main.rs`, for what only it can do.
    pub(crate) fn cargo(&self, source: &str, arguments: &[&str]) -> Outcome {
        let has_types = self.build.has_types();
        let dependency =
            format!("const-sudoku = {{ path = {ROOT:?}, default-features = {has_types}");
        let manifest = format!(
            "[package]\nname = {:?}\nedition = '2024'\n[workspace]\n\
             [dependencies]\n{dependency} }}\n\
             [build-dependencies]\n{dependency}, features = ['build'] }}\n\
             [profile.dev]\ndebug = false\nincremental = false\n",
            self.folder.file_name().unwrap(),
        );
        self.write("Cargo.toml", &manifest).write("src/main.rs", source);
        self.write("Cargo.lock", &fs::read_to_string(format!("{ROOT}/Cargo.lock")).unwrap());

        let mut cargo = self.build.command(env::var("CARGO").unwrap().as_ref());
        cargo.args(arguments).args((self.build == Build::Release).then_some("--release"));
        cargo.args(["--quiet", "--offline", "--color=never"]).current_dir(&self.folder);
        Outcome::of(cargo.env("RUSTC", &*RUSTC).env("CARGO_TARGET_DIR", "../target"))
    }
}

/// What one command did.
pub(crate) struct Outcome {
    pub(crate) passed: bool,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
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
