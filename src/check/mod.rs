//! The checks. They compute, and never panic or format.
//!
//! Start with [`definition`]: it is the definition of *solved* and *valid*, in a page. [`verdict`]
//! chooses between that and a fast path, and the rest explains a board that failed.

pub(crate) mod contents;
mod definition;
pub(crate) mod failing;
pub(crate) mod fast_9x9;
pub(crate) mod fault;
mod fault_list;
mod verdict;

mod moves;
pub(crate) mod report;
mod suggestions;
