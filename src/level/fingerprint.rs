//! A number that two levels share if they have the same givens under the same rules, however these
//! are spelled or labelled. Two that differ share it with a chance of about one in 2¹⁰⁰.
//!
//! Each cell has a random weight, as in Zobrist's hashing of chess positions. A board or a region
//! is the sum of its cells, and rules are the sum of their scrambled regions, in any order.

use crate::board::{Board, MAX_SIZE, Spot};
use crate::rules::Rules;

/// Random numbers of 112 bits, so that no board's sum overflows.
const WEIGHTS: &[u128; MAX_SIZE * MAX_SIZE] = &{
    let mut weights = [0; MAX_SIZE * MAX_SIZE];
    let mut spot = 0;
    while spot < weights.len() {
        weights[spot] = scramble(spot as u128 + 1);
        spot += 1;
    }
    weights
};

/// The fingerprint of a level, given that of its rules.
pub(crate) const fn of_level<const N: usize>(givens: &Board<N>, rules: u128) -> u128 {
    let (mut cells, mut spot, mut sum) = (givens.as_flattened(), 0, rules);
    while let [digit, rest @ ..] = cells {
        if *digit != 0 {
            sum += WEIGHTS[spot] * *digit as u128;
        }
        cells = rest;
        spot += 1;
    }
    sum
}

pub(crate) const fn of_rules<const N: usize>(rules: &Rules<N>) -> u128 {
    // Rows and columns are the same under all rules.
    let (mut index, mut sum) = (2 * N, 0);
    while index < rules.region_count() {
        sum += scramble(weigh(&rules.region(index).1));
        index += 1;
    }
    let mut next = rules.cages.next(0);
    while let Some(cage) = next {
        sum += scramble(weigh(cage.spots()) + cage.sum as u128);
        next = rules.cages.after(&cage);
    }
    sum
}

const fn weigh(mut spots: &[Spot]) -> u128 {
    let mut sum = 0;
    while let [spot, rest @ ..] = spots {
        sum += WEIGHTS[*spot as usize];
        spots = rest;
    }
    sum
}

/// 112 bits, each of which depends on every bit of the number.
const fn scramble(mut number: u128) -> u128 {
    /// 2¹²⁸ divided by the golden ratio, and made odd.
    const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;
    number = number.wrapping_mul(MULTIPLIER);
    number = (number ^ number >> 64).wrapping_mul(MULTIPLIER);
    (number ^ number >> 64).wrapping_mul(MULTIPLIER) >> 16
}
