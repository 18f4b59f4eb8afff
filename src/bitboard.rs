//! A classic 9x9 board as bits, for the fast paths of the solver and of the singles.
//!
//! A *band* is three rows of whole boxes. A set of cells is one `u128`, with 32 bits for each band, and in
//! those its 27 cells in reading order. In octal each digit is then a *trio*: the three cells that a row
//! and a box share.

use crate::board::Board;

pub(crate) type Cells = u128;

/// A product with this repeats the top band in all three.
pub(crate) const EACH_BAND: Cells = 1 | 1 << 32 | 1 << 64;
/// The first row, column and box.
pub(crate) const ROW: Cells = 0o777;
pub(crate) const COLUMN: Cells = 0o001_001_001 * EACH_BAND;
pub(crate) const BOX: Cells = 0o007_007_007;

#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) row: usize,
    pub(crate) column: usize,
    pub(crate) itself: Cells,
    /// The cells that share no region with it.
    pub(crate) unseen: Cells,
}

/// The cells by row and column.
const GRID: &[[Cell; 9]; 9] = &{
    let mut grid = [[Cell { row: 0, column: 0, itself: 0, unseen: 0 }; 9]; 9];
    counting!(for spot in 0..81 {
        let (row, column, band) = (spot / 9, spot % 9, spot / 27 * 32);
        let (in_row, in_column) = (ROW << (band + row % 3 * 9), COLUMN << column);
        let seen = in_row | in_column | BOX << (band + column / 3 * 3);
        grid[row][column] = Cell { row, column, itself: in_row & in_column, unseen: !seen };
    });
    grid
};

/// The cells by their bits.
pub(crate) const CELLS: &[Cell; 96] = &{
    let mut cells = [GRID[0][0]; 96];
    counting!(for spot in 0..81 {
        cells[spot / 27 * 32 + spot % 27] = GRID[spot / 9][spot % 9];
    });
    cells
};

/// What the givens say. The arrays are by digit, from 1.
pub(crate) struct Givens {
    pub(crate) holding: [Cells; 10],
    /// The cells that see none that holds the digit. Some are filled.
    pub(crate) free: [Cells; 10],
    pub(crate) open: Cells,
}

impl Givens {
    /// A value above 9 counts as a blank.
    #[expect(clippy::manual_range_patterns, reason = "a range is two tests, and this one jump")]
    pub(crate) const fn of<const N: usize>(board: &Board<N>) -> Self {
        let (mut holding, mut free, mut open) = ([0; 10], [!0; 10], ROW * COLUMN);
        let (mut rows, mut grid): (&[[u8; N]], &[[Cell; 9]]) = (board, GRID);
        while let ([row, below @ ..], [cells, lower @ ..]) = (rows, grid)
            && let &[a, b, c, d, e, f, g, h, i] = row as &[u8]
        {
            macro_rules! enter {
                ($($value:ident $column:literal),+) => {$(
                    if let 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 = $value {
                        let Cell { itself, unseen, .. } = cells[$column];
                        let digit = $value as usize;
                        holding[digit] |= itself;
                        free[digit] &= unseen;
                        open ^= itself;
                    }
                )+};
            }
            enter!(a 0, b 1, c 2, d 3, e 4, f 5, g 6, h 7, i 8);
            rows = below;
            grid = lower;
        }
        Self { holding, free, open }
    }
}
