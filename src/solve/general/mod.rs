//! The search for any size and rules: deduce, and when that stalls, try each digit of one cell.
//!
//! It keeps its own stack of guesses, because const evaluation allows only 128 nested calls.

mod adding;
mod choice;
mod lanes;
mod position;
mod sums;

use self::adding::apply_sums;
use self::choice::Blame;
use self::lanes::Lanes;
use self::position::{DeadEnd, Position};
use self::sums::Sums;
use super::solutions::Solutions;
use crate::board::{Board, Spot};
use crate::rules::Rules;

/// Searches for two solutions to valid givens, and gives up after about `limit` steps.
pub(super) const fn search<const N: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    limit: u64,
) -> Solutions<N> {
    // Stable Rust cannot work out an array's length from `N`, so there are three sizes of tables.
    if const { N <= 9 } {
        search_with::<N, 4, 4>(rules, givens, limit)
    } else if const { N <= 16 } {
        search_with::<N, 11, 10>(rules, givens, limit)
    } else {
        search_with::<N, 22, 1>(rules, givens, limit)
    }
}

#[derive(Clone, Copy)]
struct Guess {
    spot: Spot,
    digit: u8,
    untried: u32,
}

#[inline(never)] // its tables must not take up the stack of a caller that does not need them
const fn search_with<const N: usize, const WORDS: usize, const SAVED: usize>(
    rules: &Rules<N>,
    givens: &Board<N>,
    limit: u64,
) -> Solutions<N> {
    let steps = &mut 0;
    let mut lanes = Lanes::<N, WORDS>::UNSET;
    let mut sums = Sums::NONE;
    let mut position = Position::UNSET;
    let mut blame = Blame::NONE;
    lanes.set_up(rules, steps);
    sums.set_up(rules, &lanes, steps);
    position.reset(&lanes, givens, steps);

    let mut guesses = [[Guess { spot: 0, digit: 0, untried: 0 }; N]; N];
    let guesses = guesses.as_flattened_mut();
    let mut saved = const { [Position::UNSET; SAVED] };
    let (mut depth, mut forks, mut saved_count) = (0, 0, 0);
    let mut found = Solutions::None;
    let mut pending = u128::MAX;

    while *steps < limit {
        *steps += 8;
        let outcome = deduce(&lanes, &sums, &mut position, pending, steps, limit);
        pending = 0;
        if outcome.is_ok() && sums.count > 0 && *steps >= limit {
            break;
        }
        if outcome.is_ok() && position.open_count > 0 {
            let (spot, untried) = blame.choose(&lanes, &position, steps);
            guesses[depth] = Guess { spot: spot as Spot, digit: 0, untried };
        } else {
            if outcome.is_ok() {
                found = found.and(position.board(steps));
            }
            if forks == 0 || matches!(found, Solutions::Many(..)) {
                return found;
            }
            forks -= 1;
            depth -= 1;
            while guesses[depth].untried == 0 {
                depth -= 1;
                *steps += 1;
            }
            if saved_count > 0 {
                saved_count -= 1;
                position = saved[forks % SAVED];
            } else {
                position.reset(&lanes, givens, steps);
                let mut k = 0;
                while k < depth {
                    position.place(
                        &lanes,
                        guesses[k].spot as usize,
                        guesses[k].digit as usize,
                        steps,
                    );
                    k += 1;
                }
                *steps += k as u64;
                pending = u128::MAX;
            }
            if let Err(dead_end) = outcome {
                blame.add(dead_end, &lanes, &sums, &position, steps);
            }
        }
        let guess = &mut guesses[depth];
        guess.digit = guess.untried.trailing_zeros() as u8;
        guess.untried &= guess.untried - 1;
        if guess.untried != 0 {
            saved[forks % SAVED] = position;
            forks += 1;
            saved_count += (saved_count < SAVED) as usize;
        }
        position.place(&lanes, guess.spot as usize, guess.digit as usize, steps);
        depth += 1;
    }
    Solutions::Undecided
}

const fn deduce<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    sums: &Sums<N>,
    position: &mut Position<N, WORDS>,
    mut pending: u128,
    steps: &mut u64,
    limit: u64,
) -> Result<(), DeadEnd> {
    loop {
        attempt!(position.place_singles(lanes, steps));
        if sums.count == 0 {
            return Ok(());
        }
        position.changed = 0;
        attempt!(apply_sums(sums, lanes, position, pending, steps, limit));
        if position.changed == 0 {
            return Ok(());
        }
        pending = 0;
    }
}
