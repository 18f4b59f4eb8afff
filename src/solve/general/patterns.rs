//! The patterns that a player looks for when the singles run out. They cost more than a guess does
//! on an easy board, but a large one can need millions of guesses without them.

use super::lanes::Lanes;
use super::position::Position;

/// A digit with more cells than this in a region seldom has them all in a second region.
const MAX_LOCKED_CELLS: u32 = 5;
/// With more than this, it seldom has them all in sight of one cell.
const MAX_SEEN_CELLS: u32 = 3;

/// Which patterns to look for.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) locked_cells_and_pairs: bool,
    pub(super) common_peers: bool,
}

/// What was last searched for patterns, so that only the changes are searched again.
pub(super) struct Patterns<const N: usize, const WORDS: usize> {
    free: [[u128; WORDS]; N],
}

impl<const N: usize, const WORDS: usize> Patterns<N, WORDS> {
    pub(super) const UNSEEN: Self = Self { free: [[0; WORDS]; N] };

    /// Takes a position as searched, when the search has gone back to it.
    pub(super) const fn skip(&mut self, position: &Position<N, WORDS>) {
        self.free = position.free;
    }

    /// Rules out what it can in a position with no singles, which marks the digits as `changed`.
    pub(super) const fn apply(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        position: &mut Position<N, WORDS>,
        wanted: Wanted,
        steps: &mut u64,
    ) {
        counting!(for digit in 0..N {
            counting!(for word in 0..lanes.words {
                let free = position.free[digit][word];
                let mut changes = free ^ self.free[digit][word];
                self.free[digit][word] = free;
                while changes != 0 {
                    let lane = changes.trailing_zeros() as usize / N;
                    let mask = Lanes::<N, WORDS>::LANE << (lane * N);
                    changes &= !mask;
                    let cells = free & mask;
                    *steps += 5;
                    if cells != 0
                        && let count @ ..=MAX_LOCKED_CELLS = cells.count_ones()
                    {
                        if let (true, ..=MAX_SEEN_CELLS) = (wanted.common_peers, count) {
                            common_peers(lanes, position, digit, word, cells, steps);
                        } else if wanted.locked_cells_and_pairs {
                            let region = word * Lanes::<N, WORDS>::PER_WORD + lane;
                            locked_cells(lanes, position, digit, region, cells, steps);
                        }
                        if let (true, 2) = (wanted.locked_cells_and_pairs, count) {
                            hidden_pair(lanes, position, digit, word, mask, steps);
                        }
                    }
                }
            });
            *steps += lanes.words as u64 + 1;
        });
    }
}

/// If the `cells` of a box that could get 5 are all in one row, the rest of that row cannot get it.
/// The same holds for any two regions.
const fn locked_cells<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    position: &mut Position<N, WORDS>,
    digit: usize,
    region: usize,
    cells: u128,
    steps: &mut u64,
) {
    let word = region / Lanes::<N, WORDS>::PER_WORD;
    let spot = lanes.spot(word, cells);
    // A row and a column share only one cell, so neither need be tried for the other.
    let mut others = if region < 2 * N {
        (lanes.extras[spot] as u128) << lanes.first_extra | 1 << lanes.block[spot]
    } else {
        lanes.regions_of(spot) ^ 1 << region
    };
    *steps += 5;
    while others != 0 {
        let other = &lanes.bits[others.trailing_zeros() as usize];
        others &= others - 1;
        *steps += 3;
        if cells & !other[word] == 0 {
            let own = &lanes.bits[region];
            let free = &mut position.free[digit];
            counting!(for word in 0..lanes.words {
                match free[word] & other[word] & !own[word] {
                    0 => {}
                    lost => {
                        free[word] ^= lost;
                        position.changed |= 1 << digit;
                    }
                }
            });
            *steps += lanes.words as u64;
        }
    }
}

/// If 5 must go in one of these `cells` of a region, a cell that sees them all cannot get it. Among boxes
/// that finds only what [`locked_cells`] finds for less, but a jigsaw's regions wind.
const fn common_peers<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    position: &mut Position<N, WORDS>,
    digit: usize,
    own_word: usize,
    cells: u128,
    steps: &mut u64,
) {
    let mut word = 0;
    while word < Lanes::<N, WORDS>::ROW_WORDS {
        let mut lost = position.free[digit][word] & Lanes::<N, WORDS>::ROWS[word];
        let mut cells = cells;
        while let (1.., 1..) = (cells, lost) {
            lost &= lanes.peers(lanes.spot(own_word, cells), word, steps);
            cells &= cells - 1;
            *steps += 5;
        }
        while let 1.. = lost {
            position.rule_out(lanes, lanes.spot(word, lost), 1 << digit, steps);
            lost &= lost - 1;
            *steps += 5;
        }
        word += 1;
    }
    *steps += word as u64 + 1;
}

/// If 4 and 7 can only go to the same two cells of a `lane`, those cells get no other digit.
const fn hidden_pair<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    position: &mut Position<N, WORDS>,
    digit: usize,
    word: usize,
    lane: u128,
    steps: &mut u64,
) {
    let mut cells = position.free[digit][word] & lane;
    let mut other = 0;
    while other < N && (position.free[other][word] & lane != cells || other == digit) {
        other += 1;
    }
    *steps += other as u64 + 1;
    while other < N && cells != 0 {
        let spot = lanes.spot(word, cells);
        let others = position.digits(spot, steps) & !(1 << digit | 1 << other);
        position.rule_out(lanes, spot, others, steps);
        cells &= cells - 1;
        *steps += 5;
    }
}
