//! Prints boards in forms that the reader takes back.

use core::fmt;

use super::grid::Grid;
use super::text::{display, room};
use crate::board::{BLANK, Board};
use crate::rules::Rules;

/// # Printing
impl<const N: usize> Rules<N> {
    /// [`as_grid`](crate::as_grid) with the boxes or the jigsaw regions of these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let rules = Rules::<4>::jigsaw_from_text("AAAB CABB CCDB CDDD");
    /// let grid = rules.as_grid(&[[1, 2, 3, 4], [0; 4], [0; 4], [0; 4]]).to_string();
    /// assert!(grid.starts_with("\
    /// +---+---+---+---+
    /// | 1   2   3 | 4 |
    /// +---+   +---+   +
    /// | . | . | .   . |"));
    /// ```
    #[must_use]
    pub const fn as_grid(&self, board: &Board<N>) -> impl fmt::Display + use<N> {
        AsGrid(*self, *board)
    }
}

struct AsGrid<const N: usize>(Rules<N>, Board<N>);

impl<const N: usize> fmt::Display for AsGrid<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = Grid::new(&self.0, &self.1, None);
        display(formatter, room::<N>().as_flattened_mut(), |text| grid.draw(text))
    }
}

pub(crate) struct AsLine<const N: usize>(pub(crate) Board<N>);

impl<const N: usize> fmt::Display for AsLine<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.0.as_flattened();
        let with_commas = N > 9 || cells.iter().any(|&value| value > 9);
        display(formatter, room::<N>().as_flattened_mut(), |text| {
            for (spot, &value) in cells.iter().enumerate() {
                text.str(if with_commas && spot > 0 { "," } else { "" });
                if value == BLANK {
                    text.str(".")
                } else {
                    text.digit(value)
                };
            }
        })
    }
}
