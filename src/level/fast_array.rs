//! The fast path for a board in JSON: up to nine rows of single digits, or one list of them all, with
//! any white space. A test holds it to [`line`](super::line), which reads every other array.

use super::line::{Piece, may_be_a_layout};
use super::record::Record;
use crate::board::BLANK;
use crate::parse::alphabet::Alphabet;
use crate::parse::cursor::{Cursor, Position};

/// Room for a digit on each line, deeply indented.
const LONGEST: usize = 4096;

/// Reads the array ahead if it is plain. Otherwise the cursor stays.
pub(super) const fn plain_array<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Piece<N>> {
    if N > 9 || !matches!(cursor.alphabet(), Alphabet::Detect | Alphabet::FromOne) {
        return None;
    }
    let (mut rest, start) = cursor.rest_of_line(20);
    let (mut here, mut first_line) = (start, start.line);
    let (mut board, mut depth, mut cells, mut rows) = ([[BLANK; N]; N], 0, 0, 0);
    let is_whole = loop {
        let mut len = 1;
        rest = match rest {
            _ if here.byte > start.byte + LONGEST => break false,
            [b' ', b' ', b' ', b' ', tail @ ..] => {
                len = 4;
                tail
            }
            [b' ' | b',' | b'\t', tail @ ..] => tail,
            [b'\r', tail @ ..] if matches!(tail, [b'\n', ..]) => tail,
            [b'\n', tail @ ..] => {
                (here.line, here.column) = (here.line + 1, 0);
                tail
            }
            [digit @ b'0'..=b'9', tail @ ..]
                if matches!(tail, [b',' | b']' | b'\n' | b'\r', ..])
                    && (*digit - b'0') as usize <= N
                    && cells < N * N
                    && (depth == 2 || rows == 0) =>
            {
                if cells == 0 {
                    first_line = here.line;
                }
                board[cells / N][cells % N] = *digit - b'0';
                cells += 1;
                tail
            }
            [b'[', tail @ ..] if depth < 2 && cells == N * rows => {
                depth += 1;
                tail
            }
            [b']', tail @ ..] if depth == 2 && cells == N * (rows + 1) => {
                (depth, rows) = (1, rows + 1);
                tail
            }
            [b']', tail @ ..] => {
                rest = tail;
                break depth == 1 && cells == N * N;
            }
            _ => break false,
        };
        here.byte += len;
        here.column += len;
    };
    cursor.charge((here.byte - start.byte + N * N) as u64);
    if !is_whole || may_be_a_layout(&board) {
        return None;
    }
    cursor.go_to_rest(rest, Position { byte: here.byte + 1, column: here.column + 1, ..here });
    Some(Piece { record: Record::of_board(board, first_line), start, is_grid: false })
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::format;

    use super::{Alphabet, Cursor, Piece, plain_array};
    use crate::level::line::read_line;

    #[test]
    fn the_fast_path_agrees_with_the_grammar_after_any_change_of_one_byte() {
        let puzzle = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
        let key = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
        let mut taken = 0;
        for array in [
            format!("{puzzle:?}"),
            format!("{puzzle:#?}").replace('\n', "\r\n"),
            format!("{key:?}"),
        ] {
            for index in 1..array.len() {
                for byte in b"0145.-# ,\"\n\r\t[]" {
                    let mut text = array.clone();
                    text.replace_range(index..=index, str::from_utf8(&[*byte]).unwrap());
                    let mut fast = Cursor::<4>::new(&text, Alphabet::Detect);
                    let mut slow = fast.clone();
                    let Some(by_fast) = plain_array(&mut fast) else { continue };
                    let by_slow =
                        read_line(&mut slow).ok().flatten().unwrap_or_else(|| panic!("{text:?}"));
                    let [by_fast, by_slow] =
                        [(by_fast, fast), (by_slow, slow)].map(|(Piece { record, .. }, cursor)| {
                            let end = cursor.position();
                            (record.line, record.givens, record.key, end.byte, end.line, end.column)
                        });
                    assert_eq!(by_fast, by_slow, "{text:?}");
                    taken += 1;
                }
            }
        }
        assert!(taken > 500, "the fast path took only {taken} arrays");
    }
}
