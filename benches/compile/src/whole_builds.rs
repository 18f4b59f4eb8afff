//! What a user waits for at Cargo: a rebuild after an edit to a pack, and installing the command.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::compilers::{Library, work_folder};
use crate::cost;
use crate::process::median;

const LEVELS: usize = 2000;

fn cargo(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).arg("--quiet").current_dir(folder);
    command
}

/// A program that ships `levels.txt` through this macro call, with this in its build script.
fn game(name: &str, call: &str, script: Option<&str>) -> PathBuf {
    let (folder, library) = (work_folder().join(name), Library::Ours.checkout().unwrap());
    let mut manifest = format!(
        "[package]\nname = {name:?}\nedition = '2024'\n[workspace]\n\
         [dependencies]\nconst-sudoku.path = {library:?}\n"
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    if let Some(script) = script {
        manifest += &format!(
            "[build-dependencies]\nconst-sudoku = {{ path = {library:?}, features = ['build'] }}\n"
        );
        fs::write(folder.join("build.rs"), format!("fn main() {{ {script} }}")).unwrap();
    }
    let program = format!(
        "use const_sudoku::*; static PACK: &[Level] = {call};
         fn main() {{ PACK.iter().for_each(|level| println!(\"{{:?}}\", level.solution())); }}"
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/main.rs"), program).unwrap();
    folder
}

/// Each edit takes the first level away and adds one at the end.
pub fn rebuild(diabolical: &str, rounds: usize) {
    let script = r#"const_sudoku::build::levels("levels.txt");"#;
    let games = [
        game("by-macro", r#"levels!("../levels.txt")"#, None),
        game("by-script", r#"include_levels!("levels.txt")"#, Some(script)),
    ];
    let build = |edits: usize| {
        let text: String = diabolical.split_inclusive('\n').skip(edits).take(LEVELS).collect();
        games.each_ref().map(|folder| {
            fs::write(folder.join("levels.txt"), &text).unwrap();
            cost(&mut cargo(folder, "build")).seconds
        })
    };
    build(0);
    let pairs: Vec<_> = (1..=rounds).map(build).collect();
    row("`cargo build` after an edit to 2,000 levels: `levels!`, a build script", &pairs);
}

/// From nothing, and so with every dependency.
pub fn install(rounds: usize) {
    let Some(baseline) = Library::Baseline.checkout() else {
        return println!("| `cargo install` is left out: BASELINE is not set | | | |");
    };
    let folder = work_folder().join("install");
    let install = |checkout: &PathBuf| {
        fs::create_dir_all(&folder).unwrap();
        let mut command = cargo(checkout, "install --locked --path cli");
        command.arg("--root").arg(&folder).arg("--target-dir").arg(&folder);
        let seconds = cost(&mut command).seconds;
        fs::remove_dir_all(&folder).unwrap();
        seconds
    };
    let checkouts = [baseline, Library::Ours.checkout().unwrap()];
    let pairs: Vec<_> = (0..rounds).map(|_| checkouts.each_ref().map(install)).collect();
    row("`cargo install` of the command: the baseline, this checkout", &pairs);
}

fn row(name: &str, pairs: &[[f64; 2]]) {
    let column = |figure: fn(&[f64; 2]) -> f64| median(pairs.iter().map(figure).collect());
    let (first, second) = (column(|pair| pair[0]), column(|pair| pair[1]));
    println!("| {name} | {first:.2} | {second:.2} | {:.3} |", column(|pair| pair[1] / pair[0]));
}
