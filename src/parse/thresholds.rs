//! How like a row or a board some text is, when it is neither. Text that is too like one is damage,
//! and the rest may be skipped as a title, an id or a remark.
//!
//! Every threshold of the reader is here. A later release may refuse less, and never more.

use super::class::blank;
use super::words::Words;

/// The longest word of cell symbols that passes for an id or a rating: a `u64`, or an `f64` in
/// full.
pub(super) const LONGEST_ID: usize = 24;

/// Milliseconds since 1970.
pub(super) const LONGEST_TIMESTAMP: usize = 13;

/// The longest label of a row or a column, such as `Unnamed_10`, and the longest key of a value.
pub(super) const LONGEST_LABEL: usize = 10;
pub(super) const LONGEST_KEY: usize = 20;

/// A tag as short as `<span>` says nothing about what it holds.
pub(super) const LONGEST_HTML_TAG: usize = 4;

/// An id, a name and a few ratings.
pub(super) const MOST_FIELDS_BEFORE_CELLS: usize = 16;

/// The bytes between two fields: `","`.
pub(super) const WIDEST_DELIMITER: usize = 3;

/// A longer line with no board is not what is left of a record.
pub(super) const LONGEST_RECORD: usize = 2048;

/// Trios, rows, a board and a list of boards leave room for a few wrappers such as `array(..)`.
pub(super) const MAX_DEPTH: usize = 8;

/// No 9x9 puzzle has fewer givens, and few titles have as many numerals.
const FEWEST_GIVENS: usize = 17;

/// A line this narrow has room for a name and a date, whatever the size of the board.
const WIDEST_SHORT_TITLE: usize = 40;

/// Whether `part` is at least this percentage of `whole`.
const fn reaches(part: usize, percent: u64, whole: usize) -> bool {
    100 * part as u64 >= percent * whole as u64
}

impl Words {
    /// Whether enough boards have been measured to end a part of a long line.
    pub(super) const fn is_heavy<const N: usize>(&self) -> bool {
        self.weight + self.fields.saturating_sub(self.count) > 4 * N * N + 256
    }

    /// Whether a line could hold a board, or what is left of one, among other words.
    pub(super) const fn is_worth_a_search<const N: usize>(&self) -> bool {
        let cells = self.marks - self.strays;
        let has_a_number = self.numerals > 0 && cells >= 4;
        has_a_number || cells >= N || 2 * self.longest > N * N || self.fields >= N * N
    }

    /// Whether a word is too long for a count, a year or a rating: `2..5.`, but not `2024`.
    pub(super) const fn may_start_a_board(&self) -> bool {
        self.marks > 4 && (self.numerals > 0 || self.blanks != 0) && self.is_mostly_cells()
    }

    /// Whether a word is too long for a timestamp as well, or has blanks that no number has.
    pub(super) const fn is_like_a_board(&self) -> bool {
        self.may_start_a_board()
            && (self.marks > LONGEST_TIMESTAMP && self.blanks != 0
                || self.marks >= self.digits() + 2)
    }

    /// Whether a line has the words of `row, Col 1, Col 2, ..`.
    pub(super) const fn may_be_a_header<const N: usize>(&self) -> bool {
        self.count >= N && self.count <= 2 * N + 2
    }

    /// Whether a line has the words of `id, Cell 1, Cell 2, ..`.
    pub(super) const fn may_be_a_wide_header<const N: usize>(&self) -> bool {
        self.count >= N * N && self.count <= 3 * self.fields && self.longest_plain > 1
    }

    /// Whether a line has the words of `- - - 5`.
    pub(super) const fn may_be_a_yaml_item(&self) -> bool {
        self.blanks & blank::DASH != 0 && self.count <= 4
    }

    /// Whether a line has room for a label and a row.
    pub(super) const fn may_be_a_labelled_row<const N: usize>(&self) -> bool {
        let cells = self.marks - self.strays + self.question_marks + self.fields + self.bars;
        cells > N && self.count <= N + 3 && self.strays <= LONGEST_LABEL + self.question_marks
    }

    /// Whether a line is like `| 5     | 7   2 |`, or `a    f  k` above 9x9.
    pub(super) const fn has_spaces_for_blanks<const N: usize>(&self) -> bool {
        let is_cells = self.strays == 0 && self.blanks == 0 && self.fields == 1;
        let is_framed = self.bars > 2 && self.longest <= 2;
        is_cells && self.has_wide_space && self.count < N && (is_framed || self.count > 2)
    }

    /// Whether these words are too long to have been meant as a row.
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

    /// Whether a line of cell symbols is mostly numerals, and no longer than half a row.
    pub(super) const fn is_a_short_number<const N: usize>(&self) -> bool {
        self.marks <= N / 2 && 2 * self.numerals > self.marks
    }

    /// Whether a line of cell symbols could say how many boards the text has.
    pub(super) const fn is_a_count(&self) -> bool {
        let is_number = self.count == 1 && self.blanks & !blank::ZERO == 0;
        is_number && self.start.line == 1 && self.marks < 8
    }

    /// Whether, but for some dashes, a line is a short number with no quotes: `4.5`.
    pub(super) const fn is_a_number(&self, dashes: usize) -> bool {
        self.numerals > 0
            && self.marks - self.numerals <= dashes + 1
            && self.marks < 8
            && !self.has_quotes
    }

    /// Whether a line is one cell or one stray away from a row.
    pub(super) const fn is_nearly_a_row<const N: usize>(&self) -> bool {
        self.cells::<N>().abs_diff(N) <= 1 && self.strays <= 1 && self.is_mostly_cells()
    }

    /// Whether a line would be a row, but for its strays. `N` such lines are a grid.
    pub(super) const fn is_row_like<const N: usize>(&self) -> bool {
        let has_enough_cells = self.marks >= N + self.strays && self.is_mostly_cells();
        self.strays > 0 && (self.cells::<N>() == N || has_enough_cells && !self.is_prose())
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
            && !reaches(self.strays, 25, self.marks)
            && !self.is_prose();
        // An id and a few givens look like a title that a spreadsheet has padded with commas.
        let has_every_field =
            self.fields >= N * N && self.count < N && self.numerals + self.letters > 0;
        has_most_cells || has_every_field || self.has_unknown_blanks::<N>()
    }

    /// Above 9x9 most letters are cells, but a board has no others and a sentence has many.
    const fn is_prose(&self) -> bool {
        self.count > 2
            && self.longest > 2
            && self.shortest < self.longest
            && self.letters > self.numerals
            && reaches(self.prose, 10, self.marks)
    }

    /// Whether a line holds a board whose blanks are `o`, `undefined` or spaces, or whose dots an
    /// editor has turned into `…`.
    const fn has_unknown_blanks<const N: usize>(&self) -> bool {
        let width = self.end.column - self.first_word.column;
        if width <= WIDEST_SHORT_TITLE || !reaches(width, 50, N * N) {
            return false;
        }
        if self.marks == N * N && self.prose == 0 {
            return true;
        }
        // A paragraph may have as many words or numbers as a board, but seldom just as many.
        let cells = self.marks - self.strays;
        let has_every_cell = self.marks == N * N
            || self.count >= N * N && self.count <= N * N + N && self.fields >= N * N
            || self.count == N * N
            || cells >= N * N && cells > self.prose && self.numerals > self.letters / 4;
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

/// Whether a number such as `3.04670E+76` had the digits of most of a board.
pub(super) const fn is_rounded_board<const N: usize>(exponent: usize) -> bool {
    reaches(exponent, 50, N * N) && exponent < N * N
}

/// Whether digits and spaces of this width are a puzzle that has spaces for blanks, or has lost its
/// leading zeros.
pub(super) const fn is_spoiled_puzzle<const N: usize>(run: &Words, width: usize) -> bool {
    let is_spaced = run.blanks & blank::ZERO == 0 && (run.has_wide_space || width == N * N);
    let has_the_width = 2 * width > N * N && width <= N * N + 2;
    has_the_width
        && run.numerals >= N
        && if run.count == 1 { 2 * run.marks > N * N } else { is_spaced }
}

/// Whether this many cells begin an array: `[2, 0, 0` or `[[2, 0`, but not the title `(1, 2)`.
pub(super) const fn is_start_of_array(cells: usize, depth: usize) -> bool {
    cells == if depth == 1 { 3 } else { 2 }
}

/// Whether an array with this many cells may be something other than a board.
pub(super) const fn is_short_array<const N: usize>(cells: usize) -> bool {
    cells < 2 * N
}

/// Whether enough of a line's fields follow the one before, as `r1c2` does, for it to be a header.
pub(super) const fn is_mostly_in_order<const N: usize>(fields: usize) -> bool {
    reaches(fields, 66, N * N)
}

/// How many bytes away the next record's board may be.
pub(super) const fn farthest_record<const N: usize>() -> usize {
    3 * N * N + 256
}

/// The most digits, blanks and signs that prose has with no letter between them, and in one word.
pub(super) const fn most_cells_in_prose<const N: usize>() -> (usize, usize) {
    (N - 1, 5)
}

/// Whether a line of this many bytes, with few cells together, has too many letters to be a board.
pub(super) const fn is_surely_prose<const N: usize>(
    length: usize,
    prose: usize,
    numerals: usize,
    blanks: usize,
) -> bool {
    let may_be_every_cell = numerals >= FEWEST_GIVENS && length <= LONGEST_RECORD;
    let is_mostly_letters = prose > 4 * (numerals + blanks) && reaches(prose, 10, length);
    prose + numerals > N + 1 && is_mostly_letters && !may_be_every_cell
}

/// Whether `length` bytes of a word are the start of the puzzle that has this solution:
/// `2..5...14`. With zeros for blanks it takes more to be sure, as ids are padded with them.
pub(super) const fn starts_puzzle_of(
    (text, word): (&[u8], usize),
    length: usize,
    solution: (&[u8], usize),
) -> bool {
    let (mut k, mut givens, mut dots) = (0, 0, 0);
    while k < length {
        match text[word + k] {
            b'0' => {}
            b'.' | b'-' | b'_' | b'*' => dots += 1,
            given if given == solution.0[solution.1 + k] => givens += 1,
            _ => return false,
        }
        k += 1;
    }
    givens >= 1 && dots >= 3 || givens >= 3 && length >= LONGEST_TIMESTAMP
}
