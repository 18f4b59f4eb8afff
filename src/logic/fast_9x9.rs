//! The fast path for classic 9x9: the singles, for all cells and regions at once.
//!
//! The interpreter charges by the operation and not by the bit, so each digit's places are one `u128`,
//! with a bit for each cell in reading order. Shifting that by 1 lays each cell on its neighbour, by 3 on
//! the next trio of its row, by 9 on the next row, and by 27 on the next band.

use super::grade::Grade;
use crate::board::Board;
use crate::solve::fast_9x9::PEERS;

/// At most this many of rustc's steps are taken here.
pub(super) const COST: i64 = 1500;

/// The cells of the first row, column and box, and the first cell of each row, column and box.
const ROW: u128 = 0o777;
const COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
const BOX: u128 = 0o007_007_007;
const BOX_STARTS: u128 = 0o000_000_111_000_000_111_000_000_111;

/// Takes each cell together with the cells `$near` and `$far` after it. Given the cells with at least one
/// place and with at least two, it gives the same two sets for those groups of three.
macro_rules! gather {
    ($one:ident, $near:literal $far:literal) => {{
        let near = $one >> $near;
        let far = $one >> $far;
        let either = $one | near;
        (either | far, $one & near | either & far)
    }};
    ($one:ident $two:ident, $near:literal $far:literal) => {{
        let near = $one >> $near;
        $one & near | ($one | near) & $one >> $far | $two | $two >> $near | $two >> $far
    }};
}

/// The places that are alone in their row, their column or their box.
const fn hidden_singles(places: u128) -> u128 {
    let (in_trio, two_in_trio) = gather!(places, 1u32 2u32);
    let (in_pile, two_in_pile) = gather!(places, 9u32 18u32);
    let crowded_rows = gather!(in_trio two_in_trio, 3u32 6u32) & COLUMN;
    let crowded_boxes = gather!(in_trio two_in_trio, 9u32 18u32) & BOX_STARTS;
    let crowded_columns = gather!(in_pile two_in_pile, 27u32 54u32) & ROW;
    // A product spreads the first cell of each region over all of it.
    places & !((crowded_rows * ROW) & (crowded_boxes * BOX) & (crowded_columns * COLUMN))
}

/// Places the singles up to `top`, and gives the grade of those that it needed. On givens with no
/// solution it stops somewhere, and the board that it leaves has none either.
pub(super) const fn place_singles<const N: usize>(board: &mut Board<N>, top: Grade) -> Grade {
    let (mut places, mut open) = ([!0; 10], 0);
    let (mut cell, mut peers): (u128, &[u128]) = (1, PEERS);
    let mut rows: &[[u8; N]] = board;
    while let [row, below @ ..] = rows {
        let mut values: &[u8] = row;
        while let ([value, later @ ..], [seen, later_peers @ ..]) = (values, peers) {
            match *value {
                0 => open |= cell,
                digit @ ..10 => places[digit as usize] &= !*seen,
                _ => {}
            }
            cell <<= 1u32;
            values = later;
            peers = later_peers;
        }
        rows = below;
    }

    let (mut grade, mut wants_hidden) = (Grade::NakedSingles, false);
    while open != 0 {
        let [_, a, b, c, d, e, f, g, h, i] = places;
        let (mut one, mut two) = (a, 0);
        macro_rules! count {
            ($($digit:ident)+) => {$( two |= one & $digit; one |= $digit; )+};
        }
        count!(b c d e f g h i);
        let naked = open & one & !two;
        if naked == 0 && matches!(top, Grade::NakedSingles) {
            break;
        } else if naked == 0 {
            (grade, wants_hidden) = (Grade::HiddenSingles, true);
        }
        let open_before = open;
        let (mut digit, mut digits): (u8, &mut [u128]) = (0, &mut places);
        while let [_, rest @ ..] = digits
            && let [places, ..] = rest
        {
            digit += 1;
            *places &= open;
            let mut singles = *places & naked;
            if wants_hidden && *places != 0 {
                singles |= hidden_singles(*places);
            }
            while singles != 0 {
                let spot = singles.trailing_zeros() as usize;
                board[spot / 9][spot % 9] = digit;
                open ^= 1 << spot;
                *places &= !PEERS[spot];
                singles &= *places;
            }
            digits = rest;
        }
        wants_hidden = false;
        if open == open_before {
            break;
        }
    }
    grade
}
