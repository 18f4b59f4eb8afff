//! Finding rustc, and building the crates that graded code may use.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use fs_err as fs;

use crate::{bundle, files};

/// The library's own manifest names a workspace, which its copy does not have. This one must list
/// the same dependencies and default features.
const MANIFEST: &str = r#"[package]
name = "const-sudoku"
edition = "2024"

[workspace]

[features]
default = ["typelevel"]
typelevel = []
build = []

[dependencies]
static_assertions = "1.1"
typenum = "1.17"
"#;

pub(crate) struct Toolchain {
    pub(crate) rustc: PathBuf,
    /// Where builds and scratch files go.
    pub(crate) workshop: PathBuf,
    /// The metadata file of each crate that is built so far.
    libraries: Mutex<BTreeMap<String, PathBuf>>,
}

impl Toolchain {
    /// Takes `$RUSTC`, or else the real compiler behind rustup's proxy, which is slow to start.
    ///
    /// The proxy and Cargo obey files in the folder where they run, and a teacher may be standing
    /// in a student's. So both run in the workshop.
    pub(crate) fn find(workshop: PathBuf) -> Result<Self> {
        fs::create_dir_all(&workshop)?;
        let rustc = match env::var_os("RUSTC") {
            Some(named) => named.into(),
            None => real_rustc(&workshop)?,
        };
        Ok(Self { rustc, workshop, libraries: Mutex::default() })
    }

    /// The metadata file of `const_sudoku` or one of its dependencies, built on first use.
    pub(crate) fn library(&self, name: &str) -> Result<PathBuf> {
        let mut libraries = self.libraries.lock().unwrap_or_else(PoisonError::into_inner);
        if !libraries.contains_key(name) {
            libraries.extend(self.build(name)?);
        }
        libraries.get(name).cloned().with_context(|| format!("Cargo did not build `{name}`"))
    }

    fn build(&self, name: &str) -> Result<Vec<(String, PathBuf)>> {
        let copy = self.workshop.join(format!("const-sudoku-{}", *bundle::FINGERPRINT));
        // The manifest comes last, so that it marks a whole copy.
        if !copy.join("Cargo.toml").exists() {
            bundle::unpack(&copy, |path| !path.starts_with("course/"))?;
            files::write(&copy.join("Cargo.toml"), MANIFEST)?;
        }
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.args(["check", "--message-format=json-render-diagnostics"]);
        cargo.args(["--package=typenum", "--package=static_assertions"]);
        cargo.args((name == "const_sudoku").then_some("--package=const-sudoku"));
        let output = output_of(cargo.current_dir(&copy).env("RUSTC", &self.rustc))?;

        let library = |message| {
            let Ok(Message::CompilerArtifact(artifact)) = message else { return None };
            let is_metadata = |file: &PathBuf| file.extension() == Some("rmeta".as_ref());
            let file = artifact.filenames.into_iter().map(PathBuf::from).find(is_metadata)?;
            Some((artifact.target.name, file))
        };
        Ok(Message::parse_stream(&output[..]).filter_map(library).collect())
    }
}

fn real_rustc(workshop: &Path) -> Result<PathBuf> {
    let sysroot = output_of(Command::new("rustc").arg("--print=sysroot").current_dir(workshop))?;
    let bin = Path::new(String::from_utf8_lossy(&sysroot).trim_end()).join("bin");
    let real = bin.join("rustc").with_extension(env::consts::EXE_EXTENSION);
    // Some distributions keep the compiler outside its sysroot.
    Ok(if real.is_file() { real } else { "rustc".into() })
}

fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    let reason = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} failed:\n{}", reason.trim_end());
    Ok(output.stdout)
}
