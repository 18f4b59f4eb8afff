//! A number that two levels share if they have the same givens under the same rules, however these
//! are spelled or labelled. Two that differ share it with a chance of about one in 2¹⁰⁰.
//!
//! Saved games hold its low 64 bits as [`Level::id`](crate::Level::id), so it must never change.

use crate::board::{Board, MAX_SIZE, Spot};
use crate::rules::Rules;

/// The fingerprint of a level, given that of its rules. It takes sixteen cells at a time, as const
/// evaluation charges by the operation and not by the bit.
pub(crate) const fn of_level<const N: usize>(givens: &Board<N>, rules: u128) -> u128 {
    let ((mut sixteens, mut rest), mut hash) = (givens.as_flattened().as_chunks(), rules);
    while let [cells, later @ ..] = sixteens {
        (hash, sixteens) = (scramble(hash ^ u128::from_le_bytes(*cells)), later);
    }
    while let [cell, later @ ..] = rest {
        (hash, rest) = (scramble(hash ^ *cell as u128), later);
    }
    hash
}

/// A sum over the regions and cages, so that their order does not count.
pub(crate) const fn of_rules<const N: usize>(rules: &Rules<N>) -> u128 {
    // Rows and columns are the same under all rules.
    let (mut index, mut sum) = (2 * N, 0);
    while index < rules.region_count() {
        sum += scramble(weigh(&rules.region(index).1));
        index += 1;
    }
    let mut spot = 0;
    while let Some(cage) = rules.cages.next(&mut spot) {
        sum += scramble(weigh(cage.spots()) + cage.sum as u128);
    }
    sum
}

/// A sum over the cells, each of which has a random weight, as in Zobrist's hashing of chess boards.
const fn weigh(mut spots: &[Spot]) -> u128 {
    const WEIGHTS: &[u128; MAX_SIZE * MAX_SIZE] = &{
        let (mut weights, mut spot) = ([0; MAX_SIZE * MAX_SIZE], 0);
        while spot < weights.len() {
            weights[spot] = scramble(spot as u128 + 1);
            spot += 1;
        }
        weights
    };
    let mut sum = 0;
    while let [spot, rest @ ..] = spots {
        sum += WEIGHTS[*spot as usize];
        spots = rest;
    }
    sum
}

/// 112 bits, each of which depends on every bit of the number. The other 16 leave room for sums.
const fn scramble(mut number: u128) -> u128 {
    /// 2¹²⁸ divided by the golden ratio, and made odd.
    const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;
    number = (number ^ number >> 64).wrapping_mul(MULTIPLIER);
    (number ^ number >> 64).wrapping_mul(MULTIPLIER) >> 16
}
