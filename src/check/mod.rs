//! The checks. They compute, and never panic or format.
//!
//! Start with [`definition`]: it is the definition of *solved* and *valid*, in a page.

pub(crate) mod definition;
pub(crate) mod fast_9x9;
pub(crate) mod fault;
pub(crate) mod fault_list;
pub(crate) mod moves;
pub(crate) mod region_contents;
pub(crate) mod report;
pub(crate) mod suggestions;
