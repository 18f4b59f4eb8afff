//! A board on one line, with something between its cells.

use super::cells::Cells;
use super::cursor::{Cursor, Token};
use super::mistake::{Cause, Mistake};
use super::stretch::{Stretch, Wanted, stretch};
use super::symbol::{DIGITS, EMPTY, decimal};

/// `line = cells(N * N)` with one joint, and any other only between rows.
///
/// Finds the first board among the cells ahead, and moves past it. If there is none, it says what is
/// wrong if they are half a board: one slip leaves that much. The cursor is then anywhere.
pub(super) const fn line(
    cursor: &mut Cursor<'_>,
    mut wanted: Wanted,
) -> Result<Cells, Option<Mistake>> {
    let (size, area, first) = (cursor.options.size, cursor.area, cursor.at);
    let (mut total, mut symbols, mut has_gaps, mut end) = (0, 0, false, first);
    loop {
        let start = *cursor;
        let mut line = stretch(cursor, wanted);
        let (skipped, filled) = (cells_before(&line, &start, wanted), line.count - line.empty);
        if let Some(skipped @ 1..) = skipped {
            cursor.rewind(&start);
            line = stretch(cursor, Wanted { skipped, ..wanted });
        }
        if line.words > 0 {
            let is_after_a_gap = matches!(cursor.text.split_at(line.last.byte).0, [.., b' ', b' ']);
            has_gaps |= line.has_gaps || line.words == 1 && line.joint == 0 && is_after_a_gap;
            (total, symbols, end) = (total + line.len, symbols | line.cells.symbols, line.end);
        }
        let is_half = 2 * line.count >= area
            && (2 * filled >= area || filled > 1 && line.words + line.empty + size > area);
        match (skipped, line.odd) {
            (Some(_), Some(mistake))
            | (_, Some(mistake @ Mistake { cause: Cause::Placed, .. })) => {
                return Err(Some(mistake));
            }
            (Some(_), None) if filled > 0 => return Ok(cut_to_a_board(cursor, &line)),
            _ if is_half && symbols & DIGITS != 0 && (!line.has_gaps || filled == line.len) => {
                return Err(Some(Cause::Cells(line.count, area).at(line.end)));
            }
            _ => {}
        }
        // It stopped at other cells. If their joint is another, the last word may be their first.
        cursor.go_to(line.stop);
        if let (1.., Token::Word) = (line.words, cursor.token)
            && let word = look_ahead!(cursor, { cursor.word() })
            && word.len <= size
            && (word.symbols & !wanted.allowed == 0 || word.cell(wanted.allowed, size).is_some())
        {
            wanted.follows_text = !line.has_other_joint;
            cursor.go_to(line.last);
            if wanted.follows_text {
                cursor.advance();
            } else {
                total -= 1;
            }
            continue;
        }
        // Spaces for blanks leave as many digits as the smallest puzzle has, as far apart as a board's.
        let is_spaced = has_gaps && total + 1 >= 2 * size && 2 * (end.byte - first.byte) >= area;
        return Err(match symbols & !(1 << EMPTY) {
            symbols if symbols & DIGITS == 0 => None,
            symbols if is_spaced && symbols & cursor.options.alphabet.blanks(size) == 0 => {
                Some(Cause::SpaceBlanks.at(first))
            }
            _ if 2 * total >= area => Some(Cause::Cells(total, area).at(end)),
            _ => None,
        });
    }
}

/// If a stretch holds a board, or a puzzle and its key, how many cells come before that. Empty columns
/// may stand around a board that has other blanks, and an id before any.
const fn cells_before(line: &Stretch, start: &Cursor<'_>, wanted: Wanted) -> Option<usize> {
    let (area, filled, mut leading) = (start.area, line.count - line.empty, 0);
    while leading < line.count && leading < area && line.cells.written[leading] == EMPTY {
        leading += 1;
    }
    if line.count == area || line.count == 2 * area {
        Some(0)
    } else if line.until == leading + filled && (filled == area || filled == 2 * area) {
        Some(leading)
    } else if line.count == area + 1 && leading == 0 && is_an_id(start, wanted.follows_text) {
        Some(1)
    } else {
        None
    }
}

/// The first `N * N` cells of a stretch, without the symbols of any after them.
const fn cut_to_a_board(cursor: &mut Cursor<'_>, line: &Stretch) -> Cells {
    let mut cells = Cells { symbols: 0, ..line.cells };
    counting!(for spot in 0..cursor.area {
        cells.symbols |= 1 << cells.written[spot];
    });
    cursor.go_to(cells.at);
    while cells.written[0] != EMPTY
        && matches!(cursor.token, Token::Separator | Token::Quote | Token::Bar)
    {
        cursor.advance();
    }
    cells.at = cursor.at;
    cursor.go_to(line.end);
    cells
}

/// Whether the cell ahead is rather an id: the `7` of `Day 7,2,0,..`, or a number that starts its line
/// and is next to the one that starts the line above or below.
const fn is_an_id(cursor: &Cursor<'_>, follows_text: bool) -> bool {
    let Some((this, mut below)) = id(cursor.rest) else { return false };
    let ([] | [.., b'\n' | b'\r' | 0xBF]) = cursor.before() else {
        return follows_text && matches!(below, [b',' | b';' | b'\t', ..]);
    };
    let mut above = cursor.before().trim_ascii_end();
    counting!(for _ in 0..32 * cursor.area {
        if let [b'\t' | b' '..=0xFF, rest @ ..] = below {
            below = rest;
        }
        if let [rest @ .., b'\t' | b' '..=0xFF] = above {
            above = rest;
        }
    });
    matches!(id(below.trim_ascii_start()), Some((next, _)) if next == this + 1)
        || matches!(id(cursor.text.split_at(above.len()).1), Some((last, _)) if last + 1 == this)
}

/// `id = number`, which may be in quotes. It gives what follows too.
const fn id(text: &[u8]) -> Option<(usize, &[u8])> {
    let ([b'"', text @ ..] | text) = text;
    decimal(text)
}
