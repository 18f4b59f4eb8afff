//! What a text says of one level, and how its parts are gathered.

use super::cells::{Cells, Flat, has_corners_of_a_layout};
use super::cursor::Cursor;
use super::excerpt::Excerpt;
use super::member::{Name, Role};
use super::mistake::{Cause, Mistake, note};
use super::options::Mode;
use super::position::Position;
use super::symbol::{DOT, Symbols};
use crate::board::{Board, MAX_CELLS};
use crate::rules::region::Shape;

/// A board or a layout, and where its first cell is.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub(crate) at: Position,
    pub(crate) cells: Flat,
}

impl Found {
    pub(crate) const fn board<const N: usize>(&self) -> Board<N> {
        let Some(rows) = self.cells.as_chunks().0.first_chunk() else { unreachable!() };
        *rows
    }

    /// How many blanks there are among so many cells from the first on, so far apart.
    pub(super) const fn blanks(&self, first: usize, count: usize, step: usize) -> usize {
        let mut blanks = 0;
        counting!(for k in 0..count {
            blanks += (self.cells[first + k * step] == 0) as usize;
        });
        blanks
    }
}

/// A killer's cages: each cell's cage, if that is below `count`, and each cage's sum.
#[derive(Clone, Copy)]
pub(crate) struct CageMap {
    pub(crate) at: Position,
    pub(crate) cage_of: [u16; MAX_CELLS],
    pub(crate) sums: [u16; MAX_CELLS],
    pub(crate) count: usize,
}

impl CageMap {
    pub(super) const fn new(at: Position) -> Self {
        Self { at, cage_of: [u16::MAX; MAX_CELLS], sums: [0; MAX_CELLS], count: 0 }
    }
}

/// The parts that stand together on a line, in a grid, or between brackets or tags.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    /// A board with blanks. A killer may have none.
    pub(crate) puzzle: Option<Found>,
    /// A full board.
    pub(crate) key: Option<Found>,
    pub(crate) layout: Option<Found>,
    pub(crate) cages: Option<CageMap>,
    pub(crate) boxes: Option<Shape>,
    pub(crate) has_diagonals: bool,
    pub(crate) has_windows: bool,
    pub(crate) name: Excerpt,
    pub(crate) note: Excerpt,
}

impl Record {
    pub(super) const EMPTY: Self = Self {
        puzzle: None,
        key: None,
        layout: None,
        cages: None,
        boxes: None,
        has_diagonals: false,
        has_windows: false,
        name: Excerpt::EMPTY,
        note: Excerpt::EMPTY,
    };

    /// How many it has of the two parts that can make a level alone.
    pub(super) const fn puzzle_and_cages(&self) -> u8 {
        self.puzzle.is_some() as u8 + self.cages.is_some() as u8
    }

    /// The puzzle, or else the full board.
    pub(super) const fn board(&self) -> Option<&Found> {
        if self.puzzle.is_some() { self.puzzle.as_ref() } else { self.key.as_ref() }
    }
}

/// A record that is being read. A mistake is noted and the reading goes on, so that the next record
/// starts in the right place.
#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub(super) record: Record,
    /// How many parts have been found, good or bad, and whether the last was one too many.
    pub(super) parts: usize,
    pub(super) has_surplus: bool,
    /// The first mistake of those that always count, that count in a level, and that count elsewhere.
    pub(super) damage: Option<Mistake>,
    pub(super) if_level: Option<Mistake>,
    pub(super) if_no_level: Option<Mistake>,
    /// The first bracket or quote that is missing or out of place.
    pub(super) syntax: Option<Mistake>,
    /// The member that is being read, and the last one that held a puzzle, in this record or before.
    pub(super) member: Name,
    pub(super) puzzle_member: Name,
    /// A member with nothing or a few cells for its value. That is wrong if its like holds a puzzle.
    pub(super) stub: Option<(u128, Mistake)>,
    /// The symbols that the puzzle has for blanks, and whether it is a grid or an array.
    pub(super) blanks: Symbols,
    pub(super) is_grid: bool,
    /// How many brackets or elements are open around the cursor, and whether they must be JSON.
    pub(super) depth: usize,
    pub(super) is_json: bool,
    /// Whether the outermost may yet turn out to be a sign in prose, and whether it has.
    pub(super) may_be_prose: bool,
    pub(super) is_prose: bool,
}

impl Draft {
    pub(super) const EMPTY: Self = Self {
        record: Record::EMPTY,
        parts: 0,
        has_surplus: false,
        damage: None,
        if_level: None,
        if_no_level: None,
        syntax: None,
        member: Name::NONE,
        puzzle_member: Name::NONE,
        stub: None,
        blanks: 0,
        is_grid: false,
        depth: 0,
        is_json: false,
        may_be_prose: false,
        is_prose: false,
    };

    /// Adds what some cells are: a layout if they have its shape, and else a board.
    pub(super) const fn add_cells(&mut self, cursor: &mut Cursor<'_>, cells: &Cells) {
        let strangers = cells.symbols & !cursor.cells;
        // `111111111 222222222 ..` is a layout, but where no puzzle needs one it is a wrong board.
        let may_be_both = (cursor.options.mode.wants_puzzles() || self.parts > 0)
            && cells.symbols & DOT == 0
            && has_corners_of_a_layout(&cells.written, cursor.options.size);
        if strangers != 0 || may_be_both {
            match cells.layout(cursor) {
                Ok(labels) => return self.add_layout(Found { at: cells.at, cells: labels }),
                // With one kind of stranger it is rather a board with unknown blanks.
                Err(mistake) if strangers.count_ones() > 1 => return self.spoil(mistake),
                Err(_) => {}
            }
        }
        match cells.board(cursor) {
            Ok((board, blanks)) => {
                self.add_board(cursor, &Found { at: cells.at, cells: board }, blanks)
            }
            Err(mistake) => self.spoil(mistake),
        }
    }

    /// A board with blanks is a puzzle, and one with none a key.
    pub(super) const fn add_board(&mut self, cursor: &Cursor<'_>, board: &Found, blanks: Symbols) {
        let (mode, record) = (cursor.options.mode, &mut self.record);
        self.parts += 1;
        match (blanks, &record.puzzle, &record.key) {
            (1.., ..) if matches!(self.member.role, Role::Key) && mode.wants_puzzles() => {
                note(&mut self.damage, Cause::KeyWithBlank.at(board.at))
            }
            (1.., None, _) => {
                record.puzzle = Some(*board);
                (self.blanks, self.puzzle_member) = (blanks, self.member);
            }
            (0, _, None) => record.key = Some(*board),
            // Some lists give every board its solution, even one that is solved already.
            (0, None, Some(key))
                if !matches!(mode, Mode::Levels) && agree(key, board, cursor.area) =>
            {
                record.puzzle = record.key;
            }
            _ => self.has_surplus = true,
        }
    }

    pub(super) const fn add_layout(&mut self, layout: Found) {
        self.parts += 1;
        match self.record.layout {
            None => self.record.layout = Some(layout),
            Some(_) => self.has_surplus = true,
        }
    }

    pub(super) const fn add_cages(&mut self, cages: CageMap) {
        self.parts += 1;
        match self.record.cages {
            None => self.record.cages = Some(cages),
            Some(_) => self.has_surplus = true,
        }
    }

    /// Adds a part that is damaged.
    pub(super) const fn spoil(&mut self, mistake: Mistake) {
        self.parts += 1;
        note(&mut self.damage, mistake);
    }

    pub(super) const fn add_stub(&mut self, member: Name, mistake: Mistake) {
        if member.stem != 0 && (self.stub.is_none() || member.stem == self.puzzle_member.stem) {
            self.stub = Some((member.stem, mistake));
        }
    }

    /// The mistake that counts, now that the record is whole.
    pub(super) const fn mistake(&self) -> Option<Mistake> {
        match (self, &self.record) {
            (Self { damage: Some(_), .. }, _) => self.damage,
            (Self { stub: Some((stem, mistake)), .. }, _) if *stem == self.puzzle_member.stem => {
                Some(*mistake)
            }
            (Self { syntax: Some(_), parts: 1.., .. }, _) => self.syntax,
            (_, Record { puzzle: None, cages: None, .. }) => self.if_no_level,
            _ => self.if_level,
        }
    }
}

/// Whether two boards have the same digit wherever both have one.
pub(super) const fn agree(one: &Found, other: &Found, area: usize) -> bool {
    let (mut spot, one, other) = (0, &one.cells, &other.cells);
    while spot < area && (one[spot] == 0 || other[spot] == 0 || one[spot] == other[spot]) {
        spot += 1;
    }
    spot == area
}
