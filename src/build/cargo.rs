//! What passes between a build script and Cargo.

use std::path::PathBuf;
use std::string::String;
use std::sync::Mutex;
use std::vec::Vec;
use std::{env, format, fs, println};

use super::text::printable;

/// Puts the code where `include_levels!` looks for that of this path.
pub(super) fn hand_over(path: &str, code: &str) {
    static PATHS: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut paths = PATHS.lock().expect("another call has failed");
    assert!(
        paths.iter().all(|earlier| earlier != path),
        "build.rs proves {path} twice, and `include_levels!` can give only one",
    );
    assert!(
        !path.contains('=') && printable(path) == path,
        "rename {path:?}: Cargo cannot pass on a path with `=` or a control character",
    );
    paths.push(path.into());
    let output = out_dir().join(format!("{}.rs", paths.len()));
    if let Err(error) = fs::write(&output, code) {
        panic!("cannot write {}: {error}", output.display());
    }
    // A file would outlast the call that wrote it, and then be a stale pack. A variable does not.
    println!("cargo::rustc-env=CONST_SUDOKU_LEVELS:{path}={}", output.display());
    println!("cargo::rerun-if-changed={path}");
}

pub(super) fn package_root() -> PathBuf {
    variable("CARGO_MANIFEST_DIR")
}

/// Our own folder in `OUT_DIR`.
pub(super) fn out_dir() -> PathBuf {
    let folder = variable("OUT_DIR").join("const-sudoku");
    if let Err(error) = fs::create_dir_all(&folder) {
        panic!("cannot make {}: {error}", folder.display());
    }
    folder
}

fn variable(name: &str) -> PathBuf {
    match env::var_os(name) {
        Some(value) => value.into(),
        None => panic!("{name} is not set: `const_sudoku::build` is for use in build.rs"),
    }
}
