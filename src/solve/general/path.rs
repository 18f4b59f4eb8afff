//! The guesses that lead to a position, and the way back to one that has a way left to try.
//!
//! A copy of the position at every guess would take 10 MB of stack at 25x25. So only the last few
//! are kept, and an earlier one is made again from the givens and the guesses.

use super::guess::Choice;
use super::lanes::Lanes;
use super::position::Position;
use crate::board::{Board, Spot};

#[derive(Clone, Copy)]
struct Guess {
    spot: Spot,
    digit: u8,
    /// The other ways to meet the same need.
    untried: Choice,
}

pub(super) struct Path<const N: usize, const WORDS: usize, const SAVED: usize> {
    /// Each guess fills a cell, so there are at most `N * N`.
    guesses: [[Guess; N]; N],
    pub(super) depth: usize,
    /// How many of the guesses are *forks*: those with a way left to try.
    pub(super) forks: usize,
    /// A ring of the positions before the last `saved_count` forks.
    saved: [Position<N, WORDS>; SAVED],
    saved_count: usize,
}

impl<const N: usize, const WORDS: usize, const SAVED: usize> Path<N, WORDS, SAVED> {
    pub(super) const EMPTY: Self = Self {
        guesses: [[Guess { spot: 0, digit: 0, untried: Choice::NONE }; N]; N],
        depth: 0,
        forks: 0,
        saved: [Position::UNSET; SAVED],
        saved_count: 0,
    };

    /// Tries one way of a choice, and keeps the others for later.
    pub(super) const fn guess(
        &mut self,
        mut choice: Choice,
        with_care: bool,
        lanes: &Lanes<N, WORDS>,
        position: &mut Position<N, WORDS>,
        steps: &mut u64,
    ) {
        let (spot, digit) = choice.take(with_care, lanes, position, steps);
        self.guesses[self.depth / N][self.depth % N] =
            Guess { spot: spot as Spot, digit: digit as u8, untried: choice };
        self.depth += 1;
        if choice.ways != 0 {
            self.saved[self.forks % SAVED] = *position;
            self.forks += 1;
            self.saved_count += (self.saved_count < SAVED) as usize;
        }
        position.place(lanes, spot, digit, steps);
    }

    /// Goes back to the position before the last `count` forks, of which there must be so many,
    /// and returns what is untried there.
    pub(super) const fn back(
        &mut self,
        count: usize,
        lanes: &Lanes<N, WORDS>,
        position: &mut Position<N, WORDS>,
        givens: &Board<N>,
        steps: &mut u64,
    ) -> Choice {
        let forks = self.forks - count;
        while self.forks > forks {
            self.depth -= 1;
            self.forks -= (self.guesses[self.depth / N][self.depth % N].untried.ways != 0) as usize;
            *steps += 1;
        }
        if self.saved_count >= count {
            self.saved_count -= count;
            *position = self.saved[self.forks % SAVED];
        } else {
            self.saved_count = 0;
            position.reset(lanes, givens, steps);
            counting!(for k in 0..self.depth {
                let Guess { spot, digit, .. } = self.guesses[k / N][k % N];
                position.place(lanes, spot as usize, digit as usize, steps);
            });
        }
        self.guesses[self.depth / N][self.depth % N].untried
    }
}
