//! The fast path for the commonest line: 81 digits and dots, perhaps with a solution and a few
//! short fields. It takes only lines on which it agrees with [`line`](super::line), and a test
//! holds it to that.

use super::alphabet::Alphabet;
use super::line::LONGEST_ID;
use super::scanner::{Place, Scanner};
use crate::vocabulary::board::{BLANK, Board};

const CELLS: usize = 81;
/// With more fields than this, a line could be a board in some other layout.
const MAX_FIELDS: usize = 8;

impl<const N: usize> Scanner<'_, N> {
    /// Reads the line ahead into `boards` if it is plain, and returns how many it held: 1 or 2.
    /// Otherwise it returns 0 and stays where it was.
    pub(super) const fn plain_line(&mut self, boards: &mut [Board<N>; 2]) -> usize {
        if N != 9
            || self.fuel < 256
            || !matches!(self.alphabet, Alphabet::Detect | Alphabet::FromOne)
        {
            return 0;
        }
        let (text, length) = (self.text, self.text.len());
        let (mut at, mut found, mut fields) = (self.place.byte, 0, 0);
        while fields < MAX_FIELDS {
            let after = if at + CELLS < length { text[at + CELLS] } else { 0 };
            if matches!(after, b'\n' | b'\r' | b' ' | b',' | b':' | b'\t' | b';')
                && found < 2
                && convert(text.split_at(at).1, &mut boards[found])
            {
                (at, found) = (at + CELLS, found + 1);
            } else {
                let limit = if at + LONGEST_ID < length { at + LONGEST_ID } else { length };
                while at < limit
                    && matches!(text[at], b'0'..=b'9' | b'a'..=b'z' | b'.' | b'A'..=b'Z')
                {
                    at += 1;
                }
            }
            let line_end = match if at < length { text[at] } else { 0 } {
                b'\n' => 1,
                b' ' | b',' | b':' | b'\t' | b';' => 0,
                b'\r' if at + 1 < length && text[at + 1] == b'\n' => 2,
                _ => break,
            };
            if line_end > 0 {
                if found > 0 {
                    self.place =
                        Place { byte: at + line_end, line: self.place.line + 1, column: 1 };
                }
                self.fuel -= 64;
                return found;
            }
            (at, fields) = (at + 1, fields + 1);
        }
        self.fuel -= 64;
        0
    }
}

/// Turns the first 81 bytes into cells, if they are all digits and dots. It works on sixteen at a
/// time, as const evaluation charges by the operation and not by the bit.
const fn convert<const N: usize>(text: &[u8], board: &mut Board<N>) -> bool {
    const ONES: u128 = u128::MAX / 0xFF;
    let (chunks, _) = text.as_chunks::<16>();
    let (cells, [last]) = board.as_flattened_mut().as_chunks_mut::<16>() else { return false };
    let mut k = 0;
    while k < CELLS / 16 {
        // A digit is 0x30 to 0x39, and a dot is 0x2E: bit 4 tells them apart.
        let bytes = u128::from_ne_bytes(chunks[k]);
        let is_digit = bytes >> 4 & ONES;
        let values = bytes & (is_digit * 0x0F);
        let written_back = values + const { ONES * 0x2E } + is_digit * 2;
        let above_nine = (values + const { ONES * 6 }) & const { ONES * 0x10 };
        if written_back != bytes || above_nine != 0 {
            return false;
        }
        cells[k] = values.to_ne_bytes();
        k += 1;
    }
    *last = match text[CELLS - 1] {
        b'.' => BLANK,
        digit @ b'0'..=b'9' => digit - b'0',
        _ => return false,
    };
    true
}
