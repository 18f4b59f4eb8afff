//! The items of an array literal, and what stands between them.

use super::class::Class;
use super::cursor::Cursor;
use super::diagnose::diagnose;
use super::error::{Mistake, ParseErrorKind, stray};
use super::measure::{Reach, measure};
use super::spelling::{CellSpan, Spelling};
use super::words::Words;

#[derive(Clone, Copy)]
pub(super) enum Token {
    Open,
    Close,
    /// A cell, or a string of cells, and how many.
    Cells(CellSpan, usize),
    /// `null`, `None`, `undefined` or an empty string.
    Nothing,
    /// A word or a string that is not cells: `"easy"` is prose, and `101` or `"2..5"` is not.
    Text {
        is_prose: bool,
        is_mostly_cells: bool,
        mistake: Mistake,
    },
    Other(Mistake),
}

/// How much of a comment to pass.
#[derive(Clone, Copy)]
pub(super) enum Comments {
    Whole,
    /// In `a (#1) (#2) ..` each bracket is looked into, so none may look through all the others.
    UpToBracket,
}

/// Moves past commas, white space, line ends and comments.
pub(super) const fn skip_separators<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    comments: Comments,
) {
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

pub(super) const fn next_token<const N: usize>(cursor: &mut Cursor<'_, N>) -> Token {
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
        None => Token::Text {
            is_prose: words.prose > 0,
            is_mostly_cells: words.is_mostly_cells(),
            mistake: diagnose(cursor, words),
        },
    }
}
