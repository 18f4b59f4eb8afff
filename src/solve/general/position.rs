//! A position in the search, and the *singles* that follow from it: a cell with one digit left is a
//! naked single, and a digit with one cell left in a region is a hidden one.
//!
//! Digits count from 0 here.

use super::lanes::Lanes;
use crate::board::{BLANK, Board};

/// The most words that rows take, which is at 25x25.
pub(super) const MAX_ROW_WORDS: usize = Lanes::<25, 0>::ROW_WORDS;

/// What showed that a position has no solution.
#[derive(Clone, Copy)]
pub(super) enum DeadEnd {
    /// This cell has no digit left.
    Cell(usize),
    /// This digit has no cell left in this region.
    Region { region: usize, digit: usize },
    /// The sum with this index cannot be made.
    Sum(usize),
}

/// One digit in one word of lanes.
#[derive(Clone, Copy)]
pub(super) struct Places {
    placed: u128,
    /// The other cells that could hold the digit. Some may have been filled since.
    pub(super) free: u128,
}

#[derive(Clone, Copy)]
pub(super) struct Position<const N: usize, const WORDS: usize> {
    pub(super) digits: [[Places; WORDS]; N],
    /// The cells that are not filled.
    pub(super) open: [u128; WORDS],
    pub(super) open_count: usize,
    /// A bit for each digit that has lost a cell since it was searched for hidden singles.
    pub(super) changed: u32,
    /// *Pencil marks*: a bit for each digit of each cell. They lag until [`Self::next_unmarked`].
    pub(super) marks: [[u32; N]; N],
    /// For each digit, the cells that have its mark.
    marked: [[u128; MAX_ROW_WORDS]; N],
}

impl<const N: usize, const WORDS: usize> Position<N, WORDS> {
    pub(super) const UNSET: Self = Self {
        digits: [[Places { placed: 0, free: 0 }; WORDS]; N],
        open: [0; WORDS],
        open_count: 0,
        changed: 0,
        marks: [[0; N]; N],
        marked: [[0; MAX_ROW_WORDS]; N],
    };

    /// Starts again from the givens, which must be valid.
    pub(super) const fn reset(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        givens: &Board<N>,
        steps: &mut u64,
    ) {
        let mut word = 0;
        while word < lanes.words {
            let free = Lanes::<N, WORDS>::first(lanes.regions, word);
            // A lane with no region must not look as if it had no place for the digit.
            let placed = Lanes::<N, WORDS>::LOWEST & !free;
            (self.digits[0][word], self.open[word]) = (Places { placed, free }, free);
            if word < Lanes::<N, WORDS>::ROW_WORDS {
                self.marked[0][word] = Lanes::<N, WORDS>::first(N, word);
            }
            word += 1;
        }
        let mut digit = 1;
        while digit < N {
            (self.digits[digit], self.marked[digit]) = (self.digits[0], self.marked[0]);
            digit += 1;
        }
        (self.open_count, self.changed) = (N * N, (1 << N) - 1);
        self.marks = [[self.changed; N]; N];

        let (mut givens, mut spot) = (givens.as_flattened(), 0);
        while let [given, later @ ..] = givens {
            if *given != BLANK {
                self.place(lanes, spot, *given as usize - 1, steps);
            }
            (givens, spot) = (later, spot + 1);
        }
        *steps += (N * N + N + 7 * word + 10) as u64;
    }

    /// Fills an open cell with a digit that it could hold.
    pub(super) const fn place(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        spot: usize,
        digit: usize,
        steps: &mut u64,
    ) {
        let row = &lanes.bits[spot / N];
        let column = &lanes.bits[N + spot % N];
        let block = &lanes.bits[lanes.block[spot] as usize];
        let words = &mut self.digits[digit];
        let mut word = 0;
        while word < lanes.words {
            let (row, column, places) = (row[word], column[word], &mut words[word]);
            let cell = row & column;
            places.free &= !(row | column | block[word]);
            places.placed |= cell;
            self.open[word] ^= cell;
            word += 1;
        }
        let mut extras = lanes.extras[spot];
        while extras != 0 {
            let extra = &lanes.bits[lanes.first_extra + extras.trailing_zeros() as usize];
            let mut word = 0;
            while word < lanes.words {
                words[word].free &= !extra[word];
                word += 1;
            }
            extras &= extras - 1;
            *steps += word as u64 + 3;
        }
        self.open_count -= 1;
        self.changed |= 1 << digit;
        *steps += word as u64 + 1;
    }

    /// Takes these marks out of a cell, which must have them.
    pub(super) const fn erase(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        spot: usize,
        mut marks: u32,
        steps: &mut u64,
    ) {
        let (row, column) = (spot / N, spot % N);
        self.marks[row][column] ^= marks;
        self.changed |= marks;
        let (row, column) = (&lanes.bits[row], &lanes.bits[N + column]);
        let row_word = spot / Lanes::<N, WORDS>::BITS_PER_WORD;
        let bit = 1 << (spot % Lanes::<N, WORDS>::BITS_PER_WORD);
        while marks != 0 {
            let digit = marks.trailing_zeros() as usize;
            self.marked[digit][row_word] ^= bit;
            let words = &mut self.digits[digit];
            let mut word = 0;
            while word < lanes.words {
                words[word].free &= !(row[word] & column[word]);
                word += 1;
            }
            marks &= marks - 1;
            *steps += word as u64 + 3;
        }
        *steps += 1;
    }

    /// Brings the marks up to date, and returns the union of the `tags` of the cells that lost one.
    pub(super) const fn update_marks(&mut self, tags: &[u128], steps: &mut u64) -> u128 {
        let marks = self.marks.as_flattened_mut();
        let (mut union, mut word) = (0, 0);
        while word < Lanes::<N, WORDS>::ROW_WORDS {
            let (open, start) = (self.open[word], word * Lanes::<N, WORDS>::BITS_PER_WORD);
            let mut digit = 0;
            while digit < N {
                let (places, marked) = (&self.digits[digit][word], &mut self.marked[digit][word]);
                let mut lost = *marked & !(places.free & open | places.placed);
                *marked ^= lost;
                while lost != 0 {
                    let spot = start + lost.trailing_zeros() as usize;
                    marks[spot] ^= 1 << digit;
                    union |= tags[spot];
                    lost &= lost - 1;
                    *steps += 3;
                }
                digit += 1;
            }
            word += 1;
        }
        *steps += (word * (N + 1) + 10) as u64;
        union
    }

    /// Places singles until there are none.
    pub(super) const fn place_singles(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        steps: &mut u64,
    ) -> Result<(), DeadEnd> {
        loop {
            let before = self.open_count;
            attempt!(self.place_naked_singles(lanes, steps));
            if self.open_count == before {
                attempt!(self.place_hidden_singles(lanes, steps));
            }
            if self.open_count == before || self.open_count == 0 {
                return Ok(());
            }
        }
    }

    /// Also notes which digits have `changed` because another digit filled one of their cells.
    const fn place_naked_singles(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        steps: &mut u64,
    ) -> Result<(), DeadEnd> {
        let mut word = 0;
        while word < Lanes::<N, WORDS>::ROW_WORDS {
            let open = self.open[word];
            let (mut once, mut twice, mut mark) = (0, 0, 1);
            let mut digits: &[[Places; WORDS]] = &self.digits;
            while let [words, later @ ..] = digits {
                let free = words[word].free;
                twice |= once & free;
                once |= free;
                if free | open != open {
                    self.changed |= mark;
                }
                mark <<= 1;
                digits = later;
            }
            *steps += N as u64 + 5;
            if open & !once != 0 {
                return Err(DeadEnd::Cell(lanes.spot(word, open & !once)));
            }
            let (mut singles, mut digit) = (open & !twice, 0);
            while singles != 0 && digit < N {
                let cells = singles & self.digits[digit][word].free;
                if cells != 0 {
                    self.place(lanes, lanes.spot(word, cells), digit, steps);
                    singles &= self.open[word];
                    *steps += 4;
                } else {
                    digit += 1;
                }
            }
            *steps += digit as u64;
            word += 1;
        }
        Ok(())
    }

    const fn place_hidden_singles(
        &mut self,
        lanes: &Lanes<N, WORDS>,
        steps: &mut u64,
    ) -> Result<(), DeadEnd> {
        let lowest = Lanes::<N, WORDS>::LOWEST;
        let (highest, upper, carries) =
            (lowest << (N - 1), Lanes::<N, WORDS>::ALL ^ lowest, lowest << N);
        let mut digits = self.changed;
        self.changed = 0;
        while digits != 0 {
            let digit = digits.trailing_zeros() as usize;
            *steps += lanes.words as u64 + 3;
            let mut word = 0;
            while word < lanes.words {
                let places = &mut self.digits[digit][word];
                places.free &= self.open[word];
                let all = places.free | places.placed;
                // Subtracting 1 from a lane clears its lowest bit, or fills it if it was empty.
                let less = (all | 1 << 127) - lowest;
                let empty = less & !all & highest;
                if empty != 0 {
                    let lane = empty.trailing_zeros() as usize / N;
                    let region = word * Lanes::<N, WORDS>::PER_WORD + lane;
                    return Err(DeadEnd::Region { region, digit });
                }
                // A lane that has a second bit carries into the next, and that makes its mask.
                let several = ((all & less) + upper) & carries;
                let mut singles = places.free & !(several - (several >> N));
                while singles != 0 {
                    self.place(lanes, lanes.spot(word, singles), digit, steps);
                    singles &= self.digits[digit][word].free;
                    *steps += 4;
                }
                word += 1;
            }
            digits &= digits - 1;
        }
        *steps += 4;
        Ok(())
    }

    /// The board of a position with no open cell.
    pub(super) const fn board(&self, steps: &mut u64) -> Board<N> {
        let mut board = [[BLANK; N]; N];
        let mut row = 0;
        while row < N {
            let per_word = Lanes::<N, WORDS>::PER_WORD;
            let (word, shift, cells) = (row / per_word, row % per_word * N, &mut board[row]);
            let mut digit = 0;
            while digit < N {
                let column = (self.digits[digit][word].placed >> shift).trailing_zeros();
                digit += 1;
                cells[column as usize] = digit as u8;
            }
            row += 1;
        }
        *steps += (3 * N * N + N + 2) as u64;
        board
    }
}
