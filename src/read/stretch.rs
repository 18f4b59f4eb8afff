//! Cells with something between them, which make a row of a grid or a board on one line.
//!
//! ```text
//! cells(n) = n words                                               2 . 16 .
//!          | n symbols, in groups of one length                    2..|5..|.14
//!          | n fields between , ; | or tabs, an empty one blank    2,,16,      | 2 |   | 16 |
//! ```

use super::cells::Cells;
use super::cursor::{Cursor, Token};
use super::mistake::{Cause, Mistake, note};
use super::position::Position;
use super::symbol::{DASHES, DIGITS, EMPTY, Symbols, decimal};

/// Cells as far as they go, with `EMPTY` for each empty field.
#[derive(Clone, Copy)]
struct Stretch {
    cells: Cells,
    /// How many there are, how many of those are empty, and how many words the others are.
    count: usize,
    empty: usize,
    words: usize,
    /// How many there were at the last word, and how many symbols the words have.
    until: usize,
    len: usize,
    /// Whether two words stand more than one space apart.
    has_gaps: bool,
    /// What stands between its fields, and whether each has at most one cell.
    joint: u8,
    has_fields: bool,
    /// The first word that is not as wide as the first of all, or has a character that is no cell.
    odd: Option<Mistake>,
    strays: usize,
    /// Where its last word starts, and where that or the bar or bracket after it ends.
    last: Position,
    end: Position,
    /// What stopped it, and whether that is the end of the line.
    stop: Position,
    ends_its_line: bool,
    /// Whether it was a word that is only set apart in another way.
    has_other_joint: bool,
}

/// What to read.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) count: usize,
    pub(super) allowed: Symbols,
    /// Whether the field at the cursor has other text already: a label, or a name.
    pub(super) follows_text: bool,
}

/// Reads words as numbers if it may. Otherwise `1.` and `03` are two cells each.
const fn stretch(
    cursor: &mut Cursor<'_>,
    wanted: Wanted,
    has_numbers: bool,
    skipped: usize,
) -> Stretch {
    let (size, start, is_a_board) = (cursor.options.size, cursor.at, wanted.count == cursor.area);
    let mut this = Stretch {
        cells: Cells::new(start),
        count: 0,
        empty: 0,
        words: 0,
        until: 0,
        len: 0,
        has_gaps: false,
        joint: 0,
        has_fields: true,
        odd: None,
        strays: 0,
        last: start,
        end: start,
        stop: start,
        ends_its_line: false,
        has_other_joint: false,
    };
    // How wide the words are, what stands between them on a line, and what has since the last.
    let (mut width, mut usual, mut between) = (0, 0, b' ');
    let (mut is_filled, mut is_in_brackets) = (wanted.follows_text, false);
    while this.count < 4 * wanted.count {
        let (token, first, index) = (cursor.token, cursor.first, this.count.wrapping_sub(skipped));
        let is_whole = this.odd.is_none()
            && (this.count - this.empty == wanted.count
                || this.count == wanted.count
                    && this.has_fields
                    && !is_filled
                    && this.joint != b'|');
        this.stop = cursor.at;
        match token {
            // In `.. - level 12` the dash starts a note.
            Token::Word
                if is_whole && matches!(cursor.rest, [b'-', b' ', letter!(), letter!(), ..]) =>
            {
                break;
            }
            Token::Word => {
                let word = &cursor.word();
                let cell = if has_numbers || word.len == 1 {
                    word.cell(wanted.allowed, size)
                } else {
                    None
                };
                let strangers = if cell.is_some() { 0 } else { word.symbols & !wanted.allowed };
                let len = if cell.is_some() || width == 1 && word.len <= 3 { 1 } else { word.len };
                // On a line, any other joint may only stand between two rows.
                let is_apart = this.words > 0
                    && between != usual
                    && (index % size != 0 || index >= wanted.count);
                let is_text = !strangers.is_power_of_two()
                    || this.strays > 0
                    || is_whole
                    || is_a_board && this.words < 2;
                this.has_other_joint = is_apart && usual != 0 && len == width;
                if word.len != size && word.is_date()
                    || strangers != 0 && is_text
                    || is_a_board
                        && (is_apart && usual != 0 || this.words > 0 && len != width || len > size)
                {
                    break;
                }
                (usual, width) =
                    (if is_apart { between } else { usual }, if width == 0 { len } else { width });
                match cell {
                    Some(cell) => this.cells.put(index, cell, word.at),
                    None if strangers != 0 || len < word.len => {
                        note(&mut this.odd, word.fault(wanted.allowed))
                    }
                    None if index < wanted.count + size => this.cells.put_word(index, word),
                    None => {}
                }
                if len != width || size % len != 0 {
                    note(&mut this.odd, Cause::UnevenGroups.at(word.at));
                }
                this.strays += (strangers != 0) as usize;
                this.has_fields &= len == 1 && !(is_filled && this.words > 0);
                this.has_gaps |=
                    between == b' ' && this.words > 0 && word.at.byte > this.end.byte + 1;
                this.len += if cell.is_some() { 1 } else { word.len };
                this.count += len;
                this.until = this.count;
                this.words += 1;
                (this.last, is_filled, between) = (word.at, true, b' ');
                if !is_a_board || index < wanted.count {
                    this.end = cursor.behind;
                }
                continue;
            }
            Token::Separator | Token::Bar => {
                let joint = if let Token::Bar = token { b'|' } else { first };
                // Tabs before another joint only indent.
                if this.joint == 0 || this.joint == b'\t' && joint != b'\t' && this.words == 0 {
                    (this.joint, this.count, this.empty) = (joint, this.count - this.empty, 0);
                }
                if joint == this.joint && !is_filled {
                    this.put_empty(skipped, cursor.at, is_a_board, wanted.count);
                }
                is_filled &= joint != this.joint && !(is_a_board && joint != b'|');
                between = if joint == b'|' { between } else { joint };
            }
            Token::Rule if is_a_board && matches!(cursor.rest, [b'+', b'1'..=b'9', ..]) => {
                note(&mut this.odd, Cause::Placed.at(cursor.at))
            }
            Token::Break if is_a_board => between = b'\n',
            Token::Other if is_a_board && first == b'/' => between = b'/',
            Token::Open
                if !is_a_board
                    && this.words == 0
                    && matches!(this.joint, 0 | b'\t')
                    && !is_in_brackets
                    && first != b'<' =>
            {
                is_in_brackets = true
            }
            Token::Close if is_in_brackets => is_in_brackets = false,
            // `---+---` is a frame, however many dashes it has.
            Token::Rule if !is_a_board && (this.cells.symbols & !DASHES != 0 || is_whole) => {}
            Token::Mark
                if first == b':'
                    && (!is_a_board && this.cells.symbols & !DASHES != 0
                        || this.words == 0 && wanted.follows_text) => {}
            Token::Quote => {}
            Token::Other if first == b'\\' => {}
            _ => {
                this.ends_its_line = matches!((token, first), (Token::Open | Token::Close, b'<'))
                    || matches!(
                        token,
                        Token::Tag | Token::Newline | Token::Break | Token::Comment | Token::End
                    );
                break;
            }
        }
        // A comma or a quote after the last cell may belong to a list around it.
        let is_its_own = matches!(token, Token::Bar | Token::Close) && !is_a_board
            || matches!(token, Token::Quote) && cursor.at.byte == this.end.byte;
        cursor.advance();
        if is_its_own {
            this.end = cursor.behind;
        }
    }
    if this.ends_its_line && !is_filled && this.joint != 0 {
        this.put_empty(skipped, this.stop, is_a_board, wanted.count);
    }
    this.strays += is_in_brackets as usize;
    cursor.steps += 8 * this.count;
    this
}

impl Stretch {
    /// If it is a row with an empty field for each blank, the index of its first cell. A frame has one
    /// more empty field outside each of its bars.
    const fn first_field(&self, wanted: Wanted) -> Option<usize> {
        let (size, has_bars) = (wanted.count, self.joint == b'|');
        let is_framed = has_bars && (wanted.follows_text || self.cells.written[0] == EMPTY);
        let first = (is_framed && !wanted.follows_text) as usize;
        match self.count {
            _ if !self.has_fields || self.words >= size => None,
            count
                if is_framed
                    && count == first + size + self.ends_its_line as usize
                    && self.until <= first + size =>
            {
                Some(first)
            }
            // At 4x4, `| 1   |   2 |` is two boxes with spaces for blanks, and not four fields.
            count
                if count == size
                    && (!has_bars || size > 4 && self.ends_its_line || wanted.follows_text) =>
            {
                Some(0)
            }
            _ => None,
        }
    }

    const fn put_empty(&mut self, skipped: usize, at: Position, is_a_board: bool, wanted: usize) {
        let index = self.count.wrapping_sub(skipped);
        self.cells.put(index, EMPTY, at);
        (self.count, self.empty) = (self.count + 1, self.empty + 1);
        if is_a_board && index < wanted {
            self.end = at;
        }
    }
}

/// What a line is, when it is read as a row.
#[derive(Clone, Copy)]
pub(super) enum Row {
    /// A row with these symbols. The cursor is after it.
    Whole(Symbols),
    /// One slip away from a row.
    Damaged(Mistake),
    /// Nothing but cells, and far from the right number of them.
    Miscounted(Mistake),
    Other,
}

/// `row = cells(N)`, which it writes into a board from the index `first` on.
pub(super) const fn row(
    cursor: &mut Cursor<'_>,
    board: &mut Cells,
    first: usize,
    wanted: Wanted,
) -> Row {
    let (size, start) = (wanted.count, *cursor);
    let mut row = stretch(cursor, wanted, true, 0);
    if row.words < size && row.first_field(wanted).is_none() {
        cursor.rewind(&start);
        let symbols = stretch(cursor, wanted, false, 0);
        row = if symbols.odd.is_none() || 2 * row.words <= size { symbols } else { row };
    }
    let (filled, first_field) = (row.count - row.empty, row.first_field(wanted));
    let is_fields = first_field.is_some();
    if row.odd.is_none() && row.strays == 0 && (filled == size || is_fields) {
        let (mut column, mut symbols) = (0, 0);
        counting!(for k in if let Some(first) = first_field { first } else { 0 }..row.count {
            let symbol = row.cells.written[k];
            if column < size && (symbol != EMPTY || is_fields) {
                board.written[first + column] = symbol;
                (column, symbols) = (column + 1, symbols | 1 << symbol);
            }
        });
        board.symbols |= symbols;
        board.is_packed |= row.cells.is_packed;
        if board.doubtful_at.is_none() {
            board.doubtful_at = row.cells.doubtful_at;
        }
        cursor.go_to(if is_fields { row.stop } else { row.end });
        return Row::Whole(symbols);
    }
    let found = if row.has_fields && row.joint != b'|' { row.count } else { filled };
    let has_blanks = row.cells.symbols & cursor.options.alphabet.blanks(size) & !(1 << EMPTY) != 0;
    let has_spaces = found < size && !has_blanks && (row.has_gaps || row.joint == b'|');
    let miscount = if has_spaces {
        Cause::SpaceBlanks.at(start.at)
    } else {
        Cause::Cells(found, size).at(if row.empty > 0 { row.stop } else { row.end })
    };
    match row.odd {
        _ if row.words == 0 || !row.ends_its_line => Row::Other,
        Some(mistake)
            if found == size || row.words == size || row.strays > 0 && found == size + 1 =>
        {
            Row::Damaged(mistake)
        }
        _ if row.strays > 0 => Row::Other,
        _ if found.abs_diff(size) <= 1 => Row::Damaged(miscount),
        _ => Row::Miscounted(miscount),
    }
}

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
        let mut line = stretch(cursor, wanted, true, 0);
        let (mut leading, filled) = (0, line.count - line.empty);
        while leading < line.count && leading < area && line.cells.written[leading] == EMPTY {
            leading += 1;
        }
        // Empty columns may stand around a board that has other blanks, and an id before any.
        let skipped = if line.count == area || line.count == 2 * area {
            Some(0)
        } else if line.until == leading + filled && (filled == area || filled == 2 * area) {
            Some(leading)
        } else if line.count == area + 1 && leading == 0 && is_an_id(&start, wanted.follows_text) {
            Some(1)
        } else {
            None
        };
        if let Some(skipped @ 1..) = skipped {
            cursor.rewind(&start);
            line = stretch(cursor, wanted, true, skipped);
        }
        if line.words > 0 {
            has_gaps |= line.has_gaps
                || line.words == 1
                    && line.joint == 0
                    && matches!(cursor.text.split_at(line.last.byte).0, [.., b' ', b' ']);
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
                cursor.advance()
            } else {
                total -= 1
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
    let Some((id, mut below)) = decimal(cursor.rest) else { return false };
    let ([] | [.., b'\n' | b'\r' | 0xBF]) = cursor.text.split_at(cursor.at.byte).0 else {
        return follows_text && matches!(below, [b',' | b';' | b'\t', ..]);
    };
    let mut above = cursor.text.split_at(cursor.at.byte).0.trim_ascii_end();
    counting!(for _ in 0..32 * cursor.area {
        if let [b'\t' | b' '..=0xFF, rest @ ..] = below {
            below = rest;
        }
        if let [rest @ .., b'\t' | b' '..=0xFF] = above {
            above = rest;
        }
    });
    matches!(decimal(below.trim_ascii_start()), Some((next, _)) if next == id + 1)
        || matches!(decimal(cursor.text.split_at(above.len()).1), Some((last, _)) if last + 1 == id)
}
