//! The checks that a game runs between moves.

use super::contents::{Contents, Goal};
use super::definition::can_add_up;
use super::failing::Failing;
use super::fault::Fault;
use crate::board::{BLANK, Board, Cell};
use crate::digit_set::DigitSet;
use crate::rules::Rules;

/// # Moves
impl<const N: usize> Rules<N> {
    /// [`check_move`](crate::check_move) under these rules. The cell's cage is looked at last, and
    /// must be able to add up after the move.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let board = [[1, 0, 0, 0], [0; 4], [0; 4], [0; 4]];
    /// let fault = Rules::classic().with_diagonals().check_move(&board, 3, 3, 1).unwrap_err();
    /// assert_eq!(fault.to_string(), "1 at r4c4 clashes with r1c1 in main diagonal");
    /// ```
    pub const fn check_move(
        &self,
        board: &Board<N>,
        row: usize,
        column: usize,
        digit: u8,
    ) -> Result<(), Fault> {
        let cell = Cell { row, column };
        let Some(spot) = cell.spot::<N>() else {
            return Err(Fault::OffBoard { cell, size: N });
        };
        if digit as usize > N {
            return Err(Fault::TooLarge { cell, value: digit, size: N });
        }
        if digit == BLANK {
            return Ok(());
        }
        let mut after = *board;
        after[row][column] = digit;
        let mut index = 0;
        while index < self.region_count() {
            let (name, spots) = self.region(index);
            let contents = Contents::of_region(&after, name, spots, Goal::Valid);
            if let Some(clash) = contents.clash(cell, digit) {
                return Err(clash);
            }
            index += 1;
        }
        let Some(cage) = self.cages.holding(spot) else { return Ok(()) };
        let contents = Contents::of_cage(&after, &cage);
        match (contents.clash(cell, digit), contents.wrong_sum) {
            (Some(fault), _) | (_, Some(fault)) => Err(fault),
            (None, None) => Ok(()),
        }
    }

    /// [`conflicts`](crate::conflicts) under these rules. In a cage that cannot add up, every
    /// filled cell is marked.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let board = [[1, 0, 0, 0], [0, 1, 0, 0], [0; 4], [0; 4]];
    /// assert!(Rules::classic().conflicts(&board)[1][1]);
    /// assert!(!Rules::latin().conflicts(&board)[1][1]);
    /// ```
    #[must_use]
    pub const fn conflicts(&self, board: &Board<N>) -> [[bool; N]; N] {
        let mut marks = [[false; N]; N];
        let mut failing = Failing::new(Goal::Valid);
        while let Some(contents) = failing.next(self, board) {
            let mut k = 0;
            while k < contents.len {
                let cell = contents.cell(k);
                marks[cell.row][cell.column] |= contents.is_conflict(k);
                k += 1;
            }
        }
        marks
    }

    /// [`candidates`](crate::candidates) under these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let rules = Rules::<9>::classic().with_cage(16, &[(0, 0), (0, 1)]);
    /// assert_eq!(rules.candidates(&[[0; 9]; 9])[0][0].iter().collect::<Vec<u8>>(), [7, 9]);
    /// ```
    #[must_use]
    pub const fn candidates(&self, board: &Board<N>) -> [[DigitSet; N]; N] {
        let mut marks = [[DigitSet::up_to(N); N]; N];
        let mut index = 0;
        while index < self.region_count() {
            let (name, spots) = self.region(index);
            let contents = Contents::of_region(board, name, spots, Goal::Valid);
            narrow(&mut marks, &contents, contents.missing);
            index += 1;
        }
        let mut next = self.cages.next(0);
        while let Some(cage) = &next {
            let contents = Contents::of_cage(board, cage);
            // A digit that suits one blank of a cage suits them all.
            if let Some(blank) = contents.find(BLANK, BLANK, 0) {
                let Cell { row, column } = contents.cell(blank);
                let (mut after, mut untried, mut allowed) =
                    (*board, contents.missing, DigitSet::EMPTY);
                while let Some(digit) = untried.pop() {
                    after[row][column] = digit;
                    if can_add_up(&after, cage) {
                        allowed = allowed.with(digit);
                    }
                }
                narrow(&mut marks, &contents, allowed);
            }
            next = self.cages.after(cage);
        }
        marks
    }
}

/// Leaves the blanks of a region or cage only `allowed` digits, and its filled cells none.
const fn narrow<const N: usize>(
    marks: &mut [[DigitSet; N]; N],
    contents: &Contents<N>,
    allowed: DigitSet,
) {
    let mut k = 0;
    while k < contents.len {
        let Cell { row, column } = contents.cell(k);
        let allowed = if contents.values[k] == BLANK { allowed } else { DigitSet::EMPTY };
        marks[row][column] = marks[row][column].within(allowed);
        k += 1;
    }
}
