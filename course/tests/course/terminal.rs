//! Watch mode in a pseudo-terminal, whose output goes to a terminal emulator.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use pty_process::Size;
use pty_process::blocking::{Command, Pty};

use crate::learner::{Learner, RUNNER, lesson_file, lessons, read, shared_target, solution};

const FIRST: &str = "01-const-items";
const ESCAPE: &str = "\x1b";
const UP: &str = "\x1b[A";
const END: &str = "\x1b[F";

struct Terminal {
    pty: Arc<Pty>,
    child: Child,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Terminal {
    /// Runs `script` in a shell on an 80x24 screen, with the runner as `$0`.
    fn run(learner: &Learner, script: &str) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let command = Command::new("sh").args(["-c", script, RUNNER]).env("TERM", "xterm");
        let command = command.env("SUDOKU_COURSE_DIR", "my-course").current_dir(&learner.folder);
        let child = command.env("CARGO_TARGET_DIR", shared_target()).spawn(pts).unwrap();

        let (pty, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let reader = Arc::clone(&pty);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut buffer) {
                _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self { pty, child, output, emulator: vt100::Parser::new(24, 80, 0) }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    fn screen(&self) -> String {
        self.emulator
            .screen()
            .rows(0, u16::MAX)
            .map(|row| row.trim_end().to_owned() + "\n")
            .collect()
    }

    /// The time limit only turns a hang into a failure.
    #[track_caller]
    fn wait_until(&mut self, is_there: impl Fn(&str) -> bool) -> &mut Self {
        while !is_there(&self.screen()) {
            match self.output.recv_timeout(Duration::from_secs(120)) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("the screen stayed as\n{}", self.screen()),
            }
        }
        self
    }

    /// Waits for all of these to be on the screen at once.
    #[track_caller]
    fn shows(&mut self, words: &[&str]) -> &mut Self {
        self.wait_until(|screen| words.iter().all(|words| screen.contains(words)))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn every_starter_shows_its_lesson_its_file_and_its_whole_verdict_on_one_screen() {
    let learner = Learner::new("terminal-starters");
    let mut terminal = Terminal::run(&learner, "exec \"$0\" watch");
    terminal.shows(&["Not yet"]);
    for (number, lesson) in (1..).zip(lessons()) {
        // Watch mode follows a `goto` in another terminal.
        let printed = learner.run_in("", &["--dir=my-course", "goto", &lesson]).stdout;
        terminal.wait_until(|screen| {
            let rows: Vec<&str> = screen.lines().collect();
            rows[0].starts_with(&format!("Lesson {number}: "))
                && rows[1] == format!("Edit my-course/{lesson}.rs")
                && rows[2].starts_with("Not yet")
                && rows[23].contains("q quit")
                && !rows[22].contains("Grading")
        });
        let screen = terminal.screen();
        let verdict = &printed[printed.find("Not yet").unwrap()..];
        assert!(screen.contains(verdict), "{verdict}\n{screen}");
    }
}

#[test]
fn keys_act_without_enter_and_a_save_is_graded() {
    let learner = Learner::new("terminal-keys");
    let heading = "Edit my-course/01-const-items.rs";
    let mut terminal = Terminal::run(&learner, "exec \"$0\" watch");
    terminal.shows(&["row 1 does not add up to 10", "Watching for saves"]);
    terminal.press("n").shows(&["does not pass yet"]);
    terminal.press("r").shows(&[heading, "About 5 minutes", "more below"]);
    terminal.press(END).shows(&[heading, "Read more", "Watching for saves"]);
    let first_hint = [heading, "step 1: hint 1 of 1", "Press h for the first hint on step 2"];
    terminal.press("h").shows(&first_hint);
    terminal.press("l").shows(&[heading, "02-const-fn"]);
    terminal.press("h").shows(&first_hint);
    terminal.press("h").shows(&["step 2: hint 1 of 2", "Press h for another hint on step 2"]);
    terminal.press("s").shows(&["Lesson 1 has not passed. Show its solution anyway?"]);
    terminal.press("n").shows(&["step 2: hint 1 of 2", "Press h for another"]);
    terminal.press("Sy").shows(&[heading, "pub const BOARD"]);
    terminal.press(ESCAPE).shows(&["Not yet"]);

    learner.write(&format!("my-course/{FIRST}"), &solution(FIRST));
    terminal.shows(&["Passed.", " 1 of ", "Press n for the next lesson"]);
    terminal.press("s").shows(&["Row 1 had a second 2"]);
    terminal.press("n").shows(&["Lesson 2:", "Not yet"]);

    terminal.emulator.screen_mut().set_size(12, 50);
    terminal.pty.resize(Size::new(12, 50)).unwrap();
    terminal.wait_until(|screen| {
        screen.starts_with("Lesson 2:") && screen.lines().last().unwrap().contains("next quit")
    });
    assert!(terminal.press("q").child.wait().unwrap().success());
}

#[test]
fn the_list_checks_resets_and_goes_to_a_lesson() {
    let (learner, second) = (Learner::new("terminal-list"), "02-const-fn");
    let mut terminal = Terminal::run(&learner, "exec \"$0\" watch");
    terminal.shows(&["Not yet"]).press("l").shows(&["Enter go to", ">       01-"]);
    learner.write(&format!("my-course/{second}"), &solution(second));
    terminal.press("jjc").shows(&["Lesson 3 does not pass yet"]);
    terminal.press(UP).press("c").shows(&["Lesson 2 passes.", "done  02-", "Lesson 1:", " 1 of "]);
    assert!(terminal.emulator.screen().cell(3, 0).unwrap().inverse());

    terminal.press("x").shows(&["Start lesson 2 again"]);
    terminal.press("nc").shows(&["Lesson 2 passes."]);
    terminal.press("xy").shows(&["backups/02-const-fn.1.rs", " 0 of "]);
    assert_eq!(read(learner.file("my-course/backups/02-const-fn.1")), solution(second));
    assert_eq!(read(learner.file("my-course/02-const-fn")), lesson_file(second, "exercise.rs"));

    let last = lessons().pop().unwrap();
    terminal.press(END).shows(&[&last, &format!("Lesson {} is selected", lessons().len())]);
    terminal.press("\r").shows(&[&format!("Edit my-course/{last}.rs"), "Not yet"]);
}

#[test]
fn quitting_does_not_wait_for_the_compiler_and_gives_the_terminal_back() {
    let learner = Learner::new("terminal-quit");
    learner.run_in("", &["--dir=my-course", "list"]).assert_status(0);
    let endless = "#![allow(long_running_const_eval)] const _: () = loop {};";
    learner.write(&format!("my-course/{FIRST}"), endless);
    let script = r#"echo before; modes=$(stty -g); "$0" watch --timeout 600; echo "status $?"
        [ "$modes" = "$(stty -g)" ] && echo "same modes""#;
    for key in ["q", "\x03", "\x04"] {
        let mut terminal = Terminal::run(&learner, script);
        terminal.shows(&["Grading"]).press("r").shows(&["About 5 minutes"]);
        terminal.press(key).shows(&["before", "status 0", "same modes"]);
        assert!(!terminal.emulator.screen().hide_cursor());
    }
}
