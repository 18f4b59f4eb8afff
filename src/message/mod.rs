//! Draws boards and reports. A short message, such as a fault's, stands beside its type instead.

pub(crate) mod board;
pub(crate) mod grid;
pub(crate) mod help;
mod region;
pub(crate) mod report;
