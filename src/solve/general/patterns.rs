//! The patterns that a player looks for when the singles run out. They cost more than a guess does
//! on an easy board, but a large one can need millions of guesses without them.

use super::lanes::Lanes;
use super::position::Position;

/// What was last searched for patterns, so that only the changes are searched again.
pub(super) struct Patterns<const N: usize, const WORDS: usize> {
    free: [[u128; WORDS]; N],
}

impl<const N: usize, const WORDS: usize> Patterns<N, WORDS> {
    pub(super) const UNSEEN: Self = Self { free: [[0; WORDS]; N] };

    /// A digit with more cells than a box's side in a region seldom has them all in sight of one cell.
    const MAX_LOCKED_CELLS: u32 = (N as u32 - 1).isqrt() + 1;

    /// Takes a position as searched, when the search has gone back to it.
    pub(super) const fn skip(&mut self, position: &Position<N, WORDS>) {
        self.free = position.free;
    }

    /// Rules out what it can in a position with no singles, which marks the digits as `changed`.
    pub(super) const fn apply(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        position: &mut Position<N, WORDS>,
        with_pairs: bool,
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
                        && let count = cells.count_ones()
                        && count <= Self::MAX_LOCKED_CELLS
                    {
                        locked_cells(lanes, position, digit, word, cells, steps);
                        if with_pairs && count == 2 {
                            hidden_pair(lanes, position, digit, word, mask, steps);
                        }
                    }
                }
            });
            *steps += lanes.words as u64 + 1;
        });
    }
}

/// If 5 must go in one of these `cells` of a region, a cell that sees them all cannot get it. In boxes that
/// is the rest of a row or a column. A jigsaw's regions wind, and have more such cells.
const fn locked_cells<const N: usize, const WORDS: usize>(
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
