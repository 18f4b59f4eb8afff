//! Reads the game ids of Solo, from Simon Tatham's puzzle collection:
//! `PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]`, as in `2x2:1f2b4b3b`.

use super::areas::Areas;
use super::error::{Cause, Counted, ReadError};
use super::record::Record;
use super::scan::{number, skip};
use crate::board::{BLANK, Board, Spot};
use crate::parse::cursor::Cursor;
use crate::rules::Blocks;
use crate::rules::cage::Cages;
use crate::rules::jigsaw::Jigsaw;
use crate::rules::region::Shape;

/// What stands before the colon: `3x3`, or `9j` for a jigsaw, then `x` for diagonals and `k` for cages.
#[derive(Clone, Copy)]
pub(super) struct Parameters {
    pub(super) size: usize,
    pub(super) boxes: Option<Shape>,
    has_diagonals: bool,
    has_cages: bool,
    /// How many bytes they take, with the colon.
    pub(super) len: usize,
}

/// The parameters ahead. In `9x9: 2..5..` they are only a name, as a space follows.
pub(super) const fn parameters<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Parameters> {
    if !matches!((cursor.byte(1), cursor.byte(2)), (b'x' | b'j', _) | (_, b'x' | b'j')) {
        return None;
    }
    let Some((height, end)) = number(cursor, 0) else { return None };
    let (size, boxes, mut end) = match (cursor.byte(end), number(cursor, end + 1)) {
        (b'j', None) => (height, None, end + 1),
        (b'x', Some((width, end))) => {
            (height.saturating_mul(width), Some(Shape { height, width }), end)
        }
        _ => return None,
    };
    let has_diagonals = cursor.byte(end) == b'x';
    end += has_diagonals as usize;
    let has_cages = cursor.byte(end) == b'k';
    end += has_cages as usize;
    match (cursor.byte(end), cursor.byte(end + 1)) {
        (b':', b'0'..=b'9' | b'a'..=b'z' | b':') => {
            Some(Parameters { size, boxes, has_diagonals, has_cages, len: end + 1 })
        }
        _ => None,
    }
}

/// Reads on from the colon.
pub(super) const fn read_solo_id<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    parameters: Parameters,
) -> Result<Record<N>, ReadError> {
    let givens = attempt!(read_givens(cursor));
    let blocks = match parameters.boxes {
        Some(shape) => Blocks::Boxes(shape),
        None => Blocks::Jigsaw(attempt!(read_regions(cursor))),
    };
    let cages = if parameters.has_cages { Some(attempt!(read_cages(cursor))) } else { None };
    let (givens, blocks, has_diagonals) = (Some(givens), Some(blocks), parameters.has_diagonals);
    Ok(Record { givens, blocks, cages, has_diagonals, ..Record::EMPTY })
}

const fn read_givens<const N: usize>(cursor: &mut Cursor<'_, N>) -> Result<Board<N>, ReadError> {
    let numbers = attempt!(read_numbers(cursor, N));
    let (mut givens, mut spot) = ([[BLANK; N]; N], 0);
    while spot < N * N {
        givens[spot / N][spot % N] = numbers[spot / N][spot % N] as u8;
        spot += 1;
    }
    Ok(givens)
}

/// Labels the regions from `A`, in the order of their first cells.
const fn read_regions<const N: usize>(cursor: &mut Cursor<'_, N>) -> Result<Jigsaw<N>, ReadError> {
    let start = cursor.position();
    let first_cells = attempt!(read_areas(cursor));
    let (mut map, mut last_label, mut spot) = ([[0; N]; N], b'A' - 1, 0);
    while spot < N * N {
        let first = first_cells[spot / N][spot % N] as usize;
        map[spot / N][spot % N] = if first == spot {
            last_label = last_label.saturating_add(1);
            last_label
        } else {
            map[first / N][first % N]
        };
        spot += 1;
    }
    match Jigsaw::new(&map) {
        Ok(jigsaw) => Ok(jigsaw),
        Err(error) => Err(ReadError::at(cursor, start, Cause::Rules(error))),
    }
}

/// Reads the cages, and then their sums, of which any one cell of each cage holds one.
const fn read_cages<const N: usize>(cursor: &mut Cursor<'_, N>) -> Result<Cages<N>, ReadError> {
    let first_cells = attempt!(read_areas(cursor));
    attempt!(pass_comma(cursor));
    let start = cursor.position();
    let numbers = attempt!(read_numbers(cursor, N * N));
    // A cage's cells come after its first, so from the back each is whole when its first is reached.
    let (mut sums, mut counts, mut spot) = ([[0; N]; N], [[0; N]; N], N * N);
    while spot > 0 {
        spot -= 1;
        let first = first_cells[spot / N][spot % N] as usize;
        if let sum @ 1.. = numbers[spot / N][spot % N] {
            sums[first / N][first % N] = sum;
            counts[first / N][first % N] += 1;
        }
        if first == spot
            && let found @ (0 | 2..) = counts[spot / N][spot % N]
        {
            let cause = Cause::Count { of: Counted::SumsInACage, found, expected: 1 };
            return Err(ReadError::at(cursor, start, cause));
        }
    }
    let mut cages = Cages::NONE;
    match cages.add_labelled(&first_cells, sums.as_flattened()) {
        Ok(()) => Ok(cages),
        Err((_, error)) => Err(ReadError::at(cursor, start, Cause::Rules(error))),
    }
}

/// Reads a number or a blank for each cell: `8_2c7` is 8, 2, three blanks and 7.
const fn read_numbers<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    largest: usize,
) -> Result<[[usize; N]; N], ReadError> {
    let (mut numbers, mut found, mut offset) = ([[0; N]; N], 0, 0);
    loop {
        match cursor.scan(offset) {
            letter @ b'a'..=b'z' => found += (letter - b'a') as usize + 1,
            b'_' => {}
            _ => {
                let Some((value, end)) = number(cursor, offset) else { break };
                if value == 0 || value > largest {
                    skip(cursor, offset);
                    let expected = if largest == N { "a digit of the board" } else { "a sum" };
                    return Err(ReadError::here(cursor, Cause::Expected(expected)));
                }
                if found < N * N {
                    numbers[found / N][found % N] = value;
                }
                (found, offset) = (found + 1, end - 1);
            }
        }
        offset += 1;
    }
    skip(cursor, offset);
    attempt!(check_count(cursor, Counted::Cells, found, N * N));
    Ok(numbers)
}

/// Reads a comma and the walls between cells, and gives each cell the first cell of its area.
///
/// The edges between left and right neighbours come row by row, and then the others column by
/// column. `_` is a wall, `b` is two open edges and a wall, and one more wall ends the list.
const fn read_areas<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<[[Spot; N]; N], ReadError> {
    attempt!(pass_comma(cursor));
    let edges = 2 * N * (N - 1);
    let (mut areas, mut edge, mut offset) = (Areas::APART, 0, 0);
    loop {
        let wall = match cursor.scan(offset) {
            b'_' => edge,
            letter @ b'a'..=b'x' => edge + (letter - b'a') as usize + 1,
            letter @ (b'y' | b'z') => {
                skip(cursor, offset);
                return Err(ReadError::here(cursor, Cause::UnclearEdge { letter }));
            }
            _ => break,
        };
        while edge < wall && edge < edges {
            match (edge / (N - 1), edge % (N - 1)) {
                (row, column) if row < N => areas.connect(row * N + column, row * N + column + 1),
                (column, row) => areas.connect(row * N + column - N, row * N + column),
            }
            edge += 1;
        }
        (edge, offset) = (wall + 1, offset + 1);
    }
    cursor.charge(2 * Areas::<N>::STEPS);
    skip(cursor, offset);
    attempt!(check_count(cursor, Counted::Edges, edge, edges + 1));
    Ok(areas.first_cells())
}

const fn pass_comma<const N: usize>(cursor: &mut Cursor<'_, N>) -> Result<(), ReadError> {
    if cursor.skip(",") {
        return Ok(());
    }
    Err(ReadError::here(cursor, Cause::Expected("a comma and the rest of the Solo id")))
}

pub(super) const fn check_count<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    of: Counted,
    found: usize,
    expected: usize,
) -> Result<(), ReadError> {
    if found == expected {
        return Ok(());
    }
    Err(ReadError::here(cursor, Cause::Count { of, found, expected }))
}
