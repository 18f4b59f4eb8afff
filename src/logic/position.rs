//! What is known so far. Each candidate is in it twice over, as a mark and as a place:
//!
//! ```text
//! row 1:  | 47  479  . | .  49  . | .  .  . |      marks[0][1]  = {4, 7, 9}
//!                                                  places[0][9] = {column 2, column 5}
//! ```
//!
//! Only [`place`](Position::place) and [`strike`](Position::strike) change it, so the two agree.

use super::geometry::{Geometry, RegionSet, Seat};
use crate::bits::{Bits, CellSet};
use crate::board::{BLANK, Board, Cell};
use crate::check::dead_end::{DeadEnd, Lack};
use crate::rules::MAX_REGIONS;

#[derive(Clone, Copy)]
pub(super) struct Position<const N: usize> {
    pub(super) board: Board<N>,
    pub(super) blanks: usize,
    /// For each cell, the digits that it could get. A filled cell has none.
    pub(super) marks: [[Bits; N]; N],
    /// For each region and digit, the [ranks](Seat) of the cells that could get it.
    pub(super) places: [[Bits; N]; MAX_REGIONS],
    /// For each region, the digits that it does not hold yet.
    pub(super) missing: [Bits; MAX_REGIONS],
    pub(super) dead_end: Option<DeadEnd<N>>,
    pub(super) news: News<N>,
    /// How many more of rustc's steps the reasoning may take. It stops soon after this falls below 0.
    pub(super) fuel: i64,
}

/// Where marks were struck. A technique looks only there, and takes out what it has looked at.
#[derive(Clone, Copy)]
pub(super) struct News<const N: usize> {
    pub(super) cells: CellSet<N>,
    pub(super) regions: RegionSet,
    /// The cells that were left with one mark, and the regions in which a digit was left with one place.
    pub(super) one_mark: CellSet<N>,
    pub(super) one_place: RegionSet,
}

impl<const N: usize> Position<N> {
    const DIGITS: Bits = (1 << N) - 1;

    /// The position on a valid board, where a blank has each digit that it does not see.
    pub(super) const fn new(geometry: &Geometry<N>, board: &Board<N>, fuel: i64) -> Self {
        let all_regions = (1 << geometry.region_count) - 1;
        let mut position = Self {
            board: *board,
            blanks: 0,
            marks: [[Self::DIGITS; N]; N],
            places: [[0; N]; MAX_REGIONS],
            missing: [Self::DIGITS; MAX_REGIONS],
            dead_end: None,
            news: News {
                cells: CellSet::ALL,
                regions: all_regions,
                one_mark: CellSet::EMPTY,
                one_place: all_regions,
            },
            fuel: fuel - (8 * N * geometry.region_count) as i64,
        };
        counting!(for region in 0..geometry.region_count {
            counting!(for rank in 0..N {
                let Cell { row, column } = geometry.cell(region, rank);
                // A digit from 1 is a bit from 0, and a blank is none.
                position.missing[region] &= !(1 << board[row][column] >> 1);
            });
        });
        counting!(for spot in 0..N * N {
            position.pencil_in(geometry, Cell { row: spot / N, column: spot % N });
        });
        position
    }

    /// Works out the marks of a cell, and enters them as places.
    const fn pencil_in(&mut self, geometry: &Geometry<N>, cell: Cell) {
        let marks = &mut self.marks[cell.row][cell.column];
        if self.board[cell.row][cell.column] != BLANK {
            *marks = 0;
            return;
        }
        each!(for region in geometry.regions_of[cell.row][cell.column] {
            *marks &= self.missing[region];
        });
        if let Some(cage) = &geometry.cage(cell) {
            counting!(for k in 0..cage.len {
                let Cell { row, column } = Cell::at::<N>(cage.spots[k]);
                *marks &= !(1 << self.board[row][column] >> 1);
            });
            self.fuel -= 3 * cage.len as i64;
        }
        let (marks, mut seat) = (*marks, geometry.first_seat[cell.row][cell.column]);
        while let Some(Seat { region, rank }) = seat {
            each!(for digit in marks {
                self.places[region as usize][digit] |= 1 << rank;
                self.fuel -= 3;
            });
            seat = geometry.next_seat[region as usize][rank as usize];
        }
        self.blanks += 1;
        self.count_marks(cell);
    }

    /// Fills a blank. The digit is struck from every cell that sees it.
    pub(super) const fn place(&mut self, geometry: &Geometry<N>, cell: Cell, digit: usize) {
        self.board[cell.row][cell.column] = digit as u8 + 1;
        self.blanks -= 1;
        let regions = geometry.regions_of[cell.row][cell.column];
        each!(for region in regions {
            self.missing[region] &= !(1 << digit);
            self.fuel -= 8;
        });
        self.strike(geometry, cell, Self::DIGITS);
        each!(for region in regions {
            each!(for rank in self.places[region][digit] {
                self.strike(geometry, geometry.cell(region, rank), 1 << digit);
            });
        });
        if let Some(cage) = &geometry.cage(cell) {
            counting!(for k in 0..cage.len {
                self.strike(geometry, Cell::at::<N>(cage.spots[k]), 1 << digit);
            });
        }
    }

    /// Takes some digits from the marks of a cell, and says whether it had any of them.
    pub(super) const fn strike(
        &mut self,
        geometry: &Geometry<N>,
        cell: Cell,
        digits: Bits,
    ) -> bool {
        self.fuel -= 9;
        let struck = self.marks[cell.row][cell.column] & digits;
        if struck == 0 {
            return false;
        }
        self.marks[cell.row][cell.column] ^= struck;
        self.news.cells.insert(cell);
        self.news.regions |= geometry.regions_of[cell.row][cell.column];
        self.count_marks(cell);
        each!(for digit in struck {
            let mut seat = geometry.first_seat[cell.row][cell.column];
            while let Some(Seat { region, rank }) = seat {
                let (region, rank) = (region as usize, rank as usize);
                let places = self.places[region][digit] ^ 1 << rank;
                self.places[region][digit] = places;
                match places {
                    _ if self.missing[region] & 1 << digit == 0 => {}
                    0 => self.meet_no_place(geometry, region, digit),
                    _ if places & (places - 1) == 0 => self.news.one_place |= 1 << region,
                    _ => {}
                }
                seat = geometry.next_seat[region][rank];
                self.fuel -= 2;
            }
        });
        true
    }

    const fn count_marks(&mut self, cell: Cell) {
        match self.marks[cell.row][cell.column] {
            0 if self.board[cell.row][cell.column] != BLANK => {}
            0 => self.meet(Lack::Digit(cell), CellSet::EMPTY.with(cell)),
            marks if marks & (marks - 1) == 0 => self.news.one_mark.insert(cell),
            _ => {}
        }
    }

    pub(super) const fn meet_no_place(
        &mut self,
        geometry: &Geometry<N>,
        region: usize,
        digit: usize,
    ) {
        let lack = Lack::Place(digit as u8 + 1, geometry.name(region));
        self.meet(lack, geometry.cells(region, Bits::MAX));
        self.fuel -= 7 * N as i64;
    }

    /// Notes a dead end, unless it has met one before.
    pub(super) const fn meet(&mut self, lack: Lack, cells: CellSet<N>) {
        if self.dead_end.is_none() {
            self.dead_end = Some(DeadEnd { lack, cells });
        }
    }

    /// Whether there is more to find out, and fuel to do so.
    pub(super) const fn is_open(&self) -> bool {
        matches!(self, Self { blanks: 1.., dead_end: None, fuel: 0.., .. })
    }
}
