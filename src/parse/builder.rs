//! A board in the making: collects cells, and settles on the alphabet that they are in.

use super::alphabet::{Alphabet, Symbol};
use super::class::{Class, blank};
use super::cursor::{Cursor, Position, look_ahead};
use super::error::{Detail, Mistake, ParseErrorKind, stray};
use super::measure::{CellSpan, Layout};
use crate::board::{BLANK, Board};

pub(super) struct Builder<const N: usize> {
    /// The board in the named alphabet, or in each that it could be in.
    readings: [Reading<N>; 3],
    tried: usize,
    pub(super) filled: usize,
    pub(super) first_cell: Position,
    blanks: u8,
    /// Whether any cell was a letter, or touched its neighbour. If none did, cells are numbers.
    has_symbols: bool,
    has_digits: bool,
    zeros: usize,
}

#[derive(Clone, Copy)]
struct Reading<const N: usize> {
    alphabet: Alphabet,
    fits: bool,
    board: Board<N>,
}

impl<const N: usize> Builder<N> {
    pub(super) const fn new(alphabet: Alphabet) -> Self {
        let first = Reading { alphabet, fits: true, board: [[BLANK; N]; N] };
        Self {
            readings: [
                first,
                Reading { alphabet: Alphabet::FromZero, ..first },
                Reading { alphabet: Alphabet::Letters, ..first },
            ],
            tried: if N > 9 && matches!(alphabet, Alphabet::Detect) { 3 } else { 1 },
            filled: 0,
            first_cell: Position::START,
            blanks: 0,
            has_symbols: false,
            has_digits: false,
            zeros: 0,
        }
    }

    /// Adds a cell, and returns whether any alphabet still fits. The caller reports a surplus.
    pub(super) const fn push(&mut self, cell: Class, position: Position) -> bool {
        let spot = self.filled;
        if spot == 0 {
            self.first_cell = position;
        }
        self.filled += 1;
        let symbol = match cell {
            Class::Digit(number) => {
                if number == 0 {
                    self.blanks |= blank::ZERO;
                    self.zeros += 1;
                }
                Symbol::Number(number)
            }
            Class::Letter(letter) => {
                self.has_symbols = true;
                Symbol::Letter(letter)
            }
            Class::Blank(kind) => {
                self.blanks |= kind;
                return true;
            }
            _ => return false,
        };
        self.has_digits = true;
        let (mut k, mut any_fits) = (0, false);
        while k < self.tried {
            let reading = &mut self.readings[k];
            match reading.alphabet.value(symbol, N) {
                Some(value) if spot < N * N => reading.board[spot / N][spot % N] = value,
                Some(_) => {}
                None => reading.fits = false,
            }
            any_fits |= reading.fits;
            k += 1;
        }
        any_fits
    }

    /// A row that has lost its last cell but kept the comma looks like one that ends in a blank.
    const fn check_blanks(&self, position: Position) -> Result<(), Mistake> {
        let may_be_a_digit =
            self.tried > 1 || matches!(self.readings[0].alphabet, Alphabet::FromZero);
        let others = !(blank::EMPTY_FIELD | if may_be_a_digit { blank::ZERO } else { 0 });
        if self.blanks & blank::EMPTY_FIELD != 0 && self.blanks & others != 0 {
            return Err(Mistake::new(ParseErrorKind::MixedBlanks, position));
        }
        Ok(())
    }

    /// The board, if only one reading of it is left.
    pub(super) const fn finish(&self) -> Result<Board<N>, Mistake> {
        let [first, from_zero, letters] = &self.readings;
        if self.tried == 1 || !self.has_digits {
            return Ok(first.board);
        }
        // A board has one kind of blank, so a `0` beside a `.` is a digit.
        let zero_is_a_digit = self.blanks & blank::ZERO != 0 && self.blanks != blank::ZERO;
        // Numbers count from 1, unless there are so few zeros that they could count from 0.
        let may_count_from_zero = self.has_symbols || self.blanks == blank::ZERO && self.zeros <= N;
        match (
            first.fits && !zero_is_a_digit,
            from_zero.fits && may_count_from_zero,
            letters.fits && self.has_symbols && !zero_is_a_digit,
        ) {
            (true, false, false) => Ok(first.board),
            (false, true, false) => Ok(from_zero.board),
            (false, false, true) => Ok(letters.board),
            _ => Err(Mistake::new(ParseErrorKind::AmbiguousAlphabet, self.first_cell)),
        }
    }
}

/// Adds cells that have been measured to a builder, and leaves the cursor where it was.
pub(super) const fn fill<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    builder: &mut Builder<N>,
    cells: CellSpan,
) -> Result<(), Mistake> {
    let filled = builder.filled;
    let result = look_ahead!(cursor, fill_until_end(cursor, builder, cells));
    cursor.charge(12 * (builder.filled - filled) as u64);
    result
}

pub(super) const fn read_cells<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    cells: CellSpan,
) -> Result<Board<N>, Mistake> {
    let mut builder = Builder::new(cursor.alphabet());
    attempt!(fill(cursor, &mut builder, cells));
    builder.finish()
}

const fn fill_until_end<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    builder: &mut Builder<N>,
    cells: CellSpan,
) -> Result<(), Mistake> {
    cursor.go_to(cells.start);
    let (mut in_field, mut in_word) = (0, false);
    let mut class = cursor.peek();
    loop {
        let position = cursor.position();
        if position.byte >= cells.end.byte {
            class = Class::End;
        }
        match (class, cells.layout) {
            (Class::Digit(_) | Class::Letter(_) | Class::Blank(_), _) => {
                let mut cell = class;
                class = cursor.advance();
                if !matches!(cells.layout, Layout::Symbols) && goes_on(cursor, class, cells) {
                    cell = attempt!(join(cursor, cell, class, position));
                    class = cursor.advance();
                    if goes_on(cursor, class, cells) {
                        return Err(Mistake::new(ParseErrorKind::PencilMarks, position));
                    }
                }
                if !builder.push(cell, position) {
                    return Err(not_a_digit(cursor, cell, position));
                }
                builder.has_symbols |= in_word;
                in_word = true;
                in_field += 1;
                continue;
            }
            (Class::Delimiter(byte), Layout::Fields(delimiter)) if byte != delimiter => {}
            (Class::Delimiter(_) | Class::End, Layout::Fields(_)) => {
                match in_field {
                    0 => _ = builder.push(Class::Blank(blank::EMPTY_FIELD), position),
                    1 => {}
                    _ => return Err(Mistake::new(ParseErrorKind::PencilMarks, position)),
                }
                in_field = 0;
            }
            _ => {}
        }
        if let Class::End = class {
            return builder.check_blanks(cells.start);
        }
        class = cursor.advance();
        in_word = false;
    }
}

/// Whether the character ahead, of this class, is more of the same word.
const fn goes_on<const N: usize>(cursor: &Cursor<'_, N>, class: Class, cells: CellSpan) -> bool {
    class.is_in_word() && cursor.position().byte < cells.end.byte
}

/// The cell that two characters make: a number, or a doubled blank.
const fn join<const N: usize>(
    cursor: &Cursor<'_, N>,
    first: Class,
    second: Class,
    position: Position,
) -> Result<Class, Mistake> {
    match (first, second) {
        // Pencil marks ascend, so on a small board `10` is a number and `12` is two marks.
        (Class::Digit(tens), Class::Digit(ones)) if N > 9 || tens == 0 || ones <= tens => {
            Ok(Class::Digit(10 * tens + ones))
        }
        (Class::Digit(_), Class::Digit(_)) => {
            Err(Mistake::new(ParseErrorKind::PencilMarks, position))
        }
        (Class::Blank(a), Class::Blank(b)) if a == b && N > 9 => Ok(first),
        (Class::Blank(_), _) => Err(stray(cursor, position)),
        _ => Err(stray(cursor, cursor.position())),
    }
}

const fn not_a_digit<const N: usize>(
    cursor: &Cursor<'_, N>,
    cell: Class,
    position: Position,
) -> Mistake {
    match cell {
        Class::Digit(number) => {
            Mistake { kind: ParseErrorKind::Symbol, position, detail: Detail::Number(number) }
        }
        _ => stray(cursor, position),
    }
}
