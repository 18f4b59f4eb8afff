//! What worked with the first release still does. `tests/released/folder` is as its runner left it,
//! with lessons 1 and 2 passed, 3 reset once and one hint taken, and 5 begun. Its manifest has
//! another name, so that Cargo does not take it for a package of ours.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::learner::{Learner, ROOT, Run, edited, lesson_file, lessons, read, snapshot, solution};

fn released(path: &str) -> PathBuf {
    Path::new(ROOT).join("course/tests/released").join(path)
}

fn released_folder(name: &str) -> Learner {
    let learner = Learner::new(name);
    for (path, (contents, _)) in snapshot(&released("folder")) {
        match contents {
            Some(contents) => fs::write(learner.folder.join(path), contents).unwrap(),
            None => fs::create_dir_all(learner.folder.join(path)).unwrap(),
        }
    }
    fs::rename(learner.folder.join("manifest.toml"), learner.folder.join("Cargo.toml")).unwrap();
    learner
}

/// The released solution, which is today's unless it is kept apart.
fn answer(lesson: &str) -> String {
    let file = released(&format!("answers/{lesson}.rs"));
    if file.exists() { read(file) } else { solution(lesson) }
}

#[test]
fn a_released_folder_keeps_its_work_and_progress_and_gains_what_is_new() {
    let learner = released_folder("released-folder");
    let run = learner.run(&["list"]);
    run.assert_status(0).assert_says("done  01-").assert_says("done  02-");
    run.assert_says(">       03-").assert_says("20-inference");

    let is_untouched = |name: &str| {
        lessons()[3..].iter().any(|lesson| name == format!("{lesson}.rs") && lesson != "05-boxes")
    };
    for (path, (contents, _)) in snapshot(&released("folder")) {
        let name = path.to_str().unwrap();
        if contents.is_some() && name != "manifest.toml" && !is_untouched(name) {
            assert_eq!(fs::read(learner.folder.join(&path)).ok(), contents, "{name}");
        }
    }
    for lesson in lessons()[3..].iter().filter(|&lesson| lesson != "05-boxes") {
        assert_eq!(read(learner.file(lesson)), lesson_file(lesson, "exercise.rs"), "{lesson}");
    }
    let manifest = read(learner.folder.join("Cargo.toml"));
    assert!(manifest.starts_with(&read(released("folder/manifest.toml"))));

    learner.run(&["hint"]).assert_says("Lesson 3, hint 2 of 3").assert_omits("hint 3");
    learner.run(&[]).assert_status(1).assert_says("Lesson 3:").assert_says("2 of 20 done");
    assert_eq!(read(learner.folder.join("Cargo.toml")), manifest);
    learner.write("19-typestate", &solution("19-typestate"));
    learner.cargo(&["check", "--example", "19-typestate"]).assert_status(0);
}

#[test]
fn released_answers_still_pass() {
    let learner = released_folder("released-answers");
    for lesson in &lessons()[..18] {
        learner.write(lesson, &answer(lesson));
    }
    learner.run_in("", &["mark", "--lessons=1-18", "."]).assert_status(0);
    learner.run(&[]).assert_status(1).assert_says("Lesson 19:").assert_says("18 of 20 done");
    let wrong = edited(&answer("17-bridges"), "SudokuSolved<lift!(BOARD)>, True", "True, True");
    learner.submit("17-bridges", &wrong).assert_status(1);
}

#[test]
fn a_released_starter_is_marked_as_not_started() {
    let run = released_folder("released-marks").run_in("", &["mark", "."]);
    run.assert_status(1);
    run.assert_says("+  +  .  .  x  .  .  .  .  .  .  .  .  .  .  .  .  .  ?  ?    2/20");
}

#[test]
fn released_command_lines_keep_their_exit_status() {
    let learner = released_folder("released-flags");
    for (arguments, status) in [
        ("", 1),
        ("help", 0),
        ("-h", 0),
        ("hint --help", 0),
        ("list --dir .", 0),
        ("--dir=. --timeout=30 list", 0),
        ("--dir elsewhere --timeout 9 --timeout 30 --dir . check 1", 0),
        ("--dir . check --timeout 30 const-fn", 0),
        ("--dir -odd check 1", 1),
        ("check 3", 1),
        ("check all", 1),
        ("goto 02-const-fn", 0),
        ("hint 4", 0),
        ("solution 05", 0),
        ("reset 4", 0),
        ("watch", 0),
        ("goto", 2),
        ("goto 0", 2),
        ("check 1 2", 2),
        ("measure 1", 2),
        ("--dir=", 2),
        ("--timeout 1.5", 2),
        ("--dir Cargo.toml", 3),
    ] {
        println!("{arguments}");
        let mut command = learner.command(&arguments.split_whitespace().collect::<Vec<_>>());
        Run::of(command.current_dir(&learner.folder)).assert_status(status);
    }
}

#[test]
fn the_example_still_runs_the_course_in_a_clone() {
    let learner = released_folder("released-example");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--offline", "--quiet", "--example", "course"]).current_dir(ROOT);
    cargo.arg("--target-dir").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    let run = Run::of(cargo.env("SUDOKU_COURSE_DIR", &learner.folder));
    run.assert_status(1).assert_says("Lesson 3:");
    run.assert_says("cargo run --example course\n").assert_says("--example course -- hint\n");
}
