//! The text reader: free functions over a [`Cursor`](cursor::Cursor). `docs/formats.md` gives the
//! grammar. Each module calls only those above it here.
//!
//! | Module | Job |
//! |---|---|
//! | [`alphabet`], [`class`] | what a character means |
//! | [`quote`], [`cursor`] | moving through the text, and paying for it |
//! | [`error`], [`entry`] | what comes out |
//! | [`number`] | `5.0`, `NaN` and `3.04670E+76` |
//! | [`words`], [`measure`] | counting the words, numerals and fields in a stretch of a line |
//! | [`spelling`] | whether those counts are a row or a board |
//! | [`thresholds`] | which other counts are too like a board to skip |
//! | [`diagnose`] | what is wrong with a bad row or board |
//! | [`fast_line`], [`fast_grid`], [`fast_prose`] | the commonest text, quickly |
//! | [`builder`] | cells into a board |
//! | [`token`], [`bracket`], [`array`](mod@array) | `[[2, 0, ..], ..]` |
//! | [`own_rules`], [`beside`], [`record`] | boards among an id, keys and remarks |
//! | [`label`], [`columns`] | `r1c1,..,r9c9`, and a column for each cell |
//! | [`line`](mod@line) | whether a line is a row, a board, a gap or a title |
//! | [`rows`], [`yaml`], [`grid`] | a board on many lines |
//! | [`neighbours`], [`titles`] | whether a title is what is left of a board, by the lines around it |
//! | [`board`] | the board that starts on this line |
//! | [`entries`] | every board of a text |
//! | [`const_budget`] | the same within one constant |
//! | [`message`] | an error in words |
//! | [`from_text`] | what users call |

pub(crate) mod alphabet;
mod array;
mod beside;
pub(crate) mod board;
mod bracket;
mod builder;
mod class;
mod columns;
pub(crate) mod const_budget;
pub(crate) mod cursor;
mod diagnose;
pub(crate) mod entries;
pub(crate) mod entry;
pub(crate) mod error;
mod fast_grid;
pub(crate) mod fast_line;
mod fast_prose;
pub(crate) mod from_text;
mod grid;
mod label;
mod line;
mod measure;
pub(crate) mod message;
mod neighbours;
mod number;
pub(crate) mod own_rules;
pub(crate) mod quote;
mod record;
mod rows;
mod spelling;
#[cfg(test)]
mod tests;
mod thresholds;
mod titles;
mod token;
mod words;
mod yaml;
