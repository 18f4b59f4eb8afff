//! Draws a [`Report`]: the headline, the marked grid, what fails, and what would mend it.

use core::error::Error;
use core::fmt;

use super::grid::{Grid, Mark};
use super::region;
use super::text::{Text, display, room};
use crate::board::{BLANK, Cell};
use crate::check::contents::Goal;
use crate::check::failing::Failing;
use crate::check::fault::Fault;
use crate::check::report::{Reason, Report};
use crate::rules::MAX_NAME_BYTES;
use crate::rules::region::Region;

/// How many failing regions are listed before the rest are only counted.
const REGIONS_LISTED: usize = 12;
/// The same for changed givens, and for cells in which two solutions differ.
const CELLS_LISTED: usize = 6;

impl<const N: usize> Report<N> {
    pub(crate) const fn draw(&self, text: &mut Text<'_>) {
        self.headline(text);
        self.details(text);
    }

    /// Writes what goes below the headline.
    pub(crate) const fn details(&self, text: &mut Text<'_>) {
        text.str("\n\n");
        Grid::new(&self.rules, &self.board, Some(&self.marks())).draw(text);
        self.list_regions(text);
        self.list_cells(text);
        self.advise(text);
    }

    /// Writes the first line, which stands alone.
    pub(crate) const fn headline(&self, text: &mut Text<'_>) {
        if let Some(contents) = Failing::new(self.goal()).next(&self.rules, &self.board) {
            text.str(match self.goal() {
                Goal::Solved => "not solved: ",
                Goal::Valid => "not valid: ",
            });
            return region::headline(text, &contents);
        }
        text.str(match self.reason {
            Reason::WrongKey(_) => "wrong answer key: ",
            Reason::Several(_) => "not unique: the puzzle has more than one solution; ",
            _ => "",
        });
        text.fault(self.fault());
    }

    const fn marks(&self) -> [[Mark; N]; N] {
        let mut marks = [[Mark::None; N]; N];
        let mut failing = Failing::new(self.goal());
        while let Some(contents) = failing.next(&self.rules, &self.board) {
            let mut k = 0;
            while k < contents.len {
                let Cell { row, column } = contents.cell(k);
                if contents.is_conflict(k) || contents.must_be_full && contents.values[k] == BLANK {
                    marks[row][column] = Mark::Wrong;
                } else if let (Region::Cage { .. }, Mark::None) =
                    (contents.region, marks[row][column])
                {
                    marks[row][column] = Mark::InCage;
                }
                k += 1;
            }
        }
        let mut spot = 0;
        while let Some(Fault::ChangedGiven { cell, .. } | Fault::Ambiguous { cell, .. }) =
            self.next_other_fault(&mut spot)
        {
            marks[cell.row][cell.column] = Mark::Wrong;
        }
        marks
    }

    const fn list_regions(&self, text: &mut Text<'_>) {
        let mut listed = [None; REGIONS_LISTED];
        let (mut failing, mut count, mut widest) = (Failing::new(self.goal()), 0, 0);
        // What the list leaves out.
        let (mut regions, mut cages) = (0, 0);
        while let Some(contents) = failing.next(&self.rules, &self.board) {
            match contents.region {
                name if count < REGIONS_LISTED => {
                    (listed[count], count) = (Some(contents), count + 1);
                    if name_width(name) > widest {
                        widest = name_width(name);
                    }
                }
                Region::Cage { .. } => cages += 1,
                _ => regions += 1,
            }
        }

        let mut k = 0;
        while k < count
            && let Some(contents) = &listed[k]
        {
            list_item(text, k).region(contents.region);
            text.repeat(b' ', widest - name_width(contents.region) + 2);
            region::details(text, contents);
            k += 1;
        }
        count_the_rest(text, regions, "more region");
        count_the_rest(text, cages, "more cage");
    }

    const fn list_cells(&self, text: &mut Text<'_>) {
        let mut spot = 0;
        let mut count: usize = 0;
        while let Some(fault @ (Fault::ChangedGiven { .. } | Fault::Ambiguous { .. })) =
            self.next_other_fault(&mut spot)
        {
            if count < CELLS_LISTED {
                list_item(text, count).fault(fault);
            }
            count += 1;
        }
        count_the_rest(text, count.saturating_sub(CELLS_LISTED), "more cell");
    }

    const fn advise(&self, text: &mut Text<'_>) {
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
            Reason::NoSolution if self.rules.cages.count > 0 => {
                "at least one cage or given is wrong; compare them with their source"
            }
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

/// The number of characters in the name of a region.
const fn name_width(region: Region) -> usize {
    let mut buffer = [0; MAX_NAME_BYTES];
    let mut name = Text::new(&mut buffer);
    let mut bytes = name.region(region).as_str().as_bytes();
    let mut characters = 0;
    while let [byte, rest @ ..] = bytes {
        let continues_a_character = matches!(byte, 0x80..=0xBF);
        (characters, bytes) = (characters + !continues_a_character as usize, rest);
    }
    characters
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
