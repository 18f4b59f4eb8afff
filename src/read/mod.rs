//! The reader.

#[macro_use]
mod symbol;
#[macro_use]
mod cursor;

pub(crate) mod alphabet;
mod areas;
mod array;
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
pub(crate) mod kind;
mod level;
mod lines;
mod long_word;
mod member;
pub(crate) mod mistake;
pub(crate) mod options;
mod other_size;
mod phrase;
pub(crate) mod position;
mod prose;
mod quote;
pub(crate) mod reader;
pub(crate) mod record;
mod rules;
mod scalar;
mod solo;
mod stretch;
mod string;
mod table;
mod titles;
mod value;
mod word;
