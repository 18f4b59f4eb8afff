//! The fast path for a plain or framed grid up to 9x9. It takes only grids on which it agrees with
//! [`grid`](super::grid), and a test holds it to that.

use super::alphabet::Alphabet;
use super::cursor::{Cursor, Position};
use super::entry::Located;
use crate::board::{BLANK, Board};

/// A framed grid with a rule under every row has 700 bytes, and 1,800 in box drawing.
const MAX_BYTES: usize = 2048;

/// Reads the grid ahead if it is plain, and moves to the next line. Otherwise it stays where it was.
/// If it `may_skip`, empty lines and a title such as `Grid 01` may come first.
pub(super) const fn plain_grid<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    may_skip: bool,
) -> Option<Located<N>> {
    if N > 9 || !matches!(cursor.alphabet(), Alphabet::Detect | Alphabet::FromOne) {
        return None;
    }
    let (mut rest, start) = cursor.rest(MAX_BYTES as u64 + 64);
    let Position { mut byte, mut line, .. } = start;
    let mut board: Board<N> = [[BLANK; N]; N];
    let (mut rows, mut band, mut after_gap, mut first_line) = (0, N, false, line);
    let (last_byte, mut may_be_titled) = (byte + MAX_BYTES, may_skip);
    loop {
        if may_be_titled && let Some((after, length)) = title(rest) {
            (rest, byte, may_be_titled) = (after, byte + length, false);
        }
        let line_start = byte;
        let (mut cells, mut dashes, mut bars, mut wide) = (0, 0, 0, 0);
        // The cells stand in groups of one length. The current one began at this cell.
        let (mut group, mut group_start) = (0, 0);
        let row = &mut board[rows];
        let ending = loop {
            match rest {
                [b'.' | b'0', tail @ ..] => (rest, cells) = (tail, cells + 1),
                [digit @ b'1'..=b'9', tail @ ..] if cells < N && *digit <= b'0' + N as u8 => {
                    row[cells] = *digit - b'0';
                    (rest, cells) = (tail, cells + 1);
                }
                [b'-' | b'+' | b'=', tail @ ..] => (rest, dashes) = (tail, dashes + 1),
                _ => {
                    if cells > group_start {
                        if group != cells - group_start && group != 0 {
                            return None;
                        }
                        (group, group_start) = (cells - group_start, cells);
                    }
                    match rest {
                        [b' ', tail @ ..] => rest = tail,
                        [b'|', tail @ ..] => (rest, bars) = (tail, bars + 1),
                        [b'\n', tail @ ..] => break (tail, 1),
                        [b',', tail @ ..] if cells > bars && cells < N => {
                            (rest, bars) = (tail, bars + 1)
                        }
                        [b'\r', b'\n', tail @ ..] => break (tail, 2),
                        [] => break (rest, 0),
                        // `│`, `┃` and `║`, then the rest of box drawing.
                        [0xE2, 0x94, 0x82 | 0x83, tail @ ..] | [0xE2, 0x95, 0x91, tail @ ..] => {
                            (rest, bars, byte, wide) = (tail, bars + 1, byte + 2, wide + 2);
                        }
                        [0xE2, 0x94, 0x80 | 0x81 | 0x8C.., tail @ ..]
                        | [0xE2, 0x95, 0x80..0x8C | 0x90.., tail @ ..] => {
                            (rest, dashes, byte) = (tail, dashes + 1, byte + 2);
                        }
                        _ => return None,
                    }
                }
            }
            byte += 1;
            if byte > last_byte {
                return None;
            }
        };
        let end = Position { byte, line, column: 1 + byte - line_start - wide };
        if cells == N && dashes == 0 && bars <= N + 1 {
            if after_gap && band == N && N % rows == 0 {
                band = rows;
            }
            // `1 2 3 ..` may be a header.
            let counts_up = rows == 0 && row[1] == row[0] + 1 && row[2] == row[0] + 2;
            if after_gap && rows % band != 0 || counts_up {
                return None;
            }
            first_line = if rows == 0 { line } else { first_line };
            (rows, after_gap, may_be_titled) = (rows + 1, false, false);
        } else if cells == 0
            && ending.1 > 0
            && is_gap::<N>(dashes, bars, byte - line_start)
            && (may_skip || rows > 0)
        {
            after_gap = rows > 0;
        } else {
            return None;
        }
        (rest, byte, line) = (ending.0, byte + ending.1, line + 1);
        if rows == N {
            let next = if ending.1 == 0 { end } else { Position { byte, line, column: 1 } };
            cursor.go_to_rest(rest, next);
            return Some(Located { board, line: first_line, start, end, open_lists: 0 });
        }
        if byte > last_byte {
            return None;
        }
    }
}

/// Whether a line with no cells cannot be a row or a board of dashes, or of empty fields.
const fn is_gap<const N: usize>(dashes: usize, bars: usize, length: usize) -> bool {
    dashes == 0 && bars == 0 && length < 64 || dashes > N && dashes != N * N
}

/// The text after a title of three letters or more and perhaps a short number, and the title's length.
const fn title(text: &[u8]) -> Option<(&[u8], usize)> {
    let (mut rest, mut length) = (text, 0);
    while let [b'A'..=b'W' | b'Y' | b'Z' | b'a'..=b'w' | b'y' | b'z', tail @ ..] = rest
        && length < 12
    {
        (rest, length) = (tail, length + 1);
    }
    if length < 4 {
        return None;
    }
    let letters = length;
    if let [b' ', tail @ ..] = rest {
        (rest, length) = (tail, length + 1);
        while let [b'0'..=b'9', tail @ ..] = rest
            && length < letters + 5
        {
            (rest, length) = (tail, length + 1);
        }
    }
    if let [b'\n' | b'\r', ..] = rest { Some((rest, length)) } else { None }
}
