//! The solver: it counts a board's solutions as far as two.
//!
//! [`general`] handles any size and rules. [`band_search`] goes first on classic 9x9, and hands over the
//! few boards that it is bad at. [`outcome`] checks the givens, runs them, and has the verifier
//! check what they found.

mod band_search;
mod bands;
mod general;
pub(crate) mod outcome;
pub(crate) mod solutions;
