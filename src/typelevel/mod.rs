//! The engine that verifies, plays and solves boards in the trait system.
//!
//! Here a board is a type: nine rows of three trios of [`U1`] to [`U9`], with [`U0`] for a blank.
//! The trait solver reaches the verdict, with no const evaluation.
//!
//! ```
//! use const_sudoku::typelevel::{Solved, TypeBoard};
//! use const_sudoku::{Board, assert_type_solved, type_board};
//!
//! type Grid = type_board![
//!     [1, 2, 3, 4, 5, 6, 7, 8, 9],
//!     [4, 5, 6, 7, 8, 9, 1, 2, 3],
//!     [7, 8, 9, 1, 2, 3, 4, 5, 6],
//!     [2, 3, 1, 5, 6, 4, 8, 9, 7],
//!     [5, 6, 4, 8, 9, 7, 2, 3, 1],
//!     [8, 9, 7, 2, 3, 1, 5, 6, 4],
//!     [3, 1, 2, 6, 4, 5, 9, 7, 8],
//!     [6, 4, 5, 9, 7, 8, 3, 1, 2],
//!     [9, 7, 8, 3, 1, 2, 6, 4, 5],
//! ];
//! assert_type_solved!(Grid);
//!
//! fn publish<B: Solved>() -> Board {
//!     B::CELLS
//! }
//! assert_eq!(publish::<Grid>()[1][0], 4);
//! ```
//!
//! | To | Use |
//! |---|---|
//! | import it all, beside `const_sudoku::*` | [`prelude`] |
//! | write a board | [`type_board!`](crate::type_board), or tuples as [`TypeBoard`] shows |
//! | stop the build | [`assert_type_solved!`](crate::assert_type_solved), [`assert_type_valid!`](crate::assert_type_valid) |
//! | demand a good board in a signature | [`Solved`], [`Valid`] |
//! | get [`True`] or [`False`] | [`SudokuSolved`], [`SudokuValid`] |
//! | try one step alone | [`HasAllDigits`], [`RowsValid`], [`ColumnsValid`], [`Bands`], [`BoxesValid`] |
//! | make moves, and list a cell's candidates | [`game`] |
//! | solve a puzzle | [`Solution`] |
//! | cross to and from arrays | [`TypeBoard::CELLS`], [`lift!`](crate::lift) |
//!
//! A board with a tuple of the wrong length or a number above `U9` is neither solved nor valid. The
//! assertions and bounds say where the fault is, before they look at any region.
//!
//! rustc never checks a type alias that nothing uses, so naming `SudokuSolved<B>` proves nothing.
//! Assert the board, or pass it to a bound.
//!
//! # Reading the source
//!
//! A trait is a function on types. Each impl is one equation of it, which the comment above the
//! impl spells out, and an associated type is the result. The files, in reading order:
//!
//! | File | Job |
//! |---|---|
//! | `verdict.rs` | the result of a check: a pass, or the first fault |
//! | `fault.rs` | what can be wrong |
//! | `tally.rs` | how often each digit occurs, and what is asked of that |
//! | `regions.rs` | rows, regrouped into columns and boxes |
//! | `shape.rs` | from what the user wrote to nine rows of three trios |
//! | `definition.rs` | one question asked of 27 regions, with `True` or `False` for an answer |
//! | `bounds.rs` | that definition as bounds |
//! | `messages.rs` | from a fault to a compile error |
//! | `suggestions.rs` | impls that make rustc suggest a bound to generic code |
//! | `fast_assert.rs`, `assert.rs` | the assertion macros and their fast path |
//! | `type_board.rs`, `lift.rs` | the macros that write a board |
//! | `game/` | moves |
//! | `solve/` | the solver |

#[macro_use]
mod suggestions;

mod assert;
mod bounds;
mod definition;
mod fast_assert;
mod fault;
pub mod game;
mod lift;
mod messages;
pub mod prelude;
mod regions;
mod shape;
mod solve;
mod tally;
mod type_board;
mod verdict;

pub use bounds::{Solved, TypeBoard, Valid};
pub use definition::{
    Bands, BoxesValid, ColumnsValid, HasAllDigits, RowsValid, SudokuSolved, SudokuValid,
};
pub use shape::ReadBoard;
pub use solve::Solution;
#[doc(no_inline)]
pub use typenum::{Bit, False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

/// What the macros expand to. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use super::assert::{Require, claim};
    pub use super::lift::{CellOf, value_at};
    pub use super::tally::{EveryDigit, NoRepeat};
    pub use core::{compile_error, concat, stringify};
}
