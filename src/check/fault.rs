//! One thing that is wrong, and how it is put into words.

use core::error::Error;

use crate::board::{Cell, OffBoard, Value};
use crate::rules::region::Region;
use crate::text::{Count, Piece, Text};

/// One thing that is wrong with a board or a move. A [`Report`](crate::Report) lists them.
///
/// ```
/// use const_sudoku::{Cell, Fault, Region, check_move};
///
/// let board = [[1, 0, 0, 0], [0; 4], [0; 4], [0; 4]];
/// let fault = check_move(&board, 0, 3, 1).unwrap_err();
/// assert!(matches!(
///     fault,
///     Fault::Clash { region: Region::Row(0), other: Cell { row: 0, column: 0 }, .. },
/// ));
/// assert_eq!(fault.to_string(), "1 at r1c4 clashes with r1c1 in row 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// Two cells of a region or a cage hold the same digit.
    Clash {
        /// The region that the two cells share.
        region: Region,
        /// The digit.
        digit: u8,
        /// The later of the two cells in the region, or the cell of the move.
        cell: Cell,
        /// The first cell of the region that holds the digit already.
        other: Cell,
    },
    /// A region of a board that should be solved lacks a digit.
    Missing {
        /// The region.
        region: Region,
        /// The digit.
        digit: u8,
    },
    /// A board that should be solved has a blank.
    Blank {
        /// The blank cell.
        cell: Cell,
    },
    /// A cell or a move holds a value above the largest digit.
    TooLarge {
        /// The cell.
        cell: Cell,
        /// The value.
        value: u8,
        /// The board's `N`.
        size: usize,
    },
    /// A move names a row or a column that the board does not have.
    OffBoard {
        /// The place as it was given.
        cell: Cell,
        /// The board's `N`.
        size: usize,
    },
    /// A key, which is a board offered as a puzzle's solution, does not keep one of the givens.
    ChangedGiven {
        /// The cell.
        cell: Cell,
        /// What the puzzle has there.
        given: u8,
        /// What the key has there.
        value: u8,
    },
    /// No givens clash, yet no way of filling the blanks works.
    NoSolution,
    /// The puzzle has at least two solutions, which differ in this cell.
    Ambiguous {
        /// The cell.
        cell: Cell,
        /// Its digit in one solution.
        one: u8,
        /// Its digit in another.
        another: u8,
    },
    /// The solver spent its budget without an answer.
    Undecided,
    /// A cage does not add up to its sum, and no digits that it lacks can make it.
    WrongSum {
        /// What the cage should add up to.
        sum: usize,
        /// The cage's first cell in reading order.
        first: Cell,
        /// What its filled cells add up to, with the move if there is one.
        total: usize,
        /// How many of its cells are blank.
        blanks: usize,
    },
}

impl Piece<Fault> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        match self.0 {
            Fault::Clash { region, digit, cell, other } => {
                append!(text, digit, " at ", cell, " clashes with ", other, " in ", region);
            }
            Fault::Missing { region, digit } => append!(text, region, " has no ", digit),
            Fault::Blank { cell } => append!(text, cell, " is blank"),
            Fault::TooLarge { cell, value, size } => {
                append!(text, value, " at ", cell, " is above ", size);
            }
            Fault::OffBoard { cell, size } => append!(text, OffBoard(cell, size)),
            Fault::ChangedGiven { cell, given, value } => {
                append!(text, cell, " is ", Value(value, "blank"));
                append!(text, ", but the puzzle gives ", given);
            }
            Fault::NoSolution => {
                append!(text, "no solution: no two givens clash, ");
                append!(text, "but the blanks cannot all be filled");
            }
            Fault::Ambiguous { cell, one, another } => {
                append!(text, cell, " can be ", one, " or ", another);
            }
            Fault::Undecided => {
                append!(text, "undecided: the solver spent its budget before it had an answer");
            }
            Fault::WrongSum { sum, first, total, blanks } => {
                append!(text, Region::Cage { sum, first }, " adds up to ", total);
                match Count(blanks, "blank") {
                    Count(0, _) => {}
                    blanks if total >= sum => append!(text, " already, with ", blanks, " left"),
                    blanks => {
                        append!(text, " so far, and ", blanks, " cannot add ", sum - total);
                        append!(text, " with the digits left");
                    }
                }
            }
        }
    }
}

display_as_piece!(Fault);

impl Error for Fault {}
