//! The fast path of `solved_boards!`, for classic 9x9 boards with nothing else on their lines. It
//! says only that all are solved. Any other text goes through the pages, which say what is wrong.
//!
//! The interpreter takes one step for a `match` on a byte, however many arms it has, and several for
//! an index into a table. So each cell is matched where it lies. Its arm gives the digit, and flips
//! that digit's bit in three *lanes* of one `u128`, which has a byte for each region:
//!
//! ```text
//! | bytes 6 to 14 | bytes 3 to 5      | bytes 0 to 2     |
//! | the columns   | this band's boxes | this band's rows |
//! ```
//!
//! A byte has no bit for 9, and needs none: if 1 to 8 each stand an odd number of times in nine
//! cells, each stands once, and the ninth cell is a 9.

use core::marker::PhantomData;

use super::error::MAX_ENTRIES;
use super::pages::Source;
use crate::proof::solved::Solved;

const ROWS_AND_BOXES: u128 = (1 << 48) - 1;
const COLUMNS: u128 = ((1 << 72) - 1) << 48;

/// The bits that a digit flips from this cell of a band.
const fn bits(digit: u32, row: u32, column: u32) -> u128 {
    let lanes = 1 << (8 * row) | 1 << (8 * (3 + column / 3)) | 1 << (8 * (6 + column));
    lanes << (digit - 1)
}

/// The digit of one cell of a band. There is a `_` for each cell before it.
#[rustfmt::skip]
macro_rules! cell {
    ($band:ident $lanes:ident $row:literal $column:literal $($before:tt)*) => {
        match $band {
            [$($before,)* b'1', ..] => { $lanes ^= const { bits(1, $row, $column) }; 1 }
            [$($before,)* b'2', ..] => { $lanes ^= const { bits(2, $row, $column) }; 2 }
            [$($before,)* b'3', ..] => { $lanes ^= const { bits(3, $row, $column) }; 3 }
            [$($before,)* b'4', ..] => { $lanes ^= const { bits(4, $row, $column) }; 4 }
            [$($before,)* b'5', ..] => { $lanes ^= const { bits(5, $row, $column) }; 5 }
            [$($before,)* b'6', ..] => { $lanes ^= const { bits(6, $row, $column) }; 6 }
            [$($before,)* b'7', ..] => { $lanes ^= const { bits(7, $row, $column) }; 7 }
            [$($before,)* b'8', ..] => { $lanes ^= const { bits(8, $row, $column) }; 8 }
            [$($before,)* b'9', ..] => 9,
            _ => return None,
        }
    };
}

/// The digits of one row of a band, likewise.
macro_rules! row {
    ($band:ident $lanes:ident $row:literal $($before:tt)*) => {
        [
            cell!($band $lanes $row 0 $($before)*),
            cell!($band $lanes $row 1 $($before)* _),
            cell!($band $lanes $row 2 $($before)* _ _),
            cell!($band $lanes $row 3 $($before)* _ _ _),
            cell!($band $lanes $row 4 $($before)* _ _ _ _),
            cell!($band $lanes $row 5 $($before)* _ _ _ _ _),
            cell!($band $lanes $row 6 $($before)* _ _ _ _ _ _),
            cell!($band $lanes $row 7 $($before)* _ _ _ _ _ _ _),
            cell!($band $lanes $row 8 $($before)* _ _ _ _ _ _ _ _),
        ]
    };
}

/// Splits the 27 cells of a band off a text.
macro_rules! split_band {
    ($text:ident) => {
        split_band!($text: a b c d e f g h i j k l m n o p q r s t u v w x y z last)
    };
    ($text:ident: $($cell:ident)+) => {{
        let &[$($cell,)+ ref rest @ ..] = $text else { return None };
        $text = rest;
        [$($cell),+]
    }};
}

/// How many lines a text has, if each is as long as a board.
#[must_use]
pub const fn lines(text: &str) -> usize {
    let has_returns = text.len() > 81 && text.as_bytes()[81] == b'\r';
    let lines = (text.len() + 2) / (82 + has_returns as usize);
    if lines <= MAX_ENTRIES { lines } else { 0 }
}

/// The boards of a text that has so many lines, if each is a solved board.
const fn solved_lines<const LINES: usize>(mut text: &[u8]) -> Option<[Solved; LINES]> {
    let mut pack = [Solved::proven([[0; 9]; 9]); LINES];
    let mut unread: &mut [Solved] = &mut pack;
    while let [solved, later @ ..] = unread {
        let (mut rows, mut lanes): (&mut [[u8; 9]], u128) = (&mut solved.board, 0);
        while let [top, middle, bottom, below @ ..] = rows {
            let band = split_band!(text);
            *top = row!(band lanes 0);
            *middle = row!(band lanes 1 _ _ _ _ _ _ _ _ _);
            *bottom = row!(band lanes 2 _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _);
            lanes ^= ROWS_AND_BOXES;
            if lanes & ROWS_AND_BOXES != 0 {
                return None;
            }
            rows = below;
        }
        let (COLUMNS, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | rest @ []) = (lanes, text)
        else {
            return None;
        };
        text = rest;
        unread = later;
    }
    if LINES > 0 && text.is_empty() { Some(pack) } else { None }
}

/// The pack of a macro call whose text has so many [`lines`].
#[derive(Debug)]
pub struct SolvedLines<S, const LINES: usize>(PhantomData<S>);

impl<S: Source, const LINES: usize> SolvedLines<S, LINES> {
    const PACK: &'static Option<[Solved; LINES]> = &match S::COUNT {
        Some(stated) if stated != LINES => None,
        _ => solved_lines(S::TEXT.as_bytes()),
    };

    /// As [`count`](super::count).
    #[must_use]
    pub const fn count() -> usize {
        if Self::PACK.is_some() { LINES } else { super::count::<9, S>() }
    }

    /// As [`solved_boards`](super::solved_boards).
    #[must_use]
    #[track_caller]
    pub const fn pack<const COUNT: usize>() -> [Solved; COUNT] {
        match Self::PACK {
            Some(pack) => *pack.first_chunk().expect("`count` has counted these"),
            None => super::solved_boards::<9, S, _, COUNT>(),
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::format;

    use super::{lines, solved_lines};
    use crate::{Solved, parse};

    const KEY: &str =
        "287569314165743892943821657354187926792356148618492735436975281821634579579218463";

    fn assert_agrees(line: &[u8]) {
        let board = parse(str::from_utf8(line).unwrap()).ok();
        let solved = board.and_then(|board| Solved::try_new(board).ok());
        assert_eq!(solved_lines::<1>(line), solved.map(|solved| [solved]), "{line:?}");
    }

    #[test]
    fn it_agrees_with_the_reader_and_the_check_after_any_change_or_swap() {
        for spot in 0..81 {
            for byte in *b"0123456789.:" {
                let mut line = KEY.as_bytes().to_vec();
                line[spot] = byte;
                assert_agrees(&line);
            }
            for other in 0..spot {
                let mut line = KEY.as_bytes().to_vec();
                line.swap(spot, other);
                assert_agrees(&line);
            }
        }
        // Only the boxes are wrong.
        let latin: std::vec::Vec<u8> = (0..81).map(|k| b'1' + (k / 9 + k) % 9).collect();
        assert_agrees(&latin);
    }

    #[test]
    fn it_takes_either_line_end_and_nothing_else() {
        for (joint, end, is_taken) in [
            ("\n", "", true),
            ("\n", "\n", true),
            ("\r\n", "", true),
            ("\r\n", "\r\n", true),
            (" ", "", false),
            ("\n", "\n1", false),
        ] {
            let text = format!("{KEY}{joint}{KEY}{end}");
            assert_eq!((lines(&text), solved_lines::<2>(text.as_bytes()).is_some()), (2, is_taken));
        }
    }
}
