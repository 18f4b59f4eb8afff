//! The fast path for any size and regions: the definition's answer, with no call for each cell.
//!
//! It turns the definition round. Each region is a bit, and each *digit* gets a union: of the
//! regions that hold it. A board is solved when every digit's union is all the regions, and valid
//! when no region joins a union twice. Rows, columns and boxes take one pass between them.

use static_assertions::const_assert;

use crate::board::{BLANK, Board};
use crate::rules::region::Shape;
use crate::rules::{Blocks, MAX_REGIONS, Rules};

const_assert!(MAX_REGIONS < u128::BITS as usize);

/// Runs `$visit` so that each cell's `$value` meets each of the cell's `$regions` once. It would be
/// a function if a `const fn` could call a closure.
macro_rules! for_each_cell {
    ($rules:ident, $board:ident, |$value:ident, $regions:ident| $visit:block) => {
        let (across, down, mut index) = grid($rules);
        let mut row = 0;
        while row < N {
            let values = $board[row];
            let across = across[row];
            let mut column = 0;
            while column < N {
                let $value = values[column] as usize;
                let mut $regions = down[column];
                $regions &= across;
                $visit
                column += 1;
            }
            row += 1;
        }
        let count = $rules.region_count();
        while index < count {
            let spots = $rules.region(index).1;
            let $regions = 1 << index;
            let mut k = 0;
            while k < N {
                let spot = spots[k] as usize;
                let $value = $board[spot / N][spot % N] as usize;
                $visit
                k += 1;
            }
            index += 1;
        }
    };
}

/// The rows, columns and boxes that each row meets, the same for each column, and how many such
/// regions there are. A cell is in those that meet both its row and its column.
const fn grid<const N: usize>(rules: &Rules<N>) -> ([u128; N], [u128; N], usize) {
    let rows = (1 << N) - 1;
    let columns = rows << N;
    let (Shape { height, width }, first_band, first_stack, count) = match rules.blocks {
        // A band has `height` boxes.
        Blocks::Boxes(shape) => {
            let band = (1 << shape.height) - 1;
            (shape, band << (2 * N), (rows / band) << (2 * N), 3 * N)
        }
        Blocks::None | Blocks::Jigsaw(_) => (Shape { height: N, width: N }, 0, 0, 2 * N),
    };
    let (mut across, mut down) = ([0; N], [0; N]);
    counting!(for k in 0..N {
        across[k] = 1 << k | columns | first_band << (k - k % height);
        down[k] = rows | 1 << (N + k) | first_stack << (k / width);
    });
    (across, down, count)
}

/// Whether every region holds every digit.
pub(super) const fn is_solved<const N: usize>(rules: &Rules<N>, board: &Board<N>) -> bool {
    let mut unions = [0u128; 256];
    for_each_cell!(rules, board, |value, regions| {
        unions[value] |= regions;
    });
    let all = (1 << rules.region_count()) - 1;
    let mut digit = N;
    while digit > 0 && unions[digit] == all {
        digit -= 1;
    }
    digit == 0
}

/// Whether the board has only digits and blanks, and no region holds a digit twice.
pub(super) const fn is_valid<const N: usize>(rules: &Rules<N>, board: &Board<N>) -> bool {
    let mut unions = [0u128; N];
    for_each_cell!(rules, board, |value, regions| {
        if value != BLANK as usize {
            if value > N || unions[value - 1] & regions != 0 {
                return false;
            }
            unions[value - 1] |= regions;
        }
    });
    true
}
