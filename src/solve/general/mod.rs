//! The search for any size and rules: deduce, and when that stalls, guess a digit in a cell.
//!
//! | Module | Job |
//! |---|---|
//! | [`lanes`], [`position`] | the rules, and what is known so far, as bits |
//! | [`singles`], [`patterns`] | what follows from the regions |
//! | [`killer`] | what follows from the cages |
//! | [`guess`], [`path`] | what to guess, and how to take a guess back |
//!
//! Digits count from 0 in all of them. Each function [counts its `steps`](super::budget).
//!
//! rustc interprets this code unoptimised, and a temporary costs it as much as an operation. That is
//! why the innermost loops are plain `while`s, and say `a &= b; a |= c;` where one expression would do.

mod guess;
mod killer;
mod lanes;
mod path;
mod patterns;
mod position;
mod singles;

use self::guess::Blame;
use self::killer::sums::Sums;
use self::killer::{Marks, rule_of_45};
use self::lanes::Lanes;
use self::path::Path;
use self::patterns::{Patterns, Wanted};
use self::position::{DeadEnd, Position};
use self::singles::place_singles;
use super::solutions::Solutions;
use crate::board::Board;
use crate::rules::{Blocks, Rules};

/// Most puzzles fall before this many dead ends. One that does not is *hard*, and repays the dearer
/// kinds of reasoning and guessing.
const HARD_DEAD_ENDS: u64 = 33;

/// How many [forks](Path::forks) the search takes back at once when it *retreats*. With fewer than
/// this, it is quicker to try them all.
const RETREAT: usize = 12;

/// On reaching this many dead ends, the search derives sums of up to so many cells from the cages.
const fn derived_cells(dead_ends: u64) -> Option<usize> {
    match dead_ends {
        0 => Some(2),
        2 => Some(4),
        HARD_DEAD_ENDS => Some(7),
        _ => None,
    }
}

/// Searches for two solutions to valid givens, and gives up when the `fuel` runs out.
pub(super) const fn search<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    fuel: &mut i64,
) -> Solutions<N> {
    // Stable Rust cannot work out an array's length from `N`, so the tables come in three sizes.
    // Each has the words for the most regions at its size, and saves what positions its stack allows.
    if const { N <= 9 } {
        search_with::<N, 4, 4>(rules, givens, fuel)
    } else if const { N <= 16 } {
        search_with::<N, 11, 8>(rules, givens, fuel)
    } else {
        search_with::<N, 22, 2>(rules, givens, fuel)
    }
}

/// The search with room for `WORDS` words of lanes, and for `SAVED` positions to go back to.
#[inline(never)] // its tables must not take up the stack of a caller that does not need them
const fn search_with<const N: usize, const WORDS: usize, const SAVED: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    fuel: &mut i64,
) -> Solutions<N> {
    let mut search = Search::<N, WORDS>::UNSET;
    let mut path = Path::<N, WORDS, SAVED>::EMPTY;
    search.set_up(rules, givens);
    let (mut retreats, mut next_retreat) = (0, HARD_DEAD_ENDS);
    let mut found = Solutions::None;
    let limit = *fuel as u64;
    let solutions = loop {
        if search.steps >= limit {
            break Solutions::Undecided;
        }
        let progress = search.deduce(path.depth, limit);
        let Search { lanes, position, patterns, sums, blame, dead_ends, steps, .. } = &mut search;
        let is_hard = *dead_ends >= HARD_DEAD_ENDS;
        // On a small board, a wrong digit is soon found out.
        let with_care = is_hard || N > 9;
        match progress {
            Ok(Progress::Made) => continue,
            Ok(Progress::Stalled) => {
                let choice = blame.choose(lanes, position, is_hard, steps);
                path.guess(choice, with_care, lanes, position, steps);
                continue;
            }
            Ok(Progress::Solved) => found = found.and(position.board),
            Err(dead_end) => {
                blame.add(dead_end, sums, steps);
                *dead_ends += 1;
            }
        }
        if path.forks == 0 || matches!(found, Solutions::Many(..)) {
            break found;
        }
        // On a sparse board, a wrong guess can lie far above the dead ends that it causes. So the
        // search now and then retreats, and chooses again by the blame gathered since. It does so
        // ever more seldom, so that it ends, and never after a solution, which it could find again.
        if *dead_ends >= next_retreat && path.forks >= RETREAT && matches!(found, Solutions::None) {
            path.back(RETREAT, lanes, position, givens, steps);
            next_retreat = *dead_ends + HARD_DEAD_ENDS + (1 << retreats);
            retreats += 1;
        } else {
            let untried = path.back(1, lanes, position, givens, steps);
            patterns.skip(position);
            path.guess(untried, with_care, lanes, position, steps);
        }
        if progress.is_err() {
            search.derive_sums();
        }
    };
    *fuel -= search.steps as i64;
    solutions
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
    is_jigsaw: bool,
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
        is_jigsaw: false,
        dead_ends: 0,
        steps: 0,
    };

    const fn set_up(&mut self, rules: &Rules<N>, givens: &Board<N>) {
        self.lanes.set_up(rules, &mut self.steps);
        self.position.reset(&self.lanes, givens, &mut self.steps);
        self.sums.add_cages(&rules.cages, &mut self.steps);
        self.marks.set_up();
        self.is_jigsaw = matches!(rules.blocks, Blocks::Jigsaw(_));
        self.derive_sums();
    }

    const fn derive_sums(&mut self) {
        if let Some(max_cells) = derived_cells(self.dead_ends) {
            rule_of_45::add_sums(&self.lanes, &mut self.sums, max_cells, &mut self.steps);
        }
    }

    /// Reasons, cheapest first, under `depth` guesses. It stops at the first thing to follow from
    /// more than singles, since singles may follow from that.
    const fn deduce(&mut self, depth: usize, limit: u64) -> Result<Progress, DeadEnd> {
        let Self { lanes, position, steps, .. } = self;
        *steps += 20;
        attempt!(place_singles(lanes, position, steps));
        position.changed = 0;
        let is_hard = self.dead_ends >= HARD_DEAD_ENDS;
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
        let wanted = Wanted {
            locked_cells_and_pairs: is_hard || N > 16 || N > 9 && depth == 0,
            common_peers: self.is_jigsaw,
        };
        if wanted.locked_cells_and_pairs || wanted.common_peers {
            self.patterns.apply(lanes, position, wanted, steps);
        }
        Ok(if position.changed != 0 { Progress::Made } else { Progress::Stalled })
    }
}
