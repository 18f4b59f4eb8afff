//! A folder that an earlier release made opens whole. `tests/released` is a part of one: lesson 1
//! is passed, lesson 3 was reset once and has one hint taken, and lesson 13 is an untouched starter
//! that has changed since. Its manifest has another name, so that Cargo does not take it for ours.

use std::fs;
use std::path::{Path, PathBuf};

use crate::learner::{Learner, ROOT, lesson_file, read, snapshot, solution};

const OLD_STARTER: &str = "13-type-level-set";

fn released() -> PathBuf {
    Path::new(ROOT).join("course/tests/released")
}

fn released_folder(name: &str) -> Learner {
    let learner = Learner::new(name);
    for (path, (contents, _)) in snapshot(&released()) {
        match contents {
            Some(contents) => fs::write(learner.folder.join(path), contents).unwrap(),
            None => fs::create_dir_all(learner.folder.join(path)).unwrap(),
        }
    }
    fs::rename(learner.folder.join("manifest.toml"), learner.folder.join("Cargo.toml")).unwrap();
    learner
}

#[test]
fn a_released_folder_keeps_its_work_and_progress_and_gains_what_is_new() {
    let learner = released_folder("released-folder");
    let run = learner.run(&["list"]);
    run.assert_status(0).assert_says("done  01-").assert_says(">       03-");

    for (path, (contents, _)) in snapshot(&released()) {
        if !path.ends_with("manifest.toml") && !path.ends_with(format!("{OLD_STARTER}.rs")) {
            assert_eq!(fs::read(learner.folder.join(&path)).ok(), contents, "{path:?}");
        }
    }
    assert_eq!(read(learner.file(OLD_STARTER)), lesson_file(OLD_STARTER, "exercise.rs"));
    let manifest = read(learner.folder.join("Cargo.toml"));
    assert!(manifest.starts_with(&read(released().join("manifest.toml"))));

    learner.run(&["hint"]).assert_says("step 1: hint 1 of 1").assert_says("step 2: hint 1 of 2");
    learner.run(&[]).assert_status(1).assert_says("Lesson 3:").assert_says("] 1 of ");
    assert_eq!(read(learner.folder.join("Cargo.toml")), manifest);

    // The folder had no lesson 19, and its lock file names a library that is no longer ours.
    learner.submit("19-typestate", &solution("19-typestate")).assert_status(0);
    learner.cargo(&["check", "--example", "19-typestate"]).assert_status(0);
}

#[test]
fn a_released_starter_is_marked_as_not_started() {
    let run = released_folder("released-marks").run_in("", &["mark", "--lessons=1-3,13", "."]);
    run.assert_status(1).assert_says("+ ? . .    1/4");
}
