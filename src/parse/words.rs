//! What a stretch of a line is made of. The reader decides everything from these counts.

use super::cursor::Position;

/// For `id7, "2..5"` there are 2 words with 7 marks: 3 numerals, 2 strays and 2 blanks.
#[derive(Clone, Copy)]
pub(super) struct Words {
    pub(super) start: Position,
    pub(super) first_word: Position,
    /// The end of the last word or delimiter.
    pub(super) end: Position,
    /// Where measuring stopped.
    pub(super) stop: Position,

    pub(super) count: usize,
    pub(super) shortest: usize,
    pub(super) longest: usize,
    /// How many words are like `5.0`, `-1` or `NaN`, and the longest of the others.
    pub(super) numbers: usize,
    pub(super) longest_plain: usize,

    /// The characters in words.
    pub(super) marks: usize,
    pub(super) numerals: usize,
    pub(super) highest_numeral: u8,
    /// The letters that are digits in this alphabet.
    pub(super) letters: usize,
    /// The kinds of [`blank`](super::class::blank) among the marks.
    pub(super) blanks: u8,
    /// The marks that are neither digits nor blanks.
    pub(super) strays: usize,
    pub(super) first_stray: Position,
    /// The strays that are letters of some script.
    pub(super) prose: usize,
    pub(super) question_marks: usize,
    /// About how many cells the words with no strays could be, at most.
    pub(super) weight: usize,

    /// The delimiter, and one more than how often it occurs. A comma or a semicolon outranks tabs.
    pub(super) delimiter: u8,
    pub(super) fields: usize,
    pub(super) bars: usize,
    pub(super) after_first_bar: Position,
    pub(super) last_bar: Position,
    /// Whether there is a `+`, a `=` or a corner, and whether there is any bar, sign or rule.
    pub(super) has_rule: bool,
    pub(super) has_frame: bool,
    /// Whether two spaces stand together, other than as indentation.
    pub(super) has_wide_space: bool,
    /// The `+` of the first `+5`.
    pub(super) plus: Option<Position>,

    pub(super) has_quotes: bool,
    /// Just after the last quotation mark that followed no word.
    pub(super) string: Option<Position>,
    /// The quotation mark of a value that is still open, as in `"title": "No # 5`.
    pub(super) open_quote: u8,
    /// The last delimiter, sign or bracket, unless a word has followed it.
    pub(super) last_sign: u8,
    /// How many `{` begin an item of a list.
    pub(super) objects: usize,
}

impl Words {
    pub(super) const fn none(start: Position) -> Self {
        Self {
            start,
            first_word: start,
            end: start,
            stop: start,
            count: 0,
            shortest: usize::MAX,
            longest: 0,
            numbers: 0,
            longest_plain: 0,
            marks: 0,
            numerals: 0,
            highest_numeral: 0,
            letters: 0,
            blanks: 0,
            strays: 0,
            first_stray: start,
            prose: 0,
            question_marks: 0,
            weight: 0,
            delimiter: b'\t',
            fields: 1,
            bars: 0,
            after_first_bar: start,
            last_bar: start,
            has_rule: false,
            has_frame: false,
            has_wide_space: false,
            plus: None,
            has_quotes: false,
            string: None,
            open_quote: 0,
            last_sign: 0,
            objects: 0,
        }
    }

    /// Whether there has been nothing but white space, quotes and brackets.
    pub(super) const fn is_empty(&self) -> bool {
        self.count == 0 && !self.has_frame && self.delimiter == b'\t'
    }

    pub(super) const fn is_at_line_start(&self) -> bool {
        self.start.column == 1 && self.is_empty()
    }

    /// Whether there is a delimiter after the last word.
    pub(super) const fn ends_in_delimiter(&self) -> bool {
        self.last_sign == self.delimiter
    }

    /// How many marks are digits of the board.
    pub(super) const fn digits(&self) -> usize {
        self.numerals + self.letters
    }
}
