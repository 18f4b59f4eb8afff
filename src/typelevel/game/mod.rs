//! Sudoku, played in the type checker: each move gives a new type, and an illegal one does not
//! compile.
//!
//! ```
//! use const_sudoku::typelevel::game::*;
//! use const_sudoku::{Solved, type_board};
//!
//! type Puzzle = type_board![
//!     [1, _, 3, 4, 5, 6, 7, 8, 9],
//!     [4, 5, 6, 7, 8, 9, 1, 2, 3],
//!     [7, 8, 9, 1, 2, 3, 4, 5, 6],
//!     [2, 3, 1, 5, 6, _, 8, 9, 7],
//!     [5, 6, 4, 8, 9, 7, 2, 3, 1],
//!     [8, 9, 7, 2, 3, 1, 5, 6, 4],
//!     [3, 1, 2, 6, 4, 5, 9, 7, 8],
//!     [6, 4, 5, 9, 7, 8, 3, 1, 2],
//!     [9, 7, 8, 3, 1, 2, 6, 4, 5],
//! ];
//! const KEY: Solved = play::<Puzzle>().place::<R1, C2, U2>().place::<R4, C6, U4>().finish();
//! assert_eq!(KEY.board()[3], [2, 3, 1, 5, 6, 4, 8, 9, 7]);
//! ```
//!
//! Change `U4` to `U5`, and `cargo check` fails with `illegal move: row 4 already has digit 5`.
//!
//! [`Place`] is the same move as a board type, and [`Candidates`] gives a cell's possible digits.
//! [`CanPlace`] and [`CanFinish`] are the bounds with which generic code plays.
//!
//! # Reading the source
//!
//! | File | Job |
//! |---|---|
//! | `lens.rs` | paths to a cell or a region |
//! | `arguments.rs` | rows, columns and digits |
//! | `moves.rs` | one move: its verdict, and the board after it |
//! | `bounds.rs` | a move as a type, and as a bound |
//! | `candidates.rs` | the legal moves at one cell |
//! | `play.rs` | moves as method calls |

mod arguments;
mod bounds;
mod candidates;
mod lens;
mod moves;
mod play;

pub use arguments::{C1, C2, C3, C4, C5, C6, C7, C8, C9, R1, R2, R3, R4, R5, R6, R7, R8, R9};
pub use bounds::{CanFinish, CanPlace, Place, TryPlace};
pub use candidates::{Candidates, Digits};
pub use play::{Game, play};
#[doc(no_inline)]
pub use typenum::{U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};
