//! The files that are built into the runner: the lessons, and the library with its docs.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;

use crate::files;

/// Each file's path in the repository, and its contents. `build.rs` lists them.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Tells this runner's files from those of another version.
pub(crate) static FINGERPRINT: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = crc32fast::Hasher::new();
    for (path, contents) in FILES {
        hasher.update(path.as_bytes());
        hasher.update(contents);
    }
    format!("{:08x}", hasher.finalize())
});

pub(crate) fn paths() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(path, _)| path)
}

pub(crate) fn text(path: &str) -> String {
    let file = FILES.iter().find(|&&(name, _)| name == path);
    files::decode(file.unwrap_or_else(|| panic!("{path} is not built in")).1)
}

/// Writes the files whose paths are wanted, laid out as in the repository.
pub(crate) fn unpack(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    let mut wanted = FILES.iter().filter(|(path, _)| is_wanted(path));
    wanted.try_for_each(|(path, contents)| files::write(&folder.join(path), contents))
}
