//! Grading one exercise: it must compile, and then meet each of the lesson's checks.

use std::path::Path;

use anyhow::Result;

use crate::boards::Board;
use crate::checks::{Check, Expected, Swap};
use crate::compiler::{Compiler, Job, Outcome, Stop};
use crate::diagnostics::CompileError;
use crate::lesson::Lesson;
use crate::outline;
use crate::sealed::{Breach, Sealed};

pub(crate) enum Verdict {
    Passed,
    /// The file does not compile, and this is why.
    Broken(Vec<CompileError>),
    Unmet(&'static Check, Shortfall),
    Stopped(Stop),
}

/// How a check was not met.
pub(crate) enum Shortfall {
    /// It should compile, and gave these errors.
    Errors(Vec<CompileError>),
    /// It should fail in this way, but gave these errors, or none.
    Unlike(&'static Expected, Vec<CompileError>),
    /// The constant to swap is gone.
    NoConstant(String),
    /// There is a way round a sealed type's makers.
    Unsealed(&'static Sealed, Breach),
}

pub(crate) struct Grader<'a> {
    pub(crate) compiler: &'a Compiler<'a>,
    pub(crate) lesson: &'static Lesson,
    /// Where errors should say that the lesson's `checks.rs` is.
    pub(crate) checks_file: &'a Path,
    pub(crate) file: &'a Path,
    pub(crate) source: &'a str,
}

impl<'a> Grader<'a> {
    /// Stops at the first thing that is wrong, so that the learner has one thing to read.
    pub(crate) fn grade(&self) -> Result<Verdict> {
        match self.compiler.job("exercise", self.file).with_crates_in(self.source)?.run()? {
            Outcome::Compiled => self.grade_compiled(self.source),
            Outcome::Errors(errors) => Ok(Verdict::Broken(errors)),
            Outcome::Stopped(stop) => Ok(Verdict::Stopped(stop)),
        }
    }

    /// The first step with a check that is not met. If only the file's own errors are left, it is
    /// the step after the last.
    ///
    /// Where an error points says little: an assertion about step 4 fails for a fault in step 3.
    /// So the items with errors are dropped until the rest compiles, and the checks judge that.
    pub(crate) fn failing_step(&self) -> Result<Option<usize>> {
        let mut rest = self.source.to_owned();
        loop {
            let job = self.compiler.job_from_text("exercise", &rest, self.file)?;
            let errors = match job.with_crates_in(&rest)?.run()? {
                Outcome::Compiled => break,
                Outcome::Errors(errors) => errors,
                Outcome::Stopped(_) => return Ok(None),
            };
            let places = errors.iter().filter_map(|error| error.place);
            let offsets: Vec<usize> = places.map(|place| place.offset).collect();
            let smaller = outline::without_items_at(&rest, &offsets);
            if smaller == rest {
                return Ok(None);
            }
            rest = smaller;
        }
        Ok(match self.grade_compiled(&rest)? {
            Verdict::Unmet(check, _) => Some(check.step),
            Verdict::Passed if rest != self.source => {
                self.lesson.checks.all.last().map(|check| check.step + 1)
            }
            _ => None,
        })
    }

    /// Tries the checks, step by step, once `compiled` has been built as the crate `exercise`.
    fn grade_compiled(&self, compiled: &str) -> Result<Verdict> {
        let checks = &self.lesson.checks;
        // One run settles all the plain checks, unless it fails and we need to know which.
        let plain: Vec<&Check> = checks.all.iter().filter(|check| check.is_plain()).collect();
        let mut unsettled: Vec<&Check> = checks.all.iter().collect();
        match self.against_exercise(checks.with_only(&plain))?.run()? {
            Outcome::Compiled => unsettled.retain(|check| !check.is_plain()),
            // One that no error points at is probably met, so it can wait till its step ends.
            Outcome::Errors(errors) => unsettled.sort_by_key(|check| {
                (check.step, check.is_plain() && !check.is_blamed_by(&errors))
            }),
            Outcome::Stopped(stop) => return Ok(Verdict::Stopped(stop)),
        }
        for check in unsettled {
            match self.grade_one(check, compiled)? {
                Verdict::Passed => {}
                verdict => return Ok(verdict),
            }
        }
        Ok(Verdict::Passed)
    }

    fn grade_one(&self, check: &'static Check, compiled: &str) -> Result<Verdict> {
        let unmet = |shortfall| Verdict::Unmet(check, shortfall);
        if let Some(sealed) = &check.sealed {
            return Ok(match sealed.breach(self.compiler, compiled, self.file)? {
                Ok(None) => Verdict::Passed,
                Err(stop) => Verdict::Stopped(stop),
                Ok(Some(breach)) => unmet(Shortfall::Unsealed(sealed, breach)),
            });
        }
        let job = match &check.swap {
            None => self.against_exercise(self.lesson.checks.with_only(&[check]))?,
            Some(swap) => match self.swapped(swap)? {
                Some(job) => job,
                None => return Ok(unmet(Shortfall::NoConstant(swap.constant.clone()))),
            },
        };
        Ok(match (job.run()?, &check.error) {
            (Outcome::Stopped(stop), _) => Verdict::Stopped(stop),
            (Outcome::Compiled, None) => Verdict::Passed,
            (Outcome::Compiled, Some(error)) => unmet(Shortfall::Unlike(error, Vec::new())),
            (Outcome::Errors(errors), None) => unmet(Shortfall::Errors(errors)),
            (Outcome::Errors(errors), Some(error)) if error.matches(&errors) => Verdict::Passed,
            (Outcome::Errors(errors), Some(error)) => unmet(Shortfall::Unlike(error, errors)),
        })
    }

    /// Checks as a crate that depends on the exercise, and so sees only what is `pub`.
    fn against_exercise(&self, code: String) -> Result<Job<'a>> {
        let boards: String = Board::all().iter().map(|board| board.items_for(&code)).collect();
        let text = code + &boards;
        let job = self.compiler.job_from_text("checks", &text, self.checks_file)?;
        job.with_output_of("exercise").with_crates_in(&(text + self.source))
    }

    /// A copy of the exercise in which our board has the constant's name, and theirs has none.
    fn swapped(&self, swap: &Swap) -> Result<Option<Job<'a>>> {
        let board = Board::all().iter().find(|board| board.name == swap.board);
        let board = board.unwrap_or_else(|| panic!("{} is not in boards.txt", swap.board));
        let ours = format!("pub {} const _", board.as_const(&swap.constant));
        let mut is_found = false;
        let mut text = String::new();
        for line in self.source.split_inclusive('\n') {
            let rest = after_declaration(line, &swap.constant);
            is_found |= rest.is_some();
            text += &rest.map_or_else(|| line.to_owned(), |rest| format!("{ours}{rest}"));
        }
        if !is_found {
            return Ok(None);
        }
        self.compiler.job_from_text("swapped", &text, self.file)?.with_crates_in(&text).map(Some)
    }
}

/// The rest of a line that starts `pub const NAME:`, from the colon on, however it is spaced.
fn after_declaration<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at(line.find(':')?);
    start.split_whitespace().eq(["pub", "const", name]).then_some(rest)
}
