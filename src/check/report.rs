//! A failed check, and its list of faults. `message/report.rs` draws it.

use static_assertions::assert_impl_all;

use super::contents::{Contents, Failing, Goal};
use super::dead_end::DeadEnd;
use super::fault::Fault;
use crate::board::{BLANK, Board, Cell, Spot};
use crate::rules::Rules;
use crate::rules::region::Region;

/// Why a board was turned down.
///
/// `Display` draws what the compiler would show: a headline that stands alone, the grid with the
/// offending cells marked, and the failing regions. A report keeps a copy of the board and the
/// rules, and works out the details only when asked.
///
/// ```
/// let board = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 2]];
/// let report = const_sudoku::check_solved(&board).unwrap_err();
/// assert!(report.to_string().starts_with("not solved: row 4 has 2 twice and no 1\n"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report<const N: usize = 9> {
    pub(crate) rules: Rules<N>,
    pub(crate) board: Board<N>,
    pub(crate) reason: Reason<N>,
}

assert_impl_all!(Report: Copy, Send, Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason<const N: usize> {
    NotSolved,
    NotValid,
    /// The board is a key that is not solved, or does not keep these givens.
    WrongKey(Board<N>),
    NoSolution,
    /// There is no solution, as logic shows by filling the board this far.
    DeadEnd(DeadEnd<N>, Board<N>),
    /// There is no solution, as the cages cover the board and add up to this.
    WrongTotal(usize),
    /// The board is one solution, and this is another.
    Several(Board<N>),
    Undecided,
}

impl<const N: usize> Report<N> {
    pub(crate) const fn new(rules: &Rules<N>, board: &Board<N>, reason: Reason<N>) -> Self {
        Self { rules: *rules, board: *board, reason }
    }

    /// The board that was checked, or for a puzzle with several solutions, one of those.
    ///
    /// ```
    /// let board = [[1, 1, 0, 0], [0; 4], [0; 4], [0; 4]];
    /// assert_eq!(const_sudoku::check_valid(&board).unwrap_err().board(), &board);
    /// ```
    #[must_use]
    pub const fn board(&self) -> &Board<N> {
        &self.board
    }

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
        match Faults::new(self).next(self) {
            Some(fault) => fault,
            None => unreachable!(), // only a failed check makes a report
        }
    }

    /// Every fault, region by region: rows, columns, boxes, any others, and then the cages. Changed
    /// givens come last. A blank or a value that is too large is listed once, with its row.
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
        let (report, mut faults) = (*self, Faults::new(self));
        core::iter::from_fn(move || faults.next(&report))
    }

    pub(crate) const fn goal(&self) -> Goal {
        match self.reason {
            Reason::NotSolved | Reason::WrongKey(_) => Goal::Solved,
            _ => Goal::Valid,
        }
    }

    /// The next fault that belongs to no region or cage. `spot` starts at 0, and keeps the place.
    pub(crate) const fn next_other_fault(&self, spot: &mut usize) -> Option<Fault> {
        let start = core::mem::replace(spot, N * N);
        let other = match &self.reason {
            Reason::WrongKey(other) | Reason::Several(other) => other,
            Reason::NoSolution | Reason::DeadEnd(..) | Reason::WrongTotal(_) if start == 0 => {
                return Some(Fault::NoSolution);
            }
            Reason::Undecided if start == 0 => return Some(Fault::Undecided),
            _ => return None,
        };
        let Some(changed) = next_changed(&self.board, other, start) else { return None };
        *spot = changed + 1;
        let cell = Cell::at::<N>(changed as Spot);
        let (here, there) = (self.board[cell.row][cell.column], other[cell.row][cell.column]);
        Some(match self.reason {
            Reason::Several(_) => Fault::Ambiguous { cell, one: here, another: there },
            _ => Fault::ChangedGiven { cell, given: there, value: here },
        })
    }
}

/// An iterator over a report's faults.
struct Faults<const N: usize> {
    failing: Failing,
    /// The region or cage in hand, and which of its [`possible_fault`]s comes next.
    contents: Option<Contents<N>>,
    next: usize,
    spot: usize,
}

impl<const N: usize> Faults<N> {
    const fn new(report: &Report<N>) -> Self {
        let mut failing = Failing::new(report.goal());
        let contents = failing.next(&report.rules, &report.board);
        Self { failing, contents, next: 0, spot: 0 }
    }

    const fn next(&mut self, report: &Report<N>) -> Option<Fault> {
        while let Some(contents) = &self.contents {
            while self.next <= contents.len + N {
                self.next += 1;
                if let Some(fault) = possible_fault(contents, self.next - 1) {
                    return Some(fault);
                }
            }
            (self.contents, self.next) = (self.failing.next(&report.rules, &report.board), 0);
        }
        report.next_other_fault(&mut self.spot)
    }
}

/// A region or cage may have a fault for each cell, then one for its sum, then one for each digit.
const fn possible_fault<const N: usize>(contents: &Contents<N>, k: usize) -> Option<Fault> {
    let Contents { region, len, must_be_full, .. } = *contents;
    if k == len {
        return contents.wrong_sum;
    }
    if k > len {
        let digit = (k - len) as u8;
        let is_missing = must_be_full && contents.missing.contains(digit);
        return if is_missing { Some(Fault::Missing { region, digit }) } else { None };
    }
    let (cell, value) = (contents.cell(k), contents.values[k]);
    let is_row = matches!(region, Region::Row(_));
    match contents.find(value, value, 0) {
        _ if is_row && value == BLANK && must_be_full => Some(Fault::Blank { cell }),
        _ if is_row && value as usize > N => Some(Fault::TooLarge { cell, value, size: N }),
        Some(first) if first < k && contents.repeated.contains(value) => {
            Some(Fault::Clash { region, digit: value, cell, other: contents.cell(first) })
        }
        _ => None,
    }
}

/// The first cell from spot `start` on that is filled in `givens` and different in `board`.
pub(super) const fn next_changed<const N: usize>(
    board: &Board<N>,
    givens: &Board<N>,
    start: usize,
) -> Option<usize> {
    let (mut row, mut column) = (start / N, start % N);
    while row < N {
        let (cells, givens) = (board[row], givens[row]);
        while column < N {
            let given = givens[column];
            if given != BLANK && given != cells[column] {
                return Some(row * N + column);
            }
            column += 1;
        }
        (row, column) = (row + 1, 0);
    }
    None
}
