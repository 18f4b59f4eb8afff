//! The fast path for classic 9x9: the definition's answer for rows, columns and boxes, in one pass.
//!
//! Const evaluation interprets unoptimised code, where every call, index and loop turn costs. So
//! this reads a *band*, three rows, at a time with slice patterns, calls nothing, and keeps four
//! digit sets side by side in the *lanes* of one integer. Such a *word* describes a trio, three
//! neighbours in a row:
//!
//! ```text
//! | bits 48..64 | bits 32..48 | bits 16..32 | bits 0..16     |
//! | third cell  | second cell | first cell  | all three      |
//! ```
//!
//! The union of a row's three words, or a box's, has the region's digits in its lowest lane. The
//! union of the nine words of a *stack*, three columns, has a column in each of the other lanes.

use crate::board::Board;

const LANE: u32 = 16;
const ALL_DIGITS: u64 = 0b11_1111_1110;
const EVERY_LANE_FULL: u64 = ALL_DIGITS * 0x0001_0001_0001_0001;
const NOT_A_DIGIT: u64 = 1;

/// For each place in a trio, the word of each value below `LEN`. A table costs less than a shift.
pub(crate) type Words<const LEN: usize> = [[u64; LEN]; 3];

/// The words of every byte: 6 KB, but the quickest to compile with, as no cell needs a range check.
pub(crate) const EVERY_BYTE: &Words<256> = &[words(1), words(2), words(3)];
/// The words of the blank and the digits alone, for a program that has no room for those.
pub(crate) const DIGITS_ONLY: &Words<10> = &[words(1), words(2), words(3)];

const fn words<const LEN: usize>(lane: u32) -> [u64; LEN] {
    let mut words = [NOT_A_DIGIT; LEN];
    words[0] = 0;
    counting!(for digit in 1..10 {
        words[digit] = (1 << digit) | (1 << digit << (lane * LANE));
    });
    words
}

/// Binds the three words of a row, or returns `false` unless it is nine cells that have words.
macro_rules! trios {
    ($row:ident, $first:ident $second:ident $third:ident => $left:ident $centre:ident $right:ident) => {
        let &[a, b, c, d, e, f, g, h, i] = $row as &[u8] else { return false };
        if LEN < 256 {
            let [..10, ..10, ..10, ..10, ..10, ..10, ..10, ..10, ..10] =
                [a, b, c, d, e, f, g, h, i]
            else {
                return false;
            };
        }
        let mut $left = $first[a as usize];
        $left |= $second[b as usize];
        $left |= $third[c as usize];
        let mut $centre = $first[d as usize];
        $centre |= $second[e as usize];
        $centre |= $third[f as usize];
        let mut $right = $first[g as usize];
        $right |= $second[h as usize];
        $right |= $third[i as usize];
    };
}

/// Whether this is a 9x9 board with every digit in each row, column and box.
#[inline]
pub(crate) const fn is_solved<const N: usize, const LEN: usize>(
    board: &Board<N>,
    words: &Words<LEN>,
) -> bool {
    let [first, second, third] = *words;
    let (mut left, mut centre, mut right) = (0, 0, 0);
    let mut in_every_region = ALL_DIGITS;
    let mut rows: &[[u8; N]] = board;
    while let [top, middle, bottom, below @ ..] = rows {
        trios!(top, first second third => a1 a2 a3);
        trios!(middle, first second third => b1 b2 b3);
        trios!(bottom, first second third => c1 c2 c3);
        let box1 = a1 | b1 | c1;
        let box2 = a2 | b2 | c2;
        let box3 = a3 | b3 | c3;
        in_every_region &= (a1 | a2 | a3) & (b1 | b2 | b3) & (c1 | c2 | c3);
        in_every_region &= box1 & box2 & box3;
        left |= box1;
        centre |= box2;
        right |= box3;
        rows = below;
    }
    in_every_region == ALL_DIGITS && left & centre & right == EVERY_LANE_FULL
}

/// The digits that are in two of three trios.
macro_rules! shared {
    ($x:ident $y:ident $z:ident) => {
        $x & $y | ($x | $y) & $z
    };
}

/// The digits that a row holds twice: in two of its trios, or in two lanes. A box can leave the
/// second kind to its rows.
macro_rules! repeats {
    ($x:ident $y:ident $z:ident) => {{
        let places = ($x | $y | $z) >> 16;
        shared!($x $y $z) | places & (places >> 16 | places >> 32)
    }};
}

/// Adds trios to the union of their stack, and notes what it held already.
macro_rules! add_to_stack {
    ($stack:ident, $twice:ident: $($trio:ident)+) => {$(
        $twice |= $stack & $trio;
        $stack |= $trio;
    )+};
}

/// Whether this is a 9x9 board of digits and blanks with no repeat in a row, column or box.
#[inline]
pub(crate) const fn is_valid<const N: usize, const LEN: usize>(
    board: &Board<N>,
    words: &Words<LEN>,
) -> bool {
    let [first, second, third] = *words;
    let (mut left, mut centre, mut right) = (0, 0, 0);
    let (mut twice, mut twice_in_stack) = (0, 0);
    let mut rows: &[[u8; N]] = board;
    while let [top, middle, bottom, below @ ..] = rows {
        trios!(top, first second third => a1 a2 a3);
        trios!(middle, first second third => b1 b2 b3);
        trios!(bottom, first second third => c1 c2 c3);
        twice |= repeats!(a1 a2 a3) | repeats!(b1 b2 b3) | repeats!(c1 c2 c3);
        twice |= shared!(a1 b1 c1) | shared!(a2 b2 c2) | shared!(a3 b3 c3);
        add_to_stack!(left, twice_in_stack: a1 b1 c1);
        add_to_stack!(centre, twice_in_stack: a2 b2 c2);
        add_to_stack!(right, twice_in_stack: a3 b3 c3);
        rows = below;
    }
    // A stack holds a digit three times, so only its column lanes count.
    N == 9
        && twice == 0
        && twice_in_stack >> LANE == 0
        && (LEN < 256 || (left | centre | right) & NOT_A_DIGIT == 0)
}

/// Whether a 9x9 key has every given of a puzzle.
pub(crate) const fn keeps<const N: usize>(key: &Board<N>, puzzle: &Board<N>) -> bool {
    let (mut keys, mut puzzles): (&[[u8; N]], &[[u8; N]]) = (key, puzzle);
    let mut changes = 0;
    while let ([row, below @ ..], [givens, later @ ..]) = (keys, puzzles) {
        let &[a, b, c, d, e, f, g, h, i] = givens as &[u8] else { return false };
        macro_rules! compare {
            ($($given:ident $column:literal),+) => {$(
                changes |= match $given {
                    0 => 0,
                    _ => $given ^ row[$column],
                };
            )+};
        }
        compare!(a 0, b 1, c 2, d 3, e 4, f 5, g 6, h 7, i 8);
        keys = below;
        puzzles = later;
    }
    changes == 0
}
