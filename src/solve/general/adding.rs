//! What a sum says about its cells: it erases the marks with which it cannot be made.

use super::lanes::Lanes;
use super::position::{DeadEnd, Position};
use super::sums::{Sum, Sums};

/// Applies the sums whose cells have changed, and the `pending` ones, until none has more to say.
pub(super) const fn apply_sums<const N: usize, const WORDS: usize>(
    sums: &Sums<N>,
    lanes: &Lanes<N, WORDS>,
    position: &mut Position<N, WORDS>,
    mut pending: u128,
    steps: &mut u64,
    limit: u64,
) -> Result<(), DeadEnd> {
    let list = sums.list.as_flattened().as_flattened();
    let all_spots = sums.spots.as_flattened().as_flattened();
    let of_cell = sums.of_cell.as_flattened();
    pending |= position.update_marks(of_cell, steps);
    *steps += 25;
    let (mut spots, mut marks) = ([0; N], [0; N]);
    while pending != 0 && *steps < limit {
        let mut index = pending.trailing_zeros() as usize;
        pending &= pending - 1;
        *steps += 3;
        while index < sums.count {
            let Sum { start, len, total, is_distinct } = list[index];
            // Take the cells that have one mark out of the sum.
            let (mut total, mut used, mut open) = (total as i32, 0, 0);
            let (mut k, end) = (start as usize, start as usize + len as usize);
            while k < end {
                let spot = all_spots[k] as usize;
                let cell = position.marks[spot / N][spot % N];
                if cell & (cell - 1) != 0 {
                    spots[open] = spot;
                    marks[open] = cell;
                    open += 1;
                } else if used & cell != 0 {
                    return Err(DeadEnd::Sum(index));
                } else {
                    total -= cell.trailing_zeros() as i32;
                    used |= if is_distinct { cell } else { 0 };
                }
                k += 1;
            }
            *steps += 3 * len as u64 + 8;
            let mut kept = marks;
            if !narrow(&mut kept, open, total, used, is_distinct, steps) {
                return Err(DeadEnd::Sum(index));
            }
            while open > 0 {
                open -= 1;
                if kept[open] != marks[open] {
                    position.erase(lanes, spots[open], marks[open] ^ kept[open], steps);
                    pending |= of_cell[spots[open]];
                }
            }
            index += 128;
        }
    }
    Ok(())
}

/// Narrows the first `count` of `marks` to digits that are not `used` and could add up to `total`.
/// Returns whether every cell has a mark left.
const fn narrow<const N: usize>(
    marks: &mut [u32; N],
    count: usize,
    total: i32,
    used: u32,
    is_distinct: bool,
    steps: &mut u64,
) -> bool {
    match (count, total) {
        (0, _) => total == 0,
        (1, 0..32) => {
            marks[0] &= 1 << total & !used;
            marks[0] != 0
        }
        (2, 0..64) => {
            let half = if is_distinct && total % 2 == 0 { 1 << (total / 2) } else { 0 };
            marks[0] &= partners(marks[1] & !used, total) & !(used | half);
            marks[1] = partners(marks[0], total);
            marks[0] != 0
        }
        (1 | 2, _) => false,
        _ => {
            let (mut union, mut k) = (0, 0);
            while k < count {
                union |= marks[k];
                k += 1;
            }
            let mut allowed = union & !used;
            if is_distinct && (count <= 4 || allowed.count_ones() <= 10) {
                allowed = digits_of_sets(allowed, count as i32, total, steps);
            }
            // How far the cells may rise above their smallest digits, and fall below their largest.
            let (mut rise, mut fall, mut k) = (total, -total, 0);
            while k < count {
                let cell = marks[k] & allowed;
                if cell == 0 {
                    return false;
                }
                rise -= cell.trailing_zeros() as i32;
                fall += 31 - cell.leading_zeros() as i32;
                marks[k] = cell;
                k += 1;
            }
            *steps += 11 * count as u64 + 4;
            if rise < 0 || fall < 0 {
                return false;
            }
            while k > 0 && (rise < N as i32 || fall < N as i32) {
                k -= 1;
                let cell = marks[k] as u64;
                if rise < N as i32 {
                    let smallest = cell & !(cell - 1);
                    marks[k] &= ((smallest << 1 << rise) - 1) as u32;
                }
                if fall < N as i32 {
                    let largest = 1u64 << 63 >> cell.leading_zeros();
                    marks[k] &= !((largest - 1) >> fall) as u32;
                }
                if marks[k] == 0 {
                    return false;
                }
            }
            true
        }
    }
}

/// The digits that make `total`, which is below 64, with one of `digits`.
const fn partners(digits: u32, total: i32) -> u32 {
    ((digits as u64).reverse_bits() >> (63 - total)) as u32
}

/// The union of all the sets of `count` of these digits that add up to `total`. `count` is at least 3.
const fn digits_of_sets(mut digits: u32, count: i32, total: i32, steps: &mut u64) -> u32 {
    let mut union = 0;
    while digits != 0 {
        let smallest = digits.trailing_zeros() as i32;
        let rest = total - smallest;
        digits &= digits - 1;
        *steps += 6;
        if smallest * count >= total {
            break;
        }
        let others = match (count, rest) {
            (3, 64..) => 0,
            (3, _) if rest % 2 == 0 => digits & partners(digits, rest) & !(1 << (rest / 2)),
            (3, _) => digits & partners(digits, rest),
            _ => digits_of_sets(digits, count - 1, rest, steps),
        };
        if others != 0 {
            union |= others | 1 << smallest;
        }
    }
    *steps += 1;
    union
}
