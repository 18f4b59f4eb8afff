//! The *band search*, the fast path for classic 9x9: [settle](super::bands) the position, and when that
//! stalls, guess in one cell.

use super::bands::{Position, Settled, TRIOS, Trios, UNCLAIMED, alone_in_its_row, joined};
use super::solutions::Solutions;
use crate::bitboard::{CELLS, Cells};
use crate::board::Board;

/// A puzzle that needs more guesses at once than this is very sparse, and the general search's.
const MAX_DEPTH: usize = 24;

/// Most puzzles fall to this many guesses, and are not worth choosing them with care.
const HASTY_GUESSES: usize = 3;

/// Searches for two solutions to 9x9 givens, and gives up once `steps` passes `limit`. If the givens
/// are not valid, what it finds is no solution.
pub(super) const fn search<const N: usize>(
    givens: &Board<N>,
    steps: &mut i64,
    limit: i64,
) -> Solutions<N> {
    let mut position = Position::new(givens);
    let mut alternatives = [Position::EMPTY; MAX_DEPTH];
    let (mut depth, mut guesses) = (0, 0);
    let mut found = Solutions::None;

    while *steps < limit {
        *steps += 40;
        match settle!(position, steps) {
            Settled::Stalled { .. } if depth == MAX_DEPTH => break,
            Settled::Stalled { open, pairs } => {
                let cell = choose(open, pairs, guesses >= HASTY_GUESSES, steps);
                position.guess(cell, &mut alternatives[depth]);
                (depth, guesses) = (depth + 1, guesses + 1);
                continue;
            }
            Settled::Full => found = found.and(position.board()),
            Settled::DeadEnd => {}
        }
        if depth == 0 || matches!(found, Solutions::Many(..)) {
            return found;
        }
        depth -= 1;
        position = alternatives[depth];
    }
    Solutions::Undecided
}

/// The bit of a cell with two candidates if there is one; with care, of the one that sees most open cells.
const fn choose(open: Cells, pairs: Cells, with_care: bool, steps: &mut i64) -> usize {
    let mut cells = if pairs != 0 { pairs } else { open };
    let (mut best, mut most_seen) = (cells.trailing_zeros() as usize, 0);
    while with_care && cells != 0 {
        let bit = cells.trailing_zeros() as usize;
        let seen = (open & !CELLS[bit].unseen).count_ones();
        if seen > most_seen {
            (best, most_seen) = (bit, seen);
        }
        cells &= cells - 1;
        *steps += 5;
    }
    best
}
