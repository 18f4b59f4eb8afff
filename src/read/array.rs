//! A board in brackets, as JSON and programming languages write it, or in a list of YAML.

use super::cells::Cells;
use super::cursor::{Cursor, Token};
use super::gap::{comment, end_of_row};
use super::mistake::{Cause, Mistake, note};
use super::position::Position;
use super::row::{Row, row};
use super::stretch::Wanted;
use super::string::string;
use super::symbol::{BLANKS, NULL, Symbols};
use super::word::Word;
use crate::board::MIN_SIZE;

/// Rows of trios in bands, and a few brackets around those.
const MAX_LISTS: usize = 8;

/// The cells of an array so far.
struct Items {
    cells: Cells,
    allowed: Symbols,
    count: usize,
    /// How many of them are no cells after all.
    strays: usize,
    /// Whether a string has been a whole row, so that a shorter one is not meant as one cell.
    has_rows: bool,
    mistake: Option<Mistake>,
}

/// `array = open { cell | cell in quotes | row in quotes | array } close`
///
/// Lists of one depth have one length. On a line, rows need no brackets around them. A list with less
/// than half a board's cells is no array unless they are rows of a puzzle, and then the cursor stays.
pub(super) const fn array(
    cursor: &mut Cursor<'_>,
    allowed: Symbols,
    is_on_a_line: bool,
) -> Option<Result<Cells, Mistake>> {
    let (size, area, start) = (cursor.options.size, cursor.area, *cursor);
    let mut items = Items {
        cells: Cells::new(start.at),
        allowed,
        count: 0,
        strays: 0,
        has_rows: false,
        mistake: None,
    };
    // For each depth, how many cells came before the open list, and how many its lists hold.
    let (mut before, mut lengths) = ([0; MAX_LISTS], [0; MAX_LISTS]);
    let (mut depth, mut depth_of_cells, mut closed) = (0, 0, start.at);
    let mut has_commas = false;
    let is_array = loop {
        let (at, count) = (cursor.at, items.count);
        match (cursor.token, cursor.first) {
            // The `[]` of `new int[] {..}` and `[]int{..}` is no list.
            (Token::Open, b'[') if depth > 0 && is_in_a_type(cursor) => cursor.advance(),
            (Token::Open, b'[' | b'{' | b'(') if depth < MAX_LISTS => {
                (before[depth], depth) = (count, depth + 1)
            }
            (Token::Close, b']' | b'}' | b')') => {
                depth -= 1;
                let (length, usual) = (count - before[depth], lengths[depth]);
                if depth > 0 && 2 * length > area {
                    break false; // it is a board in a list of them
                } else if usual != 0 && length != usual {
                    let mistake = if length == size {
                        Cause::Cells(usual, size).at(closed)
                    } else {
                        Cause::Cells(length, usual).at(at)
                    };
                    note(&mut items.mistake, mistake);
                }
                (lengths[depth], closed) = (length, at);
                let has_more =
                    matches!(cursor.rest, [_, b',', b' ', b'[', ..] | [_, b',', b'[', ..]);
                if depth == 0 && !(is_on_a_line && has_more && length == size && count < area) {
                    cursor.advance();
                    break true;
                }
            }
            (Token::Word | Token::Quote, _) if items.take(cursor) => {
                let own_depth = depth + (items.count > count + 1) as usize;
                if count == 0 {
                    (items.cells.at, depth_of_cells) = (at, own_depth);
                } else if own_depth != depth_of_cells && items.count > count {
                    let cause = Cause::Expected("lists that are nested alike in every row");
                    note(&mut items.mistake, cause.at(at));
                }
                continue;
            }
            (Token::Comment, _) if comment(cursor) => continue,
            // Rows in quotes that have had no comma between them are one string in a list.
            (Token::Separator, b',') if count == area && items.has_rows && !has_commas => {
                break false;
            }
            (Token::Separator, joint) => has_commas |= joint == b',',
            (Token::Newline | Token::Break | Token::Rule, _) => {}
            (Token::Bar | Token::Other, b'!' | b'&' | b'\\') => {}
            (Token::End, _) if is_on_a_line && count > 0 && items.strays == 0 => {
                return Some(Err(Cause::Unclosed("a bracket").at(start.at)));
            }
            (Token::End, _) => {
                note(&mut items.mistake, Cause::Unclosed("a bracket").at(start.at));
                break true;
            }
            // One stray sign is a slip.
            (_, first @ b'!'..0x7F)
                if count > 0 && items.strays == 0 && cursor.at.byte == at.byte =>
            {
                note(&mut items.mistake, Cause::Symbol(first as char).at(at));
                items.strays += 1;
            }
            _ => break false,
        }
        cursor.advance();
    };
    let Items { cells, count, strays, mistake, .. } = items;
    let side = lengths[1];
    let is_half =
        2 * count >= area && 4 * strays < count || count == area && strays + 2 * size <= area + 1;
    let is_square = side >= MIN_SIZE && side != size && count == side * side && 2 * strays < count;
    let is_a_few_rows =
        strays == 0 && count % size == 0 && count > 0 && starts_with_a_row(&cells, size);
    match mistake {
        _ if is_array && !is_half && is_a_few_rows && (side == size || count == size) => {
            Some(Err(Cause::Rows(count / size).at(cursor.behind)))
        }
        _ if !is_array || !is_half && !is_square => {
            cursor.rewind(&start);
            None
        }
        None if count == area => Some(Ok(cells)),
        _ if is_square => Some(Err(Cause::OtherSize(side).at(start.at))),
        Some(mistake) => Some(Err(mistake)),
        None if count % size == 0 && side % size == 0 => {
            Some(Err(Cause::Rows(count / size).at(cursor.behind)))
        }
        None => Some(Err(Cause::Cells(count, area).at(cursor.behind))),
    }
}

const fn is_in_a_type(cursor: &Cursor<'_>) -> bool {
    matches!(cursor.rest, [b'[', b']', letter!() | b'{', ..] | [b'[', b']', b' ', b'{', ..])
}

/// Whether the first row has several blanks, some digits, and none of those twice. Below 6x6 that is
/// true of too many other lists.
const fn starts_with_a_row(cells: &Cells, size: usize) -> bool {
    let (mut digits, mut blanks): (Symbols, _) = (0, 0);
    counting!(for column in 0..size {
        match 1 << cells.written[column] {
            blank if blank & BLANKS != 0 => blanks += 1,
            digit if digit & digits == 0 => digits |= digit,
            _ => return false,
        }
    });
    size >= 6 && blanks >= 2 && digits != 0
}

impl Items {
    /// Takes the word or string ahead, unless it shows that the list holds other things.
    const fn take(&mut self, cursor: &mut Cursor<'_>) -> bool {
        let size = cursor.options.size;
        if let Token::Quote = cursor.token {
            return match string(cursor, false) {
                Some(string) if string.text.end - string.text.start <= 8 * size => {
                    let end = string.text.end;
                    look_ahead!(cursor, from string.at, to end, { self.take_inside(cursor) })
                }
                _ => false,
            };
        }
        let word = &cursor.word();
        // `vec![`, `intArrayOf(`, `new int[]` and `b'1'` are syntax.
        let is_glued = cursor.at.byte == cursor.behind.byte
            && matches!(cursor.first, b'!' | b'(' | b'[' | b'{' | b'\'');
        match word.text {
            [letter!(), ..] if is_glued => return true,
            [b'n', b'e', b'w', b' ', ..] => return true,
            _ if word.len > size + 2 && word.cell(self.allowed, size).is_none() => return false,
            _ => {}
        }
        self.put_word(word, size) && self.count <= 8 * cursor.area
    }

    const fn put_word(&mut self, word: &Word<'_>, size: usize) -> bool {
        match word.cell(self.allowed, size) {
            Some(cell) => self.put(Ok(cell), word.at),
            None => self.put(Err(word.fault(self.allowed)), word.at),
        }
    }

    const fn put(&mut self, cell: Result<u8, Mistake>, at: Position) -> bool {
        match cell {
            Ok(cell) => self.cells.put(self.count, cell, at),
            Err(mistake) => {
                note(&mut self.mistake, mistake);
                self.strays += 1;
            }
        }
        self.count += 1;
        true
    }

    /// `"5"`, `""` or `"2..5...14"`.
    const fn take_inside(&mut self, cursor: &mut Cursor<'_>) -> bool {
        let (start, size, first) = (*cursor, cursor.options.size, self.count);
        let shortest_row = if self.has_rows { MIN_SIZE - 1 } else { size - 1 };
        match (cursor.any_word(), cursor.token) {
            (None, Token::End) => return self.put(Ok(NULL), start.at),
            (Some(word), Token::End)
                if word.len < shortest_row || word.cell(self.allowed, size).is_some() =>
            {
                return self.put_word(&word, size);
            }
            _ => {}
        }
        cursor.rewind(&start);
        (self.count, self.has_rows) = (self.count + size, true);
        let index = if self.count <= cursor.area { first } else { 0 };
        match row(cursor, &mut self.cells, index, Wanted::row(cursor, self.allowed, false)) {
            Row::Whole(_) => return end_of_row(cursor) && matches!(cursor.token, Token::End),
            Row::Damaged(mistake) => note(&mut self.mistake, mistake),
            // In `[1, "1......2..4..3.."]` the string is a board.
            Row::Miscounted(Mistake { cause: Cause::Cells(found, _), .. }) if found > 3 * size => {
                return false;
            }
            Row::Miscounted(mistake) => {
                note(&mut self.mistake, mistake);
                self.strays += size;
            }
            _ => return false,
        }
        true
    }
}

/// `list = N * N lines of "- " { "- " } cell`
///
/// Unless there are just so many, the cursor stays.
pub(super) const fn yaml_list(cursor: &mut Cursor<'_>) -> Option<Cells> {
    let [b'-', b' ', ..] = cursor.rest else { return None };
    let (start, mut end, mut cells, mut count) = (cursor.at, cursor.at, Cells::new(cursor.at), 0);
    while count <= cursor.area && matches!(cursor.rest, [b'-', b' ', ..]) {
        while let ([b'-', b' ', ..], Token::Word) = (cursor.rest, cursor.token) {
            cursor.advance();
        }
        let Token::Word = cursor.token else { break };
        let (word, after) = (cursor.word(), cursor.behind);
        let (Some(cell), true) = (word.cell(cursor.cells, cursor.options.size), end_of_row(cursor))
        else {
            break;
        };
        cells.put(count, cell, word.at);
        (count, end) = (count + 1, after);
    }
    cursor.go_to(if count == cursor.area { end } else { start });
    if count == cursor.area { Some(cells) } else { None }
}
