//! The text reader. `docs/formats.md` gives the grammar; the modules follow it from the bottom up:
//!
//! | Module       | Turns                                                        |
//! |--------------|--------------------------------------------------------------|
//! | [`scanner`]  | characters into words and separators                         |
//! | [`run`]      | a stretch of words into its measurements                     |
//! | [`likeness`] | measurements into "too like a board to skip"                 |
//! | [`line`]     | a line into a row, a board, a gap, a title or damage         |
//! | [`context`]  | a doubtful line and its neighbours into a title or damage    |
//! | [`draft`]    | symbols into digits                                          |
//! | [`grid`]     | rows into a board                                            |
//! | [`array`]    | an array literal into a board                                |
//! | [`plain`]    | the plain 81-character line into a board, quickly            |
//! | [`entries`]  | a text into its boards                                       |
//!
//! [`line`]: self::line
//! [`array`]: self::array

pub(crate) mod alphabet;
mod array;
mod context;
mod draft;
pub(crate) mod entries;
pub(crate) mod entry;
pub(crate) mod error;
mod grid;
mod likeness;
mod line;
mod plain;
mod run;
pub(crate) mod scanner;
