//! The bottom layer: boards, digit sets, regions and rules. Nothing here judges a board.

pub(crate) mod board;
pub(crate) mod digits;
pub(crate) mod jigsaw;
pub(crate) mod region;
pub(crate) mod rules;
pub(crate) mod rules_error;
