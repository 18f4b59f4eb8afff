//! Make a wrong Sudoku a compile error.
//!
//! ```
//! use const_sudoku::{Board, assert_solved};
//!
//! const BOARD: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
//! const _: () = assert_solved(&BOARD);
//! ```
//!
//! Change the last `1` to `2`, and `cargo check` fails with
//! `not solved: row 4 has 2 twice and no 1`, above a drawing of the board with the mistake marked.
//!
//! | To | While compiling | At run time |
//! |---|---|---|
//! | check a full board | [`assert_solved`], [`Solved`] | [`is_solved`], [`check_solved`] |
//! | check a game in progress | [`assert_valid`] | [`is_valid`], [`check_valid`], [`check_move`], [`conflicts`], [`candidates`] |
//! | check an answer key | [`assert_solves`] | [`check_solves`] |
//! | prove a puzzle unique | [`assert_unique`], [`Puzzle`] | [`solve`](fn@solve), [`solve_within`] |
//! | read one board | [`board!`] | [`parse`](fn@parse) |
//! | ship a game's levels | [`levels!`], [`Level`] | [`LevelEntries`] |
//! | read many boards | [`puzzles!`], [`solved_boards!`] | [`entries`] |
//! | print a board | | [`as_grid`], [`as_line`] |
//!
//! Boards run from 4x4 to 25x25. [`Rules`] has the same functions as methods, for other box
//! shapes, diagonals, windows, jigsaws and a killer's cages. Indices count from 0; messages count
//! from 1 and write a cell as `r7c9`. The [`guide`] has the manual.
//!
//! # Where a check runs
//!
//! Every check is a `const fn`, so where you call it decides when it runs.
//!
//! | The check stands in | It fails |
//! |---|---|
//! | a `const` or `static` item, or one of our macros | in `cargo check` |
//! | an inline `const { }` or an associated constant, used by such an item or by a `const fn` that is not generic | in `cargo check` |
//! | either of those, used only by a plain or generic function | in `cargo build`, if that function is compiled; **not** in `cargo check` |
//! | an associated constant or a type alias that nothing uses | **never** |
//! | a plain call in a function | **at run time**, as a panic |
//!
//! # Features
//!
//! `typelevel`, which is on by default, adds the module of that name: checking, playing and
//! solving in the trait system, on boards that are types.

#![no_std]
#![forbid(unsafe_code)]

/// The `?` operator, which a `const fn` cannot use.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

// The layers, from the top. Each imports only from those below it.
mod assert;
mod classic;
mod from_text;
#[cfg(any(doc, doctest))]
pub mod guide;
mod macros;
mod pack;
mod panic;
mod proof;
#[cfg(feature = "typelevel")]
pub mod typelevel;

mod display;

mod level;

mod parse;
mod solve;

mod check;

mod rules;

mod board;
mod digit_set;
mod utf8;

pub use assert::{assert_solved, assert_solves, assert_unique, assert_valid};
pub use board::{Board, Cell, from_trios};
pub use check::fault::Fault;
pub use check::report::Report;
pub use classic::{
    as_grid, as_line, candidates, check_move, check_solved, check_solves, check_valid, conflicts,
    is_solved, is_valid, solve, solve_within,
};
pub use digit_set::DigitSet;
pub use from_text::{entries, parse};
pub use level::entries::{LevelEntries, LevelEntry};
pub use level::error::LevelError;
pub use parse::alphabet::Alphabet;
pub use parse::entries::Entries;
pub use parse::entry::Entry;
pub use parse::error::{ParseError, ParseErrorKind};
pub use proof::convert::FromStrError;
pub use proof::level::Level;
pub use proof::puzzle::Puzzle;
pub use proof::solved::Solved;
pub use proof::variant::{Classic, Variant};
pub use rules::Rules;
pub use rules::cage::Cage;
pub use rules::error::RulesError;
pub use rules::region::Region;
pub use solve::solutions::{DEFAULT_BUDGET, Solutions};

/// What the macros expand to, and the command calls. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use core::primitive::{str, usize};
    pub use core::{file, include_str};

    pub use crate::from_text::read_board;
    pub use crate::level::file::MAX_ENTRIES;
    pub use crate::pack::pages::{Kind, Source};
    pub use crate::pack::proofs::ClassicIfAny;
    pub use crate::pack::run_time::{check_solved, pack_entries};
    pub use crate::pack::{count, levels, puzzles, solved_boards};
    pub use crate::utf8::is_unprintable;
}
