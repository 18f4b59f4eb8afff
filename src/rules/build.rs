//! Builds [`Rules`], and returns an error for bad ones.

use super::cage::Cages;
use super::error::RulesError;
use super::jigsaw::{self, Jigsaw};
use super::region::{Region, Shape};
use super::{Blocks, MAX_NAME_BYTES, MAX_OWN_REGIONS, Rules, check_size, windows};
use crate::board::Cell;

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
    /// Like [`latin`](Self::latin), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// assert!(Rules::<7>::try_latin().is_ok());
    /// assert!(Rules::<3>::try_latin().is_err());
    /// ```
    pub const fn try_latin() -> Result<Self, RulesError> {
        attempt!(check_size(N));
        Ok(Self {
            blocks: Blocks::None,
            diagonals: 0,
            windows: 0,
            own: 0,
            own_names: [""; MAX_OWN_REGIONS],
            own_spots: [[0; N]; MAX_OWN_REGIONS],
            cages: Cages::NONE,
        })
    }

    /// Like [`classic`](Self::classic), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// assert!(Rules::<6>::try_classic().is_ok());
    /// assert!(Rules::<7>::try_classic().is_err());
    /// ```
    pub const fn try_classic() -> Result<Self, RulesError> {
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
        let mut rules = attempt!(Self::try_latin());
        if height.saturating_mul(width) != N {
            return Err(RulesError::BoxShape { height, width, size: N });
        }
        rules.blocks = Blocks::Boxes(Shape { height, width });
        Ok(rules)
    }

    /// Like [`jigsaw`](Self::jigsaw), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let error = Rules::try_jigsaw(&[*b"AAAB", *b"AABB", *b"CCDB", *b"CCDD"]).unwrap_err();
    /// assert_eq!(error.to_string(), "bad rules: region A has 5 cells, expected 4");
    /// ```
    pub const fn try_jigsaw(map: &[[u8; N]; N]) -> Result<Self, RulesError> {
        let mut rules = attempt!(Self::try_latin());
        rules.blocks = Blocks::Jigsaw(attempt!(Jigsaw::new(map)));
        Ok(rules)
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

    /// Like [`with_windows`](Self::with_windows), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// assert!(Rules::<9>::classic().try_with_windows().is_ok());
    /// assert!(Rules::<6>::classic().try_with_windows().is_err());
    /// ```
    pub const fn try_with_windows(self) -> Result<Self, RulesError> {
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

    /// Like [`with_cage`](Self::with_cage), but returns the error.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let error = Rules::<9>::classic().try_with_cage(18, &[(0, 0), (0, 1)]).unwrap_err();
    /// assert!(error.to_string().ends_with("2 different digits add up to between 3 and 17"));
    /// ```
    pub const fn try_with_cage(
        mut self,
        sum: usize,
        cells: &[(usize, usize)],
    ) -> Result<Self, RulesError> {
        attempt!(self.cages.add(sum, cells));
        Ok(self)
    }
}
