//! Any rules as bits: each region is a *lane* of `N` bits in a `u128`, one for each of its cells.
//!
//! The lanes follow the order of the regions, so a cell has a bit in its row's lane, another in its
//! column's, and so on. The rows come first, and there a cell's bit is its spot. A 4x4 board needs
//! 12 lanes, here with the bits of r1c2 set:
//!
//! ```text
//! box 4 .. box 1        column 4 .. column 1   row 4 .. row 1
//! 0000 0000 0000 0010   0000 0000 0001 0000    0000 0000 0000 0010
//! ```
//!
//! One subtraction then asks a question of all the lanes in a word.

use crate::board::{MAX_SIZE, Spot};
use crate::rules::{MAX_REGIONS, Rules};

pub(super) const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// Where the cells are in the lanes. At most `WORDS` words are in use.
pub(super) struct Lanes<const N: usize, const WORDS: usize> {
    pub(super) regions: usize,
    pub(super) words: usize,
    /// For each lane, the cell of each bit.
    pub(super) spots: [[Spot; N]; MAX_REGIONS],
    /// For each region, the bits of its cells in every lane. A cell's own bits are those that its
    /// row and its column share.
    pub(super) bits: [[u128; WORDS]; MAX_REGIONS],
    /// For each cell, its box or jigsaw region. If the rules have neither, its column again.
    pub(super) block: [u8; MAX_CELLS],
    /// For each cell, a bit for each region after `first_extra` that it is in.
    pub(super) extras: [u64; MAX_CELLS],
    pub(super) first_extra: usize,
}

impl<const N: usize, const WORDS: usize> Lanes<N, WORDS> {
    /// The lanes in a word. The top bit stays free, to lend and to carry.
    pub(super) const PER_WORD: usize = 127 / N;
    pub(super) const BITS_PER_WORD: usize = Self::PER_WORD * N;
    /// The words that hold rows, and so between them every cell.
    pub(super) const ROW_WORDS: usize = N.div_ceil(Self::PER_WORD);
    pub(super) const LANE: u128 = (1 << N) - 1;
    pub(super) const ALL: u128 = (1 << Self::BITS_PER_WORD) - 1;
    /// The lowest bit of every lane.
    pub(super) const LOWEST: u128 = Self::ALL / Self::LANE;

    /// A constant, so that a debug build makes one copy of these tables on the stack and not three.
    pub(super) const UNSET: Self = Self {
        regions: 0,
        words: 0,
        spots: [[0; N]; MAX_REGIONS],
        bits: [[0; WORDS]; MAX_REGIONS],
        block: [0; MAX_CELLS],
        extras: [0; MAX_CELLS],
        first_extra: 0,
    };

    pub(super) const fn set_up(&mut self, rules: &Rules<N>, steps: &mut u64) {
        let (regions, first_extra) = (rules.region_count(), rules.first_extra());
        (self.regions, self.first_extra) = (regions, first_extra);
        self.words = regions.div_ceil(Self::PER_WORD);

        let mut region = 0;
        while region < regions {
            let spots = rules.region(region).1;
            self.spots[region] = spots;
            let mut spots: &[Spot] = &spots;
            while region >= N
                && let [spot, later @ ..] = spots
            {
                if region < first_extra {
                    self.block[*spot as usize] = region as u8;
                } else {
                    self.extras[*spot as usize] |= 1 << (region - first_extra);
                }
                spots = later;
            }
            region += 1;
        }

        let mut spots = self.spots.split_at(regions).0.as_flattened();
        let (mut word, mut bit) = (0, 1);
        while let [spot, later @ ..] = spots {
            let spot = *spot as usize;
            self.bits[spot / N][word] |= bit;
            self.bits[N + spot % N][word] |= bit;
            self.bits[self.block[spot] as usize][word] |= bit;
            let mut extras = self.extras[spot];
            while extras != 0 {
                self.bits[first_extra + extras.trailing_zeros() as usize][word] |= bit;
                extras &= extras - 1;
                *steps += 3;
            }
            (spots, bit) = (later, bit << 1);
            if bit > Self::ALL {
                (word, bit) = (word + 1, 1);
            }
        }
        *steps += (regions * (3 * N + 8) + 20) as u64;
    }

    /// The bits of a word that belong to the first `lanes` lanes.
    pub(super) const fn first(lanes: usize, word: usize) -> u128 {
        match lanes.saturating_sub(word * Self::PER_WORD) {
            here if here < Self::PER_WORD => (1 << (here * N)) - 1,
            _ => Self::ALL,
        }
    }

    /// The cell of the lowest of these bits.
    pub(super) const fn spot(&self, word: usize, bits: u128) -> usize {
        let bit = bits.trailing_zeros() as usize;
        self.spots[word * Self::PER_WORD + bit / N][bit % N] as usize
    }
}
