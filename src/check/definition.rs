//! What *solved* and *valid* mean. The rest of the crate is faster, or explains a failure.
//!
//! Nine cells hold nine different digits exactly when their union is {1..9}. So a classic board is
//! solved when 27 unions are: those of its 9 rows, 9 columns and 9 boxes. The idea comes from a
//! puzzle in TypeScript's types, and this is [its solution](crate::guide::two_engines), part for part:
//!
//! | TypeScript                                | Here                                               |
//! |-------------------------------------------|----------------------------------------------------|
//! | `HasAllDigits<U>`                         | [`has_all_digits`]                                 |
//! | `RowsValid`, `ColumnsValid`, `BoxesValid` | regions 0 to 8, 9 to 17 and 18 to 26               |
//! | `Bands<B>`                                | [`box_in_band`](crate::rules::region::box_in_band) |
//! | `SudokuSolved<B>`                         | [`is_solved`]                                      |
//!
//! A region is a list of [`Spot`]s, which number the cells in reading order.

use crate::board::{BLANK, Board, Spot};
use crate::digit_set::DigitSet;
use crate::rules::Rules;
use crate::rules::cage::Cage;

/// Whether every region holds every digit. The classic rules have 27 regions, and no cages.
pub(super) const fn is_solved<const N: usize>(rules: &Rules<N>, board: &Board<N>) -> bool {
    let mut index = 0;
    while index < rules.region_count() {
        let (_name, region) = rules.region(index);
        if !has_all_digits(board, &region) {
            return false;
        }
        index += 1;
    }
    cages_are_valid(rules, board)
}

/// Whether the union of the region's cells is exactly the digits.
pub(super) const fn has_all_digits<const N: usize>(board: &Board<N>, region: &[Spot; N]) -> bool {
    let mut union = DigitSet::EMPTY;
    let mut k = 0;
    while k < N {
        union = union.with(value_at(board, region[k]));
        k += 1;
    }
    union.equals(DigitSet::up_to(N))
}

/// The same for a board with blanks: whether no region holds a digit twice.
pub(super) const fn is_valid<const N: usize>(rules: &Rules<N>, board: &Board<N>) -> bool {
    let mut index = 0;
    while index < rules.region_count() {
        let (_name, region) = rules.region(index);
        if !has_no_repeat(board, &region, N) {
            return false;
        }
        index += 1;
    }
    cages_are_valid(rules, board)
}

/// Whether each filled cell, of the first `len`, is a digit that adds to the union.
pub(super) const fn has_no_repeat<const N: usize>(
    board: &Board<N>,
    spots: &[Spot; N],
    len: usize,
) -> bool {
    let mut union = DigitSet::EMPTY;
    let mut k = 0;
    while k < len {
        let value = value_at(board, spots[k]);
        if value != BLANK && (value as usize > N || union.contains(value)) {
            return false;
        }
        union = union.with(value);
        k += 1;
    }
    true
}

/// Whether each of a killer's cages has no repeat, and can add up to its sum.
pub(super) const fn cages_are_valid<const N: usize>(rules: &Rules<N>, board: &Board<N>) -> bool {
    let mut spot = 0; // how far `next` has looked for cages
    while let Some(cage) = &rules.cages.next(&mut spot) {
        if !has_no_repeat(board, &cage.spots, cage.len) || !can_add_up(board, cage) {
            return false;
        }
    }
    true
}

/// Whether the cage makes its sum once its blanks, if any, get the right digits that it lacks.
pub(super) const fn can_add_up<const N: usize>(board: &Board<N>, cage: &Cage<N>) -> bool {
    let (mut union, mut total, mut blanks) = (DigitSet::EMPTY, 0, 0);
    let mut k = 0;
    while k < cage.len {
        let value = value_at(board, cage.spots[k]);
        union = union.with(value);
        total += value as usize;
        blanks += (value == BLANK) as usize;
        k += 1;
    }
    // Rules have no cage that is impossible from the start.
    blanks == cage.len
        || total <= cage.sum && DigitSet::up_to(N).without(union).can_make(blanks, cage.sum - total)
}

const fn value_at<const N: usize>(board: &Board<N>, spot: Spot) -> u8 {
    board[spot as usize / N][spot as usize % N]
}
