//! Prints a board in the two forms that the reader takes back.

use core::fmt;

use super::grid::Grid;
use crate::board::{Board, Value};
use crate::rules::Rules;
use crate::text::{display, room};

pub(crate) struct AsGrid<const N: usize>(pub(crate) Rules<N>, pub(crate) Board<N>);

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
                append!(text, if with_commas && spot > 0 { "," } else { "" }, Value(value, "."));
            }
        })
    }
}
