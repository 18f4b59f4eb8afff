//! The guesses that lead to a position, and the way back to one that has a digit left to try.
//!
//! A copy of the position at every guess would take 10 MB of stack at 25x25. So only the last few
//! are kept, and an earlier one is made again from the givens and the guesses.

use super::lanes::Lanes;
use super::position::Position;
use crate::board::{Board, Spot};

#[derive(Clone, Copy)]
struct Guess {
    spot: Spot,
    digit: u8,
    untried: u32,
}

pub(super) struct Path<const N: usize, const WORDS: usize, const SAVED: usize> {
    /// Each guess fills a cell, so there are at most `N * N`.
    guesses: [[Guess; N]; N],
    pub(super) depth: usize,
    /// How many of the guesses are *forks*: those with a digit left to try.
    forks: usize,
    /// A ring of the positions before the last `saved_count` forks.
    saved: [Position<N, WORDS>; SAVED],
    saved_count: usize,
}

impl<const N: usize, const WORDS: usize, const SAVED: usize> Path<N, WORDS, SAVED> {
    pub(super) const EMPTY: Self = Self {
        guesses: [[Guess { spot: 0, digit: 0, untried: 0 }; N]; N],
        depth: 0,
        forks: 0,
        saved: [Position::UNSET; SAVED],
        saved_count: 0,
    };

    /// Places the smallest of `digits` in an open cell, and keeps the others for later.
    pub(super) const fn guess(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        position: &mut Position<N, WORDS>,
        spot: usize,
        digits: u32,
        steps: &mut u64,
    ) {
        let digit = digits.trailing_zeros() as u8;
        let untried = digits & (digits - 1);
        self.guesses[self.depth / N][self.depth % N] = Guess { spot: spot as Spot, digit, untried };
        self.depth += 1;
        if untried != 0 {
            self.saved[self.forks % SAVED] = *position;
            self.forks += 1;
            self.saved_count += (self.saved_count < SAVED) as usize;
        }
        position.place(lanes, spot, digit as usize, steps);
    }

    /// Goes back to the position before the last fork, and returns its cell and untried digits.
    pub(super) const fn back(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        position: &mut Position<N, WORDS>,
        givens: &Board<N>,
        steps: &mut u64,
    ) -> Option<(usize, u32)> {
        if self.forks == 0 {
            return None;
        }
        self.forks -= 1;
        let fork = loop {
            self.depth -= 1;
            *steps += 1;
            if let fork @ Guess { untried: 1.., .. } = self.guesses[self.depth / N][self.depth % N]
            {
                break fork;
            }
        };
        if self.saved_count > 0 {
            self.saved_count -= 1;
            *position = self.saved[self.forks % SAVED];
        } else {
            position.reset(lanes, givens, steps);
            let mut k = 0;
            while k < self.depth {
                let Guess { spot, digit, .. } = self.guesses[k / N][k % N];
                position.place(lanes, spot as usize, digit as usize, steps);
                k += 1;
            }
        }
        Some((fork.spot as usize, fork.untried))
    }
}
