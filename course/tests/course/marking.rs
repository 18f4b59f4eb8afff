//! Marking a class: the marks are right, and the students' folders stay as they were.

use std::fs;

use crate::learner::{Learner, Run, edited, lesson_file, lessons, runner, snapshot, solution};

const FIRST: &str = "01-const-items";
const SECOND: &str = "02-const-fn";

/// Hands in a file for a student, whose folder is in the class's.
fn hand_in(class: &Learner, student: &str, lesson: &str, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(class.folder.join(student)).unwrap();
    fs::write(class.file(&format!("{student}/{lesson}")), contents).unwrap();
}

/// Each row's cells, up to the columns about help.
fn marks(csv: &str) -> Vec<Vec<String>> {
    let rows = rows(csv);
    let end = rows[0].iter().position(|name| name == "hints").unwrap();
    rows.iter().map(|row| row[..end].to_vec()).collect()
}

fn rows(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_class_is_marked_afresh_and_nothing_is_written() {
    let class = Learner::new("class");
    for lesson in [FIRST, SECOND, "03-digit-set", "11-digits-as-types"] {
        hand_in(&class, "good/my-course", lesson, solution(lesson));
    }
    hand_in(&class, "mixed", FIRST, "forged");
    hand_in(&class, "mixed", SECOND, lesson_file(SECOND, "exercise.rs"));
    hand_in(&class, "mixed", "03-digit-set", edited(&solution("03-digit-set"), "|=", "+="));
    fs::create_dir_all(class.folder.join("mixed/.progress")).unwrap();
    fs::write(class.folder.join("mixed/.progress/01-const-items.passed"), "forged").unwrap();
    fs::create_dir(class.folder.join("empty")).unwrap();
    let before = snapshot(&class.folder);

    let run = class.run_in("", &["mark", "--lessons=1-3,11", "--why", "good", "mixed", "empty"]);
    assert_eq!(
        run.assert_status(1).stdout,
        "\
\x20            1
folder 1 2 3 1  passed hints solutions
good   + + + +     4/4     0         0
mixed  x . x ?     0/4     0         0
empty  ? ? ? ? missing     0         0

+ passed   . not started   ? missing   x failed
Hints, and solutions viewed before a pass, are as each folder records them.
"
    );
    run.assert_says("mixed, lesson 1: error").assert_says("mixed, lesson 3: not met: Two cells");

    let run = class.run_in("", &["mark", "--csv", "--lessons", "02-const-fn,1", "good", "mixed"]);
    assert_eq!(
        marks(&run.assert_status(1).stdout),
        [
            ["folder", "passed", FIRST, SECOND],
            ["good", "2", "passed", "passed"],
            ["mixed", "0", "failed", "not started"],
        ]
    );
    class.run_in("", &["mark", "--lessons=1-3", "good"]).assert_status(0);
    let run = class.run_in("", &["mark", "good"]);
    run.assert_status(1).assert_says(&format!("4/{}", lessons().len()));
    assert!(run.stdout.lines().all(|line| line.len() <= 80), "{}", run.stdout);
    assert!(snapshot(&class.folder) == before, "marking changed the folders");
}

#[test]
fn hints_and_solutions_are_counted_and_a_reset_does_not_hide_them() {
    let student = Learner::new("help");
    student.submit(FIRST, &solution(FIRST)).assert_status(0);
    for command in ["solution 1", "hint 1", "hint 2", "hint 2", "solution 2 --yes", "reset 2"] {
        student.run(&command.split(' ').collect::<Vec<_>>()).assert_status(0);
    }
    student.run(&["solution", "3"]).assert_status(1);

    let run = student.run_in("", &["mark", "--lessons=1-3", "."]);
    run.assert_says("passed hints solutions\n.      + . .    1/3     3         1\n");
    let table = rows(&student.run_in("", &["mark", "--csv", "--lessons=1-2", "."]).stdout);
    let help: Vec<(&str, &str)> =
        table[0].iter().zip(&table[1]).skip(4).map(|(name, cell)| (&**name, &**cell)).collect();
    assert_eq!(
        help,
        [
            ("hints", "3"),
            ("solutions", "1"),
            ("01-const-items hints", "1"),
            ("01-const-items solution", "0"),
            ("02-const-fn hints", "2"),
            ("02-const-fn solution", "1"),
        ]
    );
}

#[test]
fn the_students_are_found_inside_a_class() {
    let home = Learner::new("whole-class");
    for student in ["b/my-course", "a", "late/d/work", "my-course", ".trash/e"] {
        hand_in(&home, &format!("class/{student}"), FIRST, solution(FIRST));
    }
    fs::create_dir_all(home.folder.join("class/c/notes")).unwrap();
    fs::write(home.folder.join("class/roster.txt"), "").unwrap();
    let run = home.run_in("", &["mark", "--csv", "--lessons=1", "class"]);
    let found = marks(&run.assert_status(1).stdout.replace('\\', "/"));
    assert_eq!(
        found[1..],
        [
            ["class/a", "1", "passed"],
            ["class/b", "1", "passed"],
            ["class/c", "0", "missing"],
            ["class/late/d/work", "1", "passed"],
            ["class/my-course", "1", "passed"],
        ]
    );
}

#[test]
fn a_misspelt_folder_is_missing_and_is_not_created() {
    let class = Learner::new("misspelt-folder");
    hand_in(&class, "there", FIRST, solution(FIRST));
    fs::write(class.folder.join("work.zip"), "").unwrap();
    let before = snapshot(&class.folder);

    let run = class.run_in("", &["mark", "--csv", "--lessons=1", "tehre", "work.zip", "there"]);
    run.assert_status(3).assert_says("failed to read directory `tehre`");
    run.assert_says("failed to read directory `work.zip`");
    assert_eq!(
        marks(&run.stdout)[1..],
        [["tehre", "0", "missing"], ["work.zip", "0", "missing"], ["there", "1", "passed"]]
    );
    assert!(snapshot(&class.folder) == before, "marking changed the folders");
}

#[test]
fn a_students_settings_are_not_obeyed() {
    let student = Learner::new("settings");
    student.write("11-digits-as-types", &solution("11-digits-as-types"));
    fs::create_dir(student.folder.join(".cargo")).unwrap();
    for file in [".cargo/config.toml", "rust-toolchain.toml", "Cargo.toml"] {
        fs::write(student.folder.join(file), "not TOML").unwrap();
    }
    // With no compiler named, the runner must ask rustup, which reads `rust-toolchain.toml`.
    let mut command = runner(&["mark", "--lessons=11", "."]);
    Run::of(command.env_remove("RUSTC").current_dir(&student.folder)).assert_status(0);
}

#[test]
fn files_as_editors_save_them_get_their_mark_or_a_reason() {
    let class = Learner::new("saved-files");
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
    let answer = solution(FIRST);
    let utf16 = format!("\u{feff}{answer}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let indented = answer.replace('\n', "\n  ").replace("BOARD: ", "BOARD : ");
    let endless = "#![allow(long_running_const_eval)] const _: () = loop {};";
    for (student, contents, mark, status) in [
        ("windows", windows(&answer), "passed", 0),
        ("indented", indented.into_bytes(), "passed", 0),
        ("untouched", windows(&lesson_file(FIRST, "exercise.rs")), "not started", 1),
        ("blank", Vec::new(), "failed", 1),
        ("utf16", utf16, "unreadable", 3),
        ("endless", endless.into(), "timed out", 1),
    ] {
        hand_in(&class, student, FIRST, contents);
        let timeout = if student == "endless" { "--timeout=1" } else { "--timeout=60" };
        let run = class.run_in("", &["mark", "--csv", "--lessons=1", timeout, student]);
        assert_eq!(marks(&run.assert_status(status).stdout)[1][2], mark, "{student}");
        assert_eq!(run.stderr.contains("UTF-8"), mark == "unreadable", "{student}");
    }
    class.run_in("", &["mark", "--why", "blank"]).assert_says("lesson 1: the file is empty");
    fs::create_dir_all(class.file(&format!("folder/{FIRST}"))).unwrap();
    class.run_in("", &["mark", "folder"]).assert_status(3).assert_says("not a plain file");
}

#[cfg(unix)]
#[test]
fn a_name_stays_text() {
    let class = Learner::new("names");
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        (" =1", "' =1"),
        ("＝1", "'＝1"),
        ("\t=1", "\\t=1"),
        ("a\r\n=1", "a\\r\\n=1"),
        ("a;=1", "a;=1"),
        ("a,\"b\" é 数", "a,\"b\" é 数"),
        ("\x1b[2J\u{202e}", "\\u{1b}[2J\\u{202e}"),
    ] {
        hand_in(&class, name, FIRST, lesson_file(FIRST, "exercise.rs"));
        let run = class.run_in("", &["mark", "--csv", "--lessons=1", "--", name]);
        assert_eq!(marks(&run.assert_status(1).stdout)[1], [cell, "0", "not started"]);
        assert!(run.stdout.lines().nth(1).unwrap().starts_with('"'), "{cell}");
    }
    let run = class.run_in("", &["mark", "--lessons=1", "a,\"b\" é 数", "a\r\n=1"]);
    run.assert_says("\na,\"b\" é 数 .    0/1").assert_says("\na\\r\\n=1    .    0/1");
}
