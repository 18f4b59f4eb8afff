//! Why a set of rules could not be built.

use super::region::Region;
use crate::board::Cell;

/// Why a set of [`Rules`](crate::Rules) could not be built.
///
/// ```
/// use const_sudoku::{Rules, RulesError};
///
/// let error = Rules::<6>::try_boxes(2, 2).unwrap_err();
/// assert!(matches!(error, RulesError::BoxShape { height: 2, width: 2, .. }));
/// assert_eq!(
///     error.to_string(),
///     "bad rules: boxes 2 high by 2 wide do not hold 6 cells, as those of a 6x6 board must",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesError {
    /// The board is smaller than 4x4 or larger than 25x25.
    #[non_exhaustive]
    Size {
        /// The board's `N`.
        size: usize,
    },
    /// The size is a prime, so it has no classic boxes.
    #[non_exhaustive]
    NoBoxes {
        /// The board's `N`.
        size: usize,
    },
    /// The size is not a square number, so it has no windows.
    #[non_exhaustive]
    NoWindows {
        /// The board's `N`.
        size: usize,
    },
    /// Height times width is not the size.
    #[non_exhaustive]
    BoxShape {
        /// The height asked for.
        height: usize,
        /// The width asked for.
        width: usize,
        /// The board's `N`.
        size: usize,
    },
    /// A region has too few cells or too many.
    #[non_exhaustive]
    RegionSize {
        /// The region.
        region: Region,
        /// How many cells it has.
        cells: usize,
        /// The board's `N`.
        size: usize,
    },
    /// One of your own regions lists a cell that is off the board.
    #[non_exhaustive]
    CellOffBoard {
        /// The region's name.
        name: &'static str,
        /// The cell.
        cell: Cell,
        /// The board's `N`.
        size: usize,
    },
    /// One of your own regions lists a cell twice.
    #[non_exhaustive]
    CellTwice {
        /// The region's name.
        name: &'static str,
        /// The cell.
        cell: Cell,
    },
    /// A region's name is empty, longer than 32 bytes, or holds a control character.
    #[non_exhaustive]
    RegionName {
        /// The name.
        name: &'static str,
    },
    /// The rules already have 16 of your own regions.
    #[non_exhaustive]
    TooManyRegions {
        /// The name of the one too many.
        name: &'static str,
    },
    /// A jigsaw's text holds something that is neither a label nor a separator.
    #[non_exhaustive]
    MapSymbol {
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
    },
    /// A line of a jigsaw's text is neither one row nor the whole map.
    #[non_exhaustive]
    MapRow {
        /// The line, from 1.
        line: usize,
        /// How many labels it has.
        labels: usize,
        /// The board's `N`.
        size: usize,
    },
    /// A jigsaw's text has too few rows or too many.
    #[non_exhaustive]
    MapRows {
        /// How many it has.
        rows: usize,
        /// The board's `N`.
        size: usize,
    },
    /// A cage has no cells.
    #[non_exhaustive]
    EmptyCage {
        /// The cage's sum.
        sum: usize,
    },
    /// A cage lists a cell that is off the board.
    #[non_exhaustive]
    CageOffBoard {
        /// The cage's sum.
        sum: usize,
        /// The cell.
        cell: Cell,
        /// The board's `N`.
        size: usize,
    },
    /// A cage lists a cell twice.
    #[non_exhaustive]
    CageCellTwice {
        /// The cage's sum.
        sum: usize,
        /// The cell.
        cell: Cell,
    },
    /// A cage lists a cell of another cage.
    #[non_exhaustive]
    CagesOverlap {
        /// The cage's sum.
        sum: usize,
        /// The cell.
        cell: Cell,
        /// The cage that has the cell already.
        other: Region,
    },
    /// A cage has more cells than there are digits.
    #[non_exhaustive]
    CageSize {
        /// The cage's sum.
        sum: usize,
        /// The cage's first cell in reading order.
        first: Cell,
        /// How many cells it has.
        cells: usize,
        /// The board's `N`.
        size: usize,
    },
    /// No choice of different digits for a cage's cells makes its sum.
    #[non_exhaustive]
    CageSum {
        /// The cage's sum.
        sum: usize,
        /// The cage's first cell in reading order.
        first: Cell,
        /// How many cells it has.
        cells: usize,
        /// The board's `N`.
        size: usize,
    },
}
