//! Lesson 18's experiment: what does each check cost the compiler, per board?

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::boards::Board;
use crate::compiler::{Compiler, Job, Outcome};
use crate::course::Course;
use crate::files;
use crate::lesson::Lesson;
use crate::page::{NOT_YET, Page, say};

/// Other programs only ever add time, so the quickest of a few runs is the truest.
const ROUNDS: usize = 5;

/// A figure is noisy if the runs around it disagree by more than this share of it.
const TOLERANCE: f64 = 0.25;

const NOISY: &str = "
This machine is too noisy to trust the figures marked ~: their runs disagree.
Close other programs, and measure again.";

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

/// The milliseconds that one board adds to a run of the compiler.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Cost {
    best: f64,
    is_noisy: bool,
}

pub(crate) fn run(course: &Course) -> Result<()> {
    say!("Timing what `cargo check` does, best of {ROUNDS} runs. This takes a while.\n");
    say!("{:30}{:>12}{:>9}", "check", "ms a board", "floors");
    let compiler = course.compiler()?;
    let (mut floor, mut is_any_noisy) = (None, false);
    for subject in &SUBJECTS {
        let origin = match subject.lesson {
            Some(name) => build_lesson(course, &compiler, Lesson::find(name)?)?,
            None => String::new(),
        };
        let cost = cost_of_one_board(&compiler, subject)?;
        let floor = *floor.get_or_insert(cost);
        let time = figure(cost.best, 2, cost.is_noisy);
        let floors = figure(cost.best / floor.best, 1, cost.is_noisy || floor.is_noisy);
        say!("{}", format!("{:30}{time:>12}{floors:>9}   {origin}", subject.label).trim_end());
        is_any_noisy |= cost.is_noisy;
    }
    if is_any_noisy {
        Page::default().styled(NOT_YET, NOISY).print();
    }
    Ok(())
}

/// Noise can swallow a small cost whole, which leaves nothing to show or to divide by.
fn figure(value: f64, places: usize, is_noisy: bool) -> String {
    let sign = if is_noisy { "~" } else { "" };
    if value.is_normal() { format!("{sign}{value:.places$}") } else { format!("{sign}?") }
}

/// Builds the learner's file if it passes, or else the solution, and says which it was.
fn build_lesson(course: &Course, compiler: &Compiler, lesson: &'static Lesson) -> Result<String> {
    let (source, origin) = if course.passes(lesson)? {
        (files::read(&course.folder.exercise(lesson))?, format!("your lesson {}", lesson.number))
    } else {
        (lesson.read("solution.rs"), format!("lesson {}'s solution", lesson.number))
    };
    let job = compiler.job_from_text("yours", &source, Path::new("yours.rs"))?;
    time(job.with_crates_in(&source)?)?;
    Ok(origin)
}

fn cost_of_one_board(compiler: &Compiler, subject: &Subject) -> Result<Cost> {
    let added = match subject.form {
        Form::Array => 150,
        Form::Type => 10,
    };
    let (mut one, mut many) = ([Duration::ZERO; ROUNDS], [Duration::ZERO; ROUNDS]);
    for round in 0..ROUNDS {
        one[round] = time_boards(compiler, subject, 1)?;
        many[round] = time_boards(compiler, subject, 1 + added)?;
    }
    Ok(Cost::of(one, many, added))
}

impl Cost {
    /// The time for a file of boards, less the time for a file with one, over the boards added.
    /// On a quiet machine the middle run of each is close to the best.
    fn of(mut one: [Duration; ROUNDS], mut many: [Duration; ROUNDS], added: u32) -> Self {
        one.sort();
        many.sort();
        let difference = many[0].saturating_sub(one[0]);
        let spread = (one[ROUNDS / 2] - one[0]).max(many[ROUNDS / 2] - many[0]);
        Self {
            best: difference.as_secs_f64() * 1000.0 / f64::from(added),
            is_noisy: spread >= difference.mul_f64(TOLERANCE),
        }
    }
}

fn time_boards(compiler: &Compiler, subject: &Subject, count: u32) -> Result<Duration> {
    let mut text = "const fn nothing(_: &[[u8; 9]; 9]) {}\n".to_owned();
    for number in 0..count {
        let name = format!("B{number}");
        text += &match subject.form {
            Form::Array => solved_board(number).as_const(&name),
            Form::Type => solved_board(number).as_type(&name),
        };
        text += &format!("\n{}\n", subject.assertion.replace("BOARD", &name));
    }
    let job = compiler.job_from_text("boards", &text, Path::new("boards.rs"))?;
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
            bail!("a solved board was rejected:\n{}", errors[0].text)
        }
        Outcome::Stopped(_) => bail!("the compiler ran out of time: raise --timeout"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(one: [u64; ROUNDS], many: [u64; ROUNDS]) -> Cost {
        Cost::of(one.map(Duration::from_millis), many.map(Duration::from_millis), 10)
    }

    #[test]
    fn a_slow_run_or_two_is_no_noise() {
        let quiet = cost([90, 21, 20, 22, 20], [530, 900, 520, 800, 525]);
        assert_eq!(quiet, Cost { best: 50.0, is_noisy: false });
    }

    #[test]
    fn runs_that_disagree_are_noise() {
        assert!(cost([20; ROUNDS], [120, 200, 160, 125, 300]).is_noisy);
        assert!(cost([20, 60, 70, 25, 90], [120; ROUNDS]).is_noisy);
    }

    #[test]
    fn a_cost_that_is_lost_in_the_noise_is_not_shown_as_a_number() {
        let lost = cost([30; ROUNDS], [29; ROUNDS]);
        assert_eq!(figure(lost.best, 2, lost.is_noisy), "~?");
        assert_eq!(figure(1.5 / lost.best, 1, lost.is_noisy), "~?");
        assert_eq!([figure(1.5, 1, true), figure(1.5, 2, false)], ["~1.5", "1.50"]);
    }
}
