//! Reads array literals: JSON, Python, Rust and TypeScript differ only in what can be skipped.

use super::builder::{Builder, fill};
use super::class::Class;
use super::cursor::{Cursor, Position, look_ahead};
use super::diagnose::diagnose;
use super::error::{Mistake, ParseErrorKind, stray};
use super::measure::{Reach, measure};
use super::spelling::{CellSpan, Spelling};
use super::thresholds::is_short_array;
use super::words::Words;

/// Trios, rows, a board and a list of boards leave room for a few wrappers such as `array(..)`.
const MAX_DEPTH: usize = 8;

#[derive(Clone, Copy)]
enum Token {
    Open,
    Close,
    /// A cell, or a string of cells, and how many.
    Cells(CellSpan, usize),
    /// `null`, `None`, `undefined` or an empty string.
    Nothing,
    /// A word or a string that is not cells.
    Text(Words, Mistake),
    Other(Mistake),
}

/// The lists that are open, and what those that have closed held.
struct Nesting {
    depth: usize,
    /// For each depth, how many cells the board had when that list opened.
    opened_at: [usize; MAX_DEPTH + 1],
    /// For each depth, the number of cells in its first list. Its siblings must match it.
    sizes: [usize; MAX_DEPTH + 1],
}

/// What a bracket opens.
pub(super) enum Bracket {
    /// `[[2, 0, ..` or `["2..5..", ..`
    Array,
    /// The `[9, 9]` of `"size": [9, 9]`, which may span lines.
    Short { end: Position, cells: usize },
    /// `[Puzzle]`, `[[u8; 9]; 9]`, or the record `(7, '2..5..', 'easy')`.
    Text,
}

/// Looks at the first items after a bracket, which follows these words on its line.
pub(super) const fn bracket_ahead<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    before: &Words,
) -> Bracket {
    // The `(` of `array([..])` opens a call.
    if cursor.byte(0) == b'(' && before.count > 0 && before.end.byte == cursor.position().byte {
        return Bracket::Text;
    }
    look_ahead!(cursor, first_items(cursor, before))
}

const fn first_items<const N: usize>(cursor: &mut Cursor<'_, N>, before: &Words) -> Bracket {
    let (is_tuple, follows_board) = (cursor.byte(0) == b'(', before.may_hold_a_board::<N>());
    let (mut depth, mut cells, mut boards, mut others) = (0, 0, 0, 0);
    // Whether the very first items are cells, once that is known.
    let (mut starts_with_cells, mut singles, mut is_nested) = (None, 0, false);
    while is_short_array::<N>(cells) && boards < 3 {
        skip_separators(cursor, Comments::UpToBracket);
        let start = cursor.position();
        let token = next_token(cursor);
        let is_cells = match token {
            Token::Open if depth == MAX_DEPTH => break,
            Token::Open => {
                depth += 1;
                is_nested |= depth > 1 && cells == 0;
                if cells == 0 { None } else { Some(false) }
            }
            Token::Close => {
                depth -= 1;
                Some(false)
            }
            Token::Cells(_, count) if count == N * N && (cells > 0 || follows_board) => {
                return Bracket::Text;
            }
            Token::Cells(_, count) if count == N * N => {
                boards += 1;
                Some(true)
            }
            Token::Cells(_, 1) if boards > 0 => return Bracket::Text,
            Token::Text(words, _) if boards > 0 => {
                let is_quoted = words.start.byte > start.byte;
                let is_a_board = is_quoted && !is_tuple && words.is_mostly_cells();
                return if is_a_board { Bracket::Array } else { Bracket::Text };
            }
            Token::Cells(_, 1) | Token::Nothing => {
                (cells, singles) = (cells + 1, singles + 1);
                if cells == if depth == 1 { 3 } else { 2 } { Some(true) } else { None }
            }
            Token::Cells(_, count) => {
                cells += count;
                Some(true)
            }
            Token::Text(words, _)
                if words.prose == 0 || words.start.byte > start.byte || others == 0 =>
            {
                let width = words.stop.column - words.start.column;
                cells += if words.prose == 0 && width > N { 2 * N } else { 1 };
                others += 1;
                Some(false)
            }
            Token::Text(..) | Token::Other(_) => break,
        };
        if starts_with_cells.is_none() {
            starts_with_cells = is_cells;
        }
        if depth == 0 {
            let end = cursor.position();
            skip_separators(cursor, Comments::UpToBracket);
            // A lone row needs a key, and `rows = [..], [..], ..` has no list around it.
            let is_keyed = before.prose + before.letters > 0 || follows_board;
            let is_alone = is_keyed && !matches!(cursor.peek(), Class::Open);
            if boards == 0 && (cells + 1 < N || is_alone) {
                return Bracket::Short { end, cells };
            }
            break;
        }
    }
    match starts_with_cells {
        Some(true) if !follows_board || !is_short_array::<N>(cells) => Bracket::Array,
        // `[[l, 0, 3, ..`
        Some(false)
            if is_nested && others == 1 && singles + 1 == cells && !is_short_array::<N>(cells) =>
        {
            Bracket::Array
        }
        _ => Bracket::Text,
    }
}

/// Reads the next board of an array. `depth` is the number of lists that are open around it,
/// before and after. `None` means that they all closed first.
pub(super) const fn read_array<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    depth: &mut usize,
) -> Result<Option<Builder<N>>, Mistake> {
    let mut builder = Builder::new(cursor.alphabet());
    let mut nesting =
        Nesting { depth: *depth, opened_at: [0; MAX_DEPTH + 1], sizes: [0; MAX_DEPTH + 1] };
    let (mut outer, mut cell_depth) = (*depth, None);
    loop {
        skip_separators(cursor, Comments::Whole);
        // YAML's `- [2, 0, ..]`.
        while nesting.depth == 0 && cursor.skip("- ") {}
        let (position, before) = (cursor.position(), builder.filled);
        let token = next_token(cursor);
        match token {
            Token::Open if nesting.depth < MAX_DEPTH => {
                nesting.depth += 1;
                nesting.opened_at[nesting.depth] = before;
                continue;
            }
            Token::Close if nesting.depth == outer && before == 0 && outer > 0 => {
                (nesting.depth, outer, *depth) = (outer - 1, outer - 1, outer - 1);
                if outer == 0 {
                    return Ok(None);
                }
                continue;
            }
            Token::Close if nesting.depth > 0 => {
                attempt!(nesting.close::<N>(before, position));
            }
            // Rows may stand one after another with no list around them.
            _ if nesting.depth == 0 => {
                return Err(
                    Mistake::new(ParseErrorKind::RowCount, position).counting(before / N, N)
                );
            }
            Token::Cells(cells, _) => attempt!(fill(cursor, &mut builder, cells)),
            Token::Nothing => _ = builder.push(Class::Blank(0), position),
            Token::Text(_, mistake) | Token::Other(mistake) => return Err(mistake),
            Token::Open | Token::Close => {
                return Err(Mistake::new(ParseErrorKind::Brackets, position));
            }
        }

        let added = builder.filled - before;
        if added > 0 {
            // All cells stand at one depth, and a string counts as a list of its cells.
            let here = Some(nesting.depth + (added > 1) as usize);
            if matches!((core::mem::replace(&mut cell_depth, here), here), (Some(a), Some(b)) if a != b)
            {
                return Err(Mistake::new(ParseErrorKind::Brackets, position));
            }
        }
        let is_whole = match token {
            Token::Close => nesting.opened_at[nesting.depth + 1] == 0 || nesting.depth == 0,
            _ => added == N * N,
        };
        if is_whole && builder.filled == N * N {
            *depth = nesting.depth;
            return Ok(Some(builder));
        }
    }
}

/// How much of a comment to pass.
#[derive(Clone, Copy)]
enum Comments {
    Whole,
    /// In `a (#1) (#2) ..` each bracket is looked into, so none may look through all the others.
    UpToBracket,
}

/// Moves past commas, white space, line ends and comments.
const fn skip_separators<const N: usize>(cursor: &mut Cursor<'_, N>, comments: Comments) {
    cursor.charge(4);
    let (mut class, mut in_comment) = (cursor.peek(), false);
    let mut is_whole = matches!(comments, Comments::Whole);
    loop {
        match class {
            Class::End if cursor.is_at_end() => return,
            Class::End => {
                (in_comment, is_whole) = (false, is_whole || cursor.is_at_line_end());
                cursor.charge(10);
                cursor.pass_end();
            }
            Class::Open => return,
            Class::Space | Class::Delimiter(b'\t') => _ = cursor.advance(),
            Class::Delimiter(b',') => {
                is_whole = matches!(comments, Comments::Whole);
                cursor.advance();
            }
            _ if in_comment => _ = cursor.advance(),
            Class::Sign if cursor.at_comment_sign() && is_whole => cursor.next_line(),
            Class::Sign if cursor.at_comment_sign() => in_comment = true,
            _ => return,
        }
        class = cursor.peek();
    }
}

const fn next_token<const N: usize>(cursor: &mut Cursor<'_, N>) -> Token {
    cursor.charge(40);
    let may_be_null = matches!(cursor.byte(0), b'n' | b'N' | b'u');
    if may_be_null && (cursor.skip("null") || cursor.skip("None") || cursor.skip("undefined")) {
        return Token::Nothing;
    }
    // What a language puts before a bracket or a character: `vec![`, `&[`, `b'5'`.
    match cursor.bytes() {
        [b'v', b'e', b'c', b'!', _] => _ = cursor.skip("vec!"),
        [b'&', b'[', ..] | [b'b', b'\'', ..] | [b'\\', b'"', ..] => _ = cursor.advance(),
        _ => {}
    }
    let class = cursor.peek();
    if class.is_in_word() {
        let word = measure(cursor, Reach::Word);
        if word.strays == 1 && word.first_stray.byte > word.start.byte {
            // Perhaps a Rust suffix, as in `2u8`.
            let end = word.end;
            cursor.go_to(word.first_stray);
            if cursor.skip("u8") && cursor.position().byte == end.byte && word.marks <= 4 {
                let cell = CellSpan {
                    start: word.start,
                    end: word.first_stray,
                    spelling: Spelling::Words,
                };
                return Token::Cells(cell, 1);
            }
            cursor.go_to(end);
        }
        return cells_token(cursor, &word);
    }
    match class {
        Class::Open | Class::Close | Class::Quote => _ = cursor.advance(),
        _ => return Token::Other(stray(cursor, cursor.position())),
    }
    match class {
        Class::Open => Token::Open,
        Class::Close => Token::Close,
        _ => string(cursor),
    }
}

/// Reads on from an opening quotation mark.
const fn string<const N: usize>(cursor: &mut Cursor<'_, N>) -> Token {
    let words = measure(cursor, Reach::Quote);
    if !matches!(cursor.peek(), Class::Quote) {
        return Token::Other(Mistake::new(ParseErrorKind::Brackets, cursor.position()));
    }
    cursor.advance();
    if words.is_empty() { Token::Nothing } else { cells_token(cursor, &words) }
}

const fn cells_token<const N: usize>(cursor: &Cursor<'_, N>, words: &Words) -> Token {
    let count = match words.cells::<N>() {
        ..=2 => 1,
        _ if words.is_board_sized::<N>() => N * N,
        _ => N,
    };
    match words.as_cells::<N>(count) {
        Some(cells) => Token::Cells(cells, count),
        None => Token::Text(*words, diagnose(cursor, words)),
    }
}

impl Nesting {
    /// Closes a list, which must hold an equal part of a row, a row or a board.
    const fn close<const N: usize>(
        &mut self,
        filled: usize,
        position: Position,
    ) -> Result<(), Mistake> {
        let size = filled - self.opened_at[self.depth];
        let expected = match self.sizes[self.depth] {
            0 if size > 2 * N => N * N,
            0 if size > 1 && N.is_multiple_of(size) && self.depth > 1 => size,
            0 => N,
            first => first,
        };
        self.sizes[self.depth] = expected;
        self.depth -= 1;
        if size == expected {
            Ok(())
        } else if expected == N * N && size.is_multiple_of(N) {
            Err(Mistake::new(ParseErrorKind::RowCount, position).counting(size / N, N))
        } else {
            Err(Mistake::new(ParseErrorKind::CellCount, position).counting(size, expected))
        }
    }
}
