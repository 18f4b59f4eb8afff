//! The checks that a game runs between moves.

use super::definition::{Check, Goal};
use super::fault::Fault;
use super::region_contents::RegionContents;
use crate::board::{BLANK, Board, Cell};
use crate::rules::Rules;

/// # Moves
impl<const N: usize> Rules<N> {
    /// [`check_move`](crate::check_move) under these rules.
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
        let mut others = *board;
        others[row][column] = BLANK;
        let mut index = 0;
        while index < self.region_count() {
            let contents = RegionContents::new(self, &others, index);
            if let (true, Some(k)) = (contents.covers(spot), contents.find(digit, digit, 0)) {
                let (region, other) = (contents.region, contents.cell(k));
                return Err(Fault::Clash { region, digit, cell, other });
            }
            index += 1;
        }
        Ok(())
    }

    /// [`conflicts`](crate::conflicts) under these rules.
    ///
    /// ```
    /// # use const_sudoku::Rules;
    /// let board = [[1, 0, 0, 0], [0, 1, 0, 0], [0; 4], [0; 4]];
    /// assert!(Rules::classic().conflicts(&board)[1][1]);
    /// assert!(!Rules::latin().conflicts(&board)[1][1]);
    /// ```
    #[must_use]
    pub const fn conflicts(&self, board: &Board<N>) -> [[bool; N]; N] {
        let check = Check { rules: self, board, goal: Goal::Valid };
        let mut marks = [[false; N]; N];
        let mut start = 0;
        while let Some(index) = check.next_failing(start, self.region_count()) {
            let contents = RegionContents::new(self, board, index);
            let mut k = 0;
            while k < N {
                let cell = contents.cell(k);
                marks[cell.row][cell.column] |= contents.is_conflict(k);
                k += 1;
            }
            start = index + 1;
        }
        marks
    }
}
