//! The last lesson's experiment: what does each check cost the compiler, per board?

use std::path::Path;
use std::time::{Duration, Instant};

use crate::boards::Board;
use crate::compiler::{Job, Outcome};
use crate::course::Course;
use crate::error::{Error, Result};
use crate::files;
use crate::lesson::Lesson;

/// Other programs only ever add time, so the quickest of a few runs is the truest.
const ROUNDS: usize = 3;

struct Subject {
    label: &'static str,
    /// The lesson whose file is the crate `yours`.
    lesson: Option<&'static str>,
    form: Form,
    /// An item that checks the board `BOARD`.
    assertion: &'static str,
}

#[derive(Clone, Copy)]
enum Form {
    Array,
    Type,
}

/// The first is the unit.
const SUBJECTS: [Subject; 6] = [
    Subject {
        label: "floor: an array and no check",
        lesson: None,
        form: Form::Array,
        assertion: "const _: () = nothing(&BOARD);",
    },
    Subject {
        label: "const, region by region",
        lesson: Some("boxes"),
        form: Form::Array,
        assertion: "const _: () = assert!(yours::is_solved(&BOARD));",
    },
    Subject {
        label: "const, in one pass",
        lesson: Some("cost"),
        form: Form::Array,
        assertion: "const _: () = assert!(yours::is_solved(&BOARD));",
    },
    Subject {
        label: "const, the crate's",
        lesson: None,
        form: Form::Array,
        assertion: "const _: () = const_sudoku::assert_solved(&BOARD);",
    },
    Subject {
        label: "types, region by region",
        lesson: Some("sudoku-solved"),
        form: Form::Type,
        assertion: "const _: yours::SudokuSolved<BOARD> = typenum::B1;",
    },
    Subject {
        label: "types, the crate's",
        lesson: None,
        form: Form::Type,
        assertion: "const_sudoku::assert_type_solved!(BOARD);",
    },
];

pub(crate) fn run(course: &Course) -> Result<()> {
    say!("Timing what `cargo check` does, best of {ROUNDS} runs. This takes a few seconds.\n");
    say!("{:30}{:>12}{:>9}", "check", "ms a board", "floors");
    let mut floor = None;
    for subject in &SUBJECTS {
        let origin = match subject.lesson {
            Some(name) => build_lesson(course, Lesson::find(&course.lessons, name)?)?,
            None => String::new(),
        };
        let cost = cost_of_one_board(course, subject)?.as_secs_f64() * 1000.0;
        let floors = cost / *floor.get_or_insert(cost);
        say!("{}", format!("{:30}{cost:12.2}{floors:9.1}   {origin}", subject.label).trim_end());
    }
    Ok(())
}

/// Builds the learner's file if it passes, or else the solution, and says which it was.
fn build_lesson(course: &Course, lesson: &Lesson) -> Result<String> {
    let (file, origin) = if course.passes(lesson)? {
        (course.folder.exercise(lesson), format!("your lesson {}", lesson.number))
    } else {
        let origin = format!("the solution, until you pass lesson {}", lesson.number);
        (lesson.folder.join("solution.rs"), origin)
    };
    time(course.compiler.job("yours", &file).with_crates_in(&files::read(&file)?)?)?;
    Ok(origin)
}

/// The time for a file of boards, less the time for a file with one, over the boards added.
fn cost_of_one_board(course: &Course, subject: &Subject) -> Result<Duration> {
    let added = match subject.form {
        Form::Array => 150,
        Form::Type => 10,
    };
    let (mut one, mut many) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        one = one.min(time_boards(course, subject, 1)?);
        many = many.min(time_boards(course, subject, 1 + added)?);
    }
    Ok(many.saturating_sub(one) / added)
}

fn time_boards(course: &Course, subject: &Subject, count: u32) -> Result<Duration> {
    let mut text = "const fn nothing(_: &[[u8; 9]; 9]) {}\n".to_owned();
    for number in 0..count {
        let name = format!("B{number}");
        text += &match subject.form {
            Form::Array => solved_board(number).as_const(&name),
            Form::Type => solved_board(number).as_type(&name),
        };
        text += &format!("\n{}\n", subject.assertion.replace("BOARD", &name));
    }
    let job = course.compiler.job_from_text("boards", &text, Path::new("boards.rs"))?;
    let job = job.with_crate("const_sudoku")?.with_crate("typenum")?;
    time(if subject.lesson.is_some() { job.with_output_of("yours") } else { job })
}

/// A different solved board for each number, since rustc remembers work that it has done.
fn solved_board(number: u32) -> Board {
    let mut unused: Vec<u8> = (1..=9).collect();
    // A prime stride through the 9! orders of the digits, so that neighbours share few trios.
    let mut rest = number as usize * 104_729;
    let mut digits = Vec::new();
    for choices in (1..=9).rev() {
        digits.push(unused.remove(rest % choices));
        rest /= choices;
    }
    let row = |row: usize| (0..9).map(|column| digits[(row * 3 + row / 3 + column) % 9]).collect();
    Board { name: String::new(), about: String::new(), rows: (0..9).map(row).collect() }
}

fn time(job: Job<'_>) -> Result<Duration> {
    let start = Instant::now();
    match job.run()? {
        Outcome::Compiled => Ok(start.elapsed()),
        Outcome::Errors(errors) => {
            let first: Vec<&str> = errors.lines().take(20).collect();
            Err(Error::Setup(format!("a solved board was rejected:\n{}", first.join("\n"))))
        }
        Outcome::TimedOut => {
            Err(Error::Setup("the compiler ran out of time: raise --timeout".to_owned()))
        }
    }
}
