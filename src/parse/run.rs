//! Measures a run of words, so that its shape can say what it is.

use super::error::{ParseErrorKind, Problem};
use super::scanner::{Class, Place, Scanner, blank};

/// How far a run reaches. None goes past the end of its line.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    /// One word.
    Word,
    /// Words with nothing but commas between them.
    Commas,
    /// Up to a quotation mark.
    Quote,
    /// Up to a comment, or to the start of an array.
    Line,
    /// Up to the end of the line.
    End,
}

/// How a run spells its cells.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// Each character is a cell: `2.. 5.. .14`.
    Symbols,
    /// Each word is a cell: `2 . 16`.
    Words,
    /// Each field between these delimiters is a cell, and an empty one is a blank: `2,,16`.
    Fields(u8),
}

/// A run's measurements.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) start: Place,
    /// The start of the first word, and the end of the last word or delimiter.
    pub(super) first_word: Place,
    pub(super) end: Place,
    pub(super) words: usize,
    pub(super) shortest: usize,
    pub(super) longest: usize,
    /// The characters in words. Those that are neither numerals, letters nor strays are blanks.
    pub(super) marks: usize,
    pub(super) numerals: usize,
    pub(super) letters: usize,
    pub(super) strays: usize,
    pub(super) first_stray: Place,
    /// The strays that are letters of some script, and not punctuation or symbols.
    pub(super) prose: usize,
    pub(super) blanks: u8,
    /// The delimiter, and one more than how often it occurs. A comma or a semicolon outranks tabs.
    pub(super) delimiter: u8,
    pub(super) fields: usize,
    pub(super) has_rule: bool,
    pub(super) has_frame: bool,
    has_wide_space: bool,
}

impl<const N: usize> Scanner<'_, N> {
    /// Reads a run and measures it.
    pub(super) const fn run(&mut self, reach: Reach) -> Run {
        self.spend(16);
        let mut run = Run::empty(self.place);
        let mut spaces = 0;
        let mut class = self.peek();
        loop {
            match (class, reach) {
                (Class::Digit(_) | Class::Letter(_) | Class::Blank(_) | Class::Stray, _) => {
                    run.has_wide_space |= spaces > 1 && run.words > 0;
                    class = self.word(class, &mut run);
                    spaces = 0;
                    continue;
                }
                (Class::Delimiter(b','), Reach::Commas) => run.delimit(b','),
                (Class::End, _) | (_, Reach::Word | Reach::Commas) => return run,
                (Class::Quote, Reach::Quote) => return run,
                (Class::Bar, Reach::Line) if self.at_comment(run.is_empty(), spaces > 0) => {
                    return run;
                }
                (Class::Open, Reach::Line) if self.may_open_array(&run) && self.at_array() => {
                    return run;
                }
                (Class::Delimiter(byte), _) => run.delimit(byte),
                (Class::Rule, _) => (run.has_rule, run.has_frame) = (true, true),
                (Class::Bar, _) => run.has_frame = true,
                _ => {}
            }
            let passed = class;
            class = self.advance();
            spaces =
                if let Class::Space | Class::Delimiter(b'\t') = passed { spaces + 1 } else { 0 };
            if matches!(passed, Class::Delimiter(byte) if byte == run.delimiter) {
                run.end = self.place;
            }
        }
    }

    /// Reads a word whose first character is of this class, and returns the class of what follows.
    const fn word(&mut self, mut class: Class, run: &mut Run) -> Class {
        if run.words == 0 {
            run.first_word = self.place;
        }
        let (mut length, mut blanks) = (0, 0);
        let may_be_a_number = N > 9 && matches!(class, Class::Digit(1..));
        loop {
            match class {
                Class::Digit(digit) => {
                    run.numerals += 1;
                    if digit == 0 {
                        blanks |= blank::ZERO;
                    }
                }
                Class::Letter(_) => run.letters += 1,
                Class::Blank(kind) => blanks |= kind,
                Class::Stray => {
                    let byte = self.text[self.place.byte];
                    // In UTF-8, punctuation and shapes start with E2, and full-width forms with EF.
                    if !matches!(byte, 0xE2 | 0xEF)
                        && matches!(byte, b'A'..=b'Z' | b'a'..=b'z' | 0x80..)
                    {
                        run.prose += 1;
                    }
                    // A NUL explains all the other strays, so the first of those takes their place.
                    if run.strays == 0 || byte == 0 && self.text[run.first_stray.byte] != 0 {
                        run.first_stray = self.place;
                    }
                    run.strays += 1;
                }
                _ => break,
            }
            length += 1;
            class = self.advance();
        }
        if !may_be_a_number || length != 2 {
            run.blanks |= blanks; // the 0 of 10 is no blank
        }
        if length < run.shortest {
            run.shortest = length;
        }
        if length > run.longest {
            run.longest = length;
        }
        run.words += 1;
        run.marks += length;
        run.end = self.place;
        class
    }

    /// The `(` of `array([..])` opens a call, and a bracket after a board opens a remark.
    const fn may_open_array(&self, before: &Run) -> bool {
        let is_call =
            self.byte(0) == b'(' && before.words > 0 && before.end.byte == self.place.byte;
        let is_after_board =
            before.longest + 2 >= N * N && before.marks - before.strays + 2 >= N * N;
        !is_call && !is_after_board
    }

    /// A comment begins a line or follows a space. The `#` of "no. #12" and the `//` of a URL do
    /// not begin one, as a board may follow them.
    pub(super) const fn at_comment(&self, begins_line: bool, follows_space: bool) -> bool {
        let numbers_something = self.byte(0) == b'#' && self.byte(1).is_ascii_digit();
        self.at_comment_sign() && (begins_line || follows_space && !numbers_something)
    }

    /// What is wrong with a run that was meant to be a row or a whole board.
    pub(super) const fn diagnose(&self, run: &Run) -> Problem {
        let found = run.cells::<N>();
        let expected = if run.is_board_sized::<N>() { N * N } else { N };
        let kind = if run.strays > 0 {
            return self.stray(run.first_stray);
        } else if run.marks == N * N * N || run.words == N * N && run.longest > 2 {
            ParseErrorKind::PencilMarks
        } else if run.marks == expected && found == expected {
            ParseErrorKind::UnevenGroups
        } else if run.has_wide_space && found < expected && run.fields == 1 && N <= 9 {
            ParseErrorKind::SpaceBlanks
        } else {
            return Problem::new(ParseErrorKind::CellCount, run.end).counting(found, expected);
        };
        Problem::new(kind, run.first_word).counting(found, expected)
    }
}

impl Run {
    const fn empty(start: Place) -> Self {
        Self {
            start,
            first_word: start,
            end: start,
            words: 0,
            shortest: usize::MAX,
            longest: 0,
            marks: 0,
            numerals: 0,
            letters: 0,
            strays: 0,
            first_stray: start,
            prose: 0,
            blanks: 0,
            delimiter: b'\t',
            fields: 1,
            has_rule: false,
            has_frame: false,
            has_wide_space: false,
        }
    }

    const fn delimit(&mut self, delimiter: u8) {
        if delimiter == self.delimiter {
            self.fields += 1;
        } else if self.delimiter == b'\t' {
            (self.delimiter, self.fields) = (delimiter, 2);
        }
    }

    /// Whether there has been nothing but white space and quotes.
    pub(super) const fn is_empty(&self) -> bool {
        self.words == 0 && !self.has_frame && self.delimiter == b'\t'
    }

    /// How the run spells exactly `count` cells, if it does.
    pub(super) const fn layout<const N: usize>(&self, count: usize) -> Option<Layout> {
        // A row's word may be as long as a cell's pencil marks, so that the error can name them.
        let words_fit = self.longest <= if count == N { N } else { 2 };
        if self.strays > 0 {
            None
        } else if self.marks == count && self.shortest == self.longest && !self.has_numbers::<N>() {
            Some(Layout::Symbols)
        } else if self.words == count && words_fit {
            Some(Layout::Words)
        } else if self.fields == count && self.words < count && words_fit {
            Some(Layout::Fields(self.delimiter))
        } else {
            None
        }
    }

    /// Whether a word of two characters is one cell, not two.
    const fn has_numbers<const N: usize>(&self) -> bool {
        N > 9 && self.longest == 2
    }

    /// How many cells the run seems to have, whatever its layout.
    pub(super) const fn cells<const N: usize>(&self) -> usize {
        let has_fields = self.fields > 2 && self.fields > self.words && self.longest <= 2;
        if has_fields && (self.delimiter != b'\t' || self.blanks == 0) {
            self.fields
        } else if self.has_numbers::<N>() {
            self.words
        } else {
            self.marks
        }
    }

    /// Whether the run is too long to have been meant as a row.
    pub(super) const fn is_board_sized<const N: usize>(&self) -> bool {
        self.cells::<N>() > 2 * N
    }
}
