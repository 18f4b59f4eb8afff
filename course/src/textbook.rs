//! The learner's copy of the lessons, and of the library that they point into.

use std::path::Path;

use anyhow::{Result, ensure};
use fs_err as fs;

use crate::{bundle, files};

/// Its name in the learner's folder.
pub(crate) const TEXTBOOK: &str = "textbook";

/// Starts the textbook's `.gitignore`, and so tells it from a folder that is the learner's own.
const MARK: &str = "# A new version of sudoku-course replaces the files in this folder.";

/// The library's folders. Files move within them, so two versions must not be mixed.
const LIBRARY: [&str; 3] = ["src", "docs", "examples"];

/// Puts back what is missing, and replaces what another version wrote.
pub(crate) fn update(textbook: &Path) -> Result<()> {
    let stamp = textbook.join(".gitignore");
    if !textbook.exists() {
        files::write(&stamp, MARK)?;
    }
    let found = files::read(&stamp).unwrap_or_default();
    ensure!(
        found.starts_with(MARK),
        "the lessons' texts go in {}, which holds something else: please rename it",
        files::short(textbook).display()
    );
    // A second copy of a starter would only be edited by mistake.
    let is_to_read = |path: &str| !path.ends_with("/exercise.rs") && path != "Cargo.lock";
    let wanted = format!("{MARK}\n# {}\n*\n", *bundle::FINGERPRINT);
    if found == wanted {
        return bundle::unpack(textbook, |path| is_to_read(path) && !textbook.join(path).exists());
    }
    for folder in LIBRARY.map(|name| textbook.join(name)).iter().filter(|path| path.exists()) {
        fs::remove_dir_all(folder)?;
    }
    bundle::unpack(textbook, is_to_read)?;
    files::write(&stamp, wanted)
}
