//! The type-level engine and its game in one import, which clashes with nothing at the crate's root.
//!
//! Both engines have a `Solved`: the [proof](crate::Solved) and the [bound](super::Solved). So the
//! bound is left out here, and goes by the name `typelevel::Solved`.
//!
//! ```
//! use const_sudoku::typelevel::prelude::*;
//! use const_sudoku::*;
//!
//! const fn prove<B: typelevel::Solved>() -> Solved {
//!     Solved::new(B::CELLS)
//! }
//!
//! type Start = Place<lift!([[0; 9]; 9]), R1, C1, U5>;
//! const _: () = assert_valid(&Start::CELLS);
//! ```

#[doc(no_inline)]
pub use super::{
    Bands, Bit, BoxesValid, ColumnsValid, False, HasAllDigits, ReadBoard, RowsValid, Solution,
    SudokuSolved, SudokuValid, True, TypeBoard, Valid, game::*,
};
#[doc(no_inline)]
pub use crate::{assert_type_solved, assert_type_valid, lift, type_board};
