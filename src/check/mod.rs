//! The checks. They compute, and never panic or format.
//!
//! Start with [`walk`]: it is the definition of *solved* and *valid*, in a page.

pub(crate) mod fault;
pub(crate) mod listing;
pub(crate) mod moves;
pub(crate) mod remedy;
pub(crate) mod survey;
pub(crate) mod tuned;
pub(crate) mod verdict;
pub(crate) mod walk;
