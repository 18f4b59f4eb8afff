//! Measures what each check adds to a WebAssembly module, and prints the table of
//! `docs/performance.md`. It needs the target `wasm32-unknown-unknown`.

use std::fs;
use std::process::Command;

const PROBE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/probe");
const TARGET: &str = "wasm32-unknown-unknown";

/// The size of the module that is built with this feature.
fn bytes(feature: &str) -> u64 {
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--release", "--target", TARGET, "--target-dir", "../target"]);
    let status = build.args(["--features", feature]).current_dir(PROBE).status().unwrap();
    assert!(status.success(), "the probe did not build for {TARGET}");
    fs::metadata(format!("{PROBE}/../target/{TARGET}/release/probe.wasm")).unwrap().len()
}

fn main() {
    let empty = bytes("");
    println!("| Function | Bytes added |\n|---|--:|");
    for function in ["is_solved", "is_valid"] {
        println!("| `{function}` | {} |", bytes(function) - empty);
    }
    let pack = bytes("include_levels") - empty;
    println!("| `include_levels!` with one level, and `Level::solution` | {pack} |");
    assert!(pack < 4096, "that is enough to hold a reader or a solver");
}
