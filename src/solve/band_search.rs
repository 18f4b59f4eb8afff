//! The search for classic 9x9: settle the position, and when that stalls, guess in one cell.

use super::bands::{Census, PEERS, Position};
use super::solutions::Solutions;
use crate::board::Board;

/// A puzzle that needs more guesses at once than this is very sparse, and the general search's.
const MAX_DEPTH: usize = 24;

/// Most puzzles fall to this many guesses, and are not worth choosing them with care.
const HASTY_GUESSES: usize = 3;

/// Searches for two solutions to valid 9x9 givens, and gives up once `steps` passes `limit`.
pub(super) const fn search<const N: usize>(
    givens: &Board<N>,
    steps: &mut u64,
    limit: u64,
) -> Solutions<N> {
    let mut position = Position::new(givens.as_flattened());
    let mut alternatives = [Position::EMPTY; MAX_DEPTH];
    let (mut depth, mut guesses) = (0, 0);
    let mut found = Solutions::None;

    while *steps < limit {
        *steps += 40;
        if position.settle(steps) {
            if position.is_full() {
                found = found.and(position.board());
            } else {
                let census = position.census();
                if census.at_least_one == census.open {
                    if census.at_least_two != census.open {
                        place_singles(&mut position, census.open & !census.at_least_two, steps);
                        continue;
                    }
                    let spot = choose(&census, guesses >= HASTY_GUESSES, steps);
                    let (..MAX_DEPTH, Some(digit)) = (depth, position.first_candidate(spot)) else {
                        break;
                    };
                    alternatives[depth] = position;
                    alternatives[depth].forbid(digit, spot);
                    position.force(digit, spot);
                    (depth, guesses) = (depth + 1, guesses + 1);
                    continue;
                }
            }
        }
        if depth == 0 || matches!(found, Solutions::Many(..)) {
            return found;
        }
        depth -= 1;
        position = alternatives[depth];
    }
    Solutions::Undecided
}

/// Forces the one candidate of each of these cells. A cell that loses it meanwhile shows up in the
/// next census.
const fn place_singles(position: &mut Position, mut cells: u128, steps: &mut u64) {
    while cells != 0 {
        let spot = cells.trailing_zeros() as usize;
        if let Some(digit) = position.first_candidate(spot) {
            position.force(digit, spot);
        }
        cells &= cells - 1;
        *steps += 14;
    }
}

/// A cell with two candidates if there is one; with care, the one that sees most open cells.
const fn choose(census: &Census, with_care: bool, steps: &mut u64) -> usize {
    let pairs = census.open & !census.at_least_three;
    let mut cells = if pairs != 0 { pairs } else { census.open };
    let (mut best, mut most_seen) = (cells.trailing_zeros() as usize, 0);
    while with_care && cells != 0 {
        let spot = cells.trailing_zeros() as usize;
        let seen = (PEERS[spot] & census.open).count_ones();
        if seen > most_seen {
            (best, most_seen) = (spot, seen);
        }
        cells &= cells - 1;
        *steps += 5;
    }
    best
}
