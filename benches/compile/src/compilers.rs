//! The command lines for rustc and for TypeScript.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::output;

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// Where the measured source files are.
pub fn work_folder() -> PathBuf {
    Path::new(PACKAGE).join("target/work")
}

/// Which build of the library a case is compiled against.
#[derive(Clone, Copy)]
pub enum Library {
    Ours,
    /// The checkout that `BASELINE` names, such as one of the last release.
    Baseline,
}

impl Library {
    pub fn checkout(self) -> Option<PathBuf> {
        match self {
            Self::Ours => Some(Path::new(PACKAGE).join("../..")),
            Self::Baseline => std::env::var_os("BASELINE").map(PathBuf::from),
        }
    }

    pub fn target(self) -> &'static str {
        ["ours", "baseline"][self as usize]
    }
}

pub struct Compilers {
    folder: PathBuf,
    rustc: PathBuf,
    tsc: Option<PathBuf>,
}

impl Compilers {
    /// Builds the library as a user's `cargo build` would, and installs TypeScript if it can.
    pub fn prepare() -> Self {
        let folder = work_folder();
        fs::create_dir_all(&folder).unwrap();
        for library in [Library::Ours, Library::Baseline] {
            let Some(checkout) = library.checkout() else { continue };
            let mut build = Command::new(env!("CARGO"));
            build.args(["build", "--quiet", "--package=const-sudoku", "--lib", "--target-dir"]);
            build.arg(folder.join(library.target())).current_dir(checkout);
            output(&mut build).expect("the library builds");
        }
        // Past rustup's proxy, whose start-up would be measured too.
        let sysroot = output(Command::new("rustc").args(["--print", "sysroot"])).unwrap();
        let tsc = install_typescript(&folder);
        Self { folder, rustc: Path::new(&sysroot).join("bin/rustc"), tsc }
    }

    pub fn versions(&self) -> String {
        let version = |program: &Path| output(Command::new(program).arg("--version")).unwrap();
        match &self.tsc {
            Some(tsc) => format!("{}; TypeScript {}", version(&self.rustc), version(tsc)),
            None => {
                format!("{}; TypeScript is left out: it needs Node and npm", version(&self.rustc))
            }
        }
    }

    /// Checks a crate that uses the library.
    pub fn rust(&self, library: Library, name: &str, source: &str) -> Option<Command> {
        let file = self.folder.join(name).with_extension("rs");
        fs::write(&file, format!("#![allow(unused)]\nuse const_sudoku::*;\n{source}")).unwrap();
        let (mut command, target) = (self.check(&file), library.target());
        command.arg(format!("--extern=const_sudoku={target}/debug/libconst_sudoku.rlib"));
        command.arg(format!("-Ldependency={target}/debug/deps"));
        library.checkout().map(|_| command)
    }

    /// Checks or builds the library itself.
    pub fn library(&self, with_typelevel: bool, emit: &str) -> Command {
        let mut command = self.check(&Path::new(PACKAGE).join("../../src/lib.rs"));
        command.args(["--emit", emit, "-g", "--extern", "static_assertions"]);
        command.args(["-L", "ours/debug/deps"]);
        if with_typelevel {
            command.args(["--extern", "typenum", "--cfg", "feature=\"typelevel\""]);
        }
        command
    }

    fn check(&self, file: &Path) -> Command {
        let mut command = Command::new(&self.rustc);
        command.args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "--out-dir=out"]);
        command.arg(file).current_dir(&self.folder);
        command
    }

    pub fn typescript(&self, name: &str, source: &str) -> Option<Command> {
        let file = self.folder.join(name).with_extension("ts");
        fs::write(&file, format!("{}{source}", include_str!("../sudoku.ts"))).unwrap();
        let mut command = Command::new(self.tsc.as_ref()?);
        command.args(["--noEmit", "--skipLibCheck", "--strict", "--lib", "es5"]).arg(file);
        command.current_dir(&self.folder);
        Some(command)
    }
}

fn install_typescript(folder: &Path) -> Option<PathBuf> {
    let tsc = folder.join("node_modules/.bin/tsc");
    if !tsc.exists() {
        let mut install = Command::new("npm");
        install.args(["install", "--silent", "--no-save", "typescript@7", "--prefix"]).arg(folder);
        output(&mut install)?;
    }
    output(Command::new(&tsc).arg("--version")).map(|_| tsc)
}
