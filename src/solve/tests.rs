//! Holds the band search to the general one, with no verifier or hand-over to cover for either.

use super::solutions::Solutions;
use super::{fast_9x9, general, verified};
use crate::board::Board;
use crate::rules::Rules;

#[test]
fn the_band_search_gives_the_general_ones_answer() {
    const HARD: Board = crate::board!(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    );
    let (rules, mut seen) = (Rules::classic(), [0; 3]);
    // Each change of one cell: a given lost, a given altered, or one more given.
    for (spot, value) in (0..81).flat_map(|spot| (0..=9).map(move |value| (spot, value))) {
        let mut givens = HARD;
        givens[spot / 9][spot % 9] = value;
        if !rules.is_valid(&givens) {
            continue;
        }
        let fast = fast_9x9::search(&givens, &mut 0, i64::MAX);
        assert_eq!(verified(&rules, fast, &givens), fast, "{givens:?}");
        match (fast, general::search(&rules, &givens, &mut { i64::MAX })) {
            (Solutions::None, Solutions::None) => seen[0] += 1,
            (Solutions::One(only), Solutions::One(same)) if only == same => seen[1] += 1,
            (Solutions::Many(..), Solutions::Many(..)) => seen[2] += 1,
            answers => panic!("{answers:?} for {givens:?}"),
        }
    }
    assert!(!seen.contains(&0), "some outcome never came up: {seen:?}");
}

#[test]
fn a_wrong_answer_from_a_search_is_not_passed_on() {
    let puzzle = [[1, 0, 0, 0], [0; 4], [0; 4], [0; 4]];
    let good = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
    let drops_the_given = [good[1], good[0], good[2], good[3]];
    for wrong in [
        Solutions::One(puzzle),
        Solutions::One(drops_the_given),
        Solutions::Many(good, good),
        Solutions::Many(good, drops_the_given),
        Solutions::Many(drops_the_given, good),
    ] {
        assert_eq!(verified(&Rules::classic(), wrong, &puzzle), Solutions::Undecided, "{wrong:?}");
    }
}
