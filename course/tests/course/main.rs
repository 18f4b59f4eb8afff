//! The course, taken through its runner. Each test has a learner's folder of its own.

mod cheats;
mod hints;
mod learner;
mod lessons;
mod marking;
mod released;
mod runner;
#[cfg(unix)]
mod terminal;
mod texts;
