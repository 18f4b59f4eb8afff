//! The checks. They compute, and never panic or format.
//!
//! Start with [`definition`]: it says what *solved* and *valid* mean, in a page. [`fast_9x9`] and
//! [`fast_any`] give the same answers sooner, [`verdict`] chooses between them, and the rest explains
//! a board that failed.

pub(crate) mod contents;
mod definition;
pub(crate) mod failing;
pub(crate) mod fast_9x9;
mod fast_any;
pub(crate) mod fault;
mod fault_list;
mod verdict;

mod moves;
pub(crate) mod report;
mod suggestions;
