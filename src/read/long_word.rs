//! A word that is longer than a row: a board, a layout, or what is left of one.

use super::cells::Cells;
use super::cursor::Cursor;
use super::mistake::{Cause, note};
use super::record::Draft;
use super::solo::is_givens;
use super::symbol::{DIGITS, DOT, LABELS, LETTERS, OTHER_WIDE, WIDE_DIGIT};
use super::word::Word;
use crate::board::{MAX_SIZE, MIN_SIZE};

/// The most cells that may stand together beside a puzzle. A `u64` has 20 digits.
pub(super) const LONGEST_ID: usize = 24;

/// `word = N * N symbols`
///
/// Adds the word if it is a part of a level, good or damaged.
pub(super) const fn long_word(cursor: &mut Cursor<'_>, draft: &mut Draft, word: &Word<'_>) {
    let (size, area, len, symbols) = (cursor.options.size, cursor.area, word.len, word.symbols);
    let (run, strangers) = longest_run(cursor, word);
    let (kinds, side) = (symbols.count_ones() as usize, len.isqrt());
    let has_digits = symbols & (DIGITS | 1 << WIDE_DIGIT) != 0;
    // A board or a layout has fewer kinds of symbol than a word or a hash, and more than a frame.
    let is_varied = kinds > 2 || symbols & 1 << WIDE_DIGIT != 0;
    let has_few_kinds = is_varied && kinds <= size + 2 && symbols & 1 << OTHER_WIDE == 0;
    let is_labels = symbols & !LABELS == 0 && (symbols & !cursor.cells).count_ones() > 1;
    let is_a_layout = has_few_kinds && is_labels && strangers >= size;
    let is_a_file_name = len == area + 4 && run > area && strangers > 0 && word.text[area] == b'.';
    if len == area && (strangers == 0 || is_a_layout) || is_a_file_name {
        let mut cells = Cells::new(word.at);
        cells.put_word(0, &Word { len: area, ..*word });
        return draft.add_cells(cursor, &cells);
    }

    let is_square = side * side == len && matches!(side, MIN_SIZE..=MAX_SIZE) && side != size;
    let has_other_size = is_square && has_digits && is_varied && kinds <= side + 1;
    let mistake = match (cursor.text.split_at(word.at.byte).0, cursor.rest) {
        ([.., b'+'], _) | (_, [b'+', b'1'..=b'9', ..]) => Cause::Placed.at(word.at),
        _ if len == area * size && strangers == 0 => Cause::PencilMarks.at(word.at),
        _ if has_other_size => Cause::OtherSize(side).at(word.at),
        _ if strangers > 0 && run >= area => Cause::Joined.at(word.at),
        _ if strangers > 0 && (has_digits || len == area) => word.fault(cursor.cells),
        _ => Cause::Cells(len, area).at(cursor.behind),
    };
    let has_cells = has_digits || symbols & DOT != 0 && symbols & LETTERS & cursor.cells != 0;
    let has_a_long_run = run + 1 >= area || run > LONGEST_ID && 4 * run > area;
    let is_long = len + 1 >= area || len > LONGEST_ID && 2 * len >= area;
    if has_cells && has_a_long_run || is_long && (has_few_kinds && has_digits || is_a_layout) {
        draft.spoil(mistake);
    } else if len > LONGEST_ID && has_digits && is_givens(word.text, size) {
        draft.spoil(Cause::NoParameters.at(word.at));
    } else if strangers == 0 && has_digits && holds_two_dots(word) {
        note(&mut draft.damage, mistake);
    } else if is_start_of_a_key(word, draft, size) {
        note(&mut draft.if_level, Cause::CutKey.at(word.at));
    } else if has_other_size || has_cells && 2 * run >= area && !word.is_date() {
        // Beside a puzzle it is an id, but alone it may be all that is left of one.
        note(&mut draft.if_no_level, mistake);
    }
}

/// The most cells that stand together in a word, and how many of its symbols are none.
const fn longest_run(cursor: &mut Cursor<'_>, word: &Word<'_>) -> (usize, usize) {
    let (mut byte, mut run, mut longest, mut strangers) = (0, 0, 0, 0);
    cursor.steps += 7 * word.bytes + 64;
    while byte < word.bytes && cursor.steps <= cursor.budget {
        let (symbol, next) = word.symbol_at(byte);
        let is_a_cell = cursor.cells >> symbol & 1 == 1;
        (run, strangers) = if is_a_cell { (run + 1, strangers) } else { (0, strangers + 1) };
        (longest, byte) = (if run > longest { run } else { longest }, next);
    }
    (longest, strangers)
}

/// No id, date or version has `..` in it.
const fn holds_two_dots(word: &Word<'_>) -> bool {
    counting!(for byte in 1..word.bytes {
        if word.text[byte - 1] == b'.' && word.text[byte] == b'.' {
            return true;
        }
    });
    false
}

/// Whether a word starts with a row that has each digit once, and the puzzle's givens.
const fn is_start_of_a_key(word: &Word<'_>, draft: &Draft, size: usize) -> bool {
    let (Some(puzzle), None) = (&draft.record.puzzle, &draft.record.key) else { return false };
    let mut digits = 0_u32;
    counting!(for column in 0..size {
        match (word.text[column].wrapping_sub(b'0'), puzzle.cells[column]) {
            (digit @ 1..=9, given) if given == 0 || given == digit => digits |= 1 << digit,
            _ => return false,
        }
    });
    digits == (2 << size) - 2
}
