//! Rules are a numbered list of regions: rows, columns, blocks, then extras.

// First, so that rustdoc opens `Rules` with its constructors.
mod constructors;

pub(crate) mod error;
pub(crate) mod jigsaw;
pub(crate) mod region;

use core::fmt;

use crate::board::{Cell, MAX_SIZE, MIN_SIZE, Spot};
use crate::rules::error::RulesError;
use crate::rules::jigsaw::Jigsaw;
use crate::rules::region::{Region, Shape};

pub(crate) const MAX_OWN_REGIONS: usize = 16;
pub(crate) const MAX_NAME_BYTES: usize = 32;
const MAX_WINDOWS: usize = windows(MAX_SIZE);
pub(crate) const MAX_REGIONS: usize = 3 * MAX_SIZE + 2 + MAX_WINDOWS + MAX_OWN_REGIONS;
/// A row, a column, a block, both diagonals, a window, and all of the user's own.
pub(crate) const MAX_REGIONS_OF_A_CELL: usize = 3 + 2 + 1 + MAX_OWN_REGIONS;

/// Which regions of an `N` by `N` board must hold every digit.
///
/// Every set of rules has the rows and the columns. Start from [`classic`](Self::classic),
/// [`boxes`](Self::boxes), [`latin`](Self::latin) or [`jigsaw`](Self::jigsaw), and add
/// [diagonals](Self::with_diagonals), [windows](Self::with_windows) or
/// [regions of your own](Self::with_region). The crate's checks, solver and assertions are then
/// methods.
///
/// ```
/// use const_sudoku::{Board, Rules};
///
/// const X: Rules<4> = Rules::classic().with_diagonals();
/// const BOARD: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [4, 3, 2, 1], [2, 1, 4, 3]];
/// const _: () = X.assert_solved(&BOARD);
/// ```
///
/// Bad rules make a constructor panic, which in a `const` is a compile error. For rules that
/// arrive at run time, use the `try_` constructors.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules<const N: usize = 9> {
    pub(crate) blocks: Blocks<N>,
    diagonals: usize,
    windows: usize,
    own: usize,
    own_names: [&'static str; MAX_OWN_REGIONS],
    own_spots: [[Spot; N]; MAX_OWN_REGIONS],
}

impl<const N: usize> fmt::Debug for Rules<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Rules")
            .field("blocks", &self.blocks)
            .field("diagonals", &self.diagonals)
            .field("windows", &self.windows)
            .field("own_names", &&self.own_names[..self.own])
            .field("own_spots", &&self.own_spots[..self.own])
            .finish()
    }
}

/// The third way in which the board is divided, after rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Blocks<const N: usize> {
    None,
    Boxes(Shape),
    Jigsaw(Jigsaw<N>),
}

pub(crate) const fn check_size(size: usize) -> Result<(), RulesError> {
    match size {
        MIN_SIZE..=MAX_SIZE => Ok(()),
        _ => Err(RulesError::Size { size }),
    }
}

const fn windows(size: usize) -> usize {
    (size.isqrt() - 1).pow(2)
}

const fn is_printable_name(name: &str) -> bool {
    if name.is_empty() || name.len() > MAX_NAME_BYTES {
        return false;
    }
    let mut bytes = name.as_bytes();
    while let [b' '..=u8::MAX, rest @ ..] = bytes {
        bytes = rest;
    }
    bytes.is_empty()
}

/// # Building rules without a panic
impl<const N: usize> Rules<N> {
    pub(crate) const fn try_latin() -> Result<Self, RulesError> {
        attempt!(check_size(N));
        Ok(Self {
            blocks: Blocks::None,
            diagonals: 0,
            windows: 0,
            own: 0,
            own_names: [""; MAX_OWN_REGIONS],
            own_spots: [[0; N]; MAX_OWN_REGIONS],
        })
    }

    pub(crate) const fn try_classic() -> Result<Self, RulesError> {
        attempt!(check_size(N));
        match Shape::classic(N) {
            Some(shape) => Self::try_boxes(shape.height, shape.width),
            None => Err(RulesError::NoBoxes { size: N }),
        }
    }

    /// Like [`boxes`](Self::boxes), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// assert!(Rules::<12>::try_boxes(4, 3).is_ok());
    /// assert!(Rules::<12>::try_boxes(4, 4).is_err());
    /// ```
    pub const fn try_boxes(height: usize, width: usize) -> Result<Self, RulesError> {
        let latin = attempt!(Self::try_latin());
        if height.saturating_mul(width) != N {
            return Err(RulesError::BoxShape { height, width, size: N });
        }
        Ok(Self { blocks: Blocks::Boxes(Shape { height, width }), ..latin })
    }

    /// Like [`jigsaw`](Self::jigsaw), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let error = Rules::try_jigsaw(&[*b"AAAB", *b"AABB", *b"CCDB", *b"CCDD"]).unwrap_err();
    /// assert_eq!(error.to_string(), "bad rules: region A has 5 cells, expected 4");
    /// ```
    pub const fn try_jigsaw(map: &[[u8; N]; N]) -> Result<Self, RulesError> {
        let latin = attempt!(Self::try_latin());
        Ok(Self { blocks: Blocks::Jigsaw(attempt!(Jigsaw::new(map))), ..latin })
    }

    /// Like [`jigsaw_from_text`](Self::jigsaw_from_text), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let error = Rules::<4>::try_jigsaw_from_text("AAAB\nCABB\nCCD\nCDDD").unwrap_err();
    /// assert!(error.to_string().contains("line 3 of the jigsaw map has 3 labels"));
    /// ```
    pub const fn try_jigsaw_from_text(text: &str) -> Result<Self, RulesError> {
        attempt!(check_size(N));
        Self::try_jigsaw(&attempt!(jigsaw::read_map(text)))
    }

    /// Adds the two long diagonals, as in Sudoku X.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let board = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
    /// assert!(Rules::classic().is_solved(&board));
    /// assert!(!Rules::classic().with_diagonals().is_solved(&board));
    /// ```
    #[must_use]
    pub const fn with_diagonals(self) -> Self {
        Self { diagonals: 2, ..self }
    }

    pub(crate) const fn try_with_windows(self) -> Result<Self, RulesError> {
        if N.isqrt().pow(2) != N {
            return Err(RulesError::NoWindows { size: N });
        }
        Ok(Self { windows: windows(N), ..self })
    }

    /// Like [`with_region`](Self::with_region), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let rules = Rules::<4>::classic().try_with_region("corners", &[(0, 0), (0, 3), (3, 0)]);
    /// assert_eq!(rules.unwrap_err().to_string(), "bad rules: corners has 3 cells, expected 4");
    /// ```
    pub const fn try_with_region(
        mut self,
        name: &'static str,
        cells: &[(usize, usize)],
    ) -> Result<Self, RulesError> {
        if !is_printable_name(name) {
            return Err(RulesError::RegionName { name });
        }
        if self.own == MAX_OWN_REGIONS {
            return Err(RulesError::TooManyRegions { name });
        }
        if cells.len() != N {
            let region = Region::Named(name);
            return Err(RulesError::RegionSize { region, cells: cells.len(), size: N });
        }
        let mut listed = [[false; N]; N];
        let mut k = 0;
        while k < N {
            let (row, column) = cells[k];
            let cell = Cell { row, column };
            let Some(spot) = cell.spot::<N>() else {
                return Err(RulesError::CellOffBoard { name, cell, size: N });
            };
            if listed[row][column] {
                return Err(RulesError::CellTwice { name, cell });
            }
            listed[row][column] = true;
            self.own_spots[self.own][k] = spot;
            k += 1;
        }
        self.own_names[self.own] = name;
        self.own += 1;
        Ok(self)
    }

    /// The index of the first region after the rows, columns and blocks.
    pub(crate) const fn first_extra(&self) -> usize {
        if matches!(self.blocks, Blocks::None) { 2 * N } else { 3 * N }
    }

    pub(crate) const fn region_count(&self) -> usize {
        self.first_extra() + self.diagonals + self.windows + self.own
    }

    /// The name and the cells of the region at `index`, which is below `region_count`.
    pub(crate) const fn region(&self, index: usize) -> (Region, [Spot; N]) {
        let number = index % N;
        match (index / N, &self.blocks) {
            (0, _) => (Region::Row(number), region::row(number)),
            (1, _) => (Region::Column(number), region::column(number)),
            (2, Blocks::Boxes(shape)) => (Region::Box(number), region::box_in_band(*shape, number)),
            (2, Blocks::Jigsaw(map)) => (Region::Jigsaw(map.labels[number]), map.spots[number]),
            _ => self.extra(index - self.first_extra()),
        }
    }

    const fn extra(&self, index: usize) -> (Region, [Spot; N]) {
        match index.checked_sub(self.diagonals) {
            None if index == 0 => (Region::MainDiagonal, region::main_diagonal()),
            None => (Region::AntiDiagonal, region::anti_diagonal()),
            Some(window) => match window.checked_sub(self.windows) {
                None => (Region::Window(window), region::window(window)),
                Some(own) => (Region::Named(self.own_names[own]), self.own_spots[own]),
            },
        }
    }

    /// Whether these rules include the classic rules of 9x9, which the tuned paths know.
    pub(crate) const fn has_3x3_boxes(&self) -> bool {
        matches!(self.blocks, Blocks::Boxes(Shape { height: 3, width: 3 }))
    }

    /// Whether these are those rules and no more.
    pub(crate) const fn is_classic_9x9(&self) -> bool {
        matches!(
            self,
            Self {
                blocks: Blocks::Boxes(Shape { height: 3, width: 3 }),
                diagonals: 0,
                windows: 0,
                own: 0,
                ..
            }
        )
    }
}
