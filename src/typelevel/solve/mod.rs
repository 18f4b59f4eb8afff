//! A solver in associated types. It works as a person with a pencil does: mark every digit that a
//! cell may take, erase what singles rule out, and guess when that stops helping.
//!
//! | File | Job |
//! |---|---|
//! | `steps.rs` | a loop that stays under the recursion limit |
//! | `tree.rs` | arithmetic on threes within threes, and functions as types |
//! | `marks.rs` | from digits to pencil marks, and back |
//! | `singles.rs` | the logic |
//! | `search.rs` | the guesses |
//! | `solution.rs` | all of it as one alias, and its errors |

mod marks;
mod search;
mod singles;
mod solution;
mod steps;
mod tree;

pub use solution::Solution;
