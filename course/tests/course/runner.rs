//! The runner's commands, its errors, and its care for the learner's work.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::learner::{Learner, Run, edited, lesson_file, lessons, read, solution};

const FIRST: &str = "01-const-items";
const SECOND: &str = "02-const-fn";

#[test]
fn one_command_starts_resumes_and_never_overwrites() {
    let learner = Learner::new("resume");
    let run = learner.run(&[]);
    run.assert_status(1).assert_says("Lesson 1: Fail the build").assert_says("] 0 of ");
    run.assert_says("01-const-items.rs").assert_says("is expected").assert_omits("\x1b");
    for lesson in lessons() {
        assert_eq!(read(learner.file(&lesson)), lesson_file(&lesson, "exercise.rs"));
    }

    let run = learner.write(FIRST, "half an answer").run(&[]);
    run.assert_status(1).assert_says("does not compile").assert_omits("is expected");
    assert_eq!(read(learner.file(FIRST)), "half an answer");

    let run = learner.write(FIRST, &solution(FIRST)).run(&[]);
    run.assert_status(1).assert_says("Passed.").assert_says("Lesson 2:").assert_says("] 1 of ");
    learner.run(&[]).assert_says("Lesson 2:").assert_omits("Lesson 1:");
    learner.run(&["list"]).assert_status(0).assert_says("done  01-").assert_says(">       02-");

    learner.write(FIRST, "spoiled").run(&["list"]).assert_omits("done");
}

#[test]
fn init_starts_a_course_that_is_found_from_beside_it_and_inside_it() {
    // Outside the repository, which may hold someone's course.
    let home = tempfile::tempdir().unwrap();
    let learner = Learner { folder: home.path().to_owned() };
    learner.run_in("", &[]).assert_status(3).assert_says("sudoku-course init");
    assert_eq!(learner.run_in("", &["solution", "1"]).assert_status(0).stdout, solution(FIRST));
    assert_eq!(fs::read_dir(&learner.folder).unwrap().count(), 0);

    learner.run_in("", &["init"]).assert_status(0).assert_says("Your course is in my-course");
    learner.write(&format!("my-course/{FIRST}"), &solution(FIRST));
    learner.run_in("", &[]).assert_says("Passed.").assert_says("Lesson 2:");
    for place in ["", "my-course", "my-course/textbook/src"] {
        learner.run_in(place, &["init"]).assert_status(0);
        learner.run_in(place, &["list"]).assert_says("done  01-");
    }
    assert!(!learner.folder.join("my-course/my-course").exists());
    learner.run_in("", &["init", "other"]).assert_says("sudoku-course --dir other watch");
}

#[test]
fn the_textbook_is_put_back_but_never_over_a_folder_of_that_name() {
    let learner = Learner::new("textbook");
    let textbook = learner.folder.join("textbook");
    fs::create_dir(&textbook).unwrap();
    fs::write(textbook.join("README.md"), "my notes").unwrap();
    learner.run(&["list"]).assert_status(3).assert_says("holds something else");
    assert_eq!(read(textbook.join("README.md")), "my notes");

    fs::remove_dir_all(&textbook).unwrap();
    learner.run(&["list"]).assert_status(0);
    let text = textbook.join("course").join(FIRST).join("README.md");
    fs::remove_file(&text).unwrap();
    learner.run(&["list"]).assert_status(0);
    assert_eq!(read(&text), lesson_file(FIRST, "README.md"));

    // As another version would have left it.
    let stamp = read(textbook.join(".gitignore")).replace("\n# ", "\n# another ");
    fs::write(textbook.join(".gitignore"), stamp).unwrap();
    fs::write(&text, "an old text").unwrap();
    let (moved, notes) = (textbook.join("src/since_moved.rs"), textbook.join("notes.md"));
    fs::write(&moved, "an old module").unwrap();
    fs::write(&notes, "my notes").unwrap();
    learner.run(&["list"]).assert_status(0);
    assert!(!moved.exists() && notes.exists() && textbook.join("src/lib.rs").exists());
    assert_eq!(read(&text), lesson_file(FIRST, "README.md"));
}

#[test]
fn a_missing_compiler_is_trouble_and_not_a_failed_lesson() {
    let learner = Learner::new("no-compiler");
    learner.write(FIRST, &solution(FIRST));
    for arguments in [&["check"][..], &["mark", "."]] {
        let mut command = learner.command(arguments);
        let run = Run::of(command.env("RUSTC", "no-such-rustc").current_dir(&learner.folder));
        run.assert_status(3).assert_says("cannot run no-such-rustc");
    }
}

#[cfg(unix)]
#[test]
fn a_compiler_that_fails_in_plain_text_is_quoted() {
    // A shell refuses rustc's options, and not in JSON.
    let run = Run::of(Learner::new("no-json").command(&["check"]).env("RUSTC", "sh"));
    run.assert_status(1).assert_says("does not compile").assert_says("sh: ");
}

#[test]
fn a_message_cannot_command_the_terminal() {
    let source = r#"const _: () = panic!("a\u{1b}[2Jb\u{9b}c");"#;
    let run = Learner::new("escapes").submit(FIRST, source);
    run.assert_status(1).assert_says("[2Jb").assert_omits("\u{1b}").assert_omits("\u{9b}");
}

#[test]
fn goto_jumps_and_skipped_lessons_come_round_again() {
    let learner = Learner::new("goto");
    for name in ["5", "05", "boxes", "05-boxes"] {
        learner.run(&["goto", name]).assert_status(1).assert_says("Lesson 5:");
    }
    learner.run(&["check", "3"]).assert_says("Lesson 3:");
    learner.run(&[]).assert_says("Lesson 5:");
    let last = lessons().pop().unwrap();
    learner.write(&last, &solution(&last)).run(&["goto", &last]).assert_status(0);
    learner.run(&[]).assert_status(1).assert_says("Lesson 1:").assert_omits("whole course");
}

#[test]
fn a_solution_is_shown_once_the_lesson_has_passed_or_the_learner_agrees() {
    let learner = Learner::new("solution");
    for refusal in ["", "\n", "no\n", "yellow\n"] {
        let run = learner.run_with_input(&["solution"], refusal);
        run.assert_status(1).assert_says("Lesson 1 has not passed").assert_says("solution 1 --yes");
        assert_eq!(run.stdout, "");
    }
    let agreed = learner.run_with_input(&["solution"], "Y\r\n");
    assert_eq!(agreed.assert_status(0).stdout, solution(FIRST));
    assert_eq!(read(learner.file(FIRST)), lesson_file(FIRST, "exercise.rs"));

    learner.submit(FIRST, &solution(FIRST)).assert_status(0);
    for (arguments, lesson) in [(&["solution"][..], FIRST), (&["solution", "2", "--yes"], SECOND)] {
        let run = learner.run(arguments);
        assert_eq!((&run.assert_status(0).stdout, &*run.stderr), (&solution(lesson), ""));
    }
}

#[test]
fn with_no_terminal_watch_asks_before_a_solution_too() {
    let learner = Learner::new("watch-solution");
    let run = learner.run_with_input(&["watch"], "s\nn\n");
    run.assert_says("anyway?").assert_says("Not shown").assert_omits("A sum is a weak check");
    learner.run_with_input(&["watch"], "s\ny\n").assert_says("A sum is a weak check");
}

#[test]
fn after_the_last_lesson_there_is_no_next_one() {
    let (learner, all) = (Learner::new("last-lesson"), lessons());
    let last = all.last().unwrap();
    learner.write(last, &solution(last)).run(&["goto", last]).assert_status(0);
    learner.run(&["watch"]).assert_says("n to go back to lesson 1").assert_omits("next lesson");
    for lesson in &all {
        let passed = learner.folder.join(format!(".progress/{lesson}.passed"));
        fs::write(passed, read(learner.file(lesson))).unwrap();
    }
    learner.run(&["watch"]).assert_says("n to finish the course").assert_omits("next lesson");
}

#[test]
fn reset_keeps_every_version() {
    let learner = Learner::new("reset");
    learner.run(&["reset", "1"]).assert_status(0).assert_says("already as it started");
    for attempt in ["first try", "second try"] {
        learner.write(FIRST, attempt).run(&["reset", "1"]).assert_status(0).assert_says("backups");
        assert_eq!(read(learner.file(FIRST)), lesson_file(FIRST, "exercise.rs"));
    }
    assert_eq!(read(learner.folder.join("backups/01-const-items.1.rs")), "first try");
    assert_eq!(read(learner.folder.join("backups/01-const-items.2.rs")), "second try");
}

#[test]
fn a_wrong_command_line_is_explained() {
    let learner = Learner::new("usage");
    let help = learner.run(&["--help"]);
    help.assert_status(0).assert_says("Exit status");
    assert!(help.stdout.lines().all(|line| line.len() <= 80), "{}", help.stdout);
    for (arguments, message) in [
        ("hnit", "subcommand 'hnit'"),
        ("--wacth", "argument '--wacth'"),
        ("goto 99", "there is no lesson `99`"),
        ("hint box", "there is no lesson `box`"),
        ("reset", "<LESSON>"),
        ("list 3", "unexpected argument '3'"),
        ("--dir", "a value is required for '--dir"),
        ("--timeout=0", "a whole number above 0"),
        ("--timeout=1.5", "a whole number above 0"),
        ("mark", "<FOLDER>"),
        ("mark --lessons 5-1 .", "runs backwards"),
        ("mark --lessons 1-99 .", "there is no lesson `99`"),
    ] {
        let run = learner.run(&arguments.split(' ').collect::<Vec<_>>());
        assert!(run.assert_status(2).assert_says(message).stdout.is_empty());
    }
    assert_eq!(fs::read_dir(&learner.folder).unwrap().count(), 0, "files were made");
}

#[test]
fn the_folder_can_be_moved_but_not_into_another_project() {
    let learner = Learner::new("moved");
    let elsewhere = learner.folder.join("a folder=with spaces");
    let path = elsewhere.to_str().unwrap();
    learner.run(&["--dir", path, "check", "9"]).assert_status(1).assert_says("returns `None`");
    assert!(elsewhere.join("01-const-items.rs").exists() && !learner.file(FIRST).exists());

    fs::write(learner.folder.join("Cargo.toml"), "[package]\nname = \"other\"\n").unwrap();
    learner.run(&[]).assert_status(2).assert_says("another Cargo project");
    assert!(!learner.file(FIRST).exists());

    let file = learner.folder.join("Cargo.toml");
    learner
        .run(&["--dir", file.to_str().unwrap()])
        .assert_status(3)
        .assert_says("failed to create directory");
}

#[test]
fn suggested_commands_keep_the_options() {
    let learner = Learner::new("suggested");
    learner.run(&[]).assert_says(" sudoku-course\n").assert_says(" sudoku-course hint\n");
    let elsewhere = learner.folder.join("my work");
    let path = elsewhere.to_str().unwrap();
    let run = learner.run(&["--dir", path, "--timeout=60"]);
    let quoted = shell_escape::escape(path.into());
    run.assert_says(&format!("course --dir {quoted} --timeout 60\n"));
    run.assert_says(&format!("course --dir {quoted} --timeout 60 hint\n"));
}

#[test]
fn damaged_progress_and_a_deleted_file_are_no_obstacle() {
    let learner = Learner::new("damaged");
    learner.run(&["hint"]).assert_status(0);
    for fact in ["current", "01-const-items.hints", "01-const-items.passed"] {
        fs::write(learner.folder.join(".progress").join(fact), b"\xff?").unwrap();
    }
    fs::remove_file(learner.file(FIRST)).unwrap();
    learner.run(&[]).assert_status(1).assert_says("Lesson 1:").assert_says("is expected");
    learner.run(&["hint"]).assert_status(0).assert_says("step 1: hint 1");
}

#[test]
fn check_grades_afresh() {
    let learner = Learner::new("forged-pass");
    learner.submit(FIRST, &solution(FIRST)).assert_status(0);
    fs::write(learner.folder.join(".progress/01-const-items.passed"), "forged").unwrap();
    learner.submit(FIRST, "forged").assert_status(1).assert_says("] 0 of ");
}

#[test]
fn an_endless_loop_is_stopped_with_or_without_the_lint() {
    let endless = "const _: () = loop {};";
    let learner = Learner::new("endless");
    let run = learner.submit(FIRST, endless);
    run.assert_status(1).assert_says("does not compile").assert_says("a loop that never ends");
    learner.write(FIRST, &format!("#![allow(long_running_const_eval)] {endless}"));
    let run = learner.run(&["--timeout=1", "check"]);
    run.assert_status(1).assert_says("stopped after 1 s").assert_says("a loop that never ends");
}

#[test]
fn errors_come_without_the_insides_of_macros() {
    let learner = Learner::new("trimmed");
    let run = learner.run(&["check", "11"]);
    run.assert_says("found tuple `(U2, U8, U7)`");
    run.assert_omits("required by").assert_omits("originates in");
    learner.run(&["check", "16"]).assert_says("FullRow<8>").assert_omits("aborting");
    learner
        .run(&["check", "14"])
        .assert_omits("other types implement")
        .assert_omits("implements `");

    let no_bands = edited(&solution("15-sudoku-solved"), "ToBands for (", "ToBands for (u8, ");
    let run = learner.submit("15-sudoku-solved", &no_bands);
    run.assert_says("`(((U2, U8, U7), (U5, U6, U9), (U3, U1, U4)), ..):");
    run.assert_omits("(U4, U6, U3)");
}

#[test]
fn a_long_line_is_cut_so_that_the_carets_stay_under_their_code() {
    let learner = Learner::new("long-lines");
    let long = "1 + ".repeat(30);
    for source in [
        format!("const X: u8 = wrong + {long}1;"),
        format!("const X: u8 = {long}wrong;"),
        format!("const X: u8 = {long}wrong + {long}1;"),
        format!("const X: u8 = /* 数独 */ {long}wrong; // 数独数独数独数独数独数独"),
    ] {
        let said = learner.submit(FIRST, &source).stdout;
        let mut lines = said.lines().skip_while(|line| !line.starts_with("1 | "));
        let (quoted, carets) = (lines.next().unwrap(), lines.next().unwrap());
        assert!(quoted.contains("...") && quoted.len() <= 80 && carets.len() <= 80, "{said}");
        assert_eq!(quoted.find("wrong").unwrap(), carets.find("^^^^^").unwrap(), "{said}");
        assert!(said.contains("not found in this scope"), "{said}");
    }
}

#[test]
fn a_wrong_message_is_shown_under_the_one_that_was_wanted() {
    let learner = Learner::new("wrong-messages");
    let (eighth, sixteenth) = ("08-error-message", "16-readable-errors");
    let run = learner.submit(eighth, &edited(&solution(eighth), "index + 1", "index"));
    run.assert_omits("checks.rs").assert_says("ROWS_ONLY: rows 8 and 9").assert_says(
        "  wanted: error[E0080]: not solved: row 8 has no 4\n  \
           got:    error[E0080]: not solved: row 7 has no 4\n",
    );
    let run = learner.submit(sixteenth, &edited(&solution(sixteenth), "box {N}", "box N"));
    run.assert_omits("checks.rs").assert_says(
        "  wanted: error[E0277]: not solved: box 5 lacks a digit\n  \
           got:    error[E0277]: not solved: box N lacks a digit\n",
    );
    let source = edited(&solution("15-sudoku-solved"), "All<RowsValid<B>,", "All<True,");
    learner.submit("15-sudoku-solved", &source).assert_says("RowsOnly: rows 8 and 9");
}

#[test]
fn a_misspelt_diagnostic_attribute_is_pointed_out() {
    let learner = Learner::new("misspelt");
    for (old, new) in [("message =", "mesage ="), ("::on_unimplemented", "::on_unimplmented")] {
        let source = edited(&solution("16-readable-errors"), old, new);
        let run = learner.submit("16-readable-errors", &source);
        run.assert_status(1).assert_says("does not compile").assert_says(new);
    }
}

#[test]
fn watch_ends_with_its_input() {
    let run = Learner::new("watch-closed").run(&["watch"]);
    run.assert_status(0).assert_says("Lesson 1:").assert_says("The input has ended");
}

#[test]
fn with_no_terminal_watch_takes_a_command_a_line() {
    let learner = Learner::new("watch");
    let mut command = learner.command(&["watch"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| sender.send(line)));
    // The limit only turns a hang into a failure.
    let wait_for = |words: &str| {
        let next = || lines.recv_timeout(Duration::from_secs(300)).expect(words).unwrap();
        while !next().contains(words) {}
    };

    wait_for("Watching for saves");
    writeln!(input, "n\nh\nx").unwrap();
    ["does not pass yet", "step 1: hint 1", "`x` is not a command"].into_iter().for_each(wait_for);
    learner.write(FIRST, &solution(FIRST));
    wait_for("Passed.");
    writeln!(input, "n").unwrap();
    wait_for("Lesson 2:");
    writeln!(input, "q").unwrap();
    assert!(child.wait().unwrap().success());
}
