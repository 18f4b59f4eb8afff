//! The methods of [`Rules`] that apply them to a board. Each leads to the folder that does the work.

use core::fmt::Display;

use crate::bits::CellSet;
use crate::board::{Board, Cell, OffBoard};
use crate::check::fault::Fault;
use crate::check::report::Report;
use crate::check::{self, moves};
use crate::digit_set::DigitSet;
use crate::logic::geometry::Geometry;
use crate::logic::grade::{Grade, Grades};
use crate::logic::ladder::steps;
use crate::logic::step::Step;
use crate::logic::verdict::{grade, prove, prove_unique};
use crate::message::board::AsGrid;
use crate::message::report::or_report;
use crate::rules::Rules;
use crate::solve::budget::{DEFAULT_BUDGET, fuel_of};
use crate::solve::search;
use crate::solve::solutions::Solutions;
use crate::text::{Text, fail, short_room};

/// # Assertions
///
/// ```
/// # use const_sudoku::{Board, Rules};
/// const X: Rules<4> = Rules::classic().with_diagonals();
/// const PUZZLE: Board<4> = [[1, 2, 3, 0], [0; 4], [4, 0, 0, 0], [0; 4]];
/// const KEY: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [4, 3, 2, 1], [2, 1, 4, 3]];
///
/// const _: () = X.assert_solved(&KEY);
/// const _: () = X.assert_valid(&PUZZLE);
/// const _: () = X.assert_solves(&KEY, &PUZZLE);
/// const _: () = X.assert_unique(&PUZZLE);
/// ```
impl<const N: usize> Rules<N> {
    /// [`assert_solved`](crate::assert_solved) under these rules.
    #[track_caller]
    pub const fn assert_solved(&self, board: &Board<N>) {
        or_report(check::check_solved(self, board));
    }

    /// [`assert_valid`](crate::assert_valid) under these rules.
    #[track_caller]
    pub const fn assert_valid(&self, board: &Board<N>) {
        or_report(check::check_valid(self, board));
    }

    /// [`assert_solves`](crate::assert_solves) under these rules.
    #[track_caller]
    pub const fn assert_solves(&self, key: &Board<N>, puzzle: &Board<N>) {
        or_report(check::check_solves(self, key, puzzle));
    }

    /// [`assert_unique`](crate::assert_unique) under these rules.
    #[track_caller]
    pub const fn assert_unique(&self, board: &Board<N>) {
        or_report(prove_unique(self, board, DEFAULT_BUDGET));
    }

    /// [`assert_solvable_by`](crate::assert_solvable_by) under these rules.
    #[track_caller]
    pub const fn assert_solvable_by(&self, board: &Board<N>, max_grade: Grade) {
        let (grades, mut fuel) =
            (Grades { min: None, max: Some(max_grade) }, fuel_of(DEFAULT_BUDGET));
        if let Err(refusal) = &prove(self, board, grades, &mut fuel) {
            refusal.explained(fuel).fail();
        }
    }
}

/// # Checks
///
/// ```
/// # use const_sudoku::Rules;
/// let board = [[1, 0, 0, 0], [0; 4], [0; 4], [0, 0, 0, 1]];
/// assert!(Rules::classic().is_valid(&board));
///
/// let report = Rules::classic().with_diagonals().check_valid(&board).unwrap_err();
/// assert!(report.to_string().starts_with("not valid: main diagonal has 1 twice"));
/// ```
impl<const N: usize> Rules<N> {
    /// [`is_solved`](crate::is_solved) under these rules.
    #[must_use]
    pub const fn is_solved(&self, board: &Board<N>) -> bool {
        check::is_solved(self, board)
    }

    /// [`is_valid`](crate::is_valid) under these rules.
    #[must_use]
    pub const fn is_valid(&self, board: &Board<N>) -> bool {
        check::is_valid(self, board)
    }

    /// [`check_solved`](crate::check_solved) under these rules.
    pub const fn check_solved(&self, board: &Board<N>) -> Result<(), Report<N>> {
        check::check_solved(self, board)
    }

    /// [`check_valid`](crate::check_valid) under these rules.
    pub const fn check_valid(&self, board: &Board<N>) -> Result<(), Report<N>> {
        check::check_valid(self, board)
    }

    /// [`check_solves`](crate::check_solves) under these rules.
    pub const fn check_solves(&self, key: &Board<N>, puzzle: &Board<N>) -> Result<(), Report<N>> {
        check::check_solves(self, key, puzzle)
    }
}

/// # Moves
///
/// ```
/// # use const_sudoku::Rules;
/// let rules = Rules::<9>::classic().with_cage(16, &[(0, 0), (0, 1)]);
/// assert_eq!(rules.candidates(&[[0; 9]; 9])[0][0].iter().collect::<Vec<u8>>(), [7, 9]);
/// assert_eq!(
///     rules.check_move(&[[0; 9]; 9], 0, 0, 8).unwrap_err().to_string(),
///     "the 16 cage at r1c1 adds up to 8 so far, and 1 blank cannot add 8 with the digits left",
/// );
/// ```
impl<const N: usize> Rules<N> {
    /// [`check_move`](crate::check_move) under these rules. The cell's cage is looked at last, and
    /// must be able to add up after the move.
    pub const fn check_move(
        &self,
        board: &Board<N>,
        row: usize,
        column: usize,
        digit: u8,
    ) -> Result<(), Fault> {
        moves::check_move(self, board, Cell { row, column }, digit)
    }

    /// [`conflicts`](crate::conflicts) under these rules. In a cage that cannot add up, every
    /// filled cell is marked.
    #[must_use]
    pub const fn conflicts(&self, board: &Board<N>) -> [[bool; N]; N] {
        moves::conflicts(self, board)
    }

    /// [`candidates`](crate::candidates) under these rules.
    #[must_use]
    pub const fn candidates(&self, board: &Board<N>) -> [[DigitSet; N]; N] {
        moves::candidates(self, board)
    }

    /// The cells that a cell sees, in reading order: the others of its regions and its cage. When it gets
    /// a digit, these lose that pencil mark.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// assert_eq!(Rules::<9>::classic().peers(4, 4).count(), 20);
    /// assert_eq!(Rules::<9>::classic().with_diagonals().peers(4, 4).count(), 32);
    /// ```
    ///
    /// # Panics
    ///
    /// If the cell is off the board, as indexing a board would.
    #[track_caller]
    pub fn peers(&self, row: usize, column: usize) -> impl Iterator<Item = Cell> + Clone + use<N> {
        let cell = Cell { row, column };
        if cell.spot::<N>().is_none() {
            let room = &mut short_room();
            let text = &mut Text::new(room);
            append!(text, OffBoard(cell, N));
            fail(text);
        }
        Geometry::new(self).seen_from(cell, CellSet::ALL).iter()
    }
}

/// # Solving
///
/// ```
/// # use const_sudoku::{Rules, Solutions};
/// let board = [[1, 2, 3, 0], [0; 4], [4, 0, 0, 0], [0; 4]];
/// assert!(matches!(Rules::classic().solve(&board), Solutions::Many(..)));
/// assert!(matches!(Rules::classic().with_diagonals().solve(&board), Solutions::One(_)));
/// assert_eq!(Rules::latin().solve_within(&board, 0), Solutions::Undecided);
/// ```
impl<const N: usize> Rules<N> {
    /// [`solve`](crate::solve()) under these rules.
    pub const fn solve(&self, board: &Board<N>) -> Solutions<N> {
        self.solve_within(board, DEFAULT_BUDGET)
    }

    /// [`solve_within`](crate::solve_within) under these rules.
    pub const fn solve_within(&self, board: &Board<N>, budget: u64) -> Solutions<N> {
        search(self, board, &mut fuel_of(budget))
    }
}

/// # Grades and hints
///
/// ```
/// # use const_sudoku::{Grade, Rules};
/// let rules = Rules::<9>::classic().with_cage(17, &[(0, 0), (0, 1)]);
/// let step = rules.steps(&[[0; 9]; 9]).next().unwrap();
/// assert_eq!((step.grade(), step.struck().count()), (Grade::CageSums, 14));
/// assert_eq!(rules.grade(&[[0; 9]; 9]), None);
/// ```
impl<const N: usize> Rules<N> {
    /// [`grade`](fn@crate::grade) under these rules.
    #[must_use]
    pub const fn grade(&self, board: &Board<N>) -> Option<Grade> {
        grade(self, board)
    }

    /// [`steps`](crate::steps) under these rules.
    pub fn steps(&self, board: &Board<N>) -> impl Iterator<Item = Step<N>> + Clone + use<N> {
        steps(self, board, &[[DigitSet::EMPTY; N]; N])
    }

    /// The [`steps`](crate::steps) from a player's board and pencil marks, so that none repeats what the
    /// player has struck. A blank with no marks counts as not yet pencilled in, and a mark that a digit on
    /// the board rules out is ignored.
    ///
    /// The steps take the player's word, so [look for a mistake first](crate::guide::grades#hints).
    pub fn steps_with_marks(
        &self,
        board: &Board<N>,
        marks: &[[DigitSet; N]; N],
    ) -> impl Iterator<Item = Step<N>> + Clone + use<N> {
        steps(self, board, marks)
    }
}

/// # Printing
impl<const N: usize> Rules<N> {
    /// [`as_grid`](crate::as_grid) with the boxes or the jigsaw regions of these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let rules = Rules::<4>::jigsaw_from_text("AAAB CABB CCDB CDDD");
    /// let grid = rules.as_grid(&[[1, 2, 3, 4], [0; 4], [0; 4], [0; 4]]).to_string();
    /// assert!(grid.starts_with("\
    /// +---+---+---+---+
    /// | 1   2   3 | 4 |
    /// +---+   +---+   +
    /// | . | . | .   . |"));
    /// ```
    #[must_use]
    pub const fn as_grid(&self, board: &Board<N>) -> impl Display + use<N> {
        AsGrid(*self, *board)
    }
}
