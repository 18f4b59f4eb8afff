//! Puts a [`RulesError`] into words.

use core::error::Error;
use core::fmt;

use super::text::{Text, display, short_room};
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::rules::cage::sum_range;
use crate::rules::error::RulesError;
use crate::rules::region::{Region, Shape};
use crate::rules::{MAX_NAME_BYTES, MAX_OWN_REGIONS};

impl Text<'_> {
    pub(crate) const fn rules_error(&mut self, error: RulesError) -> &mut Self {
        self.str(match error {
            RulesError::Size { .. } | RulesError::NoBoxes { .. } => "bad size: ",
            _ => "bad rules: ",
        });
        match error {
            RulesError::Size { size } => {
                self.str("the board is ").size(size).str(", but sizes run from ");
                self.size(MIN_SIZE).str(" to ").size(MAX_SIZE)
            }
            RulesError::NoBoxes { size } => {
                self.size(size).str(" cannot be divided into boxes; ");
                self.str("use `Rules::latin` or `Rules::jigsaw`")
            }
            RulesError::NoWindows { size } => {
                self.size(size).str(" has no windows; they need a size of 4, 9, 16 or 25")
            }
            RulesError::BoxShape { height, width, size } => {
                self.shape(Shape { height, width }).str(" do not hold ").counted(size, "cell");
                self.str(", as those of a ").size(size).str(" board must")
            }
            RulesError::RegionSize { region, cells, size } => {
                self.region(region).str(" has ").counted(cells, "cell");
                self.str(", expected ").number(size)
            }
            RulesError::CellOffBoard { name, cell, size } => {
                self.str("in ").echo(name).str(", ").off_board(cell, size)
            }
            RulesError::CellTwice { name, cell } => {
                self.echo(name).str(" lists ").cell(cell).str(" twice")
            }
            RulesError::RegionName { name } => {
                self.str("a region's name must be 1 to ").number(MAX_NAME_BYTES);
                self.str(" bytes with no control character, not \"").echo(name).str("\"")
            }
            RulesError::TooManyRegions { name } => {
                self.echo(name).str(" is one region too many; the limit is ");
                self.number(MAX_OWN_REGIONS).str(" of your own")
            }
            RulesError::MapSymbol { line, column } => {
                self.str("line ").number(line).str(", column ").number(column);
                self.str(" of the jigsaw map is not a label; expected an ASCII letter or digit")
            }
            RulesError::MapRow { line, labels, size } => {
                self.str("line ").number(line).str(" of the jigsaw map has ");
                self.counted(labels, "label").str(", expected a row of ").number(size);
                self.str(" or the whole map")
            }
            RulesError::MapRows { rows, size } => {
                self.str("the jigsaw map has ").counted(rows, "row").str(", expected ").number(size)
            }
            RulesError::EmptyCage { sum } => self.str("the ").number(sum).str(" cage has no cells"),
            RulesError::CageOffBoard { sum, cell, size } => {
                self.str("in the ").number(sum).str(" cage, ").off_board(cell, size)
            }
            RulesError::CageCellTwice { sum, cell } => {
                self.str("the ").number(sum).str(" cage lists ").cell(cell).str(" twice")
            }
            RulesError::CagesOverlap { sum, cell, other } => {
                self.str("the ").number(sum).str(" cage lists ").cell(cell);
                self.str(", which is already in ").region(other)
            }
            RulesError::CageSize { sum, first, cells, size } => {
                self.region(Region::Cage { sum, first }).str(" has ").counted(cells, "cell");
                self.str(", but there are only ").number(size).str(" digits")
            }
            RulesError::CageSum { sum, first, cells, size } => {
                self.region(Region::Cage { sum, first }).str(" cannot be filled: ");
                match cells {
                    1 => self.str("one digit is"),
                    _ => self.number(cells).str(" different digits add up to"),
                };
                match sum_range(cells, size) {
                    (smallest, largest) if smallest == largest => self.str(" ").number(largest),
                    (smallest, largest) => {
                        self.str(" between ").number(smallest).str(" and ").number(largest)
                    }
                }
            }
        }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(formatter, &mut short_room(), |text| _ = text.rules_error(*self))
    }
}

impl Error for RulesError {}
