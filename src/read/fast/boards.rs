//! A board of digits and dots as a word, a grid or an array, straight from the bytes.

use crate::board::{BLANK, MAX_CELLS};
use crate::read::cells::{Flat, has_corners_of_a_layout};
use crate::read::position::Position;
use crate::read::record::Found;
use crate::read::symbol::{DOT, Symbols, ZERO};

/// A board with the symbols of its blanks, and the place and the text after it.
pub(super) struct Plain<'a>(pub Found, pub Symbols, pub Position, pub &'a [u8]);

/// A slice pattern in which each `_` in the first and third brackets stands for sixteen bytes.
macro_rules! sixteens {
    ([$($before:tt)*] [$($middle:pat),*] [$($after:tt)*] $($last:pat)?) => {
        [
            $($before, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _,)*
            $($middle,)*
            $($after, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _,)*
            $($last)?
        ]
    };
}

/// The first 81 bytes, if they are all digits and dots.
pub(super) const fn word(text: &[u8], at: Position) -> Option<Plain<'_>> {
    const ONES: u128 = u128::MAX / 0xFF;
    let sixteens!([_ _ _ _ _] [last, rest @ ..] []) = text else { return None };
    let [b'.' | b'0'..=b'9', _, _, _, _, _, _, _, _, b'.' | b'0'..=b'9', ..] = text else {
        return None;
    };
    let mut board: Flat = [BLANK; MAX_CELLS];
    let (Some(text), Some(cells)) = (text.first_chunk::<81>(), board.first_chunk_mut::<81>())
    else {
        return None;
    };
    let (ones, dots, sixes, fifteens, tops) =
        const { (ONES, ONES * 0x2E, ONES * 6, ONES * 15, ONES * 16) };
    // Each keeps the bits that were set in all the bytes so far.
    let (mut all_digits, mut all_filled) = (ones, tops);
    macro_rules! sixteen_cells {
        ($before:tt $after:tt) => {
            let sixteens!($before [input @ ..] $after _) = text;
            let sixteens!($before [output @ ..] $after _) = cells;
            // A digit is 0x30 to 0x39, and a dot is 0x2E: bit 4 tells them apart.
            let bytes = u128::from_ne_bytes(*input);
            let is_digit = bytes >> 4u32 & ones;
            let values = bytes & (is_digit * 0x0F);
            if values | dots ^ (is_digit * 0x1E) != bytes || (values + sixes) & tops != 0 {
                return None;
            }
            all_digits &= is_digit;
            all_filled &= values + fifteens;
            *output = values.to_ne_bytes();
        };
    }
    sixteen_cells!([] [_ _ _ _]);
    sixteen_cells!([_] [_ _ _]);
    sixteen_cells!([_ _] [_ _]);
    sixteen_cells!([_ _ _] [_]);
    sixteen_cells!([_ _ _ _] []);
    cells[80] = match *last {
        b'.' => BLANK,
        digit @ b'0'..=b'9' => digit - b'0',
        _ => return None,
    };
    let blanks = match *last {
        _ if all_digits != ones || *last == b'.' => DOT,
        _ if has_corners_of_a_layout(&board, 9) => return None,
        b'1'..=b'9' if all_filled == tops => 0,
        _ => ZERO,
    };
    Some(Plain(Found { at, cells: board }, blanks, Position { byte: at.byte + 81, ..at }, rest))
}

/// A plain, spaced or framed grid, with the bottom of its frame.
pub(super) const fn grid<'a>(
    mut rest: &'a [u8],
    mut line: Position,
    size: usize,
    steps: &mut usize,
) -> Option<Plain<'a>> {
    let mut board = Found { at: line, cells: [BLANK; MAX_CELLS] };
    let (mut spot, mut has_dots, mut has_zeros) = (0, false, false);
    let (mut end, mut first_groups, mut band, top) = (None, 0, 0, size as u8);
    // A framed grid has twice as many lines as rows, and one.
    counting!(for index in 0..2 * size + 1 {
        let (start, first, mut dashes, mut bars) = (rest, spot, 0, 0);
        // It takes no cell once the board is whole. `groups` has a bit for each cell that starts one.
        let (last, mut groups) = (if let None = end { spot + size } else { spot }, 1_u32);
        while let [byte, tail @ ..] = rest {
            rest = match *byte {
                b'.' if spot < last => {
                    has_dots = true;
                    spot += 1;
                    tail
                }
                b' ' => {
                    groups |= 1 << (spot - first);
                    if let [b' ', tail @ ..] = tail { tail } else { tail }
                }
                b'0' if spot < last => {
                    has_zeros = true;
                    spot += 1;
                    tail
                }
                b',' if spot == last || first + bars >= spot => break,
                b'|' | b',' => {
                    bars += 1;
                    groups |= 1 << (spot - first);
                    tail
                }
                b'-' | b'+' | b'=' => {
                    let (more, tail) = match tail {
                        [b'-', b'-', b'-', b'-', b'-', b'-', b'-' | b'+', tail @ ..] => (8, tail),
                        _ => (1, tail),
                    };
                    dashes += more;
                    tail
                }
                // `│` and `║`, and then the corners and the flat lines.
                0xE2 => {
                    let [block, sign, tail @ ..] = tail else { break };
                    match (*block, *sign) {
                        (0x94, 0x82) | (0x95, 0x91) => bars += 1,
                        (0x94, 0x80 | 0x8C..=0xBF) | (0x95, 0x90..=0xBF) => dashes += 1,
                        _ => break,
                    }
                    groups |= 1 << (spot - first);
                    line.margin += 2;
                    tail
                }
                digit if digit ^ b'0' <= top && spot < last => {
                    board.cells[spot] = digit ^ b'0';
                    spot += 1;
                    tail
                }
                _ => break,
            };
        }
        let (bytes, ends) = (start.len() - rest.len(), matches!(rest, line_end!()));
        let is_a_frame = spot == first && dashes > size && dashes != size * size;
        let here = Position { byte: line.byte + bytes, ..line };
        *steps += 16 + bytes;
        if let Some(_) = end {
            end = if ends && is_a_frame { Some((here, rest)) } else { end };
            break;
        } else if ends && spot == last && dashes == 0 && bars <= size + 1 {
            groups |= 1 << size;
            if first == 0 {
                // `1 2 3 ..` may be a header.
                let (cells, width) = (&board.cells, (groups >> 1).trailing_zeros() + 1);
                if cells[1] == cells[0] + 1 && cells[2] == cells[0] + 2
                    || groups != (groups << width | 1) & ((2 << size) - 1)
                {
                    return None;
                }
                (board.at, first_groups) = (line, groups);
            }
            if groups != first_groups {
                return None;
            } else if spot == size * size {
                end = Some((here, rest));
            }
        } else if ends && spot == first && spot > 0 && dashes + bars == 0 {
            band = if band == 0 { spot / size } else { band };
            if size % band != 0 || spot / size % band != 0 {
                return None;
            }
        } else if !ends || !is_a_frame || spot == 0 && index > 0 {
            return None;
        }
        (line, rest) = match rest {
            [b'\n', tail @ ..] => (here.below(1, 1), tail),
            [b'\r', b'\n', tail @ ..] => (here.below(2, 1), tail),
            _ => break,
        };
    });
    let Some((end, rest)) = end else { return None };
    if !has_dots && has_corners_of_a_layout(&board.cells, size) {
        return None;
    }
    Some(Plain(board, if has_dots { DOT } else { ZERO * has_zeros as u128 }, end, rest))
}

/// `[[2, 0, ..], ..]` or `[2, 0, ..]`, on one line or on many.
pub(super) const fn array<'a>(
    text: &'a [u8],
    at: Position,
    size: usize,
    steps: &mut usize,
) -> Option<Plain<'a>> {
    let [b'[', inside @ ..] = text else { return None };
    let (mut board, mut blanks, mut spot) = (Found { at, cells: [BLANK; MAX_CELLS] }, 0, 0);
    // Where the line starts or the array does, and the text from there.
    let (mut rest, mut line, mut from_line) = (inside, at, text);
    // Where the cells of the open list end. That is here if it is a list of rows.
    let (area, top, mut end, mut has_rows, mut is_in_a_row) =
        (size * size, b'0' + size as u8, size * size, false, false);
    let is_whole = loop {
        rest = match rest {
            [digit @ b'0'..=b'9', after @ ..] if spot < end && *digit <= top => {
                if spot == 0 {
                    board.at = line.plus(from_line.len() - rest.len());
                }
                if *digit == b'0' {
                    blanks = ZERO
                } else {
                    board.cells[spot] = *digit - b'0'
                }
                spot += 1;
                match after {
                    [b',', b' ', tail @ ..] | [b',', tail @ ..] => tail,
                    [b']' | b' ' | b'\n' | b'\r', ..] => after,
                    _ => break false,
                }
            }
            [b' ', b' ', b' ', b' ', tail @ ..] | [b' ' | b',' | b'\t', tail @ ..] => tail,
            [b'[', tail @ ..] if !is_in_a_row && (has_rows || spot == 0) && spot < area => {
                (end, has_rows, is_in_a_row) = (spot + size, true, true);
                tail
            }
            [b']', tail @ ..] if is_in_a_row && spot == end => {
                is_in_a_row = false;
                tail
            }
            [b']', ..] => break !is_in_a_row && spot == area,
            [b'\n', tail @ ..] | [b'\r', b'\n', tail @ ..] => {
                (line, from_line) = (line.below(from_line.len() - tail.len(), 1), tail);
                tail
            }
            _ => break false,
        };
    };
    *steps += 3 * (text.len() - rest.len());
    let (true, [_, rest @ ..]) = (is_whole && !has_corners_of_a_layout(&board.cells, size), rest)
    else {
        return None;
    };
    Some(Plain(board, blanks, line.plus(from_line.len() - rest.len()), rest))
}
