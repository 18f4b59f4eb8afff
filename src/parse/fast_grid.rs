//! The fast path for a plain or framed grid up to 9x9. It takes only grids on which it agrees with
//! [`grid`](super::grid), and a test holds it to that.

use super::alphabet::Alphabet;
use super::cursor::{Cursor, Position};
use super::entry::Located;
use crate::board::{BLANK, Board};

/// A framed grid with a rule under every row has 700 bytes, and 1,800 in box drawing.
const MAX_BYTES: usize = 2048;

/// Reads the grid ahead if it is plain, and moves to the next line. Otherwise it stays where it
/// was. If it `may_skip`, empty lines, a frame line and a title such as `Grid 01` may come first.
///
/// Const evaluation charges by the operation, so a byte gets one `match` and no call.
pub(super) const fn plain_grid<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    may_skip: bool,
) -> Option<Located<N>> {
    if N > 9 || !matches!(cursor.alphabet(), Alphabet::Detect | Alphabet::FromOne) {
        return None;
    }
    let (text, start) = cursor.rest(3 * MAX_BYTES as u64);
    let (text, is_cut) = match text.first_chunk::<MAX_BYTES>() {
        Some(chunk) => (chunk as &[u8], true),
        None => (text, false),
    };
    let (mut rest, mut line, mut first_line, mut may_be_titled) = (text, start.line, 0, may_skip);
    let mut board: Board<N> = [[BLANK; N]; N];
    let (mut rows, mut band, mut after_gap, mut even_groups) = (0, N, false, 0);
    loop {
        if may_be_titled && let [b'A'..=b'z', ..] = rest {
            (rest, may_be_titled) = (after_title(rest), false);
        }
        let (line_start, row) = (rest, &mut board[rows]);
        let (mut cells, mut dashes, mut bars, mut wide) = (0, 0, 0, 0);
        // A bit for each number of cells after which a group has ended.
        let mut groups = 1u32;
        let ending = loop {
            let [byte, tail @ ..] = rest else { break 0 };
            rest = tail;
            match *byte {
                b' ' => groups |= 1 << cells,
                b'.' | b'0' if cells < N => cells += 1,
                b'-' | b'+' | b'=' => {
                    dashes += 1;
                    if let [b'-', b'-', b'-', tail @ ..] = rest {
                        (rest, dashes) = (tail, dashes + 3);
                    }
                }
                b'|' => (groups, bars) = (groups | 1 << cells, bars + 1),
                b',' if bars < cells && cells < N => {
                    (groups, bars) = (groups | 1 << cells, bars + 1)
                }
                b'\n' => break 1,
                b'\r' => {
                    let [b'\n', tail @ ..] = rest else { return None };
                    rest = tail;
                    break 2;
                }
                0xE2 => match rest {
                    // `│`, `┃` and `║`, and then the corners and the flat lines.
                    [0x94, 0x82 | 0x83, tail @ ..] | [0x95, 0x91, tail @ ..] => {
                        (rest, groups, bars, wide) =
                            (tail, groups | 1 << cells, bars + 1, wide + 2);
                    }
                    [0x94, 0x80 | 0x81 | 0x8C.., tail @ ..]
                    | [0x95, 0x80..0x8C | 0x90.., tail @ ..] => {
                        (rest, dashes) = (tail, dashes + 1);
                    }
                    _ => return None,
                },
                digit if digit ^ b'0' <= N as u8 && cells < N => {
                    row[cells] = digit ^ b'0';
                    cells += 1;
                }
                _ => return None,
            }
        };
        if cells == N && dashes == 0 && bars <= N + 1 {
            if rows == 0 {
                // `1 2 3 ..` may be a header.
                if row[1] == row[0] + 1 && row[2] == row[0] + 2 {
                    return None;
                }
                (first_line, may_be_titled) = (line, false);
            }
            if groups != even_groups && !is_even(groups, N) {
                return None;
            }
            if after_gap {
                band = if band == N && N.is_multiple_of(rows) { rows } else { band };
                if rows % band != 0 {
                    return None;
                }
            }
            (rows, after_gap, even_groups) = (rows + 1, false, groups);
        } else {
            // Fewer dashes or bars may be a row of blanks, and `N * N` a board of them.
            let is_gap = dashes == 0 && bars == 0 || dashes > N && dashes != N * N;
            if cells == 0 && is_gap && ending == 0 && !is_cut && may_be_titled && !text.is_empty() {
                cursor.go_to_end(); // nothing is left but the frame below the last grid
            }
            if cells > 0 || !is_gap || ending == 0 || rows == 0 && !may_skip {
                return None;
            }
            after_gap = rows > 0;
        }
        if rows == N {
            if ending == 0 && is_cut {
                return None;
            }
            let (byte, length) =
                (start.byte + text.len() - rest.len(), line_start.len() - rest.len());
            let end = Position { byte: byte - ending, line, column: 1 + length - ending - wide };
            cursor.go_to(if ending == 0 {
                end
            } else {
                Position { byte, line: line + 1, column: 1 }
            });
            return Some(Located { board, line: first_line, start, end, open_lists: 0 });
        }
        line += 1;
    }
}

/// Whether the line ahead is surely one of a frame, such as `+---+---+`.
pub(super) const fn is_plain_rule<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let (mut rest, mut length, mut has_a_corner) = (cursor.rest(128).0, 0, false);
    while let [byte @ (b'-' | b'+' | b'=' | b'|' | b' '), tail @ ..] = rest
        && length < 120
    {
        (rest, length, has_a_corner) = (tail, length + 1, has_a_corner | (*byte == b'+'));
    }
    has_a_corner && matches!(rest, [] | [b'\n' | b'\r', ..])
}

/// Whether groups that end after these numbers of cells all have one length.
const fn is_even(groups: u32, cells: usize) -> bool {
    let groups = groups | 1 << cells;
    let length = (groups >> 1).trailing_zeros() + 1;
    groups == (groups << length | 1) & ((2 << cells) - 1)
}

/// The text from the end of a title of four letters or more and perhaps a short number. It is empty
/// after any other line.
const fn after_title(mut rest: &[u8]) -> &[u8] {
    let (mut letters, mut digits) = (0, 0);
    while let [b'a'..=b'w' | b'A'..=b'W' | b'y' | b'Y', tail @ ..] = rest {
        (rest, letters) = (tail, letters + 1);
    }
    if let [b' ', tail @ ..] = rest {
        rest = tail;
        while let [b'0'..=b'9', tail @ ..] = rest {
            (rest, digits) = (tail, digits + 1);
        }
    }
    match rest {
        [b'\n' | b'\r', ..] if letters >= 4 && letters <= 12 && digits <= 4 => rest,
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::String;
    use std::{format, vec};

    use super::plain_grid;
    use crate::parse::alphabet::Alphabet;
    use crate::parse::cursor::Cursor;
    use crate::parse::entries::read_any_form;

    /// Checks each text that is one character away from `text`, and counts those that are plain.
    fn agreements<const N: usize>(text: &str) -> usize {
        assert!(
            plain_grid(&mut Cursor::<N>::new(text, Alphabet::Detect), true).is_some(),
            "{text}"
        );
        let mut taken = 0;
        for (index, character) in text.char_indices() {
            for other in
                ["", "0", "3", "9", ".", "-", "+", "|", " ", ",", "\n", "\r", "x", "║", "╌", "┼"]
            {
                for length in [0, character.len_utf8()] {
                    let mut text = String::from(text);
                    text.replace_range(index..index + length, other);
                    let mut fast = Cursor::<N>::new(&text, Alphabet::Detect);
                    let mut slow = fast.clone();
                    let Some(grid) = plain_grid(&mut fast, true) else { continue };
                    let entry = read_any_form(&mut slow).ok().flatten().expect(&text);
                    assert_eq!((grid.board, grid.line), (entry.board, entry.line), "{text}");
                    assert_eq!(fast.position().byte, slow.position().byte, "{text}");
                    taken += 1;
                }
            }
        }
        taken
    }

    #[test]
    fn the_fast_path_agrees_with_the_grammar_after_any_change_of_one_character() {
        let small = [
            "1...\n2..4\n.04.\n.3..\n1234",
            "\nLevel 12\r\n1,0,0,0\r\n2,0,0,2\r\n3,0,4,0\r\n4,3,0,0\r\n",
            "+-----+\n|1.|..|\n|..|.2|\n|--+--|\n|..|4.|\n|.3|..|\n+-----+",
            "│1│.│.│.│\n├─┼─┼─┼─┤\n│2│.│.│2│\n\n│3│.│4│.│\n─────\n│4│3│.│.│\n",
        ];
        let large = format!(
            "Grid 01\n{}",
            vec![" 2 . . | 5 . . | . 1 4\n".repeat(3); 3].join("---------+-\n")
        );
        let taken = small.map(agreements::<4>).iter().sum::<usize>() + agreements::<9>(&large);
        assert!(taken > 2000, "the fast path took only {taken} grids");
    }
}
