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

use crate::board::{MAX_CELLS, MAX_SIZE, Spot};
use crate::rules::{MAX_REGIONS, Rules};

/// The most words that the rows take.
pub(super) const MAX_ROW_WORDS: usize = Lanes::<MAX_SIZE, 0>::ROW_WORDS;

/// Rules with no blocks have too few regions to reach this one, which then has no cells.
const NO_BLOCK: u8 = MAX_REGIONS as u8 - 1;

/// Where the cells are in the lanes. At most `WORDS` words are in use.
pub(super) struct Lanes<const N: usize, const WORDS: usize> {
    pub(super) words: usize,
    /// For each word, the bits that belong to a region.
    pub(super) used: [u128; WORDS],
    /// For each region, the bits of its cells in every lane. A cell's own bits are those that its
    /// row and its column share.
    pub(super) bits: [[u128; WORDS]; MAX_REGIONS],
    /// For each region after the rows and columns, its cells.
    spots: [[Spot; N]; MAX_REGIONS],
    /// For each cell, its *block*: its box or jigsaw region.
    pub(super) block: [u8; MAX_CELLS],
    /// For each cell, a bit for each *extra* that it is in: the regions from `first_extra` on.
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
    /// For each word, the bits that belong to a row.
    pub(super) const ROWS: [u128; MAX_ROW_WORDS] = {
        let mut rows = [0; MAX_ROW_WORDS];
        counting!(for word in 0..MAX_ROW_WORDS {
            rows[word] = Self::first(N, word);
        });
        rows
    };

    pub(super) const UNSET: Self = Self {
        words: 0,
        used: [0; WORDS],
        bits: [[0; WORDS]; MAX_REGIONS],
        spots: [[0; N]; MAX_REGIONS],
        block: [0; MAX_CELLS],
        extras: [0; MAX_CELLS],
        first_extra: 0,
    };

    /// The bits of a word that belong to the first `lanes` lanes.
    const fn first(lanes: usize, word: usize) -> u128 {
        let before = word * Self::PER_WORD;
        match lanes {
            _ if lanes <= before => 0,
            _ if lanes < before + Self::PER_WORD => (1 << ((lanes - before) * N)) - 1,
            _ => Self::ALL,
        }
    }

    pub(super) const fn set_up(&mut self, rules: &Rules<N>, steps: &mut u64) {
        let regions = rules.region_count();
        self.first_extra = rules.first_extra();
        self.words = (regions - 1) / Self::PER_WORD + 1;
        self.block = [NO_BLOCK; MAX_CELLS];

        // Row `k` is bit `k` of every column's lane, and column `k` of every row's.
        counting!(for word in 0..self.words {
            self.used[word] = Self::first(regions, word);
            let rows = Self::first(N, word);
            let mut in_rows = Self::LOWEST & rows;
            let mut in_columns = Self::LOWEST & (Self::first(2 * N, word) ^ rows);
            let mut k = 0;
            while k < N && in_rows | in_columns != 0 {
                self.bits[k][word] = in_columns;
                self.bits[N + k][word] = in_rows;
                in_rows <<= 1;
                in_columns <<= 1;
                k += 1;
            }
        });
        counting!(for region in 0..regions {
            let word = region / Self::PER_WORD;
            let shift = region % Self::PER_WORD * N;
            self.bits[region][word] |= Self::LANE << shift;
            if region >= 2 * N {
                self.spots[region] = rules.region(region).1;
                self.add_lane(region, word, 1 << shift);
            }
        });
        // An extra can cross any lane, so its bits have to wait until all of them are laid.
        counting!(for region in self.first_extra..regions {
            counting!(for k in 0..N {
                let spot = self.spots[region][k] as usize;
                self.extras[spot] |= 1 << (region - self.first_extra);
                counting!(for word in 0..self.words {
                    self.bits[region][word] |=
                        self.bits[spot / N][word] & self.bits[N + spot % N][word];
                });
            });
            *steps += (N * (self.words + 1) + 8) as u64;
        });
        *steps += ((regions - 2 * N) * (2 * N + 8) + self.words * (N + 4) + 2 * N) as u64;
    }

    /// Enters the lane of a block or an extra, which starts at `bit` of `word`, in the bits of the
    /// rows, columns and blocks. A block also gets its bits in the lanes of the rows and columns.
    const fn add_lane(&mut self, region: usize, word: usize, mut bit: u128) {
        let spots = self.spots[region];
        counting!(for k in 0..N {
            let spot = spots[k] as usize;
            let row = spot / N;
            let column = N + spot % N;
            self.bits[row][word] |= bit;
            self.bits[column][word] |= bit;
            if region < self.first_extra {
                self.block[spot] = region as u8;
                let bits = &mut self.bits[region];
                let turned = column * N + row;
                bits[spot / Self::BITS_PER_WORD] |= 1 << (spot % Self::BITS_PER_WORD);
                bits[turned / Self::BITS_PER_WORD] |= 1 << (turned % Self::BITS_PER_WORD);
            } else if self.block[spot] != NO_BLOCK {
                self.bits[self.block[spot] as usize][word] |= bit;
            }
            bit <<= 1;
        });
    }

    /// The bits in one word of a cell's *peers*: the other cells that share a region with it.
    pub(super) const fn peers(&self, spot: usize, word: usize, steps: &mut u64) -> u128 {
        let row = self.bits[spot / N][word];
        let column = self.bits[N + spot % N][word];
        let mut peers = self.bits[self.block[spot] as usize][word];
        let mut extras = self.extras[spot];
        while extras != 0 {
            peers |= self.bits[self.first_extra + extras.trailing_zeros() as usize][word];
            extras &= extras - 1;
            *steps += 3;
        }
        // The cell itself is where its row and its column cross.
        (peers | row | column) ^ (row & column)
    }

    /// A bit for each region that a cell is in.
    pub(super) const fn regions_of(&self, spot: usize) -> u128 {
        let block = 1 << self.block[spot] & !(1 << NO_BLOCK);
        1 << (spot / N)
            | 1 << (N + spot % N)
            | block
            | (self.extras[spot] as u128) << self.first_extra
    }

    /// The cell of the lowest of these bits.
    pub(super) const fn spot(&self, word: usize, bits: u128) -> usize {
        // A row's lane runs along the row, and a column's down the column.
        let bit = word * Self::BITS_PER_WORD + bits.trailing_zeros() as usize;
        let region = bit / N;
        match region / N {
            0 => bit,
            1 => bit % N * N + region - N,
            _ => self.spots[region][bit % N] as usize,
        }
    }

    /// The `k`th cell of a region.
    pub(super) const fn nth_of(&self, region: usize, k: usize) -> usize {
        self.spot(region / Self::PER_WORD, 1 << (region % Self::PER_WORD * N + k))
    }
}
