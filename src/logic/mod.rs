//! Solves a puzzle as a player does, with no guess, to grade it and to explain each move.
//!
//! All of it is arithmetic on [sets of bits](crate::bits). A [`position`] has each cell's *marks*, the
//! digits that it could get, and each digit's *places* in each region. A technique looks for a
//! pattern in those, strikes the marks that the pattern rules out, and gives its [`reason`].
//!
//! | Module | Job |
//! |---|---|
//! | [`geometry`], [`position`] | the rules as tables, and what is known so far |
//! | [`singles`], [`cage_sums`], [`locked`], [`subsets`], [`rule_of_45`], [`wings`], [`trial`] | the techniques |
//! | [`grade`], [`ladder`] | their order, and trying them in that order |
//! | [`reason`], [`step`] | what a technique found, and the words for it |
//! | [`verdict`], [`refusal`], [`message`] | proving a puzzle as easy as it should be, and saying why it is not |
//! | [`fast_9x9`] | the singles again, for classic 9x9 |
//!
//! Digits count from 0 in the sets, as bits do. Each function takes from the position's `fuel` at
//! least as many [steps](crate::solve::budget) as it costs rustc.

/// Returns what a search has found, if anything.
macro_rules! found {
    ($search:expr) => {
        if let Some(found) = $search {
            return Some(found);
        }
    };
}

mod cage_sums;
mod fast_9x9;
pub(crate) mod geometry;
pub(crate) mod grade;
pub(crate) mod ladder;
mod locked;
mod message;
mod position;
mod reason;
pub(crate) mod refusal;
mod rule_of_45;
mod singles;
pub(crate) mod step;
mod subsets;
mod trial;
pub(crate) mod verdict;
mod wings;
