//! Reads the killer strings of forums and solvers: `3x3::k:3840:1793:..`, with a number for each cell.

use super::error::{Cause, Counted, ReadError};
use super::record::Record;
use super::scan::{number, skip};
use super::solo::check_count;
use crate::board::{BLANK, Spot};
use crate::parse::cursor::Cursor;
use crate::rules::Blocks;
use crate::rules::cage::Cages;
use crate::rules::region::Shape;

/// Reads on from the first colon, or gives `None` if this is no killer string.
///
/// A number is `256 * sum + cage`. Equal numbers make a cage, and a sum of 0 is no cage.
pub(super) const fn read_killer_string<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    boxes: Shape,
) -> Result<Option<Record<N>>, ReadError> {
    let has_diagonals = cursor.skip("d:k:");
    if !has_diagonals && !cursor.skip(":k:") {
        return Ok(None);
    }
    let start = cursor.position();
    let (mut numbers, mut sums, mut labels) = ([[0; N]; N], [[0; N]; N], [[Spot::MAX; N]; N]);
    let (numbers, sums) = (numbers.as_flattened_mut(), sums.as_flattened_mut());
    let (mut cages, mut found, mut offset) = (0, 0, 0);
    while let Some((number, end)) = number(cursor, offset)
        && cursor.byte(end) == b':'
    {
        if found < N * N && number >= 256 {
            // The latest cages are the likeliest, so look from the back.
            let mut after = cages;
            while after > 0 && numbers[after - 1] != number {
                after -= 1;
            }
            cursor.charge(12 + (cages - after) as u64);
            if after == 0 {
                (numbers[cages], sums[cages]) = (number, number / 256);
                cages += 1;
                after = cages;
            }
            labels[found / N][found % N] = after as Spot - 1;
        }
        (found, offset) = (found + 1, end + 1);
    }
    skip(cursor, offset);
    attempt!(check_count(cursor, Counted::Numbers, found, N * N));

    let (sums, mut cages) = (sums.split_at(cages).0, Cages::NONE);
    if let Err((_, error)) = cages.add_labelled(&labels, sums) {
        return Err(ReadError::at(cursor, start, Cause::Rules(error)));
    }
    let (givens, blocks) = (Some([[BLANK; N]; N]), Some(Blocks::Boxes(boxes)));
    Ok(Some(Record { givens, blocks, cages: Some(cages), has_diagonals, ..Record::EMPTY }))
}
