//! A folder that an earlier release made opens whole.
//!
//! `tests/released/folder` was made by the runner of commit 5e6e15d, and lacks only `textbook` and
//! `target`. Lessons 1, 9 and 19 are passed, lesson 3 was reset once and has its first step done
//! and two hints taken, and the rest are untouched. Its manifest has another name, so that Cargo
//! does not take it for ours.

use std::fs;
use std::path::{Path, PathBuf};

use crate::learner::{Learner, ROOT, lesson_file, lessons, read, snapshot, solution};

const TOUCHED: [&str; 4] = ["01-const-items", "03-digit-set", "09-proof-types", "19-typestate"];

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

#[test]
fn a_released_folder_keeps_its_work_and_gets_todays_starters() {
    let learner = released_folder("released-work");
    learner.run(&["list"]).assert_status(0);
    let untouched: Vec<String> =
        lessons().into_iter().filter(|lesson| !TOUCHED.contains(&&**lesson)).collect();
    for lesson in &untouched {
        assert_eq!(read(learner.file(lesson)), lesson_file(lesson, "exercise.rs"));
    }
    for (path, (contents, _)) in snapshot(&released("folder")) {
        let is_a_starter =
            untouched.iter().any(|lesson| path == Path::new(&format!("{lesson}.rs")));
        if !is_a_starter && !path.ends_with("manifest.toml") {
            assert_eq!(fs::read(learner.folder.join(&path)).ok(), contents, "{path:?}");
        }
    }
    let manifest = read(learner.folder.join("Cargo.toml"));
    assert!(manifest.starts_with(&read(released("folder/manifest.toml"))));
}

#[test]
fn a_released_folder_keeps_its_progress_and_its_answers_still_pass() {
    let learner = released_folder("released-progress");
    let run = learner.run(&["list"]);
    run.assert_says("done  01-").assert_says(">       03-").assert_says("done  19-");
    learner.run(&[]).assert_status(1).assert_says("Lesson 3:").assert_says("] 3 of ");
    // Two hints were taken, so the third comes next.
    learner.run(&["hint"]).assert_says("step 2: hint 2 of 2").assert_omits("step 3:");
    for lesson in ["1", "9", "19"] {
        learner.run(&["check", lesson]).assert_status(0);
    }
}

#[test]
fn a_released_folder_gains_a_lesson_that_it_lacks() {
    let (learner, last) = (released_folder("released-lessons"), lessons().pop().unwrap());
    let manifest = read(learner.folder.join("Cargo.toml"));
    let without_last = manifest.split(&format!("[[example]]\nname = \"{last}\"")).next().unwrap();
    fs::write(learner.folder.join("Cargo.toml"), without_last).unwrap();
    _ = fs::remove_file(learner.file(&last));
    learner.run(&["list"]).assert_status(0);
    learner.submit(&last, &solution(&last)).assert_status(0);
    learner.cargo(&["check", "--example", &last]).assert_status(0);
}

#[test]
fn a_released_folder_is_marked_as_it_is() {
    let learner = released_folder("released-marks");
    // The starter of a release before that one.
    learner.write("13-type-level-set", &read(released("older-starter-13.rs")));
    let run = learner.run_in("", &["mark", "--lessons=1-4,9,13,19", "."]);
    run.assert_status(1).assert_says("+ . x . + . +    3/7     2         0");
}
