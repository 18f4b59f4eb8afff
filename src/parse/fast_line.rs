//! The fast path for the commonest line: 81 digits and dots, perhaps with a solution and a few
//! short fields. It takes only lines on which it agrees with [`line`](super::line), and a test
//! holds it to that.
//!
//! In const evaluation a slice pattern is one operation, and `split_at` costs as much as converting
//! thirty cells. So this moves through the text by patterns alone.

use super::alphabet::Alphabet;
use super::cursor::{Cursor, Position, look_ahead};
use super::entry::{Entry, Located, is_full};
use super::thresholds::{LONGEST_ID, starts_puzzle_of};
use crate::board::{BLANK, Board};

/// With more fields than this, a line could be a board in some other layout.
const MAX_FIELDS: usize = 12;
/// What a plain line is charged, in steps.
const STEPS: u64 = 500;

/// Matches what stands between the fields of a plain line.
macro_rules! separator {
    () => {
        b' ' | b',' | b':' | b'\t' | b';' | b'"'
    };
}
pub(crate) use separator;

/// A slice pattern in which each `_` in the first and third brackets stands for sixteen bytes.
macro_rules! sixteens {
    ([$($before:tt)*] [$($middle:pat),*] [$($after:tt)*] $($last:pat)?) => {
        [
            $($before, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _,)*
            $($middle,)*
            $($after, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _,)*
            $($last)?
        ]
    };
}

/// Reads the line ahead if it is plain. Otherwise it stays where it was.
pub(super) const fn plain_line<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Entry<N>> {
    if N != 9 || !matches!(cursor.alphabet(), Alphabet::Detect | Alphabet::FromOne) {
        return None;
    }
    let (mut rest, Position { mut byte, line, .. }) = cursor.rest(STEPS);
    let mut entry = None;
    let (mut fields, mut short_bytes) = (0, 0);
    // The longest other word, and the first board's text.
    let (mut word, mut longest, mut cells) = (rest, 0, rest);
    while fields < MAX_FIELDS {
        if let sixteens!([_ _ _ _ _] [_, after @ ..] []) = rest
            && let [] | [b'\n' | b'\r' | separator!(), ..] = after
            && let Some(board) = convert(rest)
        {
            match &mut entry {
                None => (entry, cells) = (Some(Entry { board, solution: None, line }), rest),
                Some(Entry { solution: solution @ None, .. })
                    if is_full(&board)
                        && board[0][0] != board[0][1]
                        && board[0][0] != board[1][0] =>
                {
                    *solution = Some(board);
                }
                Some(_) => return None,
            }
            rest = after;
            byte += 81;
        } else {
            let (start, text) = (byte, rest);
            while let [b'0'..=b'9' | b'a'..=b'z' | b'.' | b'A'..=b'Z', tail @ ..] = rest {
                if byte == start + LONGEST_ID {
                    return None;
                }
                rest = tail;
                byte += 1;
            }
            short_bytes += byte - start;
            if byte - start > longest {
                (word, longest) = (text, byte - start);
            }
        }
        let (byte, rest) = match rest {
            [b'\n', tail @ ..] => (byte + 1, tail),
            [b'\r', b'\n', tail @ ..] => (byte + 2, tail),
            [] => (byte, rest),
            [separator!(), tail @ ..] => {
                rest = tail;
                byte += 1;
                fields += 1;
                continue;
            }
            _ => return None,
        };
        if short_bytes > 2 * LONGEST_ID {
            return None;
        }
        // What stands beside a full board may be what is left of its puzzle.
        if let (1.., Some(Entry { board, solution: None, .. })) = (longest, &entry)
            && (2 * (short_bytes + fields) > N * N
                || starts_puzzle_of((word, 0), longest, (cells, 0)))
            && is_full(board)
        {
            return None;
        }
        if let Some(Entry { .. }) = entry {
            cursor.go_to_rest(rest, Position { byte, line: line + 1, column: 1 });
        }
        return entry;
    }
    None
}

/// The board that ends at this position, if its last 81 bytes are digits and dots.
pub(super) const fn plain_cells<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    end: Position,
) -> Option<Board<N>> {
    if N != 9
        || !matches!(cursor.alphabet(), Alphabet::Detect | Alphabet::FromOne)
        || end.column <= 81
    {
        return None;
    }
    look_ahead!(cursor, {
        cursor.go_to(Position { byte: end.byte - 81, column: end.column - 81, ..end });
        convert(cursor.rest_of_line(STEPS).0)
    })
}

/// Reads the board ahead, after any id, if it is plain. It does not look at what follows.
pub(crate) const fn plain_board<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Located<N>> {
    if N != 9 || !matches!(cursor.alphabet(), Alphabet::Detect | Alphabet::FromOne) {
        return None;
    }
    let (mut rest, mut start) = cursor.rest_of_line(STEPS);
    let last = start.byte + LONGEST_ID;
    let mut follows_separator = true;
    while start.byte <= last {
        if follows_separator
            && let sixteens!([_ _ _ _ _] [_, after @ ..] []) = rest
            && let [] | [b'\n' | b'\r' | separator!(), ..] = after
            && let Some(board) = convert(rest)
        {
            let end = Position { byte: start.byte + 81, column: start.column + 81, ..start };
            cursor.go_to_rest(after, end);
            return Some(Located { board, line: start.line, start, end, open_lists: 0 });
        }
        (rest, follows_separator) = match rest {
            [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'.' | b'-' | b'_', tail @ ..] => {
                (tail, false)
            }
            [separator!(), tail @ ..] => (tail, true),
            _ => return None,
        };
        start.byte += 1;
        start.column += 1;
    }
    None
}

/// Turns the first 81 bytes into cells, if they are all digits and dots. It works on sixteen at a
/// time, as const evaluation charges by the operation and not by the bit.
const fn convert<const N: usize>(text: &[u8]) -> Option<Board<N>> {
    let mut board = [[BLANK; N]; N];
    let Some(text) = text.first_chunk::<81>() else { return None };
    let Some(cells) = board.as_flattened_mut().first_chunk_mut::<81>() else { return None };
    let ones = const { u128::MAX / 0xFF };
    let (dots, sixes, tens) = (ones * 0x2E, ones * 6, ones * 0x10);

    macro_rules! convert_sixteen {
        ($before:tt $after:tt) => {
            let sixteens!($before [input @ ..] $after _) = text;
            let sixteens!($before [output @ ..] $after _) = cells;
            // A digit is 0x30 to 0x39, and a dot is 0x2E: bit 4 tells them apart.
            let bytes = u128::from_ne_bytes(*input);
            let is_digit = bytes >> 4u32 & ones;
            let values = bytes & (is_digit * 0x0F);
            let written_back = values | dots ^ (is_digit * 0x1E);
            if written_back != bytes || (values + sixes) & tens != 0 {
                return None;
            }
            *output = values.to_ne_bytes();
        };
    }
    convert_sixteen!([] [_ _ _ _]);
    convert_sixteen!([_] [_ _ _]);
    convert_sixteen!([_ _] [_ _]);
    convert_sixteen!([_ _ _] [_]);
    convert_sixteen!([_ _ _ _] []);
    cells[80] = match text[80] {
        b'.' => BLANK,
        digit @ b'0'..=b'9' => digit - b'0',
        _ => return None,
    };
    Some(board)
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::format;

    use super::plain_line;
    use crate::parse::alphabet::Alphabet;
    use crate::parse::cursor::Cursor;
    use crate::parse::entries::read_any_form;

    const PUZZLE: &str =
        "2..5...14.657.....94...16......8.92...2000000004..7........281.....4....792...6..";
    const SOLUTION: &str =
        "287569314165743892943821657354187926792356148618492735436975281821634579579218463";

    #[test]
    fn the_fast_path_takes_plain_lines_of_its_own_size_and_alphabet_only() {
        fn takes<const N: usize>(text: &str, alphabet: Alphabet) -> bool {
            plain_line(&mut Cursor::<N>::new(text, alphabet)).is_some()
        }
        for end in ["", "\n", "\r\n"] {
            for line in [format!("{PUZZLE}{end}"), format!("7,{PUZZLE},{SOLUTION}{end}")] {
                assert!(takes::<9>(&line, Alphabet::Detect), "{line:?}");
                assert!(!takes::<9>(&line, Alphabet::FromZero), "{line:?}");
                assert!(!takes::<16>(&line, Alphabet::Detect), "{line:?}");
            }
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_grammar_after_any_change_of_one_byte() {
        let mut taken = 0;
        for line in [
            format!("{PUZZLE}\n"),
            format!("12ab,\"{PUZZLE}\":1:{SOLUTION} 7.1\r\n"),
            format!("{} {SOLUTION}", "9".repeat(super::LONGEST_ID)),
            format!("2..5...14,{SOLUTION}"),
            format!("{}{SOLUTION}", "1234567  ".repeat(5)),
            format!("{PUZZLE}{}\n", " 1234567".repeat(7)),
            format!("{PUZZLE}{}\n", " 1234567".repeat(9)),
        ] {
            for index in 0..line.len() {
                for byte in b"059./-x:;# ,\"\n\r\t[>" {
                    let mut text = line.clone();
                    text.replace_range(index..=index, str::from_utf8(&[*byte]).unwrap());
                    let mut fast = Cursor::<9>::new(&text, Alphabet::Detect);
                    let mut slow = fast.clone();
                    if let Some(entry) = plain_line(&mut fast) {
                        taken += 1;
                        assert_eq!(read_any_form(&mut slow).ok(), Some(Some(entry)), "{text:?}");
                        assert_eq!(slow.position().byte, fast.position().byte, "{text:?}");
                    }
                }
            }
        }
        assert!(taken > 1000, "the fast path took only {taken} lines");
    }
}
