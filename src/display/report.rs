//! Draws a [`Report`]: the headline, the marked grid, what fails, and what would mend it.

use core::error::Error;
use core::fmt;

use super::grid::Grid;
use super::region;
use super::text::{Text, display, room};
use crate::board::BLANK;
use crate::check::definition::Goal;
use crate::check::fault::Fault;
use crate::check::fault_list::Progress;
use crate::check::region_contents::RegionContents;
use crate::check::report::{Reason, Report};
use crate::rules::MAX_NAME_BYTES;

/// How many failing regions are listed before the rest are only counted.
const REGIONS_LISTED: usize = 12;
/// The same for changed givens, and for cells in which two solutions differ.
const CELLS_LISTED: usize = 6;

impl<const N: usize> Report<N> {
    pub(crate) const fn draw(&self, text: &mut Text<'_>) {
        self.headline(text);
        text.str("\n\n");
        Grid::new(&self.rules, &self.board, Some(&self.marks())).draw(text);
        self.list_regions(text);
        self.list_cells(text);
        self.remedies(text);
    }

    const fn headline(&self, text: &mut Text<'_>) {
        let check = self.check();
        if let Some(index) = check.next_failing(0, self.rules.region_count()) {
            text.str(if matches!(check.goal, Goal::Solved) {
                "not solved: "
            } else {
                "not valid: "
            });
            return region::headline(
                text,
                &RegionContents::new(&self.rules, &self.board, index),
                check.goal,
            );
        }
        text.str(match self.reason {
            Reason::WrongKey(_) => "wrong answer key: ",
            Reason::Several(_) => "not unique: the puzzle has more than one solution; ",
            _ => "",
        });
        text.fault(self.fault());
    }

    const fn marks(&self) -> [[bool; N]; N] {
        let mut marks = self.rules.conflicts(&self.board);
        let must_be_full = matches!(self.check().goal, Goal::Solved);
        let mut spot = 0;
        while spot < N * N {
            marks[spot / N][spot % N] |= must_be_full && self.board[spot / N][spot % N] == BLANK;
            spot += 1;
        }
        let mut progress = Progress::after_regions(&self.rules);
        while let Some(Fault::ChangedGiven { cell, .. } | Fault::Ambiguous { cell, .. }) =
            self.next_fault(&mut progress)
        {
            marks[cell.row][cell.column] = true;
        }
        marks
    }

    const fn list_regions(&self, text: &mut Text<'_>) {
        let check = self.check();
        let mut listed = [0; REGIONS_LISTED];
        let (mut failing, mut start, mut widest) = (0, 0, 0);
        while let Some(index) = check.next_failing(start, self.rules.region_count()) {
            if failing < REGIONS_LISTED {
                listed[failing] = index;
                if self.name_width(index) > widest {
                    widest = self.name_width(index);
                }
            }
            (failing, start) = (failing + 1, index + 1);
        }

        let mut k = 0;
        while k < failing && k < REGIONS_LISTED {
            let contents = RegionContents::new(&self.rules, &self.board, listed[k]);
            list_item(text, k).region(contents.region);
            text.repeat(b' ', widest - self.name_width(listed[k]) + 2);
            region::details(text, &contents, check.goal);
            k += 1;
        }
        count_the_rest(text, failing - k, "more region");
    }

    /// The number of characters in the name of a region.
    const fn name_width(&self, index: usize) -> usize {
        let mut buffer = [0; MAX_NAME_BYTES];
        let mut name = Text::new(&mut buffer);
        let mut bytes = name.region(self.rules.region(index).0).as_str().as_bytes();
        let mut characters = 0;
        while let [byte, rest @ ..] = bytes {
            let continues_a_character = matches!(byte, 0x80..=0xBF);
            (characters, bytes) = (characters + !continues_a_character as usize, rest);
        }
        characters
    }

    const fn list_cells(&self, text: &mut Text<'_>) {
        let mut progress = Progress::after_regions(&self.rules);
        let mut count: usize = 0;
        while let Some(fault @ (Fault::ChangedGiven { .. } | Fault::Ambiguous { .. })) =
            self.next_fault(&mut progress)
        {
            if count < CELLS_LISTED {
                list_item(text, count).fault(fault);
            }
            count += 1;
        }
        count_the_rest(text, count.saturating_sub(CELLS_LISTED), "more cell");
    }

    const fn remedies(&self, text: &mut Text<'_>) {
        if let Some((cell, digit)) = self.one_cell_fix() {
            help(text).str("changing ").cell(cell).str(" from ");
            text.value(self.board[cell.row][cell.column]).str(" to ").digit(digit);
            text.str(" would solve the board");
        }
        if let Some(shape) = self.turned_boxes() {
            help(text).str("the board passes with ").shape(shape).str("; for those, use ");
            text.str("`Rules::boxes(").number(shape.height).str(", ").number(shape.width).str(")`");
        }
        let advice = match self.reason {
            Reason::NoSolution => "at least one given is wrong; compare them with their source",
            Reason::Several(_) => {
                "this is one solution, marked where another differs; add a given at a mark"
            }
            Reason::Undecided => {
                "add givens, or call `solve_within` with a larger budget in a test or in build.rs"
            }
            _ => return,
        };
        help(text).str(advice);
    }
}

/// Starts line `k` of a list, which an empty line sets apart.
const fn list_item<'t, 'b>(text: &'t mut Text<'b>, k: usize) -> &'t mut Text<'b> {
    text.str(if k == 0 { "\n\n " } else { "\n " })
}

const fn count_the_rest(text: &mut Text<'_>, rest: usize, noun: &str) {
    if rest > 0 {
        text.str("\n ... and ").counted(rest, noun);
    }
}

const fn help<'t, 'b>(text: &'t mut Text<'b>) -> &'t mut Text<'b> {
    list_item(text, 0).str("help: ")
}

impl<const N: usize> fmt::Display for Report<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, room::<N>().as_flattened_mut(), |text| self.draw(text))
    }
}

impl<const N: usize> Error for Report<N> {}
