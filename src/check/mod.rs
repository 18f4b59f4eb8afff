//! The checks. Start with [`definition`], which says what *solved* and *valid* mean.
//!
//! The functions here ask a fast path first, [`fast_9x9`] or [`fast_any`]. A [`Report`] lists what
//! the definition finds wrong, so the definition has the last word before one is made.

pub(crate) mod contents;
pub(crate) mod dead_end;
mod definition;
pub(crate) mod fast_9x9;
mod fast_any;
pub(crate) mod fault;
pub(crate) mod moves;
pub(crate) mod report;
#[cfg(test)]
mod tests;

use self::report::{Reason, Report, next_changed};
use crate::board::Board;
use crate::rules::Rules;

pub(crate) const fn is_solved<const N: usize>(rules: &Rules<N>, board: &Board<N>) -> bool {
    if rules.is_classic_9x9() {
        return fast_9x9::is_solved(board, fast_9x9::EVERY_BYTE);
    }
    fast_any::is_solved(rules, board) && definition::cages_are_valid(rules, board)
}

pub(crate) const fn is_valid<const N: usize>(rules: &Rules<N>, board: &Board<N>) -> bool {
    if rules.is_classic_9x9() {
        return fast_9x9::is_valid(board, fast_9x9::EVERY_BYTE);
    }
    fast_any::is_valid(rules, board) && definition::cages_are_valid(rules, board)
}

/// Whether `key` is solved, and keeps every given of `puzzle`.
pub(crate) const fn solves<const N: usize>(
    rules: &Rules<N>,
    key: &Board<N>,
    puzzle: &Board<N>,
) -> bool {
    is_solved(rules, key) && keeps(key, puzzle)
}

/// Whether `key` has every given of `puzzle`.
pub(crate) const fn keeps<const N: usize>(key: &Board<N>, puzzle: &Board<N>) -> bool {
    if N == 9 { fast_9x9::keeps(key, puzzle) } else { next_changed(key, puzzle, 0).is_none() }
}

pub(crate) const fn check_solved<const N: usize>(
    rules: &Rules<N>,
    board: &Board<N>,
) -> Result<(), Report<N>> {
    if is_solved(rules, board) || definition::is_solved(rules, board) {
        return Ok(());
    }
    Err(Report::new(rules, board, Reason::NotSolved))
}

pub(crate) const fn check_valid<const N: usize>(
    rules: &Rules<N>,
    board: &Board<N>,
) -> Result<(), Report<N>> {
    if is_valid(rules, board) || definition::is_valid(rules, board) {
        return Ok(());
    }
    Err(Report::new(rules, board, Reason::NotValid))
}

pub(crate) const fn check_solves<const N: usize>(
    rules: &Rules<N>,
    key: &Board<N>,
    puzzle: &Board<N>,
) -> Result<(), Report<N>> {
    if check_solved(rules, key).is_ok() && keeps(key, puzzle) {
        return Ok(());
    }
    Err(Report::new(rules, key, Reason::WrongKey(*puzzle)))
}
