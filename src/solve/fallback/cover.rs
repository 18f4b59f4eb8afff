//! A board as an exact cover problem, in which any rules look alike.
//!
//! A *candidate* is a digit in a cell. A *demand* must be met by exactly one candidate: each cell
//! demands a digit, and each region demands a cell for each digit. When a demand has one candidate
//! left, that one is placed; when it has none, the position is a dead end.

use static_assertions::const_assert;

use crate::board::{BLANK, Board, MAX_SIZE, Spot};
use crate::rules::{MAX_OWN_REGIONS, MAX_REGIONS, Rules};

/// `spot * N + digit`, with digits counted from 0.
pub(super) type Candidate = u16;

/// A cell's demand is its spot. A region's demand for a digit is `(N + region) * N + digit`.
type Demand = u16;

/// A row, a column, a block, both diagonals, a window, and all of the user's own.
const MAX_REGIONS_OF_A_CELL: usize = 3 + 2 + 1 + MAX_OWN_REGIONS;
const DEMAND_GROUPS: usize = MAX_SIZE + MAX_REGIONS;

const_assert!(MAX_SIZE.pow(3) <= Candidate::MAX as usize);
const_assert!(DEMAND_GROUPS * MAX_SIZE <= Demand::MAX as usize);
const_assert!(DEMAND_GROUPS <= u8::MAX as usize);

/// Stable Rust has no `[T; N * N]`, so a flat index `i` is written `[i / N][i % N]`.
macro_rules! flat {
    ($table:expr, $index:expr) => {
        $table[$index / N][$index % N]
    };
}

pub(super) struct Cover<const N: usize> {
    pub(super) board: Board<N>,
    /// The steps spent so far. Each method adds its own calls and loop turns.
    pub(super) steps: u64,
    is_dead_end: bool,

    groups: usize,
    spots: [[Spot; N]; MAX_REGIONS],
    /// For each cell, `N + region` for the regions that it is in, and then zeros.
    groups_of: [[[u8; MAX_REGIONS_OF_A_CELL + 1]; N]; N],

    /// For each cell, a bit for each digit that is still a candidate.
    digits: [[u32; N]; N],
    /// For each demand, how many candidates it has left, and how often it has been a dead end.
    left: [[u8; N]; DEMAND_GROUPS],
    failures: [[u32; N]; DEMAND_GROUPS],
    /// The demands that have just come down to one candidate.
    forced: [[Demand; N]; DEMAND_GROUPS],
    forced_len: usize,
    /// The candidates that have been removed, in order, so that they can be put back.
    trail: [[[Candidate; N]; N]; N],
    pub(super) trail_len: usize,
}

impl<const N: usize> Cover<N> {
    /// A constant, so that a debug build makes one copy of these tables on the stack and not three.
    pub(super) const UNSET: Self = Self {
        board: [[BLANK; N]; N],
        steps: 0,
        is_dead_end: false,
        groups: 0,
        spots: [[0; N]; MAX_REGIONS],
        groups_of: [[[0; MAX_REGIONS_OF_A_CELL + 1]; N]; N],
        digits: [[0; N]; N],
        left: [[0; N]; DEMAND_GROUPS],
        failures: [[0; N]; DEMAND_GROUPS],
        forced: [[0; N]; DEMAND_GROUPS],
        forced_len: 0,
        trail: [[[0; N]; N]; N],
        trail_len: 0,
    };

    /// Lays out the rules, and places the givens, which must be valid.
    pub(super) const fn set_up(&mut self, rules: &Rules<N>, givens: &Board<N>) {
        self.groups = N + rules.region_count();
        self.digits = [[(1 << N) - 1; N]; N];
        self.left = [[N as u8; N]; DEMAND_GROUPS];
        let mut memberships = [[0; N]; N];
        let mut group = N;
        while group < self.groups {
            (_, self.spots[group - N]) = rules.region(group - N);
            let mut k = 0;
            while k < N {
                let spot = self.spots[group - N][k] as usize;
                flat!(self.groups_of, spot)[flat!(memberships, spot)] = group as u8;
                flat!(memberships, spot) += 1;
                k += 1;
            }
            group += 1;
        }
        self.steps += (self.groups * (2 * N + 8)) as u64;

        let mut spot = 0;
        while spot < N * N {
            if let given @ 1.. = flat!(givens, spot) {
                self.place((spot * N + given as usize - 1) as Candidate);
            }
            spot += 1;
        }
    }

    /// Writes a candidate into the board, and removes its rivals for every demand that it meets.
    pub(super) const fn place(&mut self, candidate: Candidate) {
        let (spot, digit) = (candidate as usize / N, candidate as usize % N);
        flat!(self.board, spot) = digit as u8 + 1;
        let mut rivals = flat!(self.digits, spot) & !(1 << digit);
        while rivals != 0 {
            self.remove((spot * N) as Candidate + rivals.trailing_zeros() as Candidate);
            rivals &= rivals - 1;
            self.steps += 3;
        }
        let groups = flat!(self.groups_of, spot);
        let mut g = 0;
        while groups[g] != 0 && !self.is_dead_end {
            let group = groups[g] as usize;
            let mut k = 0;
            while self.left[group][digit] > 1 {
                let other = self.spots[group - N][k] as usize;
                if other != spot && flat!(self.digits, other) & 1 << digit != 0 {
                    self.remove((other * N + digit) as Candidate);
                }
                k += 1;
            }
            self.steps += k as u64 + 1;
            g += 1;
        }
        self.steps += 1;
    }

    /// Takes a candidate away from each of its demands.
    pub(super) const fn remove(&mut self, candidate: Candidate) {
        let (spot, digit) = (candidate as usize / N, candidate as usize % N);
        flat!(self.digits, spot) &= !(1 << digit);
        flat!(self.trail[self.trail_len / (N * N)], self.trail_len % (N * N)) = candidate;
        self.trail_len += 1;

        let groups = flat!(self.groups_of, spot);
        let (mut group, mut slot, mut g) = (spot / N, spot % N, 0);
        loop {
            self.left[group][slot] -= 1;
            match self.left[group][slot] {
                0 => {
                    self.failures[group][slot] += (self.failures[group][slot] < u32::MAX) as u32;
                    self.is_dead_end = true;
                }
                1 => {
                    flat!(self.forced, self.forced_len) = (group * N + slot) as Demand;
                    self.forced_len += 1;
                }
                _ => {}
            }
            if groups[g] == 0 {
                break;
            }
            (group, slot, g) = (groups[g] as usize, digit, g + 1);
        }
        self.steps += g as u64 + 1;
    }

    /// Puts candidates back until the trail is this long again.
    pub(super) const fn rewind(&mut self, trail_len: usize) {
        while self.trail_len > trail_len {
            self.trail_len -= 1;
            let candidate = flat!(self.trail[self.trail_len / (N * N)], self.trail_len % (N * N));
            let (spot, digit) = (candidate as usize / N, candidate as usize % N);
            flat!(self.digits, spot) |= 1 << digit;
            flat!(self.board, spot) = BLANK;
            flat!(self.left, spot) += 1;
            let groups = flat!(self.groups_of, spot);
            let mut g = 0;
            while groups[g] != 0 {
                self.left[groups[g] as usize][digit] += 1;
                g += 1;
            }
            self.steps += g as u64 + 1;
        }
        (self.is_dead_end, self.forced_len) = (false, 0);
    }

    /// Places every forced candidate, and returns whether that ended without a dead end.
    pub(super) const fn propagate(&mut self) -> bool {
        while self.forced_len > 0 && !self.is_dead_end {
            self.forced_len -= 1;
            let candidate = self.first_candidate(flat!(self.forced, self.forced_len));
            if flat!(self.board, candidate as usize / N) == BLANK {
                self.place(candidate);
            }
            self.steps += 1;
        }
        !self.is_dead_end
    }

    /// A candidate to guess, or `None` if the board is full.
    ///
    /// It comes from the demand with the fewest candidates for each dead end that it has caused. A
    /// search that looks only at the number of candidates can meet the same contradiction, in one
    /// corner of a sparse board, under millions of guesses that have nothing to do with it.
    pub(super) const fn choose(&mut self) -> Option<Candidate> {
        let (left, failures) = (self.left.as_flattened(), self.failures.as_flattened());
        let (mut best, mut best_left, mut best_weight) = (None, 1, 0);
        let mut demand = 0;
        while demand < self.groups * N {
            if left[demand] > 1 {
                let (left, weight) = (left[demand] as u64, failures[demand] as u64 + 1);
                if left * best_weight < best_left * weight {
                    (best, best_left, best_weight) = (Some(demand as Demand), left, weight);
                }
            }
            demand += 1;
        }
        self.steps += demand as u64 + 40;
        match best {
            Some(demand) => Some(self.first_candidate(demand)),
            None => None,
        }
    }

    const fn first_candidate(&mut self, demand: Demand) -> Candidate {
        let (group, digit) = (demand as usize / N, demand as usize % N);
        self.steps += 3;
        if group < N {
            return demand * N as Candidate
                + self.digits[group][digit].trailing_zeros() as Candidate;
        }
        let mut k = 0;
        loop {
            let spot = self.spots[group - N][k] as usize;
            if flat!(self.digits, spot) & 1 << digit != 0 {
                self.steps += k as u64;
                return (spot * N + digit) as Candidate;
            }
            k += 1;
        }
    }
}
