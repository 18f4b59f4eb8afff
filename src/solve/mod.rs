//! The solver: it counts a board's solutions as far as two.
//!
//! [`general`] handles any size and rules. [`band_search`] goes first on classic 9x9, and hands over
//! the few boards that it is bad at. [`fallback`] gets what both leave undecided. [`dispatch`] checks
//! the givens, shares out the budget, and has the verifier check what was found.

mod band_search;
mod bands;
pub(crate) mod dispatch;
mod fallback;
mod general;
pub(crate) mod solutions;
