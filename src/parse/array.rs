//! Reads array literals: JSON, Python, Rust and TypeScript differ only in what can be skipped.

use super::builder::{Builder, fill};
use super::class::Class;
use super::cursor::{Cursor, Position};
use super::error::{Mistake, ParseErrorKind};
use super::thresholds::MAX_DEPTH;
use super::token::{Comments, Token, next_token, skip_separators};

/// The lists that are open, and what those that have closed held.
struct Nesting {
    depth: usize,
    /// For each depth, how many cells the board had when that list opened.
    opened_at: [usize; MAX_DEPTH + 1],
    /// For each depth, the number of cells in its first list. Its siblings must match it.
    sizes: [usize; MAX_DEPTH + 1],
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
            Token::Text { mistake, .. } | Token::Other(mistake) => return Err(mistake),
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
