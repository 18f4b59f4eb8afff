//! A board in the making: collects cells, and settles on the alphabet that they are in.

use super::alphabet::{Alphabet, Symbol};
use super::class::{Class, blank};
use super::cursor::{Cursor, Position, look_ahead};
use super::error::{Detail, Mistake, ParseErrorKind, stray};
use super::fast_line::plain_cells;
use super::number::{Number, number_ahead};
use super::spelling::{CellSpan, Spelling};
use crate::board::{BLANK, Board};

pub(super) struct Builder<const N: usize> {
    /// The board in the named alphabet, or in each that it could be in.
    readings: [Reading<N>; 3],
    tried: usize,
    pub(super) filled: usize,
    pub(super) first_cell: Position,
    blanks: u8,
    /// The last `?`, `-1` or `NaN`.
    unknown: Position,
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
            unknown: Position::START,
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
                if kind == blank::UNKNOWN {
                    self.unknown = position;
                }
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

    /// An empty field or a `NaN` is a blank only where no other kind is. Among zeros, `0,7,` has
    /// lost its last cell, and `NaN` was a cell that a program could not read.
    const fn check_blanks(&self, cursor: &Cursor<'_, N>, row: Position) -> Result<(), Mistake> {
        let may_be_a_digit =
            self.tried > 1 || matches!(self.readings[0].alphabet, Alphabet::FromZero);
        let blanks = if may_be_a_digit { self.blanks & !blank::ZERO } else { self.blanks };
        if blanks & blank::UNKNOWN != 0 && blanks != blank::UNKNOWN {
            let mistake = stray(cursor, self.unknown);
            let is_plain = matches!(mistake.detail, Detail::Character('?'));
            Err(if is_plain { mistake } else { mistake.with(Detail::MixedUnknown) })
        } else if blanks & blank::EMPTY_FIELD != 0 && blanks != blank::EMPTY_FIELD {
            Err(Mistake::new(ParseErrorKind::MixedBlanks, row))
        } else {
            Ok(())
        }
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
    cursor.charge(24);
    look_ahead!(cursor, fill_until_end(cursor, builder, cells))
}

pub(super) const fn read_cells<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    cells: CellSpan,
) -> Result<Board<N>, Mistake> {
    if let (Spelling::Symbols, Some(board)) = (cells.spelling, plain_cells(cursor, cells.end)) {
        return Ok(board);
    }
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
        let ends_field = match (class, cells.spelling) {
            (Class::Digit(_) | Class::Letter(_) | Class::Blank(_) | Class::Stray, spelling) => {
                cursor.charge(16);
                let cell;
                (cell, class) = match spelling {
                    Spelling::Symbols => (class, cursor.advance()),
                    _ => (attempt!(word_as_cell(cursor, class, cells.end)), cursor.peek()),
                };
                // The only stray that measuring lets through is `?`.
                let cell =
                    if let Class::Stray = cell { Class::Blank(blank::UNKNOWN) } else { cell };
                if !builder.push(cell, position) {
                    return Err(not_a_digit(cursor, cell, position));
                }
                builder.has_symbols |= in_word;
                in_word = true;
                in_field += 1;
                continue;
            }
            (Class::Delimiter(byte), Spelling::Fields(delimiter)) => byte == delimiter,
            (Class::Bar, Spelling::Fields(b'|')) | (Class::End, Spelling::Fields(_)) => true,
            _ => false,
        };
        cursor.charge(8);
        if ends_field {
            match in_field {
                0 => _ = builder.push(Class::Blank(blank::EMPTY_FIELD), position),
                1 => {}
                _ => return Err(Mistake::new(ParseErrorKind::PencilMarks, position)),
            }
            in_field = 0;
        }
        if let Class::End = class {
            return builder.check_blanks(cursor, cells.start);
        }
        class = cursor.advance();
        in_word = false;
    }
}

/// Passes a word that is one cell, such as `5`, `16`, `--` or `5.0`.
const fn word_as_cell<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    first: Class,
    end: Position,
) -> Result<Class, Mistake> {
    cursor.charge(12);
    let start = cursor.position();
    let second = cursor.advance();
    if !second.is_in_word() || cursor.position().byte >= end.byte {
        return Ok(first);
    }
    let next = cursor.position();
    cursor.go_to(start);
    if let Some((Number::Cell(cell), length)) = number_ahead(cursor) {
        cursor.move_to(start.byte + length);
        return Ok(cell);
    }
    cursor.go_to(next);
    let cell = attempt!(join(cursor, first, second, start));
    if cursor.advance().is_in_word() && cursor.position().byte < end.byte {
        return Err(Mistake::new(ParseErrorKind::PencilMarks, start));
    }
    Ok(cell)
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
        (Class::Blank(_) | Class::Stray, _) => Err(stray(cursor, position)),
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
