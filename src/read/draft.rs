//! A board in the making: collects cells, and settles on the alphabet that they are in.

use super::alphabet::{Alphabet, Symbol};
use super::error::{Found, ParseErrorKind, Problem};
use super::line::Cells;
use super::run::Layout;
use super::scanner::{Class, Place, Scanner, blank};
use crate::vocabulary::board::{BLANK, Board};

const ALPHABETS: [Alphabet; 3] = [Alphabet::FromOne, Alphabet::FromZero, Alphabet::Letters];

pub(super) struct Draft<const N: usize> {
    /// The board in each of [`ALPHABETS`], for as long as that alphabet fits.
    readings: [Option<Board<N>>; 3],
    is_detecting: bool,
    pub(super) filled: usize,
    pub(super) first_cell: Place,
    blanks: u8,
    /// Whether any cell was a letter, or touched its neighbour. If none did, cells are numbers.
    has_symbols: bool,
    has_digits: bool,
}

impl<const N: usize> Draft<N> {
    pub(super) const fn new(alphabet: Alphabet) -> Self {
        let empty = Some([[BLANK; N]; N]);
        let readings = match alphabet {
            Alphabet::Detect if N > 9 => [empty; 3],
            Alphabet::Detect | Alphabet::FromOne => [empty, None, None],
            Alphabet::FromZero => [None, empty, None],
            Alphabet::Letters => [None, None, empty],
        };
        let is_detecting = matches!(readings, [Some(_), Some(_), _]);
        Self {
            readings,
            is_detecting,
            filled: 0,
            first_cell: Place::START,
            blanks: 0,
            has_symbols: false,
            has_digits: false,
        }
    }

    /// Adds a cell, and returns whether any alphabet still fits.
    const fn push(&mut self, symbol: Symbol, place: Place) -> bool {
        if self.filled == 0 {
            self.first_cell = place;
        }
        let (row, column) = (self.filled / N, self.filled % N);
        self.filled += 1;
        self.has_symbols |= matches!(symbol, Symbol::Letter(_));
        self.has_digits |= !matches!(symbol, Symbol::Blank);
        let mut k = 0;
        while k < ALPHABETS.len() {
            if let Some(board) = &mut self.readings[k] {
                match ALPHABETS[k].value(symbol, N) {
                    Some(value) if row < N => board[row][column] = value,
                    Some(_) => {} // the caller reports the surplus
                    None => self.readings[k] = None,
                }
            }
            k += 1;
        }
        !matches!(self.readings, [None, None, None])
    }

    /// Adds a blank that has no symbol: an empty field, an empty string or a `null`.
    pub(super) const fn push_nothing(&mut self, place: Place) {
        self.push(Symbol::Blank, place);
    }

    /// The board, if only one reading of it is left.
    pub(super) const fn finish(&self) -> Result<Board<N>, Problem> {
        let [from_one, from_zero, letters] = self.readings;
        // A board has one kind of blank, so a `0` beside a `.` is a digit.
        let zero_is_a_digit = self.blanks & blank::ZERO != 0 && self.blanks != blank::ZERO;
        let readings = match (self.is_detecting, self.has_symbols, zero_is_a_digit) {
            (false, ..) | (true, true, false) => self.readings,
            (true, true, true) => [None, from_zero, None],
            (true, false, false) => [from_one, None, None],
            (true, false, true) => [None; 3],
        };
        match readings {
            [Some(board), None, None] | [None, Some(board), None] | [None, None, Some(board)] => {
                Ok(board)
            }
            _ => match letters {
                Some(board) if !self.has_digits => Ok(board), // blank in every alphabet
                _ => Err(Problem::new(ParseErrorKind::AmbiguousAlphabet, self.first_cell)),
            },
        }
    }
}

impl<const N: usize> Scanner<'_, N> {
    /// Adds cells that have been measured to a draft, and leaves the scanner where it was.
    pub(super) const fn fill(&mut self, draft: &mut Draft<N>, cells: Cells) -> Result<(), Problem> {
        let resume = core::mem::replace(&mut self.place, cells.start);
        let result = self.fill_until_end(draft, cells);
        self.place = resume;
        result
    }

    pub(super) const fn board(&mut self, cells: Cells) -> Result<Board<N>, Problem> {
        let mut draft = Draft::new(self.alphabet);
        attempt!(self.fill(&mut draft, cells));
        draft.finish()
    }

    const fn fill_until_end(&mut self, draft: &mut Draft<N>, cells: Cells) -> Result<(), Problem> {
        let (mut in_field, mut in_word) = (0, false);
        loop {
            let place = self.place;
            let class = if place.byte < cells.end.byte { self.peek() } else { Class::End };
            if let Some(symbol) = class.symbol() {
                let symbol = match cells.layout {
                    Layout::Symbols => self.one_symbol(draft, class, symbol),
                    _ => attempt!(self.one_word(draft, class, symbol)),
                };
                if !draft.push(symbol, place) {
                    return Err(self.not_a_digit(symbol, place));
                }
                draft.has_symbols |= in_word;
                (in_field, in_word) = (in_field + 1, true);
                continue;
            }
            let ends_field = match (class, cells.layout) {
                (Class::Delimiter(byte), Layout::Fields(delimiter)) => byte == delimiter,
                (Class::End, Layout::Fields(_)) => true,
                _ => false,
            };
            if ends_field {
                match core::mem::replace(&mut in_field, 0) {
                    0 => {
                        draft.push_nothing(place);
                        draft.blanks |= blank::EMPTY_FIELD;
                    }
                    1 => {}
                    _ => return Err(Problem::new(ParseErrorKind::PencilMarks, place)),
                }
            }
            if let Class::End = class {
                return self.check_blanks(draft, cells.start);
            }
            self.bump();
            in_word = false;
        }
    }

    /// A row that has lost its last cell but kept the comma looks like one that ends in a blank.
    const fn check_blanks(&self, draft: &Draft<N>, place: Place) -> Result<(), Problem> {
        let zero_can_be_a_digit = draft.readings[1].is_some();
        let others = !(blank::EMPTY_FIELD | if zero_can_be_a_digit { blank::ZERO } else { 0 });
        if draft.blanks & blank::EMPTY_FIELD != 0 && draft.blanks & others != 0 {
            return Err(Problem::new(ParseErrorKind::MixedBlanks, place));
        }
        Ok(())
    }

    const fn one_symbol(&mut self, draft: &mut Draft<N>, class: Class, symbol: Symbol) -> Symbol {
        self.bump();
        draft.blanks |= match class {
            Class::Blank(kind) => kind,
            Class::Digit(0) => blank::ZERO,
            _ => 0,
        };
        symbol
    }

    /// Reads a word that is one cell: a symbol, a number of two digits, or a doubled blank.
    const fn one_word(
        &mut self,
        draft: &mut Draft<N>,
        first: Class,
        symbol: Symbol,
    ) -> Result<Symbol, Problem> {
        let start = self.place;
        self.bump();
        let second = self.peek();
        let (class, symbol) = match (first, second) {
            // Pencil marks ascend, so on a small board `10` is a number and `12` is two marks.
            (Class::Digit(tens @ 1..), Class::Digit(ones)) if N > 9 || ones <= tens => {
                (Class::Digit(10 * tens + ones), Symbol::Number(10 * tens + ones))
            }
            (Class::Digit(0), Class::Digit(ones)) => (second, Symbol::Number(ones)),
            (Class::Blank(a), Class::Blank(b)) if a == b && N > 9 => (first, symbol),
            (Class::Digit(_), Class::Digit(_)) => {
                return Err(Problem::new(ParseErrorKind::PencilMarks, start));
            }
            (Class::Blank(_), _) if second.is_in_word() => return Err(self.stray(start)),
            _ if second.is_in_word() => return Err(self.stray(self.place)),
            _ => {
                self.place = start;
                (first, symbol)
            }
        };
        self.one_symbol(draft, class, symbol);
        if self.peek().is_in_word() {
            return Err(Problem::new(ParseErrorKind::PencilMarks, start));
        }
        Ok(symbol)
    }

    const fn not_a_digit(&self, symbol: Symbol, place: Place) -> Problem {
        match symbol {
            Symbol::Number(number) => {
                Problem { kind: ParseErrorKind::Symbol, place, found: Found::Number(number) }
            }
            _ => self.stray(place),
        }
    }
}
