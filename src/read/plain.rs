//! The fast path for the commonest line: 81 digits and dots, perhaps with a solution and a few
//! short fields. It takes only lines on which it agrees with [`line`](super::line), and a test
//! holds it to that.

use super::alphabet::Alphabet;
use super::entry::{Entry, is_full};
use super::line::LONGEST_ID;
use super::scanner::{Place, Scanner};
use crate::vocabulary::board::{BLANK, Board};

const CELLS: usize = 81;
/// With more fields than this, a line could be a board in some other layout.
const MAX_FIELDS: usize = 16;
/// What a plain line is charged, in looks at a character.
const FUEL: u64 = 100;

/// Matches what stands between the fields of a plain line.
macro_rules! separator {
    () => {
        b' ' | b',' | b':' | b'\t' | b';' | b'"'
    };
}

impl<const N: usize> Scanner<'_, N> {
    /// Reads the line ahead if it is plain. Otherwise it stays where it was.
    pub(super) const fn plain_line(&mut self) -> Option<Entry<N>> {
        let (9, FUEL.., Alphabet::Detect | Alphabet::FromOne) = (N, self.fuel, self.alphabet)
        else {
            return None;
        };
        self.fuel -= FUEL;
        let Place { byte: mut at, line, .. } = self.place;
        let (text, length) = (self.text, self.text.len());
        let mut entry = None;
        let mut fields = 0;
        while fields < MAX_FIELDS {
            let end = at + CELLS;
            if (end == length || end < length && matches!(text[end], b'\n' | b'\r' | separator!()))
                && let Some(board) = convert(text.split_at(at).1)
            {
                match &mut entry {
                    None => entry = Some(Entry { board, solution: None, line }),
                    Some(Entry { solution: solution @ None, .. }) if is_full(&board) => {
                        *solution = Some(board);
                    }
                    Some(_) => return None,
                }
                at = end;
            } else {
                let end = if at + LONGEST_ID < length { at + LONGEST_ID } else { length };
                while at < end && matches!(text[at], b'0'..=b'9' | b'a'..=b'z' | b'.' | b'A'..=b'Z')
                {
                    at += 1;
                }
            }
            let next_line = match if at < length { text[at] } else { b'\n' } {
                b'\n' if at == length => at,
                b'\n' => at + 1,
                b'\r' if at + 1 < length && text[at + 1] == b'\n' => at + 2,
                separator!() => {
                    (at, fields) = (at + 1, fields + 1);
                    continue;
                }
                _ => return None,
            };
            if entry.is_some() {
                self.place = Place { byte: next_line, line: line + 1, column: 1 };
            }
            return entry;
        }
        None
    }
}

/// Turns the first 81 bytes into cells, if they are all digits and dots. It works on sixteen at a
/// time, as const evaluation charges by the operation and not by the bit.
const fn convert<const N: usize>(text: &[u8]) -> Option<Board<N>> {
    const ONES: u128 = u128::MAX / 0xFF;
    let mut board = [[BLANK; N]; N];
    let (chunks, _) = text.as_chunks::<16>();
    let (cells, [last]) = board.as_flattened_mut().as_chunks_mut::<16>() else { return None };
    let mut k = 0;
    while k < CELLS / 16 {
        // A digit is 0x30 to 0x39, and a dot is 0x2E: bit 4 tells them apart.
        let bytes = u128::from_ne_bytes(chunks[k]);
        let is_digit = bytes >> 4 & ONES;
        let values = bytes & (is_digit * 0x0F);
        let written_back = values + const { ONES * 0x2E } + is_digit * 2;
        let above_nine = (values + const { ONES * 6 }) & const { ONES * 0x10 };
        if written_back != bytes || above_nine != 0 {
            return None;
        }
        cells[k] = values.to_ne_bytes();
        k += 1;
    }
    *last = match text[CELLS - 1] {
        b'.' => BLANK,
        digit @ b'0'..=b'9' => digit - b'0',
        _ => return None,
    };
    Some(board)
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::format;

    use crate::read::alphabet::Alphabet;
    use crate::read::entries::Entries;

    const PUZZLE: &str =
        "2..5...14.657.....94...16......8.92...2000000004..7........281.....4....792...6..";
    const SOLUTION: &str =
        "287569314165743892943821657354187926792356148618492735436975281821634579579218463";

    #[test]
    fn the_fast_path_agrees_with_the_grammar_after_any_change_of_one_byte() {
        let mut taken = 0;
        for line in [
            format!("{PUZZLE}\n"),
            format!("12ab,\"{PUZZLE}\":1:{SOLUTION} 7.1\r\n"),
            format!("{}9 {SOLUTION}", "9".repeat(19)),
        ] {
            for index in 0..line.len() {
                for byte in b"059./-x:;# ,\"\n\r\t[>" {
                    let mut text = line.clone();
                    text.replace_range(index..=index, str::from_utf8(&[*byte]).unwrap());
                    let mut fast = Entries::<9>::new(&text, Alphabet::Detect);
                    let mut slow = fast.clone();
                    if let Some(entry) = fast.scanner.plain_line() {
                        taken += 1;
                        assert_eq!(slow.read_any_form().ok(), Some(Some(entry)), "{text:?}");
                        assert_eq!(slow.scanner.place.byte, fast.scanner.place.byte, "{text:?}");
                    }
                }
            }
        }
        assert!(taken > 1000, "the fast path took only {taken} lines");
    }
}
