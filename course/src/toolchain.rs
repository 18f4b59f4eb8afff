//! Finding rustc, and the compiled crates that exercises may use.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::error::{Error, Result};
use crate::files::{self, ROOT};

fn cargo() -> PathBuf {
    env::var_os("CARGO").unwrap_or_else(|| env!("CARGO").into()).into()
}

/// The compiler beside Cargo, rather than rustup's proxy: it starts sooner, and can be killed.
pub(crate) fn rustc() -> PathBuf {
    let beside = cargo().with_file_name(format!("rustc{}", env::consts::EXE_SUFFIX));
    let found = env::var_os("RUSTC").map(PathBuf::from).or(beside.is_file().then_some(beside));
    found.unwrap_or_else(|| "rustc".into())
}

/// The metadata files of this crate and its dependencies.
pub(crate) struct Libraries(Vec<PathBuf>);

impl Libraries {
    /// Asks Cargo for them.
    pub(crate) fn build() -> Result<Self> {
        let mut command = Command::new(cargo());
        command.args(["build", "--lib", "--offline", "--message-format=json-render-diagnostics"]);
        command.arg("--package=const-sudoku");
        command.current_dir(ROOT).env("RUSTC", rustc()).stdin(Stdio::null());
        if let Some(target) = own_target_folder() {
            command.arg("--target-dir").arg(target);
        }
        let output = command.output().map_err(|error| files::cannot("run", &cargo(), &error))?;
        if !output.status.success() {
            let reason = String::from_utf8_lossy(&output.stderr);
            return Err(Error::Setup(format!("cannot build the crate:\n{reason}")));
        }
        // The paths are JSON strings, whose only escapes in practice are Windows's backslashes.
        let messages = String::from_utf8_lossy(&output.stdout).replace("\\\\", "\\");
        let paths = messages.split('"').filter(|string| string.ends_with(".rmeta"));
        Ok(Self(paths.map(PathBuf::from).collect()))
    }

    pub(crate) fn path(&self, name: &str) -> Result<&Path> {
        let prefix = format!("lib{name}-");
        let is_wanted = |path: &&Path| {
            path.file_name().is_some_and(|file| file.to_string_lossy().starts_with(&prefix))
        };
        let found = self.paths().find(is_wanted);
        found.ok_or_else(|| Error::Setup(format!("Cargo did not build the crate `{name}`")))
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(PathBuf::as_path)
    }
}

/// The runner is `TARGET/PROFILE/examples/course`.
fn own_target_folder() -> Option<PathBuf> {
    let runner = env::current_exe().ok()?;
    runner.parent()?.ends_with("examples").then_some(runner.ancestors().nth(3)?.to_owned())
}
