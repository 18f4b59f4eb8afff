//! The reader. Text, a bookmark and options go in, and one record or one mistake comes out. It proves
//! nothing. `docs/formats.md` says what it takes.
//!
//! It keeps one promise: **where one record has a board, no other has nothing or a few cells.**
//!
//! Each row calls only those above it.
//!
//! | Modules | Job |
//! |---|---|
//! | [`options`], [`alphabet`], [`symbol`], [`position`], [`excerpt`] | what a character means, and where it is |
//! | [`mistake`], [`kind`], [`quote`], [`error`] | what can be wrong, and the words for it |
//! | [`word`], [`cursor`], [`string`], [`gap`] | tokens, and paying for them |
//! | [`cells`], [`areas`], [`member`], [`record`] | what a level is made of |
//! | [`stretch`], [`row`], [`one_line`], [`grid`], [`array`](mod@array), [`fast`] | the ways to write a board |
//! | [`solo`], [`cages`], [`rules`] | the ways to write its rules |
//! | [`group`], [`phrase`], [`long_word`], [`scalar`], [`run`], [`tally`], [`value`] | boards among words, strings, brackets and tags |
//! | [`table`], [`comment`], [`context`], [`container`], [`block`], [`lines`] | a text as records and the lines between them |
//! | [`prose`], [`titles`], [`level`], [`other_size`], [`bookmark`] | what those are to each other |
//! | [`shortcut`], [`reader`], [`entries`] | one entry after another |

#[macro_use]
mod symbol;
#[macro_use]
mod cursor;

pub(crate) mod alphabet;
mod areas;
mod array;
mod block;
pub(crate) mod bookmark;
mod cages;
mod cells;
mod comment;
mod container;
mod context;
pub(crate) mod entries;
pub(crate) mod error;
pub(crate) mod excerpt;
mod fast;
mod gap;
mod grid;
mod group;
pub(crate) mod kind;
mod level;
mod lines;
mod long_word;
mod member;
pub(crate) mod mistake;
mod one_line;
pub(crate) mod options;
mod other_size;
mod phrase;
pub(crate) mod position;
mod prose;
mod quote;
pub(crate) mod reader;
pub(crate) mod record;
mod row;
mod rules;
mod run;
mod scalar;
mod shortcut;
mod solo;
mod stretch;
mod string;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod titles;
mod value;
mod word;
