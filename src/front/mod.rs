//! The top layer, which turns a result into a value or into one compile error.

// First, so that rustdoc opens `Rules` with its constructors.
mod build_rules;

pub(crate) mod assert;
pub(crate) mod classic;
pub(crate) mod fail;
mod macros;
pub(crate) mod pack;
pub(crate) mod puzzle;
pub(crate) mod read;
pub(crate) mod solved;
pub(crate) mod variant;
