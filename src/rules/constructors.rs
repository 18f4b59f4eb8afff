//! The constructors of [`Rules`] that panic, so that bad rules in a `const` are a compile error.

use super::Rules;
use crate::panic::or_rules_error;

/// # Building rules
impl<const N: usize> Rules<N> {
    /// Rows, columns and boxes: the rules of the crate's free functions. The boxes are as near to
    /// square as possible and no taller than wide, so those of 6x6 are 2 high by 3 wide.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// assert_eq!(Rules::<6>::classic(), Rules::boxes(2, 3));
    /// ```
    ///
    /// # Panics
    ///
    /// If `N` is a prime, or is not from 4 to 25.
    #[must_use]
    #[track_caller]
    pub const fn classic() -> Self {
        or_rules_error(Self::try_classic())
    }

    /// Rows, columns, and boxes of this height and width.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const TALL: Rules<6> = Rules::boxes(3, 2);
    /// ```
    ///
    /// # Panics
    ///
    /// If `height * width` is not `N`, or `N` is not from 4 to 25.
    #[must_use]
    #[track_caller]
    pub const fn boxes(height: usize, width: usize) -> Self {
        or_rules_error(Self::try_boxes(height, width))
    }

    /// Rows and columns only: a Latin square.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const SEVEN: Rules<7> = Rules::latin();
    /// ```
    ///
    /// # Panics
    ///
    /// If `N` is not from 4 to 25.
    #[must_use]
    #[track_caller]
    pub const fn latin() -> Self {
        or_rules_error(Self::try_latin())
    }

    /// Rows, columns, and a region for each label in `map`. Any bytes serve as labels, and a
    /// region need not be connected.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const JIGSAW: Rules<4> = Rules::jigsaw(&[*b"AAAB", *b"CABB", *b"CCDB", *b"CDDD"]);
    /// ```
    ///
    /// # Panics
    ///
    /// If a label does not occur exactly `N` times, or `N` is not from 4 to 25.
    #[must_use]
    #[track_caller]
    pub const fn jigsaw(map: &[[u8; N]; N]) -> Self {
        or_rules_error(Self::try_jigsaw(map))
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
    ///
    /// # Panics
    ///
    /// If the text is not such a map, and where `jigsaw` does.
    #[must_use]
    #[track_caller]
    pub const fn jigsaw_from_text(text: &str) -> Self {
        or_rules_error(Self::try_jigsaw_from_text(text))
    }

    /// Adds Windoku's windows: squares of `N` cells that stand one cell away from the edge and from
    /// each other. A 9x9 board has four.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const WINDOKU: Rules = Rules::classic().with_windows();
    /// ```
    ///
    /// # Panics
    ///
    /// If `N` is not 4, 9, 16 or 25.
    #[must_use]
    #[track_caller]
    pub const fn with_windows(self) -> Self {
        or_rules_error(self.try_with_windows())
    }

    /// Adds a region of your own: `N` cells as `(row, column)`, counted from 0. Messages call it
    /// by its name.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const CORNERS: Rules<4> =
    ///     Rules::classic().with_region("corners", &[(0, 0), (0, 3), (3, 0), (3, 3)]);
    /// ```
    ///
    /// # Panics
    ///
    /// If the cells are not `N` different cells of the board, if the name is not 1 to 32 bytes of
    /// printable text, or if the rules already have 16 regions of your own.
    #[must_use]
    #[track_caller]
    pub const fn with_region(self, name: &'static str, cells: &[(usize, usize)]) -> Self {
        or_rules_error(self.try_with_region(name, cells))
    }

    /// Adds a cage, as in killer Sudoku: its cells hold different digits that add up to `sum`. The
    /// cells are `(row, column)`, counted from 0. They need not touch, and the cages need not cover
    /// the board.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// const KILLER: Rules<4> = Rules::classic().with_cage(3, &[(0, 0), (0, 1)]);
    /// assert!(KILLER.is_valid(&[[2, 0, 0, 0], [0; 4], [0; 4], [0; 4]]));
    /// assert!(!KILLER.is_valid(&[[3, 0, 0, 0], [0; 4], [0; 4], [0; 4]]));
    /// ```
    ///
    /// # Panics
    ///
    /// If the cells are not 1 to `N` different cells of the board, if one is in another cage, or if
    /// that many different digits cannot add up to `sum`.
    #[must_use]
    #[track_caller]
    pub const fn with_cage(self, sum: usize, cells: &[(usize, usize)]) -> Self {
        or_rules_error(self.try_with_cage(sum, cells))
    }
}
