//! Where reasoning shows that a board has no solution, though nothing on it clashes.

use crate::bits::CellSet;
use crate::board::Cell;
use crate::rules::region::Region;
use crate::text::{Piece, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd<const N: usize> {
    pub(crate) lack: Lack,
    /// The cell, region or cage that has the lack.
    pub(crate) cells: CellSet<N>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    Digit(Cell),
    Place(u8, Region),
    Filling(Region),
}

impl Piece<Lack> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        match self.0 {
            Lack::Digit(cell) => append!(text, "no digit for ", cell),
            Lack::Place(digit, region) => append!(text, "no place for ", digit, " in ", region),
            Lack::Filling(cage) => append!(text, "no way to fill ", cage),
        }
    }
}
