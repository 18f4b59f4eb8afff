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
use self::position::{DeadEnd, Position};
use self::singles::place_singles;
use self::sums::Sums;
use super::solutions::Solutions;
use crate::board::Board;
use crate::rules::Rules;

/// Most puzzles fall before this many dead ends, and would not repay the dearer kinds of reasoning.
const EASY_DEAD_ENDS: u64 = 32;

/// How large the sums are that the search derives from the cages on reaching this many dead ends.
const fn derived_cells(dead_ends: u64) -> Option<usize> {
    match dead_ends {
        0 => Some(2),
        2 => Some(4),
        EASY_DEAD_ENDS => Some(7),
        _ => None,
    }
}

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
    let mut search = Search::<N, WORDS>::UNSET;
    let mut path = Path::<N, WORDS, SAVED>::EMPTY;
    search.set_up(rules, givens);
    let mut found = Solutions::None;
    while search.steps < limit {
        let dead_end = match search.deduce(path.depth, limit) {
            Ok(Progress::Made) => continue,
            Ok(Progress::Stalled) => {
                let Search { lanes, position, blame, steps, .. } = &mut search;
                let spot = blame.choose(lanes, position, steps);
                path.guess(lanes, position, spot, position.digits(spot, steps), steps);
                continue;
            }
            Ok(Progress::Solved) => {
                found = found.and(search.position.board);
                None
            }
            Err(dead_end) => Some(dead_end),
        };
        if let Solutions::Many(..) = found {
            return found;
        }
        let Search { lanes, position, steps, .. } = &mut search;
        let Some((spot, untried)) = path.back(lanes, position, givens, steps) else { return found };
        search.went_back(dead_end);
        path.guess(&search.lanes, &mut search.position, spot, untried, &mut search.steps);
    }
    Solutions::Undecided
}

/// What came of a round of deduction that met no dead end.
enum Progress {
    Made,
    Stalled,
    Solved,
}

/// Everything that the search knows, but for its guesses.
struct Search<const N: usize, const WORDS: usize> {
    lanes: Lanes<N, WORDS>,
    position: Position<N, WORDS>,
    patterns: Patterns<N, WORDS>,
    sums: Sums,
    marks: Marks<N, WORDS>,
    blame: Blame<N, WORDS>,
    dead_ends: u64,
    steps: u64,
}

impl<const N: usize, const WORDS: usize> Search<N, WORDS> {
    /// A constant, so that a debug build makes one copy of the tables on the stack and not three.
    /// It is all zeros, so that a program need not store it.
    const UNSET: Self = Self {
        lanes: Lanes::UNSET,
        position: Position::UNSET,
        patterns: Patterns::UNSEEN,
        sums: Sums::NONE,
        marks: Marks::UNSET,
        blame: Blame::NONE,
        dead_ends: 0,
        steps: 0,
    };

    const fn set_up(&mut self, rules: &Rules<N>, givens: &Board<N>) {
        self.lanes.set_up(rules, &mut self.steps);
        self.position.reset(&self.lanes, givens, &mut self.steps);
        self.sums.add_cages(&rules.cages, &mut self.steps);
        self.marks.set_up();
        self.derive_sums();
    }

    const fn derive_sums(&mut self) {
        if let Some(max_cells) = derived_cells(self.dead_ends) {
            innies::add_sums(&self.lanes, &mut self.sums, max_cells, &mut self.steps);
        }
    }

    /// Reasons, cheapest first, under `depth` guesses. It stops at the first thing to follow from
    /// more than singles, since singles may follow from that.
    const fn deduce(&mut self, depth: usize, limit: u64) -> Result<Progress, DeadEnd> {
        let Self { lanes, position, steps, .. } = self;
        *steps += 14;
        attempt!(place_singles(lanes, position, steps));
        position.changed = 0;
        let is_hard = self.dead_ends >= EASY_DEAD_ENDS;
        if self.sums.count > 0 {
            attempt!(self.marks.apply_sums(lanes, &self.sums, position, is_hard, steps, limit));
            if position.changed != 0 || self.marks.pending != 0 {
                return Ok(Progress::Made);
            }
        }
        if position.open_count == 0 {
            return Ok(Progress::Solved);
        }
        // The larger the board, the more a guess costs, and the sooner patterns pay.
        if is_hard || N > 16 || N > 9 && depth == 0 {
            self.patterns.apply(lanes, position, steps);
        }
        Ok(if position.changed != 0 { Progress::Made } else { Progress::Stalled })
    }

    /// Takes note that the position is an earlier one again, after a dead end or a solution.
    const fn went_back(&mut self, dead_end: Option<DeadEnd>) {
        self.patterns.free = self.position.free;
        if let Some(dead_end) = dead_end {
            self.blame.add(dead_end, &self.lanes, &self.sums, &self.position, &mut self.steps);
            self.dead_ends += 1;
            self.derive_sums();
        }
    }
}
