// The README is the front page. Its samples are tested in `guide.rs`.
#![doc = include_str!("links.md")]
#![cfg_attr(not(doctest), doc = include_str!("../README.md"))]
//!
//! # What to call
//!
//! | To | While compiling | At run time |
//! |---|---|---|
//! | check a full board | [`assert_solved`], [`Solved`] | [`is_solved`], [`check_solved`] |
//! | check a game in progress | [`assert_valid`] | [`is_valid`], [`check_valid`], [`check_move`], [`conflicts`], [`candidates`] |
//! | check a puzzle's key | [`assert_solves`] | [`check_solves`] |
//! | prove a puzzle unique | [`assert_unique`], [`Puzzle`] | [`solve`](fn@solve), [`solve_within`] |
//! | grade a puzzle, or give a hint | [`assert_solvable_by`], [`Grade`] | [`grade`](fn@grade), [`steps`] |
//! | read one board | [`board!`] | [`parse`] |
//! | ship a game's levels | [`levels!`], [`include_levels!`], [`Level`] | [`LevelEntries`] |
//! | read many boards | [`puzzles!`], [`solved_boards!`] | [`entries`] |
//! | print a board | | [`as_grid`], [`as_line`] |
//!
//! [`Rules`] has the checks and the solver as methods, for other box shapes, diagonals, windows,
//! jigsaws and a killer's cages. Indices count from 0; messages count from 1 and write a cell as
//! `r7c9`.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "build")]
extern crate std;

// The layers, from the bottom. Each imports only from those before it.
#[macro_use]
mod control_flow;
mod utf8;

#[macro_use]
mod text;

mod board;

#[macro_use]
mod bits;
mod bitboard;
mod digit_set;
mod rules;

mod check;

mod message;
mod read;
mod solve;

mod logic;

mod rules_methods;

mod classic;

mod proof;

mod pack;

#[cfg(feature = "build")]
pub mod build;
#[cfg(feature = "typelevel")]
pub mod typelevel;

#[cfg(any(doc, doctest))]
pub mod guide;
mod macros;

pub use board::{Board, Cell, from_trios};
pub use check::fault::Fault;
pub use check::report::Report;
pub use classic::{
    as_grid, as_line, assert_solvable_by, assert_solved, assert_solves, assert_unique,
    assert_valid, candidates, check_move, check_solved, check_solves, check_valid, conflicts,
    grade, is_solved, is_valid, solve, solve_within, steps,
};
pub use digit_set::{DigitSet, DigitSetIter};
pub use logic::grade::Grade;
pub use logic::step::Step;
pub use pack::error::LevelError;
pub use pack::level_entries::{LevelEntries, LevelEntry};
pub use proof::convert::FromStrError;
pub use proof::level::Level;
pub use proof::puzzle::Puzzle;
pub use proof::solved::Solved;
pub use proof::variant::{Classic, Variant};
pub use read::alphabet::Alphabet;
pub use read::entries::{Entries, Entry, entries, parse};
pub use read::error::ParseError;
pub use read::kind::ParseErrorKind;
pub use rules::Rules;
pub use rules::cage::Cage;
pub use rules::error::RulesError;
pub use rules::region::Region;
pub use solve::budget::DEFAULT_BUDGET;
pub use solve::solutions::Solutions;

/// What the macros expand to, and the command calls. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use core::option::Option;
    pub use core::primitive::{str, usize};
    pub use core::{compile_error, concat, env, file, include, include_str, option_env};

    /// How the command judges files.
    #[cfg(feature = "build")]
    pub mod judge {
        pub use crate::build::judge::Judge;
        pub use crate::build::task::{Purpose, Task};
        pub use crate::build::text::{decode, is_unprintable, printable};
        pub use crate::build::verdict::Verdict;
        pub use crate::build::walkthrough::Walkthrough;
        pub use crate::logic::grade::Grades;
        pub use crate::read::options::Mode;
    }
    pub use crate::pack::pages::Source;
    pub use crate::pack::path::Included;
    pub use crate::pack::proofs::ClassicIfAny;
    pub use crate::pack::solved_lines::{SolvedLines, lines};
    pub use crate::pack::{built, count, levels, puzzles, solved_boards};
    pub use crate::read::entries::read_board;
    pub use crate::read::options::Mode;
}
