//! Reads array literals: JSON, Python, Rust and TypeScript differ only in what can be skipped.

use super::draft::Draft;
use super::error::{ParseErrorKind, Problem};
use super::line::Cells;
use super::run::{Layout, Reach, Run};
use super::scanner::{Class, Place, Scanner};

/// Trios, rows, a board and a list of boards leave room for a few wrappers such as `array(..)`.
const MAX_DEPTH: usize = 8;

#[derive(Clone, Copy)]
enum Token {
    Open,
    Close,
    /// A cell, or a string of cells, and how many.
    Cells(Cells, usize),
    /// `null`, `None`, `undefined` or an empty string.
    Nothing,
    Other(Problem),
}

/// The lists that are open, and what those that have closed held.
struct Nesting {
    depth: usize,
    /// For each depth, how many cells the board had when that list opened.
    opened_at: [usize; MAX_DEPTH + 1],
    /// For each depth, the number of cells in its first list. Its siblings must match it.
    sizes: [usize; MAX_DEPTH + 1],
}

impl<const N: usize> Scanner<'_, N> {
    /// Whether the bracket ahead opens an array of cells, and not `[Puzzle]` or `[[u8; 9]; 9]`.
    pub(super) const fn at_array(&mut self) -> bool {
        let start = self.place;
        let (mut depth, mut cells) = (0, 0);
        let is_array = loop {
            match self.token() {
                Token::Open if cells == 0 && depth < MAX_DEPTH => depth += 1,
                Token::Cells(_, 1) | Token::Nothing => cells += 1,
                Token::Cells(..) => break true,
                _ => break false,
            }
            if cells == if depth == 1 { 3 } else { 2 } {
                break true;
            }
        };
        self.place = start;
        is_array
    }

    /// Reads the next board of an array. `depth` is the number of lists that are open around it,
    /// before and after. `None` means that they all closed first.
    pub(super) const fn array(&mut self, depth: &mut usize) -> Result<Option<Draft<N>>, Problem> {
        let mut draft = Draft::new(self.alphabet);
        let mut nesting =
            Nesting { depth: *depth, opened_at: [0; MAX_DEPTH + 1], sizes: [0; MAX_DEPTH + 1] };
        let (mut outer, mut cell_depth) = (*depth, None);
        loop {
            self.skip_separators();
            let (place, before) = (self.place, draft.filled);
            let token = self.token();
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
                    attempt!(nesting.close::<N>(before, place));
                }
                // Rows may stand one after another with no list around them.
                _ if nesting.depth == 0 => {
                    return Err(
                        Problem::new(ParseErrorKind::RowCount, place).counting(before / N, N)
                    );
                }
                Token::Cells(cells, _) => attempt!(self.fill(&mut draft, cells)),
                Token::Nothing => _ = draft.push(Class::Blank(0), place),
                Token::Other(problem) => return Err(problem),
                Token::Open | Token::Close => {
                    return Err(Problem::new(ParseErrorKind::Brackets, place));
                }
            }

            let added = draft.filled - before;
            if added > 0 {
                // All cells stand at one depth, and a string counts as a list of its cells.
                let here = Some(nesting.depth + (added > 1) as usize);
                if matches!((core::mem::replace(&mut cell_depth, here), here), (Some(a), Some(b)) if a != b)
                {
                    return Err(Problem::new(ParseErrorKind::Brackets, place));
                }
            }
            let is_whole = match token {
                Token::Close => nesting.opened_at[nesting.depth + 1] == 0 || nesting.depth == 0,
                _ => added == N * N,
            };
            if is_whole && draft.filled == N * N {
                *depth = nesting.depth;
                return Ok(Some(draft));
            }
        }
    }

    /// Moves past commas, white space, line ends and comments.
    const fn skip_separators(&mut self) {
        loop {
            match self.peek() {
                Class::Space | Class::Delimiter(b',' | b'\t') => _ = self.advance(),
                Class::Bar if self.at_comment_sign() => self.next_line(),
                Class::End if !self.is_finished() => self.next_line(),
                _ => return,
            }
        }
    }

    const fn token(&mut self) -> Token {
        self.spend(60);
        self.skip_separators();
        if self.skip("null") || self.skip("None") || self.skip("undefined") {
            return Token::Nothing;
        }
        // What a language puts before a bracket or a character: `vec![`, `&[`, `b'5'`.
        let _ = self.skip("vec!") || self.skip("&") || self.byte(1) == b'\'' && self.skip("b");
        let class = self.peek();
        if class.is_in_word() {
            let word = self.run(Reach::Word);
            if word.strays == 1 && word.first_stray.byte > word.start.byte {
                // Perhaps a Rust suffix, as in `2u8`.
                let end = core::mem::replace(&mut self.place, word.first_stray);
                if self.skip("u8") && self.place.byte == end.byte && word.marks <= 4 {
                    let cell =
                        Cells { start: word.start, end: word.first_stray, layout: Layout::Words };
                    return Token::Cells(cell, 1);
                }
                self.place = end;
            }
            return self.cells(&word);
        }
        match class {
            Class::Open | Class::Close | Class::Quote => _ = self.advance(),
            _ => return Token::Other(self.stray(self.place)),
        }
        match class {
            Class::Open => Token::Open,
            Class::Close => Token::Close,
            _ => self.string(),
        }
    }

    /// Reads on from an opening quotation mark.
    const fn string(&mut self) -> Token {
        let run = self.run(Reach::Quote);
        if !matches!(self.peek(), Class::Quote) {
            return Token::Other(Problem::new(ParseErrorKind::Brackets, self.place));
        }
        self.advance();
        if run.is_empty() { Token::Nothing } else { self.cells(&run) }
    }

    const fn cells(&self, run: &Run) -> Token {
        let count = match run.cells::<N>() {
            ..=2 => 1,
            _ if run.is_board_sized::<N>() => N * N,
            _ => N,
        };
        match run.layout::<N>(count) {
            Some(layout) => Token::Cells(Cells::of(run, layout), count),
            None => Token::Other(self.diagnose(run)),
        }
    }
}

impl Nesting {
    /// Closes a list, which must hold an equal part of a row, a row or a board.
    const fn close<const N: usize>(&mut self, filled: usize, place: Place) -> Result<(), Problem> {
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
            Err(Problem::new(ParseErrorKind::RowCount, place).counting(size / N, N))
        } else {
            Err(Problem::new(ParseErrorKind::CellCount, place).counting(size, expected))
        }
    }
}
