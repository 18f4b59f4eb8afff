//! Make a wrong Sudoku a compile error.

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

// The layers, from the bottom. Each imports only from those listed before it.
mod vocabulary;

mod check;
mod read;
mod solve;
#[cfg(feature = "typelevel")]
pub mod typelevel;

mod report;

mod front;

pub use check::fault::Fault;
pub use check::verdict::Report;
pub use front::assert::{assert_solved, assert_solves, assert_unique, assert_valid};
pub use front::classic::{
    as_grid, as_line, check_move, check_solved, check_solves, check_valid, conflicts, is_solved,
    is_valid, solve, solve_within,
};
pub use front::puzzle::Puzzle;
pub use front::read::{entries, parse};
pub use front::solved::Solved;
pub use front::variant::{Classic, Variant};
pub use read::alphabet::Alphabet;
pub use read::entries::Entries;
pub use read::entry::Entry;
pub use read::error::{ParseError, ParseErrorKind};
pub use solve::solutions::{DEFAULT_BUDGET, Solutions};
pub use vocabulary::board::{Board, Cell, from_trios};
pub use vocabulary::region::Region;
pub use vocabulary::rules::Rules;
pub use vocabulary::rules_error::RulesError;

/// What the macros expand to. It is not part of the public interface, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use core::primitive::{str, usize};

    pub use crate::front::pack::pages::Source;
    pub use crate::front::pack::{count, puzzles, solved_boards};
    pub use crate::front::read::read_board;
}
