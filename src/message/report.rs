//! Draws a [`Report`]: the headline, the marked grid, what fails, and what would mend it.

use core::error::Error;
use core::fmt;

use super::grid::{Grid, Mark, marked};
use super::help::help;
use super::region;
use crate::bits::CellSet;
use crate::board::{BLANK, Cell};
use crate::check::contents::{Failing, Goal};
use crate::check::fault::Fault;
use crate::check::report::{Reason, Report};
use crate::rules::cage::Cages;
use crate::rules::error::MAX_NAME_BYTES;
use crate::rules::region::Region;
use crate::text::{Count, Repeat, Text, display, fail, room};

/// How many failing regions are listed before the rest are only counted.
const REGIONS_LISTED: usize = 12;
/// The same for changed givens, and for cells in which two solutions differ.
const CELLS_LISTED: usize = 6;

impl<const N: usize> fmt::Display for Report<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, room::<N>().as_flattened_mut(), |text| draw(text, self))
    }
}

impl<const N: usize> Error for Report<N> {}

/// `unwrap`, with the report as the message.
#[track_caller]
pub(crate) const fn or_report<T: Copy, const N: usize>(result: Result<T, Report<N>>) -> T {
    match result {
        Ok(value) => value,
        Err(report) => fail_with(&report),
    }
}

/// A function of its own, so that only a failure puts the buffer on the stack.
#[cold]
#[track_caller]
const fn fail_with<const N: usize>(report: &Report<N>) -> ! {
    let mut room = room::<N>();
    let text = &mut Text::new(room.as_flattened_mut());
    draw(text, report);
    fail(text)
}

const fn draw<const N: usize>(text: &mut Text<'_>, report: &Report<N>) {
    if let Fault::ChangedGiven { .. } = report.fault() {
        append!(text, "wrong key: ");
    }
    headline(text, report);
    details(text, report);
}

/// Writes the first line, which stands alone.
pub(crate) const fn headline<const N: usize>(text: &mut Text<'_>, report: &Report<N>) {
    if let Some(contents) = Failing::new(report.goal()).next(&report.rules, &report.board) {
        match report.goal() {
            Goal::Solved => append!(text, "not solved: "),
            Goal::Valid => append!(text, "not valid: "),
        }
        return region::headline(text, &contents);
    }
    match &report.reason {
        Reason::Several(_) => {
            append!(text, "not unique: the puzzle has more than one solution; ", report.fault());
        }
        Reason::DeadEnd(dead_end, _) => {
            append!(text, "no solution: nothing clashes yet, but logic leaves ", dead_end.lack);
        }
        Reason::WrongTotal(total) => {
            append!(text, "no solution: the cages add up to ", *total);
            append!(text, " and not ", Cages::<N>::TOTAL);
        }
        _ => append!(text, report.fault()),
    }
}

/// Writes what goes below the headline.
pub(crate) const fn details<const N: usize>(text: &mut Text<'_>, report: &Report<N>) {
    append!(text, "\n\n");
    if let Reason::DeadEnd(dead_end, board) = &report.reason {
        let marks = marked(CellSet::differing(&report.board, board), dead_end.cells);
        Grid::new(&report.rules, board, Some(&marks)).draw(text);
        append!(text, "\n\n [ ] is the dead end, and ( ) a digit that logic placed on the way");
    } else {
        Grid::new(&report.rules, &report.board, Some(&marks(report))).draw(text);
        list_regions(text, report);
        list_cells(text, report);
    }
    help(text, report);
}

const fn marks<const N: usize>(report: &Report<N>) -> [[Mark; N]; N] {
    let mut marks = [[Mark::None; N]; N];
    let mut failing = Failing::new(report.goal());
    while let Some(contents) = failing.next(&report.rules, &report.board) {
        counting!(for k in 0..contents.len {
            let Cell { row, column } = contents.cell(k);
            let mark = &mut marks[row][column];
            if contents.is_conflict(k) || contents.must_be_full && contents.values[k] == BLANK {
                *mark = Mark::Wrong;
            } else if let (Region::Cage { .. }, Mark::None) = (contents.region, *mark) {
                *mark = Mark::Involved;
            }
        });
    }
    let mut spot = 0;
    while let Some(Fault::ChangedGiven { cell, .. } | Fault::Ambiguous { cell, .. }) =
        report.next_other_fault(&mut spot)
    {
        marks[cell.row][cell.column] = Mark::Wrong;
    }
    marks
}

const fn list_regions<const N: usize>(text: &mut Text<'_>, report: &Report<N>) {
    let (mut listed, mut count, mut widest) = ([None; REGIONS_LISTED], 0, 0);
    let (mut more_regions, mut more_cages) = (0, 0);
    let mut failing = Failing::new(report.goal());
    while let Some(contents) = failing.next(&report.rules, &report.board) {
        match contents.region {
            name if count < REGIONS_LISTED => {
                listed[count] = Some(contents);
                count += 1;
                if name_width(name) > widest {
                    widest = name_width(name);
                }
            }
            Region::Cage { .. } => more_cages += 1,
            _ => more_regions += 1,
        }
    }
    counting!(for k in 0..count {
        let Some(contents) = &listed[k] else { break };
        let padding = Repeat(b' ', widest - name_width(contents.region) + 2);
        append!(text, before_item(k), contents.region, padding);
        region::details(text, contents);
    });
    count_the_rest(text, more_regions, "more region");
    count_the_rest(text, more_cages, "more cage");
}

const fn list_cells<const N: usize>(text: &mut Text<'_>, report: &Report<N>) {
    let (mut spot, mut count) = (0, 0);
    while let Some(fault @ (Fault::ChangedGiven { .. } | Fault::Ambiguous { .. })) =
        report.next_other_fault(&mut spot)
    {
        if count < CELLS_LISTED {
            append!(text, before_item(count), fault);
        }
        count += 1;
    }
    count_the_rest(text, count.saturating_sub(CELLS_LISTED), "more cell");
}

/// The number of characters in the name of a region.
const fn name_width(region: Region) -> usize {
    let mut room = [0; MAX_NAME_BYTES];
    let name = &mut Text::new(&mut room);
    append!(name, region);
    let (bytes, mut characters) = (name.as_str().as_bytes(), 0);
    counting!(for k in 0..bytes.len() {
        let continues_a_character = matches!(bytes[k], 0x80..=0xBF);
        characters += !continues_a_character as usize;
    });
    characters
}

/// What starts line `k` of a list, which an empty line sets apart.
const fn before_item(k: usize) -> &'static str {
    if k == 0 { "\n\n " } else { "\n " }
}

const fn count_the_rest(text: &mut Text<'_>, rest: usize, noun: &str) {
    if rest > 0 {
        append!(text, "\n ... and ", Count(rest, noun));
    }
}
