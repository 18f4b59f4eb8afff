//! Tells from its first items whether a bracket opens a board.

use super::class::Class;
use super::cursor::{Cursor, Position, look_ahead};
use super::thresholds::{MAX_DEPTH, is_short_array, is_start_of_array};
use super::token::{Comments, Token, next_token, skip_separators};
use super::words::Words;

pub(super) enum Bracket {
    /// `[[2, 0, ..` or `["2..5..", ..`
    Array,
    /// The `[9, 9]` of `"size": [9, 9]`, which may span lines.
    Short { end: Position, cells: usize },
    /// `[Puzzle]`, `[[u8; 9]; 9]`, or the record `(7, '2..5..', 'easy')`.
    Text,
}

/// The first items after a bracket: a row or two, or three boards.
struct Items {
    /// Whether the very first are cells, once that is known.
    starts_with_cells: Option<bool>,
    /// Whether a second bracket came before them.
    is_nested: bool,
    /// How many cells the items would fill, and how many of those are one item each.
    cells: usize,
    single_cells: usize,
    boards: usize,
    /// Whether the bracket has closed.
    is_closed: bool,
}

/// What the bracket ahead opens. It follows these words on its line.
pub(super) const fn bracket_ahead<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    before: &Words,
) -> Bracket {
    cursor.charge(24);
    let (bracket, start) = (cursor.byte(0), cursor.position());
    // The `(` of `array([..])` opens a call.
    if bracket == b'(' && before.count > 0 && before.end.byte == start.byte {
        return Bracket::Text;
    }
    let follows_board = before.may_hold_a_board::<N>();
    let (items, end, is_followed) = look_ahead!(cursor, {
        let (items, end) = (first_items(cursor, bracket), cursor.position());
        if let Some(Items { is_closed: true, .. }) = items {
            skip_separators(cursor, Comments::UpToBracket);
        }
        (items, end, matches!(cursor.peek(), Class::Open))
    });
    let Some(items @ Items { cells, boards, .. }) = items else { return Bracket::Text };

    // A lone row needs a key, and is not the first of `rows = [..], [..], ..`.
    let is_alone = (before.prose + before.letters > 0 || follows_board) && !is_followed;
    let is_a_block = bracket == b'{' && end.line > start.line;
    let is_short = is_short_array::<N>(cells);
    match items.starts_with_cells {
        _ if items.is_closed
            && is_short
            && boards == 0
            && !is_a_block
            && (cells + 1 < N || is_alone) =>
        {
            Bracket::Short { end, cells }
        }
        // After a board, `(2875693..)` is its solution.
        Some(true) if !follows_board || !is_short => Bracket::Array,
        // `[[l, 0, 3, ..`
        Some(false) if items.is_nested && items.single_cells + 1 == cells && !is_short => {
            Bracket::Array
        }
        _ => Bracket::Text,
    }
}

/// `None` means that a board stands among other things, as in a record.
const fn first_items<const N: usize>(cursor: &mut Cursor<'_, N>, bracket: u8) -> Option<Items> {
    let mut items = Items {
        starts_with_cells: None,
        is_nested: false,
        cells: 0,
        single_cells: 0,
        boards: 0,
        is_closed: false,
    };
    let mut depth = 0;
    while is_short_array::<N>(items.cells) && items.boards < 3 && !items.is_closed {
        cursor.charge(12);
        skip_separators(cursor, Comments::UpToBracket);
        let (start, is_quoted) = (cursor.position(), matches!(cursor.peek(), Class::Quote));
        let is_cells = match next_token(cursor) {
            Token::Open if depth < MAX_DEPTH => {
                depth += 1;
                items.is_nested |= depth > 1 && items.cells == 0;
                if items.cells == 0 { None } else { Some(false) }
            }
            Token::Close => {
                (depth, items.is_closed) = (depth - 1, depth == 1);
                Some(false)
            }
            Token::Cells(_, count) if count == N * N && items.cells > 0 => return None,
            Token::Cells(_, count) if count == N * N => {
                items.boards += 1;
                Some(true)
            }
            // In `["2..5..", "2..5"]` the second is a damaged board.
            Token::Text { is_mostly_cells: true, .. }
                if items.boards > 0 && is_quoted && bracket != b'(' =>
            {
                break;
            }
            Token::Cells(_, 1) | Token::Text { .. } if items.boards > 0 => return None,
            Token::Cells(_, 1) | Token::Nothing => {
                (items.cells, items.single_cells) = (items.cells + 1, items.single_cells + 1);
                if is_start_of_array(items.cells, depth) { Some(true) } else { None }
            }
            Token::Cells(_, count) => {
                items.cells += count;
                Some(true)
            }
            // One bare word may be a slip, and a second makes a sentence.
            Token::Text { is_prose, .. }
                if !is_prose || is_quoted || items.cells == items.single_cells =>
            {
                let width = cursor.position().column - start.column;
                items.cells += if is_prose || width <= N + 2 { 1 } else { N * N };
                Some(false)
            }
            Token::Open | Token::Text { .. } | Token::Other(_) => break,
        };
        if items.starts_with_cells.is_none() {
            items.starts_with_cells = is_cells;
        }
    }
    Some(items)
}
