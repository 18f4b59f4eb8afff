//! Rules are a numbered list of regions (rows, columns, blocks, then extras), and the cages.

// First, so that rustdoc opens `Rules` with its constructors.
mod constructors;

mod build;
pub(crate) mod cage;
pub(crate) mod error;
pub(crate) mod jigsaw;
pub(crate) mod region;

use core::fmt;

use crate::board::{Cell, MAX_SIZE, MIN_SIZE, Spot};
use crate::rules::cage::{Cage, Cages};
use crate::rules::error::RulesError;
use crate::rules::jigsaw::Jigsaw;
use crate::rules::region::{Region, Shape};

pub(crate) const MAX_OWN_REGIONS: usize = 16;
pub(crate) const MAX_NAME_BYTES: usize = 32;
const MAX_WINDOWS: usize = windows(MAX_SIZE);
pub(crate) const MAX_REGIONS: usize = 3 * MAX_SIZE + 2 + MAX_WINDOWS + MAX_OWN_REGIONS;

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
    pub(crate) cages: Cages<N>,
}

/// Lists what the rules add to the rows and columns.
impl<const N: usize> fmt::Debug for Rules<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Rules ")?;
        let regions = (2 * N..self.region_count()).map(|index| self.region(index));
        formatter.debug_set().entries(regions).entries(self.cages()).finish()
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
        let cages = self.cages;
        core::iter::successors(cages.next(0), move |cage| cages.after(cage))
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
        matches!(blocks, Blocks::Boxes(Shape { height: 3, width: 3 }))
            && (*diagonals | *windows | *own | cages.count as usize) == 0
    }
}
