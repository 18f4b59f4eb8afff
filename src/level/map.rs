//! Reads the maps that give each cell a label: a jigsaw's layout, and a killer's cages.
//!
//! ```text
//! AAAB       aab.
//! CABB       c.b.
//! CCDB       c.dd
//! CDDD       ....
//!            a = 3  b = 7  c = 5  d = 4
//! ```

use super::areas::Areas;
use super::error::{Cause, ReadError};
use super::excerpt::padding;
use super::record::Record;
use super::scan::{indent, number, skip, skip_empty_lines};
use crate::board::Spot;
use crate::parse::board::is_ignorable_line;
use crate::parse::cursor::{Cursor, Position, look_ahead};
use crate::rules::Blocks;
use crate::rules::cage::Cages;
use crate::rules::jigsaw::Jigsaw;

const NO_CAGE: u8 = b'.';
/// A table with an item for each label is indexed by its ASCII code.
const LABELS: usize = 128;

/// Reads the map that starts at the cursor. `None` means that there is none, and then the cursor is
/// anywhere.
pub(super) const fn read_map<const N: usize>(
    cursor: &mut Cursor<'_, N>,
) -> Result<Option<Record<N>>, ReadError> {
    let start = cursor.position();
    let mut labels = [[NO_CAGE; N]; N];
    let rows = read_labels(cursor, labels.as_flattened_mut());
    let record = Record { line: start.line, ..Record::EMPTY };
    match rows {
        Err(Broken { rows: 0 | 1, .. }) => Ok(None),
        Err(Broken { rows, .. }) if !has_patches(cursor, &labels, rows) => Ok(None),
        Err(Broken { cause, .. }) => {
            let error = ReadError::here(cursor, cause);
            skip_rest_of_map(cursor);
            Err(error)
        }
        Ok(()) if cursor.position().line > start.line && sums_follow(cursor) => {
            match read_cages(cursor, &labels, start) {
                Ok(cages) => Ok(Some(Record { cages: Some(cages), ..record })),
                Err(error) => {
                    skip_rest_of_map(cursor);
                    Err(error)
                }
            }
        }
        Ok(()) if !has_patches(cursor, &labels, N) => Ok(None),
        Ok(()) => match layout(cursor, &labels) {
            Ok(jigsaw) => Ok(Some(Record { blocks: Some(Blocks::Jigsaw(jigsaw)), ..record })),
            Err(cause) => Err(ReadError::at(cursor, start, cause)),
        },
    }
}

/// A map that breaks off after some good rows.
struct Broken {
    rows: usize,
    cause: Cause,
}

/// Reads a row of labels from each line, or all of them from one.
const fn read_labels<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    labels: &mut [u8],
) -> Result<(), Broken> {
    let mut rows = 0;
    loop {
        let (mut found, mut offset) = (0, 0);
        while found < N * N {
            match cursor.scan(offset) {
                label @ (alphanumeric!() | NO_CAGE) => {
                    if rows * N + found < N * N {
                        labels[rows * N + found] = label;
                    }
                    (found, offset) = (found + 1, offset + 1);
                }
                b'[' | b']' => offset += 1,
                _ => match padding(cursor, offset) {
                    0 => break,
                    width => offset += width,
                },
            }
        }
        if found == N * N && rows == 0 && !matches!(cursor.byte(offset), alphanumeric!()) {
            skip(cursor, offset);
            return Ok(());
        } else if found == N {
            rows += 1;
            skip(cursor, offset);
            if rows == N {
                return Ok(());
            }
        } else if found > 0 && !at_sum(cursor) {
            skip(cursor, offset);
            return Err(Broken { rows, cause: Cause::MapRow { labels: found } });
        }
        // After a row's labels, and on a line with none, there may be a frame or a comment.
        let has_more = !cursor.is_at_line_end() && !is_ignorable_line(cursor);
        if rows == 0 || has_more || cursor.is_at_end() {
            return Err(Broken { rows, cause: Cause::MapRows { rows } });
        }
        cursor.next_line();
    }
}

/// Whether many of the first rows' cells have the label of a neighbour. In a puzzle or a key none
/// has, apart from the blanks: dots, or a symbol that is far too common for a label.
const fn has_patches<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    labels: &[[u8; N]; N],
    rows: usize,
) -> bool {
    cursor.charge(2 * (N * N) as u64);
    let (labels, mut counts, mut spot) = (labels.as_flattened(), [0; LABELS], 0);
    while spot < rows * N {
        counts[labels[spot] as usize] += 1;
        spot += 1;
    }
    let mut alike = 0;
    while spot > 0 {
        spot -= 1;
        let label = labels[spot];
        let is_blank = label == NO_CAGE || counts[label as usize] > N + 2;
        let is_alike =
            spot % N > 0 && labels[spot - 1] == label || spot >= N && labels[spot - N] == label;
        alike += (is_alike && !is_blank) as usize;
    }
    3 * alike >= rows * N
}

const fn layout<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    labels: &[[u8; N]; N],
) -> Result<Jigsaw<N>, Cause> {
    cursor.charge(2 * Areas::<N>::STEPS);
    let (mut areas, cells, mut spot) = (Areas::<N>::APART, labels.as_flattened(), 0);
    while spot < N * N {
        if spot % N > 0 && cells[spot - 1] == cells[spot] {
            areas.connect(spot, spot - 1);
        }
        if spot >= N && cells[spot - N] == cells[spot] {
            areas.connect(spot, spot - N);
        }
        spot += 1;
    }
    let first_cells = areas.first_cells();
    let (mut is_seen, mut seen, mut split, mut spot) = ([false; LABELS], 0, None, 0);
    while spot < N * N {
        if first_cells[spot / N][spot % N] as usize == spot {
            let label = cells[spot];
            if is_seen[label as usize] {
                split = Some(label)
            } else {
                seen += 1
            }
            is_seen[label as usize] = true;
        }
        spot += 1;
    }
    match (Jigsaw::new(labels), split) {
        // So many labels were meant as cages.
        _ if seen > N + N / 2 => Err(Cause::NoSum { label: first_label(cells) }),
        _ if is_seen[NO_CAGE as usize] => Err(Cause::NoLabel),
        (Err(error), _) => Err(Cause::Rules(error)),
        (Ok(_), Some(label)) => Err(Cause::SplitRegion { label }),
        (Ok(jigsaw), None) => Ok(jigsaw),
    }
}

const fn first_label(mut labels: &[u8]) -> u8 {
    while let [NO_CAGE, rest @ ..] = labels {
        labels = rest;
    }
    if let [label, ..] = labels { *label } else { NO_CAGE }
}

/// Whether the next line that says anything starts with `LABEL =`.
pub(super) const fn sums_follow<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    look_ahead!(cursor, go_to_sums(cursor))
}

const fn go_to_sums<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    loop {
        cursor.next_line();
        skip_empty_lines(cursor);
        let first = indent(cursor);
        match cursor.byte(first) {
            alphanumeric!() | b'.' | 0 => return at_sum(cursor),
            _ if is_ignorable_line(cursor) => {}
            _ => return false,
        }
    }
}

const fn at_sum<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let label = indent(cursor);
    let sign = past!(cursor, label + 1, b' ' | b'\t');
    matches!((cursor.byte(label), cursor.byte(sign)), (alphanumeric!(), b'='))
}

/// Reads the sums below a cage map that starts at `start`.
const fn read_cages<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    labels: &[[u8; N]; N],
    start: Position,
) -> Result<Cages<N>, ReadError> {
    cursor.charge(2 * Areas::<N>::STEPS);
    let (mut cages_of_cells, mut is_in_map) = ([[Spot::MAX; N]; N], [false; LABELS]);
    let mut spot = 0;
    while spot < N * N {
        if let label @ alphanumeric!() = labels[spot / N][spot % N] {
            (cages_of_cells[spot / N][spot % N], is_in_map[label as usize]) = (label as Spot, true);
        }
        spot += 1;
    }

    let (mut sums, mut places) = ([0; LABELS], [None; LABELS]);
    while at_sum(cursor) || sums_follow(cursor) && go_to_sums(cursor) {
        cursor.charge(30);
        let indent = indent(cursor);
        skip(cursor, indent);
        let (label, place) = (cursor.byte(0), cursor.position());
        if !is_in_map[label as usize] {
            return Err(ReadError::here(cursor, Cause::NoCage { label }));
        } else if places[label as usize].is_some() {
            return Err(ReadError::here(cursor, Cause::SecondSum { label }));
        }
        (sums[label as usize], places[label as usize]) = (attempt!(read_sum(cursor)), Some(place));
    }

    let mut label = 0;
    while label < LABELS {
        if is_in_map[label] && places[label].is_none() {
            return Err(ReadError::at(cursor, start, Cause::NoSum { label: label as u8 }));
        }
        label += 1;
    }
    let mut cages = Cages::NONE;
    match cages.add_labelled(&cages_of_cells, &sums) {
        Ok(()) => Ok(cages),
        Err((label, error)) => {
            let place = if let Some(place) = places[label] { place } else { start };
            Err(ReadError::at(cursor, place, Cause::Rules(error)))
        }
    }
}

/// Reads `A = 15`, and the separators after it. Another sum or the end of the line must follow.
const fn read_sum<const N: usize>(cursor: &mut Cursor<'_, N>) -> Result<usize, ReadError> {
    let sign = past!(cursor, 1, b' ' | b'\t');
    let digits = past!(cursor, sign + 1, b' ' | b'\t');
    if let Some((sum, end)) = number(cursor, digits) {
        let next = past!(cursor, end, b' ' | b'\t' | b',' | b';');
        skip(cursor, next);
        if cursor.is_at_line_end() || next > end && (at_sum(cursor) || is_ignorable_line(cursor)) {
            return Ok(sum);
        }
    }
    Err(ReadError::here(cursor, Cause::BadSum))
}

/// Moves past the rows and sums that are left of a bad map, so that it is one error.
const fn skip_rest_of_map<const N: usize>(cursor: &mut Cursor<'_, N>) {
    loop {
        let mut row = [[NO_CAGE; N]; N];
        let row_follows = look_ahead!(cursor, {
            cursor.next_line();
            !cursor.is_at_line_end()
                && matches!(
                    read_labels(cursor, row.as_flattened_mut()),
                    Err(Broken { rows: 1.., .. })
                )
        });
        if row_follows {
            cursor.next_line();
        } else if !(sums_follow(cursor) && go_to_sums(cursor)) {
            return cursor.next_line();
        }
    }
}
