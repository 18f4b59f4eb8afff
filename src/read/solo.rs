//! A puzzle and its rules in one word: the game ids of Solo, from Simon Tatham's puzzle collection,
//! and the killer strings of forums.

use super::areas::Areas;
use super::cells::Flat;
use super::cursor::Cursor;
use super::mistake::{Cause, Mistake};
use super::options::Mode;
use super::position::Position;
use super::record::{CageMap, Draft, Found};
use super::symbol::{DOT, LETTERS, decimal};
use super::word::Word;
use crate::board::{BLANK, MAX_CELLS, MAX_SIZE, MIN_SIZE, Spot};
use crate::rules::error::RulesError;
use crate::rules::region::{Region, Shape};

/// What stands before the colon.
#[derive(Clone, Copy)]
struct Parameters {
    /// A height of 1 or a width of 1 is a jigsaw.
    shape: Shape,
    has_diagonals: bool,
    has_cages: bool,
}

/// An id that is being read. It is all ASCII and on one line, so it needs no cursor.
struct Id<'a> {
    rest: &'a [u8],
    /// Where the id starts, and how long the text is from there.
    start: Position,
    len: usize,
    size: usize,
}

/// ```text
/// id = parameters ":" numbers [ "," edges ] [ "," edges "," numbers ]      givens, regions, cages, sums
///    | parameters ":" [ "d" ] ":k:" N * N times number ":"                 a killer string
/// ```
///
/// If one starts with this word, it adds its parts and moves past it.
pub(super) const fn id<'a>(cursor: &mut Cursor<'a>, draft: &mut Draft, word: &Word<'a>) -> bool {
    let Some((parameters, rest)) = parameters(word.text) else { return false };
    let (Shape { height, width }, size, at) = (parameters.shape, cursor.options.size, word.at);
    let is_killer_string = matches!(rest, [b':', b'k', b':', ..] | [b'd', b':', b'k', b':', ..]);
    let is_an_id =
        is_killer_string || starts_givens(rest, height * width, word.symbols & LETTERS != 0);
    if !is_an_id || !matches!(height * width, MIN_SIZE..=MAX_SIZE) {
        return false;
    }
    let mut id = Id { rest, start: at, len: word.text.len(), size };
    let givens = match cursor.options.mode {
        Mode::Levels if height * width != size => Err(Cause::OtherSize(height * width).at(at)),
        Mode::Levels if is_killer_string => id.killer_string(draft),
        Mode::Levels => id.solo(parameters, draft),
        _ if is_killer_string => Err(Cause::OwnRules("a killer string").at(at)),
        _ => Err(Cause::OwnRules("a Solo game id").at(at)),
    };
    match givens {
        Ok(cells) => draft.add_board(cursor, &Found { at, cells }, DOT),
        Err(mistake) => draft.spoil(mistake),
    }
    while let (Err(_), [word_byte!() | b',' | b':', rest @ ..]) = (&givens, id.rest) {
        id.rest = rest;
    }
    if !draft.has_surplus {
        draft.record.boxes = if height > 1 && width > 1 { Some(parameters.shape) } else { None };
        draft.record.has_diagonals |= parameters.has_diagonals || matches!(rest, [b'd', b':', ..]);
    }
    cursor.steps += 8 * (id.len - id.rest.len()) + 3 * Areas::steps(size);
    cursor.jump(id.at(), id.rest);
    true
}

/// `parameters = number [ "x" number ] { "j" | "x" | "k" | symmetry | difficulty } ":"`
///
/// `3` is short for `3x3`. How the puzzle was generated, as in `r4de`, does not change it.
const fn parameters(text: &[u8]) -> Option<(Parameters, &[u8])> {
    let Some((height @ ..=MAX_SIZE, mut rest)) = decimal(text) else { return None };
    let (mut shape, mut has_diagonals, mut has_cages) =
        (Shape { height, width: height }, false, false);
    let mut cells = height;
    if let [b'x', after @ ..] = rest
        && let Some((width @ ..=MAX_SIZE, after)) = decimal(after)
    {
        (shape.width, cells, rest) = (width, height * width, after);
    }
    loop {
        rest = match rest {
            [b':', rest @ ..] => {
                return Some((Parameters { shape, has_diagonals, has_cages }, rest));
            }
            [letter @ (b'j' | b'x' | b'k' | b'a'), rest @ ..] => {
                match *letter {
                    b'j' => shape = Shape { height: cells, width: 1 },
                    b'x' => has_diagonals = true,
                    b'k' => has_cages = true,
                    _ => {}
                }
                rest
            }
            [b'r' | b'm', b'2' | b'4' | b'8', rest @ ..] | [b'm', b'd', b'2' | b'4', rest @ ..] => {
                rest
            }
            [b'd', b't' | b'b' | b'i' | b'a' | b'e' | b'u', rest @ ..] => rest,
            _ => return None,
        };
    }
}

/// Whether this text starts with Solo's givens. In `4x4:1......2..4..3..` and `3:easy` it does not.
const fn starts_givens(text: &[u8], size: usize, is_explicit: bool) -> bool {
    let (mut rest, mut letters) = (text, 0);
    while let [byte @ (b'a'..=b'z' | b'_' | b'0'..=b'9'), tail @ ..] = rest {
        (rest, letters) = (tail, letters + (*byte > b'9') as usize);
    }
    let len = text.len() - rest.len();
    let is_a_word = letters > 0 && !matches!(rest, [word_byte!(), ..]);
    is_a_word && len != size * size && (is_explicit || len >= 2 * size) || is_givens(text, size)
}

/// Whether this text starts with Solo's givens for just this size.
pub(super) const fn is_givens(text: &[u8], size: usize) -> bool {
    let mut id = Id { rest: text, start: Position::START, len: text.len(), size };
    id.numbers(size).is_ok() && !matches!(id.rest, [word_byte!(), ..])
}

impl Id<'_> {
    const fn at(&self) -> Position {
        self.start.plus(self.len - self.rest.len())
    }

    const fn solo(&mut self, parameters: Parameters, draft: &mut Draft) -> Result<Flat, Mistake> {
        let (numbers, mut givens) = (attempt!(self.numbers(self.size)), [BLANK; MAX_CELLS]);
        counting!(for spot in 0..self.size * self.size {
            givens[spot] = numbers[spot] as u8;
        });
        if parameters.shape.height == 1 || parameters.shape.width == 1 {
            draft.add_layout(Found { at: self.start, cells: attempt!(self.regions()) });
        }
        if parameters.has_cages {
            draft.add_cages(attempt!(self.cages()));
        }
        Ok(givens)
    }

    /// Labels the regions from `A`, in the order of their first cells.
    const fn regions(&mut self) -> Result<Flat, Mistake> {
        let (at, size, first_cells) = (self.at(), self.size, attempt!(self.edges()));
        let (mut labels, mut counts, mut next) = ([0; MAX_CELLS], [0; MAX_CELLS], b'A');
        counting!(for spot in 0..size * size {
            counts[first_cells[spot] as usize] += 1;
        });
        counting!(for spot in 0..size * size {
            if first_cells[spot] as usize != spot {
                labels[spot] = labels[first_cells[spot] as usize];
            } else if counts[spot] == size {
                (labels[spot], next) = (next, next + 1);
            } else {
                let error = RulesError::RegionSize {
                    region: Region::Jigsaw(next),
                    cells: counts[spot],
                    size,
                };
                return Err(Cause::Rules(error).at(at));
            }
        });
        Ok(labels)
    }

    /// The cages, and then their sums, of which any one cell of each cage holds one.
    const fn cages(&mut self) -> Result<CageMap, Mistake> {
        let area = self.size * self.size;
        let (mut map, mut counts) = (CageMap::new(self.at()), [0; MAX_CELLS]);
        (map.cage_of, map.count) = (attempt!(self.edges()), area);
        attempt!(self.comma());
        let (at, sums) = (self.at(), attempt!(self.numbers(area)));
        counting!(for spot in 0..area {
            if sums[spot] > 0 {
                map.sums[map.cage_of[spot] as usize] = sums[spot];
                counts[map.cage_of[spot] as usize] += 1;
            }
        });
        counting!(for spot in 0..area {
            if map.cage_of[spot] as usize == spot && counts[spot] != 1 {
                return Err(Cause::InId(counts[spot], "sum", " in one cage of a Solo id", 1).at(at));
            }
        });
        Ok(map)
    }

    /// `numbers = { number | letter | "_" }`, one for each cell: `8_2c7` is 8, 2, three blanks and 7.
    const fn numbers(&mut self, largest: usize) -> Result<[u16; MAX_CELLS], Mistake> {
        let (mut numbers, mut found, area) = ([0; MAX_CELLS], 0, self.size * self.size);
        loop {
            self.rest = match (self.rest, decimal(self.rest)) {
                ([b'_', rest @ ..], _) => rest,
                ([letter @ b'a'..=b'z', rest @ ..], _) => {
                    found += (*letter - b'a') as usize + 1;
                    rest
                }
                (_, Some((number @ 1.., rest))) if number <= largest => {
                    if found < area {
                        numbers[found] = number as u16;
                    }
                    found += 1;
                    rest
                }
                (_, Some(_)) if largest == area => {
                    return Err(Cause::Expected("a sum").at(self.at()));
                }
                (_, Some(_)) => return Err(Cause::Expected("a digit of the board").at(self.at())),
                (_, None) => break,
            };
        }
        if found != area {
            return Err(Cause::InId(found, "cell", " in a Solo id", area).at(self.at()));
        }
        Ok(numbers)
    }

    /// `edges = { "_" | letter }`. It gives each cell the first cell of its area.
    ///
    /// The edges between left and right neighbours come row by row, and then the others column by
    /// column. `_` is a wall, `b` is two open edges and a wall, and one more wall ends the list.
    const fn edges(&mut self) -> Result<[Spot; MAX_CELLS], Mistake> {
        attempt!(self.comma());
        let (size, mut areas, mut edge) = (self.size, Areas::APART, 0);
        let edges = 2 * size * (size - 1);
        while let [letter @ (b'_' | b'a'..=b'z'), rest @ ..] = self.rest {
            let wall = match *letter {
                b'_' => edge,
                b'z' => return Err(Cause::UnclearEdge.at(self.at())),
                letter => edge + (letter - b'a') as usize + 1,
            };
            while edge < wall && edge < edges {
                match (edge / (size - 1), edge % (size - 1)) {
                    (row, column) if row < size => {
                        areas.connect(row * size + column, row * size + column + 1)
                    }
                    (column, row) => areas.connect(row * size + column - size, row * size + column),
                }
                edge += 1;
            }
            (edge, self.rest) = (wall + 1, rest);
        }
        if edge != edges + 1 {
            return Err(Cause::InId(edge, "edge", " in a Solo id", edges + 1).at(self.at()));
        }
        Ok(areas.first_cells(size * size))
    }

    /// Each number is `256 * sum + cage`. Equal numbers make a cage, and a sum of 0 is no cage.
    const fn killer_string(&mut self, draft: &mut Draft) -> Result<Flat, Mistake> {
        if let [b':', _, _, rest @ ..] | [b'd', _, _, _, rest @ ..] = self.rest {
            self.rest = rest;
        }
        let area = self.size * self.size;
        let (mut map, mut numbers, mut found) = (CageMap::new(self.at()), [0; MAX_CELLS], 0);
        while let Some((number @ ..0x100_0000, [b':', rest @ ..])) = decimal(self.rest) {
            if found < area && number >= 256 {
                // The latest cages are the likeliest, so look from the back.
                let mut after = map.count;
                while after > 0 && numbers[after - 1] != number {
                    after -= 1;
                }
                if after == 0 {
                    numbers[map.count] = number;
                    map.sums[map.count] = (number / 256) as u16;
                    map.count += 1;
                    after = map.count;
                }
                map.cage_of[found] = after as u16 - 1;
            }
            (found, self.rest) = (found + 1, rest);
        }
        if found != area {
            let place = " and colons in a killer string";
            return Err(Cause::InId(found, "number", place, area).at(self.at()));
        }
        draft.add_cages(map);
        Ok([BLANK; MAX_CELLS])
    }

    const fn comma(&mut self) -> Result<(), Mistake> {
        let [b',', rest @ ..] = self.rest else {
            return Err(Cause::Expected("a comma and the rest of the Solo id").at(self.at()));
        };
        self.rest = rest;
        Ok(())
    }
}
