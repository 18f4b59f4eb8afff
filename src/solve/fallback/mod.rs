//! The last resort for rules with no cages: guess a candidate, and if that is no good, remove it.
//!
//! It is slower than the [general](super::general) search, but now and then luckier. Users write
//! budgets down, and a board that one release decides within a budget is decided by the next. So
//! the order of its moves and the steps that it counts must not change.

mod cover;

use self::cover::{Candidate, Cover};
use super::solutions::Solutions;
use crate::board::Board;
use crate::rules::Rules;

/// Searches for two solutions to valid givens, and gives up after about `limit` steps.
#[inline(never)] // its tables must not take up the stack of a caller that does not need them
pub(super) const fn search<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    limit: u64,
) -> Solutions<N> {
    let mut cover = Cover::<N>::UNSET;
    cover.set_up(rules, givens);
    // Each guess fills a cell. Beside it stands the length of the trail before it.
    let mut guesses: [[(Candidate, u16); N]; N] = [[(0, 0); N]; N];
    let guesses = guesses.as_flattened_mut();
    let mut depth = 0;
    let mut found = Solutions::None;

    while cover.steps < limit {
        cover.steps += 5;
        if cover.propagate() {
            if let Some(guess) = cover.choose() {
                guesses[depth] = (guess, cover.trail_len as u16);
                depth += 1;
                cover.place(guess);
                continue;
            }
            found = found.and(cover.board);
        }
        if depth == 0 || matches!(found, Solutions::Many(..)) {
            return found;
        }
        depth -= 1;
        let (guess, trail_len) = guesses[depth];
        cover.rewind(trail_len as usize);
        cover.remove(guess);
    }
    Solutions::Undecided
}
