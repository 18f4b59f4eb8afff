//! The reader of level files. It skips nothing: every line is empty, a comment, a frame or part of
//! a level. [`parse`](mod@crate::parse) reads the boards, and `docs/levels.md` gives the grammar.
//! Each module calls only those above it here.
//!
//! | Module | Job |
//! |---|---|
//! | [`scan`], [`excerpt`] | numbers, empty lines, and a name's place in the text |
//! | [`error`] | what can be wrong |
//! | [`record`], [`fingerprint`] | what a file says of one level, its proof, and its identity |
//! | [`areas`] | which cells are connected |
//! | [`solo`], [`killer_string`] | a puzzle and its rules in one word |
//! | [`map`] | jigsaw layouts and cage maps |
//! | [`line`](mod@line) | a name, a puzzle, a key and a note, on one line or as one grid |
//! | [`fast_line`], [`fast_array`] | the same for the line of 81 digits and for JSON's rows, quickly |
//! | [`other_size`] | whether a bad board is a good one of another size |
//! | [`json_syntax`], [`json_value`], [`json`] | tokens, one value, and the lists around the levels |
//! | [`piece`] | the next line, titled grid or JSON item |
//! | [`file`](mod@file) | the header, and which pieces make one level |
//! | [`entries`] | the same as an iterator |
//! | [`message`] | an error in words |

#[macro_use]
mod scan;

mod areas;
pub(crate) mod entries;
pub(crate) mod error;
pub(crate) mod excerpt;
mod fast_array;
mod fast_line;
pub(crate) mod file;
pub(crate) mod fingerprint;
mod json;
mod json_syntax;
mod json_value;
mod killer_string;
mod line;
mod map;
pub(crate) mod message;
mod other_size;
mod piece;
pub(crate) mod record;
mod solo;
