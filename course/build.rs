//! Lists the files that the runner carries, so that it works with no clone. See `src/bundle.rs`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use walkdir::{DirEntry, WalkDir};

/// The lessons, the library that they point into and `measure` builds, and what its docs link to.
const CARRIED: [&str; 8] = [
    "course",
    "src",
    "docs",
    "examples",
    "README.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "Cargo.lock",
];

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("course/ is in a repository");
    let mut list = String::new();
    for part in CARRIED {
        println!("cargo::rerun-if-changed=../{part}");
        let walk = WalkDir::new(root.join(part)).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| is_carried(part, entry)) {
            let path = entry?.into_path();
            if let (true, Ok(name)) = (path.is_file(), path.strip_prefix(root)) {
                let name = name.to_string_lossy().replace('\\', "/");
                list += &format!("({name:?}, include_bytes!({path:?})),\n");
            }
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("files.rs"), format!("&[{list}]"))
}

/// Leaves out hidden files, such as an editor's, and the runner's own source.
fn is_carried(part: &str, entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_for_learners = name.starts_with(|c: char| c.is_ascii_digit())
        || name.ends_with(".md")
        || name.ends_with(".txt");
    !name.starts_with('.') && (part != "course" || entry.depth() != 1 || is_for_learners)
}
