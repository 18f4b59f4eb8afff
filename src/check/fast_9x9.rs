//! The fast path for classic 9x9: the definition's answer for rows, columns and boxes, in one pass.
//!
//! Const evaluation interprets unoptimised code, where every call, index and loop turn costs. So
//! this reads a band at a time with slice patterns, calls nothing, and keeps four digit sets side
//! by side in one integer. Such a *word* describes a trio, three neighbours in a row:
//!
//! ```text
//! | bits 48..64 | bits 32..48 | bits 16..32 | bits 0..16     |
//! | third cell  | second cell | first cell  | all three      |
//! ```
//!
//! The union of a row's three words, or a box's, has the region's digits in its lowest lane. The
//! union of a stack's nine words has a column in each of the other lanes.

use crate::board::Board;

const LANE: u32 = 16;
const ALL_DIGITS: u64 = 0b11_1111_1110;
const EVERY_LANE_FULL: u64 = ALL_DIGITS * 0x0001_0001_0001_0001;

/// For each place in a trio, the word of a blank and of each digit. A table costs less than a shift.
const WORDS: &[[u64; 10]; 3] = &[words(1), words(2), words(3)];

const fn words(lane: u32) -> [u64; 10] {
    let mut words = [0; 10];
    let mut digit = 1;
    while digit <= 9 {
        words[digit] = (1 << digit) | (1 << digit << (lane * LANE));
        digit += 1;
    }
    words
}

/// Binds the three words of a row, or returns `false` unless it is nine cells, none above 9.
macro_rules! trios {
    ($row:ident, $first:ident $second:ident $third:ident => $left:ident $centre:ident $right:ident) => {
        let &[
            a @ ..10,
            b @ ..10,
            c @ ..10,
            d @ ..10,
            e @ ..10,
            f @ ..10,
            g @ ..10,
            h @ ..10,
            i @ ..10,
        ] = $row as &[u8]
        else {
            return false;
        };
        let $left = $first[a as usize] | $second[b as usize] | $third[c as usize];
        let $centre = $first[d as usize] | $second[e as usize] | $third[f as usize];
        let $right = $first[g as usize] | $second[h as usize] | $third[i as usize];
    };
}

/// Whether this is a 9x9 board with every digit in each row, column and box.
#[inline]
pub(crate) const fn is_solved<const N: usize>(board: &Board<N>) -> bool {
    let [first, second, third] = *WORDS;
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

/// The digits that a region of three trios holds twice: in two of its trios, or in two lanes.
macro_rules! repeats {
    ($x:ident $y:ident $z:ident) => {{
        let places = ($x | $y | $z) >> 16;
        $x & $y | ($x | $y) & $z | places & (places >> 16 | places >> 32)
    }};
}

/// Whether this is a 9x9 board of digits and blanks with no repeat in a row, column or box.
#[inline]
pub(crate) const fn is_valid<const N: usize>(board: &Board<N>) -> bool {
    let [first, second, third] = *WORDS;
    let (mut left, mut centre, mut right) = (0, 0, 0);
    let (mut twice, mut twice_in_stack) = (0, 0);
    let mut rows: &[[u8; N]] = board;
    while let [top, middle, bottom, below @ ..] = rows {
        trios!(top, first second third => a1 a2 a3);
        trios!(middle, first second third => b1 b2 b3);
        trios!(bottom, first second third => c1 c2 c3);
        twice |= repeats!(a1 a2 a3) | repeats!(b1 b2 b3) | repeats!(c1 c2 c3);
        twice |= repeats!(a1 b1 c1) | repeats!(a2 b2 c2) | repeats!(a3 b3 c3);
        twice_in_stack |= left & a1 | (left | a1) & b1 | (left | a1 | b1) & c1;
        twice_in_stack |= centre & a2 | (centre | a2) & b2 | (centre | a2 | b2) & c2;
        twice_in_stack |= right & a3 | (right | a3) & b3 | (right | a3 | b3) & c3;
        left |= a1 | b1 | c1;
        centre |= a2 | b2 | c2;
        right |= a3 | b3 | c3;
        rows = below;
    }
    // A stack holds a digit three times, so only its column lanes count.
    N == 9 && twice == 0 && twice_in_stack >> LANE == 0
}
