//! What a technique found, in a player's words.

use crate::bits::{Bits, CellSet};
use crate::board::Cell;
use crate::check::dead_end::Lack;
use crate::rules::region::Region;
use crate::text::{List, Ordinal, Piece, Text};

/// A reason, and the cells that it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deduction<const N: usize> {
    pub(super) reason: Reason,
    pub(super) cells: CellSet<N>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    OnlyDigit { cell: Cell, digit: usize },
    OnlyPlace { cell: Cell, digit: usize, region: Region },
    CageSum(Region),
    Locked { digit: usize, region: Region, other: Region },
    NakedSubset { region: Region, digits: Bits },
    HiddenSubset { region: Region, digits: Bits },
    // An area is its first and its last region.
    Sum { area: [Region; 2], are_innies: bool, total: isize },
    Fish { digit: usize, of_rows: bool, lines: Bits, crossing: Bits },
    Wing { digit: usize, pivot: Cell, pivot_has_z: bool },
    Trial(Lack),
}

impl<const N: usize> Piece<&Deduction<N>> {
    pub(super) const fn write(self, text: &mut Text<'_>) {
        let Deduction { reason, mut cells } = *self.0;
        match reason {
            Reason::OnlyDigit { .. } => append!(text, "it is the only digit left for that cell"),
            Reason::OnlyPlace { digit, region, .. } => {
                append!(text, "it is the only place for ", Ordinal(digit), " in ", region);
            }
            Reason::CageSum(cage) => append!(text, cage, " could not add up"),
            Reason::Locked { digit, region, other } => {
                append!(text, "the places for ", Ordinal(digit), " in ", region);
                append!(text, " are all in ", other);
            }
            Reason::NakedSubset { region, digits } => {
                append!(text, "in ", region, ", ", Cells(cells, " and "), " use up ");
                append!(text, Numbers(digits, " and "), " (a naked ", subset(digits), ")");
            }
            Reason::HiddenSubset { region, digits } => {
                append!(
                    text,
                    "in ",
                    region,
                    ", ",
                    Numbers(digits, " and "),
                    " have no places but "
                );
                append!(text, Cells(cells, " and "), " (a hidden ", subset(digits), ")");
            }
            Reason::Sum { area, are_innies, total } => {
                append!(text, "the cages ", if are_innies { "inside " } else { "that cover " });
                append!(text, Area(area), " leave ", if total < 0 { "-" } else { "" });
                append!(text, total.unsigned_abs(), " for ", Cells(cells, " and "));
            }
            Reason::Fish { digit, of_rows, lines, crossing } => {
                let [these, those] =
                    if of_rows { ["rows ", "columns "] } else { ["columns ", "rows "] };
                let name =
                    ["an X-wing", "a swordfish", "a jellyfish"][lines.count_ones() as usize - 2];
                append!(
                    text,
                    these,
                    Numbers(lines, " and "),
                    " use up the ",
                    Ordinal(digit),
                    "s of "
                );
                append!(text, those, Numbers(crossing, " and "), " (", name, ")");
            }
            Reason::Wing { digit, pivot, pivot_has_z } => {
                if !pivot_has_z {
                    cells.remove(pivot);
                }
                append!(text, "whichever digit ", pivot, " gets, ", Cells(cells, " or "), " is ");
                append!(
                    text,
                    Ordinal(digit),
                    if pivot_has_z { " (an XYZ-wing)" } else { " (an XY-wing)" }
                );
            }
            Reason::Trial(lack) => append!(text, "singles would then leave ", lack),
        }
    }
}

const fn subset(digits: Bits) -> &'static str {
    ["pair", "triple", "quad"][digits.count_ones() as usize - 2]
}

/// "r1c1, r1c2 and r1c3", with this last joint.
pub(super) struct Cells<const N: usize>(pub(super) CellSet<N>, pub(super) &'static str);

impl<const N: usize> Piece<Cells<N>> {
    pub(super) const fn write(self, text: &mut Text<'_>) {
        let Cells(mut cells, last_joint) = self.0;
        let mut list = List::new(cells.len(), last_joint);
        while let Some(cell) = cells.pop() {
            append!(text, list.joint(), cell);
        }
    }
}

/// "1, 2 or 3", with this last joint.
pub(super) struct Numbers(pub(super) Bits, pub(super) &'static str);

impl Piece<Numbers> {
    pub(super) const fn write(self, text: &mut Text<'_>) {
        let Numbers(numbers, last_joint) = self.0;
        let mut list = List::new(numbers.count_ones() as usize, last_joint);
        each!(for number in numbers {
            append!(text, list.joint(), Ordinal(number));
        });
    }
}

/// "box 3", or "rows 2 to 4".
struct Area([Region; 2]);

impl Piece<Area> {
    const fn write(self, text: &mut Text<'_>) {
        match self.0 {
            Area([Region::Row(first), Region::Row(last)]) if first < last => {
                append!(text, "rows ", Ordinal(first), " to ", Ordinal(last));
            }
            Area([Region::Column(first), Region::Column(last)]) if first < last => {
                append!(text, "columns ", Ordinal(first), " to ", Ordinal(last));
            }
            Area([region, _]) => append!(text, region),
        }
    }
}
