//! How cells, regions and single faults are put into words.

use core::error::Error;
use core::fmt;

use super::text::{Text, display, short_room};
use crate::board::{BLANK, Cell};
use crate::check::fault::Fault;
use crate::rules::cage::Cage;
use crate::rules::region::{Region, Shape};

impl Text<'_> {
    pub(crate) const fn digit(&mut self, digit: u8) -> &mut Self {
        self.number(digit as usize)
    }

    /// Writes what a cell holds.
    pub(crate) const fn value(&mut self, value: u8) -> &mut Self {
        if value == BLANK { self.str("blank") } else { self.digit(value) }
    }

    pub(crate) const fn cell(&mut self, cell: Cell) -> &mut Self {
        self.str("r").ordinal(cell.row).str("c").ordinal(cell.column)
    }

    /// Writes a place that is off the board, with the indices as the caller passed them.
    pub(crate) const fn off_board(&mut self, cell: Cell, size: usize) -> &mut Self {
        self.str("(")
            .number(cell.row)
            .str(", ")
            .number(cell.column)
            .str(") is off the ")
            .size(size);
        self.str(" board, whose indices run from 0 to ").number(size.saturating_sub(1))
    }

    pub(crate) const fn shape(&mut self, shape: Shape) -> &mut Self {
        self.str("boxes ").number(shape.height).str(" high by ").number(shape.width).str(" wide")
    }

    pub(crate) const fn label(&mut self, label: u8) -> &mut Self {
        if label.is_ascii_alphanumeric() { self.byte(label) } else { self.digit(label) }
    }

    pub(crate) const fn region(&mut self, region: Region) -> &mut Self {
        match region {
            Region::Row(row) => self.str("row ").ordinal(row),
            Region::Column(column) => self.str("column ").ordinal(column),
            Region::Box(number) => self.str("box ").ordinal(number),
            Region::Jigsaw(label) => self.str("region ").label(label),
            Region::MainDiagonal => self.str("main diagonal"),
            Region::AntiDiagonal => self.str("anti-diagonal"),
            Region::Window(number) => self.str("window ").ordinal(number),
            Region::Named(name) => self.echo(name),
            Region::Cage { sum, first } => {
                self.str("the ").number(sum).str(" cage at ").cell(first)
            }
        }
    }

    /// Writes "adds up to 16", and what that means for any blanks.
    const fn wrong_sum(&mut self, sum: usize, total: usize, blanks: usize) -> &mut Self {
        self.str("adds up to ").number(total);
        match blanks {
            0 => self,
            _ if total >= sum => self.str(" already, with ").counted(blanks, "blank").str(" left"),
            _ => {
                self.str(" so far, and ").counted(blanks, "blank").str(" cannot add ");
                self.number(sum - total).str(" with the digits left")
            }
        }
    }

    pub(crate) const fn fault(&mut self, fault: Fault) -> &mut Self {
        match fault {
            Fault::Clash { region, digit, cell, other } => {
                self.digit(digit).str(" at ").cell(cell).str(" clashes with ").cell(other);
                self.str(" in ").region(region)
            }
            Fault::Missing { region, digit } => self.region(region).str(" has no ").digit(digit),
            Fault::WrongSum { sum, first, total, blanks } => {
                self.region(Region::Cage { sum, first }).str(" ").wrong_sum(sum, total, blanks)
            }
            Fault::Blank { cell } => self.cell(cell).str(" is blank"),
            Fault::TooLarge { cell, value, size } => {
                self.digit(value).str(" at ").cell(cell).str(" is above ").number(size)
            }
            Fault::OffBoard { cell, size } => self.off_board(cell, size),
            Fault::ChangedGiven { cell, given, value } => {
                self.cell(cell).str(" is ").value(value).str(", but the puzzle gives ").digit(given)
            }
            Fault::NoSolution => {
                self.str("no solution: no two givens clash, but the blanks cannot all be filled")
            }
            Fault::Ambiguous { cell, one, another } => {
                self.cell(cell).str(" can be ").digit(one).str(" or ").digit(another)
            }
            Fault::Undecided => {
                self.str("undecided: the solver spent its budget before it had an answer")
            }
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, &mut short_room(), |text| _ = text.cell(*self))
    }
}

impl fmt::Display for Region {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, &mut short_room(), |text| _ = text.region(*self))
    }
}

impl<const N: usize> fmt::Display for Cage<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(formatter)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, &mut short_room(), |text| _ = text.fault(*self))
    }
}

impl Error for Fault {}
