//! Files as the learner sees them: their text, and their paths.

use std::env;
use std::path::Path;

use anyhow::Result;
use fs_err as fs;

/// The text of a file. Bytes that are not UTF-8 are for rustc to report.
pub(crate) fn read(path: &Path) -> Result<String> {
    Ok(decode(&fs::read(path)?))
}

/// Drops what editors on Windows add, as rustc does: a byte order mark, and CR before LF.
pub(crate) fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// Writes a file, and the folders that lead to it.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(fs::write(path, contents)?)
}

/// The path from the working directory, if it lies below it and rustc would take it for a path.
pub(crate) fn short(path: &Path) -> &Path {
    let below = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    let is_plain = |rest: &&Path| rest.to_string_lossy().starts_with(|c| c != '-' && c != '@');
    below.filter(is_plain).unwrap_or(path)
}

pub(crate) fn shown(path: &Path) -> String {
    short(path).display().to_string()
}
