//! The fast path for classic 9x9: the singles, for all cells and regions at once.
//!
//! The interpreter charges by the operation and not by the bit, so each digit's places are
//! [one `u128`](crate::bitboard), in a local of its own. Shifting that by 1 lays each cell on its
//! neighbour, by 3 on the next trio of its row, by 9 on the next row, and by 32 on the next band.

use super::grade::Grade;
use crate::bitboard::{BOX, CELLS, COLUMN, Cell, Cells, EACH_BAND, Givens, ROW};
use crate::board::Board;

/// At most this many of rustc's steps are taken here.
pub(super) const COST: i64 = 1500;

/// The first cell of each box.
const BOX_STARTS: Cells = 0o111 * EACH_BAND;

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
const fn hidden_singles(places: Cells) -> Cells {
    let (in_trio, two_in_trio) = gather!(places, 1u32 2u32);
    let (in_pile, two_in_pile) = gather!(places, 9u32 18u32);
    let crowded_rows = gather!(in_trio two_in_trio, 3u32 6u32) & COLUMN;
    let crowded_boxes = gather!(in_trio two_in_trio, 9u32 18u32) & BOX_STARTS;
    let crowded_columns = gather!(in_pile two_in_pile, 32u32 64u32) & ROW;
    // A product spreads the first cell of each region over all of it.
    places & !((crowded_rows * ROW) & (crowded_boxes * BOX) & (crowded_columns * COLUMN))
}

/// Places the singles up to `top`, and gives the grade of those that it needed. On givens with no
/// solution it stops somewhere, and the board that it leaves has none either.
pub(super) const fn place_singles<const N: usize>(board: &mut Board<N>, top: Grade) -> Grade {
    let Givens { free, mut open, .. } = Givens::of(board);
    let [_, mut a, mut b, mut c, mut d, mut e, mut f, mut g, mut h, mut i] = free;
    let (cells, mut grade) = (CELLS, Grade::NakedSingles);
    macro_rules! round {
        ($($digit:literal $places:ident),+) => {
            let (mut one, mut two) = (0, 0);
            $(
                let mut again = $places;
                again &= one;
                two |= again;
                one |= $places;
            )+
            let (naked, open_before) = (open & one & !two, open);
            match (naked, top) {
                (0, Grade::NakedSingles) => break,
                (0, _) => grade = Grade::HiddenSingles,
                _ => {}
            }
            $(
                let mut singles = $places;
                match naked {
                    0 => singles = hidden_singles(singles & open),
                    _ => singles &= naked,
                }
                while let 1.. = singles {
                    let Cell { row, column, itself, unseen } = cells[singles.trailing_zeros() as usize];
                    board[row][column] = $digit;
                    open ^= itself;
                    $places &= unseen;
                    singles &= unseen;
                }
            )+
            if open == open_before {
                break;
            }
        };
    }
    while open != 0 {
        round!(1 a, 2 b, 3 c, 4 d, 5 e, 6 f, 7 g, 8 h, 9 i);
    }
    grade
}
