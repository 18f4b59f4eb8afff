//! The *band search*, the fast path for classic 9x9: settle the position, and when that stalls,
//! guess in one cell.
//!
//! A *band* is three rows of whole boxes, and a *trio* is the three cells that a row and a box share.
//! For each digit and each band there is a set of 27 cells, in reading order. A band is a 3x3
//! arrangement of trios, and a digit lies in three of them: one in each row and each box. So which
//! trios still have a candidate is a 9-bit question, and a table has the answer ready.

use super::solutions::Solutions;
use crate::board::{BLANK, Board};

/// A puzzle that needs more guesses at once than this is very sparse, and the general search's.
const MAX_DEPTH: usize = 24;

/// Most puzzles fall to this many guesses, and are not worth choosing them with care.
const HASTY_GUESSES: usize = 3;

/// Searches for two solutions to 9x9 givens, and gives up once `steps` passes `limit`. If the givens
/// are not valid, what it finds is no solution.
pub(super) const fn search<const N: usize>(
    givens: &Board<N>,
    steps: &mut i64,
    limit: i64,
) -> Solutions<N> {
    let mut position = Position::new(givens.as_flattened());
    let mut alternatives = [Position::EMPTY; MAX_DEPTH];
    let (mut depth, mut guesses) = (0, 0);
    let mut found = Solutions::None;

    while *steps < limit {
        *steps += 40;
        if position.settle(steps) {
            if position.is_full() {
                found = found.and(position.board());
            } else {
                let census = position.census();
                if census.at_least_one == census.open {
                    if census.at_least_two != census.open {
                        place_singles(&mut position, census.open & !census.at_least_two, steps);
                        continue;
                    }
                    let spot = choose(&census, guesses >= HASTY_GUESSES, steps);
                    let (..MAX_DEPTH, Some(digit)) = (depth, position.first_candidate(spot)) else {
                        break;
                    };
                    alternatives[depth] = position;
                    alternatives[depth].forbid(digit, spot);
                    position.force(digit, spot);
                    (depth, guesses) = (depth + 1, guesses + 1);
                    continue;
                }
            }
        }
        if depth == 0 || matches!(found, Solutions::Many(..)) {
            return found;
        }
        depth -= 1;
        position = alternatives[depth];
    }
    Solutions::Undecided
}

/// Forces the one candidate of each of these cells. A cell that loses it meanwhile shows up in the
/// next census.
const fn place_singles(position: &mut Position, mut cells: u128, steps: &mut i64) {
    while cells != 0 {
        let spot = cells.trailing_zeros() as usize;
        if let Some(digit) = position.first_candidate(spot) {
            position.force(digit, spot);
        }
        cells &= cells - 1;
        *steps += 14;
    }
}

/// A cell with two candidates if there is one; with care, the one that sees most open cells.
const fn choose(census: &Census, with_care: bool, steps: &mut i64) -> usize {
    let pairs = census.open & !census.at_least_three;
    let mut cells = if pairs != 0 { pairs } else { census.open };
    let (mut best, mut most_seen) = (cells.trailing_zeros() as usize, 0);
    while with_care && cells != 0 {
        let spot = cells.trailing_zeros() as usize;
        let seen = (PEERS[spot] & census.open).count_ones();
        if seen > most_seen {
            (best, most_seen) = (spot, seen);
        }
        cells &= cells - 1;
        *steps += 5;
    }
    best
}

/// Cells of one band.
type BandCells = u32;

const ROW: BandCells = 0o777;
const BAND: BandCells = 0o777_777_777;
const EACH_ROW: BandCells = 0o001_001_001;

/// One digit in one band.
#[derive(Clone, Copy)]
struct Band {
    placed: BandCells,
    /// The other cells that could hold the digit. Some may have been filled since.
    free: BandCells,
    /// What `free` was when it was last looked at.
    seen: BandCells,
}

#[derive(Clone, Copy)]
struct Position {
    digits: [[Band; 3]; 9],
    /// The cells of each band that are not filled.
    open: [BandCells; 3],
}

/// The open cells of the whole board, by how many candidates they have.
struct Census {
    open: u128,
    at_least_one: u128,
    at_least_two: u128,
    at_least_three: u128,
}

/// What follows from the ways to choose one occupied trio for each row and box.
#[derive(Clone, Copy)]
struct Trios {
    /// The cells of the trios that are in some choice.
    possible: BandCells,
    /// The cells of those that are in every choice.
    certain: BandCells,
}

/// The answer for each pattern of occupied trios.
///
/// A pattern has bit `3 * trio` set for each trio. Its remainder by 1023 is a unique index, because
/// 2^10 leaves 1, and no two of 0, 3, .., 24 end in the same decimal digit.
const TRIOS: &[Trios; 1023] = &{
    const CHOICES: [BandCells; 6] =
        [0o100_010_001, 0o010_100_001, 0o100_001_010, 0o001_100_010, 0o010_001_100, 0o001_010_100];
    let mut table = [Trios { possible: 0, certain: 0 }; 1023];
    let mut pattern: BandCells = 0o111_111_111;
    while pattern != 0 {
        let (mut possible, mut certain) = (0, pattern);
        counting!(for k in 0..6 {
            if CHOICES[k] & !pattern == 0 {
                possible |= CHOICES[k];
                certain &= CHOICES[k];
            }
        });
        table[pattern as usize % 1023] = Trios { possible: possible * 0o7, certain: certain * 0o7 };
        pattern = (pattern - 1) & 0o111_111_111;
    }
    table
};

/// For a set of occupied columns: all cells but those of a column that is alone in its box.
const UNCLAIMED: &[BandCells; 512] = &{
    let mut table = [0; 512];
    counting!(for columns in 0..512 {
        let has_left = columns << 1 & 0o666 | columns << 2 & 0o444;
        let has_right = columns >> 1 & 0o333 | columns >> 2 & 0o111;
        table[columns as usize] = !((columns & !has_left & !has_right) * EACH_ROW);
    });
    table
};

/// Follows up any change to one digit in one band. This is a macro because a call would cost more
/// than the test that nearly always skips it.
macro_rules! update {
    ($band:ident, $open:ident, $other:ident $another:ident, $trios:ident $unclaimed:ident, $changed:ident) => {
        if $band.free & $open != $band.seen {
            let mut cells = $band.free & $open | $band.placed;
            let trios = &$trios
                [(((cells | cells >> 1u32 | cells >> 2u32) & 0o111_111_111) % 1023) as usize];
            cells &= trios.possible;
            if cells == 0 {
                return false;
            }
            // A box that has the digit in one column takes that column from the other bands.
            let unclaimed = $unclaimed[((cells | cells >> 9u32 | cells >> 18u32) & 0o777) as usize];
            $other.free &= unclaimed;
            $another.free &= unclaimed;
            // Where a certain trio meets a claimed column, there is one cell left.
            $band.placed = cells & trios.certain & !unclaimed;
            $open &= !$band.placed;
            cells &= $open;
            $band.free = cells;
            $band.seen = cells;
            $changed = true;
        }
    };
}

impl Position {
    const EMPTY: Self =
        Self { digits: [[Band { placed: 0, free: 0, seen: 0 }; 3]; 9], open: [0; 3] };

    /// The position with these 81 cells.
    #[expect(
        clippy::manual_range_patterns,
        reason = "a range is two comparisons, and this one jump"
    )]
    const fn new(mut cells: &[u8]) -> Self {
        // The cells that hold each value, and those that see one of them.
        let (mut holding, mut seeing) = ([0u128; 10], [0u128; 10]);
        let (mut cell, mut peers) = (1, PEERS as &[u128]);
        while let ([value, later @ ..], [seen, later_peers @ ..]) = (cells, peers) {
            if let digit @ (1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9) = *value as usize {
                holding[digit] |= cell;
                seeing[digit] |= *seen;
            }
            cell += cell;
            cells = later;
            peers = later_peers;
        }

        let mut position = Self::EMPTY;
        let mut open = !0;
        let mut digit = 0;
        while digit < 9 {
            let (placed, free) = (holding[digit + 1], !seeing[digit + 1]);
            position.digits[digit] = [
                Band { placed: placed as BandCells & BAND, free: free as BandCells, seen: !0 },
                Band {
                    placed: (placed >> 27) as BandCells & BAND,
                    free: (free >> 27) as BandCells,
                    seen: !0,
                },
                Band {
                    placed: (placed >> 54) as BandCells,
                    free: (free >> 54) as BandCells,
                    seen: !0,
                },
            ];
            open &= !placed;
            digit += 1;
        }
        position.open = [
            open as BandCells & BAND,
            (open >> 27) as BandCells & BAND,
            (open >> 54) as BandCells & BAND,
        ];
        position
    }

    /// Places each digit wherever it has no other way, until nothing changes. Returns `false` if a
    /// digit is left with no way at all.
    const fn settle(&mut self, steps: &mut i64) -> bool {
        let (trios, unclaimed) = (TRIOS, UNCLAIMED);
        let [mut open_top, mut open_middle, mut open_bottom] = self.open;
        let mut changed = true;
        while changed && open_top | open_middle | open_bottom != 0 {
            changed = false;
            *steps += 10;
            let mut digits: &mut [[Band; 3]] = &mut self.digits;
            while let [[top, middle, bottom], later @ ..] = digits {
                update!(top, open_top, middle bottom, trios unclaimed, changed);
                update!(middle, open_middle, top bottom, trios unclaimed, changed);
                update!(bottom, open_bottom, top middle, trios unclaimed, changed);
                digits = later;
            }
        }
        self.open = [open_top, open_middle, open_bottom];
        true
    }

    const fn is_full(&self) -> bool {
        matches!(self.open, [0, 0, 0])
    }

    /// Counts the candidates of a settled position.
    const fn census(&self) -> Census {
        let (mut one, mut two, mut three) = (0, 0, 0);
        let mut digits: &[[Band; 3]] = &self.digits;
        while let [[top, middle, bottom], later @ ..] = digits {
            let free = top.free as u128 | (middle.free as u128) << 27 | (bottom.free as u128) << 54;
            three |= two & free;
            two |= one & free;
            one |= free;
            digits = later;
        }
        let [top, middle, bottom] = self.open;
        let open = top as u128 | (middle as u128) << 27 | (bottom as u128) << 54;
        Census { open, at_least_one: one, at_least_two: two, at_least_three: three }
    }

    /// The smallest digit, counted from 0, that could go in a cell.
    const fn first_candidate(&self, spot: usize) -> Option<usize> {
        let (band, cell) = (spot / 27, 1 << (spot % 27));
        let mut digit = 0;
        while digit < 9 {
            if self.digits[digit][band].free & cell != 0 {
                return Some(digit);
            }
            digit += 1;
        }
        None
    }

    /// Leaves a digit no other cell in its row. `settle` does the rest.
    const fn force(&mut self, digit: usize, spot: usize) {
        let rest_of_row = ROW << (spot % 27 / 9 * 9) ^ 1 << (spot % 27);
        self.digits[digit][spot / 27].free &= !rest_of_row;
    }

    const fn forbid(&mut self, digit: usize, spot: usize) {
        self.digits[digit][spot / 27].free &= !(1 << (spot % 27));
    }

    /// The board of a full position.
    const fn board<const N: usize>(&self) -> Board<N> {
        let mut board = [[BLANK; N]; N];
        let column = COLUMN_OF_BIT;
        let (mut rows, mut band) = (&mut board as &mut [[u8; N]], 0);
        while let [top, middle, bottom, below @ ..] = rows {
            let mut digit: u8 = 0;
            while digit < 9 {
                let placed = self.digits[digit as usize][band].placed;
                digit += 1;
                top[column[((placed & 0o777) % 11) as usize]] = digit;
                middle[column[((placed >> 9u32 & 0o777) % 11) as usize]] = digit;
                bottom[column[((placed >> 18u32) % 11) as usize]] = digit;
            }
            (rows, band) = (below, band + 1);
        }
        board
    }
}

/// `trailing_zeros` without the call: the nine bits of a row leave different remainders by 11.
const COLUMN_OF_BIT: [usize; 11] = {
    let mut table = [0; 11];
    counting!(for column in 0..9 {
        table[(1 << column) % 11] = column;
    });
    table
};

/// For each cell, the cells of its row, column and box.
pub(crate) const PEERS: &[u128; 81] = &{
    let mut table = [0; 81];
    counting!(for spot in 0..81 {
        let (row, column) = (spot / 9, spot % 9);
        let in_column = 0o001_001_001_001_001_001_001_001_001 << column;
        table[spot] =
            0o777 << (9 * row) | in_column | 0o007_007_007 << (row / 3 * 27 + column / 3 * 3);
    });
    table
};
