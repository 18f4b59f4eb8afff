//! The course, taken through its runner. Each test has a learner's folder of its own.
#![cfg(feature = "typelevel")]

mod cheats;
mod learner;
mod lessons;
mod runner;
mod texts;
