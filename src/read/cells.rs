//! The symbols of one board as they were written, and what they mean: digits, or a jigsaw's labels.

use super::alphabet::Alphabet;
use super::areas::Areas;
use super::cursor::Cursor;
use super::mistake::{Cause, Mistake};
use super::options::Options;
use super::position::Position;
use super::symbol::{DOT, DOUBTFUL, LETTERS, NAN, Symbols, ZERO};
use super::word::Word;
use crate::board::{BLANK, MAX_CELLS};
use crate::rules::error::RulesError;
use crate::rules::region::Region;

/// A byte for each cell of a board of any size, in reading order.
pub(crate) type Flat = [u8; MAX_CELLS];

#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub(super) written: Flat,
    pub(super) symbols: Symbols,
    /// Whether some word holds several of them, so that they are not numbers.
    pub(super) is_packed: bool,
    /// Where the board starts, and where it has its first `?` or `NaN`.
    pub(super) at: Position,
    pub(super) doubtful_at: Option<Position>,
}

impl Cells {
    pub(super) const fn new(at: Position) -> Self {
        Self { written: [0; MAX_CELLS], symbols: 0, is_packed: false, at, doubtful_at: None }
    }

    /// Writes one cell. What is past the end of every board is only counted, by the caller.
    pub(super) const fn put(&mut self, index: usize, symbol: u8, at: Position) {
        if index < self.written.len() {
            self.written[index] = symbol;
        }
        self.symbols |= 1 << symbol;
        if let (b'?' | NAN, None) = (symbol, self.doubtful_at) {
            self.doubtful_at = Some(at);
        }
    }

    /// Writes the symbols of a word, from this index on.
    pub(super) const fn put_word(&mut self, index: usize, word: &Word<'_>) {
        let mut byte = 0;
        counting!(for k in index..index + word.len {
            let (symbol, next) = word.symbol_at(byte);
            self.put(k, symbol, word.at.plus(byte));
            byte = next;
        });
        self.is_packed |= word.len > 1;
    }

    /// The board, and the symbols that are its blanks.
    pub(super) const fn board(&self, cursor: &mut Cursor<'_>) -> Result<(Flat, Symbols), Mistake> {
        cursor.steps += 4 * cursor.area;
        let (size, alphabet) = (cursor.options.size, attempt!(self.alphabet(cursor.options)));
        let (digits, blanks) = (alphabet.digits(size), self.symbols & alphabet.blanks(size));
        if blanks & DOUBTFUL != 0 && !blanks.is_power_of_two() {
            return Err(match self.doubtful_at {
                Some(at) if cursor.text[at.byte] == b'?' => Cause::Symbol('?').at(at),
                Some(at) => Cause::MixedBlanks.at(at),
                None => Cause::MixedBlanks.at(self.at),
            });
        } else if let others @ 1.. = self.symbols & !digits & !blanks {
            return Err(Cause::Symbol(others.ilog2() as u8 as char).at(self.at));
        }
        let mut board = [BLANK; MAX_CELLS];
        counting!(for spot in 0..cursor.area {
            if digits >> self.written[spot] & 1 == 1 {
                board[spot] = alphabet.value(self.written[spot]);
            }
        });
        Ok((board, blanks))
    }

    /// The alphabet that was named, or else the only one that fits.
    const fn alphabet(&self, options: Options) -> Result<Alphabet, Mistake> {
        let Options { size, alphabet, .. } = options;
        if !matches!(alphabet, Alphabet::Detect) {
            return Ok(alphabet);
        } else if size <= 9 || self.symbols & alphabet.digits(size) == 0 {
            return Ok(Alphabet::FromOne);
        }
        let mut zeros = 0;
        counting!(for spot in 0..size * size {
            zeros += (self.written[spot] == b'0') as usize;
        });
        // A digit stands at most once in each row, so more zeros than that are blanks. Numbers count
        // from 1, unless they have so few zeros.
        let has_only_zeros = self.symbols & alphabet.blanks(size) == ZERO;
        let is_numbers = !self.is_packed && self.symbols & LETTERS & alphabet.digits(size) == 0;
        let may_count_from_zero = if has_only_zeros { zeros <= size } else { !is_numbers };
        let known = Alphabet::FromOne.digits(size) | alphabet.blanks(size);
        match (
            Alphabet::FromOne.fits(self.symbols, size),
            Alphabet::FromZero.fits(self.symbols, size) && may_count_from_zero,
            Alphabet::Letters.fits(self.symbols, size),
        ) {
            (true, false, false) => Ok(Alphabet::FromOne),
            (false, true, false) => Ok(Alphabet::FromZero),
            (false, false, true) => Ok(Alphabet::Letters),
            // No alphabet has both `1` and `H`, and this one will say so.
            _ if self.symbols & LETTERS & !known != 0 => Ok(Alphabet::FromOne),
            _ => Err(Cause::Alphabets.at(self.at)),
        }
    }

    /// `layout = N labels, each on N connected cells`
    pub(super) const fn layout(&self, cursor: &mut Cursor<'_>) -> Result<Flat, Mistake> {
        let (size, area) = (cursor.options.size, cursor.area);
        cursor.steps += Areas::steps(size);
        if self.symbols & DOT != 0 {
            return Err(Cause::NoLabel.at(self.at));
        }
        let (mut labels, mut counts, mut areas) = (self.written, [0; 128], Areas::APART);
        counting!(for spot in 0..area {
            // The label 10 is shown as A, as the digit is.
            if let number @ 10..b' ' = labels[spot] {
                labels[spot] = b'A' + number - 10;
            }
            counts[labels[spot] as usize] += 1;
            if spot % size > 0 && labels[spot] == labels[spot - 1] {
                areas.connect(spot, spot - 1);
            }
            if spot >= size && labels[spot] == labels[spot - size] {
                areas.connect(spot, spot - size);
            }
        });
        let (first_cells, mut seen) = (areas.first_cells(area), 0_u128);
        counting!(for spot in 0..area {
            let (label, cells) = (labels[spot], counts[labels[spot] as usize]);
            if cells != size {
                let error = RulesError::RegionSize { region: Region::Jigsaw(label), cells, size };
                return Err(Cause::Rules(error).at(self.at));
            } else if first_cells[spot] as usize == spot && seen >> label & 1 == 1 {
                return Err(Cause::SplitRegion(label as char).at(self.at));
            }
            seen |= 1 << label;
        });
        Ok(labels)
    }
}

/// In a layout each corner has a neighbour in its region, and opposite corners differ. In a valid
/// board only blanks are like their neighbours, so this is true of none.
pub(super) const fn has_corners_of_a_layout(cells: &Flat, size: usize) -> bool {
    let last = size * size - 1;
    cells[0] != cells[last]
        && (cells[0] == cells[1] || cells[0] == cells[size])
        && (cells[last] == cells[last - 1] || cells[last] == cells[last - size])
}
