//! Whether measured words spell a given number of cells, and how.

use super::class::blank;
use super::cursor::Position;
use super::words::Words;

#[derive(Clone, Copy)]
pub(super) enum Spelling {
    /// Each character is a cell: `2.. 5.. .14`.
    Symbols,
    /// Each word is a cell: `2 . 16`, or `2.0 NaN 16.0`.
    Words,
    /// Each field between these delimiters or bars is a cell, and an empty one is a blank: `2,,16`.
    Fields(u8),
}

/// Where some cells are, and how they are spelled.
#[derive(Clone, Copy)]
pub(super) struct CellSpan {
    pub(super) start: Position,
    pub(super) end: Position,
    pub(super) spelling: Spelling,
}

impl Words {
    /// These words as exactly `count` cells, if they are.
    pub(super) const fn as_cells<const N: usize>(&self, count: usize) -> Option<CellSpan> {
        let (mut start, mut end) = (self.start, self.end);
        // A row's word may be as long as a cell's pencil marks, so that the error can name them.
        let words_fit = self.longest_plain <= if count == N { N } else { 2 };
        let has_empty_fields = self.count < count && words_fit;
        // `5.0,3.0,,,7.0,,,,` has nine characters in groups of three, and is not nine symbols.
        let is_numbers = self.has_decimals::<N>()
            && (self.count == count || self.fields == count || self.numbers == N);
        let is_grouped = self.shortest == self.longest && !self.has_pairs::<N>();
        let has_other_blanks = self.blanks & !(blank::ZERO | blank::UNKNOWN) != 0 && !is_numbers;
        let spelling = if self.strays > if has_other_blanks { 0 } else { self.question_marks } {
            return None;
        } else if self.marks == count && is_grouped && !is_numbers {
            Spelling::Symbols
        } else if self.count == count && words_fit {
            Spelling::Words
        } else if !has_empty_fields {
            return None;
        } else if self.fields == count {
            Spelling::Fields(self.delimiter)
        } else if self.bars == count + 1 && self.is_between_bars() {
            (start, end) = (self.after_first_bar, self.last_bar);
            Spelling::Fields(b'|')
        } else if self.bars + 1 == count && N > 4 {
            // At 4x4, `|1 |2 |` is two boxes.
            end = self.stop;
            Spelling::Fields(b'|')
        } else {
            return None;
        };
        Some(CellSpan { start, end, spelling })
    }

    const fn is_between_bars(&self) -> bool {
        self.count == 0
            || self.after_first_bar.byte <= self.first_word.byte
                && self.end.byte <= self.last_bar.byte
    }

    /// Whether a word of two characters is one cell, not two.
    const fn has_pairs<const N: usize>(&self) -> bool {
        N > 9 && self.longest == 2
    }

    /// Whether some words are one cell, and others too long to be.
    pub(super) const fn has_uneven_words<const N: usize>(&self) -> bool {
        self.shortest < self.longest && self.longest_plain > if N > 9 { 2 } else { 1 }
    }

    /// Whether some words are like `5.0` or `-1`, and the others are one cell each too.
    const fn has_decimals<const N: usize>(&self) -> bool {
        self.numbers > 0 && self.longest_plain <= if N > 9 { 2 } else { 1 }
    }

    /// How many cells the words seem to be, however they are spelled.
    pub(super) const fn cells<const N: usize>(&self) -> usize {
        let has_decimals = self.has_decimals::<N>();
        let may_be_fields = self.longest <= 2 || has_decimals;
        let has_fields = self.fields > 2 && self.fields > self.count && may_be_fields;
        if has_fields && (self.delimiter != b'\t' || self.blanks == 0) {
            self.fields
        } else if self.bars >= N && self.bars > self.count + 1 && may_be_fields && self.blanks == 0
        {
            self.bars - 1
        } else if has_decimals || self.has_pairs::<N>() {
            self.count
        } else {
            self.marks
        }
    }
}
