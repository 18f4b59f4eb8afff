//! Goes through the faults behind a report, one at a time.

use super::definition::{Check, Goal};
use super::fault::Fault;
use super::region_contents::RegionContents;
use super::report::{Reason, Report, next_changed};
use crate::board::{BLANK, Cell, Spot};
use crate::rules::Rules;

impl<const N: usize> Report<N> {
    /// The first of the [`faults`](Self::faults).
    ///
    /// ```
    /// use const_sudoku::{Cell, Fault, check_solved};
    ///
    /// let report = check_solved(&[[0; 4]; 4]).unwrap_err();
    /// assert_eq!(report.fault(), Fault::Blank { cell: Cell { row: 0, column: 0 } });
    /// ```
    #[must_use]
    pub const fn fault(&self) -> Fault {
        let mut progress = Progress::START;
        match self.next_fault(&mut progress) {
            Some(fault) => fault,
            None => unreachable!(), // only a failed check makes a report
        }
    }

    /// Every fault, region by region: rows, columns, boxes, then any others. Changed givens come
    /// last. A blank or a value that is too large is listed once, with its row.
    ///
    /// ```
    /// let board = [[1, 1, 0, 0], [0; 4], [0; 4], [0, 0, 0, 7]];
    /// let report = const_sudoku::check_valid(&board).unwrap_err();
    /// let faults: Vec<String> = report.faults().map(|fault| fault.to_string()).collect();
    /// assert_eq!(faults, [
    ///     "1 at r1c2 clashes with r1c1 in row 1",
    ///     "7 at r4c4 is above 4",
    ///     "1 at r1c2 clashes with r1c1 in box 1",
    /// ]);
    /// ```
    pub fn faults(&self) -> impl Iterator<Item = Fault> + use<N> {
        let (report, mut progress) = (*self, Progress::START);
        core::iter::from_fn(move || report.next_fault(&mut progress))
    }

    pub(crate) const fn check(&self) -> Check<'_, N> {
        let goal = match self.reason {
            Reason::NotSolved | Reason::WrongKey(_) => Goal::Solved,
            _ => Goal::Valid,
        };
        Check { rules: &self.rules, board: &self.board, goal }
    }

    pub(crate) const fn next_fault(&self, progress: &mut Progress) -> Option<Fault> {
        let regions = self.rules.region_count();
        while let Some(index) = self.check().next_failing(progress.region, regions) {
            let contents = RegionContents::new(&self.rules, &self.board, index);
            progress.region = index;
            while progress.step < 2 * N {
                progress.step += 1;
                if let Some(fault) = self.fault_in(&contents, index < N, progress.step - 1) {
                    return Some(fault);
                }
            }
            *progress = Progress { region: index + 1, step: 0 };
        }
        progress.region = regions;
        self.fault_beyond_regions(&mut progress.step)
    }

    /// Steps `0..N` look at a region's cells, and the next `N` at its digits.
    const fn fault_in(
        &self,
        contents: &RegionContents<N>,
        is_row: bool,
        step: usize,
    ) -> Option<Fault> {
        let must_be_full = matches!(self.check().goal, Goal::Solved);
        let region = contents.region;
        if step >= N {
            let digit = (step - N + 1) as u8;
            let is_missing = must_be_full && contents.missing.contains(digit);
            return if is_missing { Some(Fault::Missing { region, digit }) } else { None };
        }
        let (cell, value) = (contents.cell(step), contents.values[step]);
        match contents.find(value, value, 0) {
            _ if is_row && value == BLANK && must_be_full => Some(Fault::Blank { cell }),
            _ if is_row && value as usize > N => Some(Fault::TooLarge { cell, value, size: N }),
            Some(first) if first < step && contents.repeated.contains(value) => {
                Some(Fault::Clash { region, digit: value, cell, other: contents.cell(first) })
            }
            _ => None,
        }
    }

    const fn fault_beyond_regions(&self, step: &mut usize) -> Option<Fault> {
        let start = core::mem::replace(step, N * N);
        let other = match &self.reason {
            Reason::WrongKey(other) | Reason::Several(other) => other,
            Reason::NoSolution if start == 0 => return Some(Fault::NoSolution),
            Reason::Undecided if start == 0 => return Some(Fault::Undecided),
            _ => return None,
        };
        let Some(spot) = next_changed(&self.board, other, start) else { return None };
        *step = spot + 1;
        let cell = Cell::at::<N>(spot as Spot);
        let (here, there) = (self.board[cell.row][cell.column], other[cell.row][cell.column]);
        Some(match self.reason {
            Reason::Several(_) => Fault::Ambiguous { cell, one: here, another: there },
            _ => Fault::ChangedGiven { cell, given: there, value: here },
        })
    }
}

/// How far a listing of faults has come.
pub(crate) struct Progress {
    region: usize,
    step: usize,
}

impl Progress {
    const START: Self = Self { region: 0, step: 0 };

    /// Where a listing starts that leaves out the faults of regions.
    pub(crate) const fn after_regions<const N: usize>(rules: &Rules<N>) -> Self {
        Self { region: rules.region_count(), step: 0 }
    }
}
