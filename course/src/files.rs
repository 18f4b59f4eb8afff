//! Reading and writing, with errors that name the file.

use std::path::Path;
use std::{env, fs, io};

use crate::error::{Error, Result};

/// The repository.
pub(crate) const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

pub(crate) fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(|error| cannot("read", path, &error))?;
    // Git and editors on Windows write CRLF. Bytes that are not UTF-8 are for rustc to report.
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

/// Writes a file, and the folders that lead to it.
pub(crate) fn write(path: &Path, text: &str) -> Result<()> {
    if let Some(folder) = path.parent() {
        create_folder(folder)?;
    }
    fs::write(path, text).map_err(|error| cannot("write", path, &error))
}

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| cannot("create", path, &error))
}

pub(crate) fn cannot(verb: &str, path: &Path, error: &io::Error) -> Error {
    Error::Setup(format!("cannot {verb} {}: {error}", short(path).display()))
}

/// The path from the working directory, if it lies below it.
pub(crate) fn short(path: &Path) -> &Path {
    let below = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    below.filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path)
}
