//! Make a wrong Sudoku a compile error.

#![no_std]
#![forbid(unsafe_code)]
#![allow(dead_code, rustdoc::broken_intra_doc_links)]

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
#[cfg(feature = "typelevel")]
pub mod typelevel;

mod report;

mod front;

pub use check::fault::Fault;
pub use check::verdict::Report;
pub use front::assert::{assert_solved, assert_solves, assert_valid};
pub use front::classic::{
    as_grid, as_line, check_move, check_solved, check_solves, check_valid, conflicts, is_solved,
    is_valid,
};
pub use front::solved::Solved;
pub use front::variant::{Classic, Variant};
pub use vocabulary::board::{Board, Cell, from_trios};
pub use vocabulary::region::Region;
pub use vocabulary::rules::Rules;
pub use vocabulary::rules_error::RulesError;
