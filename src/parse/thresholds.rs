//! How like a row or a board some text is, when it is neither. Text that is too like one is damage,
//! and the rest may be skipped as a title, an id or a remark.
//!
//! Every threshold of the reader is here. A later release may refuse less, and never more.

use super::class::blank;
use super::measure::Measure;

/// The longest word of cell symbols that passes for an id or a rating: a `u64`, or an `f64` in full.
pub(super) const LONGEST_ID: usize = 24;

/// No 9x9 puzzle has fewer givens, and few titles have as many numerals.
const FEWEST_GIVENS: usize = 17;

/// A line this narrow has room for a name and a date, whatever the size of the board.
const WIDEST_SHORT_TITLE: usize = 40;

/// Whether `part` is at least this percentage of `whole`.
const fn reaches(part: usize, percent: u64, whole: usize) -> bool {
    100 * part as u64 >= percent * whole as u64
}

impl Measure {
    /// Whether the run is too long to have been meant as a row.
    pub(super) const fn is_board_sized<const N: usize>(&self) -> bool {
        self.cells::<N>() > 2 * N
    }

    /// Whether these words are enough for a board, so that a bracket after them opens a remark.
    pub(super) const fn may_hold_a_board<const N: usize>(&self) -> bool {
        self.longest + 2 >= N * N && self.marks - self.strays + 2 >= N * N
    }

    pub(super) const fn is_mostly_cells(&self) -> bool {
        self.marks > 2 * self.strays
    }

    /// Whether a label is mostly numerals, and no longer than half a row.
    pub(super) const fn is_a_short_number<const N: usize>(&self) -> bool {
        self.marks <= N / 2 && 2 * self.numerals > self.marks
    }

    /// Whether a label could say how many boards the text has.
    pub(super) const fn is_a_count(&self) -> bool {
        let is_number = self.count == 1 && self.blanks & !blank::ZERO == 0;
        is_number && self.start.line == 1 && self.marks < 8
    }

    /// Whether a line is one cell or one stray away from a row.
    pub(super) const fn is_nearly_a_row<const N: usize>(&self) -> bool {
        self.cells::<N>().abs_diff(N) <= 1 && self.strays <= 1 && self.is_mostly_cells()
    }

    /// Whether a line would be a row, but for its strays. `N` such lines are a grid.
    pub(super) const fn is_row_like<const N: usize>(&self) -> bool {
        let has_enough_cells = self.marks >= N + self.strays && self.is_mostly_cells();
        self.strays > 0 && (self.cells::<N>() == N || has_enough_cells)
    }

    /// Whether a line that is known to stand in a grid was meant as one of its rows.
    pub(super) const fn may_have_been_a_row<const N: usize>(&self) -> bool {
        (self.is_mostly_cells() || self.fields == N && self.count > 2)
            && !self.is_board_sized::<N>()
    }

    /// Whether a line holds most of a board.
    pub(super) const fn is_nearly_a_board<const N: usize>(&self) -> bool {
        let has_most_cells = reaches(self.cells::<N>(), 75, N * N)
            && self.numerals + self.letters >= N
            && !reaches(self.strays, 25, self.marks);
        // An id and a few givens look like a title that a spreadsheet has padded with commas.
        let has_every_field =
            self.fields >= N * N && self.count < N && self.numerals + self.letters > 0;
        has_most_cells || has_every_field || self.has_unknown_blanks::<N>()
    }

    /// Whether a line holds a board whose blanks are `?`, `undefined` or spaces, or whose dots an
    /// editor has turned into `…`.
    const fn has_unknown_blanks<const N: usize>(&self) -> bool {
        let width = self.end.column - self.first_word.column;
        if width <= WIDEST_SHORT_TITLE || !reaches(width, 50, N * N) {
            return false;
        }
        if self.marks == N * N && self.prose == 0 {
            return true;
        }
        let has_every_cell =
            self.marks == N * N || self.count >= N * N || self.marks - self.strays >= N * N;
        self.numerals >= FEWEST_GIVENS && (has_every_cell || self.numerals > 3 * self.prose)
    }

    /// Whether a word, or a list of short words, is too like a board to be an id or a remark.
    pub(super) const fn is_damaged_board<const N: usize>(&self) -> bool {
        let (cells, digits) = (self.cells::<N>(), self.numerals + self.letters);
        if digits == 0 || self.count > 1 && self.longest > 2 {
            return false;
        }
        let is_cut_short = self.strays == 0 && cells > N * N / 4;
        let has_few_strays = reaches(cells, 66, N * N) && reaches(cells - self.strays, 95, cells);
        let has_the_length = cells.abs_diff(N * N) <= N / 4 && reaches(digits, 20, cells);
        cells > LONGEST_ID && (is_cut_short || has_few_strays) || has_the_length
    }
}

/// Whether this many cells or words beside a board are most of another, and too many for a remark.
pub(super) const fn is_another_board<const N: usize>(cells: usize) -> bool {
    reaches(cells, 75, N * N) && cells > WIDEST_SHORT_TITLE
}
