//! The course, taken through its runner. Each test has a learner's folder of its own.

mod cheats;
mod learner;
mod lessons;
mod runner;
mod texts;
