//! The drawing layer. Each message is written once, by a `const fn`, into a [`text::Text`]: the
//! assertions hand that to `panic!`, and `Display` hands it to a formatter.

pub(crate) mod board;
pub(crate) mod fault;
pub(crate) mod grid;
pub(crate) mod level_error;
pub(crate) mod parse_error;
mod path;
pub(crate) mod region;
pub(crate) mod report;
pub(crate) mod rules_error;
pub(crate) mod text;
