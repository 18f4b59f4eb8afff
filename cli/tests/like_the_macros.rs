//! The command and the macros give the same verdicts, at the same lines and in the same words.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The faults in a message, each as `line: headline`.
fn faults(message: &str, before_line: &str) -> Vec<String> {
    let fault = |line: &str| {
        let line = line.split_once("panicked: ").map_or(line, |(_, rest)| rest).trim();
        let (place, headline) = line.strip_prefix(before_line)?.split_once(": ")?;
        let number: usize = place.split(',').next()?.parse().ok()?;
        Some(format!("{number}: {headline}"))
    };
    let mut faults: Vec<String> = message.lines().filter_map(fault).collect();
    faults.sort();
    faults
}

fn samples() -> Vec<PathBuf> {
    let folders =
        ["good", "bad"].map(|folder| fs::read_dir(format!("{ROOT}/tests/levels/{folder}")));
    let mut paths: Vec<_> =
        folders.into_iter().flat_map(Result::unwrap).map(|f| f.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn the_command_and_the_macros_agree_on_every_sample() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("like-the-macros");
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = 'game'\nedition = '2024'\n[workspace]\n\
         [dependencies]\nconst-sudoku = {{ path = {ROOT:?}, default-features = false }}\n"
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(format!("{ROOT}/Cargo.lock"), folder.join("Cargo.lock")).unwrap();

    let mut texts: Vec<String> =
        samples().iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    texts.push(format!("{}#{}\n{}", texts[0], "-".repeat(70_000), texts[1]));
    let (mut built, mut refused) = (0, 0);
    for text in texts {
        fs::write(folder.join("levels.txt"), &text).unwrap();
        for (option, call, before_line) in [
            (None, "levels!(\"../levels.txt\")", "levels.txt:"),
            (Some("--loose"), "puzzles!(include_str!(\"../levels.txt\"))", "line "),
            (Some("--solved"), "solved_boards!(include_str!(\"../levels.txt\"))", "line "),
        ] {
            fs::write(
                folder.join("src/lib.rs"),
                format!("const _: () = _ = const_sudoku::{call};"),
            )
            .unwrap();
            let mut cargo = Command::new(env!("CARGO"));
            cargo
                .args(["check", "--quiet", "--offline", "--color=never"])
                .env("CARGO_TARGET_DIR", "target");
            let mut command = Command::new(env!("CARGO_BIN_EXE_const-sudoku"));
            command.args(["check", "levels.txt"]).args(option);
            let [by_macro, by_command] =
                [cargo, command].map(|mut program| program.current_dir(&folder).output().unwrap());

            let said =
                [by_macro.stderr, by_command.stdout].map(|out| String::from_utf8(out).unwrap());
            assert_eq!(by_macro.status.success(), by_command.status.success(), "{call}\n{said:#?}");
            // The other packs give no line for a text with no board.
            if !said[0].contains("panicked: empty pack") {
                assert_eq!(
                    faults(&said[0], before_line),
                    faults(&said[1], "levels.txt:"),
                    "{call}"
                );
            }
            *if by_macro.status.success() { &mut built } else { &mut refused } += 1;
            assert_eq!(faults(&said[1], "levels.txt:").is_empty(), by_command.status.success());
        }
    }
    assert!(built >= 15 && refused >= 25, "{built} built, {refused} refused");
}
