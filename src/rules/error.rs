//! Why a set of rules could not be built, and how that is put into words.

use core::error::Error;

use super::region::{Region, Shape};
use crate::board::{Cell, MAX_SIZE, MIN_SIZE, OffBoard, Size};
use crate::text::{Count, Piece, Text, UserText, fail, short_room};

pub(crate) const MAX_OWN_REGIONS: usize = 16;
pub(crate) const MAX_NAME_BYTES: usize = 32;

/// Why a set of [`Rules`](crate::Rules) could not be built.
///
/// In every variant, `size` is the board's `N`, and `cells` is a number of cells. A region of your
/// own goes by its `name`, and a cage by its `sum` and its `first` cell in reading order. A `line`
/// and a `column` count from 1.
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
#[expect(missing_docs, reason = "the fields are explained once, above")]
pub enum RulesError {
    /// The board is smaller than 4x4 or larger than 25x25.
    #[non_exhaustive]
    Size { size: usize },
    /// The size is a prime, so it has no classic boxes.
    #[non_exhaustive]
    NoBoxes { size: usize },
    /// The size is not a square number, so it has no windows.
    #[non_exhaustive]
    NoWindows { size: usize },
    /// Height times width is not the size.
    #[non_exhaustive]
    BoxShape { height: usize, width: usize, size: usize },
    /// A region has too few cells or too many.
    #[non_exhaustive]
    RegionSize { region: Region, cells: usize, size: usize },
    /// One of your own regions lists a cell that is off the board.
    #[non_exhaustive]
    CellOffBoard { name: &'static str, cell: Cell, size: usize },
    /// One of your own regions lists a cell twice.
    #[non_exhaustive]
    CellTwice { name: &'static str, cell: Cell },
    /// A region's name is empty, longer than 32 bytes, or holds a control character.
    #[non_exhaustive]
    RegionName { name: &'static str },
    /// The rules already have 16 of your own regions.
    #[non_exhaustive]
    TooManyRegions { name: &'static str },
    /// A jigsaw's text holds something that is neither a label nor a separator.
    #[non_exhaustive]
    MapSymbol { line: usize, column: usize },
    /// A line of a jigsaw's text has so many labels, which is neither one row nor the whole map.
    #[non_exhaustive]
    MapRow { line: usize, labels: usize, size: usize },
    /// A jigsaw's text has too few rows or too many.
    #[non_exhaustive]
    MapRows { rows: usize, size: usize },
    /// A cage has no cells.
    #[non_exhaustive]
    EmptyCage { sum: usize },
    /// A cage lists a cell that is off the board.
    #[non_exhaustive]
    CageOffBoard { sum: usize, cell: Cell, size: usize },
    /// A cage lists a cell twice.
    #[non_exhaustive]
    CageCellTwice { sum: usize, cell: Cell },
    /// A cage lists a cell of the `other` cage.
    #[non_exhaustive]
    CagesOverlap { sum: usize, cell: Cell, other: Region },
    /// A cage has more cells than there are digits.
    #[non_exhaustive]
    CageSize { sum: usize, first: Cell, cells: usize, size: usize },
    /// No choice of different digits for a cage's cells makes its sum.
    #[non_exhaustive]
    CageSum { sum: usize, first: Cell, cells: usize, size: usize },
}

impl Piece<RulesError> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let is_size = matches!(self.0, RulesError::Size { .. } | RulesError::NoBoxes { .. });
        append!(text, if is_size { "bad size: " } else { "bad rules: " });
        match self.0 {
            RulesError::Size { size } => {
                append!(text, "the board is ", Size(size), ", ");
                append!(text, "but sizes run from ", Size(MIN_SIZE), " to ", Size(MAX_SIZE));
            }
            RulesError::NoBoxes { size } => {
                append!(text, Size(size), " cannot be divided into boxes; ");
                append!(text, "use `Rules::latin` or `Rules::jigsaw`");
            }
            RulesError::NoWindows { size } => {
                append!(text, Size(size), " has no windows; they need a size of 4, 9, 16 or 25");
            }
            RulesError::BoxShape { height, width, size } => {
                append!(text, Shape { height, width }, " do not hold ", Count(size, "cell"));
                append!(text, ", as those of a ", Size(size), " board must");
            }
            RulesError::RegionSize { region, cells, size } => {
                append!(text, region, " has ", Count(cells, "cell"), ", expected ", size);
            }
            RulesError::CellOffBoard { name, cell, size } => {
                append!(text, "in ", UserText(name), ", ", OffBoard(cell, size));
            }
            RulesError::CellTwice { name, cell } => {
                append!(text, UserText(name), " lists ", cell, " twice");
            }
            RulesError::RegionName { name } => {
                append!(text, "a region's name must be 1 to ", MAX_NAME_BYTES, " bytes ");
                append!(text, "with no control character, not \"", UserText(name), "\"");
            }
            RulesError::TooManyRegions { name } => {
                append!(text, UserText(name), " is one region too many; ");
                append!(text, "the limit is ", MAX_OWN_REGIONS, " of your own");
            }
            RulesError::MapSymbol { line, column } => {
                append!(text, "line ", line, ", column ", column, " of the jigsaw map ");
                append!(text, "is not a label; expected an ASCII letter or digit");
            }
            RulesError::MapRow { line, labels, size } => {
                append!(text, "line ", line, " of the jigsaw map has ", Count(labels, "label"));
                append!(text, ", expected a row of ", size, " or the whole map");
            }
            RulesError::MapRows { rows, size } => {
                append!(text, "the jigsaw map has ", Count(rows, "row"), ", expected ", size);
            }
            RulesError::EmptyCage { sum } => append!(text, "the ", sum, " cage has no cells"),
            RulesError::CageOffBoard { sum, cell, size } => {
                append!(text, "in the ", sum, " cage, ", OffBoard(cell, size));
            }
            RulesError::CageCellTwice { sum, cell } => {
                append!(text, "the ", sum, " cage lists ", cell, " twice");
            }
            RulesError::CagesOverlap { sum, cell, other } => {
                append!(text, "the ", sum, " cage lists ", cell, ", which is already in ", other);
            }
            RulesError::CageSize { sum, first, cells, size } => {
                append!(text, Region::Cage { sum, first }, " has ", Count(cells, "cell"));
                append!(text, ", but there are only ", size, " digits");
            }
            RulesError::CageSum { sum, first, cells, size } => {
                append!(text, Region::Cage { sum, first }, " cannot be filled: ");
                match cells {
                    1 => append!(text, "one digit is "),
                    _ => append!(text, cells, " different digits add up to "),
                }
                match sum_range(cells, size) {
                    (smallest, largest) if smallest == largest => append!(text, largest),
                    (smallest, largest) => append!(text, "between ", smallest, " and ", largest),
                }
            }
        }
    }
}

display_as_piece!(RulesError);

impl Error for RulesError {}

/// `unwrap`, with the error's own words.
#[track_caller]
pub(crate) const fn or_rules_error<T: Copy>(result: Result<T, RulesError>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => {
            let mut room = short_room();
            let text = &mut Text::new(&mut room);
            append!(text, error);
            fail(text)
        }
    }
}

pub(crate) const fn check_size(size: usize) -> Result<(), RulesError> {
    match size {
        MIN_SIZE..=MAX_SIZE => Ok(()),
        _ => Err(RulesError::Size { size }),
    }
}

/// The smallest and the largest sum of `cells` different digits.
pub(super) const fn sum_range(cells: usize, size: usize) -> (usize, usize) {
    let smallest = cells * (cells + 1) / 2;
    (smallest, cells * (size + 1) - smallest)
}
