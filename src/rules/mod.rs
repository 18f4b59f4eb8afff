//! Rules are a numbered list of regions (rows, columns, blocks, then extras), and the cages. This
//! file builds and lists them; `rules_methods.rs` has the methods that apply them to a board.

mod bytes;
pub(crate) mod cage;
pub(crate) mod error;
pub(crate) mod jigsaw;
pub(crate) mod region;

use core::fmt;

use self::cage::{Cage, Cages};
use self::error::{MAX_NAME_BYTES, MAX_OWN_REGIONS, RulesError, check_size, or_rules_error};
use self::jigsaw::Jigsaw;
use self::region::{Region, Shape};
use crate::board::{Cell, MAX_SIZE, Spot};

pub(crate) const MAX_REGIONS: usize = 3 * MAX_SIZE + 2 + windows(MAX_SIZE) + MAX_OWN_REGIONS;

/// Which regions of an `N` by `N` board must hold every digit, and what its cages add up to.
///
/// Every set of rules has the rows and the columns. Start from [`classic`](Self::classic),
/// [`boxes`](Self::boxes), [`latin`](Self::latin) or [`jigsaw`](Self::jigsaw), and add
/// [diagonals](Self::with_diagonals), [windows](Self::with_windows),
/// [regions of your own](Self::with_region) or [cages](Self::with_cage). The crate's checks, solver
/// and assertions are then methods.
///
/// ```
/// use const_sudoku::{Board, Rules};
///
/// const X: Rules<4> = Rules::classic().with_diagonals();
/// const BOARD: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [4, 3, 2, 1], [2, 1, 4, 3]];
/// const _: () = X.assert_solved(&BOARD);
/// ```
///
/// # Panics
///
/// Bad rules, or an `N` that is not from 4 to 25, make a constructor panic, which in a `const` is a
/// compile error. For rules that arrive at run time, each has a `try_` twin that returns the
/// [`RulesError`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules<const N: usize = 9> {
    pub(crate) blocks: Blocks<N>,
    pub(crate) diagonals: usize,
    pub(crate) windows: usize,
    own: usize,
    own_names: [&'static str; MAX_OWN_REGIONS],
    own_spots: [[Spot; N]; MAX_OWN_REGIONS],
    pub(crate) cages: Cages<N>,
}

/// The third way in which the board is divided, after rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Blocks<const N: usize> {
    None,
    Boxes(Shape),
    Jigsaw(Jigsaw<N>),
}

/// # Building rules
impl<const N: usize> Rules<N> {
    /// Rows, columns and boxes: the rules of the crate's free functions. The boxes are as near to
    /// square as possible and no taller than wide, so `N` must not be a prime.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// assert_eq!(Rules::<6>::classic(), Rules::boxes(2, 3));
    /// assert!(Rules::<7>::try_classic().is_err());
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn classic() -> Self {
        or_rules_error(Self::try_classic())
    }

    /// [`classic`](Self::classic), or the error.
    pub const fn try_classic() -> Result<Self, RulesError> {
        attempt!(check_size(N));
        match Shape::classic(N) {
            Some(shape) => Self::try_boxes(shape.height, shape.width),
            None => Err(RulesError::NoBoxes { size: N }),
        }
    }

    /// Rows, columns, and boxes of this height and width, which must hold `N` cells.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const TALL: Rules<6> = Rules::boxes(3, 2);
    /// assert!(Rules::<12>::try_boxes(4, 4).is_err());
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn boxes(height: usize, width: usize) -> Self {
        or_rules_error(Self::try_boxes(height, width))
    }

    /// [`boxes`](Self::boxes), or the error.
    pub const fn try_boxes(height: usize, width: usize) -> Result<Self, RulesError> {
        let latin = attempt!(Self::try_latin());
        if height.saturating_mul(width) != N {
            return Err(RulesError::BoxShape { height, width, size: N });
        }
        Ok(Self { blocks: Blocks::Boxes(Shape { height, width }), ..latin })
    }

    /// Rows and columns only: a Latin square.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const SEVEN: Rules<7> = Rules::latin();
    /// assert!(Rules::<3>::try_latin().is_err());
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn latin() -> Self {
        or_rules_error(Self::try_latin())
    }

    /// [`latin`](Self::latin), or the error.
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

    /// Rows, columns, and a region for each label in `map`. Any bytes serve as labels, and each must
    /// occur `N` times. A region need not be connected.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const JIGSAW: Rules<4> = Rules::jigsaw(&[*b"AAAB", *b"CABB", *b"CCDB", *b"CDDD"]);
    ///
    /// let error = Rules::try_jigsaw(&[*b"AAAB", *b"AABB", *b"CCDB", *b"CCDD"]).unwrap_err();
    /// assert_eq!(error.to_string(), "bad rules: region A has 5 cells, expected 4");
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn jigsaw(map: &[[u8; N]; N]) -> Self {
        or_rules_error(Self::try_jigsaw(map))
    }

    /// [`jigsaw`](Self::jigsaw), or the error.
    pub const fn try_jigsaw(map: &[[u8; N]; N]) -> Result<Self, RulesError> {
        let latin = attempt!(Self::try_latin());
        Ok(Self { blocks: Blocks::Jigsaw(attempt!(Jigsaw::new(map))), ..latin })
    }

    /// [`jigsaw`](Self::jigsaw) with the map as text, a row a line or all on one line. A label is
    /// one ASCII letter or digit. Spaces, tabs, `,`, `;` and `|` may stand between labels.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const JIGSAW: Rules<4> = Rules::jigsaw_from_text("
    ///     A A A B
    ///     C A B B
    ///     C C D B
    ///     C D D D
    /// ");
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn jigsaw_from_text(text: &str) -> Self {
        or_rules_error(Self::try_jigsaw_from_text(text))
    }

    /// [`jigsaw_from_text`](Self::jigsaw_from_text), or the error.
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

    /// Adds Windoku's windows: squares of `N` cells that stand one cell away from the edge and from
    /// each other. A 9x9 board has four. `N` must be 4, 9, 16 or 25.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const WINDOKU: Rules = Rules::classic().with_windows();
    /// assert!(Rules::<6>::classic().try_with_windows().is_err());
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn with_windows(self) -> Self {
        or_rules_error(self.try_with_windows())
    }

    /// [`with_windows`](Self::with_windows), or the error.
    pub const fn try_with_windows(self) -> Result<Self, RulesError> {
        if N.isqrt().pow(2) != N {
            return Err(RulesError::NoWindows { size: N });
        }
        Ok(Self { windows: windows(N), ..self })
    }

    /// Adds a region of your own, up to 16: `N` different cells as `(row, column)`, counted from 0.
    /// Messages call it by its name, which is 1 to 32 bytes of printable text.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const CORNERS: Rules<4> =
    ///     Rules::classic().with_region("corners", &[(0, 0), (0, 3), (3, 0), (3, 3)]);
    ///
    /// let rules = Rules::<4>::classic().try_with_region("corners", &[(0, 0), (0, 3), (3, 0)]);
    /// assert_eq!(rules.unwrap_err().to_string(), "bad rules: corners has 3 cells, expected 4");
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn with_region(self, name: &'static str, cells: &[(usize, usize)]) -> Self {
        or_rules_error(self.try_with_region(name, cells))
    }

    /// [`with_region`](Self::with_region), or the error.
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
        counting!(for k in 0..N {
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
        });
        self.own_names[self.own] = name;
        self.own += 1;
        Ok(self)
    }

    /// Adds a cage, as in killer Sudoku: its cells hold different digits that add up to `sum`, which
    /// must be possible. The cells are `(row, column)`, counted from 0, and in no other cage. They
    /// need not touch, and the cages need not cover the board.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const KILLER: Rules<4> = Rules::classic().with_cage(3, &[(0, 0), (0, 1)]);
    /// assert!(KILLER.is_valid(&[[2, 0, 0, 0], [0; 4], [0; 4], [0; 4]]));
    /// assert!(!KILLER.is_valid(&[[3, 0, 0, 0], [0; 4], [0; 4], [0; 4]]));
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn with_cage(self, sum: usize, cells: &[(usize, usize)]) -> Self {
        or_rules_error(self.try_with_cage(sum, cells))
    }

    /// [`with_cage`](Self::with_cage), or the error.
    pub const fn try_with_cage(
        mut self,
        sum: usize,
        cells: &[(usize, usize)],
    ) -> Result<Self, RulesError> {
        attempt!(self.cages.add(sum, cells));
        Ok(self)
    }
}

/// # Listing regions and cages
impl<const N: usize> Rules<N> {
    /// Every region with its cells: the rows, the columns, the boxes or a jigsaw's regions, and
    /// then the diagonals, the windows and your own. The cages are [listed apart](Self::cages).
    ///
    /// ```
    /// # use const_sudoku::{Cell, Region, Rules};
    /// let (region, cells) = Rules::<4>::classic().with_diagonals().regions().last().unwrap();
    /// assert_eq!(region, Region::AntiDiagonal);
    /// assert_eq!(cells[0], Cell { row: 0, column: 3 });
    /// ```
    pub fn regions(&self) -> impl ExactSizeIterator<Item = (Region, [Cell; N])> + Clone + use<N> {
        let rules = *self;
        let regions = (0..self.region_count()).map(move |index| rules.region(index));
        regions.map(|(region, spots)| (region, spots.map(Cell::at::<N>)))
    }

    /// Every cage, in the reading order of their first cells.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let rules = Rules::<4>::classic().with_cage(7, &[(3, 2), (3, 3)]).with_cage(1, &[(0, 0)]);
    /// assert_eq!(rules.cages().map(|cage| cage.sum()).collect::<Vec<_>>(), [1, 7]);
    /// ```
    pub fn cages(&self) -> impl Iterator<Item = Cage<N>> + Clone + use<N> {
        let (cages, mut spot) = (self.cages, 0);
        core::iter::from_fn(move || cages.next(&mut spot))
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
        let first_own = self.diagonals + self.windows;
        if index >= first_own {
            (Region::Named(self.own_names[index - first_own]), self.own_spots[index - first_own])
        } else if index >= self.diagonals {
            (Region::Window(index - self.diagonals), region::window(index - self.diagonals))
        } else if index == 0 {
            (Region::MainDiagonal, region::main_diagonal())
        } else {
            (Region::AntiDiagonal, region::anti_diagonal())
        }
    }

    /// Whether these are the classic rules of 9x9 and no more, which the fast paths know.
    ///
    /// The pattern names every field, so a new kind of rule does not compile until it is ruled out
    /// here.
    pub(crate) const fn is_classic_9x9(&self) -> bool {
        let Self { blocks, diagonals, windows, own, own_names: _, own_spots: _, cages } = self;
        N == 9
            && matches!(blocks, Blocks::Boxes(Shape { height: 3, .. }))
            && (*diagonals | *windows | *own | cages.count as usize) == 0
    }
}

/// Lists what the rules add to the rows and columns.
impl<const N: usize> fmt::Debug for Rules<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Rules ")?;
        let regions = (2 * N..self.region_count()).map(|index| self.region(index));
        formatter.debug_set().entries(regions).entries(self.cages()).finish()
    }
}

const fn windows(size: usize) -> usize {
    (size.isqrt() - 1).pow(2)
}

const fn is_printable_name(name: &str) -> bool {
    let mut bytes = name.as_bytes();
    while let [b' '..=u8::MAX, rest @ ..] = bytes {
        bytes = rest;
    }
    bytes.is_empty() && matches!(name.len(), 1..=MAX_NAME_BYTES)
}
