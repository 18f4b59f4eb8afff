//! Reads array literals: JSON, Python, Rust and TypeScript differ only in what can be skipped.

use super::builder::{Builder, fill};
use super::class::Class;
use super::cursor::{Cursor, Position, look_ahead};
use super::diagnose::diagnose;
use super::error::{Mistake, ParseErrorKind, stray};
use super::measure::{CellSpan, Layout, Measure, Reach, measure};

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

/// Whether the bracket ahead opens an array of cells, and not `[Puzzle]` or `[[u8; 9]; 9]`.
pub(super) const fn at_array<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let (mut depth, mut cells) = (0, 0);
    look_ahead!(
        cursor,
        loop {
            match next_token(cursor) {
                Token::Open if cells == 0 && depth < MAX_DEPTH => depth += 1,
                Token::Cells(_, 1) | Token::Nothing => cells += 1,
                Token::Cells(..) => break true,
                _ => break false,
            }
            if cells == if depth == 1 { 3 } else { 2 } {
                break true;
            }
        }
    )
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
        skip_separators(cursor);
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
            Token::Other(mistake) => return Err(mistake),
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

/// Moves past commas, white space, line ends and comments.
const fn skip_separators<const N: usize>(cursor: &mut Cursor<'_, N>) {
    loop {
        match cursor.peek() {
            Class::Space | Class::Delimiter(b',' | b'\t') => _ = cursor.advance(),
            Class::Bar if cursor.at_comment_sign() => cursor.next_line(),
            Class::End if !cursor.is_at_end() => cursor.next_line(),
            _ => return,
        }
    }
}

const fn next_token<const N: usize>(cursor: &mut Cursor<'_, N>) -> Token {
    cursor.charge(60);
    skip_separators(cursor);
    if cursor.skip("null") || cursor.skip("None") || cursor.skip("undefined") {
        return Token::Nothing;
    }
    // What a language puts before a bracket or a character: `vec![`, `&[`, `b'5'`.
    let _ = cursor.skip("vec!") || cursor.skip("&") || cursor.byte(1) == b'\'' && cursor.skip("b");
    let class = cursor.peek();
    if class.is_in_word() {
        let word = measure(cursor, Reach::Word);
        if word.strays == 1 && word.first_stray.byte > word.start.byte {
            // Perhaps a Rust suffix, as in `2u8`.
            let end = word.end;
            cursor.go_to(word.first_stray);
            if cursor.skip("u8") && cursor.position().byte == end.byte && word.marks <= 4 {
                let cell =
                    CellSpan { start: word.start, end: word.first_stray, layout: Layout::Words };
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

const fn cells_token<const N: usize>(cursor: &Cursor<'_, N>, words: &Measure) -> Token {
    let count = match words.cells::<N>() {
        ..=2 => 1,
        _ if words.is_board_sized::<N>() => N * N,
        _ => N,
    };
    match words.layout::<N>(count) {
        Some(layout) => Token::Cells(CellSpan::of(words, layout), count),
        None => Token::Other(diagnose(cursor, words)),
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
