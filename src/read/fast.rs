//! The fast paths, for the commonest ways to write a board of digits and dots. Each takes only text on
//! which it agrees with the grammar, and a test holds it to that.
//!
//! The interpreter charges for each operation, whatever its width, and most of all for a call. So
//! these match the text against slice patterns, call nothing for a byte, and where they can work on
//! sixteen bytes at once.

use super::alphabet::Alphabet;
use super::cells::{Flat, has_corners_of_a_layout};
use super::cursor::Cursor;
use super::excerpt::Excerpt;
use super::long_word::LONGEST_ID;
use super::member::Role;
use super::options::Options;
use super::phrase::Phrase;
use super::position::Position;
use super::record::{Draft, Found};
use super::symbol::{DOT, Symbols, ZERO};
use crate::board::{BLANK, MAX_CELLS};

/// A board with the symbols of its blanks, and the place and the text after it.
struct Plain<'a>(Found, Symbols, Position, &'a [u8]);

/// A slice pattern in which each `_` in the first and third brackets stands for sixteen bytes.
macro_rules! sixteens {
    ([$($before:tt)*] [$($middle:pat),*] [$($after:tt)*] $($last:pat)?) => {
        [
            $($before, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _,)*
            $($middle,)*
            $($after, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _,)*
            $($last)?
        ]
    };
}

/// Matches the options that the fast paths are for.
macro_rules! plain {
    ($size:pat) => {
        Options {
            size: $size,
            alphabet: Alphabet::Detect | Alphabet::FromOne,
            has_fast_paths: true,
            ..
        }
    };
}

/// The board of a text that has nothing else but a title such as `Grid 01`.
pub(super) const fn only_board(mut text: &[u8], options: Options) -> Option<Found> {
    let (plain!(size @ ..=9), ..4096) = (options, text.len()) else { return None };
    while let [b'\n' | b' ', rest @ ..] = text {
        text = rest;
    }
    if let [b'A'..=b'W', b'a'..=b'w', b'a'..=b'w', b'a'..=b'w', rest @ ..] = text {
        text = rest;
        while let [b'a'..=b'w', rest @ ..] = text {
            text = rest;
        }
        let ([b'\n', rest @ ..]
        | [b' ', b'0'..=b'9', b'\n', rest @ ..]
        | [b' ', b'0'..=b'9', b'0'..=b'9', b'\n', rest @ ..]) = text
        else {
            return None;
        };
        text = rest;
    }
    let (at, budget) = (Position::START, &mut 0);
    let Some(Plain(board, _, _, mut rest)) = (match text {
        [b'[', ..] => array(text, at, size, budget),
        sixteens!([_ _ _ _ _] [_] []) | sixteens!([_ _ _ _ _] [_, b'\n'] []) if size == 9 => {
            word(text, at)
        }
        _ => grid(text, at, size, budget),
    }) else {
        return None;
    };
    while let [b'\n' | b'\r' | b' ', tail @ ..] = rest {
        rest = tail;
    }
    if let [] = rest { Some(board) } else { None }
}

const fn take<'a>(
    cursor: &mut Cursor<'a>,
    draft: &mut Draft,
    plain: &Option<Plain<'a>>,
    is_grid: bool,
) -> bool {
    let Some(Plain(board, blanks, end, rest)) = plain else { return false };
    if end.byte > cursor.limit {
        return false;
    }
    draft.add_board(cursor, board, *blanks);
    draft.is_grid = is_grid;
    cursor.jump(*end, rest);
    true
}

/// A word of 81 cells, with or without double quotes around it.
pub(super) const fn take_word(cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
    let (plain!(9), sixteens!([_ _ _ _ _] [_, after @ ..] [])) = (cursor.options, cursor.rest)
    else {
        return false;
    };
    let plain = match (cursor.rest, after) {
        ([b'"', text @ ..], [_, b'"', b',' | b'\n' | b'\r' | b'}' | b']' | b'/', ..]) => {
            match word(text, cursor.at.plus(1)) {
                Some(Plain(board, blanks, end, [_, rest @ ..])) => {
                    Some(Plain(board, blanks, end.plus(1), rest))
                }
                _ => None,
            }
        }
        (
            text,
            line_end!() | [b',' | b';' | b' ' | b'\t' | b'"' | b'\'' | b':' | b'|' | b'<', ..],
        ) => word(text, cursor.at),
        _ => return false,
    };
    take(cursor, draft, &plain, false)
}

pub(super) const fn take_grid(cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
    let plain!(size @ ..=9) = cursor.options else { return false };
    let plain = grid(cursor.rest, cursor.at, size, &mut cursor.steps);
    take(cursor, draft, &plain, true)
}

pub(super) const fn take_array(cursor: &mut Cursor<'_>, draft: &mut Draft) -> bool {
    let plain!(size @ ..=9) = cursor.options else { return false };
    let plain = array(cursor.rest, cursor.at, size, &mut cursor.steps);
    take(cursor, draft, &plain, true)
}

/// `[ name joint ] board [ joint key ] [ joint note ]`, where the name and the note are short and plain.
/// In a table it must have that joint and so many fields.
pub(super) const fn take_line(
    cursor: &mut Cursor<'_>,
    draft: &mut Draft,
    table: Option<(u8, usize)>,
) -> Option<Phrase> {
    let (plain!(9), sixteens!([_ _ _ _ _] [_, ..] [])) = (cursor.options, cursor.rest) else {
        return None;
    };
    let (mut line, mut rest, mut byte) = (Phrase::EMPTY, cursor.rest, cursor.at.byte);
    let (mut puzzle, mut key, mut blanks) = (None, None, 0);
    let (mut name, mut note, mut joint) = (Excerpt::EMPTY, Excerpt::EMPTY, b' ');
    loop {
        let at = Position { byte, ..cursor.at };
        if let sixteens!([_ _ _ _ _] [_, after @ ..] []) = rest
            && let line_end!() | [b',' | b';' | b' ' | b'\t', ..] = after
            && let Some(Plain(board, its_blanks, ..)) = word(rest, at)
        {
            match (its_blanks, &puzzle, &key, note.end) {
                (1.., None, None, 0) => (puzzle, blanks) = (Some(board), its_blanks),
                (0, _, None, 0) => key = Some(board),
                _ => return None,
            }
            line.add_board(byte, byte + 81, Role::Other);
            (rest, byte) = (after, byte + 81);
        } else {
            let ((None, 0, _) | (Some(_), _, 0)) = (line.boards, name.end, note.end) else {
                return None;
            };
            let Some((text, words, after)) = short_text(rest, byte) else { return None };
            *if let None = line.boards { &mut name } else { &mut note } = text;
            line.words += words;
            (byte, rest) = (byte + rest.len() - after.len(), after);
        }
        match rest {
            line_end!() => break,
            [b' ', b' ', tail @ ..] => (rest, byte) = (tail, byte + 2),
            [b' ', tail @ ..] => (rest, byte) = (tail, byte + 1),
            [separator @ (b',' | b';' | b'\t'), tail @ ..]
                if joint == b' ' || joint == *separator =>
            {
                (rest, byte, joint) = (tail, byte + 1, *separator);
                (line.separators, line.joint) = (line.separators + 1, joint);
            }
            _ => return None,
        }
    }
    let parts = matches!(puzzle, Some(_)) as usize + matches!(key, Some(_)) as usize;
    let fields = parts + (name.end > 0) as usize + (note.end > 0) as usize;
    // Beside a lone key, a long number may be what is left of its puzzle.
    if parts == 0 || blanks == 0 && name.end - name.start + note.end - note.start > 15 {
        return None;
    } else if let Some((its_joint, columns)) = table
        && (joint != its_joint || fields != columns || line.separators + 1 != columns)
    {
        return None;
    }
    let record = &mut draft.record;
    record.puzzle = puzzle;
    record.key = key;
    (record.name, record.note, draft.parts, draft.blanks) = (name, note, parts, blanks);
    (line.start, line.end) = (cursor.at, Position { byte, ..cursor.at });
    cursor.steps += 300;
    cursor.jump(line.end, rest);
    Some(line)
}

/// A few short words, perhaps in quotes. It gives them, their number and the text after them.
const fn short_text(text: &[u8], start: usize) -> Option<(Excerpt, usize, &[u8])> {
    let (mut rest, quotes) = if let [b'"', rest @ ..] = text { (rest, 1) } else { (text, 0) };
    let (mut len, mut words, mut digits) = (0, 1, 0);
    while len <= LONGEST_ID {
        rest = match rest {
            // So many digits may be the start of a key, and `.5E80` a key that was rounded.
            [b'0'..=b'9', tail @ ..] if digits < 8 || len > digits => (digits += 1, tail).1,
            [b'.', b'0'..=b'9', tail @ ..]
                if len > 0
                    && matches!(tail, line_end!() | [b',' | b' ' | b'0'..=b'9', ..])
                    && !matches!(tail, [_, word_byte!(), ..] if tail[0] > b',') =>
            {
                (len += 1, tail).1
            }
            [letter!(), tail @ ..] => tail,
            [b' ', tail @ ..]
                if len > 0
                    && !matches!(
                        tail,
                        sixteens!([_ _ _ _ _] [_, b'\n' | b'\r' | b' ' | b',' | b';' | b'\t', ..] [])
                            | sixteens!([_ _ _ _ _] [_] [])
                            | [b' ', ..]
                    ) =>
            {
                let [letter!() | b'0'..=b'9', ..] = tail else { return None };
                words += 1 - quotes;
                tail
            }
            _ => break,
        };
        len += 1;
    }
    let excerpt = Excerpt::plain(start + quotes, start + quotes + len);
    match (quotes, rest) {
        _ if len == 0 || len > LONGEST_ID => None,
        (1, [b'"', rest @ ..]) | (0, rest) => Some((excerpt, words, rest)),
        _ => None,
    }
}

/// The first 81 bytes, if they are all digits and dots.
const fn word(text: &[u8], at: Position) -> Option<Plain<'_>> {
    const ONES: u128 = u128::MAX / 0xFF;
    let sixteens!([_ _ _ _ _] [last, rest @ ..] []) = text else { return None };
    let [b'.' | b'0'..=b'9', _, _, _, _, _, _, _, _, b'.' | b'0'..=b'9', ..] = text else {
        return None;
    };
    let mut board: Flat = [BLANK; MAX_CELLS];
    let (Some(text), Some(cells)) = (text.first_chunk::<81>(), board.first_chunk_mut::<81>())
    else {
        return None;
    };
    let (ones, dots, sixes, fifteens, tops) =
        const { (ONES, ONES * 0x2E, ONES * 6, ONES * 15, ONES * 16) };
    // Each keeps the bits that were set in all the bytes so far.
    let (mut all_digits, mut all_filled) = (ones, tops);
    macro_rules! sixteen_cells {
        ($before:tt $after:tt) => {
            let sixteens!($before [input @ ..] $after _) = text;
            let sixteens!($before [output @ ..] $after _) = cells;
            // A digit is 0x30 to 0x39, and a dot is 0x2E: bit 4 tells them apart.
            let bytes = u128::from_ne_bytes(*input);
            let is_digit = bytes >> 4u32 & ones;
            let values = bytes & (is_digit * 0x0F);
            if values | dots ^ (is_digit * 0x1E) != bytes || (values + sixes) & tops != 0 {
                return None;
            }
            all_digits &= is_digit;
            all_filled &= values + fifteens;
            *output = values.to_ne_bytes();
        };
    }
    sixteen_cells!([] [_ _ _ _]);
    sixteen_cells!([_] [_ _ _]);
    sixteen_cells!([_ _] [_ _]);
    sixteen_cells!([_ _ _] [_]);
    sixteen_cells!([_ _ _ _] []);
    cells[80] = match *last {
        b'.' => BLANK,
        digit @ b'0'..=b'9' => digit - b'0',
        _ => return None,
    };
    let blanks = match *last {
        _ if all_digits != ones || *last == b'.' => DOT,
        _ if has_corners_of_a_layout(&board, 9) => return None,
        b'1'..=b'9' if all_filled == tops => 0,
        _ => ZERO,
    };
    Some(Plain(Found { at, cells: board }, blanks, Position { byte: at.byte + 81, ..at }, rest))
}

/// A plain, spaced or framed grid, with the bottom of its frame.
const fn grid<'a>(
    mut rest: &'a [u8],
    mut line: Position,
    size: usize,
    steps: &mut usize,
) -> Option<Plain<'a>> {
    let (mut board, mut blanks, mut spot) = (Found { at: line, cells: [BLANK; MAX_CELLS] }, 0, 0);
    let (mut end, mut first_groups, mut band, top) = (None, 0, 0, b'0' + size as u8);
    // A framed grid has twice as many lines as rows, and one.
    counting!(for index in 0..2 * size + 1 {
        let (start, first, mut dashes, mut bars) = (rest, spot, 0, 0);
        // It takes no cell once the board is whole. `groups` has a bit for each cell that starts one.
        let (last, mut groups) = (if let None = end { spot + size } else { spot }, 1_u32);
        loop {
            match rest {
                [cell @ (b'.' | b'0'..=b'9'), tail @ ..] if spot < last && *cell <= top => {
                    match *cell {
                        b'.' => blanks |= DOT,
                        b'0' => blanks |= ZERO,
                        digit => board.cells[spot] = digit - b'0',
                    }
                    spot += 1;
                    rest = tail;
                    let [b' ', tail @ ..] = tail else { continue };
                    rest = tail;
                }
                [b' ', tail @ ..] => rest = tail,
                [b'|', tail @ ..] => (rest, bars) = (tail, bars + 1),
                [b',', tail @ ..] if spot < last && first + bars < spot => {
                    (rest, bars) = (tail, bars + 1)
                }
                [b'-', b'-', b'-', b'-' | b'+', tail @ ..] => (rest, dashes) = (tail, dashes + 4),
                [b'-' | b'+' | b'=', tail @ ..] => (rest, dashes) = (tail, dashes + 1),
                // `│` and `║`, and then the corners and the flat lines.
                [0xE2, 0x94, 0x82, tail @ ..] | [0xE2, 0x95, 0x91, tail @ ..] => {
                    (rest, bars, line.margin) = (tail, bars + 1, line.margin + 2)
                }
                [0xE2, 0x94, 0x80 | 0x8C..=0xBF, tail @ ..]
                | [0xE2, 0x95, 0x90..=0xBF, tail @ ..] => {
                    (rest, dashes, line.margin) = (tail, dashes + 1, line.margin + 2)
                }
                _ => break,
            }
            groups |= 1 << (spot - first);
        }
        let (bytes, ends) = (start.len() - rest.len(), matches!(rest, line_end!()));
        let is_a_frame = spot == first && dashes > size && dashes != size * size;
        let here = Position { byte: line.byte + bytes, ..line };
        *steps += 16 + bytes;
        if let Some(_) = end {
            end = if ends && is_a_frame { Some((here, rest)) } else { end };
            break;
        } else if ends && spot == last && dashes == 0 && bars <= size + 1 {
            groups |= 1 << size;
            if first == 0 {
                // `1 2 3 ..` may be a header.
                let (cells, width) = (&board.cells, (groups >> 1).trailing_zeros() + 1);
                if cells[1] == cells[0] + 1 && cells[2] == cells[0] + 2
                    || groups != (groups << width | 1) & ((2 << size) - 1)
                {
                    return None;
                }
                (board.at, first_groups) = (line, groups);
            }
            if groups != first_groups {
                return None;
            } else if spot == size * size {
                end = Some((here, rest));
            }
        } else if ends && spot == first && spot > 0 && dashes + bars == 0 {
            band = if band == 0 { spot / size } else { band };
            if size % band != 0 || spot / size % band != 0 {
                return None;
            }
        } else if !ends || !is_a_frame || spot == 0 && index > 0 {
            return None;
        }
        (line, rest) = match rest {
            [b'\n', tail @ ..] => (here.below(1, 1), tail),
            [b'\r', b'\n', tail @ ..] => (here.below(2, 1), tail),
            _ => break,
        };
    });
    let Some((end, rest)) = end else { return None };
    if blanks & DOT == 0 && has_corners_of_a_layout(&board.cells, size) {
        None
    } else {
        Some(Plain(board, blanks, end, rest))
    }
}

/// `[[2, 0, ..], ..]` or `[2, 0, ..]`, on one line or on many.
const fn array<'a>(
    text: &'a [u8],
    at: Position,
    size: usize,
    steps: &mut usize,
) -> Option<Plain<'a>> {
    let [b'[', inside @ ..] = text else { return None };
    let (mut board, mut blanks, mut spot) = (Found { at, cells: [BLANK; MAX_CELLS] }, 0, 0);
    // Where the line starts or the array does, and the text from there.
    let (mut rest, mut line, mut from_line) = (inside, at, text);
    // Where the cells of the open list end. That is here if it is a list of rows.
    let (area, top, mut end, mut has_rows, mut is_in_a_row) =
        (size * size, b'0' + size as u8, size * size, false, false);
    let is_whole = loop {
        rest = match rest {
            [digit @ b'0'..=b'9', after @ ..] if spot < end && *digit <= top => {
                if spot == 0 {
                    board.at = line.plus(from_line.len() - rest.len());
                }
                if *digit == b'0' {
                    blanks = ZERO
                } else {
                    board.cells[spot] = *digit - b'0'
                }
                spot += 1;
                match after {
                    [b',', b' ', tail @ ..] | [b',', tail @ ..] => tail,
                    [b']' | b' ' | b'\n' | b'\r', ..] => after,
                    _ => break false,
                }
            }
            [b' ', b' ', b' ', b' ', tail @ ..] | [b' ' | b',' | b'\t', tail @ ..] => tail,
            [b'[', tail @ ..] if !is_in_a_row && (has_rows || spot == 0) && spot < area => {
                (end, has_rows, is_in_a_row) = (spot + size, true, true);
                tail
            }
            [b']', tail @ ..] if is_in_a_row && spot == end => (is_in_a_row = false, tail).1,
            [b']', ..] => break !is_in_a_row && spot == area,
            [b'\n', tail @ ..] | [b'\r', b'\n', tail @ ..] => {
                (line, from_line) = (line.below(from_line.len() - tail.len(), 1), tail);
                tail
            }
            _ => break false,
        };
    };
    *steps += 3 * (text.len() - rest.len());
    let (true, [_, rest @ ..]) = (is_whole && !has_corners_of_a_layout(&board.cells, size), rest)
    else {
        return None;
    };
    Some(Plain(board, blanks, line.plus(from_line.len() - rest.len()), rest))
}
