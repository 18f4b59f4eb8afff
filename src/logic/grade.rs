//! How hard a puzzle is, and how hard it may be.

use crate::text::{Piece, Text};

/// How hard a puzzle is: the lowest of these rungs whose techniques, with those below it, fill the
/// board. [The guide](crate::guide::grades) has more.
///
/// A cell's *candidates* are the digits that it could still get. Two cells *see* each other if they
/// share a region or a cage.
///
/// ```
/// use const_sudoku::{Grade, grade};
///
/// let board = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
/// assert!(grade(&board).is_some_and(|grade| grade <= Grade::HiddenSingles));
/// assert_eq!(Grade::HiddenSingles.to_string(), "HiddenSingles");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// A cell gets its only candidate, which the cells that see it lose.
    NakedSingles,
    /// A digit goes to its only place in a region.
    HiddenSingles,
    /// A cell loses a candidate that no way to fill its cage uses.
    CageSums,
    /// If a digit's places in one region all lie in another, it loses its other places there.
    LockedCandidates,
    /// Two cells of a region have only two digits, or two digits have only two places.
    Pairs,
    /// Whole regions have a known total, so the cells by which their cages miss it have a sum too.
    /// It takes a region, or a run of rows or columns, where at most four of those cells are blank.
    RuleOf45,
    /// As `Pairs`, with three or four.
    Subsets,
    /// In two, three or four rows a digit has only as many columns, or the other way round: an X-wing,
    /// a swordfish or a jellyfish.
    Fish,
    /// Whichever candidate a cell gets, one of two or three cells gets a certain digit: an XY-wing or
    /// an XYZ-wing.
    Wings,
    /// A cell loses a candidate after which singles would leave a cell with no digit, or a digit with no
    /// place in a region.
    Trial,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: &[Self] = &[
        Self::NakedSingles,
        Self::HiddenSingles,
        Self::CageSums,
        Self::LockedCandidates,
        Self::Pairs,
        Self::RuleOf45,
        Self::Subsets,
        Self::Fish,
        Self::Wings,
        Self::Trial,
    ];

    /// `<`, which as a trait method cannot be called in a `const fn`.
    pub(super) const fn is_below(self, other: Self) -> bool {
        (self as u8) < other as u8
    }
}

impl Piece<Grade> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        let name = match self.0 {
            Grade::NakedSingles => "NakedSingles",
            Grade::HiddenSingles => "HiddenSingles",
            Grade::CageSums => "CageSums",
            Grade::LockedCandidates => "LockedCandidates",
            Grade::Pairs => "Pairs",
            Grade::RuleOf45 => "RuleOf45",
            Grade::Subsets => "Subsets",
            Grade::Fish => "Fish",
            Grade::Wings => "Wings",
            Grade::Trial => "Trial",
        };
        append!(text, name);
    }
}

display_as_piece!(Grade);

/// The grades that a puzzle may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grades {
    /// A puzzle with no grade is above any.
    pub min: Option<Grade>,
    /// A puzzle with no grade is above this one too.
    pub max: Option<Grade>,
}

impl Grades {
    /// No limits.
    pub const ANY: Self = Self { min: None, max: None };

    /// Whether no puzzle can be within them.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        matches!(self, Self { min: Some(min), max: Some(max) } if max.is_below(min))
    }
}
