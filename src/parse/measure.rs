//! Measures a run of words, so that its shape can say what it is.

use super::class::{Class, blank};
use super::cursor::{Cursor, Position};

/// How far a run reaches. None goes past the end of its line.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    /// One word.
    Word,
    /// Words with nothing but commas between them.
    Commas,
    /// Up to a quotation mark.
    Quote,
    /// Up to a comment, or to an opening bracket.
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

/// Where some cells are, and how they are spelled.
#[derive(Clone, Copy)]
pub(super) struct CellSpan {
    pub(super) start: Position,
    pub(super) end: Position,
    pub(super) layout: Layout,
}

impl CellSpan {
    pub(super) const fn of(words: &Measure, layout: Layout) -> Self {
        Self { start: words.start, end: words.end, layout }
    }
}

/// What a stretch of words is made of.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub(super) start: Position,
    /// The start of the first word, and the end of the last word or delimiter.
    pub(super) first_word: Position,
    pub(super) end: Position,
    pub(super) count: usize,
    pub(super) shortest: usize,
    pub(super) longest: usize,
    /// The characters in words. Those that are neither numerals, letters nor strays are blanks.
    pub(super) marks: usize,
    pub(super) numerals: usize,
    pub(super) letters: usize,
    pub(super) strays: usize,
    pub(super) first_stray: Position,
    /// The strays that are letters of some script, and not punctuation or symbols.
    pub(super) prose: usize,
    pub(super) blanks: u8,
    /// The delimiter, and one more than how often it occurs. A comma or a semicolon outranks tabs.
    pub(super) delimiter: u8,
    pub(super) fields: usize,
    pub(super) has_rule: bool,
    pub(super) has_frame: bool,
    pub(super) has_wide_space: bool,
}

/// Passes the words ahead, and measures them.
pub(super) const fn measure<const N: usize>(cursor: &mut Cursor<'_, N>, reach: Reach) -> Measure {
    let mut words = Measure::empty(cursor.position());
    measure_more(cursor, reach, &mut words);
    words
}

/// Adds the words ahead to those that have been measured.
pub(super) const fn measure_more<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    reach: Reach,
    words: &mut Measure,
) {
    cursor.charge(24);
    let mut spaces = 0;
    let mut class = cursor.peek();
    loop {
        match (class, reach) {
            (Class::Digit(_) | Class::Letter(_) | Class::Blank(_) | Class::Stray, _) => {
                words.has_wide_space |= spaces > 1 && words.count > 0;
                class = add_word(cursor, class, words);
                spaces = 0;
                continue;
            }
            (Class::Delimiter(b','), Reach::Commas) => words.delimit(b','),
            (Class::End, _) | (_, Reach::Word | Reach::Commas) => return,
            (Class::Quote, Reach::Quote) => return,
            (Class::Bar, Reach::Line) if at_comment(cursor, words.is_empty(), spaces > 0) => {
                return;
            }
            (Class::Open, Reach::Line) => return,
            (Class::Delimiter(byte), _) => words.delimit(byte),
            (Class::Rule, _) => (words.has_rule, words.has_frame) = (true, true),
            (Class::Bar, _) => words.has_frame = true,
            _ => {}
        }
        let passed = class;
        class = cursor.advance();
        spaces = if let Class::Space | Class::Delimiter(b'\t') = passed { spaces + 1 } else { 0 };
        if matches!(passed, Class::Delimiter(byte) if byte == words.delimiter) {
            words.end = cursor.position();
        }
    }
}

/// Reads a word whose first character is of this class, and returns the class of what follows.
const fn add_word<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    mut class: Class,
    words: &mut Measure,
) -> Class {
    if words.count == 0 {
        words.first_word = cursor.position();
    }
    let (mut length, mut blanks) = (0, 0);
    let may_be_a_number = N > 9 && matches!(class, Class::Digit(1..));
    loop {
        match class {
            Class::Digit(digit) => {
                words.numerals += 1;
                if digit == 0 {
                    blanks |= blank::ZERO;
                }
            }
            Class::Letter(_) => words.letters += 1,
            Class::Blank(kind) => blanks |= kind,
            Class::Stray => {
                let byte = cursor.text()[cursor.position().byte];
                // In UTF-8, punctuation and shapes start with E2, and full-width forms with EF.
                if !matches!(byte, 0xE2 | 0xEF)
                    && matches!(byte, b'A'..=b'Z' | b'a'..=b'z' | 0x80..)
                {
                    words.prose += 1;
                }
                // A NUL explains all the other strays, so the first of those takes their position.
                if words.strays == 0 || byte == 0 && cursor.text()[words.first_stray.byte] != 0 {
                    words.first_stray = cursor.position();
                }
                words.strays += 1;
            }
            _ => break,
        }
        length += 1;
        class = cursor.advance();
    }
    if !may_be_a_number || length != 2 {
        words.blanks |= blanks; // the 0 of 10 is no blank
    }
    if length < words.shortest {
        words.shortest = length;
    }
    if length > words.longest {
        words.longest = length;
    }
    words.count += 1;
    words.marks += length;
    words.end = cursor.position();
    class
}

/// A comment begins a line or follows a space. The `#` of "no. #12" and the `//` of a URL do
/// not begin one, as a board may follow them.
pub(super) const fn at_comment<const N: usize>(
    cursor: &Cursor<'_, N>,
    begins_line: bool,
    follows_space: bool,
) -> bool {
    let numbers_something = cursor.byte(0) == b'#' && cursor.byte(1).is_ascii_digit();
    cursor.at_comment_sign() && (begins_line || follows_space && !numbers_something)
}

impl Measure {
    const fn empty(start: Position) -> Self {
        Self {
            start,
            first_word: start,
            end: start,
            count: 0,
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
        self.count == 0 && !self.has_frame && self.delimiter == b'\t'
    }

    /// How the run spells exactly `count` cells, if it does.
    pub(super) const fn layout<const N: usize>(&self, count: usize) -> Option<Layout> {
        // A row's word may be as long as a cell's pencil marks, so that the error can name them.
        let words_fit = self.longest <= if count == N { N } else { 2 };
        if self.strays > 0 {
            None
        } else if self.marks == count && self.shortest == self.longest && !self.has_numbers::<N>() {
            Some(Layout::Symbols)
        } else if self.count == count && words_fit {
            Some(Layout::Words)
        } else if self.fields == count && self.count < count && words_fit {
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
        let has_fields = self.fields > 2 && self.fields > self.count && self.longest <= 2;
        if has_fields && (self.delimiter != b'\t' || self.blanks == 0) {
            self.fields
        } else if self.has_numbers::<N>() {
            self.count
        } else {
            self.marks
        }
    }
}
