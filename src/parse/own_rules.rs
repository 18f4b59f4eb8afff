//! Tells puzzles that bring rules of their own. `entries` would lose the rules, so it refuses them.

use super::cursor::Cursor;
use super::error::Detail;
use super::thresholds::LONGEST_ID;
use super::words::Words;
use crate::board::Board;

/// Whether a Solo id (`3x3:a8d7_2b..`, `9jx:b1c5..`) or a killer string (`3x3::k:3840:..`) is
/// ahead.
pub(super) const fn level_ahead<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Detail> {
    let mut index = cursor.position().byte;
    let height = number_at(cursor, &mut index);
    index += 1;
    let size = match cursor.byte_at(index - 1) {
        b'x' => height * number_at(cursor, &mut index),
        b'j' => height,
        _ => return None,
    };
    while cursor.byte_at(index).is_ascii_lowercase() {
        index += 1;
    }
    if size == 0 || cursor.byte_at(index) != b':' {
        return None;
    }
    let start = index + 1;
    let flags = start + (cursor.byte_at(start) == b'd') as usize;
    if cursor.byte_at(flags) == b':' && cursor.byte_at(flags + 1) == b'k' {
        return Some(Detail::KillerString);
    }
    // `9x9:easy` is a title and `3x3:2005..` an id and a board, so count the cells.
    let (mut index, mut cells, mut is_encoded) = (start, 0, false);
    loop {
        match cursor.byte_at(index) {
            b'1'..=b'9' => {
                number_at(cursor, &mut index);
                cells += 1;
                continue;
            }
            letter @ b'a'..=b'z' => cells += (letter - b'a' + 1) as usize,
            b'_' => {}
            _ => break,
        }
        (index, is_encoded) = (index + 1, true);
    }
    let length = index - start;
    let is_long = length > LONGEST_ID && length != N * N && cursor.byte_at(index) != b'.';
    if is_encoded && (cells == size * size || is_long) { Some(Detail::SoloId) } else { None }
}

/// Passes a number of one or two digits.
const fn number_at<const N: usize>(cursor: &mut Cursor<'_, N>, index: &mut usize) -> usize {
    let mut number = 0;
    while let digit @ b'0'..=b'9' = cursor.byte_at(*index)
        && number < 10
    {
        (number, *index) = (10 * number + (digit - b'0') as usize, *index + 1);
    }
    number
}

/// Whether a word is a jigsaw layout, such as `AAABBBCCC..`.
pub(super) const fn is_layout_text<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    word: &Words,
) -> bool {
    let start = word.first_word.byte;
    if word.count != 1 || word.end.byte - start != N * N {
        return false;
    }
    let first = cursor.byte_at(start);
    if first != cursor.byte_at(start + 1) && first != cursor.byte_at(start + N) || first == b'.' {
        return false;
    }
    let (mut labels, mut k) = ([[0; N]; N], 0);
    while k < N * N {
        labels[k / N][k % N] = cursor.byte_at(start + k);
        k += 1;
    }
    cursor.charge(2 * (N * N) as u64);
    is_layout(&labels)
}

/// Whether each label occurs `N` times, and each cell touches another with its label. In a solution
/// no cell does.
pub(super) const fn is_layout<const N: usize>(labels: &Board<N>) -> bool {
    let (mut counts, mut k) = ([0; 256], 0);
    while k < N * N {
        let (row, column) = (k / N, k % N);
        let label = labels[row][column];
        counts[label as usize] += 1;
        let touches = row > 0 && labels[row - 1][column] == label
            || row + 1 < N && labels[row + 1][column] == label
            || column > 0 && labels[row][column - 1] == label
            || column + 1 < N && labels[row][column + 1] == label;
        if !touches || counts[label as usize] > N {
            return false;
        }
        k += 1;
    }
    while k > 0 && counts[labels[(k - 1) / N][(k - 1) % N] as usize] == N {
        k -= 1;
    }
    k == 0
}
