//! Reading and writing, with errors that name the file.

use std::path::Path;
use std::{env, fs, io};

use tempfile::TempDir;

use crate::error::{Error, Result};

/// The text of a file. Bytes that are not UTF-8 are for rustc to report.
pub(crate) fn read(path: &Path) -> Result<String> {
    fs::read(path).map(|bytes| decode(&bytes)).map_err(|error| cannot("read", path, &error))
}

/// Drops what editors on Windows add, as rustc does: a byte order mark, and CR before LF.
pub(crate) fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// Writes a file, and the folders that lead to it.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if let Some(folder) = path.parent() {
        create_folder(folder)?;
    }
    fs::write(path, contents).map_err(|error| cannot("write", path, &error))
}

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| cannot("create", path, &error))
}

/// A new folder in `parent`, which is removed when it is dropped.
pub(crate) fn scratch_in(parent: &Path) -> Result<TempDir> {
    create_folder(parent)?;
    TempDir::with_prefix_in("grading-", parent).map_err(|error| cannot("write", parent, &error))
}

pub(crate) fn cannot(verb: &str, path: &Path, error: &io::Error) -> Error {
    Error::Setup(format!("cannot {verb} {}: {error}", short(path).display()))
}

/// The path from the working directory, if it lies below it and rustc would take it for a path.
pub(crate) fn short(path: &Path) -> &Path {
    let below = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    let is_plain = |rest: &&Path| rest.to_string_lossy().starts_with(|c| c != '-' && c != '@');
    below.filter(is_plain).unwrap_or(path)
}
