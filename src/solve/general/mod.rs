//! The search for any size and rules: deduce, and when that stalls, try each digit of one cell.
//!
//! | Module | Job |
//! |---|---|
//! | [`lanes`], [`position`] | the rules, and what is known so far, as bits |
//! | [`singles`], [`patterns`] | what follows from the regions |
//! | [`sums`], [`innies`], [`marks`], [`addends`] | what follows from the cages |
//! | [`choice`], [`path`] | where to guess, and how to take a guess back |
//!
//! Digits count from 0 in all of them. Each function adds its calls and loop turns to `steps`.
//!
//! rustc interprets this code unoptimised, and a temporary costs it as much as an operation. That is
//! why the inner loops say `a &= b; a |= c;` where one expression would do.

mod addends;
mod choice;
mod innies;
mod lanes;
mod marks;
mod path;
mod patterns;
mod position;
mod singles;
mod sums;

use self::choice::Blame;
use self::lanes::Lanes;
use self::marks::Marks;
use self::path::Path;
use self::patterns::Patterns;
use self::position::Position;
use self::sums::Sums;
use super::solutions::Solutions;
use crate::board::Board;
use crate::rules::Rules;

/// Most puzzles fall before this many dead ends, and would not repay the dearer kinds of reasoning.
const EASY_DEAD_ENDS: u64 = 32;

/// The most cells of a sum that is derived from the cages, at first and once a puzzle proves hard.
const DERIVED_CELLS: [usize; 2] = [3, 7];

/// Searches for two solutions to valid givens, and gives up after about `limit` steps.
pub(super) const fn search<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    limit: u64,
) -> Solutions<N> {
    // Stable Rust cannot work out an array's length from `N`, so the tables come in three sizes.
    if const { N <= 9 } {
        search_with::<N, 4, 4>(rules, givens, limit)
    } else if const { N <= 16 } {
        search_with::<N, 11, 8>(rules, givens, limit)
    } else {
        search_with::<N, 22, 2>(rules, givens, limit)
    }
}

/// The search with room for `WORDS` words of lanes, and for `SAVED` positions to go back to.
#[inline(never)] // its tables must not take up the stack of a caller that does not need them
const fn search_with<const N: usize, const WORDS: usize, const SAVED: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    limit: u64,
) -> Solutions<N> {
    let mut lanes = Lanes::<N, WORDS>::UNSET;
    let mut position = Position::UNSET;
    let mut sums = Sums::NONE;
    let mut marks = Marks::UNSET;
    let mut patterns = Patterns::UNSEEN;
    let mut blame = Blame::NONE;
    let mut path = Path::<N, WORDS, SAVED>::EMPTY;
    let (lanes, position, steps) = (&mut lanes, &mut position, &mut 0);
    lanes.set_up(rules, steps);
    position.reset(lanes, givens, steps);
    sums.add_cages(&rules.cages, steps);
    innies::add_sums(lanes, &mut sums, DERIVED_CELLS[0], steps);

    let mut found = Solutions::None;
    let mut dead_ends = 0;
    while *steps < limit {
        *steps += 12;
        // The cheapest reasoning first, and back to the singles as soon as anything has changed.
        let mut outcome = singles::place_singles(lanes, position, steps);
        position.changed = 0;
        if sums.count > 0 && matches!(outcome, Ok(())) {
            outcome =
                marks.apply_sums(lanes, &sums, position, steps, limit, dead_ends >= EASY_DEAD_ENDS);
        }
        let is_stuck = matches!(outcome, Ok(())) && position.open_count > 0;
        let is_hard = dead_ends >= EASY_DEAD_ENDS || N > 16 || N > 9 && path.depth == 0;
        if is_stuck && is_hard && position.changed == 0 {
            patterns.apply(lanes, position, steps);
        }
        if matches!(outcome, Ok(()))
            && (position.changed != 0 || marks.pending != 0 && sums.count > 0)
        {
            continue;
        }
        if is_stuck {
            let spot = blame.choose(lanes, position, steps);
            path.guess(lanes, position, spot, position.digits(spot, steps), steps);
            continue;
        }

        if let Ok(()) = outcome {
            found = found.and(position.board);
            if let Solutions::Many(..) = found {
                return found;
            }
        }
        let Some((spot, untried)) = path.back(lanes, position, givens, steps) else { return found };
        if let Err(dead_end) = outcome {
            blame.add(dead_end, lanes, &sums, position, steps);
            dead_ends += 1;
            if dead_ends == EASY_DEAD_ENDS {
                innies::add_sums(lanes, &mut sums, DERIVED_CELLS[1], steps);
            }
        }
        patterns.free = position.free;
        path.guess(lanes, position, spot, untried, steps);
    }
    Solutions::Undecided
}
